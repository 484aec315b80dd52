"""Making a move by mouse, keys or pad. Only a move whose name has been on the screen is ever made."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.engine import Card, Move
from game.engine.position import Kind, Thing
from game.play import words
from game.play.selection import Offer, Selection
from game.scenes.common.dialogues import Question
from game.scenes.common.screen import BACK
from game.scenes.table import aids
from game.scenes.table.card_layer import Highlights
from game.scenes.table.layout import button_column
from game.scenes.table.tabletop import Tabletop
from game.text import BLANK, Message, Text, verbatim
from game.ui.actions import DIRECTIONS, HAND_KEYS, Action, Device, Press
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.motion import clamp
from game.ui.ornaments import arrow, tag
from game.ui.svg import Point
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets import Button, CardControl, DraggedCard, Painted, Widget

_DRAG_STARTS = 14  # stage units from the click
_READ_BEFORE_DROP = 0.18  # seconds that a drag's move must have been named


@dataclass
class _CardDrag:
    card: Card
    before: Selection
    carried: DraggedCard
    words: Text = BLANK
    move: Move | None = None
    named_for: float = 0


class MovePicker:
    """Its controls are keyed by their card, their build or their kind of move."""

    def __init__(self, tabletop: Tabletop, focus: Focus, play: Callable[[Move], None]) -> None:
        self.waiting: Text = Message("One moment")  # why no move can be made now; blank when one can
        self.selection = Selection(tabletop.shown_round.position(0))
        self._table, self._app, self._focus, self._play = tabletop, tabletop.app, focus, play
        self._named: Selection | None = None  # the selection that the buttons last showed
        self._advised: Kind | None = None
        self._drag: _CardDrag | None = None

    @property
    def pointed(self) -> Thing | None:
        return self._focus.current.thing if isinstance(self._focus.current, CardControl) else None

    def select(self, move: Move) -> None:
        """Pick a move's cards, and put the focus on its button."""
        self._choose(self.selection.of_move(move))
        self._advised = move.kind
        self._focus.move_to(move.kind)

    def clear(self) -> None:
        self._focus.release()
        self.selection, self._advised = self.selection.cleared(), None

    def follow_table(self) -> None:
        near, focus = self._table.cards.near, self._focus
        position = self._table.shown_round.position(near or 0)
        if near is None:
            position = replace(position, hand=())
        if position != self.selection.position:
            if not self.selection.position.hand and not focus.menu:
                focus.current = None  # a new hand starts with the focus on its first card
            self.selection = self.selection.at(position)
            if self._drag:
                self._drag.before, self._drag.move = self._drag.before.at(position), None
        if self._app.inputs.device is not Device.MOUSE and not focus.current and position.hand:
            focus.move_to(position.hand[0])

    def press(self, action: Action) -> bool:
        """Whether it meant anything here."""
        focus, selection = self._focus, self.selection
        hand = selection.position.hand
        if focus.by_pointer and isinstance(focus.current, Button):  # the mouse merely rests on it
            focus.move_to(selection.card or next(iter(hand), None))
        focus.by_pointer = False
        if action in DIRECTIONS and not focus.current:
            focus.move_to(Kind.TAKE)
            self._app.audio.play("menu-move")
        elif action in HAND_KEYS:
            for card in hand[HAND_KEYS.index(action) :][:1]:
                focus.move_to(card)
                self._pick(card)
        elif action is Action.CONFIRM and not self._on_a_button and self._means_take():
            self._submit(Kind.TAKE)
        elif action in (Action.BACK, Action.PEEK) and selection.begun:
            self.clear()
            self._choose(self.selection)
        else:
            return bool(focus.current or action is not Action.CONFIRM) and focus.handle(Press(action))
        return True

    def update(self, waiting: Text, highlight: bool = True) -> None:
        """Without `highlight`, someone else is singling out cards."""
        self.follow_table()
        selection, drag, pose = self.selection, self._drag, None
        self.waiting, self._named = waiting, None if waiting else selection
        if drag:
            drag.named_for += self._app.elapsed
            drag.carried.settle()
            pose = drag.carried.pose(126, self._app.options.lively)
        if highlight:
            lit = selection.takeable if selection.takeable and not waiting else None
            self._table.cards.highlights = Highlights(selection.card, selection.things, lit, self.pointed, pose)
            self._table.sum = (selection.sums, selection.outcome) if selection.things and not drag else None

    def state(self) -> object:
        cards = self._table.cards
        return self.waiting, self.selection, self._advised, self._on_a_button, cards.rects(), cards.ducking

    def widgets(self) -> Iterator[Widget]:
        cards, selection = self._table.cards, self.selection
        for thing, rect in cards.rects().items():
            control = CardControl(thing, rect, partial(self._pick, thing), ring=not cards.ducking)
            if isinstance(thing, Card) and thing not in cards.grid.rects:
                control.draggable(_DRAG_STARTS, partial(self._dragged, thing), self._dropped)
            yield control
        if not self.waiting:
            yield aids.advice(self._app.inputs, selection)
        best = self._advised or next((kind for kind in (Kind.TAKE, Kind.BUILD) if selection.offer(kind).moves), None)
        yield button_column([self._button(kind, kind is best) for kind in Kind])
        yield Painted(self._draw_marks)

    @property
    def _on_a_button(self) -> bool:
        """Whether Enter would press a button other than Take."""
        focus = self._focus
        return isinstance(focus.current, Button) and not focus.by_pointer and focus.identity != Kind.TAKE

    def _button(self, kind: Kind, primary: bool) -> Button:
        offer, submit = Offer(self.waiting) if self.waiting else self.selection.offer(kind), partial(self._submit, kind)
        enter = None if self._on_a_button else Action.CONFIRM
        return Button(
            words.verb(kind),
            submit,
            key=kind,
            caption=offer.caption,
            enabled=bool(offer.moves),
            on_refusal=submit,
            primary=primary,
            shortcut={Kind.TAKE: enter, Kind.BUILD: Action.BUILD, Kind.TRAIL: Action.TRAIL}[kind],
        )

    def _draw_marks(self, canvas: Canvas, _: FRect) -> None:
        cards = self._table.cards
        for thing in cards.highlights.lit or ():
            if (rect := cards.grid.rects.get(thing)) and thing not in self.selection.things:
                arrow(canvas, (rect.centerx, rect.top - 5), 90, GOLD, 22)
        if (drag := self._drag) and drag.words:
            at = clamp(drag.carried.at[0], 330, 1170), cards.grid.frame.top - 16
            tag(canvas, drag.words, at, 24, *((INK, GOLD) if drag.move else (CREAM, INK)), GOLD)

    def _means_take(self) -> bool:
        """Enter picks cards too, until there is a take, or the card with the focus is picked already."""
        selection = self.selection
        return bool(selection.take.moves or (selection.card and self.pointed in selection.things))

    def _pick(self, thing: Thing) -> None:
        self.follow_table()
        if isinstance(thing, Card) and thing in self.selection.position.hand:
            self._choose(self.selection.picking(thing))
        elif thing in self.selection.position.table:
            self._choose(self.selection.toggling(thing))

    def _choose(self, selection: Selection) -> None:
        self.selection, self._advised, self._table.note = selection, None, BLANK
        self._app.audio.play("pick")

    def _submit(self, kind: Kind) -> None:
        offer = self.selection.offer(kind)
        if self._named is not self.selection:
            return
        if not offer.moves:
            self._table.note = offer.reason
            self._app.audio.play("refusal")
        elif len(offer.moves) == 1:
            self._make(offer.moves[0])
        else:
            answers = [(verbatim(move.value), partial(self._make, move)) for move in offer.moves]
            why = Message("These cards can make a build of more than one value.")
            self._app.stack.push(Question(self._app, Message("Build which value?"), why, [*answers, (BACK, None)]))

    def _make(self, move: Move) -> None:
        self._table.note = BLANK
        if self._app.inputs.device is not Device.MOUSE:
            self._focus.current = None
        self._play(move)

    def _dragged(self, card: Card, at: Point) -> None:
        if not self._drag:
            self._drag = _CardDrag(card, self.selection, DraggedCard(at))
            self._choose(self.selection)
        drag, position = self._drag, self.selection.position
        drag.carried.move(at)
        things = drag.before.things if drag.before.card in (None, card) else ()
        selection, over = Selection(position, card, things), self.pointed if self.pointed in position.table else None
        if over and over not in things:
            selection = selection.toggling(over)
        if selection != self.selection:
            self.selection = selection
        named = self._dropping(over is not None or self._table.cards.grid.frame.collidepoint(at))
        if named != (drag.words, drag.move):
            (drag.words, drag.move), drag.named_for = named, 0

    def _dropping(self, on_cloth: bool) -> tuple[Text, Move | None]:
        """What letting go would do."""
        if self.waiting or not on_cloth:
            return BLANK, None
        offers = [
            self.selection.offer(kind) for kind in ((Kind.TAKE, Kind.BUILD) if self.selection.things else (Kind.TRAIL,))
        ]
        moves = [(move, offer.caption) for offer in offers for move in offer.moves]
        if len(moves) == 1:
            move, caption = moves[0]
            return Message("{move}: {outcome}", move=words.verb(move.kind), outcome=caption), move
        return Message("Let go, then choose") if moves else offers[0].caption, None

    def _dropped(self, at: Point | None) -> None:
        drag, self._drag = self._drag, None
        if at and drag and drag.move and drag.named_for >= _READ_BEFORE_DROP and not self.waiting:
            self._make(drag.move)
