"""The pieces that the train's screens share: its pictures, sums of money, and the strip of carriages."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm
from game.play.train import tuning
from game.play.train.timetable import TRAIN_FOLDER, Trunk, timetable
from game.text import Text, counted, joined, large_number, verbatim
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, NIGHT, PAPER, RIVAL, Font
from game.ui.widgets import Icon, Label, Painted, Paragraph, Rounded, Row, Widget

CHIPS, MULT = "#1F78C8", "#D03A45"
CUSTOM = "#A5DB6B"
STEWARD = TRAIN_FOLDER / "steward.svg"

_CAR, _ENGINE = 88, 132  # widths, in the strip


def picture(name: str) -> Drawing:
    return svg.load(TRAIN_FOLDER / f"{name}.svg")


def paint_scenery(canvas: Canvas, name: str) -> None:
    def painter(layer: Canvas) -> None:
        layer.clear(NIGHT)
        scenery(layer, picture(name), (-400, -300), bleed=True)
        grain(layer)

    canvas.background(("train", name), painter)


def coins(amount: int | Text, size: float = 30, colour: str = GOLD) -> Widget:
    return Row([Icon(picture("coin"), size), Label(amount, size, colour, Font.BOLD)], gap=size / 5, justify="centre")


def lives(left: int, size: float = 36) -> Widget:
    return Row(Icon(picture("life" if place < left else "life-lost"), size) for place in range(tuning.LIVES))


def chips_by_mult(chips: int, mult: int, size: float, zoom: Callable[[str], float] = lambda colour: 1) -> Widget:
    """`zoom` is asked every frame, with the colour of each half."""

    def half(amount: int, colour: str) -> Widget:
        label = Label(large_number(amount), size, PAPER, Font.BOLD, zoom=partial(zoom, colour), height=size * 1.45)
        return Rounded([label], pad=(6, 0), radius=size / 4, fill=colour, grow=1)

    return Row([half(chips, CHIPS), Label(verbatim("×"), size, CREAM, Font.BOLD), half(mult, MULT)], gap=size / 5)


def rule_card(rule: Charm, boss: bool, size: float = 18) -> Widget:
    colour = RIVAL if boss else CUSTOM
    words = Label(rule.name, size + 3, colour, Font.DISPLAY), Paragraph(rule.says, size, align="centre", grow=1)
    return Rounded(words, pad=(12, 8), gap=2, radius=12, line=colour, opacity=0.94)


def strip(reached: int) -> Widget:
    """The train, with the carriages lit as far as this one."""
    number = len(timetable().carriages)

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.fill((box.x - 12, box.bottom - 2, box.width + 24, 3), DARK_BRASS)
        canvas.picture(picture("engine"), (box.right - _ENGINE / 2, box.bottom - 29), _ENGINE)
        for carriage in range(1, number + 1):
            x = box.x + (carriage - 0.5) * _CAR
            canvas.picture(picture("car-lit" if carriage <= reached else "car"), (x, box.bottom - 29), _CAR)
            colour = GOLD if carriage == reached else BRASS
            canvas.text(carriage, (x, box.y + 9), 22 if carriage == reached else 15, colour, Font.BOLD)

    return Painted(paint, width=number * _CAR + _ENGINE, height=70)


def trunk_text(trunk: Trunk) -> Text:
    if not trunk.charm:
        return counted("Start with {n} coin.", "Start with {n} coins.", trunk.coins)
    charm = all_charms()[trunk.charm]
    return joined(": ", (charm.name, charm.says))
