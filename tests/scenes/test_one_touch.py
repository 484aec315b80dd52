"""Making moves: previews, one touch, chips, drags, keys, and taking a slip back."""

from dataclasses import replace

import pygame
import pytest

from game.engine import Rules, legal_moves, parse_cards, parse_move
from game.engine.games import GAMES
from game.engine.parts.dealing import Passes
from game.engine.position import Kind
from game.scenes.table.chips import MoveChip
from tests.benchmarks.clicks import measure
from tests.scenes.agreement import assert_cards_agree, faces_in_hands
from tests.scenes.test_table import DECK, moves

DEVICES = ("mouse", "keys", "pad")


@pytest.fixture
def table(player):
    """Your hand is 8H TD 2C 9S and the table KS 5C 3H 8D."""
    table = player.sit(deck=DECK)
    player.await_turn()
    return table


def chips(table):
    return [
        (chip.label, chip.caption) for chip in sorted(chip_controls(table), key=lambda chip: (chip.rect.y, chip.rect.x))
    ]


def chip_controls(table):
    return [control for control in table.focus.controls if isinstance(control, MoveChip)]


def sit(player, hand, cloth, **rules):
    hand, cloth = hand.split(), cloth.split()
    rival = [card for card in ("QC", "QD", "JC", "JD", "KD", "KH") if card not in hand + cloth]
    deck = [*hand[:2], *rival[:2], *cloth[:2], *hand[2:], *rival[2:4], *cloth[2:]]
    table = player.sit(Rules.of(rules.pop("game", "classic"), **rules), deck=" ".join(deck))
    player.await_turn()
    return table


@pytest.mark.parametrize(
    ("card", "said", "lit"), [("8H", "Take 5 + 3 = 8  and  8", "5C 3H 8D"), ("9S", "Trail 9♠", "")]
)
def test_pointing_at_a_card_previews_its_best_move(player, table, card, said, lit):
    player.hover(player.place_of(card))
    assert table.tabletop.sum[0].startswith(said)
    assert (set(table.tabletop.cards.highlights.things), moves(table)) == (set(parse_cards(lit)), [])


@pytest.mark.parametrize(("card", "move"), [("8H", "take 8H 3H 8D 5C"), ("9S", "trail 9S")])
def test_one_click_plays_a_card_with_one_sensible_move(player, table, card, move):
    player.pick(card)
    assert moves(table)[0] == move


def test_otherwise_its_moves_are_chips_above_it_best_first_and_each_previews(player):
    table = sit(player, "5H TD KC 9S", "3H 2S 4C AD")
    player.pick("5H")
    kinds = [label.split()[0] for label, _ in chips(table)]
    assert (chips(table)[0], kinds[1:]) == (("Sweep", "3♥ 2♠ 4♣ A♦"), ["Build"] * (len(kinds) - 2) + ["Trail"])
    card = table.focus.find("5H").rect
    for chip in chip_controls(table):
        assert not chip.rect.colliderect(card.move(0, 30))
        player.hover(chip.rect.center)
        assert set(table.tabletop.cards.highlights.things) == set(chip.move.targets)
    assert moves(table) == []
    build = next(chip for chip in chip_controls(table) if chip.move.value == 9)
    player.click(build.rect.center)
    assert moves(table)[0] == str(build.move)


def test_each_distinct_full_take_has_a_chip_and_no_part_of_one_does(player):
    table = sit(player, "8H QH JH KC", "5C 3H 3S 8D")
    player.pick("8H")
    assert {str(chip.move) for chip in chip_controls(table)} == {"take 8H 3S 8D 5C", "take 8H 3H 8D 5C", "trail 8H"}


@pytest.mark.parametrize("way", ["cloth", "right", "escape"])
def test_chips_are_put_away(player, table, way):
    player.pick("2C")
    assert chips(table)
    if way == "escape":
        player.key("escape")
        player.hover((10, 500))
    else:
        for down in (True, False):
            player.mouse((250, 660), down, pygame.BUTTON_LEFT if way == "cloth" else pygame.BUTTON_RIGHT)
    assert (player.scene, chips(table), moves(table)) == (table, [], [])


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", ["classic", "zwicker"])
def test_every_legal_move_can_be_made(player, device, game):
    player.device = device
    table = sit(player, "4H 8C 2C 9S" if game == "classic" else "4H X1 2C 9S", "4S 3H AD 5C", game=game)
    start = table.director.match
    legal = list(legal_moves(start.round.position))
    for move in legal[:: 1 if game == "classic" else 3]:
        player.make(move)
        assert moves(table)[0] == str(move)
        player.await_turn()
        player.key("z")
        player.await_turn()
        assert table.director.match == start


