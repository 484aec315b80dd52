"""Rush through its screens, by posted events and a stepped clock."""

import random
from datetime import date

import pygame
import pytest

from game.engine.position import Kind, cards_in
from game.play.rush import CharmedRun, TopTenEntry, daily_seed
from game.play.rush.record import RushRecord
from game.play.rush.scores import RushScores
from game.play.rush.targets import Medal
from game.play.rush.tuning import LEVEL_TICKS, WASTE_TICKS
from game.scenes.common.dialogues import Pause
from game.scenes.rush.cabinet import CLOTH, NEXT, TABLE_AREA, hand_pose
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.scene import RunScene
from tests.benchmarks.rush import BUILDER
from tests.gallery.rush import KEYS, hold, laid, point, start, wait_for

DEVICES = ("mouse", "keys", "pad")
BUTTONS = {Kind.TAKE: "x", Kind.BUILD: "y", Kind.TRAIL: "rb"}


def press(player, card, kind):
    place = player.scene.cards.layout.hand.index(card)
    if player.device == "mouse":
        player.hover(hand_pose(place).centre)
        player.click(player.widget(kind.capitalize()).rect.center)
    elif player.device == "keys":
        point(player, card)
        player.key(KEYS[kind])
    else:
        player.pad(*["right"] * ((place - player.scene.input.pointed) % 4), BUTTONS[kind])


def place_of(scene, card):
    return next(
        CLOTH.cell(place).center for thing, place in scene.cards.layout.places.items() if card in cards_in([thing])
    )


def moves(run):
    return [text for _, text in run.inputs]


def scoring(player, score=Medal.BRONZE.score):
    """A run that has this score, and is about to take."""
    scene = laid(player, "8S 2H 9C JD", "5C 3H 8D 7S")
    scene.run.score = score
    return scene


def overflow(player):
    wait_for(player, lambda: isinstance(player.scene, GameOver))
    player.app.draw()


def lose(player, score=Medal.BRONZE.score):
    """Take once, and let the table overflow."""
    scene = scoring(player, score)
    player.key("return")
    overflow(player)
    return scene


def kept(player):
    return [(entry.initials, entry.score) for entry in RushScores(player.saves).top_ten.entries]


@pytest.mark.parametrize("device", DEVICES)
def test_from_the_lobby_to_the_top_ten_and_back(player, device):
    player.device = device
    player.app.stack.push(RushLobby(player.app))
    player.press("Daily run")
    run, dice = player.scene.run, random.Random(1)
    assert run.seed == daily_seed(date.today())
    for _ in range(12):
        card, kind = BUILDER.choose(run, dice)
        expected = str(getattr(run.preview(card), kind.value).move)
        press(player, card, kind)
        assert moves(run)[-1] == expected
    run.score += Medal.BRONZE.score
    overflow(player)
    assert CharmedRun.replay(run.seed, run.inputs, run.ticks).table == run.table
    if device == "keys":
        player.type("z!é9k")
        player.key("return")
    else:
        player.press("Z", "X", "Erase", "9", "K", "Done")
    assert kept(player) == [("Z9K", run.score)]
    player.press("Back")
    assert f"best {run.score:,}" in player.widget("Daily run").caption


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_the_clock_waits_for_a_move_and_then_keeps_real_time(player, speed):
    player.app.change_settings(speed=speed)
    run = start(player, 7).run
    player.wait(2)
    assert run.ticks == 0
    player.key("t")
    before = run.ticks
    player.step(144, 1 / 144)
    player.step(30, 1 / 30)
    assert run.ticks - before == 120


def test_animation_never_delays_a_move(player):
    player.app.change_settings(speed="slow")
    run = start(player, 7).run
    player.key("t", "t", "t", "t")
    assert len({text for text in moves(run) if text.startswith("trail")}) == 4


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_for_a_move_that_the_card_lacks_is_a_fumble(player, device):
    player.device = device
    scene = laid(player, "8S 2H 9C JD", "5C 3H KD QS")
    press(player, "8S", Kind.TAKE)
    press(player, "2H", Kind.TAKE)
    assert moves(scene.run)[-1] == "fumble"
    assert scene.run.level_in == LEVEL_TICKS - WASTE_TICKS - scene.run.ticks
    assert scene.effects.note == "Fumble: 2♥ cannot take. Next level 5 seconds sooner"


