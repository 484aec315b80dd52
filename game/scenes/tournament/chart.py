"""What a bracket and a league table have in common."""

from collections.abc import Collection
from dataclasses import dataclass

from pygame import FRect

from game.play.display_names import seat_name
from game.play.tournament.tournament import Tournament
from game.scenes.common.decor import portrait_of
from game.text import Text
from game.ui.canvas import Canvas
from game.ui.portrait import token
from game.ui.svg import Point


@dataclass(frozen=True)
class Chart:
    """One frame of it, `share` of the way from how things stood `before` to how they stand `now`."""

    rect: FRect
    now: Tournament
    before: Tournament
    share: float
    drawn: Collection[int]  # the entrants who are out of the hat

    @property
    def radius(self) -> float:
        """Of a face."""
        raise NotImplementedError

    @property
    def settled(self) -> bool:
        """Whether the draw is over."""
        return len(self.drawn) == len(self.now.draw)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def first_place(self, entrant: int) -> Point:
        """Where the draw puts their face."""
        raise NotImplementedError

    def name(self, entrant: int) -> Text:
        return seat_name(self.now.plan.entrants[entrant])

    def draw_face(self, canvas: Canvas, entrant: int, at: Point, radius: float, mood: str, ring: str) -> None:
        token(canvas, portrait_of(self.now.plan.entrants[entrant].face), at, radius, mood, ring)
