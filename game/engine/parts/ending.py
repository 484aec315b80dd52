"""Ways of ending a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add

from game.engine.parts.lines import Scores, Tally, leader
from game.engine.parts.situation import RulesInForce
from game.text import Message, Text


@dataclass(frozen=True)
class FirstTo:
    """A side wins by being at the target and alone in the lead. `target` is the game's; the rules may set another."""

    target: int

    def winner(self, rules: RulesInForce, scores: Sequence[int], final: bool) -> int | None:
        return leader(scores) if final or max(scores) >= rules.target else None

    def count(self, rules: RulesInForce, lines: Iterable[Iterable[Scores]], before: Scores) -> list[Scores]:
        """The match's scores after each line, given its `item_points`. They stop short where a side counts out."""
        scores = before
        running: list[Scores] = []
        for items in lines:
            for item in items:
                scores = tuple(map(add, scores, item))
                if rules.count_out and self.winner(rules, scores, final=False) is not None:
                    return [*running, scores]
            running.append(scores)
        return running

    def secured(self, rules: RulesInForce, lines: Iterable[Tally], before: Scores) -> Scores:
        """The scores that the count is sure to reach. It may never get past a point where a side could count out."""
        least: Scores = before
        most: Sequence[float] = before
        for at_least, at_most in (bounds for tally in lines for bounds in tally.item_bounds):
            least, most = tuple(map(add, least, at_least)), tuple(map(add, most, at_most))
            if rules.count_out and max(most) >= rules.target:
                break
        return least

    def aim(self, rules: RulesInForce) -> Text:
        return Message(
            "Capture the cards that score, round after round, until a side leads with {target} or more.",
            target=rules.target,
        )

    def explanation(self, rules: RulesInForce) -> Text:
        if rules.count_out:
            return Message(
                "Points are counted one item at a time, in this order. "
                "The first side at {target} or more and alone in the lead wins.",
                target=rules.target,
            )
        return Message(
            "After a round, a side at {target} or more and alone in the lead wins. Otherwise the next seat deals.",
            target=rules.target,
        )
