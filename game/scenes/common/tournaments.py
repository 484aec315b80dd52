"""The tournament under way, for the screens that offer to go on with it."""

from game.engine.games import GAMES
from game.play.display_names import seat_name
from game.play.tournament.fixtures import Fixture, FixtureKind
from game.play.tournament.ledger import Ledger
from game.play.tournament.plan import SCRAMBLE, Format
from game.play.tournament.tournament import Tournament
from game.scenes.common.app import GameApp
from game.text import Message, Text, in_context, joined

TOURNAMENT = Message("Tournament")


def open_ledger(app: GameApp) -> Ledger:
    return Ledger(app.saves, app.notices.tell)


def format_name(kind: Format) -> Text:
    return Message("Knockout") if kind is Format.KNOCKOUT else Message("All against all")


def game_title(game: str) -> Text:
    return Message("Scramble") if game == SCRAMBLE else GAMES[game].title


def fixture_name(tournament: Tournament, fixture: Fixture) -> Text:
    return {
        FixtureKind.LEAGUE: in_context(
            "of a tournament", "Round {number} of {rounds}", number=fixture.round + 1, rounds=tournament.plan.rounds
        ),
        FixtureKind.PLAY_OFF: Message("Play-off"),
        FixtureKind.QUARTER_FINAL: Message("Quarter-final"),
        FixtureKind.SEMI_FINAL: Message("Semi-final"),
        FixtureKind.THIRD_PLACE: Message("Third place"),
        FixtureKind.FINAL: Message("Final"),
    }[fixture.kind]


def tournament_standing(tournament: Tournament) -> Text:
    if tournament.over:
        return Message("See who won")
    fixture = tournament.up_next or tournament.due[0]
    one, other = map(seat_name, tournament.seats(fixture))
    pair = Message("{one} v {other}", one=one, other=other)
    return joined(" · ", [fixture_name(tournament, fixture), game_title(tournament.game_of(fixture)), pair])
