"""Claims about two moves in an ending, from how the round finishes after each with perfect play."""

from collections.abc import Iterator

from game.ai.claims import Claim, Comparison, named
from game.ai.prospect import PlayedOut
from game.engine import Kind
from game.engine.parts.lines import Line
from game.text import Message, counted

_MEANS = 100  # added to the weight of a claim that says how the points are won, so that it comes first


class EndingComparison(Comparison[PlayedOut]):
    def claims(self, for_match: bool) -> Iterator[Claim]:
        better, other, side, stakes = self.better, self.other, self.view.side, self.stakes
        if for_match and better.match_winner() == side:
            words = Message("This can force a win of the match.")
            yield from self.claim(2 * _MEANS, "match", words, PlayedOut.match_winner)
        elif for_match and better.match_winner() is None and other.match_winner() != side:
            words = Message("This can keep the match alive.")
            yield from self.claim(2 * _MEANS, "match", words, PlayedOut.match_winner)
        if better.last_taker() == side and other.last_taker() is not None and better.leftovers and other.leftovers:
            words = Message("This way you take last, and the leftovers are yours.")
            loss = Message("They take last, and the leftovers are theirs.")
            yield from self.claim(_MEANS + 1, "means", words, PlayedOut.last_taker, loss=loss)
        for reply in other.moves[1:2]:
            if reply.kind is Kind.TAKE and better.ends_with(reply.targets) == len(reply.targets):
                blanks = {"card": self.rules.card_name(reply.card), "cards": named(self.rules, reply.targets)}
                words = Message("This stops their {card} from taking {cards}.", **blanks)
                loss = Message("Their {card} can now take {cards}.", **blanks)
                if not better.allows(reply):
                    yield from self.claim(_MEANS, "means", words, PlayedOut.allows, reply, loss=loss)
        prizes = stakes.prizes(self.rules.pack, range(self.rules.sides))
        if won := tuple(card for card in prizes if better.ends_with((card,)) > other.ends_with((card,)))[:3]:
            words = Message("With best play you end up with {prizes}.", prizes=self.titles(won))
            loss = Message("With best play they end up with {prizes}.", prizes=self.titles(won))
            yield from self.claim(
                2 * sum(map(self.rules.points, won)), "points", words, PlayedOut.ends_with, won, loss=loss
            )
        yield from self._finish()
        for line in self.rules.lines:
            if line.sweep_points:
                yield from self._sweeps(line)
            elif not line.prizes:
                yield from self._line(line)

    def _finish(self) -> Iterator[Claim]:
        for side, line in enumerate(self.stakes.needs):
            if line is None or not self.stakes.counts(line, side):
                continue
            if self.better.holds(line, side) != (side == self.view.side):
                continue
            words = Message("With best play you win {goal}, which you need to finish.", goal=line.phrase)
            loss = Message("That costs you {goal}, which you need to finish.", goal=line.phrase)
            if side != self.view.side:
                words = Message("With best play this denies them {goal}, which they need to finish.", goal=line.phrase)
                loss = Message("With best play they win {goal}, which they need to finish.", goal=line.phrase)
            yield from self.claim(_MEANS + 2, "points", words, PlayedOut.holds, line, side, loss=loss)

    def _sweeps(self, line: Line) -> Iterator[Claim]:
        """Where sweeps cancel, the points may move on the other side's score, or not at all."""
        better, other, side, sweep = self.better, self.other, self.view.side, self.rules.game.sweep.one
        gains = [better.scores(line, each) - other.scores(line, each) for each in range(self.rules.sides)]
        if (n := 2 * gains[side] - sum(gains)) <= 0:
            return
        if better.sweeps(side) > other.sweeps(side):
            words = Message("With best play this earns you {sweep} that you would otherwise miss.", sweep=sweep)
            loss = Message("That costs you {sweep}.", sweep=sweep)
            yield from self.claim(2 * n, "points", words, PlayedOut.sweeps, side, loss=loss)
        for rival in self.stakes.rivals:
            if better.sweeps(rival) < other.sweeps(rival):
                words = Message("With best play this denies them {sweep}.", sweep=sweep)
                loss = Message("With best play they get {sweep}.", sweep=sweep)
                yield from self.claim(n, "points", words, PlayedOut.sweeps, rival, loss=loss)

    def _line(self, line: Line) -> Iterator[Claim]:
        better, other, side, goal = self.better, self.other, self.view.side, line.phrase
        if (n := better.scores(line, side) - other.scores(line, side)) > 0:
            if line.additive:
                words = counted(
                    "With best play you score {n} more point for {goal}.",
                    "With best play you score {n} more points for {goal}.",
                    n,
                    goal=goal,
                )
                loss = counted(
                    "You score {n} point less for {goal}.", "You score {n} points less for {goal}.", n, goal=goal
                )
            else:
                words = Message("With best play you win {goal}.", goal=goal)
                loss = Message("That costs you {goal}.", goal=goal)
            yield from self.claim(2 * n, "points", words, PlayedOut.scores, line, side, loss=loss)
        for rival in () if line.additive else self.stakes.rivals:
            if (n := other.scores(line, rival) - better.scores(line, rival)) > 0:
                words = Message("With best play this denies them {goal}.", goal=goal)
                loss = Message("With best play they win {goal}.", goal=goal)
                yield from self.claim(n, "points", words, PlayedOut.scores, line, rival, loss=loss)
