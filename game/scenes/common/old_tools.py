"""The small buttons in the table's corners."""

from dataclasses import dataclass

from game.ui.actions import Action, Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.old_widgets import Button
from game.ui.ornaments import focus_ring, panel
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED


@dataclass(eq=False)
class Tool(Button):
    """Its key is written under its name."""

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect = self.rect
        panel(canvas, rect, "plain" if self.enabled else "dimmed", GOLD if focused else BRASS, 9)
        colour = MUTED if not self.enabled else GOLD if focused else CREAM
        # Esc opens the menu too, and is the key that people try.
        shortcut = Action.BACK if self.shortcut is Action.MENU and inputs.device is not Device.PAD else self.shortcut
        key = inputs.label(shortcut) if shortcut else ""
        canvas.text(self.label, (rect.centerx, rect.centery - 8 * bool(key)), 20, colour, width=rect.width - 14)
        canvas.text(key, (rect.centerx, rect.centery + 13), 14, LIGHT_BRASS if self.enabled else MUTED)
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)
