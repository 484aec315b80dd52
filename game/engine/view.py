"""What one seat may know. Anything that is not listed here is secret."""

from dataclasses import dataclass

from game.engine.cards import Cards, Piles
from game.engine.moves import Turn
from game.engine.position import Move, Position, Table, cards_in
from game.engine.round import steal_victims
from game.engine.rules import Rules
from game.engine.scoring import Scores


@dataclass(frozen=True)
class PlayerView:
    rules: Rules
    seat: int
    hand: Cards
    table: Table
    hand_sizes: tuple[int, ...]
    stock_size: int
    piles: Piles  # by side; every capture was made face up
    sweeps: Piles
    last_taker: int | None
    dealer: int
    turn: int
    deal: int
    history: tuple[Turn, ...]
    scores: Scores  # before this round
    final_round: bool  # the leader after this round wins, target or not
    finisher: int | None = None  # the first side to make sure of the finish

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def position(self) -> Position:
        may_sweep = self.rules.allows_sweep(self.stock_size, sum(self.hand_sizes))
        return Position(self.rules, self.table, self.hand, self.seat, may_sweep)

    @property
    def unseen(self) -> Cards:
        """The cards in other hands and the stock, in the pack's order."""
        return unseen_from(self.position, self.piles)

    def victims(self, move: Move) -> tuple[int, ...]:
        """The seats that this move would steal a build from."""
        return steal_victims(self.position, self.history, move)


def unseen_from(position: Position, piles: Piles) -> Cards:
    seen = {*position.hand, *cards_in(position.table)}.union(*piles)
    return tuple(card for card in position.rules.pack if card not in seen)
