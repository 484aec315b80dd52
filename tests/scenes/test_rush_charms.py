"""Rush's offers, bosses and targets, through its screens."""

import pygame
import pytest

from game.play.rush import tuning
from game.play.rush.targets import TARGETS, Medal
from game.scenes.common.dialogues import Pause
from game.scenes.rush.cabinet import hand_pose
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.offer import CharmOffer
from game.scenes.rush.scene import HOLD
from game.scenes.rush.targets import TargetsPage
from tests.gallery.rush import FIVE, hold, laid, reach
from tests.scenes.test_rush import DEVICES, moves

CARDS = ("8S 2H 9C JD", "5C 3H 8D 7S")


def offered(player, *held, listening=True):
    scene = laid(player, *CARDS)
    hold(scene.run, *held)
    reach(player, tuning.OFFER_EVERY)
    player.until(lambda: player.scene.listening or not listening)
    return scene


def drawn(player):
    """Every line and paragraph of the top scene."""
    canvas, words = player.app.canvas, []
    player.scene.lay_out(canvas)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("text", "paragraph"):
            patch.setattr(canvas, name, lambda text, *_, **__: words.append(text) or 0)
        player.scene.draw(canvas)
    return words


@pytest.mark.parametrize("device", DEVICES)
def test_a_charm_is_chosen_and_the_clock_waits_a_moment_more(player, device):
    player.device = device
    scene = offered(player)
    run, charm = scene.run, scene.run.offered[1]
    ticks = run.ticks
    player.wait(5)
    player.press(charm.name)
    assert (player.scene, run.kit.charms) == (scene, (charm,))
    player.wait(HOLD - 0.2)
    assert (run.ticks, "GO IN 1" in drawn(player)) == (ticks, True)
    player.wait(0.5)
    assert run.ticks > ticks


def test_a_move_ends_the_wait(player):
    run = offered(player).run
    player.press("Take none")
    ticks = run.ticks
    player.key("return")
    player.wait(0.5)
    assert (run.kit.charms, run.ticks > ticks) == ((), True)


def test_presses_meant_for_the_cards_choose_nothing_however_long_they_go_on(player):
    run = offered(player, listening=False).run
    at = player.widget(run.offered[0].name).rect.center
    for _ in range(4):
        for stray in (lambda: player.key("return"), lambda: player.click(at), lambda: player.pad("a")):
            player.wait(0.3)
            stray()
    player.mouse(at, True)
    player.wait(2)
    player.mouse(at, False)
    assert (isinstance(player.scene, CharmOffer), moves(run)) == (True, [])


def test_a_double_press_on_a_charm_plays_no_card(player):
    run = offered(player).run
    player.hasty = True
    player.key("return", "return")
    assert (len(run.kit.charms), len(moves(run))) == (1, 1)


def test_a_press_in_the_frame_of_a_mistake_that_brings_an_offer_is_dropped(player):
    run = laid(player, *CARDS).run
    run.level, run.level_in = tuning.OFFER_EVERY - 1, 30
    for key in (pygame.K_t, pygame.K_RETURN):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
    player.step()
    assert (isinstance(player.scene, CharmOffer), moves(run)) == (True, ["trail 8S"])


def test_an_offer_shows_nothing_of_the_cards(player):
    def picture(hand, table):
        scene = laid(player, hand, table)
        reach(player, tuning.OFFER_EVERY)
        shot = pygame.image.tobytes(player.screenshot(), "RGB")
        player.app.stack.pop(scene)
        return shot

    assert picture(*CARDS) == picture("AS 4H 6C TD", "KC 9H 2D 5S")


@pytest.mark.parametrize("device", DEVICES)
def test_with_every_slot_full_one_is_given_up(player, device):
    player.device = device
    run = offered(player, *FIVE).run
    held, (first, second, _) = run.kit.charms, run.offered
    for wanted, answer in ((first, "Back"), (second, held[3].name)):
        player.press(wanted.name)
        player.until(lambda: player.scene.listening)
        player.press(answer)
    assert run.kit.charms == (*held[:3], second, held[4])


def test_an_offer_outlasts_a_pause_and_a_restart_that_is_undone(player):
    scene = offered(player)
    run = scene.run
    player.key("escape")
    assert isinstance(player.scene, Pause)
    player.key("r", "z")
    player.press("Resume")
    assert (isinstance(player.scene, CharmOffer), scene.run, len(run.offered)) == (True, run, 3)


def test_a_charm_says_what_it_gave_and_the_preview_was_the_pay(player):
    run = laid(player, *CARDS).run
    hold(run, "teacup", "keystone")
    player.hover(hand_pose(0).centre)
    player.scene.refresh()
    promised = player.widget("Take").caption
    player.key("return")
    assert promised == f"+{run.score:,}"
    assert f"+{run.kit.charms[0].effects[0].mult}" in drawn(player)


def test_charms_and_the_next_boss_can_be_read_while_paused(player):
    run = laid(player, *CARDS).run
    hold(run, *FIVE)
    player.key("p")
    assert {charm.says for charm in (*run.kit.charms, run.next_boss.rule)} <= set(drawn(player))


def test_a_boss_s_rule_is_shown_at_the_offer_just_before_the_level_and_during_it(player):
    run = offered(player).run
    rule = run.next_boss.rule.says
    assert rule in drawn(player)
    player.press("Take none")
    reach(player, tuning.BOSS_EVERY - 1)
    assert rule not in drawn(player)
    run.level_in = tuning.LEVEL_TICKS // 4
    assert rule in drawn(player)
    reach(player, tuning.BOSS_EVERY)
    assert (run.boss.rule.says, rule in drawn(player)) == (rule, True)
    reach(player, tuning.BOSS_EVERY + 2)
    assert rule not in drawn(player)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_passing_a_target_is_cheered_and_the_next_is_shown(player, speed):
    player.app.change_settings(speed=speed)
    run = laid(player, *CARDS).run
    run.score = TARGETS[0].score
    player.step()
    assert {"TARGET", TARGETS[0].label} <= set(drawn(player))
    player.key("return")
    player.wait(1)
    assert {"PASSED!", TARGETS[0].label} <= set(drawn(player))
    player.wait(1)
    assert {"TARGET", TARGETS[1].label} <= set(drawn(player))
    run.score = Medal.BRONZE.score
    player.wait(2.5)
    assert {"MEDAL!", "Bronze"} <= set(drawn(player))


def test_the_longest_score_has_a_window_for_each_digit(player):
    laid(player, *CARDS).run.score = tuning.TOP_SCORE
    player.wait(1)
    assert [each for each in drawn(player) if isinstance(each, int)][:10].count(9) == 9


@pytest.mark.parametrize("device", DEVICES)
def test_the_lobby_shows_the_next_target_and_leads_to_them_all(player, device):
    player.device = device
    player.saves.keep_progress("rush", {"best": TARGETS[1].score + 1})
    player.app.stack.push(RushLobby(player.app))
    assert TARGETS[2].label in drawn(player)
    player.press("Targets")
    assert isinstance(player.scene, TargetsPage)


def test_a_card_wears_the_value_that_a_charm_gives_it(player):
    scene = laid(player, *CARDS)

    def badges():
        player.step()
        return {card: sprite.face.badge for card, sprite in scene.cards._cards.items() if card.rank == "7"}

    assert badges() == {"7S": ""}
    hold(scene.run, "horseshoe")
    assert badges() == {"7S": "1/7"}
