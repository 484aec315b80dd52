"""A tournament's match at the table."""

from game.engine import Match
from game.play.display_names import seat_name
from game.play.record import Record
from game.play.tournament.director import TournamentDirector
from game.play.tournament.fixtures import Fixture, FixtureKind
from game.play.tournament.ledger import Ledger
from game.play.tournament.tournament import Tournament
from game.play.tournament.unwatched import UnwatchedMatches
from game.scenes.common.app import GameApp
from game.scenes.common.tournaments import TOURNAMENT, fixture_name
from game.scenes.table.modes import MatchMode
from game.scenes.table.result import MatchResult
from game.scenes.table.score_sheet import Way
from game.scenes.table.tabletop import stage_plate
from game.text import BLANK, Message, Text, counted, joined
from game.ui.widgets import Widget


class TournamentMode(MatchMode):
    aided = False

    def __init__(
        self, app: GameApp, ledger: Ledger, tournament: Tournament, fixture: Fixture, unwatched: UnwatchedMatches
    ) -> None:
        super().__init__(app, ledger.record or tournament.record_for(fixture), director=TournamentDirector)
        self._ledger, self._fixture, self._unwatched = ledger, fixture, unwatched
        self._title = joined(" · ", [TOURNAMENT, fixture_name(tournament, fixture)])

    def keep(self, record: Record, match: Match) -> None:
        self._ledger.keep_match(self._fixture, record, match)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.table.ready is not None:  # while a person thinks, the thinker has nothing else to do
            self._unwatched.update()

    def plate(self) -> Widget:
        return stage_plate(self._title, self.table.tabletop.shown_round)

    def cost_of_conceding(self) -> Text:
        return Message("It counts as a loss in the tournament.")

    def match_over(self) -> None:
        table, director, now = self.table, self.director, self._ledger.tournament
        onward = Way(Message("Back to the tournament"), table.close)
        note = _consequence(now, self._fixture) if now else BLANK
        table.open(MatchResult(table.tabletop, director.record, director.match, None, table.close, onward, note))


def _consequence(tournament: Tournament, fixture: Fixture) -> Text:
    if not (result := tournament.result_of(fixture)):
        return BLANK
    winner = result.winner.entrant
    name = seat_name(tournament.plan.entrants[winner])
    if fixture.kind is FixtureKind.LEAGUE:
        wins = next(row.wins for row in tournament.table if row.entrant == winner)
        return counted("{name} has won {n} match", "{name} has won {n} matches", wins, name=name)
    if fixture == tournament.fixtures[-1]:
        return Message("{name} wins the tournament", name=name)
    return {
        FixtureKind.PLAY_OFF: Message("{name} stays in the play-off", name=name),
        FixtureKind.QUARTER_FINAL: Message("{name} is through to a semi-final", name=name),
        FixtureKind.SEMI_FINAL: Message("{name} is through to the final", name=name),
        FixtureKind.THIRD_PLACE: Message("{name} takes third place", name=name),
    }[fixture.kind]
