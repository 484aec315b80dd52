"""With several people at one screen, the near side of the table is lent to whoever's turn it is."""

from collections.abc import Iterable

from pygame import FRect

from game.paths import ASSETS
from game.play.director import MatchDirector
from game.scenes.common.pad_claiming import pad_badge
from game.scenes.table.layout import CURTAIN
from game.scenes.table.own_pads import OwnPads
from game.scenes.table.scene import Overlay
from game.text import BLANK, Message, Text
from game.ui import images, svg
from game.ui.actions import Action, AnyKey, Device, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.reservation import Reservation
from game.ui.theme import CREAM, GOLD, INK, MUTED, SIDES, Font
from game.ui.widgets import Anchor, Area, Hotspot, Icon, Label, Painted, Panel, Paragraph, Row, SideName, Tag, Widget

_GUARD = 0.45  # seconds that a name must have been up
_CALM = 0.7  # seconds without any press: longer than the gaps in a run of them
_CORD = FRect(1150, 700, 146, 130)  # clear of every card and chip
_RISE = 0.22
_CLAIM = Action.BUILD  # a face button that has nothing to do while the hand is hidden
_UNLIT = "#A08F66"


class OpenHands(Overlay):
    def update(self, seconds: float) -> None:
        self.table.tabletop.cards.near = self.table.ready


class Curtain(Overlay):
    """Keeps one person's hand from the next. Only a fresh press lifts it, of something that never plays a move."""

    def __init__(self, director: MatchDirector, pads: OwnPads) -> None:
        self._director, self._pads = director, pads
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
        if given == Press(_CLAIM) and self._claim():
            return True
        if isinstance(given, PointerDown | Press | AnyKey):
            self._fresh, self._calm_for = self._liftable, 0
        # The right button peeks too, but is named only for holding.
        named = self._held_to_peek or not self.table.app.inputs.pointing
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
        self.table.app.presenter.cut()  # a question's fading picture has the hand in it

    def state(self) -> object:
        return self._risen > 0, self._liftable, self.table.ready, self.table.animator.announced, self._held_to_peek

    def widgets(self) -> Iterable[Widget]:
        tabletop, seat = self.table.tabletop, self.table.ready
        box = CURTAIN.move(0, 30 * tabletop.cards.grid.crowded)
        yield Area(box, Painted(self._draw_cloth))
        if (forced := self.table.animator.announced) is not None:
            yield Anchor("midtop", (box.centerx, box.y + 62), self._name_plate(forced, Message("Last card")))
            yield Anchor("center", (box.centerx, box.y + 178), Tag(Message("Its only move plays itself"), 18))
        if self._risen or seat is None:
            return
        if not self._held_to_peek:
            yield Area(_CORD, self._cord(seat))
        since = tabletop.since(seat)
        told = (Paragraph(each.words, 20, CREAM, min_height=36, max_height=126 / len(since)) for each in since)
        panels = (
            self._name_plate(seat, Message("Next up")),
            Panel(told, pad=(20, 0), finish="plain", justify="centre", width=434, height=134) if since else None,
        )
        yield Anchor("midtop", (box.centerx, box.y + 62), Row(panels, gap=28, align="start"))
        how = Tag(self._how(seat), 18, INK, GOLD if self._liftable else _UNLIT, None, max_width=390)
        yield Anchor("center", (box.centerx - 231 * bool(since), box.y + 178), how)
        if self._pads.pad_of(seat) is None and (spare := self._pads.spare) is not None:
            key = self.table.app.inputs.label_for(_CLAIM, Reservation(spare))
            offer = Message("Press {key} on a pad to make it yours", key=key)
            tag = Tag(offer, 17, CREAM if self._liftable else MUTED, INK, None, max_width=box.width)
            yield Anchor("center", (box.centerx, box.y + 213), tag)

    @property
    def _held_to_peek(self) -> bool:
        """The finger that held the curtain up could not play."""
        return self.table.app.settings.hold_to_peek and not self.table.app.inputs.by_finger

    @property
    def _liftable(self) -> bool:
        """A run of presses on a claimed pad cannot be the last player's."""
        seat = self.table.ready
        own_pad = seat is not None and self._pads.pad_of(seat) is not None
        return self._named_for >= _GUARD and (own_pad or self._calm_for >= _CALM)

    def _claim(self) -> bool:
        """Whether the pad just pressed has become that of whoever is named."""
        seat, pad = self.table.ready, self.table.app.inputs.pad
        if seat is None or pad is None or self._lifted or not self._liftable or self._pads.pad_of(seat) is not None:
            return False
        self._pads.claim(seat, pad)
        return True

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

    def _name_plate(self, seat: int, heading: Text) -> Widget:
        tabletop = self.table.tabletop
        side = tabletop.layout.rules.side_of(seat)
        who = [
            SideName(side, heading.upper(), 15, mark=14, tracking=3, height=26),
            Label.heading(tabletop.seats[seat].name, 44, height=56),
        ]
        return Panel(who, pad=(15, 10), finish="plain", line=SIDES[side], width=320, height=108)

    def _cord(self, seat: int) -> Widget:
        """The button that lifts it; or the sign of the pad that alone can."""
        if self._pads.pad_of(seat) is not None:
            colour = SIDES[self.table.mode.layout.rules.side_of(seat)]
            sign = Icon(pad_badge(colour), 62), Paragraph(Message("Own pad"), 19, CREAM, Font.STRONG, "centre", grow=1)
            return Panel(sign, pad=(10, 16, 10, 6), finish="plain", line=colour)
        words, lit = Message("Lift the curtain"), self._liftable
        label = Paragraph(words, 24, INK if lit else MUTED, Font.STRONG, "centre", grow=1)
        return Hotspot(words, self._lift, Panel([label], pad=12, finish="gold" if lit else "plain"))

    def _draw_cloth(self, canvas: Canvas, box: FRect) -> None:
        if self._risen < 1:
            drawing, hidden = svg.load(ASSETS / "table" / "curtain.svg"), ease_out(self._risen)
            top = box.y - hidden * box.width * drawing.box[3] / drawing.box[2]
            canvas.blit(images.sized(drawing, box.width), (box.x, top), crop=(0, hidden, 1, 1 - hidden))

    def _how(self, seat: int) -> Text:
        inputs, theirs = self.table.app.inputs, self._pads.reservation_for(seat)
        if inputs.by_finger and theirs.pad is None:
            return Message("Tap the gold button to look")
        if inputs.device is Device.MOUSE and theirs.pad is None:
            return (
                Message("Hold the right button to look")
                if self._held_to_peek
                else Message("Click the gold button to look")
            )
        key = inputs.label_for(Action.PEEK, theirs)
        if self._held_to_peek:
            return Message("Hold {key} to look", key=key)
        return Message("Press {key} to see your hand", key=key)
