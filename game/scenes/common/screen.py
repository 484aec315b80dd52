"""What every screen has: a tree of widgets over whatever it paints, worked by mouse, finger, keys or pad."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.scenes.common.app import GameApp
from game.text import BLANK, Message, Text, in_context
from game.ui import svg
from game.ui.actions import Action, Device, Input, PointerMove, Press
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.motion import spring
from game.ui.ornaments import headline
from game.ui.paging import Paging
from game.ui.particles import Particles
from game.ui.scene import Scene
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, HEIGHT, MUTED, SLATE, STAGE, WIDTH
from game.ui.widgets import Anchor, Area, Button, Column, Divider, KeyCap, Label, Panel, Rounded, Row, Stack, Widget

Prompt = tuple[Action | Text, Text]
"""An action, or the name of some keys; and what it does."""

BACK = in_context("to the screen before", "Back")


def corner_button(label: Text, action: Callable[[], object], **options: Any) -> Button:
    """For either side of a page's heading."""
    return Button(label, action, aside=True, font_size=21, min_width=168, height=52, **options)


class Screen(Scene):
    """Its tree is built again after every input but a pointer's move, on resuming, and whenever `state` changes."""

    prompts_at: Point = (WIDTH / 2, HEIGHT - 24)

    def __init__(self, app: GameApp, menu: bool = True) -> None:
        self.app = app
        self.focus = Focus(app.audio, menu)
        self.tree = Widget()
        self._prompts = Widget()
        self._built_for: object = None

    def build(self) -> Widget:
        """The tree, which is given the whole stage."""
        raise NotImplementedError

    def state(self) -> object:
        """Whatever `build` reads that can change without a press."""
        return None

    def paint(self, canvas: Canvas) -> None:
        """The scenery, beneath the tree."""

    def prompts(self) -> Sequence[Prompt]:
        """Shown to someone with keys or a pad."""
        inputs = self.app.inputs
        choose = Action.PICK if inputs.device is Device.PAD else Action.CONFIRM
        return (inputs.arrows, in_context("the focus", "Move")), (choose, Message("Choose")), (Action.BACK, BACK)

    def paging(self) -> Paging | None:
        """Its pages, if it has any."""
        return None

    def open(self, scene: Scene) -> None:
        """For another scene of the same package. Any other is reached by `app.go`."""
        self.app.stack.push(scene)

    def close(self) -> None:
        self.app.stack.pop(self)

    def back(self) -> None:
        self.close()

    def back_button(self, label: Text = BACK, **options: Any) -> Button:
        return Button(label, self.back, shortcut=Action.BACK, **options)

    def handle(self, given: Input) -> None:
        if given == Press(Action.BACK):
            self.app.audio.play("menu-back")
            self.back()
        elif not ((paging := self.paging()) and paging.handle(given)):
            self.focus.handle(given)
        elif isinstance(given, PointerMove):  # a swipe presses nothing
            self.focus.release()
            self.refresh()

    def refresh(self) -> None:
        self._built_for = None

    def lay_out(self, canvas: Canvas) -> None:
        canvas.game = self.app.stack.game
        for _ in range(2):  # the first tree may move the focus, whose description the tree may show
            wanted = canvas, canvas.latin_suits, canvas.inputs.wording, self.focus.description, self.state()
            if wanted == self._built_for:
                return
            self._built_for, self.tree = wanted, self.build()
            if (fit := canvas.inputs.fit).tip:
                self.tree.make_room(fit)
            self.tree.place(canvas, STAGE)
            self.focus.set(self.tree.walk())
            self._prompts = self._prompt_bar()
            self._prompts.place(canvas, STAGE)

    def draw(self, canvas: Canvas) -> None:
        current, on_top = self.focus.current, self.app.stack.top is self
        if current:
            current.focused = on_top
        self.paint(canvas)
        self.tree.draw(canvas)
        if on_top and current:
            current.draw_ring(canvas)
        if on_top:
            self._prompts.draw(canvas)

    def _prompt_bar(self) -> Widget:
        inputs = self.app.inputs
        if inputs.pointing or not (prompts := self.prompts()):
            return Widget()
        keys = ((inputs.label(key) if isinstance(key, Action) else key, words) for key, words in prompts)
        pairs = (Row([KeyCap(key, CREAM, SLATE), Label(words, 17, MUTED)], gap=10) for key, words in keys)
        bar = Rounded([Row(pairs, gap=26)], pad=(17, 5, 13, 5), radius=18, line=DARK_BRASS, thickness=1)
        return Anchor("center", self.prompts_at, bar)


