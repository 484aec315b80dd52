"""Forced moves, slips, faces and the head-to-head record, among friends."""

import shutil
from dataclasses import replace

import pytest

from game.engine import Rules
from game.host.store import FileStore
from game.play import seating
from game.play.head_to_head import HEAD_TO_HEAD_TOPIC, Rivalries
from game.play.profiles import Roster
from game.play.record import Occasion, Record, Seat, Setup
from game.play.save_store import SaveStore
from game.scenes.table.billing import Billing
from game.ui.widgets import Label
from tests.player import Player
from tests.scenes.agreement import faces_in_hands
from tests.scenes.friends import DOWN_TO_TWO, FORCED_LAST, two_sided_match
from tests.scenes.test_faces import SAMPLES, faces

FRIENDS = ("Ann", "Ben")
LAST_WITH_A_CHOICE = FORCED_LAST.replace("TC", "9D")  # which Ann's last card can take


def moves(table):
    return [str(turn.move) for turn in table.director.match.round.history]


def before_the_last_cards(player, deck=FORCED_LAST):
    """Ben has just made his last move but one."""
    table = player.sit(seats=FRIENDS, deck=deck, moves=(*DOWN_TO_TWO, "trail JH"))
    player.await_turn()
    player.make("take JS JH")
    return table


def test_forced_moves_are_held_up_like_a_computers_and_need_no_curtain(player):
    table = before_the_last_cards(player)
    player.app.change_settings(speed="very fast")
    held_up = set()
    while table.director.match.round.deal == 1 or table.ready is None:
        player.step(seconds=0.05)
        held_up.add(table.tabletop.cards.held_up and table.tabletop.cards.held_up.face.card)
        assert faces_in_hands(table) == {}
    assert (moves(table)[-2:], held_up) == (["trail 9C", "trail 8C"], {None, "9C", "8C"})


@pytest.mark.parametrize(("deck", "confirm"), [(LAST_WITH_A_CHOICE, False), (FORCED_LAST, True)])
def test_a_last_card_with_a_choice_or_to_be_confirmed_has_its_curtain(player, deck, confirm):
    player.app.change_settings(confirm_moves=confirm)
    table = before_the_last_cards(player, deck)
    player.wait(3)
    assert (table.ready, faces_in_hands(table), table.director.in_grace) == (0, {}, confirm)


@pytest.mark.parametrize("deck", [FORCED_LAST, LAST_WITH_A_CHOICE])
def test_a_slip_before_a_last_card_is_taken_back_only_while_nothing_says_whether_that_is_forced(player, deck):
    table = before_the_last_cards(player, deck)
    player.wait(0.8)
    assert (table.ready, len(moves(table))) == (None, 6)
    player.key("z")
    player.wait(2)
    assert (table.ready, len(moves(table)), faces_in_hands(table)) == (1, 5, {})
    player.await_turn()
    player.make("trail JS")
    player.wait(1.5)
    player.key("z")
    assert moves(table)[5] == "trail JS"


@pytest.mark.parametrize(
    ("game", "earlier", "slip"),
    [("draw", (), "trail KH"), ("classic", (*DOWN_TO_TWO, "trail 9C", "trail 8C", "trail JH"), "trail JS")],
)
def test_a_slip_is_taken_back_after_a_draw_or_a_deal_that_nobody_has_seen(player, game, earlier, slip):
    table = player.sit(Rules.of(game), seats=FRIENDS, deck=FORCED_LAST, moves=earlier)
    player.await_turn()
    before = table.director.match
    player.make(slip)
    assert table.ready is not None, "Nothing need wait"
    player.wait(3)
    player.key("z")
    player.wait(1)
    assert (table.director.match, table.director.record.clean, faces_in_hands(table)) == (before, True, {})


@pytest.mark.parametrize(("after", "left"), [(0.8, 0), (1.5, 2)])
def test_a_computer_waits_the_usual_moment_and_its_card_ends_the_chance(player, after, left):
    table = player.sit(Rules.of("classic", players=3), seats=("Ann", seating.computer(1), "Ben"))
    player.await_turn()
    player.make(f"trail {table.director.match.round.position.hand[0]}")
    player.wait(after)
    player.key("z")
    assert len(moves(table)) == left


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_profile_picks_its_face_at_setup(player, device):
    player.device = device
    player.press("Local players", "A match", "Face…", "The Aviator")
    assert player.saves.profile.face == "explorer", "That one is the guest's"
    player.press("The Chef", "Deal")
    assert (player.saves.profile.face, faces(player.table.tabletop.sitters)) == ("chef", ["chef", "aviator"])


def test_profiles_with_one_face_look_different_at_one_table(player):
    first, second = player.saves.profile, player.saves.add_profile("Ben")
    player.saves.set_face(second.id, first.face)
    table = player.sit(Rules.of("classic", players=3), seats=(*map(seating.person, (first, second)), "Cy"))
    assert len(set(faces(table.tabletop.sitters))) == 3


