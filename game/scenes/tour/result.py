"""The end of a tour match: the score, the stars, and what they have opened."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.tour.library import SIDE_TRIP
from game.play.tour.seating import round_name
from game.play.tour.stars import FeatState
from game.play.tour.tour import ChallengeResult
from game.play.words import minutes
from game.scenes.common.screen import ResultScreen
from game.scenes.table.modes import MatchMode
from game.scenes.table.result import review_button
from game.scenes.tour import marks
from game.scenes.tour.bracket import Bracket
from game.scenes.tour.ending import Ending
from game.scenes.tour.prize import stamp_prize
from game.scenes.tour.widgets import on_sale, star_goals
from game.text import BLANK, Message, Text, counted, joined
from game.ui import images
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.motion import Script, Steps, clamp, ease_out, spring
from game.ui.ornaments import rounded, side_mark
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, SIDES, WIDTH, Font
from game.ui.widgets import (
    Anchor,
    Button,
    Column,
    Divider,
    Label,
    Painted,
    Panel,
    Paragraph,
    Portrait,
    Row,
    SpeechBubble,
    Stack,
    Tag,
    Widget,
)
from game.venues.home_game import HomeGame
from game.venues.venue import Cue, Opponent

_TOP = 130
_POP = 0.4
_MATCH = 360  # the width of the players' half


class TourResult(ResultScreen):
    guarded = True

    def __init__(
        self,
        mode: MatchMode,
        earned: ChallengeResult,
        again: Callable[[bool], None],
        next_round: Callable[[Opponent], None],
    ) -> None:
        """`again` is told whether to take the head start."""
        loss = Message("Knocked out") if earned.in_knockout else Message("Not this time")
        loss = Message("Out of time") if mode.director.record.out_of_time else loss
        verdict, size = (Message("You win!"), 112) if earned.won else (loss, 88)
        super().__init__(mode.app, verdict, size, (WIDTH / 2, _TOP - 6))
        self.earned, self._mode, self._again, self._next_round = earned, mode, again, next_round
        due = self.app.tour.due(earned.venue) if earned.in_knockout else None
        self._due = due if due and self.app.tour.will_play(earned.venue, due) else None
        self._head_start = 0 if earned.won else self.app.tour.head_start(earned.venue, earned.opponent)
        self._script = Script()
        self._landed: dict[int | str, float] = {}  # how long ago each new star, and the stamp
        self._stars = [Painted(partial(self._draw_star, place), height=140) for place in range(len(earned.stars))]
        self._script.add(self._celebrate())
        self.app.audio.play("win" if earned.won else "lose")

    @property
    def moving(self) -> bool:
        return self._script.busy or super().moving

    def back(self) -> None:
        tour = self.app.tour
        self._mode.table.close()
        if tour.complete and not tour.progress.ending_seen:
            self.open(Ending(self.app))

    def handle(self, given: Input) -> None:
        if isinstance(given, PointerDown | Press | AnyKey) and self._script.busy:
            self._script.finish()
            self.age += _POP
            self._landed = dict.fromkeys(self._landed, _POP)
        super().handle(given)

    def update(self, seconds: float) -> None:
        self._script.update(seconds)
        self._landed = {what: age + seconds for what, age in self._landed.items()}
        super().update(seconds)

    def state(self) -> object:
        return len(self._landed)

    def build(self) -> Widget:
        heading, news = self._rewards() if self.earned.stamped else self._news()
        sale = self._sale()
        stars = Row(map(self._star, range(len(self._stars))), gap=16, pad=(0, 14, 0, 0), height=272 if sale else 296)
        right = Column([stars, Divider(heading, height=20), Stack([news], pad=(0, 14, 0, 0), grow=1), sale], width=720)
        halves, height = Row([self._match(), right], gap=50, grow=1), 710 + self.app.inputs.fit.more_than(64)
        panel = Panel([halves, self._buttons()], cut=24, pad=(30, 76, 40, 34), gap=34, width=1200, height=height)
        return Anchor("midtop", (WIDTH / 2, _TOP), panel)

    def _celebrate(self) -> Steps:
        earned = self.earned
        yield 0.5
        for place, star in enumerate(self._stars):
            if earned.stars[place] and not earned.stars_before[place]:
                self._landed[place] = 0
                self.app.audio.play("star")
                self.confetti.burst(star.rect.center, 36, 700)
                yield 0.5
        if earned.stamped:
            self._landed["stamp"] = 0
            self.app.audio.play("clinch")
            yield _POP

    def _buttons(self) -> Widget:
        replay, main = partial(self._again, False), partial(Button, primary=True, font_size=26, grow=1)
        if self._due:
            label = Message("Next round") if self.earned.won else Message("Enter again")
            first = main(label, partial(self._next_round, self._due), shortcut=Action.RESTART)
            last = self.back_button(Message("Leave the table"), grow=1)
        elif self.earned.won:
            first = main(Message("Claim the title") if self.earned.ending else Message("Continue"), self.back)
            last = Button(Message("Play again"), replay, shortcut=Action.RESTART, grow=1)
            if self.earned.in_knockout:
                last = Button(Message("The bracket"), lambda: self.open(Bracket(self.app, self.earned.venue)), grow=1)
        else:
            first = main(Message("Try again"), replay, shortcut=Action.RESTART)
            last = self.back_button(Message("Leave the table"), grow=1)
        label = Message("Head start: {points}", points=self._head_start)
        helped = Button(label, partial(self._again, True), shortcut=Action.HINT, grow=1)
        offered = self._head_start and not self._due  # or else the next card offers it
        review = review_button(self.app, self._mode.director.record)
        return Row([first, helped if offered else None, review, last], gap=20, pad=(30, 0, 20, 0), height=64)

    def _match(self) -> Widget:
        sides, said = range(self._mode.setup.rules.sides), self._last_word()
        bubble = None
        if said:
            seat, words = said
            x = _MATCH * (self._mode.setup.rules.side_of(seat) + 0.5) / len(sides)
            tail = (x - 16, 58), (x, 86), (x + 16, 58)
            bubble = SpeechBubble(words, 21, tail=tail, radius=20, pad=(14, 6), height=124)
        players = Row(map(self._side, sides), height=320)
        return Column([bubble, players], gap=30, justify="centre", width=_MATCH)

    def _last_word(self) -> tuple[int, Text] | None:
        """A match that the clock has cut short has had none at the table."""
        if said := self._mode.talk.last_word:
            return said.seat, said.words
        record, lines = self._mode.director.record, self.earned.opponent.lines[Cue.WIN]
        if record.out_of_time and lines and self.app.settings.talk != "silent":
            return 1, lines[record.thinking_seed % len(lines)]
        return None

    def _side(self, side: int) -> Widget:
        record, match, table = self._mode.director.record, self._mode.director.match, self._mode.table.tabletop
        mood, seats = "pleased" if side == record.winner(match) else "glum", match.rules.seats_of(side)
        radius = 50 if len(seats) > 1 else _MATCH / match.rules.sides / 2 - 5
        faces = [Portrait(table.sitters[seat].portrait, radius, mood, SIDES[side]) for seat in seats]
        name = table.sides[side].name
        if side == record.conceded and not record.out_of_time:
            name = Message("{name} (conceded)", name=name)
        parts = (
            Row(faces, gap=-30, justify="centre", height=2 * radius + 14),
            Label(match.scores[side], 64, SIDES[side], Font.BOLD, height=68),
            Painted(lambda canvas, rect: side_mark(canvas, side, rect.center, 12), height=22),
            Paragraph(name, 18, CREAM, Font.STRONG, "centre", middle=False, height=44),
        )
        return Column(parts, grow=1)

    def _star(self, place: int) -> Widget:
        note: Widget = Paragraph(self._star_note(place), 17, MUTED, align="centre", height=40)
        if place in self._landed:
            note = Tag(Message("New star").upper(), 15, INK, GOLD, INK, height=40)
        goal = Paragraph(star_goals(self.earned.opponent)[place], 21, CREAM, Font.STRONG, "centre", min_height=62)
        return Column([self._stars[place], Stack([goal], pad=(0, 6, 0, 0)), note], grow=1)

    def _star_note(self, place: int) -> Text:
        if self.earned.stars_before[place]:
            return Message("Already yours")
        if not place or self.earned.stars[place]:
            return BLANK
        progress = self.earned.feats[place - 1]
        return {
            FeatState.DONE: Message("Done, but needs the win"),
            FeatState.FORFEIT: Message("A hint or undo was used"),
            FeatState.ABSENT: Message("This match had no signature"),
        }.get(progress.state, Message("Reached {tally}", tally=progress.tally) if progress.tally else Message("Missed"))

    def _news(self) -> tuple[Text, Widget]:
        earned, tour, venue = self.earned, self.app.tour, self.earned.venue
        heading, up_next = venue.title, self._due or earned.champion_opened
        if isinstance(earned.opponent, HomeGame):
            heading = Message("At home with {name}", name=earned.opponent.name)
        elif earned.opponent in venue.visitors:
            heading = Message("A fellow traveller")
        for_stamp = venue.opponents if earned.opponent in venue.opponents else ()
        waiting = [each for each in for_stamp if each not in tour.beaten(venue)]
        if not earned.won:
            heading = Message("You keep your stars") if self._due else Message("Nothing is lost")
            news = self._consolation()
        elif up_next:
            heading = round_name(venue, up_next) if self._due else Message("The champion")
            news = Message("{name} will play you now.", name=up_next.name)
        elif waiting and not any(tour.will_play(venue, each) for each in waiting):
            up_next = waiting[0]
            news = Message("There is something to do in this room before {name} will play.", name=up_next.name)
        elif waiting:
            news = Message("Still to beat: {names}.", names=joined(", ", (each.name for each in waiting)))
        elif all(earned.stars):
            news = Message("All three stars are yours.")
        else:
            news = Message("Play again for the other stars. Each feat can be won in a match of its own.")
        face = Portrait(up_next.portrait, 70, ring=GOLD, width=180) if up_next else None
        told = Paragraph(news, 28 if earned.won else 24, LIGHT_BRASS, align="centre", grow=1)
        return heading, Row([face, Column([told, self._purse()], grow=1)], pad=(40, 0))

    def _purse(self) -> Widget | None:
        """A side trip's stars buy nothing."""
        earned = self.earned
        if earned.stars == earned.stars_before or earned.venue.id.startswith(SIDE_TRIP):
            return None
        words = counted(
            "You have {n} star to spend at the pedlar’s.",
            "You have {n} stars to spend at the pedlar’s.",
            self.app.tour.stars_to_spend,
        )
        return Label(words, 19, MUTED, Font.BODY, height=30)

    def _sale(self) -> Widget | None:
        """The home game that a stamp has just put on the pedlar's shelf."""
        venue, home = self.earned.venue, self.earned.venue.home_game
        if not (self.earned.stamped and home) or self.app.tour.will_play(venue, home):
            return None
        return Stack([Label(on_sale(home), 19, MUTED, Font.BODY)], pad=(0, 10, 0, 0), height=34)

    def _consolation(self) -> Text:
        venue, opponent, said = self.earned.venue, self.earned.opponent, []
        if self._mode.director.record.out_of_time and (clock := self.app.tour.clock(venue, opponent)):
            said.append(Message("Your clock ran out. Next time you will have {time}.", time=minutes(clock)))
        if self._due:
            said.append(Message("You may enter again, against {name}.", name=self._due.name))
        if self._head_start and self._due in (None, opponent):
            offer = counted(
                "{name} offers you a head start of {n} point.",
                "{name} offers you a head start of {n} points.",
                self._head_start,
                name=opponent.name,
            )
            said.append(offer)
        return joined(" ", said) if said else Message("Try again whenever you like.")

    def _rewards(self) -> tuple[Text, Widget]:
        venue, opened = self.earned.venue, self.earned.stop_opened
        stamped = Message("Your passport is stamped")
        heading = Message("The way to {place} is open", place=opened.place) if opened else stamped
        stamp = Painted(self._draw_stamp, width=166, height=164)
        return heading, Row([stamp, stamp_prize(self.app.tour, venue)], gap=26)

    def _draw_star(self, place: int, canvas: Canvas, rect: FRect) -> None:
        canvas.picture(marks.star(self.earned.stars_before[place]), rect.center, 132)
        if place in self._landed:
            zoom = spring(self._landed[place] / _POP) if canvas.options.lively else 1
            canvas.stamp(images.sized(marks.star(True), 140), rect.center, zoom)

    def _draw_stamp(self, canvas: Canvas, rect: FRect) -> None:
        rounded(canvas, rect, 10, CREAM)
        if "stamp" in self._landed:
            share = ease_out(self._landed["stamp"] / 0.25) if canvas.options.lively else 1
            image = images.sized(marks.stamp_of(self.earned.venue), 146, -8)
            canvas.stamp(image, rect.center, 2.4 - 1.4 * share if share < 1 else 1, opacity=clamp(share * 1.5))
