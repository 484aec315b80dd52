"""The player's charms and marks, each of which explains itself when it is pointed at."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.cards import RANKS, cards_of
from game.play.charms.charm import Charm, Kit
from game.play.train import tuning
from game.scenes.common.app import GameApp
from game.scenes.common.charms import CharmTile, charm_card, charmed_face
from game.scenes.common.screen import Sheet
from game.text import Message, Text, all_of, joined
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.focus import Focus
from game.ui.theme import GOLD, LIGHT_BRASS, MUTED, Font
from game.ui.widgets import Anchor, Column, Hotspot, Label, Painted, Panel, Paragraph, Row, Widget

CHARMS = Message("Charms")

_MARKS = Message("Marked cards")


@dataclass(eq=False, kw_only=True)
class CharmSlot(Hotspot):
    charm: Charm
    reachable: bool = True
    previews: bool = True


def rack(
    kit: Kit, across: float, press: Callable[[Charm], object], zoom: Callable[[Charm], float] = lambda charm: 1
) -> Widget:
    def slot(charm: Charm) -> Widget:
        tile = CharmTile(charm, across, dim=charm not in kit.awake, zoom=partial(zoom, charm))
        return CharmSlot(charm.name, partial(press, charm), tile, tile, charm=charm, description=charm.says, aside=True)

    empty = (CharmTile(None, across) for _ in range(tuning.SLOTS - len(kit.charms)))
    return Row([*map(slot, kit.charms), *empty], gap=across / 14, align="centre")


def explanation(focus: Focus, kit: Kit, footer: Callable[[Charm], Widget | None] = lambda charm: None) -> Widget | None:
    """Of the charm that has the focus, on whichever side of it there is room."""
    slot = focus.current
    if slot and slot.label is _MARKS:
        words = Panel([Paragraph(slot.description, 20, align="centre")], pad=18, line=GOLD, width=420)
        return Anchor("midbottom", (slot.rect.centerx, slot.rect.top - 18), words)
    if not isinstance(slot, CharmSlot) or slot.charm not in kit.charms:
        return None
    charm, (x, y, width, height) = slot.charm, slot.rect
    card = charm_card(charm, kit.grown.get(charm.id, 0), picture=Widget())
    panel = Panel([card, footer(charm)], pad=(18, 8, 18, 18), gap=8, line=GOLD, width=320)
    if y > 450:
        return Anchor("midbottom", (x + width / 2, y - 18), panel)
    return Anchor("midtop", (x + width / 2, y + height + 18), panel)


def _about(mark: Charm, kit: Kit) -> Text:
    ranks = all_of(card.index_text for card in cards_of(RANKS, "S") if kit.marks.get(card) is mark)
    return joined(" ", (Message("{mark} is on every {ranks}.", mark=mark.name, ranks=ranks), mark.says))


def marked_cards(kit: Kit, width: float, press: Callable[[], object]) -> Widget:
    """One card of each marked rank."""
    faces = [charmed_face(tuning.RULES, kit, card) for card in cards_of(RANKS, "H") if card in kit.marks]

    def paint(canvas: Canvas, box: FRect) -> None:
        step = min(width + 6, (box.width - width) / max(1, len(faces) - 1))
        for place, face in enumerate(faces):
            draw_card(canvas, face, (box.x + width / 2 + place * step, box.centery), width)

    about = joined(" ", (_about(mark, kit) for mark in dict.fromkeys(kit.marks.values())))
    face = Painted(paint, max_width=len(faces) * (width + 6))
    marks = Hotspot(
        _MARKS,
        press,
        face,
        face,
        description=about,
        reachable=True,
        previews=True,
        aside=True,
        max_width=face.max_width,
        grow=1,
    )
    return Row([marks if faces else None], grow=1)


class KitSheet(Sheet):
    heading = CHARMS
    width = 1400

    def __init__(self, app: GameApp, kit: Kit) -> None:
        super().__init__(app)
        self._kit = kit

    def content(self) -> Widget:
        kit = self._kit
        cards = [
            Panel([charm_card(charm, kit.grown.get(charm.id, 0))], pad=14, finish="plain", width=248, height=380)
            for charm in kit.charms
        ]
        none = Label(Message("You have no charms yet. The dining car sells them."), 24, MUTED, Font.BODY, height=120)
        marks = (
            Paragraph(_about(mark, kit), 21, LIGHT_BRASS, align="centre") for mark in dict.fromkeys(kit.marks.values())
        )
        close = Row([self.back_button(Message("Close"), min_width=240)], justify="centre")
        return Column([Row(cards, gap=12, justify="centre") if cards else none, *marks, close], gap=14)
