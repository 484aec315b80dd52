"""What the menus have in common."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.app import GameApp
from game.ui import svg
from game.ui.actions import Action, Device, Input, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_focus import Focus
from game.ui.old_widgets import Button
from game.ui.ornaments import divider, key_cap, key_cap_width, panel, rounded
from game.ui.scene import Scene
from game.ui.scenery import grain, scenery
from game.ui.svg import Box, Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, HEIGHT, LIGHT_BRASS, MUTED, NIGHT, SLATE, WIDTH

Prompt = tuple[Action | str, str]


class Screen(Scene):
    """Widgets over whatever `paint` draws, worked by mouse, keys or pad. Back closes it."""

    prompts_x = WIDTH / 2
    prompts_y = HEIGHT - 24.0

    def __init__(self, app: GameApp) -> None:
        self.app = app
        self.focus = Focus(app.audio)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def prompts(self) -> Sequence[Prompt]:
        pad = self.app.inputs.device is Device.PAD
        choose = Action.PICK if pad else Action.CONFIRM
        return ("D-pad" if pad else "Arrows", "Move"), (choose, "Choose"), (Action.BACK, "Back")

    def open(self, scene: Scene) -> None:
        self.app.stack.push(scene)

    def close(self) -> None:
        self.app.stack.pop(self)

    def back(self) -> None:
        self.close()

    def handle(self, given: Input) -> None:
        if given == Press(Action.BACK):
            self.app.audio.play("menu-back")
            self.back()
        else:
            self.focus.handle(given)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        on_top = self.app.stack.top is self
        for widget in sorted(self.focus.widgets, key=lambda each: each is self.focus.current):
            widget.draw(canvas, on_top and widget is self.focus.current, self.app.inputs)
        if on_top and self.app.inputs.device is not Device.MOUSE:
            draw_prompts(canvas, self.app, self.prompts(), self.prompts_y, self.prompts_x)


class Page(Screen):
    """A whole screen under a heading, with a Back button. Its contents go between y 120 and 850."""

    heading = ""

    def back_button(self) -> Button:
        return Button(FRect(48, 40, 168, 52), "Back", self.back, shortcut=Action.BACK, size=21)

    def paint(self, canvas: Canvas) -> None:
        canvas.background("page", _paint_page)
        canvas.text(self.heading, (WIDTH / 2, 62), 50, LIGHT_BRASS, Font.DISPLAY, width=1000, tracking=2)
        divider(canvas, (WIDTH / 2, 102), 420)


class Sheet(Screen):
    """A panel that floats over the scene beneath."""

    opaque = False
    heading = ""
    box = FRect(400, 200, 800, 500)

    def centre(self, width: float, height: float) -> FRect:
        self.box = FRect((WIDTH - width) / 2, (HEIGHT - height) / 2 - 12, width, height)
        return self.box

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        panel(canvas, box, cut=22)
        canvas.text(self.heading, (box.centerx, box.y + 52), 40, LIGHT_BRASS, Font.DISPLAY, width=box.width - 70)
        divider(canvas, (box.centerx, box.y + 90), min(420, box.width - 120))


def row(box: Box | FRect, number: int, gap: float = 16) -> list[FRect]:
    """Equal places side by side."""
    x, y, width, height = box
    each = (width - gap * (number - 1)) / number
    return [FRect(x + place * (each + gap), y, each, height) for place in range(number)]


def draw_prompts(canvas: Canvas, app: GameApp, prompts: Sequence[Prompt], y: float, middle: float = WIDTH / 2) -> None:
    """Keys and what they do, in a centred line."""
    labelled = [(key if isinstance(key, str) else app.inputs.label(key), words) for key, words in prompts]
    width = sum(key_cap_width(canvas, key) + canvas.text_width(words, 17) + 36 for key, words in labelled)
    x = middle - width / 2
    rounded(canvas, (x - 4, y - 18, width + 4, 36), 18, NIGHT, DARK_BRASS, 1)
    for key, words in labelled:
        x += key_cap_width(canvas, key) + 13
        key_cap(canvas, key, (x, y), CREAM, SLATE)
        x += canvas.text(words, (x + 10, y), 17, MUTED, align="left") + 23


def _paint_page(canvas: Canvas) -> None:
    x, y, width, height = canvas.bounds
    box = svg.grown((x, y, width, height), 4)
    markup = svg.radial("glow", (800, 980), 1150, (0, "#1F7A72", 1), (0.5, "#143F4C", 1), (1, "#101B30", 1))
    markup += svg.rectangle(box, 0, paint("url(#glow)")) + svg.rays(
        (800, 980), 1500, 23, paint(CREAM, opacity=0.03), 180
    )
    for inset, line in ((18, 2), (25, 1)):
        markup += svg.chamfer(svg.grown(box, -inset), 22, paint(None, BRASS, line, 0.35 * line))
    scenery(canvas, Drawing(markup, box), box[:2])
    grain(canvas)
