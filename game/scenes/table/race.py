"""The live panel: the score, and how the sides stand on each of the game's scoring lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.play.parties import Party
from game.scenes.table.live_score import LiveScore
from game.scenes.table.race_lines import SMALL, race_lines
from game.text import Message, Text, verbatim
from game.ui.lettering import suit_drawing
from game.ui.ornaments import arrow, side_drawing
from game.ui.theme import BRASS, INK, MUTED, SIDES, SLATE, Font
from game.ui.widgets import (
    Anchor,
    Area,
    Column,
    Divider,
    Hotspot,
    Icon,
    Label,
    Painted,
    Panel,
    Paragraph,
    Rounded,
    Row,
    Stack,
    Widget,
)

_NAME_WIDTH, _NAME_HEIGHT = 104, 96  # a longer one wraps, and past four lines it shrinks
_ROOMY = 600  # a panel of this height has larger numbers


def race_panel(score: LiveScore, sides: Sequence[Party], heading: Text, box: FRect) -> Widget:
    shown, roomy = score.shown_round, box.height >= _ROOMY
    items = (
        Paragraph(heading.upper(), SMALL, BRASS, Font.STRONG, "centre"),
        *(_side_by_side if len(sides) == 2 else _one_under_another)(score, sides, roomy),
        race_lines(shown),
    )
    return Area(box, Panel(items, gap=4 * roomy, pad=(16, 16, 16, 12)))


def folded_race_panel(score: LiveScore, sides: Sequence[Party], box: FRect, unfold: Callable[[], None]) -> Widget:
    """Only the scores, over an arrow."""
    rows = (
        Row(
            [Icon(side_drawing(side), 20), Row([_name(side, party, 20, 150)], grow=1), _number(score, side, 50)],
            gap=10,
            min_height=58,
        )
        for side, party in enumerate(sides)
    )
    handle = Painted(lambda canvas, rect: arrow(canvas, rect.center, 90, BRASS, 26), height=28)
    panel = Panel([*rows, handle], pad=(20, 14, 20, 10), width=box.width)
    return Anchor("topleft", box.topleft, Hotspot(Message("Unfold the scores"), unfold, panel))


def foldable(panel: Widget, box: FRect, fold: Callable[[], None]) -> Widget:
    handle = Painted(lambda canvas, rect: arrow(canvas, (rect.right - 28, rect.top + 27), -90, BRASS, 22))
    return Area(box, Hotspot(Message("Fold away"), fold, Stack([panel, handle])))


def _side_by_side(score: LiveScore, sides: Sequence[Party], roomy: bool) -> Iterator[Widget]:
    banked = score.shown_round.banked
    left, right = (_number(score, side, 68 if roomy else 50, grow=1) for side in (0, 1))
    yield Row([left, Icon(suit_drawing("D", BRASS), 15), right], height=62 if roomy else 44)
    names = (
        Row([Icon(side_drawing(side), 12), _name(side, party, 17 if roomy else SMALL)], gap=5, justify="centre")
        for side, party in enumerate(sides)
    )
    yield Row((Column([name], justify="centre", grow=1) for name in names), gap=4)
    if any(banked) and roomy:
        yield Row(Label(Message("{points} banked", points=each), SMALL, MUTED, Font.BODY, grow=1) for each in banked)
    this_round = Label.capitals(Message("This round"), SMALL, tracking=1, grow=1)
    yield Row([_share(score, 0), this_round, _share(score, 1)], gap=6, height=36 if roomy else 26)


def _one_under_another(score: LiveScore, sides: Sequence[Party], roomy: bool) -> Iterator[Widget]:
    banked, rows = score.shown_round.banked, []
    for side, party in enumerate(sides):
        items = (
            Icon(side_drawing(side), 12),
            Row([_name(side, party, SMALL)], grow=1),
            Label(banked[side], SMALL, MUTED, Font.BODY) if any(banked) else None,
            _share(score, side),
            _number(score, side, 34 if roomy else 27),
        )
        rows.append(Row(items, gap=5, min_height=38 if roomy else 28))
    yield Column(rows)
    yield Row([Divider(grow=1), Label.capitals(Message("This round"), SMALL), Divider(grow=1)], gap=8, height=24)


def _name(side: int, party: Party, size: float, width: float = _NAME_WIDTH) -> Widget:
    return Paragraph(party.name, size, SIDES[side], Font.STRONG, max_width=width, max_height=_NAME_HEIGHT)


def _number(score: LiveScore, side: int, size: float, grow: float = 0) -> Widget:
    zoom = partial(score.zoom, side)
    number = Label(score.shown[side], size, SIDES[side], Font.BOLD, zoom=zoom, grow=grow, min_width=40, height=28)
    score.numbers[side] = number
    return number


def _share(score: LiveScore, side: int) -> Widget:
    """What this round has added."""
    points = score.shown[side] - score.shown_round.banked[side]
    label = Label(verbatim(f"+{points}"), 17, INK if points else MUTED, Font.BOLD, height=24)
    return Rounded([label], pad=(6, 0), radius=12, fill=SIDES[side] if points else SLATE, min_width=38, height=24)