def test_table_cards_picked_first_are_confirmed_beside_the_cards(player, table):
    player.pick("5C", "3H")
    assert table.tabletop.sum[0] == "5 + 3 = 8"
    player.pick("8H")
    assert (chips(table), moves(table)) == ([("Take", "5 + 3 = 8")], [])
    player.click(chip_controls(table)[0].rect.center)
    assert moves(table)[0] == "take 8H 3H 5C"


def test_cards_that_make_no_move_say_why_and_pressing_says_more(player, table):
    player.pick("5C", "2C")
    assert chips(table) == [("Take", "Makes 5, not 2"), ("Build", "Needs another 7")]
    player.key("b")
    assert (table.tabletop.note, moves(table)) == ("You need another 7 in your hand to build 7", [])


def test_each_value_of_a_build_has_a_chip(player):
    table = sit(player, "4H 4D 8C 9S", "4S KC QH JH")
    player.pick("4S", "4H")
    assert [label for label, _ in chips(table)] == ["Take", "Build 4", "Build 8"]


@pytest.mark.parametrize(
    ("card", "onto", "move"),
    [("8H", "8D", "take 8H 3H 8D 5C"), ("2C", "8D", "build 10 2C 8D"), ("8H", None, "trail 8H")],
)
def test_a_drag_makes_the_fullest_move_onto_its_card(player, table, card, onto, move):
    player.drag(card, player.place_of(onto) if onto else (250, 450))
    assert moves(table)[0] == move


def test_the_ten_of_diamonds_dropped_on_its_pair_takes_the_sum_too(player):
    table = player.sit(seed=36)
    player.await_turn()
    player.drag("TD", player.place_of("TH"))
    assert parse_move(moves(table)[0]) == parse_move("take TD TH 6D 4C")


def test_a_drag_names_its_build_once(player, table):
    player.mouse(player.place_of("2C"), True)
    player.hover(player.place_of("8D"))
    assert table.picker._drag.words == "Build 10:  8 + 2 = 10"


def test_a_flick_too_quick_to_read_only_offers(player, table):
    player.drag("8H", player.place_of("8D"), linger=0)
    assert (moves(table), chips(table)[0][0]) == ([], "Take")


@pytest.mark.parametrize(("to", "told"), [((1200, 800), False), ("KS", True)])
def test_a_drag_that_makes_no_move_leaves_nothing_picked(player, table, to, told):
    player.drag("9S", player.place_of(to) if told else to)
    assert (moves(table), table.picker.begun, bool(table.tabletop.note)) == ([], False, told)


@pytest.mark.parametrize("device", ["keys", "pad"])
@pytest.mark.parametrize(("card", "move"), [("8H", "take 8H 3H 8D 5C"), ("2C", "trail 2C")])
def test_a_chosen_card_previews_its_richest_take_or_its_trail_and_one_press_plays_that(
    player, table, device, card, move
):
    player.device = device
    player.pick(card)
    assert (str(table.picker.preview), moves(table)) == (move, [])
    player.key("return") if device == "keys" else player.pad("a")
    assert moves(table)[0] == move


@pytest.mark.parametrize(("key", "card", "move"), [("b", "2C", "build 10 2C 8D"), ("t", "8H", "trail 8H")])
@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_b_and_t_play_the_card_that_is_chosen_or_pointed_at(player, table, device, key, card, move):
    player.device = device
    player.hover(player.place_of(card)) if device == "mouse" else player.pick(card)
    player.key(key)
    if not moves(table):  # several builds: the first has the focus
        assert table.focus.current.move.kind is Kind.BUILD
        player.key("return")
    assert moves(table)[0].split()[:2] == move.split()[:2]


def test_number_keys_cover_a_hand_of_ten(player):
    table = player.sit(Rules.of(replace(GAMES["classic"], name="long", dealing=Passes(to_hands=(5, 5)))))
    player.await_turn()
    chosen = []
    for digit in "1234567890":
        player.key(digit)
        chosen.append(table.picker.selection.card)
    assert set(chosen) == set(table.director.match.round.hands[0])
    assert chosen == sorted(chosen, key=lambda card: player.place_of(card)[0])


def test_a_key_pressed_before_its_move_was_shown_makes_no_move(player, table):
    player.key("1")
    for name in ("3", "return"):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0))
    player.step(2)
    assert moves(table) == []


@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_a_double_press_plays_one_card_even_at_instant_speed(player, table, device):
    player.device = device
    player.make("trail 9S")
    player.step(8)
    assert table.ready == 0
    player.click(player.place_of("8H")) if device == "mouse" else player.key("return")
    assert len(moves(table)) == 2


def test_a_click_that_hurries_the_table_plays_nothing(player, table):
    player.app.change_settings(speed="slow")
    player.make("trail 9S")
    player.until(lambda: table.animator.presenting)
    player.pick("8H")
    assert (table.animator.busy, len(moves(table))) == (False, 2)
    assert_cards_agree(table)


