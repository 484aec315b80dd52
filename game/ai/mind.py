"""One player making up its mind about one move."""

from contextlib import suppress
from functools import cached_property
from operator import mul

from game.ai.dice import Dice
from game.ai.ending import ENDING_BUDGET, Solver, is_ending
from game.ai.guessing import Guesser
from game.ai.judge import SURE, Features, Judge
from game.ai.ledger import POINT
from game.ai.model import Model
from game.ai.options import Option, cards_against, options
from game.ai.search import SEARCH_BUDGET, Search, Worlds
from game.ai.shapes import TooMuchWorkError
from game.ai.tempers import Temper
from game.engine import Build, Move, PlayerView
from game.engine.cards import Cards
from game.engine.checking import Group
from game.engine.position import Kind

_STAGES = ((8, 12), (5, 20), (3, 40), (2, 64))  # how many moves stay in the running, and how many guesses they meet
_TRAP_GUESSES = 16
_HOPELESS = 2 * POINT  # this far behind the best, a move leaves the running


class Mind:
    def __init__(self, view: PlayerView, temper: Temper, seed: int) -> None:
        self._view, self._temper = view, temper
        self._dice = Dice.for_move(view, seed)
        self.model = Model(view, zeal=temper.for_prizes)
        self._pool = self._believed_unseen(seed)
        self._judge = Judge(self.model, self._pool)
        self._against = cards_against(view)

    def choose(self) -> Move:
        ranked = sorted(self._dice.shuffled(self._noticed()), key=self._first_impression, reverse=True)
        if self._temper.solves_endings and is_ending(self._view) and (move := self._solved(ranked)):
            return move
        if len(ranked) > 1 and self._temper.searches:
            return self._searched(ranked).move
        return ranked[0].move

    def look_ahead(self) -> tuple[Search, Guesser]:
        return Search(self.model, self._view, self._pool), Guesser(self.model, self._view, self._pool)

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

        def occurs(option: Option) -> bool:
            if option.move.kind is Kind.BUILD and not thinks_of_building:
                return False
            return not any(map(overlooked, option.outcome.groups))

        # Nobody overlooks the very thing that their style is about.
        return [each for each in listed if occurs(each) or self._craving(each)] or listed

    def _first_impression(self, option: Option) -> int:
        worth, _, table, rest = option.step
        if not self._against and not self._view.stock_size:
            # The round's last card: nothing is left to guard, and a take wins all that remains.
            return worth and worth + sum(piece.worth for piece in table.pieces)
        if instinct := self._temper.instinct:
            prospect = self._weigh(option, instinct)
        else:
            prospect = self._judge.prospect(table, rest, self._view.seat, self._against)
        haze = int(self._dice.roll() * self._temper.haze * POINT) // 100
        if option.move.kind is Kind.TRAIL and self._view.rules.points(option.move.card):
            haze = 0  # nobody gives a prize away by mistake
        return worth + prospect + haze + self._taste(option)

    def _weigh(self, option: Option, weights: Features) -> int:
        features = self._judge.features(*option.step[2:], self._view.seat, self._against)
        return sum(map(mul, weights, features)) // (100 * SURE)

    def _taste(self, option: Option) -> int:
        """What the style adds."""
        temper = self._temper
        liking = self._craving(option) + temper.for_build * (option.move.kind is Kind.BUILD)
        if temper.for_sweep:
            search, worlds = self._traps
            liking += temper.for_sweep * search.sweeps_next(option.step, worlds) // _TRAP_GUESSES
        return liking * POINT // 100 + (self._weigh(option, temper.leaning) if temper.leaning else 0)

    @cached_property
    def _traps(self) -> tuple[Search, Worlds]:
        search, guesser = self.look_ahead()
        return search, guesser.worlds(_TRAP_GUESSES, self._dice)

    def _craving(self, option: Option) -> int:
        view, temper, (move, outcome, _) = self._view, self._temper, option
        backers = (card for card in view.hand if card != move.card and move.value in view.rules.hand_values(card))
        prizes = sum(map(view.rules.points, (move.card, *move.targets, *backers))) * (move.kind is not Kind.TRAIL)
        return temper.for_steal * steals(view, move) + temper.for_sweep * outcome.sweep + temper.for_prizes * prizes

    def _searched(self, ranked: list[Option]) -> Option:
        """Try the moves on more and more guesses, dropping the worst as it goes."""
        search, guesser = self.look_ahead()
        totals, guesses, tries = dict.fromkeys(ranked, 0), 0, 0
        # With more seats a guess costs more and tells less, and more players are waiting to think.
        rivals = self._view.rules.players - 1
        budget = 3 * SEARCH_BUDGET // (1 + 2 * rivals)
        for keep, most in _STAGES:
            best, work = totals[ranked[0]], self.model.work
            ranked = [each for each in ranked[:keep] if best - totals[each] <= _HOPELESS * guesses]
            # Half of what is left, at the price paid so far.
            number = min(most, (budget - work) * tries // (2 * work * len(ranked))) if tries else most // rivals
            if len(ranked) == 1 or number < 1:
                break
            worlds = guesser.worlds(number, self._dice)
            try:
                for each in ranked:
                    # A master indulges a style half as much.
                    totals[each] += search.total(each.step, worlds) + self._taste(each) * number // 2
            except TooMuchWorkError:
                break
            guesses, tries = guesses + number, tries + number * len(ranked)
            ranked.sort(key=totals.__getitem__, reverse=True)
        return ranked[0]

    def _solved(self, ranked: list[Option]) -> Move | None:
        """The perfect move; past the budget, the best against every sensible defence; past that too, None."""
        likely = [each.move for each in ranked]
        with suppress(TooMuchWorkError):
            solver = Solver(self._view, ENDING_BUDGET)
            return [*solver.improvements(list(dict.fromkeys(likely + solver.moves())))][-1]
        best = None
        with suppress(TooMuchWorkError):
            for move in Solver(self._view, ENDING_BUDGET // 4, every=False).improvements(likely):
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
