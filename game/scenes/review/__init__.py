"""Going over rounds that have been played."""

from game.scenes.review.recent import RecentMatches
from game.scenes.review.scene import Review

__all__ = ["RecentMatches", "Review"]
