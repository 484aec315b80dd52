"""The pause menu's sheet for changing who has which pad."""

from collections.abc import Mapping

from game.play.pad_claims import Claimant
from game.scenes.common.pad_claiming import claim_button, pad_badge
from game.scenes.common.screen import Sheet
from game.scenes.table.tabletop import Tabletop
from game.text import Message
from game.ui.theme import CREAM, MUTED, SIDES, Font
from game.ui.widgets import Column, Icon, Label, Panel, Paragraph, Portrait, Row, Stack, Widget

PADS = Message("Pads")


class PadSheet(Sheet):
    heading = PADS

    def __init__(self, table: Tabletop, people: Mapping[int, Claimant]) -> None:
        super().__init__(table.app)
        self._table, self._people = table, people
        self.width = max(880, 100 + 280 * len(people))

    def state(self) -> object:
        return [*map(self.app.claims.pad_of, self._people.values())]

    def content(self) -> Widget:
        note = Message(
            "A claimed pad alone lifts its player’s curtain and plays their cards. The others share the rest."
        )
        foot = Paragraph(note, 19, MUTED, grow=1), self.back_button(Message("Done"), font_size=21, min_width=200)
        seats = Row(map(self._seat, self._people), gap=14, justify="centre")
        return Column([seats, Row(foot, gap=20, height=62)], gap=20)

    def _seat(self, seat: int) -> Widget:
        person, colour = self._people[seat], SIDES[self._table.layout.rules.side_of(seat)]
        has_pad = self.app.claims.pad_of(person) is not None
        face = Portrait(self._table.sitters[seat].portrait, 78, "pleased" if has_pad else "calm", colour)
        badge = Stack([Icon(pad_badge(colour), 64)], pad=(130, 100, 0, 0)) if has_pad else None
        items = (
            Stack([face, badge], height=168),
            Label(person.name, 30, CREAM, Font.DISPLAY, height=42),
            claim_button(self.app, person, font_size=21, height=52),
        )
        return Panel(items, finish="plain", line=colour, cut=12, gap=6, pad=16, width=266)
