"""Beside the table: the fare, what a take would pay and why, and the swaps."""

from collections.abc import Callable, Iterator, Sequence
from math import prod

from pygame import FRect

from game.play.charms.charm import Charm, amount
from game.play.charms.count import Cause, CountStep
from game.scenes.train.count_show import cause_name
from game.scenes.train.pieces import chips_by_mult
from game.text import BLANK, Message, Text, decimal, joined, large_number, verbatim
from game.ui.canvas import Canvas
from game.ui.motion import clamp
from game.ui.ornaments import rounded
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, NIGHT, YOU, Font
from game.ui.widgets import Column, Label, Painted, Paragraph, Row, Widget

_LINES, _ROOM = 13, 206
_IDLE = (
    Message("Point at a card that can take, to see what it pays."),
    Message("Tap a card that can take, to see what it pays."),
)
_RED = "#FF9A8F"


def fare_gauge(score: Callable[[], int], zoom: Callable[[], float], fare: int, adding: int) -> Widget:
    """`adding` is what the take in view would pay."""

    def paint(canvas: Canvas, box: FRect) -> None:
        now, bar = score(), FRect(box.x, box.bottom - 22, box.width, 20)
        colour = GOLD if now >= fare else CREAM
        canvas.text(large_number(now), (box.centerx, box.y + 28), 52, colour, Font.BOLD, width=box.width, zoom=zoom())
        goal = Message("Fare {fare}", fare=large_number(fare))
        canvas.text(goal, (box.centerx, box.y + 70), 23, GOLD, width=box.width)
        rounded(canvas, bar, 5, NIGHT, BRASS, 1.5)
        for reach, shade in ((now + adding, GOLD), (now, YOU)):
            if (length := (bar.width - 6) * clamp(reach / fare)) >= 1:
                canvas.fill((bar.x + 3, bar.y + 3, length, bar.height - 6), shade)

    return Painted(paint, height=112)


def working(steps: Sequence[CountStep], paid: bool, by_finger: bool) -> Widget:
    """Of the take in view or the count so far; or, once it is `paid`, of the last take."""
    chips, mult = (steps[-1].chips_now, steps[-1].mult_now) if steps else (0, 0)
    names = Row(
        Label.capitals(name, 13, colour, grow=1) for name, colour in ((Message("Chips"), YOU), (Message("Mult"), _RED))
    )
    lines = list(_lines(steps))[-_LINES:]
    height = min(25, _ROOM / max(1, len(lines)))
    rows = (
        Row(
            [Label(name, _size(height), CREAM, Font.BODY, "left", grow=1), *_figures(added, multiplied, height)],
            gap=6,
            height=height,
        )
        for name, added, multiplied in lines
    )
    idle = Paragraph(_IDLE[by_finger], 18, MUTED, align="centre", grow=1)
    pay = large_number(chips * mult)
    words = Message("Last take: {pay}", pay=pay) if paid else Message("Pays {pay}", pay=pay)
    total = Label(words if steps else BLANK, 25, MUTED if paid else GOLD, Font.BOLD, height=36)
    return Column([names, chips_by_mult(chips, mult, 30), total, Column(rows) if steps else idle], gap=2, grow=1)


def _lines(steps: Sequence[CountStep]) -> Iterator[tuple[Text, Text, Text]]:
    """Each cause once, with its chips and its mult."""
    by_cause: dict[Cause | Charm, list[CountStep]] = {}
    for step in steps:
        by_cause.setdefault(step.cause, []).append(step)
    for cause, its in by_cause.items():
        chips, mult = sum(step.chips for step in its), sum(step.mult for step in its)
        times = prod(step.times for step in its)
        added = [verbatim(f"+{number}" if number else "") for number in (chips, mult)]
        multiplied = amount(times=round(times, 2 if times < 100 else None)) if times != 1 else BLANK
        yield cause_name(cause), added[0], joined(" ", (added[1], multiplied))
    exact = sum(step.mult for step in steps) * prod(step.times for step in steps)
    if steps and (gained := round(steps[-1].mult_now - exact, 2)) > 0:
        yield Message("Rounded up"), BLANK, joined("", (verbatim("+"), decimal(gained, "g")))


def _figures(chips: Text, mult: Text, height: float) -> Iterator[Widget]:
    return (
        Label(words, _size(height), colour, Font.BOLD, "right")
        for words, colour in ((chips, YOU), (mult, _RED))
        if words
    )


def _size(height: float) -> float:
    return min(18, height * 0.82)
