"""The awards of a finished tournament. Each goes to somebody whose figure nobody bettered."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.ai import LEVELS
from game.play.display_names import seat_name
from game.play.tournament.plan import SCRAMBLE
from game.play.tournament.results import FixtureResult
from game.play.tournament.tournament import Tournament
from game.text import Message, Text, counted

MOST_AWARDS = 6
TITLES = {
    "sweeps": Message("Most sweeps"),
    "steals": Message("Most steals"),
    "take": Message("Biggest take"),
    "upset": Message("Biggest upset"),
    "giant": Message("Giant killer"),
    "close": Message("Closest match"),
    "builds": Message("Best builder"),
    "win": Message("Biggest win"),
    "defeat": Message("Bravest defeat"),
}

_PODIUM = 3
_LEAST_TAKE = 3  # cards
_CLOSE = 3  # points; any wider margin may be the biggest win
_A_PERSONS_LEVEL = 3


@dataclass(frozen=True)
class Honour:
    kind: str  # a key of `TITLES`
    entrant: int
    figure: int
    citation: Text


def awards(tournament: Tournament) -> list[Honour]:
    """Where there are more than enough, or several share a figure, those who have nothing yet come first."""
    claims = [*_totals(tournament), *_upsets(tournament), *_margins(tournament)]
    earned = [claim for kind in TITLES for claim in _unbettered(each for each in claims if each.kind == kind)]
    podium, people = tournament.ranking[:_PODIUM], tournament.plan.people
    given: list[Honour] = []
    while earned and len(given) < MOST_AWARDS:
        held = Counter(each.entrant for each in given)
        given.append(min(earned, key=lambda one: (held[one.entrant], one.entrant not in people, one.entrant in podium)))
        earned = [each for each in earned if each.kind != given[-1].kind]
    return sorted(given, key=lambda each: list(TITLES).index(each.kind))


def _unbettered(claims: Iterable[Honour]) -> list[Honour]:
    earned = [claim for claim in claims if claim.figure > 0]
    best = min if earned and earned[0].kind == "close" else max
    return [claim for claim in earned if claim.figure == best(each.figure for each in earned)]


def _totals(tournament: Tournament) -> Iterator[Honour]:
    for entrant in tournament.draw:
        own = [showing for result in tournament.results if (showing := result.of(entrant))]
        n = sum(each.sweeps for each in own)
        yield Honour("sweeps", entrant, n, counted("Made {n} sweep.", "Made {n} sweeps.", n))
        n = sum(each.steals for each in own)
        yield Honour("steals", entrant, n, counted("Stole {n} build.", "Stole {n} builds.", n))
        n = sum(each.builds for each in own)
        yield Honour("builds", entrant, n, counted("Brought {n} build home.", "Brought {n} builds home.", n))
        if (n := max(each.biggest_take for each in own)) >= _LEAST_TAKE:
            yield Honour("take", entrant, n, counted("Took {n} card at once.", "Took {n} cards at once.", n))


def _upsets(tournament: Tournament) -> Iterator[Honour]:
    ranking, entrants = tournament.ranking, tournament.plan.entrants
    for result in _played_out(tournament):
        winner, loser = result.winner.entrant, result.loser.entrant
        name, level = seat_name(entrants[loser]), entrants[loser].level
        n = ranking.index(winner) - ranking.index(loser)
        words = counted(
            "Beat {name}, who came {n} place higher.", "Beat {name}, who came {n} places higher.", n, name=name
        )
        yield Honour("upset", winner, n, words)
        if level:
            words = Message("Beat {name}, who plays at {level} level.", name=name, level=LEVELS[level].name)
            yield Honour("giant", winner, level - (entrants[winner].level or _A_PERSONS_LEVEL), words)


def _margins(tournament: Tournament) -> Iterator[Honour]:
    """Scramble's bouts are not points, and a race to the finish that was won from behind has no margin."""
    names = [*map(seat_name, tournament.plan.entrants)]
    for result in _played_out(tournament):
        winner, loser = result.winner, result.loser
        margin = winner.points - loser.points
        if tournament.game_of(tournament.fixtures[result.fixture]) == SCRAMBLE:
            continue
        by, to = names[loser.entrant], names[winner.entrant]
        if margin <= _CLOSE:
            words = counted("Lost to {name} by just {n} point.", "Lost to {name} by just {n} points.", margin, name=to)
            yield Honour("close", loser.entrant, margin, words)
        else:
            words = counted("Beat {name} by {n} point.", "Beat {name} by {n} points.", margin, name=by)
            yield Honour("win", winner.entrant, margin, words)
        if _CLOSE < margin <= (n := loser.points):
            words = counted(
                "Scored {n} point in losing to {name}.", "Scored {n} points in losing to {name}.", n, name=to
            )
            yield Honour("defeat", loser.entrant, n, words)


def _played_out(tournament: Tournament) -> Iterator[FixtureResult]:
    return (result for result in tournament.results if not result.conceded)
