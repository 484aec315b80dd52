"""The widgets over a venue's room: its people, its exit and its floor."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.play.tour.tour import Stars
from game.scenes.tour import marks
from game.scenes.tour.widgets import badged, star_row
from game.text import Message
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import clamp
from game.ui.ornaments import arrow, tag
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, GOLD, HEIGHT, INK, LIGHT_BRASS, NIGHT, STAGE, WIDTH
from game.ui.widgets import Anchor, Area, Column, Control, Divider, Hotspot, Label, Painted, Panel, Stack, Tag, Widget
from game.venues.story import RoomThing
from game.venues.venue import Person, Venue

_PLATES = FRect(10, 90, WIDTH - 20, HEIGHT - 100)
_GLINT = Drawing(svg.star((0, 0), 13, paint(GOLD, INK, 1.6), 4, 0.36), (-16, -16, 32, 32))


class PersonControl(Hotspot):
    """Its rect is the name plate. The figure counts too, and so does the bare table in front of an opponent."""

    def __init__(
        self,
        person: Person,
        figure: FRect,
        stars: Stars,
        badge: Drawing | None,
        lit: bool,
        action: Callable[[], None],
        things: Sequence[FRect],
    ) -> None:
        """The plate moves aside rather than hide one of the `things`."""
        self.stars, self._figure, self._lit, self._things = stars, figure, lit, things
        lines = Label(person.name, 19, GOLD if lit else CREAM, height=24), star_row(stars, 20)
        plate = Panel(lines, finish="plain", line=GOLD if lit else BRASS, cut=9, pad=(24, 6, 24, 6 if stars else 4))
        super().__init__(person.name, action, badged(plate, badge, 28), key=person.id)

    def place(self, canvas: Canvas, area: FRect) -> None:
        rect = FRect((0, 0), self.size(canvas, 280)).move_to(midbottom=self._figure.move(0, -4).midtop)
        if rect.top < _PLATES.top:
            rect.top = self._figure.bottom + 10
        aside = rect.width / 2 - 20
        steps = 0, -aside / 3, aside / 3, -aside, aside, -rect.width / 2, rect.width / 2
        places = [rect.move(across, 0).clamp(_PLATES) for across in steps]
        side = max(12, canvas.inputs.fit.row)
        middles = [FRect(0, 0, side, side).move_to(center=thing.center) for thing in self._things]
        super().place(canvas, min(places, key=lambda plate: sum(math.prod(plate.clip(each).size) for each in middles)))

    def hit(self, at: Point) -> bool:
        body = self._figure
        if self.stars and not any(thing.collidepoint(at) for thing in self._things):
            body = body.inflate(body.width, body.height / 2).move(0, body.height / 4)
        return body.collidepoint(at) or super().hit(at)

    def draw(self, canvas: Canvas) -> None:
        rect, (x, y) = self.rect, self._figure.center
        edge, angle = (rect.bottom + 4, 90) if rect.y < y else (rect.top - 4, -90)
        colour, size = (GOLD, 24) if self._lit else (BRASS, 16)
        arrow(canvas, (clamp(x, rect.left + 20, rect.right - 20), edge), angle, colour, size)
        super().draw(canvas)


class ThingControl(Hotspot):
    """A glint marks it, and its name shows while it is pointed at or walked to."""

    def __init__(self, thing: RoomThing, body: FRect, lit: bool, found: bool, action: Callable[[], None]) -> None:
        self._body, self._lit, self._found = body, lit, found
        super().__init__(thing.name, action, key=thing)

    def place(self, canvas: Canvas, area: FRect) -> None:
        super().place(canvas, self._body.clip(STAGE))

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centerx, max(self.rect.top, _PLATES.top + 30)
        if self._lit:
            tag(canvas, self.label, (clamp(x, 150, WIDTH - 150), y - 18), 17, GOLD, INK, GOLD, 290)
        else:
            at = x, max(y, self.rect.centery - 16)
            canvas.picture(marks.TICK if self._found else _GLINT, at, 22 if self._found else 32)


def way_out(door: FRect, action: Callable[[], None]) -> Widget:
    label = Message("Way out").upper()
    sign = Anchor("center", (door.centerx, min(door.centery, HEIGHT - 66)), Tag(label, 13, LIGHT_BRASS, line=None))
    return Area(door.clip(STAGE), Hotspot(label, action, sign))


def loading_cover(venue: Venue) -> Widget:
    title = Label.heading(venue.title, 64, height=100)
    words = Column([title, Divider(venue.game.title, width=520)], justify="centre", pad=(200, 0, 200, 60))
    return Stack([Painted(lambda canvas, _: canvas.clear(NIGHT)), words])


@dataclass(eq=False)
class FloorControl(Control):
    """Wherever no other control is, out to the window's edges."""

    walk_to: Callable[[Point], None]

    def hit(self, at: Point) -> bool:
        return True

    def press(self, at: Point | None) -> None:
        if at:
            self.walk_to(at)
