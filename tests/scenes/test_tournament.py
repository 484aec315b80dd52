import random
from dataclasses import replace
from datetime import date

import pytest

from game.ai import choose
from game.play.scramble.bout import Bout
from game.play.tournament.ledger import TOPIC
from game.play.tournament.plan import SCRAMBLE, Format
from game.scenes.common.dialogues import Question
from game.scenes.common.rides import open_logbook
from game.scenes.common.routes import To
from game.scenes.common.tournaments import open_ledger
from game.scenes.scramble.briefing import ScrambleRules
from game.scenes.title.menu import Title
from game.scenes.tournament.podium import Podium
from game.scenes.tournament.setup import TournamentSetup
from game.ui.theme import STAGE
from tests.play.saving import ADA, LOCAL, QUICK, TOUR, played
from tests.player import Player
from tests.scenes.agreement import faces_in_hands
from tests.scenes.competing import (
    await_board,
    concede_next,
    make_up_results,
    open_board,
    plan_of,
    to_the_podium,
)
from tests.scenes.scrambling import begin, finish_bout


def names(plan):
    return [seat.name for seat in plan.entrants]


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_tournament_is_set_up_played_and_followed_by_one_more(player, device):
    player.device = device
    player.app.go(To.TOURNAMENT)
    player.press("Add a computer", "Scopa", "Escoba", "Make the draw")
    board = await_board(player)
    first = board.tournament
    assert (names(first.plan), first.plan.games) == (
        ["Player", "Guest 2", "Guest 3", "Mabel"],
        ("classic", "scopa", "escoba"),
    )
    while not board.tournament.over:
        concede_next(player)
    assert player.saves.statistics("1").overall.played == 2
    assert to_the_podium(player).placed[0].name == "Mabel"
    player.press("Hall of winners")
    assert [each.champion.name for each in player.scene.victories] == ["Mabel"]
    player.press("Back", "One more")
    second = await_board(player).tournament
    assert (second.plan.entrants, second.plan.games[0], second.results) == (first.plan.entrants, "escoba", ())
    assert len(player.app.stack.scenes) == 2


def test_setup_says_what_is_lacking_and_how_long_it_will_take(player):
    player.app.go(To.TOURNAMENT)
    assert player.widget("Make the draw").caption == "2 matches · about 10 minutes"
    player.press("×")
    assert player.widget("Make the draw").caption == "It takes 3 players at least"
    player.press("×", "×", *["Add a computer"] * 3, "Make the draw")
    assert player.widget("Make the draw").caption == "One player at least must be a person"
    player.press("Add a profile", "Player", "Classic")
    assert player.widget("Make the draw").caption == "Choose one game at least"
    player.press(*["Add a computer"] * 5, "Royal")
    player.choose("Format", Format.LEAGUE)
    assert player.widget("Make the draw").caption == "28 matches · about 20 minutes"


def test_guests_are_named_and_given_faces_and_the_setup_is_remembered(player):
    player.app.go(To.TOURNAMENT)
    player.press("Add a guest")
    player.type("player")
    player.key("return")
    assert player.scene.fault == "player is playing already."
    player.type("{0}")
    player.key("return")
    player.press("Face…", "The Chef")
    plan = player.scene.plan
    assert (names(plan)[3], plan.entrants[1].face) == ("player{0}", "chef")
    player.press("Make the draw")
    await_board(player)
    player.press("New tournament")
    assert player.scene.plan == plan


def test_starting_another_asks_first(player):
    board = open_board(player, plan_of("Ann", "Ben", "Cy"))
    player.press("New tournament", "Make the draw")
    assert isinstance(player.scene, Question)
    player.press("Continue it")
    assert (player.scene, open_ledger(player.app).tournament) == (board, board.tournament)
    player.press("New tournament", "Make the draw", "Start over")
    assert await_board(player).tournament.id != board.tournament.id


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_draw_shows_one_name_after_another_and_can_be_skipped(tmp_path, reduced_motion):
    with Player(tmp_path, reduced_motion=reduced_motion) as player:
        player.app.go(To.TOURNAMENT)
        player.press("Make the draw")
        board = player.scene
        player.until(lambda: board.ceremony.drawn)
        player.screenshot()
        assert board.ceremony.drawn == open_ledger(player.app).tournament.draw[:1]
        player.press("Skip")
        assert player.widget("Play the match").focused