def test_a_mistake_says_what_it_did_to_the_combo_and_the_charms(player):
    scene = laid(player, "8S 3C 2H 9C", "5H KD QS 7S")
    press(player, "3C", Kind.BUILD)
    press(player, "8S", Kind.TAKE)
    hold(scene.run, "mask")
    press(player, "2H", Kind.TAKE)
    assert scene.effects.note == "Fumble: 2♥ cannot take. The combo is halved. Your charms fall asleep"


def test_a_double_click_plays_one_card_but_the_next_card_can_follow_at_once(player):
    run = laid(player, "8S 2H 9C JD", "5C 3H 9D QS").run
    for place in (0, 0, 2):
        player.click(hand_pose(place).centre)
    assert moves(run) == ["take 8S 3H 5C", "take 9C 9D"]
    player.wait(0.5)
    player.click(hand_pose(0).centre)
    assert len(moves(run)) == 3


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("card", "lit", "made"),
    [("8S", "Take", "take 8S 3H 5C"), ("2H", "Build", "build 9 2H 7S"), ("JD", "Trail", "trail JD")],
)
def test_a_click_plays_the_move_that_is_lit(player, device, card, lit, made):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 7S KD")
    point(player, card)
    assert [label for label in ("Take", "Build", "Trail") if player.widget(label).primary] == [lit]
    if device == "mouse":
        player.click(hand_pose(scene.input.pointed).centre)
    else:
        player.key("space") if device == "keys" else player.pad("a")
    assert moves(scene.run) == [made]


def test_a_click_takes_and_a_right_click_builds(player):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 7S KD")
    player.hover(hand_pose(1).centre)
    player.mouse(hand_pose(1).centre, True, pygame.BUTTON_RIGHT)
    player.click(hand_pose(0).centre)
    assert moves(scene.run) == ["build 9 2H 7S", "take 8S 3H 5C"]


@pytest.mark.parametrize("device", DEVICES)
def test_table_cards_picked_by_hand_replace_the_best_take(player, device):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 8D 7S")
    if device == "mouse":
        player.click(place_of(scene, "8D"))
        player.click(hand_pose(0).centre)
    elif device == "keys":
        player.key("up", "space", "return")
    else:
        player.pad("up", "a", "x")
    assert moves(scene.run) == ["take 8S 8D"]


def test_a_refused_selection_says_why_and_costs_nothing(player):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 8D 7S")
    player.click(place_of(scene, "7S"))
    player.key("return")
    assert (moves(scene.run), scene.input.picked) == ([], ("7S",))
    assert "8" in scene.input.refusal
    player.key("escape")
    assert (player.scene, scene.input.picked) == (scene, ())


@pytest.mark.parametrize(("keys", "made"), [(("b",), "build 8 4S 4D"), (("h", "b"), "build 4 4S 4D")])
def test_a_build_of_two_possible_values(player, keys, made):
    scene = laid(player, "4S 4H 8C JD", "4D KD QS QH")
    player.click(place_of(scene, "4D"))
    player.key(*keys)
    assert moves(scene.run) == [made]


@pytest.mark.parametrize(
    ("onto", "made"), [("7S", ["build 9 2H 7S"]), ("2D", ["take 2H 2D"]), (0, ["trail 2H"]), ("KD", []), (None, [])]
)
def test_dragging(player, onto, made):
    scene = laid(player, "8S 2H 9C JD", "2D 7S KD QS")
    at = NEXT.centre if onto is None else place_of(scene, onto) if onto else CLOTH.cell(onto).center
    player.mouse(hand_pose(1).centre, True)
    player.hover(at)
    player.mouse(at, False)
    assert moves(scene.run) == made


@pytest.mark.parametrize(
    ("label", "slide", "made"), [("8♠", 40, ["take 8S 3H 5C"]), ("Trail", 40, ["trail 8S"]), ("Trail", 90, [])]
)
def test_a_click_that_slides_a_little_counts_for_the_card_it_began_with(player, label, slide, made):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 7S KD")
    x, y = player.widget(label).rect.midtop
    player.mouse((x, y + 5), True)
    player.hover((x, y + 5 - slide))
    player.mouse((x, y + 5 - slide), False)
    assert moves(scene.run) == made


