"""The Learn page, the lessons and the rule book."""

from game.ai import choose
from game.engine import Rules
from game.scenes.learn.first_match import FirstMatchMode
from game.scenes.learn.lessons import offer_lessons
from game.scenes.learn.menu import Learn
from game.scenes.rules.book import RuleBook
from game.scenes.rules.card import RulesCard
from game.scenes.table.scene import TableScene


def settle(player):
    player.until(lambda: not player.scene.moving)
    player.step(2)


def read(player, title):
    """A page of the book comes a passage a frame."""
    player.press(title)
    settle(player)


def finish(player):
    room = player.scene
    while room.mode.attempt.step:
        settle(player)
        player.make(room.mode.attempt.step.move)
    settle(player)


def first_match(player):
    player.app.stack.push(table := TableScene(FirstMatchMode(player.app, seed=3)))
    player.await_turn()
    settle(player)
    yield "first-match"
    remarks = 0
    while player.scene is table:
        match = table.director.match
        if match.round.history and table.mode.speech and (remarks := remarks + 1) <= 2:
            yield f"first-match-remark-{remarks}"
        player.make(choose(match.view(0), 2, 0))
        player.await_turn()
    settle(player)
    yield "first-match-count"
    player.press("See the result")
    player.wait(1)
    yield "first-match-result"
    player.press("Leave the table")


def screens(player):
    app = player.app
    offer_lessons(app)
    yield "welcome"
    player.press("Teach me")
    settle(player)
    yield "first-step"
    player.make("trail 5C")
    settle(player)
    yield "wrong-move"
    player.device = "pad"
    finish(player)
    yield "lesson-done"
    player.press("Next")
    settle(player)
    yield "picking-by-pad"
    player.device = "mouse"
    player.press("Leave", "Both at once")
    finish(player)
    yield "taking-back"
    player.press("Leave", "Building")
    settle(player)
    player.drag("3H", player.place_of("KD"))
    settle(player)
    yield "refused-drag"
    player.pick("3H")
    settle(player)
    yield "pointing"
    player.press("Leave", "Stealing")
    settle(player)
    player.hover(player.place_of("6H"))
    settle(player)
    yield "stealing"
    player.press("Leave")
    player.press("Scoring")
    finish(player)
    settle(player)
    yield "scoring"
    player.press("Go on")
    settle(player)
    yield "basics-done"
    player.press("Skip", "Zwicker")
    settle(player)
    player.make(player.scene.mode.attempt.step.move)
    settle(player)
    yield "zwicker"
    player.key("escape")
    player.press("Scopone")
    settle(player)
    player.make(player.scene.mode.attempt.step.move)
    settle(player)
    yield "scopone"
    player.key("escape")
    yield from first_match(player)
    yield "lessons"
    player.press("Back")
    app.stack.push(Learn(app))
    yield "menu"
    player.press("Rule book")
    for chapter in player.scene.chapters:
        read(player, chapter.title)
        yield "book-" + chapter.title.lower().replace(",", "").replace(" ", "-")
    player.press("All games")
    yield "book-games"
    player.press("Dithmarschen")
    read(player, "Building")
    yield "book-building-down"
    for game, title in (("Dominican", "The finish"), ("Finnish", "Mökki"), ("Scopone", "Primiera")):
        player.press("All games", game)
        read(player, title)
        yield f"book-{game.lower()}"
    app.stack.push(RulesCard(app, Rules.of("scopa")))
    yield "rules-card-scopa"
    player.press("Close")
    app.stack.push(RulesCard(app, Rules.of("royal-spade", ace_high=True, must_capture=True, count_out=True)))
    yield "rules-card"
    player.press("Rule book")
    assert isinstance(player.scene, RuleBook)
    for title in ("Taking", "Scoring", "House rules"):
        read(player, title)
        yield "book-house-" + title.lower().replace(" ", "-")
