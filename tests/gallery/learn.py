"""The Learn page, the lessons and the rule book."""

from game.engine import Rules
from game.scenes.learn.lessons import offer_lessons
from game.scenes.learn.menu import Learn
from game.scenes.rules.book import RuleBook
from game.scenes.rules.card import RulesCard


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
    player.pick("7H")
    settle(player)
    yield "pointing"
    player.key("escape")
    player.device = "pad"
    finish(player)
    yield "lesson-done"
    player.device = "mouse"
    player.press("Leave", "Stealing")
    settle(player)
    player.pick("6H")
    settle(player)
    yield "stealing"
    player.key("escape", "escape")
    player.press("Scoring")
    finish(player)
    settle(player)
    yield "scoring"
    player.press("Go on")
    settle(player)
    yield "basics-done"
    player.press("Finish", "Zwicker")
    settle(player)
    player.make(player.scene.mode.attempt.step.move)
    settle(player)
    yield "zwicker"
    player.key("escape")
    yield "lessons"
    player.press("Back")
    app.stack.push(Learn(app))
    yield "menu"
    player.press("Rule book")
    for chapter in player.scene.chapters:
        read(player, chapter.title)
        yield "book-" + chapter.title.lower().replace(" ", "-")
    player.choose("", "zwicker")
    read(player, "Building")
    yield "book-zwicker"
    app.stack.push(RulesCard(app, Rules.of("royal-spade", ace_high=True, must_capture=True, count_out=True)))
    yield "rules-card"
    player.press("Rule book")
    assert isinstance(player.scene, RuleBook)
    for title in ("Taking", "Scoring", "House rules"):
        read(player, title)
        yield "book-house-" + title.lower().replace(" ", "-")
