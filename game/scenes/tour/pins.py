"""The stops as the route map marks them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.play.tour.library import Stop
from game.play.tour.tour import Stars
from game.scenes.tour import marks
from game.scenes.tour.journey import TRAVELLER_RADIUS, legs
from game.scenes.tour.widgets import badged
from game.text import Text, verbatim
from game.ui.ornaments import Finish
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, RED, YOU, Font
from game.ui.widgets import Anchor, Column, Hotspot, Icon, Label, Panel, Portrait, Rounded, Row, Stack, Widget
from game.venues.pictures.picture import Art
from game.venues.venue import Venue


@dataclass(frozen=True)
class Pin:
    stop: Stop
    number: int  # from 1
    venue: Venue | None  # once it is open
    stars: list[Stars]  # by opponent
    extras: list[tuple[Text, Stars]]  # a visitor, the home game and the keepsake
    stamped: bool
    why_closed: Text

    @property
    def all_stars(self) -> Stars:
        return tuple(star for stars in (*self.stars, *(stars for _, stars in self.extras)) for star in stars)

    def control(self, focused: bool, action: Callable[[], None], traveller: Art | None) -> Widget:
        """With the traveller's portrait, if this is where they are."""
        fresh = self.venue and not self.stamped
        colour = INK if fresh else GOLD if focused else CREAM if self.venue else MUTED
        lines: list[Widget] = [Label(self.stop.place, 19, colour, height=24)]
        head: Widget = Icon(marks.PADLOCK, 32)
        if self.venue:
            count = Label(verbatim(f"{sum(self.all_stars)} / {len(self.all_stars)}"), 15, colour, height=18)
            lines.append(Row([Icon(marks.star(True, INK if fresh else GOLD), 16), count], gap=5, justify="centre"))
            number = Label(self.number, 17, font=Font.BOLD, grow=1)
            head = Rounded([number], radius=15, fill=RED, line=CREAM, thickness=2.5, width=30, height=30)
        finish: Finish = "gold" if fresh else "plain"
        plate = Panel(lines, finish=finish, line=GOLD if focused else BRASS, cut=9, pad=(8, 7, 8, 5))
        below = Column([badged(plate, marks.TICK if self.stamped else None, 26)], pad=(0, 30, 0, 0))
        face = Stack([below, Column([Stack([head], height=32)])], min_width=140, max_width=190, min_height=84)
        x, y = legs()[self.number - 1].points[-1]
        pin = Hotspot(self.stop.place, action, face, plate, key=self.stop, reachable=True, enabled=bool(self.venue))
        pin.previews = True
        here = Portrait(traveller, TRAVELLER_RADIUS, ring=YOU) if traveller else None
        return Stack([Anchor("midtop", (x, y - 16), pin), here and Anchor("center", (x - 104, y + 34), here)])
