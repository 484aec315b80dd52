"""Charms on the screen: a picture on a tile, a card that explains it, and what it does to the cards' faces."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

from game.engine import Card, Rules
from game.engine.cards import RANKS
from game.play.charms.bends import PLAYER
from game.play.charms.catalogue import picture_of
from game.play.charms.charm import Charm, Family, Kit
from game.text import Message, Text, in_context
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.cards import Face, badge_of
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, NIGHT, Font, mix
from game.ui.widgets import Column, Paragraph, Tag, Widget

FAMILIES: Mapping[Family, tuple[Text, str]] = {
    Family.BUILDS: (in_context("family of charms", "Builds"), "#1D4E73"),
    Family.SWEEPS: (in_context("family of charms", "Sweeps"), "#17665F"),
    Family.SUIT: (in_context("family of charms", "One suit"), "#4A3470"),
    Family.SUMS: (in_context("family of charms", "Long sums"), "#3F6128"),
    Family.PAIRS: (in_context("family of charms", "Pairs"), "#7A2F4F"),
    Family.PRIZES: (in_context("family of charms", "Prizes"), "#7A5218"),
    Family.GENERAL: (in_context("family of charms", "All-round"), "#3A4656"),
}

_TILE = (-8, -8, 116, 116)


@dataclass(eq=False)
class CharmTile(Widget):
    """With no charm, an empty slot."""

    charm: Charm | None
    across: float
    _: KW_ONLY
    dim: bool = False
    zoom: Callable[[], float] = lambda: 1  # asked every frame

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return self.across, self.across

    def draw(self, canvas: Canvas) -> None:
        image = images.sized(tile_drawing(self.charm), self.across)
        canvas.stamp(image, self.rect.center, self.zoom() if canvas.options.lively else 1, 0.35 if self.dim else 1)


def charm_card(charm: Charm, grown: int | None = None, across: float = 120, picture: Widget | None = None) -> Widget:
    """To go on a panel. `grown` is for one that is held."""
    items = (
        picture or CharmTile(charm, across),
        Paragraph(charm.name, 24, LIGHT_BRASS, Font.DISPLAY, "centre", max_height=64),
        None if picture else family_tag(charm.family),
        Paragraph(charm.says, 20, CREAM, align="centre", middle=False, grow=1),
        growth_tag(charm, grown),
    )
    return Column(items, gap=8, align="centre", grow=1)


def charmed_face(rules: Rules, kit: Kit, card: Card, held: bool = False) -> Face:
    """As the player's charms and marks have it."""
    values = (rules.hand_values if held else rules.values)(card, PLAYER)
    printed = card.rank in RANKS[:10] and len(values) == 1
    mark = kit.marks[card].id if card in kit.marks else ""
    return Face(card, kit.bends.is_prize(card), "" if printed else badge_of(values), mark=mark)


def family_tag(family: Family) -> Widget:
    name, colour = FAMILIES[family]
    return Tag(name.upper(), 13, CREAM, colour, mix(colour, CREAM, 0.4))


def growth_tag(charm: Charm, grown: int | None) -> Widget | None:
    words = Message("Keeps growing") if grown is None else Message("Now {amount}", amount=charm.grown_to(grown))
    return Tag(words, 16, INK, GOLD, INK) if charm.growing else None


@lru_cache(128)
def tile_drawing(charm: Charm | None) -> Drawing:
    edge = svg.grown(_TILE, -2)
    if charm is None:
        markup = svg.rectangle(edge, 20, paint(NIGHT, opacity=0.45))
        markup += svg.rectangle(edge, 20, paint(None, BRASS, 2, 0.45))
        return Drawing(markup + svg.star((50, 50), 13, paint(BRASS, opacity=0.35), 4, 0.4), _TILE)
    colour = FAMILIES[charm.family][1]
    markup = svg.radial("tile", (50, 40), 80, (0, mix(colour, CREAM, 0.18), 1), (1, mix(colour, NIGHT, 0.35), 1))
    markup += svg.rectangle(edge, 20, paint("url(#tile)", BRASS, 3.5))
    return Drawing(markup + svg.load(picture_of(charm)).placed((50, 50), 100), _TILE)
