"""An opponent's signature, as a card beside their portrait that lights up for the side that it pays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.engine import Move, Position
from game.engine.events import Event, RoundScored
from game.engine.scoring import Tally, leader
from game.paths import ASSETS
from game.play.shown_round import ShownRound
from game.play.tour.bites import Bite, bite_since, foretold, tally_of
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.table.scene import Overlay
from game.scenes.table.scoring import Scoring
from game.text import Message, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER, clamp, swell
from game.ui.ornaments import shadow
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, DARK_BRASS, GOLD, INK, PAPER, SIDES, WINE, Font, mix
from game.ui.widgets import (
    Anchor,
    Column,
    Hotspot,
    Icon,
    Label,
    Painted,
    Paragraph,
    Rounded,
    Row,
    SideName,
    Stack,
    Tag,
    Widget,
)
from game.venues.signatures import Signature

SIGNATURE = Message("Signature")

_LIT, _FADING = 3.0, 0.6  # real seconds, so that it is seen at any speed
_PLACES = {1: FRect(912, 168, 376, 128), 2: FRect(680, 22, 140, 180), 3: FRect(540, 10, 112, 136)}  # by people across


def emblem(signature: Signature) -> Drawing:
    return svg.load(ASSETS / "tour" / "signatures" / f"{signature.kind}.svg")


def signature_card(signature: Signature, size: float = 18, named: bool = False, **options: float) -> Widget:
    """On its side, with its rule in type of this size. `named` says in a corner what kind of card it is."""
    name = Row([Label.capitals(SIGNATURE, 14, DARK_BRASS)], justify="end", pad=(22, 14))
    words = _words(signature, size, Icon(emblem(signature), size * 4.4))
    return Stack([Painted(_draw_card), words, Column([name]) if named else None], **options)


@dataclass
class SignatureScoring(Scoring):
    signature: Signature | None

    def foretell(self, shown: ShownRound, position: Position, move: Move) -> Text:
        return foretold(self.signature, shown, position, move)


class SignatureSheet(Sheet):
    heading = SIGNATURE

    def __init__(self, app: GameApp, signature: Signature) -> None:
        super().__init__(app)
        self._signature = signature

    def content(self) -> Widget:
        note = Paragraph(Message("It is this table’s own rule, and the same for every side."), 20, align="centre")
        return Column([signature_card(self._signature, 26, height=200), note, self.back_button(height=56)], gap=20)


class SignatureCard(Overlay):
    def __init__(self, signature: Signature) -> None:
        self.bite: Bite | None = None  # while it is lit
        self._signature = signature
        self._age = FOREVER
        self._layer: object = None  # of cards; the table has a new one for each round, and after an undo
        self._moment: object = None
        self._tally: Tally | None = None

    @property
    def moving(self) -> bool:
        return self.bite is not None

    @property
    def _box(self) -> FRect:
        return _PLACES[len(self.table.mode.layout.across)]

    def shown(self, event: Event) -> None:
        tally = self._tally
        if isinstance(event, RoundScored):
            self.bite = None
        elif tally and tally.line.passing and not any(self.table.tabletop.shown_round.hands):
            side = leader(tally.counts)
            if side is not None and self.bite != (paid := Bite(side, tally.line.points)):
                self._light(paid)

    def update(self, seconds: float) -> None:
        tabletop = self.table.tabletop
        shown = tabletop.shown_round
        self._age += tabletop.app.elapsed
        if self._age > _LIT or tabletop.cards is not self._layer:
            self.bite = None
        if (moment := (tabletop.cards, shown.piles, shown.sweeps)) != self._moment:
            if tabletop.cards is self._layer and (bite := bite_since(self._signature, self._tally, shown)):
                self._light(bite)
            self._layer, self._moment, self._tally = tabletop.cards, moment, tally_of(self._signature, shown)

    def state(self) -> object:
        return self.bite, self.table.focus.identity == SIGNATURE

    def widgets(self) -> Iterable[Widget]:
        signature, box, upright = self._signature, self._box, self._box.height > self._box.width
        size = box.height - 84 if upright else box.width * 0.21  # upright, it leaves a long title three lines
        picture = Icon(emblem(signature), size, zoom=lambda: swell(self._age, 0.5, 0.3))
        face = _words(signature, 17, picture)
        if upright:
            title = Paragraph(signature.title, box.width / 7, WINE, Font.DISPLAY, "centre", grow=1)
            face = Column([picture, title], pad=(11, 12, 11, 9))
        card = Stack([Painted(self._draw_card), face], width=box.width, height=box.height)
        yield Anchor("center", box.center, Hotspot(SIGNATURE, self.explain, card))
        if self.bite:
            words = SideName(self.bite.side, self._told(self.bite), 21, PAPER, Font.BOLD, height=34)
            pill = Rounded([words], pad=(14, 0), radius=17, fill=INK, line=SIDES[self.bite.side], max_width=260)
            yield Anchor("center", (box.centerx, box.bottom + 12), pill)
        elif upright and self.table.focus.identity == SIGNATURE:
            yield Anchor("topleft", (box.right + 10, box.y), signature_card(signature, width=420, height=136))
        else:
            yield Anchor("center", box.move(0, 4).midbottom, Tag(SIGNATURE.upper(), 13, INK, GOLD, INK))

    def explain(self) -> None:
        self.table.open(SignatureSheet(self.table.app, self._signature))

    def _light(self, bite: Bite) -> None:
        self.bite, self._age = bite, 0
        self.table.app.audio.play("signature")
        if self._tally and self._tally.line.for_takes:  # other points fly from the cards that won them
            self.table.tabletop.score.award(bite.side, bite.points, self._box.center)

    def _told(self, bite: Bite) -> Text:
        name = self.table.tabletop.sides[bite.side].name
        if bite.points:
            return Message("{side} +{points}", side=name, points=bite.points)
        return Message("Ahead: {side}", side=name)

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        _draw_card(canvas, rect)
        if self.bite:
            colour, glow = SIDES[self.bite.side], clamp((_LIT - self._age) / _FADING)
            canvas.shape(_card(rect.width, rect.height, colour), rect.topleft, glow)


def _words(signature: Signature, size: float, picture: Widget) -> Widget:
    title = Label(signature.title, size * 1.4, WINE, Font.DISPLAY, "left")
    words = Column([title, Paragraph(signature.rule, size, INK)], justify="centre", grow=1)
    return Row([picture, words], gap=12, pad=(16, 10))


def _draw_card(canvas: Canvas, rect: FRect) -> None:
    canvas.shape(_card(rect.width, rect.height), rect.topleft)


@lru_cache(8)
def _card(width: float, height: float, lit: str = "") -> Drawing:
    box = (0, 0, width, height)
    markup = shadow(lambda each, style: svg.rectangle(each, 12, style), box, 10)
    if lit:
        markup = "".join(svg.rectangle(svg.grown(box, by), 12 + by, paint(lit, opacity=0.2)) for by in range(3, 20, 3))
    markup += svg.rectangle(
        box, 12, paint(mix(PAPER, lit, 0.5) if lit else PAPER, lit or DARK_BRASS, 4 if lit else 1.5)
    )
    markup += svg.rectangle(svg.grown(box, -6), 8, paint(None, PAPER if lit else BRASS, 1.5))
    corners = ((x, y) for x in (8, width - 8) for y in (8, height - 8))
    markup += "".join(svg.star(corner, 6, paint(WINE), 4, 0.4) for corner in corners)
    return Drawing(markup, svg.grown(box, 24))
