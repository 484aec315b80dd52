from dataclasses import replace

from game.engine import Move, Rules
from game.scenes.common.routes import ToReview
from game.scenes.review.recent import RecentMatches
from tests.play.test_review import cut, finish, played


def drawn(player, name):
    """The deck comes out a few cards a frame."""
    while player.scene.moving:
        player.app.draw()
    return name


def crowded(saves):
    """A round in which nobody took anything, conceded half way."""
    record = played(saves, Rules.of("royal"), 4, rounds=1)
    record = replace(cut(record, 0), conceded=0)
    for _ in range(26):
        record = record.with_move(Move.trail(record.replay().round.position.hand[0]))
    return record


def screens(player):
    app = player.app
    app.change_settings(speed="instant")
    app.stack.push(RecentMatches(app))
    yield "none"
    app.stack.pop()

    player.sit(seed=3)
    player.play_round(level=1)
    yield "score"
    player.press("Review")
    player.step(6)
    yield "analysing"
    player.until(lambda: player.scene.mode.analysis.done)
    player.press("Move ")
    yield "mistake"
    player.press("Show details")
    player.key("h")
    yield "played"
    player.scene.mode.go(player.scene.mode.step + 1)
    player.step(2)
    yield "rival"
    player.scene.mode.go(len(player.scene.mode.replay.turns))
    player.step()
    yield "end"
    player.press("The deck")
    yield drawn(player, "deck")
    player.press("Back")
    player.scene.mode.go(42)
    player.step()
    player.press("Try again")
    yield "retry"
    player.play_round()
    yield "retry-count"
    app.stack.pop(app.stack.scenes[1])

    for seed, game in enumerate(("classic", "draw", "royal", "spade", "diamond", "royal-spade") * 2):
        finish(player.saves, played(player.saves, Rules.of(game, target=11), seed))
    finish(player.saves, played(player.saves, Rules.of("zwicker", players=4, partners=True), 1, people=2))
    app.stack.push(RecentMatches(app))
    player.until(lambda: not player.scene.moving)
    yield "recent"
    player.device = "pad"
    player.pad("a")
    player.until(lambda: player.scene.mode.analysis.done)
    player.pad(*["right"] * 9)
    yield "partners"
    player.pad("rb")
    yield drawn(player, "deck-seed")

    player.device = "mouse"
    app.go(ToReview(crowded(player.saves)))
    player.scene.mode.go(24, masters=True)
    player.step(3)
    yield "crowded"
