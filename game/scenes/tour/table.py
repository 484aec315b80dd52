"""The table at which the tour's people talk, and at which feats are counted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pygame import FRect

from game.engine import Match
from game.engine.events import Event, RoundScored
from game.play.record import Record, side_names
from game.play.tour.stars import FeatProgress, FeatState, feat_progress
from game.play.tour.talk import Remark, Talk
from game.play.tour.tour import ChallengeResult
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.table.scene import TableScene
from game.scenes.tour import marks
from game.scenes.tour.result import TourResult
from game.ui import images
from game.ui.canvas import Canvas
from game.ui.motion import swell
from game.ui.ornaments import panel
from game.ui.scene import Scene
from game.ui.theme import BRASS, CREAM, GOLD, MUTED
from game.venues.venue import Opponent, Venue

_DAWDLE = 25  # seconds
_FEATS = FRect(24, 154, 268, 124)
_BADGES = {FeatState.DONE: marks.TICK, FeatState.MISSED: marks.CROSS, FeatState.FORFEIT: marks.CROSS}


def _short_name(face: str, name: str) -> str:
    """Keeper Hinnerk is Hinnerk where there is little room: the word of a name that is also the id."""
    return next((word for word in name.split() if face.endswith(f"/{word.lower()}")), name)


class TalkingTable(TableScene):
    """Any match. Whoever at it comes from the tour has something to say."""

    met_before = False

    def __init__(
        self, app: GameApp, record: Record, decor: Decor | None = None, sitters: Sequence[Sitter] | None = None
    ) -> None:
        setup = record.setup
        super().__init__(app, record, decor, sitters)
        names = [_short_name(seat.face, name) for seat, name in zip(setup.seats, self.tabletop.names, strict=True)]
        self.tabletop.side_names = side_names(setup.rules, names)
        self.last_word: Remark | None = None  # on the match, once it is over
        self._talk = Talk(record, app.tour.library.opponent)
        self._greeted = False
        self._thought = 0.0

    def shown(self, event: Event) -> None:
        super().shown(event)
        remarks = self._talk.hear(event, self.app.settings.talk)
        if isinstance(event, RoundScored):
            self.last_word = next((remark for remark in remarks if remark.words), None)
        self._voice(remarks)

    def update(self, seconds: float) -> None:
        if not self._greeted:
            self._greeted = True
            self._voice(self._talk.greet(self.app.settings.talk, self.met_before))
        before = self._thought
        self._thought = 0 if self.ready is None else before + self.app.elapsed
        if before < _DAWDLE <= self._thought:
            self._voice(self._talk.dawdle(self.app.settings.talk))
        super().update(seconds)

    def _voice(self, remarks: Iterable[Remark]) -> None:
        for remark in remarks:
            self.tabletop.room.react(remark.seat, remark.mood)
            if remark.words:
                self.tabletop.room.say(remark.seat, remark.words)
                self.app.audio.voice(self.setup.seats[remark.seat].face.rpartition("/")[2])


class TourTable(TalkingTable):
    def __init__(self, app: GameApp, record: Record, venue: Venue, opponent: Opponent) -> None:
        self._tour, self._venue, self._opponent = app.tour, venue, opponent
        self._earned: ChallengeResult | None = None
        super().__init__(app, record)
        self.met_before = bool(self._tour.standing(venue, opponent).last_match)
        self.feats = feat_progress(opponent.challenge, record)
        self._counted: object = None
        self._since_change = [1.0] * len(self.feats)

    @property
    def moving(self) -> bool:
        return super().moving or min(self._since_change, default=1) < 0.4

    def keep(self, record: Record, match: Match) -> None:
        self._earned = self._earned or self._tour.settle(record, match)
        super().keep(record, match)

    def result(self) -> Scene:
        if self._earned is None:  # the venue was taken away during the match
            return super().result()
        return TourResult(self.app, self._earned, self, self.last_word, self._try_again)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._count_feats()
        self._since_change = [age + seconds for age in self._since_change]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel(canvas, _FEATS, "plain", cut=12)
        forfeit = any(progress.state is FeatState.FORFEIT for progress in self.feats)
        heading = "FEATS LOST TO A HINT OR UNDO" if forfeit else "FEATS · NO HINT, NO UNDO"
        canvas.text(heading, (_FEATS.centerx, _FEATS.y + 17), 13, BRASS, width=244, tracking=1)
        for place, progress in enumerate(self.feats):
            self._draw_feat(canvas, progress, _FEATS.y + 52 + 44 * place, self._since_change[place])

    def _draw_feat(self, canvas: Canvas, progress: FeatProgress, y: float, age: float) -> None:
        zoom = swell(age, 0.4, 0.6) if canvas.options.lively else 1
        colour = {FeatState.OPEN: CREAM, FeatState.DONE: GOLD}.get(progress.state, MUTED)
        canvas.stamp(images.sized(_BADGES.get(progress.state, marks.star(False)), 26), (_FEATS.x + 24, y), zoom)
        tally = canvas.text(progress.tally, (_FEATS.right - 12, y), 17, colour, align="right", width=52, zoom=zoom)
        canvas.paragraph(progress.feat.text, (_FEATS.x + 44, y - 22, 208 - tally, 44), 16, colour, middle=True)

    def _count_feats(self) -> None:
        """As far as the match has been shown: the director runs ahead."""
        picture, record = self.tabletop.shown_round, self.director.record
        moment = picture.round_number, len(picture.history), record.clean, record.undos
        if moment == self._counted or not (rounds := record.rounds[: picture.round_number]):
            return
        self._counted = moment
        shown = replace(record, rounds=(*rounds[:-1], replace(rounds[-1], moves=rounds[-1].moves[: moment[1]])))
        before, self.feats = self.feats, feat_progress(self._opponent.challenge, shown)
        for place, (old, new) in enumerate(zip(before, self.feats, strict=True)):
            if (old.state, old.tally) != (new.state, new.tally):
                self._since_change[place] = 0
                if new.state is FeatState.DONE:
                    self.app.audio.play("star")

    def _try_again(self, take_head_start: bool) -> None:
        record = Record.new(self._tour.setup(self._venue, self._opponent, take_head_start))
        self.app.stack.replace(self, TourTable(self.app, record, self._venue, self._opponent))