class Page(Screen):
    """A whole screen under a heading, with a Back button."""

    heading = BLANK
    body = FRect(60, 126, 1480, 720)
    stretches = True  # whether a finger's larger controls may take it beyond that; not if it lines up with scenery

    _tall = False  # once it has needed a tablet's extra height it keeps it, so that its heading stays put

    def content(self) -> Widget:
        """It is given `body`."""
        raise NotImplementedError

    def corner(self) -> Widget:
        """Across from the Back button."""
        return Widget()

    def build(self) -> Widget:
        back = corner_button(BACK, self.back, shortcut=Action.BACK)
        heading = Label.heading(self.heading, 50, tracking=2, height=60)
        title = Column([heading, Divider(width=420)], max_width=1000)
        fit, content = self.app.inputs.fit, self.content()
        body = self.body_for(content) if fit.tip and self.stretches else self.body
        rise = self.body.top - body.top
        return Stack(
            [
                Anchor("midtop", (WIDTH / 2, 32 - rise), title) if self.heading else None,
                Area(body, content),
                Anchor("midright", (WIDTH - 48, 66 - rise), self.corner(), outward=True),
                Anchor("midleft", (48, 66 - rise), back, outward=True),
            ]
        )

    def body_for(self, content: Widget) -> FRect:
        """Larger controls and words take what the window has beyond the stage."""
        fit = self.app.inputs.fit
        content.make_room(fit)
        body = self.body.inflate(2 * fit.beside, 0)
        lacking = content.size(self.app.canvas, body.width)[1] - body.height
        self._tall = self._tall or lacking > 0
        body.inflate_ip(0, 2 * fit.above * self._tall)
        if lacking > 2 * fit.above:
            body.height += max(0, HEIGHT - 26 - self.body.bottom)  # where prompts would be
        return body

    def paint(self, canvas: Canvas) -> None:
        canvas.background("page", _paint_page)


class Sheet(Screen):
    """A panel that floats over the scene beneath, as tall as its content."""

    opaque = False
    heading = BLANK
    width = 800.0
    height: float | None = None
    margins = (50, 16, 50, 34)  # round the content

    def content(self) -> Widget:
        """It goes under the heading."""
        raise NotImplementedError

    def build(self) -> Widget:
        heading = Label.heading(self.heading, 40, max_width=self.width - 70, height=56)
        body = Stack([self.content()], pad=self.margins, grow=1)
        items = [heading, Divider(max_width=min(420, self.width - 120), height=20), body]
        height = self.height and self.height + self.app.inputs.fit.more_than(56)  # for its row of buttons
        self.panel = Panel(items, pad=(0, 24, 0, 0), cut=22, width=self.width, height=height)
        return Anchor("center", (WIDTH / 2, HEIGHT / 2 - 12), self.panel)


class ResultScreen(Screen):
    """It floats over the finished game, under a headline that springs up, and under any confetti."""

    opaque = False
    confetti_speed = 0.6

    def __init__(self, app: GameApp, words: Text, size: float, at: Point, width: float = 1200) -> None:
        super().__init__(app)
        self.confetti = Particles()
        self._headline, self._headline_at = (words.upper(), size, width), at

    @property
    def moving(self) -> bool:
        return self.confetti.moving or self.age < 0.5

    def update(self, seconds: float) -> None:
        self.confetti.update(seconds * self.confetti_speed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        zoom = spring(self.age / 0.4) if canvas.options.lively else 1
        canvas.stamp(headline(canvas, *self._headline), self._headline_at, zoom)
        self.confetti.draw(canvas)


def _paint_page(canvas: Canvas) -> None:
    x, y, width, height = canvas.bounds
    box = svg.grown((x, y, width, height), 4)
    markup = svg.radial("glow", (800, 980), 1150, (0, "#1F7A72", 1), (0.5, "#143F4C", 1), (1, "#101B30", 1))
    markup += svg.rectangle(box, 0, paint("url(#glow)"))
    markup += svg.rays((800, 980), 1500, 23, paint(CREAM, opacity=0.03), 180)
    for inset, line in ((18, 2), (25, 1)):
        markup += svg.chamfer(svg.grown(box, -inset), 22, paint(None, BRASS, line, 0.35 * line))
    scenery(canvas, Drawing(markup, box), box[:2])
    grain(canvas)
