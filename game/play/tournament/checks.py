"""Whether what was read from a save makes sense. Each check gives the value fit for use, or raises `DamagedError`."""

from dataclasses import astuple, replace
from datetime import date

from game.engine.games import GAMES
from game.play.formats.records import MATCH_ID, checked_record, checked_seat
from game.play.formats.values import require
from game.play.record import Record
from game.play.scramble.record import BoutRecord
from game.play.scramble.results import BoutResult, bout_seed, match_winner
from game.play.scramble.tuning import HANDICAPS
from game.play.tournament.hall import Victory
from game.play.tournament.plan import FEWEST, MOST, SCRAMBLE, Plan, games_for_two
from game.play.tournament.tournament import Tournament
from game.storage.document import DamagedError
from game.text import Message, Text

_LARGEST_FIGURE = 10**9


def checked_plan(plan: Plan) -> Plan:
    known = {SCRAMBLE, *(game.name for game in games_for_two(GAMES.values()))}
    profiles = [seat.profile for seat in plan.entrants if seat.profile]
    require(plan.games and len(known.intersection(plan.games)) == len(plan.games), _senseless("games"))
    require(plan.playable and len(set(profiles)) == len(profiles), _senseless("entrants"))
    return replace(plan, entrants=tuple(map(checked_seat, plan.entrants)))


def checked_tournament(kept: Tournament) -> Tournament:
    """Its results are taken in again one by one, so that each is of a match that was due."""
    tournament = replace(kept, plan=checked_plan(kept.plan), results=())
    require(MATCH_ID.fullmatch(f"{kept.id}-99"), Message("bad id"))
    require(sorted(kept.draw) == list(range(len(kept.plan.entrants))), _senseless("draw"))
    for result in kept.results:
        require(_are_counts(*astuple(result.winner), *astuple(result.loser)), _senseless("results"))
        try:
            tournament = tournament.with_result(result)
        except ValueError:
            raise DamagedError(_senseless("results")) from None
    return tournament


def checked_match(tournament: Tournament | None, kept: Record) -> Record:
    """It takes its setup from the tournament, whose entrants may have been renamed since."""
    fixture = tournament.up_next if tournament else None
    if not (tournament and fixture and tournament.game_of(fixture) != SCRAMBLE):
        raise DamagedError(_senseless("match"))
    fresh = tournament.record_for(fixture)
    record = checked_record(replace(kept, setup=fresh.setup))
    require(record.id == fresh.id and not record.decided(record.replay()), _senseless("match"))
    return record


def checked_bouts(tournament: Tournament | None, bouts: tuple[BoutResult, ...]) -> tuple[BoutResult, ...]:
    fixture = tournament.up_next if tournament else None
    require(tournament and fixture and tournament.game_of(fixture) == SCRAMBLE, _senseless("bouts"))
    for bout in bouts:
        figures = (figure for each in bout.figures for figure in astuple(replace(each, score=abs(each.score))))
        require(len(bout.figures) == 2 and bout.winner in (0, 1) and _are_counts(*figures), _senseless("bouts"))
    require(match_winner(bouts) is None, _senseless("bouts"))
    return bouts


def checked_handicaps(tournament: Tournament | None, handicaps: tuple[int, ...]) -> tuple[int, ...]:
    require(tournament and len(handicaps) == len(tournament.draw), _senseless("handicaps"))
    require(set(handicaps) <= set(HANDICAPS), _senseless("handicaps"))
    return handicaps


def checked_bout(tournament: Tournament | None, bouts_played: int, bout: BoutRecord) -> BoutRecord:
    fixture = tournament.up_next if tournament else None
    if not (tournament and fixture and tournament.game_of(fixture) == SCRAMBLE):
        raise DamagedError(_senseless("bout"))
    require(bout.seed == bout_seed(tournament.seed_for(fixture, "decks"), bouts_played), _senseless("bout"))
    require(len(bout.handicaps) == 2 and set(bout.handicaps) <= set(HANDICAPS) and bout.playable, _senseless("bout"))
    return bout


def checked_victory(victory: Victory) -> Victory:
    try:
        date.fromisoformat(victory.day)
    except ValueError:
        raise DamagedError(_senseless("day")) from None
    require(FEWEST <= victory.entrants <= MOST, _senseless("entrants"))
    return replace(victory, champion=checked_seat(victory.champion), runner_up=checked_seat(victory.runner_up))


def _are_counts(*figures: int) -> bool:
    return all(0 <= figure < _LARGEST_FIGURE for figure in figures)


def _senseless(key: str) -> Text:
    return Message("{key} makes no sense", key=key)
