"""A tour match: feats are counted, and the result settles stars and stamps."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.engine import Match
from game.play.record import Record
from game.play.tour.bites import signature_in
from game.play.tour.seating import round_name
from game.play.tour.stars import FeatProgress, FeatState, feat_progress
from game.play.tour.tour import ChallengeResult
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import MenuItem, Question
from game.scenes.common.routes import ToMatch
from game.scenes.table.modes import MatchMode
from game.scenes.table.scene import TableScene
from game.scenes.table.signature import SIGNATURE, SignatureCard, SignatureScoring
from game.scenes.table.tabletop import stage_plate
from game.scenes.tour import marks
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.result import TourResult
from game.text import Message, Text, joined
from game.ui.motion import swell
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, Font
from game.ui.widgets import Icon, Label, Panel, Paragraph, Row, Widget
from game.venues.home_game import HomeGame
from game.venues.venue import Opponent, Venue

_SWELL = 0.4  # seconds


class TourMode(MatchMode):
    def __init__(self, app: GameApp, record: Record, venue: Venue, opponent: Opponent) -> None:
        super().__init__(app, record, met_before=bool(app.tour.standing(venue, opponent).last_match))
        self.feats = feat_progress(opponent.challenge, record)
        self._venue, self._opponent = venue, opponent
        self._title = Message("Home game") if isinstance(opponent, HomeGame) else self.decor.title
        if opponent == app.tour.due(venue):
            self._title = joined(" · ", [Message("Knockout"), round_name(venue, opponent)])
        self._earned: ChallengeResult | None = None
        self._counted: object = None
        self._since_change = [_SWELL] * len(self.feats)
        self.signature = signature_in(record.setup.rules, opponent.challenge)
        self.scoring = SignatureScoring(self.signature)
        self.signature_card = SignatureCard(self.signature) if self.signature else None
        self.overlays = (*self.overlays, *filter(None, [self.signature_card]))

    @property
    def moving(self) -> bool:
        return super().moving or min(self._since_change, default=_SWELL) < _SWELL

    def keep(self, record: Record, match: Match) -> None:
        self._earned = self._earned or self.app.tour.settle(record, match)
        super().keep(record, match)

    def reading(self) -> Sequence[MenuItem]:
        card = self.signature_card
        return [(SIGNATURE, card.explain), *super().reading()] if card else super().reading()

    def spend_clean_win(self, action: Callable[[], None]) -> None:
        earned = self.app.tour.stars(self._venue, self._opponent)[1:]
        live = (progress.state in (FeatState.OPEN, FeatState.DONE) for progress in self.feats)
        if self.director.record.clean and any(alive and not won for alive, won in zip(live, earned, strict=True)):
            warning = Message("A hint or an undo gives up the feats of this match. The star for winning still counts.")
            answers = (Message("Play on"), None), (Message("Give them up"), action)
            self.table.open(Question(self.app, Message("Give up the feats?"), warning, answers))
        else:
            action()

    def cost_of_conceding(self) -> Text:
        venue, usual = self._venue, super().cost_of_conceding()
        if self._opponent != self.app.tour.due(venue) or venue.id in self.app.tour.progress.knocked_out:
            return usual
        earlier = venue.opponents[: venue.opponents.index(self._opponent)]
        if not earlier:
            return usual
        return Message("It knocks you out, and you will have to beat {name} again.", name=earlier[-1].name)

    def match_over(self) -> None:
        if self._earned:
            self.table.open(TourResult(self, self._earned, self._try_again, self._next_round))
        else:  # the venue was taken away during the match
            super().match_over()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._count_feats()
        self._since_change = [age + seconds for age in self._since_change]

    def state(self) -> object:
        return super().state(), self._counted

    def plate(self) -> Widget:
        return stage_plate(self._title, self.table.tabletop.shown_round)

    def corner(self) -> Iterable[Widget]:
        yield from super().corner()
        forfeit = any(progress.state is FeatState.FORFEIT for progress in self.feats)
        heading = Message("Feats lost to a hint or undo") if forfeit else Message("Feats · no hint, no undo")
        rows = (self._feat(place, each) for place, each in enumerate(self.feats) if each.state is not FeatState.ABSENT)
        title = Paragraph(heading.upper(), 13, BRASS, Font.STRONG, "centre", min_height=26)
        width = 268 + self.layout.fit.beside  # on a phone, longer lines keep it off the piles
        yield Panel([title, *rows], pad=(11, 4, 12, 6), finish="plain", cut=12, width=width)

    def _feat(self, place: int, progress: FeatProgress) -> Widget:
        def zoom() -> float:
            return swell(self._since_change[place], _SWELL, 0.6)

        state = progress.state
        colour = {FeatState.OPEN: CREAM, FeatState.DONE: GOLD}.get(state, MUTED)
        badge = {FeatState.OPEN: marks.star(False), FeatState.DONE: marks.TICK}.get(state, marks.CROSS)
        text = Paragraph(progress.feat.text, 16, colour, grow=1)
        return Row(
            [Icon(badge, 26, zoom=zoom), text, Label(progress.tally, 17, colour, zoom=zoom)], gap=7, min_height=44
        )

    def _count_feats(self) -> None:
        """As far as the match has been shown: the director runs ahead."""
        shown, record = self.table.tabletop.shown_round, self.director.record
        moment = shown.round_number, len(shown.history), record.clean, record.undos
        if moment == self._counted or not (rounds := record.rounds[: shown.round_number]):
            return
        self._counted = moment
        so_far = replace(record, rounds=(*rounds[:-1], replace(rounds[-1], moves=rounds[-1].moves[: moment[1]])))
        before, self.feats = self.feats, feat_progress(self._opponent.challenge, so_far)
        for place, (old, new) in enumerate(zip(before, self.feats, strict=True)):
            if old != new:
                self._since_change[place] = 0
                if new.state is FeatState.DONE:
                    self.app.audio.play("star")

    def _try_again(self, take_head_start: bool) -> None:
        if not self.app.tour.will_play(self._venue, self._opponent):  # the venue has changed since the match was saved
            name = self._opponent.name
            waits = Message("{name} is now the champion here. Beat the others first.", name=name)
            if not self._opponent.challenge.champion:
                waits = Message("{name} will not play again just yet.", name=name)
            self.app.notices.tell(waits)
            self.table.close()
            return
        self._sit(Record.new(self.app.tour.setup(self._venue, self._opponent, take_head_start)))

    def _next_round(self, opponent: Opponent) -> None:
        card = ChallengeCard(self.app, self._venue, opponent, self._sit, self.table.close)
        self.app.stack.replace(self.app.stack.top, card)

    def _sit(self, record: Record) -> None:
        opponent = self._venue.opponent(record.setup.opponent) or self._opponent
        self.switch_to(TourMode(self.app, record, self._venue, opponent))


def card_away(app: GameApp, venue: Venue, opponent: Opponent) -> ChallengeCard:
    """For a match that is begun away from its room, and comes back to where it was begun."""

    def sit(record: Record) -> None:
        found = app.tour.challenged(record.setup)
        if found and found[1] is opponent:
            app.stack.push(TableScene(TourMode(app, record, *found)))
        else:  # the player would rather go on with another match
            app.go(ToMatch(record))

    return ChallengeCard(app, venue, opponent, sit)
