"""A league's table."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.play.tournament.results import FixtureResult


@dataclass(frozen=True)
class LeagueRow:
    entrant: int
    played: int
    wins: int
    difference: int  # the margins of their wins, less those of their losses


def league_table(draw: Sequence[int], results: Sequence[FixtureResult]) -> list[LeagueRow]:
    """By wins; then by wins among those who are level, by the difference in points, and by the draw."""

    def row(entrant: int) -> LeagueRow:
        won = [each.margin for each in results if each.winner.entrant == entrant]
        lost = [each.margin for each in results if each.loser.entrant == entrant]
        return LeagueRow(entrant, len(won + lost), len(won), sum(won) - sum(lost))

    rows = {entrant: row(entrant) for entrant in draw}

    def merit(own: LeagueRow) -> tuple[int, int, int]:
        beaten = (rows[each.loser.entrant] for each in results if each.winner.entrant == own.entrant)
        return own.wins, sum(other.wins == own.wins for other in beaten), own.difference

    return sorted(rows.values(), key=merit, reverse=True)
