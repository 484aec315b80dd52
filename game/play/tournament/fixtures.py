"""Who meets whom, and in what order. Entrants are numbers, given in the order in which they were drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, permutations

_Pair = tuple[int, int]
_Pairs = tuple[_Pair, ...]
_BYE_PLACES = (0, 3, 1)  # among the first round's pairs: in both halves, and so that a winner has a rest


class FixtureKind(Enum):
    LEAGUE = auto()
    PLAY_OFF = auto()
    QUARTER_FINAL = auto()
    SEMI_FINAL = auto()
    THIRD_PLACE = auto()
    FINAL = auto()


_KINDS = {4: FixtureKind.QUARTER_FINAL, 2: FixtureKind.SEMI_FINAL, 1: FixtureKind.FINAL}  # by the pairs in a round


@dataclass(frozen=True)
class Fixture:
    number: int
    round: int  # from 0
    kind: FixtureKind
    players: tuple[int | None, ...]  # None until an earlier match has said who; one alone has a bye, or sits out
    dealer: int | None = None  # None leaves it to the lot

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if player is not None)


def knockout(draw: Sequence[int], winners: Mapping[int, int], after: Fixture | None = None) -> Iterator[Fixture]:
    """`winners` is by fixture. `after` a league's last fixture it is a play-off, with no match for third place."""
    numbers, rounds = count(after.number + 1 if after else 0), count(after.round + 1 if after else 0)
    pairs, earlier = _first_pairs(draw), list[Fixture]()
    while pairs:
        this_round = next(rounds)
        if len(pairs) == 1 and not after and not any(each.is_bye for each in earlier):
            yield Fixture(
                next(numbers), this_round, FixtureKind.THIRD_PLACE, tuple(_loser(f, winners) for f in earlier)
            )
        kind = FixtureKind.PLAY_OFF if after else _KINDS[len(pairs)]
        earlier = [Fixture(next(numbers), this_round, kind, pair) for pair in pairs]
        yield from earlier
        through = [each.players[0] if each.is_bye else winners.get(each.number) for each in earlier]
        pairs = list(zip(through[::2], through[1::2], strict=False))


@lru_cache(8)
def league(draw: tuple[int, ...], people: frozenset[int]) -> tuple[Fixture, ...]:
    """All against all. Of an odd number each sits out once, and no two differ by more than one in first deals."""
    rounds = [tuple((draw[one], draw[other]) for one, other in pairs) for pairs in _circle(len(draw))]
    fixtures: list[Fixture] = []
    for number, pairs in enumerate(_with_rests(rounds, people)):
        for pair in pairs:
            dealer = pair[sum(map(draw.index, pair)) % 2]
            fixtures.append(Fixture(len(fixtures), number, FixtureKind.LEAGUE, pair, dealer))
        for idle in set(draw).difference(*pairs):
            fixtures.append(Fixture(len(fixtures), number, FixtureKind.LEAGUE, (idle,)))
    return tuple(fixtures)


def _first_pairs(draw: Sequence[int]) -> list[tuple[int | None, ...]]:
    places = 2 ** (len(draw) - 1).bit_length()
    byes, hat = _BYE_PLACES[: places - len(draw)], iter(draw)
    return [(next(hat),) if pair in byes else (next(hat), next(hat)) for pair in range(places // 2)]


def _loser(fixture: Fixture, winners: Mapping[int, int]) -> int | None:
    return next((each for each in fixture.known if each != winners.get(fixture.number, each)), None)


def _circle(size: int) -> Iterator[list[_Pair]]:
    """The rounds of the circle method, each pair with its lower place first."""
    ring = size - 1 + size % 2
    for hub in range(ring):
        pairs = [(one, other) for other in range(ring) for one in range(other) if (one + other - 2 * hub) % ring == 0]
        yield pairs if size % 2 else [(hub, ring), *pairs]


def _with_rests(rounds: Sequence[_Pairs], people: frozenset[int]) -> tuple[_Pairs, ...]:
    """The order of rounds, and within them, in which people play twice running least. Computers' matches are no rest.

    It searches best first: by the repeats so far, and then by the rounds that are left.
    """
    orders = [_by_ends(pairs, people) for pairs in rounds]
    queue: list[tuple[int, int, tuple[_Pairs, ...], tuple[int, ...], frozenset[int]]]
    queue, seen = [(0, len(rounds), (), tuple(range(len(rounds))), frozenset())], set()
    while True:
        repeats, _, so_far, left, last = heappop(queue)
        if not left:
            return so_far
        if (left, last) not in seen:
            seen.add((left, last))
            for number in left:
                rest = tuple(each for each in left if each != number)
                for (first, end), order in orders[number].items():
                    heappush(queue, (repeats + len(last & first), len(rest), (*so_far, order), rest, end or last))


def _by_ends(pairs: _Pairs, people: frozenset[int]) -> dict[tuple[frozenset[int], frozenset[int]], _Pairs]:
    """One order of a round for each way in which people can begin and end it."""
    seated = {order: [who for pair in order if (who := people.intersection(pair))] for order in permutations(pairs)}
    return {(who[0], who[-1]) if who else (frozenset(), frozenset()): order for order, who in seated.items()}
