"""Swapping a card: its key or button first, and then the card. It cannot be taken back, so it is never one press."""

from collections.abc import Iterable
from functools import partial

from game.engine import Card
from game.play.train.director import SittingDirector
from game.play.train.sitting import Swap
from game.scenes.table.layout import MIDDLE
from game.scenes.table.scene import Overlay
from game.text import BLANK, Message, counted
from game.ui.actions import HAND_KEYS, Action, Device, Input, Press
from game.ui.theme import GOLD, INK
from game.ui.widgets import Anchor, Area, Button, Hotspot, Tag, Widget

SWAP_KEY = Action.RESTART

_BY_POINTER = {Device.MOUSE: Message("Click a card to swap"), Device.FINGER: Message("Tap a card to swap")}


class Swapping(Overlay):
    def __init__(self, director: SittingDirector) -> None:
        self.armed = False
        self._director = director

    def button(self) -> Widget:
        left = self._director.sitting.swaps
        label, caption = Message("Keep them") if self.armed else Message("Swap"), counted("{n} left", "{n} left", left)
        button = Button(label, self._toggle, caption=caption, shortcut=SWAP_KEY, key=SWAP_KEY, font_size=21, height=68)
        button.enabled, button.primary, button.aside, button.on_refusal = bool(left), self.armed, True, self._refuse
        return button

    def handle(self, given: Input) -> bool:
        if not isinstance(given, Press) or self.table.ready is None:
            return False
        focus, hand = self.table.focus, self._hand
        if not self.armed:
            return False
        card = next((card for card in hand if focus.identity == Swap(card)), None)
        if given.action in (Action.BACK, Action.PEEK, SWAP_KEY):
            self._toggle()
        elif given.action in (Action.LEFT, Action.RIGHT):
            step = 1 if given.action is Action.RIGHT else -1
            focus.move_to(Swap(hand[(hand.index(card) + step) % len(hand) if card else 0]))
        elif given.action in HAND_KEYS[: len(hand)]:
            focus.move_to(Swap(hand[HAND_KEYS.index(given.action)]))
        elif given.action in (Action.PICK, Action.CONFIRM) and card:
            self._swap(card)
        return given.action is not Action.MENU

    def pause(self) -> None:
        self.armed = False

    def state(self) -> object:
        return self.armed

    def widgets(self) -> Iterable[Widget]:
        if not self.armed:
            return
        yield Hotspot(Message("Keep them"), self._toggle, backdrop=True)
        rects = self.table.tabletop.cards.rects()
        for card in self._hand:
            face = Widget()
            yield Area(
                rects[card], Hotspot(card.name, partial(self._swap, card), face, face, key=Swap(card), plays=True)
            )
        inputs = self.table.app.inputs
        key = inputs.label(Action.PICK if inputs.device is Device.PAD else Action.CONFIRM)
        by_key = Message("Choose a card to swap, and press {key}", key=key)
        words = _BY_POINTER.get(inputs.device, by_key)
        yield Anchor("center", (MIDDLE, 612), Tag(words, 26, INK, GOLD, INK))

    @property
    def _hand(self) -> list[Card]:
        """From left to right."""
        held = self._director.sitting.position.hand
        return [card for card in self.table.tabletop.cards.rects() if isinstance(card, Card) and card in held]

    def _toggle(self) -> None:
        table, hand = self.table, self._hand
        in_view = table.picker.selection.card or next(
            (card for card in hand if table.focus.identity == Swap(card)), None
        )
        self.armed = not self.armed and table.ready is not None
        table.picker.clear()
        table.app.audio.play("pick")
        table.lay_out(table.app.canvas)  # the picker would not leave the focus waiting for a control
        if not table.app.inputs.pointing and hand:
            table.focus.move_to(Swap(in_view or hand[0]) if self.armed else in_view or hand[0])

    def _refuse(self) -> None:
        if hand := self._hand:
            self._swap(hand[0])

    def _swap(self, card: Card) -> None:
        self.armed, self.table.tabletop.note = False, BLANK
        self.table.picker.clear()
        self._director.act(Swap(card))
