"""The table of the ten best runs."""

from game.play.rush import TopTen, TopTenEntry
from game.play.rush.targets import medal_for
from game.play.rush.top_ten import PLACES
from game.scenes.common.dates import duration, short_date
from game.scenes.rush.cabinet import medal_drawing
from game.text import Message, Text, joined, number, verbatim
from game.ui.ornaments import star_drawing
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, SLATE, Font
from game.ui.widgets import Column, Divider, Icon, Label, Panel, Rounded, Row, Stack, Widget

_EMPTY = "#5A6E82"


def titled_panel(heading: Text, body: Widget) -> Widget:
    title = Label.heading(heading, 36, height=48)
    return Panel([title, Divider(width=380), Stack([body], grow=1)], pad=(22, 18), cut=22, width=500)


def top_ten_panel(top_ten: TopTen, own_place: int | None = None, initials: str = "") -> Widget:
    """The run in `own_place` is lit, and shown with these initials."""
    entries = dict(enumerate(top_ten.entries, 1))
    rows = (_row(place, entries.get(place), initials if place == own_place else "") for place in range(1, PLACES + 1))
    return titled_panel(Message("Top ten"), Column(rows, gap=5, pad=(0, 6, 0, 5)))


def _row(place: int, entry: TopTenEntry | None, own_initials: str) -> Widget:
    own = bool(own_initials)
    colour, second, ink = (INK, INK, INK) if own else (GOLD if place == 1 else CREAM, MUTED, BRASS)
    star = Icon(star_drawing(ink, 12, 0.82), 38) if entry and place <= 3 else None
    rank = Stack([star, Label(place, 19, (GOLD if own else INK) if star else ink, Font.BOLD)], width=38)
    cells: list[Widget]
    if entry:
        reached = joined(" · ", [Message("Level {level}", level=entry.level), duration(entry.seconds)])
        day = Message("Daily, {date}", date=short_date(entry.day)) if entry.daily else short_date(entry.day)
        details = (Label(words, 14, second, Font.BODY, "left", height=19) for words in (reached, day))
        cells = [
            Label(verbatim(own_initials or entry.initials), 26, colour, Font.DISPLAY, "left", tracking=3, width=80),
            Column(details, justify="centre", grow=1),
            Label(number(entry.score), 24, colour, Font.BOLD, "right", max_width=122),
            Icon(medal_drawing(medal), 24) if (medal := medal_for(entry.score)) else Widget(width=24),
        ]
    else:
        cells = [Label(verbatim("- - -"), 26, _EMPTY, Font.DISPLAY, "left", grow=1), Label(0, 24, _EMPTY, Font.BOLD)]
    line = Row([rank, Row(cells, gap=7, grow=1)], gap=8, pad=(6, 0, 8, 0), grow=1)
    return Rounded([line], fill=GOLD if own else SLATE, opacity=1 if own else 0.2 + 0.25 * (place % 2), grow=1)
