import pygame
import pytest

from game.play import seating
from game.play.record import Seat
from game.play.scramble.results import BoutFigures, BoutResult
from game.play.scramble.sight import CardKey
from game.scenes.common.routes import To, ToScrambleMatch
from game.scenes.router import start_mode
from game.scenes.scramble.briefing import Briefing
from game.scenes.scramble.pause import BoutPause
from game.scenes.title.menu import Title
from game.ui.devices import Gear, Intent
from tests.player import PAD
from tests.scenes.scrambling import arrange, begin, finger, finish_bout
from tests.ui.test_inputs import VirtualPad, sdl  # noqa: F401

APART = "8H KC QS 3D", "8S 5D 2H 2C", "KD AD AH AC"  # each first card takes, and 5♦ may build 8


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def together(player, *buttons):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        for pad, name in buttons:
            post(kind, instance_id=pad, button=PAD[name])
        player.step()


def join(player, *devices):
    player.app.go(To.SCRAMBLE)
    player.step()
    for device in devices:
        if device == "mouse":
            player.press("Sit here")
        elif device == "finger":
            player.tap(player.widget("Sit here").rect.center)
        elif isinstance(device, int):
            player.pad("a", pad=device)
        else:
            player.key(device)
    return player.scene.lineup


def play(player, *devices, position=APART):
    join(player, *devices)
    player.press("Start")
    scene = begin(player)
    arrange(player, *position)
    return scene


def gears(lineup):
    return [seat.handset and seat.handset.gear for seat in lineup.seats]


def scored(scene):
    return [bool(seat.figures.score) for seat in scene.bout.seats]


def test_each_device_joins_once_and_each_half_sits_on_its_own_side(player):
    lineup = join(player, "k", "l", "a", 4, "mouse")
    assert gears(lineup) == [Gear.LEFT_KEYS, Gear.RIGHT_KEYS, Gear.PAD, Gear.MOUSE]
    assert len({seat.who.face for seat in lineup.seats}) == 4
    player.wait(1)
    player.pad("b", pad=4)
    assert lineup.free_sides == [2]


def test_a_drivers_copies_of_a_pads_press_take_no_seat(player):
    lineup = join(player)
    post(pygame.KEYDOWN, key=pygame.K_j, mod=0)
    together(player, (0, "x"), (1, "x"))
    assert gears(lineup) == [Gear.PAD]


def test_a_stick_whose_driver_sends_the_walking_keys_takes_no_seat(player):
    lineup = join(player)
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=32767)
    player.wait(0.2)
    player.key("s")
    assert lineup.seats == []


def test_a_pad_that_sdl_plugs_in_again_takes_its_seat_back(player, sdl):  # noqa: F811
    lineup, pad = join(player, "a"), VirtualPad(sdl)
    player.step(2)
    pad.button(player, PAD["x"])
    player.press("Start")
    scene = begin(player)
    sdl.SDL_JoystickDetachVirtual(0)
    player.step(2)
    assert lineup.stranded == lineup.seats[1:] != []
    pad = VirtualPad(sdl)
    player.step(2)
    pad.button(player, PAD["a"])
    assert (player.scene, lineup.stranded) == (scene, [])


def test_two_pads_and_a_key_in_one_frame_all_count(player):
    scene = play(player, 0, 1, "a", position=(*APART, "QD 4D 4H 4C"))
    post(pygame.KEYDOWN, key=pygame.K_a, mod=0)
    together(player, (0, "x"), (1, "x"))
    assert scored(scene) == [True] * 3


def test_a_pads_back_button_is_a_card_even_if_its_driver_sends_escape(player):
    scene = play(player, 0, 1, position=("8H KC QS 3D", "5D 2H 2C 8S", "AD AH AC KD"))
    post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    together(player, (0, "b"), (1, "b"))
    assert (player.scene, scored(scene)) == (scene, [True, True])


def test_keys_go_by_place_and_show_what_is_written_on_them(player):
    scene = play(player, "a", "j")
    player.app.inputs.keyboard._lay_out({pygame.KSCAN_A: "q", pygame.KSCAN_Q: "a", pygame.KSCAN_SEMICOLON: "m"})
    assert player.app.devices.key(Gear.LEFT_KEYS, Intent.PLAY, 0) == "Q"
    player.post(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_A, mod=0)
    player.key("p", "m")
    assert (scored(scene), player.scene, player.app.settings.muted) == ([True, False], scene, False)


@pytest.mark.parametrize("device", ["a", 0, "mouse", "finger"])
def test_every_device_can_choose_a_build_over_a_take(player, device):
    scene = play(player, device, "j", position=("5H KC QS 3D", "5D 8S 2H 2C", "KD AD AH AC"))
    berth = scene.plan.berths[0]
    if device == "a":
        player.key("q")
    elif device == "mouse":
        player.mouse(berth.pose(0).centre, True, pygame.BUTTON_RIGHT)
    elif device == "finger":
        player.tap(berth.build_label(0).center)
    else:
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=32767)
        player.pad("x")
    assert [(build.value, build.owner) for build in scene.bout.sight(0).position.builds] == [(8, 0)]


