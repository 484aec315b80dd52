"""The podium, and the awards."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.paths import ASSETS
from game.play.display_names import seat_name
from game.play.tournament.awards import TITLES, Honour, awards
from game.play.tournament.ledger import Ledger
from game.play.tournament.tournament import Tournament
from game.scenes.common.app import GameApp
from game.scenes.common.deafness import Deafness
from game.scenes.common.decor import BACKDROP_CORNER, portrait_of
from game.scenes.common.screen import ResultScreen
from game.scenes.tournament.hall import HallOfWinners
from game.scenes.tournament.pieces import HALL, METALS, art, face
from game.text import Message
from game.ui import portrait, svg
from game.ui.actions import Action, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.motion import Script, Steps, ease_out, spring
from game.ui.scenery import grain, scenery
from game.ui.theme import CREAM, GOLD, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Area, Button, Column, Icon, Label, Panel, Paragraph, Rounded, Row, Widget


class _Step(NamedTuple):
    x: float
    top: float
    width: float
    delay: float  # seconds before whoever stands on it appears


_MIDDLE = 510
_STEPS = (_Step(_MIDDLE, 500, 300, 1.3), _Step(228, 576, 264, 0.8), _Step(792, 616, 264, 0.3))
_BLOCKS = (_MIDDLE, 643)
_APPEAR = 0.4  # seconds
_VOLLEYS = 4
_DEAF, _QUIET = 2.0, 1.0  # real seconds; the presses that led here must not lead straight on
_EMBLEMS = {  # among the charms
    "sweeps": "broom",
    "steals": "mask",
    "take": "hamper",
    "upset": "jack-in-the-box",
    "giant": "paper-crown",
    "close": "tape-measure",
    "builds": "trowel",
    "win": "champagne",
    "defeat": "rose",
}


class Podium(ResultScreen):
    opaque = True
    guarded = True
    prompts_at = (_MIDDLE, 872)

    def __init__(
        self,
        app: GameApp,
        ledger: Ledger,
        tournament: Tournament,
        begun: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        """`begun` is called once the ledger has one more tournament."""
        self._ledger, self._plan, self._begun, self._leave = ledger, tournament.plan, begun, leave
        self.placed = [tournament.plan.entrants[entrant] for entrant in tournament.ranking[: len(_STEPS)]]
        self.awards = awards(tournament)
        super().__init__(app, Message("{name} wins!", name=seat_name(self.placed[0])), 80, (_MIDDLE, 116), 760)
        self.deafness = Deafness(_DEAF, _QUIET)
        self._script = Script()
        self._script.add(self._fanfare())

    @property
    def moving(self) -> bool:
        return super().moving or self._script.busy

    def state(self) -> object:
        return self.deafness.over

    def handle(self, given: Input) -> None:
        confirms = isinstance(given, PointerDown) or given in (Press(Action.CONFIRM), Press(Action.PICK))
        if not (confirms and self.deafness.swallows()):
            super().handle(given)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.deafness.update(self.app.elapsed)
        self._script.update(seconds)

    def back(self) -> None:
        self._ledger.put_away()
        self._leave()

    def paint(self, canvas: Canvas) -> None:
        canvas.background("podium", _paint_stage)
        shares = [(self.age - step.delay) / _APPEAR if canvas.options.lively else 1 for step in _STEPS]
        for seat, step, share in zip(self.placed, _STEPS, shares, strict=True):
            figure, width = portrait.body(portrait_of(seat.face), "pleased"), step.width * 1.14
            bust = figure.cut((0, 0, portrait.SIZE[0], portrait.TABLE_EDGE + 20))
            y = step.top + 14 - width * bust.box[3] / bust.box[2] / 2 + 90 * (1 - ease_out(share))
            canvas.picture(bust, (step.x, y), width, opacity=ease_out(share))
        canvas.picture(art("podium"), _BLOCKS, 840)
        for place, (seat, step, share) in enumerate(zip(self.placed, _STEPS, shares, strict=True)):
            canvas.text(
                seat_name(seat), (step.x, 732), 30, CREAM, Font.DISPLAY, width=step.width - 48, opacity=ease_out(share)
            )
            if place:
                canvas.text(place + 1, (step.x, (step.top + 744) / 2), 74 - 12 * place, METALS[place], Font.DISPLAY)
        canvas.picture(art("cup"), (_MIDDLE, 622), 150, zoom=spring(shares[0]))

    def build(self) -> Widget:
        honours = [*map(self._award, self.awards)] or [
            Paragraph(Message("No awards were earned."), 20, MUTED, align="centre")
        ]
        again = Message("The same players, with a new draw")
        ways = (
            Button(Message("Results"), self.close, font_size=20, grow=1),
            Button(HALL, lambda: self.open(HallOfWinners(self.app, self._ledger.hall())), font_size=20, grow=1.3),
            self.back_button(Message("Leave"), font_size=20, grow=1.15),
        )
        items = (
            Column(honours, gap=8, justify="centre", grow=1),
            Button(
                Message("One more"),
                self._one_more,
                caption=again,
                enabled=self.deafness.over,
                primary=True,
                first=True,
                font_size=30,
                height=84,
            ),
            Row(ways, gap=10, height=54),
        )
        box = FRect(984, 56, 580, 800).inflate(0, 2 * self.app.inputs.fit.more_than(54))
        return Area(box, Panel(items, heading=Message("Awards"), gap=12, pad=(24, 18, 24, 24), cut=20))

    def _award(self, honour: Honour) -> Widget:
        seat = self._plan.entrants[honour.entrant]
        lines = (
            Label.capitals(TITLES[honour.kind], 14, GOLD, align="left", height=20),
            Label(seat_name(seat), 24, CREAM, Font.DISPLAY, "left", height=30),
            Label(honour.citation, 17, MUTED, Font.BODY, "left", height=24),
        )
        emblem = Icon(svg.load(ASSETS / "charms" / f"{_EMBLEMS[honour.kind]}.svg"), 62)
        row = Row([face(seat, 36, "pleased"), Column(lines, justify="centre", grow=1), emblem], gap=12, grow=1)
        return Rounded([row], pad=(10, 0), radius=12, fill=NIGHT, line=SLATE, thickness=1, height=86)

    def _fanfare(self) -> Steps:
        waited = 0.0
        for step, sound in zip(reversed(_STEPS), ("prize", "big-prize", "win"), strict=True):
            yield step.delay - waited
            waited = step.delay
            self.app.audio.play(sound)
        for volley in range(_VOLLEYS):
            for side in (-1, 1):
                self.confetti.burst((_MIDDLE + side * (240 - 120 * (volley % 2)), 300), 44, 800)
            yield 0.9

    def _one_more(self) -> None:
        self._ledger.begin(self._plan.again())
        self._begun()


def _paint_stage(canvas: Canvas) -> None:
    scenery(canvas, art("stage"), BACKDROP_CORNER, bleed=True)
    grain(canvas)
