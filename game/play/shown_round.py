"""The round as the screen shows it, which follows the engine one event at a time."""

from collections.abc import Container
from dataclasses import dataclass, field

from game.engine import Build, Card, Kind, Match, Position, Rules, Turn
from game.engine.cards import Cards, Piles, added_to
from game.engine.events import DealerTook, Dealt, Event, Laid, Leftovers, Played, RoundScored, Shuffled, Swept, Taken
from game.engine.moves import Group
from game.engine.position import Table, cards_in
from game.engine.scoring import RoundScore, Scores, Tally, tallies
from game.engine.view import unseen_from
from game.play.finish import Need, needs_of


@dataclass
class ShownRound:
    rules: Rules
    scores: Scores
    hands: list[list[Card | None]]  # None for a card that the watchers may not see
    piles: Piles
    sweeps: Piles
    table: Table = ()
    stock: int = 0
    round_number: int = 0
    deal: int = 0
    dealer: int = 0
    history: list[Turn] = field(default_factory=list)
    result: RoundScore | None = None  # once the round has been counted
    last_taker: int | None = None  # a side
    finisher: int | None = None  # the first side to make sure of the finish
    opening: Cards = ()  # the first table cards, if they went straight to the dealer

    @classmethod
    def of(cls, match: Match, watched: Container[int]) -> "ShownRound":
        rules = match.rules
        if not match.round_number:
            empty = ((),) * rules.sides
            return cls(
                rules.for_round(match.scores, match.carried),
                match.scores,
                [[] for _ in range(rules.players)],
                empty,
                empty,
            )
        now = match.round
        hands = [[card if seat in watched else None for card in hand] for seat, hand in enumerate(now.hands)]
        progress = len(now.stock), match.round_number, now.deal, now.dealer
        result = match.results[-1] if match.results and now.over else None
        story = list(now.history), result, now.last_taker, now.finisher
        return cls(
            now.rules, match.scores, hands, now.piles, now.sweeps, now.table, *progress, *story, opening=now.opening
        )

    @property
    def last_to_take(self) -> int | None:
        """A seat."""
        takers = (turn.seat for turn in reversed(self.history) if turn.move.kind is Kind.TAKE)
        return next(takers, self.dealer if self.opening else None)

    @property
    def may_sweep(self) -> bool:
        """Whether it is not yet too late in the round."""
        return self.rules.allows_sweep(self.stock, sum(map(len, self.hands)))

    @property
    def cancelled_sweeps(self) -> int:
        """Of each side's."""
        return sum(line.cancelled([*map(len, self.sweeps)]) for line in self.rules.lines if line.sweep_points)

    @property
    def needs(self) -> tuple[Need, ...]:
        """Of the sides that are playing for the finish."""
        return needs_of(self.rules, self.tallies, self.banked, self.finisher)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tallies(self.rules, self.piles, self.sweeps, self.last_taker, self.history)

    @property
    def banked(self) -> Scores:
        """The scores before this round."""
        return self.result.before if self.result else self.scores

    @property
    def secured(self) -> Scores:
        """The scores with as much of this round as is certain."""
        ending = self.rules.game.ending
        return self.scores if self.result else ending.secured(self.rules, self.tallies, self.scores, self.finisher)

    def pays(self, card: Card) -> bool:
        """Whether any side could score by a prize. In the finish, only the one that it needs will do."""
        needed, prize = self.rules.game.ending.needs(self.rules, self.banked), self.rules.prize(card)
        return not all(needed) or (prize is not None and prize.id in needed)

    def need_of(self, side: int) -> Need | None:
        return next((need for need in self.needs if need.side == side), None)

    def position(self, seat: int) -> Position:
        return Position(self.rules, self.table, tuple(filter(None, self.hands[seat])), seat, self.may_sweep)

    def working(self, build: Build) -> tuple[Group, ...]:
        """How its last card made its value. Empty if it lay there before the first move."""
        for turn in reversed(self.history):
            if turn.move.card in build.cards and turn.move.kind is Kind.BUILD:
                under = tuple(thing for thing in turn.table if cards_in([thing])[0] in turn.move.targets)
                holding_all = Position(self.rules, under, self.rules.pack, turn.seat)
                return self.rules.game.building.check(holding_all, turn.move.card, under, build.value)[1]
        return ()

    def unseen(self, seat: int) -> Cards:
        return unseen_from(self.position(seat), self.piles)

    def apply(self, event: Event | Played) -> None:
        match event:
            case Shuffled(dealer):
                if self.result:
                    self.rules = self.rules.for_round(self.scores, self.result.carried)
                self.piles = self.sweeps = ((),) * self.rules.sides
                self.last_taker = self.finisher = None
                self.table, self.history, self.result, self.opening = (), [], None, ()
                self.stock, self.deal, self.dealer = len(self.rules.pack), 0, dealer
                self.round_number += 1
            case Dealt(seat, cards, drawn):
                self.deal += not drawn and not any(self.hands)
                self.hands[seat] += cards
                self.stock -= len(cards)
            case Laid(cards):
                self.table += cards
                self.stock -= len(cards)
            case Played(seat, move, outcome):
                hand = self.hands[seat]
                hand.remove(move.card if move.card in hand else None)
                self.history.append(Turn(seat, move, self.table, self.deal, outcome.sweep))
                self.table = outcome.table
                if isinstance(event, Taken):
                    self._capture(seat, (*cards_in(outcome.things), move.card))
            case DealerTook(seat, cards):
                self.table, self.opening = (), cards
                self._capture(seat, cards)
            case Swept(seat, card):
                self.sweeps = added_to(self.sweeps, self.rules.side_of(seat), card)
            case Leftovers(int(side), cards):
                self.table, self.piles = (), added_to(self.piles, side, *cards)
            case RoundScored(score):
                self.scores, self.result = score.after, score

    def _capture(self, seat: int, cards: Cards) -> None:
        self.last_taker = self.rules.side_of(seat)
        self.piles = added_to(self.piles, self.last_taker, *cards)
        if self.finisher is None:
            self.finisher = self.rules.game.ending.finisher(self.rules, self.tallies, self.scores)
