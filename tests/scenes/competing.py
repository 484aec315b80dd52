"""Tournaments, and playing through their screens."""

from dataclasses import replace

from game.play import seating
from game.play.record import Seat
from game.play.tournament.plan import Plan
from game.play.tournament.results import FixtureResult, Showing
from game.scenes.common.routes import To
from game.scenes.common.tournaments import open_ledger
from game.scenes.tournament.board import TournamentBoard
from game.scenes.tournament.podium import Podium


def plan_of(*entrants, **choices):
    """A number is a computer of that level, and a name is a guest."""
    seats = (
        seating.computer(each) if type(each) is int else Seat(each) if type(each) is str else each for each in entrants
    )
    return Plan(tuple(seats), **choices)


def made_up(fixture, chance, winner=None):
    """A result of a match that nobody played."""
    low = chance.randrange(6)
    pair = sorted(fixture.known, key=lambda each: (each != winner, chance.random()))
    showings = [Showing(each, low, *(chance.randrange(3) for _ in range(3)), chance.randint(2, 7)) for each in pair]
    return FixtureResult(fixture.number, replace(showings[0], points=11 - low), showings[1])


def finished(tournament, chance):
    while not tournament.over:
        tournament = tournament.with_result(made_up(tournament.due[0], chance))
    return tournament


def open_board(player, plan, seed=1):
    """From the title, with the draw made."""
    for scene in player.app.stack.scenes[1:2]:
        player.app.stack.pop(scene)
    open_ledger(player.app).begin(plan, seed)
    player.app.go(To.TOURNAMENT)
    return await_board(player)


def await_board(player):
    """Until there is something to press."""
    board = player.scene
    assert isinstance(board, TournamentBoard)
    player.until(lambda: not board.moving and board.tournament is board.ledger.tournament)
    player.pause()
    return board


def make_up_results(player, chance, matches=99):
    ledger = player.scene.ledger
    for _ in range(matches):
        if not ledger.tournament.over:
            ledger.keep_result(made_up(ledger.tournament.due[0], chance))
    return await_board(player)


def concede_next(player):
    """At the table. Between two people, the first gives up."""
    player.press("Play the match")
    player.await_turn()
    player.key("escape")
    player.press("Concede")
    player.press(player.scene.focus.controls[1].label)
    player.step(3)
    player.press("Back to the tournament")
    return await_board(player)


def to_the_podium(player):
    player.press("To the podium")
    assert isinstance(player.scene, Podium)
    player.until(lambda: player.scene.deafness.over)
    return player.scene