def test_a_match_resumes_behind_the_curtain_and_counts_once(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        open_board(player, plan_of(ADA, "Ben", "Cy", games=("scopa",)), seed=2)
        player.press("Play the match")
        player.await_turn()
        player.make(choose(player.table.director.match.view(player.table.ready), 1, 0))
        record = player.table.director.record
        assert record.rounds[0].moves
        assert "1" in [seat.profile for seat in record.setup.seats]
    with Player(tmp_path, speed="instant") as player:
        player.press("Continue", "Tournament", "Continue the match")
        player.until(lambda: player.table.ready is not None)
        assert (player.table.director.record, faces_in_hands(player.table)) == (record, {})
        player.play_match()
        scores = sorted(player.table.director.match.scores)
    with Player(tmp_path, speed="instant") as player:
        (result,) = open_ledger(player.app).tournament.results
        assert [result.loser.points, result.winner.points] == scores
        assert player.saves.statistics("1").overall.played == 1


def test_with_the_people_out_the_computers_finish_it(player):
    board = open_board(player, plan_of("Ann", 1, 1, 1, 2, 2, 2, 3))
    assert len(board.tournament.results) == 3
    concede_next(player)
    assert board.tournament.over
    assert to_the_podium(player).awards
    player.press("Leave")
    assert isinstance(player.scene, Title)
    player.app.go(To.TOURNAMENT)
    assert isinstance(player.scene, TournamentSetup)


def test_computers_play_on_while_a_person_is_at_the_table(player):
    open_ledger(player.app).begin(plan_of("Ann", 1, 2, 3, games=("scopa",)), seed=1)
    player.app.go(To.TOURNAMENT)
    board = player.scene
    player.key("return")
    assert player.scene is player.table
    assert not board.ledger.tournament.results
    player.play_match()
    assert len(board.ledger.tournament.results) == 2


def test_scramble_can_be_conceded_from_the_board(player):
    board = open_board(player, plan_of("Ann", "Ben", "Cy", games=(SCRAMBLE,)))
    loser = board.tournament.up_next.known[1]
    player.press("Concede", names(board.tournament.plan)[loser])
    (result,) = await_board(player).tournament.results
    assert (result.conceded, result.loser.entrant) == (True, loser)


def test_a_finished_tournament_waits_until_its_podium_is_left(player):
    open_board(player, plan_of("Ann", "Ben", "Cy"))
    make_up_results(player, random.Random(1))
    player.press("Back", "Continue")
    assert player.widget("Tournament").caption == "See who won"


def test_the_continue_sheet_holds_everything_at_once(player):
    for setup in (QUICK, TOUR, replace(LOCAL, seats=(ADA, replace(ADA, profile="")))):
        player.saves.save(*played(setup)[3])
    logbook = open_logbook(player.app)
    logbook.begin(*logbook.last_choice, stars=0)
    logbook.begin_daily(date(2026, 1, 1))
    open_board(player, plan_of("Ann", "Ben", "Cy"))
    player.press("Back", "Continue")
    assert len(player.scene.focus.controls) == 7
    assert STAGE.inflate(0, -40).contains(player.scene.panel.rect)


def test_scramble_is_played_in_its_own_room_and_resumes_after_a_bout(tmp_path):
    def sit_down(*labels):
        player.press(*labels)
        player.key("j")
        player.pad("y")
        player.press("Start")

    with Player(tmp_path) as player:
        fixture = open_board(player, plan_of("Ann", "Ben", "Cy", games=(SCRAMBLE,))).tournament.up_next
        sit_down("Play the match")
        finish_bout(player, 10, 50)
    with Player(tmp_path) as player:
        sit_down("Continue", "Tournament", "Continue the match")
        finish_bout(player, 10, 50)
        player.press("Continue")
        (result,) = await_board(player).tournament.results
        assert (result.winner.entrant, result.winner.points, result.loser.points) == (fixture.known[1], 2, 0)


def scramble_board(player):
    """Ann's matches are all against computers."""
    return open_board(player, plan_of("Ann", 1, 3, format=Format.LEAGUE, games=(SCRAMBLE,)), seed=2)


def start_scramble(player, *labels):
    player.press(*labels)
    player.key("a")
    player.press("Start")
    return begin(player)


def standing(bout):
    return bout.ticks, bout.table, [(list(seat.cards), seat.figures, seat.handicap) for seat in bout.seats]


def test_a_bout_that_is_left_goes_on_from_where_it_was(tmp_path):
    with Player(tmp_path) as player:
        scramble_board(player)
        scene = start_scramble(player, "Play the match")
        for key in "asdfqwer":
            player.key(key)
            player.wait(1.3)
        kept = open_ledger(player.app).bout  # all that a crash would leave
        assert 0 <= scene.bout.ticks - kept.ticks <= 120
        player.key("escape")
        player.press("Leave")
        left, aim = standing(scene.bout), scene.controls.aim(1)
    with Player(tmp_path) as player:
        player.press("Continue", "Tournament", "Continue the match")
        player.key("a")
        player.press("Start", "Start")
        player.key("escape")  # before it has caught up
        player.screenshot()
        player.press("Leave")
        kept = open_ledger(player.app).bout
        assert standing(Bout.replay(kept.seed, kept.handicaps, kept.inputs, kept.ticks)) == left
        scene = start_scramble(player, "Continue the match")
        assert (standing(scene.bout), scene.controls.aim(1)) == (left, aim)
        finish_bout(player, 50, 10)
        assert (len(open_ledger(player.app).bouts), open_ledger(player.app).bout) == (1, None)


@pytest.mark.parametrize("damage", [{"presses": "1:7:0"}, {"presses": "x"}, {"ticks": 10**9}, {"seed": 1}])
def test_a_damaged_bout_is_set_aside_and_dealt_again(player, damage):
    scramble_board(player)
    start_scramble(player, "Play the match")
    player.wait(0.5)
    player.key("escape")
    player.press("Leave", "Back")
    topic = player.saves.shared(TOPIC)
    player.saves.keep_shared(TOPIC, topic | {"bout": topic["bout"] | damage})
    player.app.go(To.TOURNAMENT)
    assert start_scramble(player, "Play the match").bout.ticks == 0
    assert len(player.saves.shared(TOPIC)["unreadable"]) == 1


def test_a_handicap_stays_with_its_entrant_and_is_fixed_during_a_match(tmp_path):
    with Player(tmp_path) as player:
        scramble_board(player)
        player.press("Play the match")
        player.key("return", "return")
        assert player.widget("Handicap").value == 1
        player.choose("Handicap", 4)
        start_scramble(player)
        finish_bout(player, 50, 10)
    with Player(tmp_path) as player:
        player.press("Continue", "Tournament", "Continue the match")
        assert (player.widget("Handicap").value, player.widget("Handicap").enabled) == (4, False)
        player.press("Back", "How to play")
        assert isinstance(player.scene, ScrambleRules)
        player.press("Back", "Concede")
        assert player.scene.heading == "Concede the match?"
        player.press("Concede")
        await_board(player)
        player.press("Play the match")
        assert (player.widget("Handicap").value, player.widget("Handicap").enabled) == (4, True)


@pytest.mark.parametrize("rivals", [(1, 1), ("Ben", "Cy")])
def test_a_slip_can_be_taken_back_but_there_is_no_hint_or_undo(player, rivals):
    def move():
        player.await_turn()
        player.make(choose(director.match.view(player.table.ready), 1, 0))

    open_board(player, plan_of("Ann", *rivals, games=("scopa",)))
    player.press("Play the match")
    director = player.table.director
    player.await_turn()
    assert {"Hint", "Undo"}.isdisjoint(control.label for control in player.table.focus.controls)
    before = director.record.rounds
    move()
    player.key("z")
    assert director.record.rounds == before
    move()
    player.await_turn()
    before = director.record.rounds
    player.key("z", "h")
    player.wait(0.5)
    assert (director.record.rounds, director.record.hints) == (before, 0)


def test_the_podium_is_deaf_until_the_presses_stop(player):
    open_board(player, plan_of("Ann", "Ben", "Cy"))
    make_up_results(player, random.Random(1))
    for _ in range(10):
        player.key("return")
        player.wait(0.7)
    assert isinstance(player.scene, Podium)
    player.wait(0.5)
    player.key("return")
    assert not player.scene.tournament.results


def test_the_arrows_reach_everything_in_a_full_setup(player):
    player.app.go(To.TOURNAMENT)
    player.press(*["Add a computer"] * 5)
    focus = player.scene.focus
    assert set(player.routes(player.widget("Make the draw"), focus.toward)) == set(focus.controls)
