"""The table of the ten best runs."""

from pygame import FRect

from game.play.rush import TopTen
from game.play.rush.top_ten import PLACES
from game.scenes.rush.gauges import clock_words
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.ornaments import divider, rounded, star_drawing
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, SLATE

_EMPTY = "#5A6E82"


def draw_heading(canvas: Canvas, words: str, box: FRect) -> None:
    canvas.text(words, (box.centerx, box.y + 42), 36, LIGHT_BRASS, Font.DISPLAY, width=box.width - 60)
    divider(canvas, (box.centerx, box.y + 76), box.width - 120)


def draw_top_ten(canvas: Canvas, top_ten: TopTen, box: FRect, own_place: int | None = None, initials: str = "") -> None:
    """The run in `own_place` is lit, and shown with these initials."""
    draw_heading(canvas, "Top ten", box)
    step = (box.height - 110) / PLACES
    for place in range(1, PLACES + 1):
        line = FRect(box.x + 22, box.y + 92 + (place - 1) * step, box.width - 44, step - 5)
        own, y = place == own_place, line.centery
        rounded(canvas, line, 8, GOLD if own else SLATE, opacity=1 if own else 0.2 + 0.25 * (place % 2))
        colour, second = (INK, INK) if own else (GOLD if place == 1 else CREAM, MUTED)
        if place <= min(3, len(top_ten.entries)):
            canvas.picture(star_drawing(INK if own else BRASS, 12, 0.82), (line.x + 28, y), 38)
            canvas.text(str(place), (line.x + 28, y), 19, GOLD if own else INK, Font.BOLD)
        else:
            canvas.text(str(place), (line.x + 28, y), 19, INK if own else BRASS, Font.BOLD)
        if place > len(top_ten.entries):
            canvas.text("- - -", (line.x + 62, y), 26, _EMPTY, Font.DISPLAY, "left")
            canvas.text("0", (line.right - 14, y), 24, _EMPTY, Font.BOLD, "right")
            continue
        entry = top_ten.entries[place - 1]
        signed = initials if own else entry.initials
        canvas.text(signed, (line.x + 62, y), 26, colour, Font.DISPLAY, "left", width=80, tracking=3)
        lines = (
            f"Level {entry.level} · {clock_words(entry.seconds)}",
            f"{entry.day.day} {entry.day:%b} {entry.day.year}",
        )
        for words, down in ((lines[0], -9), (f"Daily, {lines[1]}" if entry.daily else lines[1], 10)):
            canvas.text(words, (line.x + 152, y + down), 14, second, Font.BODY, "left", width=line.width - 296)
        canvas.text(f"{entry.score:,}", (line.right - 14, y), 24, colour, Font.BOLD, "right", width=122)
