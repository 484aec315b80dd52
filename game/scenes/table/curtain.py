"""With several people at one screen, the near side of the table is lent to whoever's turn it is."""

from collections.abc import Iterable

from pygame import FRect

from game.paths import ASSETS
from game.play.director import MatchDirector
from game.scenes.table.layout import CURTAIN
from game.scenes.table.scene import Overlay
from game.text import BLANK, Message, Text
from game.ui import images, svg
from game.ui.actions import Action, AnyKey, Device, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.theme import CREAM, GOLD, INK, MUTED, SIDES, Font
from game.ui.widgets import Anchor, Area, Hotspot, Label, Painted, Panel, Paragraph, Row, SideName, Tag, Widget

_GUARD = 0.45  # seconds that a name must have been up
_CALM = 0.7  # seconds without any press: longer than the gaps in a run of them
_CORD = FRect(1150, 700, 146, 130)  # clear of every card and chip
_RISE = 0.22


class OpenHands(Overlay):
    def update(self, seconds: float) -> None:
        self.table.tabletop.cards.near = self.table.ready


class Curtain(Overlay):
    """Keeps one person's hand from the next. Only a fresh press lifts it, of something that never plays a move."""

    def __init__(self, director: MatchDirector) -> None:
        self._director = director
        self._calm_for = _CALM
        self._fresh = False  # whether the last press may lift it
        self._lifted = False
        self._named_for = 0.0
        self._risen = 0.0

    @property
    def lifted(self) -> bool:
        return self._lifted and (not self._held_to_peek or Action.PEEK in self.table.app.inputs.held)

    @property
    def moving(self) -> bool:
        return 0 < self._risen < 1 or (self._named_for > 0 and not (self._lifted or self._liftable))

    def handle(self, given: Input) -> bool:
        if isinstance(given, PointerDown | Press | AnyKey):
            self._fresh, self._calm_for = self._liftable, 0
        # The right button peeks too, but is named only for holding.
        named = self._held_to_peek or self.table.app.inputs.device is not Device.MOUSE
        if given != Press(Action.PEEK) or not named or (self._lifted and not self._held_to_peek):
            return False
        self._lift()
        return True

    def update(self, seconds: float) -> None:
        ready = self.table.ready
        self._calm_for += self.table.app.elapsed
        self._named_for = 0.0 if ready is None else self._named_for + self.table.app.elapsed
        self._risen = min(1.0, self._risen + seconds / _RISE) if self.lifted else 0.0
        if self.lifted and ready is not None:
            self.table.tabletop.cards.near = ready
        else:
            self._hide_hand()

    def pause(self) -> None:
        if self._held_to_peek:
            self.conceal()

    def conceal(self) -> None:
        self._lifted, self._risen, self._named_for = False, 0.0, 0.0
        self._hide_hand()
        self.table.app.finish_transition()  # a question's fading picture has the hand in it

    def state(self) -> object:
        return self._risen > 0, self._liftable, self.table.ready, self._held_to_peek

    def widgets(self) -> Iterable[Widget]:
        tabletop, seat = self.table.tabletop, self.table.ready
        box = CURTAIN.move(0, 30 * tabletop.cards.grid.crowded)
        yield Area(box, Painted(self._draw_cloth))
        if self._risen or seat is None:
            return
        if not self._held_to_peek:
            label = Paragraph(
                Message("Lift the curtain"), 24, INK if self._liftable else MUTED, Font.STRONG, "centre", grow=1
            )
            cord = Panel([label], pad=12, finish="gold" if self._liftable else "plain")
            yield Area(_CORD, Hotspot(Message("Lift the curtain"), self._lift, cord))
        side = tabletop.layout.rules.side_of(seat)
        who = [
            SideName(side, Message("Next up").upper(), 15, mark=14, tracking=3, height=26),
            Label.heading(tabletop.seats[seat].name, 44, height=56),
        ]
        since = tabletop.since(seat)
        told = (Paragraph(each.words, 20, CREAM, min_height=36, max_height=126 / len(since)) for each in since)
        panels = (
            Panel(who, pad=(15, 10), finish="plain", line=SIDES[side], width=320, height=108),
            Panel(told, pad=(20, 0), finish="plain", justify="centre", width=434, height=134) if since else None,
        )
        yield Anchor("midtop", (box.centerx, box.y + 62), Row(panels, gap=28, align="start"))
        how = Tag(self._how(), 18, INK, GOLD if self._liftable else "#A08F66", None, max_width=390)
        yield Anchor("center", (box.centerx - 231 * bool(since), box.y + 178), how)

    @property
    def _held_to_peek(self) -> bool:
        return self.table.app.settings.hold_to_peek

    @property
    def _liftable(self) -> bool:
        return self._named_for >= _GUARD and self._calm_for >= _CALM

    def _lift(self) -> None:
        if self.table.ready is not None and (self._fresh or self._lifted):
            self._lifted, self._director.in_grace = True, False
            self.table.app.audio.play("flip")

    def _hide_hand(self) -> None:
        table = self.table
        if table.tabletop.cards.near is not None:
            table.tabletop.cards.hide_near_hand()
            table.tabletop.note = BLANK
            table.director.stop_thinking()
            table.picker.clear()
            table.picker.update(table.mode.waiting())

    def _draw_cloth(self, canvas: Canvas, box: FRect) -> None:
        if self._risen < 1:
            drawing, hidden = svg.load(ASSETS / "table" / "curtain.svg"), ease_out(self._risen)
            top = box.y - hidden * box.width * drawing.box[3] / drawing.box[2]
            canvas.blit(images.sized(drawing, box.width), (box.x, top), crop=(0, hidden, 1, 1 - hidden))

    def _how(self) -> Text:
        inputs = self.table.app.inputs
        if inputs.device is Device.MOUSE:
            return (
                Message("Hold the right button to look")
                if self._held_to_peek
                else Message("Click the gold button to look")
            )
        if self._held_to_peek:
            return Message("Hold {key} to look", key=inputs.label(Action.PEEK))
        return Message("Press {key} to see your hand", key=inputs.label(Action.PEEK))
