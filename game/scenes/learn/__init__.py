"""Learning the game: the lessons, the rule book, and the page that leads to them."""

from game.scenes.learn.lessons import offer_lessons
from game.scenes.learn.menu import Learn
from game.scenes.learn.rule_book import RuleBook

__all__ = ["Learn", "RuleBook", "offer_lessons"]
