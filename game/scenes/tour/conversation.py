"""What is said in a room, by its people and of its things, and the answers on offer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.play.record import Record
from game.play.tour.learned import news_from_host
from game.play.tour.library import SIDE_TRIP, face_of
from game.play.tour.story import meeting
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import MenuItem
from game.scenes.common.routes import ToVenuePuzzle
from game.scenes.tour.challenge import HOME_GAME, NOT_YET, SHALL_WE_PLAY, ChallengeCard
from game.scenes.tour.journal import KeepsakeSheet
from game.scenes.tour.widgets import SKIP
from game.text import BLANK, Message, Text, in_context
from game.venues.home_game import HomeGame
from game.venues.story import Keepsake, Meeting, RoomThing, VenuePuzzle
from game.venues.venue import Opponent, Person, Speech, Venue, VenueHost

_THANKS = Message("Thank you")


class Conversation:
    def __init__(
        self,
        app: GameApp,
        venue: Venue,
        play: Callable[[Record], None],
        onward: MenuItem | None,
        stir: Callable[[RoomThing], None],
    ) -> None:
        """`onward` sets out for the next stop, and `stir` has a thing move."""
        self.speech: Speech | None = None
        self.about: Person | RoomThing | None = None
        self.answer: MenuItem = BLANK, self.hush
        self.refusal: MenuItem | None = None
        self._app, self._tour, self._venue = app, app.tour, venue
        self._play, self._onward, self._stir = play, onward, stir
        self._reminded = False  # of a visitor

    def hush(self) -> None:
        self.speech = self.about = None

    def refuse(self) -> None:
        (self.refusal[1] if self.refusal else self.hush)()

    def greet(self, met: Person | RoomThing) -> None:
        if isinstance(met, RoomThing):
            self._look(met)
        elif isinstance(met, Opponent):
            self._invite(met)
        elif isinstance(met, VenueHost):
            self._hear(met)

    def welcome(self) -> None:
        """Unasked, the host leaves out what the traveller has learned."""
        if self._venue.host and (pages := news_from_host(self._tour, self._app.saves, self._venue)):
            self._explain(self._venue.host, pages)

    def challenge(self, met: Person | RoomThing) -> None:
        if not isinstance(met, Opponent) or not self._tour.will_play(self._venue, met):
            return
        visitor = next(filter(self._is_unplayed, self._venue.visitors), None)
        unstamped = self._venue.id not in self._tour.progress.stamps
        if visitor and met.challenge.champion and unstamped and self._is_unplayed(met) and not self._reminded:
            self._reminded = True
            first = Message("Play {name}", name=visitor.short_name), partial(self.challenge, visitor)
            later = Message("Afterwards"), partial(self.challenge, met)
            call = Message("One moment! Before the champion, you and I have a match to play.")
            self._say(visitor, call, first, later)
        else:
            self.hush()
            self._app.stack.push(ChallengeCard(self._app, self._venue, met, self._play))

    def puzzle_of(self, opponent: Opponent) -> VenuePuzzle | None:
        """The one that is now all that keeps them from playing."""
        puzzle, tour, venue = self._venue.story.puzzles.get(opponent.challenge.after), self._tour, self._venue
        if not puzzle or tour.will_play(venue, opponent):
            return None
        unasked = replace(opponent, challenge=replace(opponent.challenge, after=""))
        opponents = tuple(unasked if each is opponent else each for each in venue.opponents)
        return puzzle if tour.will_play(replace(venue, opponents=opponents), unasked) else None

    def _is_unplayed(self, opponent: Opponent) -> bool:
        return meeting(self._tour, face_of(self._venue, opponent)) is Meeting.UNPLAYED

    def _invite(self, opponent: Opponent) -> None:
        if home := self._new_home_game(opponent):
            accept = HOME_GAME, partial(self.challenge, home)
            self._say(opponent, home.invite or SHALL_WE_PLAY, accept, (NOT_YET, self.hush))
        elif self._tour.will_play(self._venue, opponent):
            accept = in_context("verb", "Challenge"), partial(self.challenge, opponent)
            self._say(opponent, opponent.invite or opponent.about or SHALL_WE_PLAY, accept, (NOT_YET, self.hush))
        elif puzzle := self.puzzle_of(opponent):
            attempt = Message("Try the puzzle"), partial(self._sit_to_puzzle, opponent)
            self._say(opponent, puzzle.invite, attempt, (NOT_YET, self.hush))
        else:
            self._say(opponent, opponent.locked or Message("Beat the others first."), (Message("Very well"), self.hush))

    def _new_home_game(self, opponent: Opponent) -> Opponent | None:
        """Theirs, from when it may be played until it has been. After that it is on their card."""
        home = self._venue.home_game
        theirs = isinstance(home, HomeGame) and home.champion_id == opponent.id
        return home if home and theirs and self._tour.will_play(self._venue, home) and self._is_unplayed(home) else None

    def _sit_to_puzzle(self, setter: Opponent) -> None:
        self.hush()
        self._app.go(ToVenuePuzzle(self._venue, setter))

    def _hear(self, host: VenueHost) -> None:
        stamped = self._venue.id in self._tour.progress.stamps
        if stamped and self._onward:
            self._say(host, host.farewell, self._onward, (Message("Stay a while"), self.hush))
        elif stamped and host.farewell:
            self._say(host, host.farewell, (_THANKS, self.hush))
        else:
            self._explain(host, host.explains or (host.about or Message("Welcome. Make yourself at home."),))

    def _explain(self, host: VenueHost, pages: Sequence[Text], page: int = 0) -> None:
        if page + 1 < len(pages):
            label = Message("Next  {page}/{pages}", page=page + 1, pages=len(pages))
            self._say(host, pages[page], (label, partial(self._explain, host, pages, page + 1)), (SKIP, self.hush))
        else:
            self._say(host, pages[page], (_THANKS, self.hush))

    def _look(self, thing: RoomThing, line: int = 0) -> None:
        """Each offers a closer look, so the one that hides something is not given away."""
        leave, closer = (Message("Leave it"), self.hush), Message("Look closer")
        self._stir(thing)
        if line + 1 < len(thing.lines):
            self._say(thing, thing.lines[line], (closer, partial(self._look, thing, line + 1)), leave)
        elif thing.hides:
            self._say(thing, thing.lines[line], (Message("Take a look"), partial(self._find, thing.hides)), leave)
        else:
            self._say(thing, thing.lines[line], leave)

    def _find(self, keepsake: Keepsake) -> None:
        new = self._venue.id not in self._tour.progress.found
        self._tour.mark_found(self._venue)
        self.hush()
        self._app.audio.play("found" if new else "rustle")
        self._app.stack.push(KeepsakeSheet(self._app, keepsake, new and not self._venue.id.startswith(SIDE_TRIP)))

    def _say(self, about: Person | RoomThing, words: Text, answer: MenuItem, refusal: MenuItem | None = None) -> None:
        speaker = about if isinstance(about, Person) else None
        self.speech, self.about, self.answer, self.refusal = Speech(speaker, words), about, answer, refusal
        if speaker:
            self._app.audio.voice(speaker.id)
