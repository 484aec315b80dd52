"""A claimed pad acts for its owner alone, and nothing else acts for its owner."""

import random

import pygame
import pytest
from pygame.event import Event

from game.engine import Rules
from game.play import seating
from game.scenes.common.dialogues import Pause, Question
from game.scenes.table.layout import CURTAIN
from game.ui.actions import Action, Device
from game.ui.pads import Make
from game.ui.reservation import Reservation
from tests.player import PAD
from tests.scenes.agreement import faces_in_hands
from tests.scenes.friends import claim, lift, pads_claimed, pull
from tests.soak.checks import check
from tests.ui.test_inputs import sdl  # noqa: F401
from tests.ui.test_pads import plug_in

ANNS, BENS, SPARE = 0, 1, 2


@pytest.fixture
def table(player):
    """Ann is to move. She and Ben have pads, and Cy has none."""
    table = player.sit(Rules.of("classic", players=3), seats=("Ann", "Ben", "Cy"))
    claim(player, 0, ANNS)
    claim(player, 1, BENS)
    check(player.app)
    return table


def turns(table):
    return [turn.seat for turn in table.director.match.round.history]


def play(player, pad):
    lift(player, pad)
    player.pad("rb", pad=pad)
    player.step()


def together(player, *presses):
    """In one frame, and left down."""
    for pad, name in presses:
        if pad is None:
            pygame.event.post(Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0))
        else:
            pygame.event.post(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=PAD[name]))
    player.step()


def everybody_else_tries_everything(player):
    for pad in (BENS, SPARE):
        player.wait(0.75)
        pull(player, "rt", pad)
        pull(player, "lt", pad)
        player.pad("right", "a", "x", "y", "rb", "lb", "b", "back", pad=pad)
    player.wait(0.75)
    player.key("q", "right", "2", "return", "t", "h", "l")
    for at in (CURTAIN.center, (1220, 760), (950, 560)):
        player.click(at)
    player.mouse(CURTAIN.center, True, pygame.BUTTON_RIGHT)


def test_one_press_at_the_curtain_claims_a_pad_but_not_in_a_run_of_presses(player):
    player.sit(seats=("Ann", "Ben"))
    player.pad("y", pad=3)
    assert pads_claimed(player) == [None, None]
    player.wait(0.75)
    player.pad("y", pad=3)
    assert (pads_claimed(player), faces_in_hands(player.table)) == ([3, None], {})
    pull(player, "rt", 3)
    assert set(faces_in_hands(player.table)) == {0}


@pytest.mark.parametrize("peeking", [False, True])
def test_nothing_else_lifts_steers_plays_or_asks_for_the_owner(player, table, peeking):
    player.app.change_settings(hold_to_peek=peeking)
    everybody_else_tries_everything(player)
    assert (faces_in_hands(table), pads_claimed(player)) == ({}, [ANNS, BENS, None])
    pull(player, "rt", ANNS, [32767])
    player.step()
    selection = table.picker.selection
    everybody_else_tries_everything(player)
    assert (player.scene, turns(table), table.director.record.hints) == (table, [], 0)
    assert (table.picker.selection, player.app.inputs.device) == (selection, Device.PAD)
    pull(player, "rt", BENS, [32767])
    pull(player, "rt", ANNS, [0])
    assert set(faces_in_hands(table)) == (set() if peeking else {0})


def test_a_claimed_pad_neither_acts_for_nor_delays_someone_without_one(player, table):
    play(player, ANNS)
    play(player, BENS)
    for _ in range(8):
        player.wait(0.1)
        pull(player, "rt", ANNS)
        player.pad("y", pad=BENS)
    assert (faces_in_hands(table), pads_claimed(player)) == ({}, [ANNS, BENS, None])
    player.key("q")
    together(player, (ANNS, "right"), (BENS, "rb"))
    card = table.picker.selection.card
    player.wait(0.6)
    assert (turns(table), table.picker.selection.card, player.app.inputs.device) == ([0, 1], card, Device.KEYBOARD)
    player.key("right")
    assert table.picker.selection.card != card


def test_a_friend_pressing_the_same_button_takes_no_press_or_repeat_from_the_player(player, table):
    lift(player, ANNS)
    heard = player.app.audio.heard
    together(player, (BENS, "right"), (SPARE, "right"), (ANNS, "right"))
    assert heard.count("menu-move") == 1
    for _ in range(6):
        player.wait(0.05)
        player.pad("left", pad=BENS)
    assert heard.count("menu-move") > 1
    together(player, (BENS, "rb"), (ANNS, "rb"))
    assert turns(table) == [0]


def test_the_key_that_a_claimed_pads_driver_sends_plays_for_nobody(player, table):
    play(player, ANNS)
    play(player, BENS)
    player.await_turn()
    player.key("1")
    together(player, (None, "return"), (ANNS, "a"))
    assert turns(table) == [0, 1]


