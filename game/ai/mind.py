"""One player making up its mind about one move."""

from contextlib import suppress
from operator import mul

from game.ai.dice import Dice
from game.ai.ending import BUDGET, Solver, is_ending
from game.ai.guessing import Guesser
from game.ai.judge import SURE, Features, Judge
from game.ai.ledger import POINT
from game.ai.model import Model
from game.ai.options import Option, cards_against, options
from game.ai.search import Search
from game.ai.shapes import TooMuchWorkError
from game.ai.tempers import Temper
from game.engine import Build, Move, PlayerView
from game.engine.cards import Cards
from game.engine.checking import Group
from game.engine.position import Kind

SEARCH_BUDGET = 500_000  # of `Model.work`; no new stage begins past it
_CROWDED = 12  # things on the table, beyond which nobody looks past the reply
_DRAW_TURNS = 3
_HOPELESS = 3 * POINT // 2  # this far behind the best, a move leaves the running


class Mind:
    def __init__(self, view: PlayerView, temper: Temper, seed: int) -> None:
        self._view, self._temper = view, temper
        self._dice = Dice.for_move(view, seed)
        self.model = Model(view)
        self._pool = self._believed_unseen(seed)
        self._judge = Judge(self.model, self._pool)
        self._against = cards_against(view)

    def choose(self) -> Move:
        ranked = sorted(self._dice.shuffled(self._noticed()), key=self._first_impression, reverse=True)
        if self._temper.masterly and is_ending(self._view) and (move := self._solved(ranked)):
            return move
        if len(ranked) > 1 and self._temper.stages:
            return self._searched(ranked).move
        return ranked[0].move

    def look_ahead(self) -> tuple[Search, Guesser]:
        view, temper = self._view, self._temper
        turns = min(temper.turns, _DRAW_TURNS) if view.rules.draw and view.stock_size else temper.turns
        if len(view.table) > _CROWDED:
            turns = min(turns, 2)
        return (
            Search(self.model, view, self._pool, turns, temper.width),
            Guesser(self.model, view, self._pool, temper.masterly),
        )

    def _believed_unseen(self, seed: int) -> Cards:
        view, memory = self._view, self._temper.memory
        if memory == 100:
            return view.unseen
        # Prizes stick in the mind. Of the rest, what is forgotten once stays forgotten.
        roll = Dice(f"memory {seed} {view.seat}").roll
        slips = {
            card for card in view.rules.pack if 100 * roll() >= memory and not (memory and view.rules.points(card))
        }
        return (*view.unseen, *(card for pile in view.piles for card in pile if card in slips))

    def _noticed(self) -> list[Option]:
        """The moves that occur to this player."""
        temper, roll = self._temper, self._dice.roll
        listed = options(self.model, self._view)
        thinks_of_building = 100 * roll() < temper.builds
        if thinks_of_building and not any(temper.overlooks):
            return listed
        missed: dict[Group, bool] = {}

        def overlooked(group: Group) -> bool:
            if len(group) == 1 and isinstance(group[0][0], Build):
                return False
            return missed.setdefault(group, 100 * roll() < temper.overlooks[min(len(group), 3) - 1])

        noticed = [
            each
            for each in listed
            if (thinks_of_building or each.move.kind is not Kind.BUILD)
            and not any(map(overlooked, each.outcome.groups))
        ]
        return noticed or listed

    def _first_impression(self, option: Option) -> int:
        worth, _, table, rest = option.step
        if instinct := self._temper.instinct:
            return worth + self._weigh(option, instinct) + self._taste(option)
        return worth + self._judge.prospect(table, rest, self._view.seat, self._against) + self._taste(option)

    def _weigh(self, option: Option, weights: Features) -> int:
        features = self._judge.features(*option.step[2:], self._view.seat, self._against)
        return sum(map(mul, weights, features)) // (100 * SURE)

    def _taste(self, option: Option) -> int:
        """What the style adds."""
        view, temper, (move, outcome, _) = self._view, self._temper, option
        prizes = sum(map(view.rules.points, (move.card, *move.targets))) if move.kind is Kind.TAKE else 0
        liking = (
            temper.for_build * (move.kind is Kind.BUILD)
            + temper.for_steal * steals(view, move)
            + temper.for_sweep * outcome.sweep
            + temper.for_prizes * prizes
        )
        return liking * POINT // 100 + (self._weigh(option, temper.leaning) if temper.leaning else 0)

    def _searched(self, ranked: list[Option]) -> Option:
        """Try the moves on more and more guesses, dropping the worst as it goes."""
        search, guesser = self.look_ahead()
        totals, guesses = dict.fromkeys(ranked, 0), 0
        for keep, number in self._temper.stages:
            best = totals[ranked[0]]
            ranked = [each for each in ranked[:keep] if best - totals[each] <= _HOPELESS * guesses]
            if len(ranked) == 1 or self.model.work > SEARCH_BUDGET:
                break
            worlds = guesser.worlds(number, self._dice)
            guesses += number
            for each in ranked:
                totals[each] += search.total(each.step, worlds) + self._taste(each) * number
            ranked.sort(key=totals.__getitem__, reverse=True)
        return ranked[0]

    def _solved(self, ranked: list[Option]) -> Move | None:
        """The perfect move; past the budget, the best against every sensible defence; past that too, None."""
        likely = [each.move for each in ranked]
        with suppress(TooMuchWorkError):
            solver = Solver(self._view, BUDGET)
            return [*solver.improvements(list(dict.fromkeys(likely + solver.moves())))][-1]
        best = None
        with suppress(TooMuchWorkError):
            for move in Solver(self._view, BUDGET // 3, every=False).improvements(likely):
                best = move
        return best


def steals(view: PlayerView, move: Move) -> bool:
    """Whether the move takes or takes over a build that a rival was the last to add to."""
    for build in view.position.builds:
        if build.cards[0] in move.targets:
            makers = (turn.seat for turn in reversed(view.history) if turn.move.card in build.cards)
            maker = next(makers, view.seat) if build.owner is None else build.owner
            if view.rules.side_of(maker) != view.side:
                return True
    return False
