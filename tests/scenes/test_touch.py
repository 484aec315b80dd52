"""Playing by finger alone."""

import pygame
import pytest

from game.engine import Kind, Rules, parse_move
from game.scenes.common.routes import To
from game.scenes.learn.lessons import offer_lessons
from game.scenes.rush.cabinet import hand_pose
from game.scenes.rush.pause import RunPause
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.title.menu import Title
from game.scenes.tour.route import RouteMap
from game.scenes.upright import Upright
from game.ui.actions import Device
from game.ui.gestures import LONG_PRESS
from tests.gallery import learn, rush
from tests.player import PHONE, TABLET, Player
from tests.scenes import riding, scrambling, touring
from tests.scenes.rounds import trailed

CHOICES = "5H TD 6S 9H 3H 2S KC 9S 3C 4S 4C 8D"  # 5H can take, build or trail; KC can only trail
HELD = LONG_PRESS + 0.1


def by_finger(home, size):
    with Player(home, size, speed="instant") as player:
        player.device = "finger"
        player.tap((1500, 40))
        yield player
        assert player.app.inputs.device is Device.FINGER


@pytest.fixture
def phone(tmp_path):
    yield from by_finger(tmp_path, PHONE)


@pytest.fixture
def tablet(tmp_path):
    yield from by_finger(tmp_path, TABLET)


def seated(player, **setup):
    player.sit(**setup or {"deck": CHOICES})
    player.await_turn()
    return player.table


def moves_of(table):
    return [turn.move for turn in table.director.match.round.history if turn.seat == 0]


def test_a_round_is_played_and_reviewed_on_a_phone(phone):
    phone.press("Quick game", "Deal")
    phone.play_round(level=1)
    assert isinstance(phone.scene, ScoreSheet)
    phone.press("Review the round")
    phone.slide((900, 300), (800, 300), (600, 300))
    assert phone.scene.mode.step == 1
    timeline = phone.widget("Timeline")
    phone.slide(timeline.point_of(1), timeline.point_of(10), timeline.point_of(20))
    assert phone.scene.mode.step == 20
    phone.press("Back", "Next round")
    phone.await_turn()
    phone.press("Menu", "Save and leave")
    assert isinstance(phone.scene, Title)


@pytest.mark.parametrize(("card", "move"), [("KC", "trail KC"), ("5H", "take 5H 3H 2S")])
def test_the_first_tap_previews_and_the_second_plays(tablet, card, move):
    table = seated(tablet)
    tablet.pick(card)
    assert (table.picker.preview, moves_of(table)) == (parse_move(move), [])
    tablet.pick(card)
    assert moves_of(table) == [parse_move(move)]


def test_a_tap_on_another_card_or_the_cloth_plays_nothing(tablet):
    table = seated(tablet)
    tablet.pick("KC", "5H", "KC")
    tablet.tap((1200, 620))
    assert not table.picker.begun
    tablet.pick("KC")
    assert moves_of(table) == []


def test_a_long_press_shows_a_chips_move_and_no_other_is_played_unseen(tablet):
    table = seated(tablet)
    tablet.pick("5H")
    build = next(move for move in table.picker.chips if move.kind is Kind.BUILD)
    tablet.tap(table.focus.find(build).rect.center, HELD)
    assert table.picker.preview == build
    tablet.pick("5H")
    assert moves_of(table) == []
    tablet.press(table.focus.find(build))
    assert moves_of(table) == [build]


def test_a_card_is_dragged_to_the_cloth_and_taken_back(phone):
    phone.app.change_settings(speed="normal")
    table = seated(phone)
    phone.drag("5H", (120, 460))
    assert moves_of(table) == [parse_move("trail 5H")]
    phone.press("Take back")
    assert moves_of(table) == []


def test_a_long_press_explains_a_setting_and_leaves_it(tablet):
    tablet.press("Settings")
    tablet.tap(tablet.widget("Warn me").rect.center, HELD)
    assert tablet.scene.focus.description == tablet.widget("Warn me").description != ""
    assert not tablet.app.settings.warnings
    tablet.press("Warn me")
    assert tablet.app.settings.warnings


def test_a_slow_tap_presses_a_button_that_has_nothing_to_explain(tablet):
    tablet.tap(tablet.widget("Arcade").rect.center, HELD)
    assert not isinstance(tablet.scene, Title)


def test_a_finger_may_roll_or_land_just_beside_but_not_slide_off(tablet):
    tablet.press("Arcade")
    x, y = tablet.widget("Back").rect.midright
    tablet.slide((x - 20, y), (x + 60, y))
    assert not isinstance(tablet.scene, Title)
    tablet.slide((x + 15, y), (x + 22, y + 5))
    assert isinstance(tablet.scene, Title)


def test_the_first_touch_presses_what_was_in_sight_though_it_moves_everything(tmp_path):
    with Player(tmp_path, TABLET) as player:
        player.app.go(To.PUZZLES)
        at = player.widget("Back").rect.center
        player.finger(pygame.FINGERDOWN, at)
        assert player.scene.focus.under(at) is not player.widget("Back")
        player.finger(pygame.FINGERUP, at)
        assert isinstance(player.scene, Title)


def test_a_thumb_that_rests_on_the_glass_is_in_nobodys_way(tablet):
    tablet.finger(pygame.FINGERDOWN, (1580, 500))
    tablet.wait(1)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        tablet.finger(kind, tablet.widget("Arcade").rect.center, number=1)
    assert not isinstance(tablet.scene, Title)


