"""How a puzzle's goal and grade are put."""

from game.play.puzzles.book import GRADES
from game.play.words import counted
from game.ui.canvas import Canvas
from game.ui.ornaments import suit
from game.ui.svg import Point
from game.ui.theme import BRASS, GOLD, SLATE


def margin(lead: int) -> str:
    return f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "in a tie"


def goal(lead: int) -> str:
    return f"Finish {'only ' * (lead < 0)}{margin(lead)}"


def draw_grade(canvas: Canvas, grade: int, left: Point, width: float) -> None:
    for place in range(len(GRADES)):
        suit(canvas, "D", (left[0] + 6 + 14 * place, left[1]), 16, GOLD if place <= grade else SLATE)
    at = (left[0] + 62, left[1])
    canvas.text(GRADES[grade].upper(), at, 14, BRASS, align="left", tracking=1.5, width=width - 62)
