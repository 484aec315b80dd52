"""The house player who gives the lessons, and how she is heard."""

from pygame import FRect

from game.ai import LEVELS
from game.scenes.common.decor import Sitter, portrait_of
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.svg import Drawing, paint
from game.ui.theme import INK, PAPER

VOICE = LEVELS[4].face
VERA = Sitter(LEVELS[4].person, portrait_of(VOICE), "Your teacher")

_TAIL = Drawing(svg.polygon([(4, -34), (-56, 14), (4, 0)], paint(PAPER)), (-58, -36, 64, 52))


def draw_speech(canvas: Canvas, words: str, bubble: FRect, size: float = 25) -> None:
    """From a face on its left. Unlike table talk it is long, and stays until it has been acted on."""
    canvas.shape(_TAIL, (bubble.x, bubble.centery + 16))
    rounded(canvas, bubble, 22, PAPER)
    inside = (bubble.x + 20, bubble.y + 10, bubble.width - 40, bubble.height - 20)
    canvas.paragraph(words, inside, size, INK, align="centre", middle=True)
