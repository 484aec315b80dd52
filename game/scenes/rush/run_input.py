"""Pointing, picking and pressing, by mouse, finger, keys or pad. The three buttons follow the card pointed at."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.engine import Card
from game.engine.position import Kind, Table, Thing
from game.play.rush import CharmedRun, tuning
from game.play.rush.aim import Aim, aim
from game.play.rush.events import RunEvent
from game.play.rush.layout import Layout
from game.play.words import verb
from game.scenes.common.app import GameApp
from game.scenes.rush.cabinet import BUTTONS, CLOTH, TABLE_AREA, hand_pose
from game.text import BLANK, Message, Text, number
from game.ui.actions import (
    DIRECTIONS,
    HAND_KEYS,
    Action,
    Input,
    LongPress,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Wheel,
)
from game.ui.app import DOUBLE_PRESS
from game.ui.focus import Focus
from game.ui.svg import Point
from game.ui.widgets import Anchor, Area, Button, CardControl, DraggedCard, Hotspot, Row, Widget

SLIP = 44  # how far a hurried click may slide, and still be a click
_TABLE = Message("Table")
_BUTTONS = ((Kind.BUILD, Action.BUILD), (Kind.TAKE, Action.CONFIRM), (Kind.TRAIL, Action.TRAIL))


class RunInput:
    """A hand card is always pointed at, while the focus goes among the things on the table."""

    def __init__(
        self, app: GameApp, focus: Focus, run: CharmedRun, layout: Layout, show: Callable[[list[RunEvent]], None]
    ) -> None:
        self.pointed = 0  # a place in the hand
        self.picked: Table = ()
        self.refusal = BLANK
        self.dragged: DraggedCard | None = None
        self._app, self._focus, self._run, self._layout, self._show = app, focus, run, layout, show
        self._turn = 0  # steps through the values that a build could have
        self._aimed: tuple[object, Aim] | None = None
        self._drawn_at = [-math.inf] * tuning.HAND  # when each place in the hand got its card
        self.clear()

    @property
    def card(self) -> Card:
        return self._layout.hand[self.pointed]

    def is_skipped(self, thing: Thing) -> bool:
        """Whether the boss leaves this loose card out of the count."""
        return isinstance(thing, Card) and self._run.kit.voids(thing)

    @property
    def cursor(self) -> Thing | None:
        """The thing on the table that has the focus."""
        control = self._focus.current
        return control.thing if isinstance(control, CardControl) and control.thing in self._layout.places else None

    @property
    def things(self) -> Table:
        """Those picked, and the one that a card is being dragged over."""
        over = self.cursor if self.dragged and self.cursor not in self.picked else None
        return (*self.picked, over) if over else self.picked

    @property
    def aim(self) -> Aim:
        run = self._run
        key = (run.position, run.kit, run.combo, bool(run.asleep_for), self.card, self.things, self._turn)
        if not self._aimed or self._aimed[0] != key:
            self._aimed = key, aim(run, self.card, self.things, self._turn)
        return self._aimed[1]

    @property
    def dropping(self) -> Kind | None:
        """What letting go of a dragged card would try."""
        if not self.dragged or not (self.cursor or self._focus.identity == _TABLE):
            return None
        if not self.things:
            return Kind.TRAIL
        return Kind.BUILD if Kind.BUILD in self.aim.offers and Kind.TAKE not in self.aim.offers else Kind.TAKE

    def card_controls(self) -> Iterator[Widget]:
        yield Area(TABLE_AREA, Hotspot(_TABLE, backdrop=True))
        for thing, place in self._layout.places.items():
            yield CardControl(thing, CLOTH.cell(place), partial(self._toggle, thing), ring=False)
        for place, card in enumerate(self._layout.hand):
            control = CardControl(card, hand_pose(place).rect.inflate(16, 20), self._click, ring=False)
            control.reachable, control.previews = False, True
            yield control.draggable(SLIP, self._drag, self._drop)

    def buttons(self) -> Widget:
        """A finger has no wheel, so it gets a button for a build's other values."""
        buttons = [self._button(kind, shortcut) for kind, shortcut in _BUTTONS]
        if self._app.inputs.by_finger and len(self.aim.build_values) > 1:
            buttons.insert(0, Button(Message("Other value"), self._next_value, font_size=20, reachable=False))
        room = BUTTONS.union(BUTTONS.move(0, -20))
        return Anchor("midtop", (hand_pose(self.pointed).x, 822), Row(buttons, gap=6, height=68), room)

    def caption(self, kind: Kind) -> Text:
        """What a press would do."""
        offer = self.aim.offers.get(kind)
        if kind is Kind.BUILD:
            return Message("Makes {value}", value=offer.move.value) if offer else Message("No build")
        if not offer:
            return Message("No take") if kind is Kind.TAKE else Message("Your build needs it")
        if kind is Kind.TRAIL:
            return Message("A wasted card!") if offer.wasted else Message("Keeps the combo")
        points = number(offer.points)
        return Message("+{points} sweep!", points=points) if offer.sweeps else Message("+{points}", points=points)

    def clear(self) -> None:
        """Put back whatever is picked or held."""
        self.picked, self.refusal, self._turn, self._focus.current = (), BLANK, 0, None
        self._focus.release()

    def handle(self, given: Input) -> bool:
        """Whether it meant anything here."""
        focus = self._focus
        match given:
            case PointerUp() | LongPress():
                focus.handle(given)
            case PointerMove() | PointerDown():
                focus.handle(given)
                # A click that slides onto another card is still for the card that it began with.
                if focus.identity in self._layout.hand and focus.held in (None, focus.current):
                    self._point(self._layout.hand.index(focus.identity))
            case Wheel(steps):
                self._turn += 1 if steps > 0 else -1
            case Press(Action.HINT):
                self._next_value()
            case Press(action):
                return self._press(action)
            case _:
                return False
        return True

    def _button(self, kind: Kind, shortcut: Action) -> Button:
        """A dimmed one acts too: pressing it is a fumble."""
        offers, play = self.aim.offers, partial(self._play, kind)
        button = Button(verb(kind), play, on_refusal=play, shortcut=shortcut, reachable=False, min_width=204, grow=1)
        button.caption, button.enabled, button.plays = self.caption(kind), kind in offers, True
        button.primary = kind is self.aim.lit
        return button

    def _press(self, action: Action) -> bool:
        if self._focus.by_pointer and not self.dragged:
            self._focus.current = None  # a nudged mouse must not keep the arrows from the hand
        if action in HAND_KEYS[: tuning.HAND]:
            self._point(HAND_KEYS.index(action))
        elif action in (Action.HOME, Action.END):
            self._point(0 if action is Action.HOME else tuning.HAND - 1)
        elif action in (Action.NEXT, Action.PREVIOUS):
            self._point((self.pointed + (1 if action is Action.NEXT else -1)) % tuning.HAND)
        elif action in DIRECTIONS:
            self._steer(action)
        elif action is Action.PICK and self.cursor:
            self._toggle(self.cursor)
        elif action is Action.PICK:
            self._play_lit()
        elif action is Action.CONFIRM:
            self._play(Kind.TAKE)
        elif action in (Action.BUILD, Action.PEEK):
            self._play(Kind.BUILD)
        elif action is Action.TRAIL:
            self._play(Kind.TRAIL)
        elif action is Action.BACK and (self.picked or self._focus.held):
            self.clear()
        else:
            return False
        return True

    def _next_value(self) -> None:
        self._turn += 1

    def _steer(self, action: Action) -> None:
        focus, (across, down) = self._focus, DIRECTIONS[action]
        if (self.cursor or down < 0) and (start := focus.find(self.cursor or self.card)):
            found = focus.toward(start, action)
            focus.move_to(None if found is start and down > 0 else found.identity)
        else:
            self._point((self.pointed + across) % tuning.HAND)

    def _point(self, place: int) -> None:
        if place != self.pointed:
            self.pointed, self.refusal, self._turn = place, BLANK, 0
            self._app.audio.play("menu-move")

    def _drag(self, at: Point) -> None:
        self.dragged = self.dragged or DraggedCard(at)
        self.dragged.move(at)

    def _drop(self, at: Point | None) -> None:
        if at and (kind := self.dropping):
            self._play(kind)
        self.dragged = None

    def _toggle(self, thing: Thing) -> None:
        others = tuple(each for each in self.picked if each != thing)
        self.picked, self.refusal, self._turn = others if thing in self.picked else (*others, thing), BLANK, 0
        self._app.audio.play("pick")

    def _click(self) -> None:
        """The second half of a double click would land on the card just drawn, which nobody has read."""
        if self._app.inputs.by_finger or self._app.clock - self._drawn_at[self.pointed] >= DOUBLE_PRESS:
            self._play_lit()

    def _play_lit(self) -> None:
        self._play(self.aim.lit)

    def _play(self, kind: Kind) -> None:
        aimed = self.aim
        if kind in aimed.refusals:
            self.refusal = aimed.refusals[kind]
            self._app.audio.play("refusal")
            return
        events = self._run.play(aimed.offers[kind].move) if self.things else self._run.press(self.card, kind)
        if self.card not in self._run.hand:
            self._drawn_at[self.pointed] = self._app.clock
        self.clear()
        self._show(events)
