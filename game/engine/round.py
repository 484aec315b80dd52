"""One pass through the pack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.cards import Card, Cards, Piles, added_to, in_order, without
from game.engine.checking import check
from game.engine.errors import IllegalMoveError, NotationError
from game.engine.events import (
    Built,
    Clinched,
    DealerTook,
    Dealt,
    Event,
    Laid,
    LastDeal,
    Leftovers,
    Shuffled,
    Swept,
    Taken,
    Trailed,
)
from game.engine.moves import Outcome, Turn
from game.engine.position import Kind, Move, Position, Table, cards_in
from game.engine.rules import Rules
from game.engine.scoring import RoundScore, Scores, score_round, tallies
from game.text import Message


@dataclass(frozen=True)
class Round:
    """The true state, secrets and all. Opponents and screens get a `PlayerView` instead."""

    rules: Rules
    dealer: int
    stock: Cards
    hands: Piles  # by seat
    piles: Piles  # by side
    sweeps: Piles  # by side, the card that made each
    turn: int
    table: Table = ()
    deal: int = 0  # counted from 1
    last_taker: int | None = None  # a side
    history: tuple[Turn, ...] = ()
    scores: Scores = ()  # the match's, before this round
    finisher: int | None = None  # the first side to make sure of the finish
    opening: Cards = ()  # the first table cards, if they went straight to the dealer

    @classmethod
    def start(cls, rules: Rules, deck: Sequence[Card], dealer: int, scores: Scores = ()) -> tuple["Round", list[Event]]:
        _check_deck(rules, deck)
        empty = ((),) * rules.sides
        events: list[Event] = [Shuffled(dealer)]
        dealt = cls(rules, dealer, tuple(deck), ((),) * rules.players, empty, empty, dealer, scores=scores)._deal(
            events
        )
        if sweeps := rules.game.taking.dealt_sweeps(rules, laid := cards_in(dealt.table)):
            events.append(DealerTook(dealer, laid))
            dealt = replace(dealt, table=(), opening=laid)._capture(dealer, laid, laid[-sweeps:], events)
        return dealt, events

    @property
    def over(self) -> bool:
        return not any(self.hands)

    @property
    def position(self) -> Position:
        """That of the seat to move."""
        may_sweep = self.rules.allows_sweep(len(self.stock), sum(map(len, self.hands)))
        return Position(self.rules, self.table, self.hands[self.turn], self.turn, may_sweep)

    def play(self, move: Move) -> tuple["Round", list[Event]]:
        if self.over:
            raise IllegalMoveError(Message("The round is over"))
        seat = self.turn
        after, events = with_move(self, move)
        if self.rules.draw and after.stock:
            if len(after.stock) == 1:
                events.append(LastDeal())
            after = after._give(seat, 1, events, drawn=True)
        if any(after.hands):
            return replace(after, turn=(seat + 1) % self.rules.players), events
        return (after._deal(events) if after.stock else after._clear(events)), events

    def score(self, before: Scores, final: bool = False) -> RoundScore:
        """Once it is over. With `final`, the leader wins without reaching the target."""
        ended = self.last_taker, self.finisher, self.history
        return score_round(self.rules, self.piles, self.sweeps, before, final, *ended)

    def _event(self, move: Move, outcome: Outcome) -> Event:
        if move.kind is Kind.TRAIL:
            return Trailed(self.turn, move, outcome)
        victims = steal_victims(self.position, self.history, move)
        return (Taken if move.kind is Kind.TAKE else Built)(self.turn, move, outcome, victims)

    def _capture(self, seat: int, cards: Cards, swept_by: Cards, events: list[Event]) -> "Round":
        rules, side = self.rules, self.rules.side_of(seat)
        piles, sweeps = added_to(self.piles, side, *cards), added_to(self.sweeps, side, *swept_by)
        events += [Swept(seat, card, rules.sweep_points) for card in swept_by]
        after = tallies(rules, piles, sweeps, side)
        for old, new in zip(tallies(rules, self.piles, self.sweeps, self.last_taker), after, strict=True):
            if (winner := new.clinched) is not None and old.clinched is None:
                events.append(Clinched(winner, new.line))
        finisher = rules.game.ending.finisher(rules, after, self.scores) if self.finisher is None else self.finisher
        return replace(self, piles=piles, sweeps=sweeps, last_taker=side, finisher=finisher)

    def _deal(self, events: list[Event]) -> "Round":
        players = self.rules.players
        dealt = replace(self, deal=self.deal + 1, turn=(self.dealer + 1) % players)
        packets = self.rules.game.dealing.packets(players, len(self.stock), first=dealt.deal == 1)
        if sum(number for _, number in packets) == len(self.stock):
            events.append(LastDeal())
        for step, number in packets:
            if step is None:
                cards = dealt.stock[:number]
                events.append(Laid(cards))
                dealt = replace(dealt, table=dealt.table + cards, stock=dealt.stock[number:])
            else:
                dealt = dealt._give((dealt.turn + step) % players, number, events)
        return dealt

    def _give(self, seat: int, number: int, events: list[Event], drawn: bool = False) -> "Round":
        cards = self.stock[:number]
        events.append(Dealt(seat, cards, drawn))
        return replace(self, hands=added_to(self.hands, seat, *cards), stock=self.stock[number:])

    def _clear(self, events: list[Event]) -> "Round":
        side, cards = self.last_taker, cards_in(self.table)
        if cards:
            events.append(Leftovers(side, cards))
        if side is None:
            return self
        return replace(self, table=(), piles=added_to(self.piles, side, *cards))


def with_move(before: Round, move: Move) -> tuple[Round, list[Event]]:
    """The move alone: nothing is drawn or dealt, and the turn does not pass."""
    seat, outcome = before.turn, check(before.position, move)
    events = [before._event(move, outcome)]
    after = replace(
        before,
        table=outcome.table,
        hands=(*before.hands[:seat], without(before.hands[seat], move.card), *before.hands[seat + 1 :]),
        history=(*before.history, Turn(seat, move, before.table, before.deal, outcome.sweep)),
    )
    if move.kind is Kind.TAKE:
        after = after._capture(seat, (*cards_in(outcome.things), move.card), (move.card,) * outcome.sweep, events)
    return after, events


def steal_victims(position: Position, history: Sequence[Turn], move: Move) -> tuple[int, ...]:
    """A move steals when it takes, or builds on, a build that a rival was the last to add to. These are their seats."""
    makers = set()
    for build in position.builds:
        if build.cards[0] in move.targets:
            added = (turn.seat for turn in reversed(history) if turn.move.card in build.cards)
            makers.add(next(added, position.seat) if build.owner is None else build.owner)
    return tuple(sorted(makers.difference(position.rules.seats_of(position.rules.side_of(position.seat)))))


def _check_deck(rules: Rules, deck: Sequence[Card]) -> None:
    given, pack = Counter(deck), Counter(rules.pack)
    faults = [
        f"{fault}: {' '.join(in_order(cards))}"
        for fault, cards in (("missing", pack - given), ("too many", given - pack))
        if cards
    ]
    if faults:
        raise NotationError(f"The deck is not the pack of {rules.game.name} ({'; '.join(faults)})")
