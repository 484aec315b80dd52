"""Ways of ending a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add

from game.engine.parts.lines import Line, Scores, leader
from game.engine.parts.situation import RulesInForce, Section, Topic
from game.engine.parts.tally import Tally
from game.text import BLANK, Message, Text, counted, joined


@dataclass(frozen=True)
class FirstTo:
    """A side wins by being at the target and alone in the lead. `target` is the game's; the rules may set another."""

    target: int

    def winner(self, rules: RulesInForce, scores: Sequence[int], final: bool) -> int | None:
        return leader(scores) if final or max(scores) >= rules.target else None

    def needs(self, rules: RulesInForce, before: Scores) -> tuple[str, ...]:
        """By side, the id of the one line that it must win this round; empty if it scores as usual."""
        return ("",) * len(before)

    def finisher(self, rules: RulesInForce, lines: Iterable[Tally], before: Scores) -> int | None:
        """A side that is sure of what it needs, and so wins the match unless another was sure first."""
        return None

    def paid(
        self, rules: RulesInForce, lines: Iterable[Tally], before: Scores, finisher: int | None
    ) -> list[list[Scores]]:
        """What each line pays at the end of the round, in the lots that are counted out."""
        return [tally.item_points for tally in lines]

    def count(self, rules: RulesInForce, lines: Iterable[Iterable[Scores]], before: Scores) -> list[Scores]:
        """The match's scores after each line, given what it `paid`. They stop short where a side counts out."""
        scores = before
        running: list[Scores] = []
        for items in lines:
            for item in items:
                scores = tuple(map(add, scores, item))
                if rules.count_out and self.winner(rules, scores, final=False) is not None:
                    return [*running, scores]
            running.append(scores)
        return running

    def secured(
        self, rules: RulesInForce, lines: Iterable[Tally], before: Scores, finisher: int | None = None
    ) -> Scores:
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

    def section(self, rules: RulesInForce, lines: Sequence[Line]) -> Section | None:
        """For an ending that takes more explaining."""
        return None


@dataclass(frozen=True)
class FirstToWithFinish(FirstTo):
    """With the house rule `finish`, a side that is nearly there scores only by winning one line, and then wins."""

    lines: tuple[str, ...]  # the ids of what is needed, from farthest from the target to one point short

    def needs(self, rules: RulesInForce, before: Scores) -> tuple[str, ...]:
        lacking = (rules.target - score for score in before)
        return tuple(self.lines[-short] if rules.finish and 0 < short <= len(self.lines) else "" for short in lacking)

    def finisher(self, rules: RulesInForce, lines: Iterable[Tally], before: Scores) -> int | None:
        needs = self.needs(rules, before)
        sure = {tally.line.id: tally.holder for tally in lines if tally.line.id in needs}
        return next((side for line in self.lines if (side := sure.get(line)) is not None and needs[side] == line), None)

    def paid(
        self, rules: RulesInForce, lines: Iterable[Tally], before: Scores, finisher: int | None
    ) -> list[list[Scores]]:
        needs = self.needs(rules, before)
        if not any(needs):
            return super().paid(rules, lines, before, finisher)

        def pays(tally: Tally, side: int) -> int:
            if not needs[side]:
                return tally.points[side]
            return (rules.target - before[side]) * (side == finisher and tally.line.id == needs[side])

        return [[tuple(pays(tally, side) for side in range(len(before)))] for tally in lines]

    def secured(
        self, rules: RulesInForce, lines: Iterable[Tally], before: Scores, finisher: int | None = None
    ) -> Scores:
        usual, needs = super().secured(rules, lines, before), self.needs(rules, before)
        return tuple(
            rules.target if side == finisher else before[side] if need else usual[side]
            for side, need in enumerate(needs)
        )

    def explanation(self, rules: RulesInForce) -> Text:
        finish = Message("A side that wins the finish comes before all others.") if rules.finish else BLANK
        return joined(" ", (super().explanation(rules), finish))

    def section(self, rules: RulesInForce, lines: Sequence[Line]) -> Section | None:
        if not rules.finish:
            return None
        by_id, topics, ways = {line.id: line for line in lines}, [], []
        for short, line_id in zip(range(len(self.lines), 0, -1), self.lines, strict=True):
            if (score := rules.target - short) >= 0 and (line := by_id.get(line_id)):
                words = counted(
                    "Win {goal}, and you score the {n} point that you lack and take the match. Otherwise, nothing.",
                    "Win {goal}, and you score the {n} points that you lack and take the match. Otherwise, nothing.",
                    short,
                    goal=line.phrase,
                )
                cards = tuple((card.lower(), BLANK) for card in line.sample)
                topics.append(Topic(Message("Starting on {score}", score=score), words, cards=cards))
                ways.append(Message("from {score}, {goal}", score=score, goal=line.phrase))
        race = Message(
            "If several sides get what they need, the first to make sure of it wins. A side that is not in the finish "
            "scores as usual, but loses to one that wins it. Sweeps that score nothing still cancel the others’."
        )
        lead = Message(
            "A side near the target needs one thing, which wins it the match: {ways}.", ways=joined("; ", ways)
        )
        return Section(Message("The finish"), lead, (*topics, Topic(Message("The race"), race)))
