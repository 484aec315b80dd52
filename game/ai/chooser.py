"""How a level, with its style, chooses one move."""

from contextlib import suppress
from operator import mul

from game.ai.capture_index import TooMuchWorkError
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.evaluator import SURE, Evaluator, Features, cards_against
from game.ai.liking import SAMPLES, Liking
from game.ai.model import Candidate, SearchStep
from game.ai.models import model_for
from game.ai.profiles import OpponentProfile
from game.ai.sampling import HandSampler
from game.ai.score_estimator import POINT
from game.ai.search import SEARCH_BUDGET, Samples, Search
from game.ai.seeded_random import SeededRandom
from game.engine import Build, Move, PlayerView
from game.engine.cards import Cards
from game.engine.moves import Group
from game.engine.position import Kind

_STAGES = ((8, 12), (5, 20), (3, 40), (2, 64))  # how many moves are kept, and how many samples they are tried on
_DROP_MARGIN = 2 * POINT  # this far behind the best, a move is dropped


class MoveChooser:
    def __init__(self, view: PlayerView, profile: OpponentProfile, seed: int) -> None:
        self._view, self._profile = view, profile
        self._rng = SeededRandom.for_move(view, seed)
        self.model = model_for(view, prize_bias=profile.for_prizes)
        self._pool = self._believed_unseen(seed)
        self._evaluator = Evaluator(self.model, self._pool)
        self._against = cards_against(view)
        self._liking = Liking(view, profile, self.model, self._guesses)
        self._style_values: dict[SearchStep, int] = {}
        self.ranked: list[Candidate] = []  # once it has chosen, best first as far as it knows
        self.solver: EndgameSolver | None = None  # with what it has worked out, if it was used
        self._stages: list[tuple[int, dict[SearchStep, int]]] = []  # samples so far, and the totals of the moves tried

    def choose(self) -> Move:
        self.ranked = ranked = sorted(self._rng.shuffled(self._noticed()), key=self._quick_value, reverse=True)
        if self._profile.solves_endings and is_ending(self._view) and (move := self._solved(ranked)):
            return move
        if len(ranked) > 1 and self._profile.searches:
            return self._searched(ranked).move
        return ranked[0].move

    def gap(self, move: Move, other: Move) -> float | None:
        """By how many points `choose` found one move ahead of another; None unless it searched both."""
        ours, theirs = (self.model.candidate(self._view.position, each).step for each in (move, other))
        shared = [(sampled, totals) for sampled, totals in self._stages if ours in totals and theirs in totals]
        return next(((totals[ours] - totals[theirs]) / sampled / POINT for sampled, totals in shared[::-1]), None)

    def look_ahead(self) -> tuple[Search, HandSampler]:
        return Search(self.model, self._view, self._pool), HandSampler(self.model, self._view, self._pool)

    def _believed_unseen(self, seed: int) -> Cards:
        view, memory = self._view, self._profile.memory
        if memory == 100:
            return view.unseen
        # Prizes are remembered. Of the rest, what is forgotten once stays forgotten.
        random = SeededRandom(f"memory {seed} {view.seat}").random
        forgotten = {
            card for card in view.rules.pack if 100 * random() >= memory and not (memory and view.rules.points(card))
        }
        return (*view.unseen, *(card for pile in view.piles for card in pile if card in forgotten))

    def _noticed(self) -> list[Candidate]:
        """The moves that occur to this player."""
        profile, random = self._profile, self._rng.random
        listed = self.model.candidates(self._view.position)
        thinks_of_building = 100 * random() < profile.builds
        if thinks_of_building and not any(profile.overlooks):
            return listed
        missed: dict[Group, bool] = {}

        def overlooked(group: Group) -> bool:
            if len(group) == 1 and isinstance(group[0][0], Build):
                return False
            return missed.setdefault(group, 100 * random() < profile.overlooks[min(len(group), 3) - 1])

        def occurs(candidate: Candidate) -> bool:
            if candidate.move.kind is Kind.BUILD and not thinks_of_building:
                return False
            move, groups = candidate.move, candidate.outcome.groups
            if move.kind is Kind.TAKE:  # where the card played is part of the sum, it is not one to look for
                groups = tuple(tuple(each for each in group if each[0] != move.card) for group in groups)
            return not any(map(overlooked, groups))

        # Without a style no number is drawn, so that a seed gives the moves that it always has.
        alert = profile.for_signature and 100 * random() < profile.alert
        stands_out = self._liking.serves if alert else self._liking.is_glaring
        return [each for each in listed if occurs(each) or stands_out(each)] or listed

    def _quick_value(self, candidate: Candidate) -> int:
        worth, _, table, rest = candidate.step
        if not self._against and not self._view.stock_size:
            # The round's last card: nothing is left to guard, and a take wins all that remains.
            return worth and worth + sum(thing.worth for thing in table.things)
        if fixed_weights := self._profile.fixed_weights:
            outlook = self._weigh(candidate, fixed_weights)
        else:
            outlook = self._evaluator.evaluate(table, rest, self._view.seat, self._against)
        noise = int(self._rng.random() * self._profile.noise * POINT) // 100
        if candidate.move.kind is Kind.TRAIL and self._view.rules.points(candidate.move.card):
            noise = 0  # nobody gives a prize away by mistake
        return worth + outlook + noise + self._style_value(candidate)

    def _weigh(self, candidate: Candidate, weights: Features) -> int:
        features = self._evaluator.features(*candidate.step[2:], self._view.seat, self._against)
        return sum(map(mul, weights, features)) // (100 * SURE)

    def _style_value(self, candidate: Candidate) -> int:
        """What the style adds."""
        if candidate.step not in self._style_values:
            weights, liking = self._profile.extra_weights, self._liking.in_all(candidate) * POINT // 100
            self._style_values[candidate.step] = liking + (self._weigh(candidate, weights) if weights else 0)
        return self._style_values[candidate.step]

    def _guesses(self) -> tuple[Search, Samples]:
        search, sampler = self.look_ahead()
        return search, sampler.samples(SAMPLES, self._rng)

    def _searched(self, ranked: list[Candidate]) -> Candidate:
        """Try the moves on more and more samples, dropping the worst as it goes."""
        search, sampler = self.look_ahead()
        totals, sampled, tries = dict.fromkeys(ranked, 0), 0, 0
        # With more seats a sample costs more and tells less, and more players are waiting to think.
        rivals = self._view.rules.players - 1
        budget = 3 * SEARCH_BUDGET // (1 + 2 * rivals)
        for keep, most in _STAGES:
            best, work = totals[ranked[0]], self.model.work
            ranked = [each for each in ranked[:keep] if best - totals[each] <= _DROP_MARGIN * sampled]
            # Half of what is left, at the price paid so far.
            number = min(most, (budget - work) * tries // (2 * work * len(ranked))) if tries else most // rivals
            if len(ranked) == 1 or number < 1:
                break
            samples = sampler.samples(number, self._rng)
            try:
                for each in ranked:
                    # In a search, a style counts half.
                    totals[each] += search.total(each.step, samples) + self._style_value(each) * number // 2
            except TooMuchWorkError:
                break
            sampled, tries = sampled + number, tries + number * len(ranked)
            ranked.sort(key=totals.__getitem__, reverse=True)
            self.ranked = list(dict.fromkeys(ranked + self.ranked))
            self._stages.append((sampled, {each.step: totals[each] for each in ranked}))
        return ranked[0]

    def _solved(self, ranked: list[Candidate]) -> Move | None:
        """The perfect move; past the budget, the best against every sensible defence; past that too, None."""
        likely = [each.move for each in ranked]
        # Building down as well as up leaves many endings past any budget, so less time is spent in finding that out.
        budget = ENDING_BUDGET // (2 if self._view.rules.game.building.up_or_down else 1)
        with suppress(TooMuchWorkError):
            self.solver = solver = EndgameSolver(self._view, budget)
            return [*solver.improvements(list(dict.fromkeys(likely + solver.moves())))][-1]
        best = None
        with suppress(TooMuchWorkError):
            for move in EndgameSolver(self._view, budget // 4, every=False).improvements(likely):
                best = move
        return best