def test_fingers_play_together_and_their_mouse_events_do_not_play_the_mouses_hand(player):
    scene = play(player, "finger", "finger", "mouse", position=(*APART, "QD 4D 4H 4C"))
    first_cards = [berth.pose(0).centre for berth in scene.plan.berths]
    player.tap(first_cards[2])
    player.click(first_cards[0])
    assert scored(scene) == [False] * 3
    for number in range(2):
        finger(player, first_cards[number], number=number)
    player.step()
    assert scored(scene) == [True, True, False]


def test_the_richest_move_is_previewed_until_another_is_looked_at(player):
    scene = play(player, "a", 0, position=("8H KC QS 3D", "5D 8S 2H 2C", "KD QD AH AC"))
    assert scene.controls.aim(0) == CardKey(1)
    before = scene.controls.aim(1)
    player.key("z")
    player.pad("right")
    assert (scene.controls.aim(0), scene.controls.aim(1) != before, scene.bout.inputs) == (CardKey(0), True, [])


def test_an_unplugged_pad_pauses_until_another_takes_the_seat(player):
    scene = play(player, 0, 1)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    ticks = scene.bout.ticks
    player.wait(1)
    player.key("escape")
    player.pad("a", "start")
    assert isinstance(player.scene, BoutPause)
    player.pad("x", pad=7)
    player.wait(2.5)
    player.pad("x", pad=7)
    assert (player.scene, scene.bout.ticks, scored(scene)) == (scene, ticks, [False, False])
    begin(player)
    player.pad("x", pad=7)
    assert scored(scene) == [False, True]


def test_losing_the_focus_pauses_and_hides_every_card(player):
    scene = play(player, "a", "j")
    player.key("tab")
    player.post(pygame.WINDOWFOCUSLOST)
    hidden = player.screenshot()
    player.post(pygame.WINDOWFOCUSGAINED)
    player.key("escape")
    arrange(player, "7H 7C 9S TD", "6S 6D 4H 4C", "JD JS JH JC")
    player.post(pygame.WINDOWFOCUSLOST)
    assert player.scene is not scene
    assert pygame.image.tobytes(player.screenshot(), "RGB") == pygame.image.tobytes(hidden, "RGB")


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_the_clock_is_real_time(player, speed):
    player.app.change_settings(speed=speed)
    bout = play(player, "a", "j").bout
    before = bout.ticks
    player.wait(2)
    assert bout.ticks - before == 120


def test_the_briefing_waits_for_start_or_until_all_are_ready(player):
    join(player, "a", "j")
    player.press("Start")
    player.key("s")
    player.wait(30)
    assert isinstance(player.scene, Briefing)
    player.press("Start")
    player.key("escape")
    player.press("Leave", "Start")
    player.key("s", "k")
    assert not isinstance(player.scene, Briefing)


def test_the_pause_menu_opens_the_briefing_again(player):
    scene = play(player, "a", "j")
    player.key("escape")
    player.press("How to play", "Back")
    assert isinstance(player.scene, BoutPause)
    player.press("How to play")
    player.key("s", "k")
    assert (player.scene, scene.live, scene.bout.inputs) == (scene, False, [])


def test_a_device_that_joins_again_gets_its_player_back(player):
    def party(lineup):
        return [(seat.side, seat.handset, seat.who, seat.handicap) for seat in lineup.seats]

    lineup = join(player, "a", 3, "mouse", "finger")
    player.choose("Handicap", 4)
    player.press("Name")
    player.type("x")
    player.key("return")
    before = party(lineup)
    player.key("escape")
    assert party(join(player, 3, "a", "mouse", "finger")) == before
    player.key("escape")
    assert len({(seat.who.name, seat.who.face) for seat in join(player, "j", 3, "a").seats}) == 3


def test_a_match_ends_in_a_rematch_with_the_same_handicaps(player):
    join(player, "a")
    player.choose("Handicap", 4)
    player.press("Start")
    finish_bout(player, 20, 10)
    player.press("Next bout")
    finish_bout(player, 20, 10)
    player.press("Rematch")
    scene = begin(player)
    assert (scene.bouts, [seat.handicap for seat in scene.bout.seats]) == ((), [4, 1])


def test_a_match_of_fixed_seats_resumes_is_kept_and_closes(player):
    kept, first = [], BoutResult((BoutFigures(10), BoutFigures(30), BoutFigures()), 1)
    player.app.go(ToScrambleMatch((Seat("Ann"), seating.computer(3), Seat("Bo")), 9, (first,), kept.append))
    player.key("j")
    assert not player.widget("Start").enabled
    player.pad("y")
    player.press("Start")
    finish_bout(player, 50, 10, 0)
    player.press("Next bout")
    finish_bout(player, 50, 10, 0)
    assert [[bout.winner for bout in bouts] for bouts in kept] == [[1, 0], [1, 0, 0]]
    assert [control.label for control in player.scene.focus.controls] == ["Continue"]
    player.press("Continue")
    assert isinstance(player.scene, Title)


def test_the_mode_flag_deals_by_the_seed_and_seats_each_device_that_is_pressed(player):
    tables = []
    for _ in range(2):
        start_mode(player.app, "scramble", 7)
        player.wait(11)
        player.pad("b", pad=3)
        player.key("a")
        scene = begin(player)
        assert gears(scene.lineup) == [Gear.PAD, Gear.LEFT_KEYS, None]
        tables.append(scene.bout.table)
    assert tables[0] == tables[1]
