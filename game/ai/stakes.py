"""What each side can still gain in a round, so that advice never speaks of what cannot count."""

from collections.abc import Iterable
from functools import cached_property

from game.engine import Card, PlayerView
from game.engine.parts.lines import Line


class Stakes:
    def __init__(self, view: PlayerView) -> None:
        self._view, self._rules = view, view.rules
        lines = {line.id: line for line in view.rules.lines}
        # By side, the one line that it must win to finish; None if it scores as usual.
        self.needs = tuple(map(lines.get, view.rules.game.ending.needs(view.rules, view.scores)))
        self.rivals = [side for side in range(view.rules.sides) if side != view.side]

    def scores(self, side: int) -> bool:
        """Whether it scores as usual."""
        return self.needs[side] is None

    def counts(self, line: Line, side: int) -> bool:
        """Whether the side would gain by winning it."""
        return line.points > 0 if self.scores(side) else line == self.needs[side] and self._view.finisher is None

    def points(self, card: Card) -> int:
        """What it scores by itself for the mover's side."""
        return self._rules.points(card) * self.scores(self._view.side)

    def prizes(self, cards: Iterable[Card], sides: Iterable[int]) -> list[Card]:
        """Those that one of these sides would score or needs, or that any side needs. Dearest first."""
        rules, usual = self._rules, any(map(self.scores, sides))
        needed = {card for line in self.needs if line and line.prizes for card in line.cards}
        found = (card for card in cards if card in needed or (usual and card in rules.prizes and rules.points(card)))
        return sorted(found, key=lambda card: (card in needed, rules.points(card)), reverse=True)

    def sweep_scores(self, seat: int) -> bool:
        """Whether another seat would score by clearing the table at its next turn."""
        return bool(self._rules.sweep_points) and self.scores(self._rules.side_of(seat)) and seat in self._in_time

    @cached_property
    def _in_time(self) -> set[int]:
        """The seats whose next turn comes while a sweep can still be made. The numbers of cards alone decide it."""
        view, rules = self._view, self._rules
        held, stock, seat, waiting = list(view.hand_sizes), view.stock_size, view.seat, set(range(rules.players))
        found = set()
        while any(held) and waiting:
            if seat in waiting and rules.allows_sweep(stock, sum(held)):
                found.add(seat)
            waiting.discard(seat)
            drawn = rules.draw and stock > 0
            held[seat], stock, seat = max(0, held[seat] - 1 + drawn), stock - drawn, (seat + 1) % rules.players
            if stock and not any(held):
                seat = (view.dealer + 1) % rules.players
                for step, number in rules.game.dealing.packets(rules.players, stock, first=False):
                    held[(seat + (step or 0)) % rules.players] += number * (step is not None)
                    stock -= number
        return found
