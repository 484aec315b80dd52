"""What every widget is, and what every control is."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field

from pygame import FRect

from game.text import BLANK, Text
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.fit import Fit
from game.ui.ornaments import focus_ring
from game.ui.svg import Point


@dataclass(eq=False, kw_only=True)
class Widget:
    """By itself, empty space. A widget is built, measured, placed and drawn; to change it, build the tree again."""

    width: float | None = None  # None for that of its content
    height: float | None = None
    min_width: float = 0
    max_width: float = math.inf
    min_height: float = 0
    max_height: float = math.inf
    grow: float = 0  # in a row or column, its share of the room that the others leave
    rect: FRect = field(init=False, default_factory=FRect)
    _sizes: dict[float, Point] = field(init=False, default_factory=dict, repr=False)

    @property
    def children(self) -> Sequence["Widget"]:
        return ()

    def content_size(self, canvas: Canvas, room: float) -> Point:
        """What it would take, given no more than this width."""
        return 0, 0

    def arrange(self, canvas: Canvas) -> None:
        """Place the children inside `rect`."""

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)

    def size(self, canvas: Canvas, room: float) -> Point:
        if room not in self._sizes:
            most = min(room, self.max_width) if self.width is None else self.width
            width, height = self.content_size(canvas, most)
            self._sizes[room] = (
                min(most, max(width, self.min_width)) if self.width is None else self.width,
                min(self.max_height, max(height, self.min_height)) if self.height is None else self.height,
            )
        return self._sizes[room]

    def place(self, canvas: Canvas, area: FRect) -> None:
        """It fills the area, or is centred there if its size is fixed."""
        width = min(area.width, self.max_width) if self.width is None else self.width
        height = min(area.height, self.max_height) if self.height is None else self.height
        self.rect = FRect(area.centerx - width / 2, area.centery - height / 2, width, height)
        self.arrange(canvas)

    def least_height(self, fit: Fit) -> float:
        """What the controls in it need, to be pressed by a finger."""
        return 0

    def make_room(self, fit: Fit) -> None:
        """Before it is placed: let every height in the tree, even a fixed one, hold the controls within."""
        for child in self.children:
            child.make_room(fit)
        if least := self.least_height(fit):
            self.min_height, self.max_height = max(self.min_height, least), max(self.max_height, least)
            self.height = self.height and max(self.height, least)
            self._sizes.clear()

    def walk(self) -> Iterator["Widget"]:
        """Itself and all beneath it, in the order of drawing."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(eq=False)
class Control(Widget):
    """Anything that can be pointed at and pressed: a button, a card, a person, a pin."""

    label: Text
    _: KW_ONLY
    description: Text = BLANK  # for a screen that explains whatever has the focus
    shortcut: Action | None = None
    enabled: bool = True
    on_refusal: Callable[[], object] = lambda: None  # for a press while it is not enabled
    key: Hashable = None  # finds it again in the next tree, if its label would not
    first: bool = False  # it starts with the focus
    reachable: bool = True  # by the arrows
    aside: bool = False  # it stands in a corner, and is no part of the list that Home and End go through
    plays: bool = False  # a press may play a card, so the click that wakes the window does not count
    previews: bool = False  # a finger's first tap only gives it the focus, which shows what a second will do
    backdrop: bool = False  # it takes the presses that miss everything over it
    drag_after: float = math.inf  # how far a held pointer must move before `drag` is called
    focused: bool = field(init=False, default=False)

    @property
    def identity(self) -> Hashable:
        return self.label if self.key is None else self.key

    @property
    def slides(self) -> bool:
        """Whether left and right go to `nudge`, and not to the next control."""
        return False

    @property
    def explains(self) -> bool:
        """Whether a long press only gives it the focus. Otherwise that is a slow tap."""
        return True

    def hit(self, at: Point) -> bool:
        return self.rect.collidepoint(at)

    def gap_to(self, at: Point) -> float:
        (x, y), rect = at, self.rect
        return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))

    def press(self, at: Point | None) -> None:
        """By a pointer let go at this point, or with None by a key."""

    def nudge(self, step: int) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def drop(self, at: Point | None) -> None:
        """A drag has ended here; or with None, was called off."""

    def draw_ring(self, canvas: Canvas) -> None:
        """Over everything else, while it has the focus."""
        if not canvas.inputs.pointing:
            focus_ring(canvas, self.rect)