def test_inputs_in_one_frame_all_count(player):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 7S KD")
    trail = hand_pose(3).x + 210, 850  # where its button will be
    for at in (hand_pose(0).centre, hand_pose(3).centre, trail):
        pos = player.app.canvas.to_pixel(at)
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1)))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if at != hand_pose(3).centre else ():
            pygame.event.post(pygame.event.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
    player.step()
    assert moves(scene.run) == ["take 8S 3H 5C", "trail JD"]


def test_a_resting_mouse_leaves_the_arrows_to_the_hand(player):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 8D 7S")
    player.hover(place_of(scene, "5C"))
    player.key("left")
    assert scene.input.card == "JD"


def test_cards_keep_their_places(player):
    scene = laid(player, "8S 2H 9C JD", "5C 3H 8D 7S KD")
    before = dict(scene.cards.layout.places)
    player.key("2", "b")
    layout = scene.cards.layout
    assert [layout.hand[place] for place in (0, 2, 3)] == ["8S", "9C", "JD"]
    for thing, place in layout.places.items():
        assert place in [before.get(card, place) for card in cards_in([thing]) if card != "2H"]
    assert len(set(layout.places.values())) == len(scene.run.table)


@pytest.mark.parametrize("how", ["p", "escape", "start", "button", "focus"])
def test_a_pause_stops_the_clock(player, how):
    scene = start(player, 7)
    player.key("t")
    {
        "start": lambda: player.pad("start"),
        "button": lambda: player.press("Pause"),
        "focus": lambda: player.post(pygame.WINDOWFOCUSLOST),
    }.get(how, lambda: player.key(how))()
    ticks = scene.run.ticks
    player.wait(5)
    assert isinstance(player.scene, Pause)
    assert scene.run.ticks == ticks
    player.press("Resume")
    player.wait(1)
    assert 60 <= scene.run.ticks - ticks <= 63


def test_a_pause_shows_nothing_of_the_cards(player):
    def pictures(hand, table):
        scene = laid(player, hand, table)
        playing = player.screenshot()
        player.post(pygame.WINDOWFOCUSLOST)
        paused = player.screenshot()
        player.app.stack.pop(scene)
        return [pygame.image.tobytes(each, "RGB") for each in (playing, paused)]

    first, second = pictures("8S 2H 9C JD", "5C 3H 8D 7S"), pictures("AS 4H 6C TD", "KC 9H 2D 5S")
    assert first[0] != second[0]
    assert first[1] == second[1]


def test_danger_reaches_the_music_and_the_cloth(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.audio, "set_danger", heard.append)
    scene = start(player, 7)
    corner = player.app.canvas.to_pixel((TABLE_AREA.centerx, TABLE_AREA.centery))
    calm = player.screenshot().get_at(corner)
    player.key("t")
    player.until(lambda: len(scene.run.table) == 12)
    alarmed = player.screenshot().get_at(corner)
    assert (heard[0], heard[-1]) == (0, 1)
    assert calm.r < calm.g
    assert alarmed.r > alarmed.g
    player.key("p")
    assert heard[-1] == 0


def test_one_key_restarts_and_a_slip_can_be_undone(player):
    scene = start(player, 7)
    first = scene.run
    player.key("t", "r")
    assert scene.run.seed != first.seed
    assert not scene.run.started
    player.key("z")
    assert scene.run is first
    assert isinstance(player.scene, Pause)
    player.key("r", "t", "z")
    assert player.scene is scene
    assert scene.run is not first


def test_the_mouse_can_undo_a_restart(player):
    scene = start(player, 7)
    first = scene.run
    player.key("t")
    player.press("Restart")
    assert scene.run is not first
    player.press("Back to the last run")
    assert scene.run is first
    player.press("Resume")
    assert not scene.focus.find("Back to the last run")


@pytest.mark.parametrize("then", ["Back", "Play again"])
def test_a_run_that_is_left_with_a_place_is_signed_and_counts_once(player, then):
    scene = scoring(player)
    run = scene.run
    player.key("return", "p")
    player.press("Leave")
    assert isinstance(player.scene, GameOver)
    player.type("abc")
    player.press("Done", then)
    player.key("z")
    assert player.scene is not scene or scene.run is not run
    player.post(pygame.QUIT)
    assert (kept(player), RushRecord.of(player.saves).runs) == ([("ABC", run.score)], 1)


def test_a_run_counts_when_the_window_is_closed_on_it_and_an_empty_one_is_just_left(player):
    scene = start(player, 7)
    player.key("p")
    player.press("Leave")
    assert (scene in player.app.stack.scenes, kept(player)) == (False, [])
    run = scoring(player).run
    player.key("return")
    player.post(pygame.QUIT)
    assert kept(player) == [("---", run.score)]


def test_presses_at_the_overflow_do_not_sign_and_a_restart_keeps_the_score(player):
    scene = scoring(player)
    run = scene.run
    player.key("return")
    wait_for(player, lambda: run.over)
    player.key("return", "t", "space", "escape")
    assert player.scene is scene
    player.key("r")
    assert scene.run is not run
    assert kept(player) == [("---", run.score)]


def test_closing_the_window_keeps_the_initials_so_far(player):
    run = lose(player).run
    player.type("ab")
    player.post(pygame.QUIT)
    assert kept(player) == [("AB-", run.score)]


def test_a_stray_letter_is_pushed_out_by_the_initials(player):
    run = lose(player).run
    for letter in "trb1":
        player.type(letter)
    player.key("return")
    assert kept(player) == [("RB1", run.score)]


def test_r_is_a_letter_until_the_run_is_signed_and_initials_are_remembered(player):
    scene = lose(player)
    player.key("r")
    player.type("rex")
    player.key("return", "r")
    assert player.scene is scene
    assert not scene.run.started
    lose(player)
    player.key("return")
    assert [initials for initials, _ in kept(player)] == ["REX", "REX"]


def test_a_run_outside_the_top_ten_asks_for_no_initials(player):
    for _ in range(10):
        RushScores(player.saves).enter(TopTenEntry("TOP", 10**8, 1, 1, date(2026, 1, 1)))
    lose(player)
    assert [widget.label for widget in player.scene.focus.controls] == ["Play again", "Back"]
    assert kept(player) == [("TOP", 10**8)] * 10


def test_a_run_with_no_medal_asks_for_no_initials_but_is_the_day_s_best_and_its_player_s(player):
    player.app.stack.push(RunScene(player.app, daily=True))
    run = player.scene.run
    run.score = score = Medal.BRONZE.score - 1
    run.started = True
    overflow(player)
    assert (player.scene.typing, kept(player)) == (False, [])
    assert RushScores(player.saves).best(date.today()) == RushRecord.of(player.saves).best == score


def test_a_chosen_seed_is_kept_on_restart_and_is_ranked_nowhere(player):
    player.app.stack.push(scene := RunScene(player.app, daily=True, seed=0))
    player.key("t", "r")
    assert (scene.run.seed, scene.run.started) == (0, False)
    scene.run.score, scene.run.started = Medal.GOLD.score, True
    overflow(player)
    assert (player.scene.typing, player.saves.shared("rush")) == (False, {})
    player.press("Play again")
    assert (scene.run.seed, scene.run.score) == (0, 0)


@pytest.mark.parametrize("damage", [7, None, {"initials": "toolong"}, {"day": "never"}])
def test_a_damaged_top_ten_keeps_what_it_can_and_erases_nothing(player, damage):
    RushScores(player.saves).enter(TopTenEntry("TOP", 9000, 1, 1, date(2026, 1, 1)))
    runs = [damage, *player.saves.shared("rush")["runs"]]
    player.saves.keep_shared("rush", {"runs": runs, "initials": damage, "daily": damage, "days": damage})
    player.app.stack.push(RushLobby(player.app))
    player.app.draw()
    run = lose(player).run
    assert kept(player) == [("---", run.score), ("TOP", 9000)]
    assert player.saves.shared("rush")["unreadable"] == [damage]


def test_each_day_keeps_its_own_best_and_an_older_file_s_day_still_counts(player):
    player.saves.keep_shared("rush", {"daily": {"day": "2026-12-23", "score": 70}})
    for _ in range(10):  # so that the top ten remembers none of the daily runs
        RushScores(player.saves).enter(TopTenEntry("ABC", 9000, 1, 1, date(2026, 12, 1)))
    for day, score in ((25, 5000), (24, 100), (25, 40), (23, 60), (24, 200)):
        RushScores(player.saves).enter(TopTenEntry("ABC", score, 1, 1, date(2026, 12, day), True))
    assert [RushScores(player.saves).best(date(2026, 12, day)) for day in (22, 23, 24, 25)] == [0, 70, 200, 5000]


def test_the_day_s_best_is_for_that_day_s_daily_runs(player):
    day = date(2026, 3, 1)
    for score, daily in ((50, True), (900, False), (30, True)):
        RushScores(player.saves).enter(TopTenEntry("ABC", score, 1, 1, day, daily))
    scores = RushScores(player.saves)
    assert (scores.best(day), scores.best(date(2026, 3, 2)), scores.best()) == (50, 0, 900)


def test_it_rests_until_the_first_move(player):
    scene = start(player, 7)
    player.screenshot()
    assert not scene.moving
