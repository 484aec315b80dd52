"""Making a move by mouse, finger, keys or pad. Only a move that has been previewed is ever made."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Card, Move
from game.engine.position import Kind, Thing
from game.play import words
from game.play.selection import Selection
from game.play.sensible import plain_move
from game.scenes.table import aids
from game.scenes.table.card_layer import Highlights
from game.scenes.table.chips import MoveChip, chip_rows, chip_words
from game.scenes.table.dragging import CardDrag
from game.scenes.table.tabletop import Tabletop
from game.text import BLANK, Message, Text, joined
from game.ui.actions import DIRECTIONS, HAND_KEYS, Action, Press
from game.ui.app import DOUBLE_PRESS
from game.ui.canvas import Canvas
from game.ui.focus import Focus, neighbour
from game.ui.motion import clamp
from game.ui.ornaments import tag
from game.ui.svg import Point
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets import CardControl, Control, DraggedCard, Hotspot, Painted, Widget

_DRAG_STARTS = 30  # stage units from the click: a hurried one slides
_FEW = 4
_PLACES = {Action.HOME: 0, Action.END: -1, **{action: place for place, action in enumerate(HAND_KEYS)}}  # in the hand
_CHIPS_FOOT = 644, 685  # with a roomy table, and a crowded one


class MovePicker:
    """Its controls are keyed by their card, their build or their move."""

    def __init__(self, tabletop: Tabletop, focus: Focus, play: Callable[[Move], None]) -> None:
        self.waiting: Text = Message("One moment")  # why no move can be made now; blank when one can
        self.selection = Selection(tabletop.shown_round.position(0), listing=tabletop.scoring.moves)
        self.stirred = False  # the player has begun on a move since this was last reset
        self._table, self._app, self._focus, self._play = tabletop, tabletop.app, focus, play
        self._opened: float | None = None  # where the chips stand, once they have been asked for
        self._offered: tuple[Move, ...] = ()  # chips in place of the selection's own: a hint, or a drag's
        self._drag: CardDrag | None = None
        self._shown: Move | None = None  # the preview of the last frame
        self._played_at = self._opened_at = -math.inf  # neither is followed up by the rest of a double press
        focus.slip = _DRAG_STARTS
        self._deliberate = False  # whether the press that is down may play
        self._seen: Move | None = None  # the preview before that press

    @property
    def _scoring(self) -> bool:
        position = self.selection.position
        return not self._table.shown_round.need_of(position.rules.side_of(position.seat))

    @property
    def pointed(self) -> Thing | None:
        return self._focus.current.thing if isinstance(self._focus.current, CardControl) else None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def begun(self) -> bool:
        """Whether there is anything to put back."""
        return self._opened is not None or bool(self.selection.things or self._drag)

    @property
    def chips(self) -> tuple[Move, ...]:
        """By keys or pad the first few show for the chosen card, and the rest once a chip has the focus."""
        moves = self._offered or self.selection.moves
        if self.waiting or self._drag:
            return ()
        if self.begun or (self._steered and isinstance(self._focus.current, MoveChip)):
            return moves
        if self._steered and (len(moves) > 1 or self._app.settings.confirm_moves):
            return tuple(move for place, move in enumerate(moves) if place < _FEW or move.kind is Kind.TRAIL)
        return ()

    @property
    def preview(self) -> Move | None:
        """What the next press would play."""
        if self.waiting or self._drag:
            return self._drag.moves[0] if self._drag and len(self._drag.moves) == 1 else None
        if isinstance(chip := self._focus.current, MoveChip) and chip.move in self.chips:
            return chip.move
        aimed = self._aimed
        if self._offered and aimed is self.selection:
            return self._offered[0]
        # Enter is pressed without looking, so it never builds unasked.
        safe = (
            [move for move in aimed.moves if move.kind is not Kind.BUILD] if self._steered and not aimed.things else []
        )
        return next(iter(safe or aimed.moves), None)

    def offer(self, *moves: Move, x: float | None = None) -> None:
        """Open chips for these moves of one card, with the focus on the first. A hint keeps its card's others."""
        self.selection = self.selection.of_card(moves[0].card)
        fellows = self.selection.moves if len(moves) == 1 and x is None else ()
        self._offered = tuple(dict.fromkeys((*moves, *fellows)))
        self._opened = self._x_of(moves[0].card) if x is None else x
        self._focus.move_to(moves[0])

    def clear(self) -> None:
        self._focus.release()
        self._table.cards.making_way = None, 0
        self.selection, self._opened, self._offered = self.selection.of_card(None), None, ()

    def begin_press(self) -> None:
        """Before the press hurries anything: one that lands on a table still in motion plays nothing."""
        self._seen = self._shown
        self._deliberate = not self.waiting and self._app.clock - self._played_at >= DOUBLE_PRESS

    def press(self, action: Action) -> bool:
        """Whether it meant anything here."""
        focus, hand = self._focus, self._hand
        focus.interrupt()
        if focus.by_pointer and self.pointed in hand:  # a key goes on from the card that the mouse was on
            self.selection = self._aimed
        elif (focus.by_pointer and not isinstance(focus.current, MoveChip)) or not focus.current:
            focus.move_to(self.selection.card or next(iter(hand), None))
        focus.by_pointer = False
        if action in _PLACES:
            for card in hand[_PLACES[action] :][:1]:
                focus.move_to(card)
                self._app.audio.play("menu-move")
        elif action in (Action.BUILD, Action.TRAIL):
            self._ask_for(Kind.BUILD if action is Action.BUILD else Kind.TRAIL)
        elif (action in (Action.PICK, Action.CONFIRM) and self.pointed in hand) or (
            action is Action.CONFIRM and self.pointed in self.selection.things and self.selection.card
        ):
            self._confirm()
        elif action in (Action.BACK, Action.PEEK) and self.begun:
            self._put_back()
        elif action in DIRECTIONS and not focus.current:
            focus.current = next((control for control in focus.controls if control.reachable), None)
        elif action in DIRECTIONS and focus.current:
            focus.current = self.toward(focus.current, action)
            self._app.audio.play("menu-move")
        elif not focus.handle(Press(action)):
            return False
        self._follow_focus()
        return True

    def toward(self, start: Control, action: Action) -> Control:
        """Left and right keep to the hand or the chips; up and down go between the card, its chips and the table."""
        focus, (across, down) = self._focus, DIRECTIONS[action]
        chips: list[Control] = sorted(
            (each for each in focus.controls if isinstance(each, MoveChip) and each.reachable),
            key=lambda chip: (chip.rect.y, chip.rect.x),
        )
        held = set(self._hand)
        hand = [each for each in focus.controls if each.identity in held]
        chosen, best = focus.find(self.selection.card), focus.find(self.preview) or next(iter(chips), None)
        for row in (hand, chips):
            if start in row and across:
                return row[(row.index(start) + across) % len(row)]
        if start in chips and down > 0 and chosen:
            return chosen
        if start in hand and down < 0 and best:
            return best
        if start in chips and down < 0:
            above = {each: each.rect for each in focus.controls if each.reachable and each not in chips}
            return neighbour(start.rect, action, above) or start
        found = focus.toward(start, action)
        return (best or chosen or found) if start not in hand and (found in hand or found in chips) else found

    def update(self, waiting: Text, highlight: bool = True) -> None:
        """Without `highlight`, someone else is singling out cards."""
        self.waiting = waiting
        self.follow_table()
        self._shown, pose = self.preview, None
        if drag := self._drag:
            drag.named_for += self._app.elapsed * (not waiting)
            drag.carried.settle(self._app.elapsed)
            pose = drag.carried.pose(126, self._app.options.lively)
        if not highlight:
            return
        move, aimed = self._shown, drag.start if drag else self._aimed
        shown = aimed.of_move(move) if move else aimed
        landing = move.card if move and move.kind is Kind.TRAIL else None
        card = shown.card if self.begun or self._steered or move else None
        self._table.cards.highlights = Highlights(card, shown.things, self.pointed, pose, landing=landing)
        self._table.sum = None
        if move and not (self.chips or drag):
            self._table.sum = self._previewed(move), self._table.scoring.outcome(aimed.position, move)
        elif aimed.things and not (self.selection.card or drag):
            self._table.sum = words.plain_sum(aimed.position, aimed.things), None
        self._table.covered = bool(self.chips or self._refused)

    def follow_table(self) -> None:
        near, focus = self._table.cards.near, self._focus
        position = self._table.shown_round.position(near or 0)
        if near is None:
            position = replace(position, hand=())
        if position != self.selection.position:
            if not self.selection.position.hand and not focus.menu and self._steered:
                focus.current = None  # a new hand starts with the focus on its first card
            self.selection, self._offered = self.selection.at(position), ()
            self._opened = self._opened if self.selection.card else None
            if self._drag:
                self._drag.follow(self.selection)
        if self._steered and not focus.current and (hand := self._hand):
            focus.move_to(self.selection.card or hand[0])
        self._follow_focus()

    def state(self) -> object:
        cards = self._table.cards
        return self.waiting, self.selection, self.chips, self.preview, self._opened, cards.rects(), cards.ducking

    def widgets(self) -> Iterator[Widget]:
        cards, hand, layout = self._table.cards, self._hand, self._table.layout
        cards.making_way = None, 0
        if self.begun and not self._drag:
            yield Hotspot(Message("Put back"), self._put_back, backdrop=True)
        for thing, rect in cards.rects().items():
            under_chips = thing == self.selection.card and bool(self.chips)  # it glows, and a ring would cross them
            control = CardControl(thing, rect, partial(self._pick, thing), ring=not (cards.ducking or under_chips))
            if isinstance(thing, Card) and thing in hand:
                control.draggable(_DRAG_STARTS, partial(self._dragged, thing), self._dropped)
            yield control
        if (card := self.selection.card) and (chips := [*self._move_chips(), *self._refusals()]):
            x = self._x_of(card) if self._opened is None else self._opened
            foot = max(_CHIPS_FOOT[cards.grid.crowded], cards.grid.frame.bottom + layout.fit.tip)
            rows = chip_rows(self._app.canvas, chips, (x, foot), cards.rects()[card])
            cards.making_way = card, rows[-1].at[1] - rows[0].at[1]
            yield from rows
        if not (self.waiting or self._drag or cards.making_way[1]):
            yield aids.advice(self._app.inputs, layout, self.begun, bool(self.chips), self._refused)
        yield Painted(self._draw_drag)

    @property
    def _steered(self) -> bool:
        return not self._app.inputs.pointing

    @property
    def _hand(self) -> list[Card]:
        """From left to right."""
        return [
            card
            for card in self._table.cards.rects()
            if isinstance(card, Card) and card in self.selection.position.hand
        ]

    @property
    def _aimed(self) -> Selection:
        """The selection as it would be with the hand card that is pointed at."""
        card = self.pointed
        if isinstance(card, Card) and card in self.selection.position.hand:
            return self.selection.with_card(card)
        return self.selection

    @property
    def _refused(self) -> bool:
        selection = self.selection
        return bool(selection.card and selection.things and not (selection.moves or self.waiting or self._drag))

    def _x_of(self, thing: Thing) -> float:
        return self._table.cards.rects()[thing].centerx

    def _follow_focus(self) -> None:
        """By keys or pad the chosen card is the one with the focus; by mouse, only one that was clicked."""
        if self._steered and not self._focus.by_pointer and (aimed := self._aimed) is not self.selection:
            self.stirred = self.stirred or self.selection.card is not None
            self.selection, self._opened, self._offered = aimed, None, ()
        elif not (self._steered or self.begun) and self.selection.card:
            self.selection = self.selection.of_card(None)

    def _previewed(self, move: Move) -> Text:
        position = self.selection.position
        outcome = self._table.scoring.outcome(position, move)
        return self._foretold(words.preview(position.rules, move, outcome, self._scoring), move)

    def _foretold(self, said: Text, move: Move) -> Text:
        extra = self._table.scoring.foretell(self._table.shown_round, self.selection.position, move)
        return joined("  ·  ", (said, extra)) if extra else said

    def _move_chips(self) -> Iterator[MoveChip]:
        for move in self.chips:
            label, caption = chip_words(self.selection, move, self._table.seats, len(self.chips))
            press, best = partial(self._press_chip, move), move == self.preview
            yield MoveChip(
                label, press, key=move, move=move, caption=self._foretold(caption, move), primary=best, plays=True
            )

    def _refusals(self) -> Iterator[MoveChip]:
        for kind in self.selection.kinds if self._refused else ():
            offer = self.selection.offer(kind)
            tell = partial(self._refuse, offer.reason)
            yield MoveChip(words.verb(kind), tell, key=kind, caption=offer.brief, enabled=False, on_refusal=tell)

    def _pick(self, thing: Thing) -> None:
        """By a click or a tap; or for a table card, by a key too. A finger cannot point, so its first tap does."""
        self.follow_table()
        selection, by_finger = self.selection, self._app.inputs.by_finger
        if thing in selection.position.table and selection.position.hand:
            self._choose(selection.toggling(thing), self._x_of(thing) if selection.card else None)
        elif not (isinstance(thing, Card) and thing in selection.position.hand and self._deliberate):
            return
        elif thing == selection.card and self._opened is not None:
            meant = self._seen == self.preview if by_finger else self._app.clock - self._opened_at >= DOUBLE_PRESS
            if meant:
                self._confirm()
        elif (move := plain_move(selection.of_card(thing).moves)) and not (
            by_finger or self._aimed.things or self._app.settings.confirm_moves
        ):
            self._make(move)
        else:
            self._choose(selection.with_card(thing), self._x_of(thing))
            self._opened_at = self._app.clock

    def _choose(self, selection: Selection, chips_at: float | None) -> None:
        self.selection, self._opened, self._offered, self.stirred = selection, chips_at, (), True
        self._table.note = BLANK
        self._app.audio.play("pick")

    def _put_back(self) -> None:
        card = self.selection.card
        self.clear()
        self._choose(self.selection, None)
        if self._steered:
            self._focus.move_to(card)

    def _confirm(self) -> None:
        if self._refused:
            self._refuse(self.selection.refusal)
        elif (move := self.preview) and move == self._shown and self._deliberate:
            self._make_or_offer(move)

    def _ask_for(self, kind: Kind) -> None:
        selection = self.selection
        if self.waiting or not self._deliberate or (not self._shown and not self._refused):
            return
        moves = [move for move in (*self._offered, *selection.moves) if move.kind is kind] or selection.offer(
            kind
        ).moves
        if not moves:
            name = selection.card and self._table.shown_round.rules.card_name(selection.card)
            nothing = Message("{card} cannot make a build now", card=name)
            vague = kind is Kind.BUILD and kind in selection.kinds and not selection.things
            self._refuse(nothing if vague else selection.offer(kind).reason)
        elif self._shown and self._shown in moves:
            self._make_or_offer(self._shown)
        elif len(set(moves)) == 1 and self._shown and self._shown.card == moves[0].card:
            self._make_or_offer(moves[0])
        elif len(moves) > 1:
            self._focus.move_to(moves[0])

    def _make_or_offer(self, move: Move) -> None:
        if self._app.settings.confirm_moves and self._focus.identity != move:
            self._offered = self.chips if move in self.chips else (move,)
            self._opened = self._opened or self._x_of(move.card)
            self._focus.move_to(move)
        else:
            self._make(move)

    def _press_chip(self, move: Move) -> None:
        if self._deliberate:
            self._make(move)

    def _make(self, move: Move) -> None:
        self._table.note, self._played_at = BLANK, self._app.clock
        if self._steered:  # on to its neighbour
            hand = self._hand
            place = hand.index(move.card)
            self._focus.move_to(next(iter([*hand[place + 1 :], *hand[:place][::-1]]), None))
        self._play(move)

    def _refuse(self, reason: Text) -> None:
        self._table.note = reason
        self._app.audio.play("refusal")

    def _dragged(self, card: Card, at: Point) -> None:
        if not self._drag:
            start = self.selection.with_card(card)
            self._choose(replace(start, card=None), None)
            self._drag = CardDrag(start, DraggedCard(at), self._previewed)
        over = self.pointed if self.pointed in self.selection.position.table else None
        self._drag.carried.move(at)
        self._drag.aim(over, over is not None or self._table.cards.grid.frame.collidepoint(at))

    def _dropped(self, at: Point | None) -> None:
        drag, self._drag = self._drag, None
        if not (at and drag) or self.waiting:
            return
        if len(drag.moves) == 1 and drag.read and not self._app.settings.confirm_moves:
            self._make(drag.moves[0])
        elif drag.moves:
            self.offer(*drag.moves, x=at[0])
        elif drag.refusal:
            self._refuse(drag.refusal)

    def _draw_drag(self, canvas: Canvas, _: FRect) -> None:
        if (drag := self._drag) and drag.words and not self.waiting:
            at = clamp(drag.carried.at[0], 500, 1000), self._table.cards.grid.frame.top - 16
            tag(canvas, drag.words, at, 24, *((INK, GOLD) if drag.moves else (CREAM, INK)), GOLD)