def billed(player):
    """The figures on show."""
    player.step()
    bills = (each for each in player.table.overlays if isinstance(each, Billing))
    parts = (part for bill in bills for widget in bill.widgets() for part in widget.walk())
    return [part.words for part in parts if isinstance(part, Label) and isinstance(part.words, int)]


def test_the_record_is_up_before_the_deal_and_gone_with_the_first_move_and_a_rematch_has_one_more(player):
    for seats, winner in ((FRIENDS, 0), (("ben", "ANN"), 1), (FRIENDS, 1)):
        two_sided_match(player, seats, winner)
    player.app.change_settings(speed="normal")
    table = player.sit(seats=FRIENDS)
    assert (billed(player), table.tabletop.shown_round.table) == ([2, 1], ())
    player.await_turn()
    assert billed(player) == [2, 1]
    player.make(f"trail {table.director.match.round.position.hand[0]}")
    player.wait(0.5)
    assert billed(player) == []
    player.key("p")
    player.press("Concede", "Ben", "Rematch")
    assert billed(player) == [3, 1]


def test_pairs_have_a_record_of_their_own_however_they_sit(player):
    pairs = Rules.of("classic", players=4, partners=True)
    two_sided_match(player, "ABCD", 0, pairs)
    two_sided_match(player, "AB", 1)
    player.sit(pairs, seats="DCBA")
    assert billed(player) == [0, 1, *(0, 1), *(0, 1), *(1, 0), *(1, 1)]
    player.sit(Rules.of("classic", players=3), seats="ABC")
    assert billed(player) == [*(1, 1), *(0, 0), *(0, 1)]
    player.sit(pairs, seats=("A", seating.computer(1), "B", seating.computer(2)))
    assert billed(player) == []


def test_a_result_counts_once_though_its_match_is_saved_again_after_a_restart(tmp_path):
    with Player(tmp_path) as player:
        record = two_sided_match(player, FRIENDS, 0)
    with Player(tmp_path) as player:
        player.saves.save(record, record.replay())
        player.sit(seats=FRIENDS)
        assert billed(player) == [1, 0]


ANN = Seat("Ann", profile="1")


def counting(roster, winner, *seats):
    """With a match that the last seat conceded, or else the first."""
    starts = tuple(int(seat == winner) for seat in range(len(seats)))
    setup = Setup(Rules.of("classic", players=len(seats)), seats, Occasion.LOCAL, head_starts=starts)
    record = replace(Record.new(setup), conceded=0 if winner == len(seats) - 1 else len(seats) - 1)
    return roster.counting(record, record.replay())


def record_of(roster, *seats):
    statistics = {profile: career.statistics for profile, career in roster.profiles.items()}
    topic = roster.shared.get(HEAD_TO_HEAD_TOPIC, {})
    rivalry = Rivalries(Setup(Rules.of("classic"), seats), topic, statistics).of_sides()
    return *rivalry.wins, rivalry.played


@pytest.mark.parametrize("rival", [Seat("Ben"), Seat("Ben", profile="2")])
def test_statistics_from_before_the_topic_count_once_and_give_nobody_a_third_players_win(rival):
    roster = Roster.new().adding("Ben")
    for winner in (0, 0, 1):
        roster = counting(roster, winner, ANN, rival)
    roster = counting(roster, 2, ANN, rival, Seat("Cy"))
    older = replace(roster, shared={})
    assert record_of(roster, ANN, rival) == record_of(older, ANN, rival) == (2, 1, 4)
    assert record_of(counting(older, 0, rival, ANN), ANN, rival) == (2, 2, 5)


@pytest.mark.parametrize("kept", [7, [None, {"teams": [[1], []], "wins": [0, 0], "played": 0}, {"wins": "x"}]])
def test_a_spoilt_topic_starts_afresh_and_keeps_what_it_does_not_know(kept):
    roster = replace(Roster.new(), shared={HEAD_TO_HEAD_TOPIC: {"rivalries": kept, "later": 1}})
    roster = counting(roster, 0, Seat("A"), Seat("B"))
    assert (record_of(roster, Seat("A"), Seat("B")), roster.shared[HEAD_TO_HEAD_TOPIC]["later"]) == ((1, 0, 1), 1)


def test_released_profiles_are_billed_by_their_statistics(tmp_path):
    shutil.copytree(SAMPLES, home := tmp_path / "released")
    with Player(home) as player:
        first, second = player.saves.profiles
        rows = [
            player.saves.statistics(a.id).by_opponent.get(f"profile:{b.id}")
            for a, b in ((first, second), (second, first))
        ]
        wins = [row.wins if row else 0 for row in rows]
        two_sided_match(player, seats := tuple(map(seating.person, (first, second))), 0)
        player.sit(seats=seats)
        assert billed(player) == [wins[0] + 1, wins[1]]
    saves = SaveStore(FileStore(home))
    saves.close()
    assert saves.notices() == []
