"""What a style adds to a move's worth, in hundredths of a point."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice

from game.ai.model import Candidate, SearchHand, SearchModel, SearchTable
from game.ai.profiles import OpponentProfile
from game.ai.score_estimator import NOBODY
from game.ai.search import Samples, Search
from game.engine import Kind, PlayerView, Position
from game.engine.cards import without
from game.engine.listing import takes
from game.engine.parts.lines import Line

SAMPLES = 16  # of the hidden hands, to guess the replies by

_TAKES_TRIED = 24  # of each card, for one that the signature would pay for
_SWEEPABLE = 7  # things on the table
_SURVIVES, _SURVIVES_BUILT = 55, 75  # the chance that a take is still there next turn


class Liking:
    def __init__(
        self,
        view: PlayerView,
        profile: OpponentProfile,
        model: SearchModel,
        look_ahead: Callable[[], tuple[Search, Samples]],
    ) -> None:
        self._view, self._profile, self._model, self._look_ahead = view, profile, model, look_ahead
        featured = (line for line in view.rules.lines if line.featured)
        self._signature = next(featured, None) if profile.for_signature else None

    def is_glaring(self, candidate: Candidate) -> bool:
        """No thief overlooks a steal, and no sweeper a sweep."""
        profile, (move, outcome, _) = self._profile, candidate
        return bool((profile.for_steal and self._view.victims(move)) or (profile.for_sweep and outcome.sweep))

    def serves(self, candidate: Candidate) -> bool:
        """Whether it does, or builds for, what the style is about."""
        building, line = candidate.move.kind is Kind.BUILD, self._signature
        prepares = line and line.for_takes and building and self._prepares(candidate, line)
        return bool(prepares or self._at_once(candidate))

    def in_all(self, candidate: Candidate) -> int:
        """For doing what the style is about, and for preparing it."""
        profile, building = self._profile, candidate.move.kind is Kind.BUILD
        liking = self._at_once(candidate)
        if not liking and candidate.move.kind is Kind.TAKE and self._can_wait(candidate):
            liking -= profile.patience
        if building:
            liking += profile.for_build + profile.for_building_on_them * self._coveted(candidate) // 100
        if profile.for_sweep and len(candidate.outcome.table) <= _SWEEPABLE:
            liking += profile.for_sweep * self._next_turn(candidate, self._sweeps) // SAMPLES
        if profile.for_steal and self._view.rules.game.building.has_owners:
            liking += profile.for_steal * self._next_turn(candidate, self._steals) // SAMPLES
        if self._signature and self._prepares(candidate, self._signature):
            liking += profile.for_signature * (_SURVIVES_BUILT if building else _SURVIVES) // 100
        return liking

    def _at_once(self, candidate: Candidate) -> int:
        view, profile, (move, outcome, _) = self._view, self._profile, candidate
        liking = profile.for_steal * bool(view.victims(move)) + profile.for_sweep * outcome.sweep
        if line := self._signature:
            liking += profile.for_signature * line.rewards(view.rules, view.table, view.seat, move)
        return liking + self._coveted(candidate)

    def _can_wait(self, candidate: Candidate) -> bool:
        """Whether a later turn might bring the signature."""
        line = self._signature
        return bool(line and candidate.step[3].cards) and not (line and line.passing and self._view.stock_size)

    def _coveted(self, candidate: Candidate) -> int:
        """For the prizes and the signature's cards that a move takes, or builds to take."""
        view, profile, move, line = self._view, self._profile, candidate.move, self._signature
        if move.kind is Kind.TRAIL:
            return 0
        backers = (card for card in view.hand if card != move.card and move.value in view.position.hand_values(card))
        cards = (move.card, *move.targets, *backers)
        liking = profile.for_prizes * sum(map(view.rules.points, cards))
        if line and line.cards:  # one of many is worth less than one of a few
            liking += profile.for_signature * sum(card in line.cards for card in cards) // (1 + len(line.cards) // 4)
        return liking

    def _prepares(self, candidate: Candidate, line: Line) -> bool:
        """Whether the cards that it keeps could score the signature on the table that it leaves."""
        view, table = self._view, candidate.outcome.table
        after = Position(view.rules, table, without(view.hand, candidate.move.card), view.seat)
        found = (take for card in after.hand for take in islice(takes(after, card), _TAKES_TRIED))
        if line.passing:
            return not view.stock_size and any(found)
        return line.for_takes and any(line.rewards(view.rules, table, view.seat, take) for take in found)

    def _next_turn(self, candidate: Candidate, can: Callable[[SearchTable, SearchHand], bool]) -> int:
        """In how many samples the likely replies leave the chance."""
        search, samples = self._guesses
        hand = candidate.step[3]
        tables = search.after_replies(candidate.step, samples) if hand.cards else {}
        return sum(count for table, count in tables.items() if can(table, hand))

    def _sweeps(self, table: SearchTable, hand: SearchHand) -> bool:
        return bool(hand.keys & self._model.index(table).sweepers)

    def _steals(self, table: SearchTable, hand: SearchHand) -> bool:
        view = self._view
        theirs = {each for each in table.things if each.owner != NOBODY and view.rules.side_of(each.owner) != view.side}
        return bool(theirs) and any(
            theirs.difference(step[2].things) for step in self._model.steps(table, hand, view.seat)
        )

    @cached_property
    def _guesses(self) -> tuple[Search, Samples]:
        return self._look_ahead()
