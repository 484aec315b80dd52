"""The big numbers. They count a point when it is certain, and has flown to them from the card that won it."""

from dataclasses import dataclass

from game.engine.scoring import Scores
from game.play.shown_round import ShownRound
from game.text import verbatim
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER, ease_in_out, spring, swell
from game.ui.ornaments import star_drawing
from game.ui.sprite import curve
from game.ui.svg import Point
from game.ui.theme import GOLD, INK, SIDES, Font
from game.ui.widgets import Widget

_RISING = 0.3  # seconds over the card
_FLYING = 0.55
_APART = 0.14  # between one flight and the next
_SWELLING = 0.35


@dataclass
class _Flight:
    side: int
    points: int
    start: Point
    age: float


class LiveScore:
    def __init__(self, shown_round: ShownRound) -> None:
        self.shown_round = shown_round
        self.numbers: dict[int, Widget] = {}  # by side, what the points fly to
        self.settle()

    @property
    def moving(self) -> bool:
        return bool(self.flights) or min(self._since_landing) < _SWELLING

    @property
    def unawarded(self) -> Scores:
        """By side, what is certain but neither shown nor on its way."""
        return tuple(
            secured - self.shown[side] - sum(flight.points for flight in self.flights if flight.side == side)
            for side, secured in enumerate(self.shown_round.secured)
        )

    @property
    def seconds_left(self) -> float:
        return max((_RISING + _FLYING - flight.age for flight in self.flights), default=0)

    def settle(self) -> None:
        """Show all that is certain, at once."""
        self.shown = self.shown_round.secured
        self.flights: list[_Flight] = []
        self._since_landing = [FOREVER] * len(self.shown)

    def abandon(self) -> None:
        """A round that is never finished scores nothing."""
        self.shown, self.flights = tuple(self.shown_round.banked), []

    def award(self, side: int, points: int, start: Point) -> None:
        """Send off as many of these points as are certain."""
        if points and (points := min(points, self.unawarded[side])) > 0:
            age = min([0, *(flight.age - _APART for flight in self.flights)])
            self.flights.append(_Flight(side, points, start, age))

    def update(self, seconds: float) -> bool:
        """Whether any points have landed."""
        before = self.shown
        self._since_landing = [age + seconds for age in self._since_landing]
        for flight in self.flights[:]:
            flight.age += seconds
            if (late := flight.age - _RISING - _FLYING) >= 0:
                self.flights.remove(flight)
                self.shown = tuple(old + flight.points * (side == flight.side) for side, old in enumerate(self.shown))
                self._since_landing[flight.side] = late
        return self.shown != before

    def zoom(self, side: int) -> float:
        return swell(self._since_landing[side], _SWELLING, 0.45)

    def draw(self, canvas: Canvas) -> None:
        for flight in self.flights:
            if flight.age > 0:
                start, end = flight.start, self.numbers[flight.side].rect.center
                share = ease_in_out((flight.age - _RISING) / _FLYING)
                at = curve(start, (start[0] + 80, end[1] + 40), end, share)
                zoom = spring(flight.age / _RISING) * (1 - 0.3 * share) if canvas.options.lively else 1
                canvas.picture(star_drawing(SIDES[flight.side], 14, 0.8), at, 104, zoom=zoom)
                canvas.picture(star_drawing(GOLD, 14, 0.86), at, 84, zoom=zoom)
                canvas.text(verbatim(f"+{flight.points}"), at, 36, INK, Font.BOLD, width=62, zoom=zoom)
