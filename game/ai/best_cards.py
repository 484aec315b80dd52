"""The chances on a line that adds up each side's best card in each of several sets, as the primiera does."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt

from game.engine import Card
from game.engine.parts.lines import Line, leader

_SHARPNESS = 1.35  # a logistic curve's fit to the normal one, allowing that one side's gain is another's loss

_Outlook = list[tuple[float, float]]  # by side, the mean and variance of its best card at the end of the round


class BestCards:
    """`places` is each card's bits in one side's part of a tally, and `shifts` is where each side's part begins."""

    def __init__(self, line: Line, places: Mapping[Card, int], shifts: Sequence[int]) -> None:
        self._sides = len(shifts)
        self._sets: list[tuple[int, list[tuple[int, list[int]]], dict[int, _Outlook]]] = []
        for ranked in line.ranked_sets:
            cards = [(figure, [places[card] << shift for shift in shifts]) for card, figure in ranked]
            self._sets.append((sum(sum(bits) for _, bits in cards), cards, {}))
        self.mask = sum(mask for mask, _, _ in self._sets)

    def chances(self, tally: int) -> list[float]:
        """By side. They are exact once no card that is out could change a total."""
        outlooks = []
        for mask, cards, known in self._sets:
            if (held := tally & mask) not in known:
                known[held] = self._outlook(held, cards)
            outlooks.append(known[held])
        sides = list(zip(*outlooks, strict=True))
        totals = [sum([mean for mean, _ in sets]) if all(mean for mean, _ in sets) else 0 for sets in sides]
        if not (spread := sum([variance for sets in sides for _, variance in sets])):
            ahead = leader([round(total) for total in totals])
            return [side == ahead for side in range(self._sides)]
        scale, best = _SHARPNESS / sqrt(2 * spread / self._sides), max(totals)
        strengths = [exp(scale * (total - best)) for total in totals]
        return [strength / sum(strengths) for strength in strengths]

    def _outlook(self, held: int, cards: list[tuple[int, list[int]]]) -> _Outlook:
        """Each card that is out is as likely to go to one side as to another."""
        found = []
        for side in range(self._sides):
            chances: dict[int, float] = {}
            lacking = 1.0
            for figure, bits in cards:
                share = 1 if held & bits[side] else 0 if held & sum(bits) else 1 / self._sides
                if share and lacking:
                    chances[figure] = chances.get(figure, 0) + lacking * share
                    lacking *= 1 - share
            chances[0] = lacking
            mean = sum(figure * chance for figure, chance in chances.items())
            found.append((mean, sum((figure - mean) ** 2 * chance for figure, chance in chances.items())))
        return found