def test_the_log_follows_a_drag_line_by_line(tablet):
    seated(tablet, **trailed(Rules.of("spade"), 30))
    tablet.press("Log")
    last = tablet.scene.paging().at
    tablet.finger(pygame.FINGERDOWN, (800, 300))
    for y, lines in ((400, 2), (530, 5), (350, 1)):
        tablet.finger(pygame.FINGERMOTION, (800, y))
        assert tablet.scene.paging().at == last - lines


def test_a_swipe_turns_one_page_and_presses_nothing(tablet):
    tablet.app.go(To.PUZZLES)
    tablet.step()
    contents = tablet.scene
    tablet.slide((900, 400), (850, 400), (750, 400), (400, 400))
    assert (tablet.scene, contents.paging().at) == (contents, 1)
    tablet.slide((900, 300), (900, 500))
    assert (tablet.scene, contents.paging().at) == (contents, 0)


def test_a_name_with_accents_is_entered(phone):
    phone.press("Player", "New profile", "Z", "o", "x", "Erase", "Accents", "ë", "Done")
    assert "Zoë" in [profile.name for profile in phone.saves.profiles]


def test_the_race_panel_folds_away_only_on_a_phone(phone):
    table = seated(phone)
    folded = phone.widget("Unfold the scores").rect
    phone.press("Unfold the scores")
    assert phone.widget("Fold away").rect.height > 2 * folded.height
    phone.press("Fold away")
    assert phone.widget("Unfold the scores").rect == folded
    phone.turn_to(TABLET)
    assert not table.focus.find("Unfold the scores")
    assert table.tabletop.cards.grid.frame.width < 1100


def test_held_upright_it_asks_to_be_turned_and_a_matchs_clock_stops(phone):
    table = seated(phone, clock=60)
    phone.turn_to(PHONE[::-1])
    left = table.director.record.time_left
    phone.wait(2)
    phone.tap((800, 450))
    assert isinstance(phone.scene, Upright)
    assert table.director.record.time_left == left
    phone.turn_to(PHONE)
    phone.wait(1)
    assert phone.scene is table
    assert table.director.record.time_left < left


def test_a_narrow_window_is_left_alone_for_a_mouse(player):
    player.turn_to((700, 1000))
    assert isinstance(player.scene, Title)


def test_friends_lift_the_curtain_with_its_button_even_if_set_to_hold(phone):
    phone.app.change_settings(hold_to_peek=True)
    table = seated(phone, seats=("Ann", "Ben"), deck=CHOICES)
    first = table.ready
    phone.make(table.picker.selection.of_card(table.picker.selection.position.hand[0]).moves[0])
    phone.await_turn()
    assert table.tabletop.cards.near == table.ready != first


def test_a_lesson_is_taught_in_a_fingers_words(phone):
    offer_lessons(phone.app)
    phone.press("Teach me")
    learn.settle(phone)
    assert phone.scene.mode.instruction.startswith("Tap your")
    learn.finish(phone)
    phone.press("Next")
    learn.finish(phone)
    assert phone.scene.mode.attempt.step is None


def test_rush_previews_plays_and_comes_back_paused_from_upright(phone):
    scene = rush.laid(phone, "5H 9C 7D 2C", "3H 2S KD")
    at = hand_pose(scene.cards.layout.hand.index("5H")).centre
    phone.tap(at)
    assert (scene.input.card, scene.run.score) == ("5H", 0)
    phone.tap(at)
    assert scene.run.score > 0
    drawn = scene.run.hand
    phone.tap(at)
    assert scene.run.hand == drawn
    phone.turn_to(PHONE[::-1])
    phone.turn_to(PHONE)
    assert isinstance(phone.scene, RunPause)


def test_rush_has_a_button_for_a_builds_other_values(phone):
    scene = rush.laid(phone, "X1 5C 6D 9S", "3H 4S")
    phone.press("3♥")
    phone.tap(hand_pose(scene.cards.layout.hand.index("X1")).centre)
    before = scene.input.aim.offers[Kind.BUILD].move.value
    phone.press("Other value")
    value = scene.input.aim.offers[Kind.BUILD].move.value
    phone.press("Build")
    assert value != before
    assert value in [getattr(thing, "value", None) for thing in scene.run.table]


def test_scramble_is_joined_played_and_paused(tablet):
    tablet.press("Local players", "Scramble", "Sit here", "Start")
    scene = scrambling.begin(tablet)
    bout = scrambling.arrange(tablet, "5H KC", "5S 3D 7H JC", "9H 4C QD 2H")
    tablet.tap(scene.plan.berths[0].pose(0).centre)
    tablet.step(3)
    assert bout.seats[0].figures.score > 0
    tablet.press("Pause")
    assert not scene.live


def test_on_the_train_a_charm_is_read_and_a_card_swapped(phone):
    table = riding.sit(phone, charms=("horseshoe",))
    phone.tap(phone.widget("Horseshoe").rect.center)
    assert (phone.scene, table.focus.current.charm.id) == (table, "horseshoe")
    card = table.director.sitting.position.hand[0]
    phone.press("Swap")
    phone.tap(phone.place_of(card))
    assert card not in table.director.sitting.position.hand


def test_a_stop_on_the_map_is_described_before_it_is_travelled_to(tablet):
    touring.open_map(tablet)
    tablet.tap(tablet.widget("London").rect.center)
    assert isinstance(tablet.scene, RouteMap)
    assert not tablet.scene.journey
    tablet.tap(tablet.widget("London").rect.center)
    venue = touring.arrived(tablet).venue
    touring.go_to(tablet, venue.opponents[0])
    tablet.press("Deal me in")
    assert tablet.scene is tablet.table


def test_a_tournament_is_drawn_and_begun(phone):
    phone.press("Local players", "Tournament", "Make the draw")
    phone.until(lambda: not phone.scene.moving)
    phone.press("Play the match")
    assert phone.scene is phone.table
