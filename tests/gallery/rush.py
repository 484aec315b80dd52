"""Rush's lobby and a run, played by a simulated player through the keyboard."""

import random
from dataclasses import replace
from datetime import date
from unittest.mock import patch

from game.engine import Build, parse_cards
from game.engine.position import Kind
from game.play.charms.catalogue import all_charms
from game.play.rush import CharmedRun, TopTenEntry, tuning
from game.play.rush.scores import RushScores
from game.play.rush.targets import Medal, next_rung
from game.scenes.rush.cabinet import CLOTH, hand_pose
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.offer import CharmOffer
from game.scenes.rush.scene import RunScene
from tests.benchmarks.rush import BUILDER

KEYS = {Kind.TAKE: "return", Kind.BUILD: "b", Kind.TRAIL: "t"}
FIVE = ("blueprint", "horseshoe", "smoked-glasses", "keystone", "teacup")


def start(player, seed):
    """A fresh run, which happens to have this seed."""
    with patch("random.getrandbits", return_value=seed):
        player.app.stack.push(RunScene(player.app))
    player.step()
    return player.scene


def laid(player, hand, table):
    """A run that starts from these cards."""
    scene, run = start(player, 1), CharmedRun(1)
    run.hand, run.table = parse_cards(hand), parse_cards(table)
    spare = [
        card for card in (*parse_cards("KC KD KH KS QC QD QH QS"), *run._stock) if card not in run.hand + run.table
    ]
    run.next_card, *run._stock = dict.fromkeys(spare)
    run._stock.reverse()
    scene._begin(run, scene.day)
    player.step()
    return scene


def point(player, card):
    player.key(str(player.scene.cards.layout.hand.index(card) + 1))


def hold(run, *names):
    run.kit = replace(run.kit, charms=tuple(all_charms()[name] for name in names))
    run._previews.clear()


def reach(player, level):
    """Let the level before it run out."""
    run = player.scene.run
    run.level, run.level_in, run.started = level - 1, 1, True
    player.until(lambda: run.level == level)


def take_any_charm(player):
    """If one is on offer."""
    while isinstance(player.scene, CharmOffer):
        player.until(lambda: player.scene.listening)
        player.press(player.scene.focus.controls[0])


def wait_for(player, done):
    player.until(lambda: take_any_charm(player) or done())


def play_until(player, done):
    """Stops with the simulated player's next card pointed at, and returns the kind of move that it would make."""
    scene, dice = player.scene, random.Random(1)
    while not scene.run.over:
        card, kind = BUILDER.choose(scene.run, dice)
        point(player, card)
        if player.scene is scene:
            if done(scene.run, scene.run.preview(card)):
                return kind
            player.key(KEYS[kind])
            player.wait(1)
        take_any_charm(player)
    raise AssertionError("The run ended first")


def screens(player):
    app = player.app
    app.stack.push(RushLobby(app))
    player.step()
    yield "lobby-new"
    for place, initials in enumerate(("WWW", "PIP", "MAE", "GUS", "MEI", "LEM")):
        score = tuning.TOP_SCORE // 13**place
        RushScores(player.saves).enter(
            TopTenEntry(initials, score, 22 - 3 * place, 420 - 60 * place, date(2026, 9, 28), place == 2)
        )
    player.saves.keep_progress("rush", {"runs": 9, "best": 187_400, "medals": {"bronze": 5, "silver": 1}})
    app.stack.replace(player.scene, RushLobby(app))
    yield "lobby"
    player.press("Targets")
    yield "targets"
    player.key("escape")
    scene = start(player, 7)
    player.wait(1)
    yield "ready"
    yield from _playing(player, scene.run)
    yield from _charms_and_bosses(player, scene.run)
    yield from _ending(player, scene.run)
    yield from _other_endings(player)
    laid(player, "8S 2H 9C JD", "5C 3H 7S AD")
    player.key("return")
    player.wait(0.5)
    yield "sweep"


def _playing(player, run):
    play_until(
        player,
        lambda run, best: run.combo > 2 and best.take and best.build and any(isinstance(t, Build) for t in run.table),
    )
    player.wait(1)
    yield "preview"
    reach(player, tuning.OFFER_EVERY)
    yield "offer-deaf"
    player.until(lambda: player.scene.listening)
    yield "offer"
    take_any_charm(player)
    player.wait(0.5)
    yield "held"


def _charms_and_bosses(player, run):
    hold(run, *FIVE)
    kind = play_until(player, lambda run, best: best.take and best.take.raises_combo)
    run.score = next_rung(run.score).score - 1
    player.wait(2)
    player.key(KEYS[kind])
    player.wait(0.6)
    yield "take"
    run.level, run.level_in = tuning.BOSS_EVERY - 1, tuning.LEVEL_TICKS // 2
    player.wait(2)
    play_until(player, lambda run, best: best.trail and best.trail.wasted)
    player.key("t")
    player.wait(0.4)
    yield "wasted"
    reach(player, tuning.BOSS_EVERY)
    player.wait(0.6)
    yield "boss-arrives"
    player.wait(3)
    run.score = Medal.SILVER.score
    player.wait(2.5)
    yield "boss"
    player.key("p")
    yield "pause"
    player.key("p")
    reach(player, 2 * tuning.OFFER_EVERY)
    player.until(lambda: player.scene.listening)
    yield "offer-full"
    player.key("return")
    player.wait(1)
    yield "give-one-up"
    player.key("escape")
    player.press(player.scene.focus.controls[-1])


def _ending(player, run):
    wait_for(player, lambda: len(run.table) >= 10)
    player.key("up", "space", "up", "space")
    player.wait(0.2)
    yield "picking"
    player.key("escape")
    run.score = 123_456_789
    wait_for(player, lambda: len(run.table) == 12)
    player.hover(hand_pose(1).centre)
    player.mouse(hand_pose(1).centre, True)
    for at in (CLOTH.cell(8).center, CLOTH.cell(9).center):
        player.hover(at)
    player.wait(0.3)
    yield "full"
    wait_for(player, lambda: run.over)
    player.wait(0.6)
    yield "overflow"
    player.until(lambda: isinstance(player.scene, GameOver))
    player.wait(1.2)
    player.screenshot()  # text is taken once the sheet has been drawn
    player.type("jo")
    yield "initials"
    player.key("return")
    player.wait(2)
    yield "game-over"
    player.key("escape")


def _other_endings(player):
    for name, options, score in (("daily", {"daily": True}, 5200), ("practice", {"seed": 3}, 312_000)):
        player.app.stack.push(RunScene(player.app, **options))
        player.wait(1)
        yield f"{name}-ready"
        run = player.scene.run
        run.score, run.started, run.drop_in = score, True, 1
        wait_for(player, lambda: isinstance(player.scene, GameOver))
        player.wait(2)
        yield f"{name}-over"
        player.key("escape")
