"""The curtain that keeps one person's hand from the next at a shared screen."""

from collections.abc import Sequence

from game.paths import ASSETS
from game.scenes.common.app import GameApp
from game.scenes.table.layout import CURTAIN
from game.ui import images, svg
from game.ui.actions import Action, Device, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import ease_out
from game.ui.ornaments import panel, side_mark, tag
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, SIDES

_GUARD = 0.45  # seconds that a name must have been up: longer than a double click
_RISE = 0.22


class Curtain:
    def __init__(self, app: GameApp) -> None:
        self._app = app
        self._lifted = False
        self._named_for = 0.0
        self._risen = 0.0

    @property
    def lifted(self) -> bool:
        if self._app.settings.hold_to_peek:
            return self._lifted and Action.PEEK in self._app.inputs.held
        return self._lifted

    @property
    def moving(self) -> bool:
        return 0 < self._risen < 1 or 0 < self._named_for < _GUARD

    def drop(self) -> None:
        self._lifted, self._risen, self._named_for = False, 0.0, 0.0

    def lifts(self, given: Input) -> bool:
        if self._app.settings.hold_to_peek:
            asked = given == Press(Action.PEEK)
        else:
            clicked = isinstance(given, PointerDown) and CURTAIN.collidepoint(given.at)
            asked = clicked or given in (Press(Action.PICK), Press(Action.CONFIRM))
        asked = asked and self._ready
        self._lifted = self._lifted or asked
        return asked

    def update(self, seconds: float, naming: bool) -> None:
        self._named_for = self._named_for + self._app.elapsed if naming else 0.0
        self._risen = min(1.0, self._risen + seconds / _RISE) if self.lifted else 0.0

    def draw(self, canvas: Canvas, crowded: bool, next_up: tuple[str, int] | None, recap: Sequence[str]) -> None:
        """`next_up` is the name and side of the person whose turn it is."""
        if self._risen >= 1:
            return
        box = CURTAIN.move(0, 30 * crowded)
        drawing = svg.load(ASSETS / "table" / "curtain.svg")
        cloth, drop = images.sized(drawing, box.width), box.width * drawing.box[3] / drawing.box[2]
        hidden = ease_out(self._risen)
        canvas.blit(cloth, (box.x, box.y - hidden * drop), crop=(0, hidden, 1, 1 - hidden))
        if self._risen or not next_up:
            return
        name, side = next_up
        x = box.x + 190 if recap else box.centerx
        panel(canvas, (x - 160, box.y + 62, 320, 108), "plain", SIDES[side])
        side_mark(canvas, side, (x - 52, box.y + 85))
        canvas.text("NEXT UP", (x + 8, box.y + 85), 15, SIDES[side], tracking=3)
        canvas.text(name, (x, box.y + 126), 44, LIGHT_BRASS, Font.DISPLAY, width=290)
        tag(canvas, self._how(), (x, box.y + 178), 18, INK, GOLD if self._ready else "#A08F66", None, 350)
        if recap:
            panel(canvas, (box.x + 378, box.y + 62, 434, 134), "plain")
            for place, line in enumerate(recap):
                y = box.y + 129 + (place - (len(recap) - 1) / 2) * 36
                canvas.text(line, (box.x + 398, y), 20, CREAM, Font.BODY, "left", width=396)

    @property
    def _ready(self) -> bool:
        return self._named_for >= _GUARD

    def _how(self) -> str:
        inputs = self._app.inputs
        mouse = inputs.device is Device.MOUSE
        if self._app.settings.hold_to_peek:
            return f"Hold {'the right button' if mouse else inputs.label(Action.PEEK)} to look"
        return "Click to see your hand" if mouse else f"Press {inputs.label(Action.PICK)} to see your hand"
