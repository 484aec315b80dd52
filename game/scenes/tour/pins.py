"""The stops as the route map marks them, and the guide in its corner."""

from dataclasses import dataclass

from pygame import FRect

from game.play.tour.tour import Stars
from game.scenes.common.old_screen import row
from game.scenes.tour import marks
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import focus_ring, panel, rounded
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, RED
from game.venues.venue import Venue

_GUIDE = FRect(24, 708, 520, 168)
_LEFT = _GUIDE.x + 26


@dataclass(eq=False)
class Pin(Button):
    number: int
    venue: Venue | None  # once it is open
    stars: list[Stars]
    stamped: bool

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        x, y = self.rect.centerx, self.rect.y + 16
        plate = FRect(self.rect.x, y + 14, self.rect.width, 54 if self.venue else 36)
        fresh = self.venue and not self.stamped
        panel(canvas, plate, "gold" if fresh else "plain", GOLD if focused else BRASS, 9)
        colour = INK if fresh else GOLD if focused else CREAM if self.venue else MUTED
        canvas.text(self.label, (x, plate.y + 19), 19, colour, width=plate.width - 16)
        if self.venue:
            canvas.picture(marks.star(True, INK if fresh else GOLD), (x - 28, plate.y + 39), 16)
            count = f"{sum(map(sum, self.stars))} / {sum(map(len, self.stars))}"
            canvas.text(count, (x - 15, plate.y + 40), 15, colour, align="left", width=64)
            rounded(canvas, (x - 15, y - 15, 30, 30), 15, RED, CREAM, 2.5)
            canvas.text(str(self.number + 1), (x, y), 17, CREAM, Font.BOLD)
        else:
            canvas.picture(marks.PADLOCK, (x, y), 32)
        if self.stamped:
            canvas.picture(marks.TICK, (plate.right - 3, plate.y + 2), 26)
        if focused:
            focus_ring(canvas, plate)


def draw_guide(canvas: Canvas, pin: Pin, venue: Venue) -> None:
    _draw_panel(canvas, f"Stop {pin.number + 1}")
    canvas.paragraph(venue.title, (_LEFT, _GUIDE.y + 44, 196, 76), 27, LIGHT_BRASS, Font.DISPLAY, middle=True)
    canvas.text(venue.game.title, (_LEFT, _GUIDE.y + 136), 20, align="left", width=196)
    boxes = row((_GUIDE.x + 226, _GUIDE.y, 276, _GUIDE.height), len(pin.stars), 4)
    for opponent, stars, box in zip(venue.opponents, pin.stars, boxes, strict=True):
        token(canvas, opponent.portrait, (box.centerx, box.y + 70), 41)
        marks.draw_stars(canvas, stars, (box.centerx, box.y + 132), 21)


def draw_note(canvas: Canvas, heading: str, title: str, words: str) -> None:
    _draw_panel(canvas, heading)
    canvas.text(title, (_LEFT, _GUIDE.y + 66), 30, LIGHT_BRASS, Font.DISPLAY, "left", width=468)
    canvas.paragraph(words, (_LEFT, _GUIDE.y + 92, 468, 60), 20, MUTED)


def _draw_panel(canvas: Canvas, heading: str) -> None:
    panel(canvas, _GUIDE, cut=18)
    canvas.text(heading.upper(), (_LEFT, _GUIDE.y + 30), 14, BRASS, align="left", tracking=2, width=468)