def test_a_hint_lights_its_own_move_and_not_another_of_the_same_cards(player):
    table = sit(player, "5C TD QH JH", "3H 2S KS KC")
    table.picker.offer(parse_move("build 10 5C 3H 2S"))
    player.step()
    (lit,) = (chip for chip in chip_controls(table) if chip.primary)
    assert (lit.label, table.tabletop.sum) == ("Build 10", None)
    player.key("return")
    assert moves(table)[0] == "build 10 5C 2S 3H"


@pytest.mark.parametrize("device", DEVICES)
def test_with_the_setting_on_every_move_is_confirmed(player, table, device):
    player.app.change_settings(confirm_moves=True)
    player.device = device
    player.pick("9S")
    if device != "mouse":
        player.key("return")
    assert (moves(table), chips(table)) == ([], [("Trail", "")])
    player.pause()
    player.click(chip_controls(table)[0].rect.center) if device == "mouse" else player.key("return")
    assert moves(table)[0] == "trail 9S"


@pytest.mark.parametrize("way", ["z", "right", "button"])
def test_a_slip_is_taken_back_free_until_the_next_seat_moves(player, table, way):
    player.app.change_settings(speed="normal")
    before = table.director.match
    player.make("trail 9S")
    player.wait(1)
    if way == "right":
        player.mouse((700, 700), True, pygame.BUTTON_RIGHT)
    else:
        player.key("z") if way == "z" else player.press("Take back")
    assert (table.director.match, table.director.record.clean) == (before, True)
    assert player.saves.unfinished()[0] == table.director.record
    player.make("trail 9S")
    player.until(lambda: table.animator.presenting)
    player.key("z")
    assert (table.director.match, table.director.record.clean) == (before, False)


def test_a_slip_is_free_only_until_a_new_card_is_seen(player):
    table = player.sit(Rules.of("draw"), deck=DECK)
    player.await_turn()
    player.app.change_settings(speed="normal")
    before = faces_in_hands(table)[0]
    player.make("trail 9S")
    while table.director.in_grace:
        assert {sprite.face.card for sprite in table.tabletop.cards.hands[0]} <= before
        player.step()
    player.key("z")
    assert not table.director.record.clean


def test_a_forced_last_card_plays_itself_but_not_again_after_an_undo(player):
    table = sit(player, "9S 9H 9D 9C", "KS QS JS KC")
    for card in ("9S", "9H", "9D"):
        player.make(f"trail {card}")
        player.await_turn()
    assert "9C" in table.director.match.round.hands[0], "It could take, so it was not forced"
    table.close()
    table = sit(player, "KH QH JH 9C", "KS QS JS KC")
    for card in ("KH", "QH", "JH"):
        player.make(f"trail {card}")
        player.await_turn()
    assert moves(table)[6] == "trail 9C"
    player.key("z")
    player.wait(2)
    assert (len(moves(table)), table.ready) == (6, 0)


def test_a_refused_drop_says_why_it_is_neither_a_take_nor_a_build(player):
    table = sit(player, "3H 8S 6C TH", "9D KS QS JS")
    player.drag("3H", player.place_of("9D"))
    assert table.tabletop.note == "That makes 9, not 3. No card could take 12: builds go up to 10"
    assert not moves(table)


def test_a_card_about_to_play_itself_costs_no_hint(player):
    table = sit(player, "KH QH JH 9C", "KS QS JS KC")
    player.app.change_settings(speed="normal")
    for card in ("KH", "QH", "JH"):
        player.await_turn()
        player.make(f"trail {card}")
    player.until(lambda: table.mode.forced)
    player.key("h")
    player.await_turn()
    assert moves(table)[6] == "trail 9C"
    assert table.director.record.clean
    assert not table.tabletop.note


@pytest.mark.parametrize(("game", "most"), [("classic", 1.3), ("zwicker", 1.8)])
def test_a_move_takes_few_clicks_and_none_is_far_from_the_last(game, most):
    clicks, _, reach = measure(game, rounds=4)
    assert clicks <= most
    assert 0 < reach <= 2


def test_a_hurried_click_that_slides_off_a_table_card_counts(player, table):
    edge = table.focus.find("5C").rect.move(-4, 0).midright
    player.mouse(edge, True)
    player.mouse((edge[0] + 20, edge[1]), False)
    assert table.picker.selection.things == ("5C",)


def test_a_key_calls_off_a_click_that_is_still_down(player, table):
    player.hover(player.place_of("9S"))
    player.mouse(player.place_of("9S"), True)
    player.key("1")
    player.mouse(player.place_of("9S"), False)
    assert moves(table) == []


def test_nothing_is_picked_behind_the_curtain(player):
    table = player.sit(seats=("Ann", "Ben"), deck=DECK)
    player.wait(1)
    player.pick("5C")
    assert not table.picker.begun
