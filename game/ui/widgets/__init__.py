"""A screen is a tree of these, placed by their content. `Focus` works the controls among them."""

from game.ui.widgets.base import Control, Widget
from game.ui.widgets.buttons import ON_OFF, Button, Chooser, Hotspot, MenuEntry, Option, PanelButton, Tool
from game.ui.widgets.cards import CardControl, DraggedCard
from game.ui.widgets.content import Divider, Icon, KeyCap, Label, Painted, Paragraph, Portrait, SideName, Tag
from game.ui.widgets.frames import Cached, Panel, Rounded, SpeechBubble
from game.ui.widgets.layout import Anchor, Area, Column, Row, Stack, grid
from game.ui.widgets.text_field import TextField

__all__ = [
    "ON_OFF",
    "Anchor",
    "Area",
    "Button",
    "Cached",
    "CardControl",
    "Chooser",
    "Column",
    "Control",
    "Divider",
    "DraggedCard",
    "Hotspot",
    "Icon",
    "KeyCap",
    "Label",
    "MenuEntry",
    "Option",
    "Painted",
    "Panel",
    "PanelButton",
    "Paragraph",
    "Portrait",
    "Rounded",
    "Row",
    "SideName",
    "SpeechBubble",
    "Stack",
    "Tag",
    "TextField",
    "Tool",
    "Widget",
    "grid",
]
