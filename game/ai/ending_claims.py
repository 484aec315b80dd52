"""Claims about two moves in an ending, from how the round finishes after each with perfect play."""

from collections.abc import Iterator

from game.ai.aids import prizes_among
from game.ai.claims import Claim, Comparison, named
from game.ai.prospect import PlayedOut
from game.engine import Kind
from game.engine.parts.lines import Line
from game.text import Message, counted

_MEANS = 100  # added to the weight of a claim that says how the points are won, so that it comes first


class EndingComparison(Comparison[PlayedOut]):
    def claims(self, for_match: bool) -> Iterator[Claim]:
        better, other, side = self.better, self.other, self.view.side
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
                blanks = {"card": reply.card.name, "cards": named(reply.targets)}
                words = Message("This stops their {card} from taking {cards}.", **blanks)
                loss = Message("Their {card} can now take {cards}.", **blanks)
                if not better.allows(reply):
                    yield from self.claim(_MEANS, "means", words, PlayedOut.allows, reply, loss=loss)
        prizes = prizes_among(self.rules, self.rules.pack)
        if won := tuple(card for card in prizes if better.ends_with((card,)) > other.ends_with((card,)))[:3]:
            words = Message("With best play you end up with {prizes}.", prizes=self.titles(won))
            loss = Message("With best play they end up with {prizes}.", prizes=self.titles(won))
            yield from self.claim(
                2 * sum(map(self.rules.points, won)), "points", words, PlayedOut.ends_with, won, loss=loss
            )
        for line in self.rules.lines:
            if not line.prizes:
                yield from self._line(line)

    def _line(self, line: Line) -> Iterator[Claim]:
        better, other, side, goal = self.better, self.other, self.view.side, line.phrase
        rivals = [each for each in range(self.rules.sides) if each != side]
        if (n := better.scores(line, side) - other.scores(line, side)) > 0:
            if line.sweep_points:
                words = Message("With best play this earns you a sweep that you would otherwise miss.")
                loss = Message("That costs you a sweep.")
            elif line.additive:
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
        for rival in rivals if line.sweep_points or not line.additive else ():
            if (n := other.scores(line, rival) - better.scores(line, rival)) > 0:
                words = Message("With best play this denies them {goal}.", goal=goal)
                loss = Message("With best play they win {goal}.", goal=goal)
                if line.sweep_points:
                    words, loss = (
                        Message("With best play this denies them a sweep."),
                        Message("With best play they get a sweep."),
                    )
                yield from self.claim(n, "points", words, PlayedOut.scores, line, rival, loss=loss)
