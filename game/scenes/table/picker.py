"""Making a move by mouse, keys or pad. Only a move whose name has been on the screen is ever made."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.engine import Card, Move
from game.engine.position import Kind, Thing
from game.play.selection import Offer, Selection
from game.scenes.common.question import Question
from game.scenes.table.card_layer import Highlights
from game.scenes.table.layout import BUTTONS
from game.scenes.table.tabletop import Tabletop
from game.ui import svg
from game.ui.actions import (
    DIRECTIONS,
    HAND_KEYS,
    Action,
    Device,
    FocusLost,
    Input,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
)
from game.ui.canvas import Canvas
from game.ui.motion import clamp
from game.ui.old_focus import neighbour
from game.ui.old_widgets import Button, Widget
from game.ui.ornaments import arrow, focus_ring, tag
from game.ui.sprite import Pose
from game.ui.svg import Point
from game.ui.theme import CREAM, GOLD, INK

_SHORTCUTS = {Kind.TAKE: Action.CONFIRM, Kind.BUILD: Action.BUILD, Kind.TRAIL: Action.TRAIL}
_DRAG_STARTS = 14  # stage units from the click
_READ_BEFORE_DROP = 0.18  # seconds that a drag's move must have been named

Target = Thing | Widget


@dataclass
class _Drag:
    card: Card
    start: Point
    before: Selection
    at: Point | None = None  # once the mouse has moved far enough
    tilt: float = 0
    words: str = ""
    move: Move | None = None
    named_for: float = 0


class MovePicker:
    def __init__(self, tabletop: Tabletop, play: Callable[[Move], None]) -> None:
        self.waiting = "Wait"  # why no move can be made now; empty when one can
        self.others: Sequence[Button] = ()  # the scene's own buttons, which the cursor reaches too
        self.choice = Selection(tabletop.shown_round.position(0)).cleared()
        self.cursor: Target | None = None
        self.buttons = {
            kind: Button(rect, kind.value, partial(self._submit, kind), size=36 if kind is Kind.TAKE else 26)
            for kind, rect in zip(Kind, BUTTONS, strict=True)
        }
        self._table = tabletop
        self._app = tabletop.app
        self._play = play
        self._named: Selection | None = None  # the choice that the buttons last showed
        self._advised: Kind | None = None
        self._hovering = False  # the mouse put the cursor where it is
        self._drag: _Drag | None = None

    def select(self, move: Move) -> None:
        """Pick a move's cards, and put the cursor on its button."""
        self._choose(self.choice.of_move(move))
        self._advised, self.cursor, self._hovering = move.kind, self.buttons[move.kind], False

    def clear(self) -> None:
        self.choice, self._drag, self._advised = self.choice.cleared(), None, None

    def target_at(self, at: Point) -> Target | None:
        return next((target for target, rect in self.targets().items() if rect.collidepoint(at)), None)

    def handle(self, given: Input) -> bool:
        """Whether it meant anything here."""
        self._follow_table()
        match given:
            case PointerMove(at):
                self._hover(at)
            case PointerDown(at):
                self.click(self.target_at(at), at)
            case PointerUp():
                self._drop()
            case FocusLost():
                self._drag = None
            case Press(action):
                return self._press(action)
            case _:
                return False
        return True

    def click(self, target: Target | None, at: Point) -> None:
        """For a scene that looks for the target before it hurries an animation."""
        self._follow_table()
        if isinstance(target, Card) and target in self.choice.position.hand:
            # A picked card may be about to be dragged, so its second click counts on release.
            self._drag = _Drag(target, at, self.choice)
            if target == self.choice.card:
                return
        if target in self.targets():
            self._hovering = True
            self._activate(target)

    def update(self, marks: bool = True) -> None:
        """Without `marks`, someone else is singling out cards."""
        self._follow_table()
        choice, drag = self.choice, self._drag
        self._named = None if self.waiting else choice
        best = self._advised or next((kind for kind in (Kind.TAKE, Kind.BUILD) if choice.offer(kind).moves), None)
        for kind, button in self.buttons.items():
            offer = Offer(self.waiting) if self.waiting else choice.offer(kind)
            button.caption, button.enabled, button.primary = offer.caption, bool(offer.moves), kind is best
            elsewhere = kind is Kind.TAKE and self._cursor_button() not in (None, button)
            button.shortcut = None if elsewhere else _SHORTCUTS[kind]
        dragged_to = None
        if drag and drag.at:
            drag.named_for += self._app.elapsed
            drag.tilt *= 0.85
            tilt = round(drag.tilt / 4) * 4 * self._app.options.lively
            dragged_to = Pose(drag.at[0], drag.at[1] + 64, 126, tilt)
        if marks:
            hover = None if isinstance(self.cursor, Widget) else self.cursor
            lit = choice.takeable if choice.takeable and not self.waiting else None
            self._table.card_layer.marks = Highlights(choice.card, choice.things, lit, hover, dragged_to)
            self._table.sum = (choice.sums, choice.outcome) if choice.things and not dragged_to else None

    def draw(self, canvas: Canvas) -> None:
        inputs = self._app.inputs
        for button in (*self.buttons.values(), *self.others):
            focused = button is self.cursor
            state = (
                button.label,
                button.caption,
                button.enabled,
                button.primary,
                button.shortcut,
                focused,
                inputs.device,
            )
            box = svg.grown((button.rect.x, button.rect.y, button.rect.width, button.rect.height), 24)
            canvas.layer(state, box, partial(button.draw, focused=focused, inputs=inputs))
        rects = self._table.card_layer.rects()
        for thing in self._table.card_layer.marks.lit or ():
            if thing in rects and thing not in self.choice.things:
                arrow(canvas, (rects[thing].centerx, rects[thing].top - 5), 90, GOLD, 22)
        steered = inputs.device is not Device.MOUSE and not self._table.card_layer.ducking
        if steered and not isinstance(self.cursor, Widget) and self.cursor in rects:
            focus_ring(canvas, rects[self.cursor].inflate(0, 8).move(0, -3))
        if (drag := self._drag) and drag.at and drag.words:
            colours = (INK, GOLD) if drag.move else (CREAM, INK)
            tag(
                canvas,
                drag.words,
                (clamp(drag.at[0], 330, 1170), self._table.card_layer.grid.frame.top - 16),
                24,
                *colours,
                GOLD,
            )

    def targets(self) -> dict[Target, FRect]:
        rects: dict[Target, FRect] = {button: button.rect for button in (*self.buttons.values(), *self.others)}
        return {**rects, **dict(self._table.card_layer.rects().items())}

    def _cursor_button(self) -> Widget | None:
        """A button that a key would press. One that the mouse merely rests on does not count."""
        return self.cursor if isinstance(self.cursor, Widget) and not self._hovering else None

    def _follow_table(self) -> None:
        near = self._table.card_layer.near
        position = self._table.shown_round.position(near or 0)
        if near is None:
            position = replace(position, hand=())
        if position != self.choice.position:
            if not self.choice.position.hand:
                self.cursor = None  # a new hand starts with the cursor on its first card
            self.choice = self.choice.at(position)
            if self._drag and self._drag.card not in position.hand:
                self._drag = None
            elif self._drag:
                self._drag.before, self._drag.move = self._drag.before.at(position), None
        if self._app.inputs.device is not Device.MOUSE and self.cursor not in self.targets():
            self.cursor = next(iter(position.hand), None)

    def _press(self, action: Action) -> bool:
        hand = self.choice.position.hand
        if self._hovering and isinstance(self.cursor, Widget):
            self.cursor = self.choice.card or next(iter(hand), None)
        self._hovering = False
        if action in DIRECTIONS:
            targets = self.targets()
            self.cursor = (
                neighbour(targets[self.cursor], action, targets) or self.cursor
                if self.cursor in targets
                else self.buttons[Kind.TAKE]
            )
            self._app.audio.play("menu-move")
        elif action in HAND_KEYS:
            if (place := HAND_KEYS.index(action)) < len(hand):
                self._activate(hand[place])
        elif action is Action.CONFIRM and not self._cursor_button() and self._means_take():
            self._submit(Kind.TAKE)
        elif action in (Action.PICK, Action.CONFIRM):
            self._activate(self.cursor)
        elif action in (Action.BUILD, Action.TRAIL):
            self._submit(Kind.BUILD if action is Action.BUILD else Kind.TRAIL)
        elif action in (Action.BACK, Action.PEEK) and (self.choice.card or self.choice.things):
            self._drag = None
            self._choose(self.choice.cleared())
        elif button := next((each for each in self.others if each.shortcut is action), None):
            button.action()
        else:
            return False
        return True

    def _means_take(self) -> bool:
        """Enter picks cards too, until there is a take, or the card under the cursor is picked already."""
        choice = self.choice
        return bool(choice.take.moves or (choice.card and self.cursor in choice.things))

    def _activate(self, target: Target | None) -> None:
        self.cursor = target
        if isinstance(target, Widget):
            target.press(None)
        elif isinstance(target, Card) and target in self.choice.position.hand:
            self._choose(self.choice.picking(target))
        elif target:
            self._choose(self.choice.toggling(target))

    def _choose(self, choice: Selection) -> None:
        self.choice, self._advised, self._table.note = choice, None, ""
        self._app.audio.play("pick")

    def _submit(self, kind: Kind) -> None:
        offer = self.choice.offer(kind)
        if self._named is not self.choice:
            return
        if not offer.moves:
            self._table.note = offer.reason
            self._app.audio.play("refusal")
        elif len(offer.moves) == 1:
            self._make(offer.moves[0])
        else:
            answers = [(str(move.value), partial(self._make, move)) for move in offer.moves]
            words = "These cards can make a build of more than one value."
            self._app.stack.push(Question(self._app, "Build which value?", words, [*answers, ("Back", None)]))  # type: ignore[arg-type, list-item, unused-ignore]

    def _make(self, move: Move) -> None:
        self._table.note = ""
        self.cursor = self.cursor if self._app.inputs.device is Device.MOUSE else None
        self._play(move)

    def _hover(self, at: Point) -> None:
        self.cursor, self._hovering, drag = self.target_at(at), True, self._drag
        if not drag or (drag.at is None and math.dist(at, drag.start) < _DRAG_STARTS):
            return
        drag.tilt = clamp(drag.tilt + (at[0] - (drag.at or at)[0]) * 0.3, -16, 16)
        drag.at = at
        things = drag.before.things if drag.before.card in (None, drag.card) else ()
        choice = Selection(self.choice.position, drag.card, things)
        thing = next((each for each in choice.position.table if each == self.cursor), None)
        if thing and thing not in things:
            choice = choice.toggling(thing)
        if choice != self.choice:
            self.choice = choice
        words, move = self._dropping(thing is not None, at)
        if (words, move) != (drag.words, drag.move):
            drag.words, drag.move, drag.named_for = words, move, 0

    def _dropping(self, on_thing: bool, at: Point) -> tuple[str, Move | None]:
        """What letting go here would do."""
        choice = self.choice
        if self.waiting or not (on_thing or self._table.card_layer.grid.frame.collidepoint(at)):
            return "", None
        kinds = (Kind.TAKE, Kind.BUILD) if choice.things else (Kind.TRAIL,)
        moves = [move for kind in kinds for move in choice.offer(kind).moves]
        if len(moves) == 1:
            return f"{moves[0].kind.capitalize()}: {choice.offer(moves[0].kind).caption}", moves[0]
        return "Let go, then choose" if moves else choice.offer(kinds[0]).caption, None

    def _drop(self) -> None:
        drag, self._drag = self._drag, None
        if not drag:
            return
        if drag.at is None:
            if drag.before.card == drag.card:
                self._activate(drag.card)
        elif drag.move and drag.named_for >= _READ_BEFORE_DROP and not self.waiting:
            self._make(drag.move)
