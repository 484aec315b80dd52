import pygame
import pytest

from game.engine import Rules
from game.play import seating
from game.play.record import Seat
from game.scenes.table.layout import CURTAIN
from game.scenes.table.result import MatchResult
from tests.player import Player
from tests.scenes.agreement import faces_in_hands

FRIENDS = ("Ann", "Ben")


def trail(player):
    player.make(f"trail {player.table.director.match.round.position.hand[0]}")


@pytest.mark.parametrize("rules", [Rules.of("draw"), Rules.of("diamond", players=3)])
def test_no_hand_shows_in_any_frame_but_that_of_whoever_lifted_the_curtain(player, rules):
    player.app.change_settings(speed="very fast")
    table = player.sit(rules, seats=(*FRIENDS, seating.computer(1))[: rules.players])
    step, lifted = player.step, set()

    def watching(frames=1, seconds=1 / 60):
        for _ in range(frames):
            step(1, seconds)
            assert set(faces_in_hands(table)) <= ({table.director.awaited} if table.mode.curtain.lifted else set())
            lifted.update(faces_in_hands(table))

    player.step = watching
    player.play_round(level=1)
    assert lifted == {0, 1}


PRESSES = {
    "enter": lambda player: player.key("return"),
    "space": lambda player: player.key("space"),
    "pad": lambda player: player.pad("a"),
    "hand": lambda player: player.click(CURTAIN.center),
    "peek": lambda player: player.key("q"),
    "button": lambda player: player.press("Lift the curtain"),
}


@pytest.mark.parametrize("press", PRESSES)
@pytest.mark.parametrize("gap", [0.15, 0.4, 0.6])
def test_no_run_of_presses_lifts_the_curtain_and_only_the_named_press_does_after_a_pause(player, press, gap):
    table = player.sit(seats=FRIENDS)
    player.await_turn()
    trail(player)
    for _ in range(6):
        player.wait(gap)
        PRESSES[press](player)
        assert faces_in_hands(table) == {}
    player.wait(1)
    PRESSES[press](player)
    assert set(faces_in_hands(table)) == ({1} if press in ("peek", "button") else set())
    assert len(table.director.match.round.history) == 1


def test_among_friends_a_slip_is_taken_back_until_the_curtain_lifts(player):
    table = player.sit(seats=FRIENDS)
    player.await_turn()
    before = table.director.match
    trail(player)
    player.wait(3)
    player.key("z")
    assert (table.director.match, table.director.record.clean, faces_in_hands(table)) == (before, True, {})


def test_the_hand_hides_in_the_frame_of_its_move(player):
    player.app.change_settings(speed="slow")
    table = player.sit(seats=FRIENDS)
    player.await_turn()
    player.wait(1)
    player.key("1")
    player.hold("t")
    assert table.director.match.round.history
    assert faces_in_hands(table) == {}


def test_a_resumed_game_starts_behind_the_curtain(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        player.sit(seats=FRIENDS)
        player.await_turn()
        trail(player)
        player.await_turn()
    with Player(tmp_path) as player:
        player.press("Continue", "Local players")
        player.wait(1)
        assert player.table.ready == 1
        assert faces_in_hands(player.table) == {}


def test_holding_to_peek_shows_the_hand_only_while_held(player):
    player.app.change_settings(hold_to_peek=True)
    table = player.sit(seats=FRIENDS)
    player.wait(1)
    player.key("space")
    assert faces_in_hands(table) == {}
    player.wait(1)
    player.hold("q")
    assert set(faces_in_hands(table)) == {0}
    player.hold("q", False)
    assert faces_in_hands(table) == {}
    player.mouse(CURTAIN.center, True, pygame.BUTTON_RIGHT)
    trail(player)
    player.wait(1)
    assert table.ready == 1
    assert faces_in_hands(table) == {}, "The button was still down from the last player's turn"


def test_undo_is_off_among_friends_unless_hands_are_open(player):
    for open_hands in (False, True):
        table = player.sit(seats=FRIENDS, open_hands=open_hands)
        player.await_turn()
        trail(player)
        player.await_turn()
        player.key("z")
        assert len(table.director.match.round.history) == (not open_hands)
        assert set(faces_in_hands(table)) == ({0, 1} if open_hands else {1})
        table.close()


def test_one_person_among_computers_has_no_curtain(player):
    table = player.sit(Rules.of("royal", players=3), seats=(seating.computer(1), "Ann", seating.computer(2)))
    player.await_turn()
    assert table.mode.curtain is None
    assert set(faces_in_hands(table)) == {1}


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_friends_set_up_a_partnership_with_a_head_start(player, device):
    player.device = device
    player.press("Local players", "A match", "Diamond")
    player.choose("Seats", (4, True))
    player.press("Name", "Z", "o", "Done")
    player.press("Head start", "Deal")
    setup = player.table.mode.setup
    assert [seat.name for seat in setup.seats] == ["Player", "Zo", "Guest 3", "Guest 4"]
    assert (setup.rules.partners, player.table.director.match.scores) == (True, (1, 0))


def test_whoever_concedes_loses(player):
    ann, ben = player.saves.profile, player.saves.add_profile("Ben")
    player.sit(seats=(seating.person(ann), seating.person(ben)))
    player.key("p")
    player.press("Concede", "Player")
    player.step()
    assert isinstance(player.scene, MatchResult)
    figures = [player.saves.statistics(each.id).overall for each in (ann, ben)]
    assert [(each.played, each.wins) for each in figures] == [(1, 0), (1, 1)]


@pytest.mark.parametrize("name", ["W" * 16, "漢字かな", "مرحبا", "{0} %s <b>♠", "e\u0301\u0301\u0301"])
def test_any_name_draws_on_every_screen_of_a_match(player, name):
    table = player.sit(Rules.of("diamond"), seats=(Seat(name), "Ben"), round_limit=1)
    player.await_turn()
    player.screenshot()
    player.key("p")
    player.press("Concede")
    player.screenshot()
    player.press("Ben")
    player.step()
    player.screenshot()
    assert player.scene.verdict == f"{name} wins!"
    assert table.director.record.conceded == 1


def test_the_press_that_hurries_a_move_does_not_lift_the_curtain(player):
    table = player.sit(Rules.of("classic", players=3), seats=("Ann", seating.computer(1), "Ben"))
    player.await_turn()
    player.app.change_settings(speed="slow")
    trail(player)
    player.until(lambda: table.animator.presenting)
    player.key("q")
    player.wait(1)
    assert (table.ready, faces_in_hands(table)) == (2, {})


@pytest.mark.parametrize(("peeking", "key"), [(False, "p"), (True, "l")])
def test_another_screen_leaves_neither_the_hand_nor_its_selection_in_sight(player, peeking, key):
    player.app.change_settings(hold_to_peek=peeking)
    table = player.sit(seats=FRIENDS)
    player.wait(1)
    player.hold("q")
    player.pick(table.tabletop.shown_round.table[0])
    player.key(key)
    assert (faces_in_hands(table), table.tabletop.sum) == ({}, None)


def test_a_concession_that_leaves_the_others_level_counts_for_nobody_else(player):
    profiles = [player.saves.profile, *map(player.saves.add_profile, FRIENDS)]
    player.sit(Rules.of("classic", players=3), seats=map(seating.person, profiles))
    player.key("p")
    player.press("Concede", "Ben")
    assert [player.saves.statistics(each.id).overall.played for each in profiles] == [0, 0, 1]