def test_only_whoever_moved_takes_it_back_and_then_has_to_lift_again(player, table):
    play(player, ANNS)
    player.wait(1)
    pull(player, "lt", BENS)
    player.key("z")
    player.press("Take back")
    assert turns(table) == [0]
    for pad, axis in ((ANNS, pygame.CONTROLLER_AXIS_TRIGGERLEFT), (BENS, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)):
        pygame.event.post(Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=32767))
    player.wait(1)
    assert (turns(table), faces_in_hands(table)) == ([], {})


@pytest.mark.parametrize("by", ["key", "click"])
def test_someone_without_a_pad_takes_back_in_the_turn_of_someone_with_one(player, table, by):
    play(player, ANNS)
    play(player, BENS)
    play(player, SPARE)
    pull(player, "lt", ANNS)
    player.hover(CURTAIN.center)
    assert (turns(table), player.widget("Take back").caption) == ([0, 1, 2], "Z")
    player.key("z") if by == "key" else player.press("Take back")
    assert turns(table) == [0, 1]


def asked(player):
    """Whether Ann is sure of leaving a sweep."""
    player.app.change_settings(warnings=True)
    table = player.sit(seats=("Ann", "Ben"), deck="TD KH KS QS 4C 5C QH JH JS 8C 6H 7H")
    claim(player, 0, ANNS)
    lift(player, ANNS)
    player.pad("rb", pad=ANNS)
    assert isinstance(player.scene, Question)
    return table


def test_only_the_owner_answers_a_question(player):
    table = asked(player)
    player.press("Play it")
    player.pad("right", "a", "b", pad=BENS)
    assert isinstance(player.scene, Question)
    player.pad("right", "a", pad=ANNS)
    assert turns(table) == [0]


@pytest.mark.parametrize("by", ["escape", "pad", "click", "question"])
def test_anybody_pauses_and_no_hand_shows(player, by):
    table = asked(player)
    if by != "question":
        player.pad("b", pad=ANNS)
    if by == "escape":
        player.key("escape")
    elif by == "click":
        player.press("Menu")
    else:
        player.pad("start", pad=BENS)
    assert (type(player.scene), faces_in_hands(table)) == (Pause, {})
    player.press("Resume")
    player.wait(1)
    assert (player.scene, faces_in_hands(table)) == (table, {})


def test_an_unplugged_pad_hides_the_hand_and_locks_nobody_out(player):
    table = asked(player)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=ANNS)
    assert (player.scene, faces_in_hands(table), pads_claimed(player)) == (table, {}, [None, None])
    assert "Ann’s pad was unplugged" in player.app.notices.waiting[0]
    player.await_turn()
    assert set(faces_in_hands(table)) == {0}


def test_a_claim_is_given_up_and_changed_in_the_pause_menu(player, table):
    player.pad("start", pad=SPARE)
    player.press("Pads", "Give up the pad")
    assert pads_claimed(player) == [None, BENS, None]
    player.press("Claim a pad")
    player.pad("x", pad=BENS)
    assert pads_claimed(player) == [BENS, None, None]


def test_a_claim_made_at_setup_follows_its_owner_through_a_new_name_a_rematch_and_another_seat(player):
    player.device = "pad"
    player.press("Local players", "A match")
    player.press([each for each in player.scene.focus.controls if each.label == "Claim a pad"][1])
    player.press("Name…", "Z", "Done", "Deal")
    player.pad("start")
    player.press("Concede", "Player", "Rematch")
    assert pads_claimed(player) == [None, 0]
    player.sit(seats=("z", "Z"))
    assert pads_claimed(player) == [0, None]
    player.sit(seats=("Z", seating.computer(1)))
    assert player.app.inputs.reservation == Reservation()


def test_prompts_name_the_buttons_of_whoever_is_to_press_them(player, sdl):  # noqa: F811
    sony, nintendo = (plug_in(player, sdl, name) for name in ("PS5 Controller", "Nintendo Switch Pro Controller"))
    player.sit(seats=("Ann", "Ben"))
    claim(player, 0, sony)
    claim(player, 1, nintendo)
    player.pad("a", pad=nintendo)
    assert player.app.inputs.label(Action.PEEK) == "R2"
    play(player, sony)
    assert (player.app.inputs.make, player.widget("Take back").caption) == (Make.SWITCH, "L2")


def free_for_all(player, seed, presses):
    chance = random.Random(seed)
    for _ in range(presses):
        pad = chance.randrange(3)
        chance.choice(
            [
                lambda pad=pad: pull(player, chance.choice(("rt", "rt", "rt", "lt")), pad),
                lambda pad=pad: player.pad(chance.choice(("a", "a", "rb", "right", "lb")), pad=pad),
                lambda: player.key(chance.choice(("q", "q", "return", "z"))),
                lambda: player.step(8, 0.1),
            ]
        )()
        check(player.app)


def test_a_free_for_all_passes_the_soaks_checks(player, table):
    free_for_all(player, seed=1, presses=300)
    assert len(turns(table)) > 1


def test_the_soaks_checks_catch_a_hand_shown_to_the_wrong_device(player, table, monkeypatch):
    monkeypatch.setattr(Reservation, "admits", lambda *_: True)
    with pytest.raises(AssertionError, match="without a press of its holder's"):
        lift(player, BENS)
