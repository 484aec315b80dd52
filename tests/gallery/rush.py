"""The Arcade page and a run of Rush, played by a simulated player through the keyboard."""

import random
from datetime import date

from game.engine import Build
from game.engine.position import Kind
from game.play.rush import TopTenEntry
from game.play.rush.scores import RushScores
from game.scenes.rush.cabinet import cell, hand_pose
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.scene import RunScene
from tests.benchmarks.rush import THINKER

KEYS = {Kind.TAKE: "return", Kind.BUILD: "b", Kind.TRAIL: "t"}


def start(player, seed):
    player.app.stack.push(RunScene(player.app, seed=seed))
    player.step()
    return player.scene


def point(player, card):
    player.key(str(player.scene.cards.layout.hand.index(card) + 1))


def play_until(player, done):
    """Stops with the simulated player's next card pointed at, and returns the kind of move that it would make."""
    scene, dice = player.scene, random.Random(1)
    while not scene.run.over:
        card, kind = THINKER.choose(scene.run, dice)
        point(player, card)
        if done(scene.run, scene.run.preview(card)):
            return kind
        player.key(KEYS[kind])
        player.wait(1)
    raise AssertionError("The run ended first")


def screens(player):
    app = player.app
    app.stack.push(RushLobby(app))
    player.step()
    yield "arcade-new"
    for place, initials in enumerate(("WWW", "PIP", "MAE", "GUS", "MEI", "LEM")):
        entry = TopTenEntry(
            initials, 1_204_560 // 4**place, 22 - 3 * place, 420 - 60 * place, date(2026, 9, 28), place == 2
        )
        RushScores(player.saves).enter(entry)
    app.stack.replace(player.scene, RushLobby(app))
    yield "arcade"
    scene = start(player, 7)
    player.wait(1)
    yield "ready"
    play_until(
        player,
        lambda run, best: run.combo > 5 and best.take and best.build and any(isinstance(t, Build) for t in run.table),
    )
    player.wait(4)
    yield "preview"
    player.key("t")
    player.wait(0.4)
    yield "wasted"
    player.key(KEYS[play_until(player, lambda run, best: best.take and "TD" in best.take.move.targets)])
    player.step(12)
    yield "take"
    player.key(KEYS[play_until(player, lambda run, best: best.take and best.take.sweep)])
    player.wait(0.5)
    yield "sweep"
    player.until(lambda: len(scene.run.table) == 10)
    player.key("up", "space", "up", "space")
    player.wait(0.4)
    yield "picking"
    player.key("escape", "p")
    yield "pause"
    player.key("p")
    player.until(lambda: len(scene.run.table) == 12)
    player.hover(hand_pose(1).centre)
    player.mouse(hand_pose(1).centre, True)
    for at in (cell(8).center, cell(9).center):
        player.hover(at)
    player.wait(0.3)
    yield "full"
    player.until(lambda: scene.run.over)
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
