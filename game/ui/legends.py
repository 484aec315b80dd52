"""What prompts call each key and pad button."""

from collections.abc import Mapping

from game.bindings import FUNCTION_KEYS, KEYPAD_SIGNS
from game.text import BLANK, Text, in_context, verbatim
from game.ui.pads import Make

_EITHER: Mapping[str, Text] = {
    "": BLANK,
    "up": in_context("key or button", "Up"),
    "down": in_context("key or button", "Down"),
    "left": in_context("key or button", "Left"),
    "right": in_context("key or button", "Right"),
}
_KEYS: Mapping[str, Text] = {
    **_EITHER,
    "space": in_context("key or button", "Space"),
    "enter": in_context("key or button", "Enter"),
    "escape": in_context("key or button", "Esc"),
    "tab": in_context("key or button", "Tab"),
    "backspace": in_context("key or button", "Backspace"),
    "delete": in_context("key or button", "Delete"),
    "insert": in_context("key or button", "Insert"),
    "pause": in_context("key or button", "Pause"),
    "home": in_context("key or button", "Home"),
    "end": in_context("key or button", "End"),
    "page up": in_context("key or button", "Page Up"),
    "page down": in_context("key or button", "Page Down"),
    **{name: verbatim(name.upper()) for name in FUNCTION_KEYS},
    **{name: in_context("key or button", "Num {sign}", sign=name[-1]) for name in KEYPAD_SIGNS},
}
_ANY_PAD: Mapping[str, Text] = {
    **_EITHER,
    "start": in_context("key or button", "Start"),
    "back": in_context("key or button", "Back"),
    "right stick up": in_context("right stick", "RS up"),
    "right stick down": in_context("right stick", "RS down"),
    "right stick left": in_context("right stick", "RS left"),
    "right stick right": in_context("right stick", "RS right"),
    "extra": in_context("key or button", "Share"),
    "touchpad": in_context("key or button", "Touchpad"),
    **{f"paddle {number}": verbatim(f"P{number}") for number in range(1, 5)},
}
_PLAYSTATION: Mapping[str, Text] = {
    "a": in_context("key or button", "Cross"),
    "b": in_context("key or button", "Circle"),
    "x": in_context("key or button", "Square"),
    "y": in_context("key or button", "Triangle"),
    "lb": verbatim("L1"),
    "rb": verbatim("R1"),
    "lt": verbatim("L2"),
    "rt": verbatim("R2"),
    "start": in_context("key or button", "Options"),
    "extra": in_context("key or button", "Mic"),
}
_OWN: Mapping[Make, Mapping[str, Text]] = {
    Make.XBOX: {},
    Make.PLAYSTATION_3: {**_PLAYSTATION, "start": _ANY_PAD["start"], "back": in_context("key or button", "Select")},
    Make.PLAYSTATION_4: {**_PLAYSTATION, "back": in_context("key or button", "Share")},
    Make.PLAYSTATION_5: {**_PLAYSTATION, "back": in_context("key or button", "Create")},
    Make.SWITCH: {
        "lb": verbatim("L"),
        "rb": verbatim("R"),
        "lt": verbatim("ZL"),
        "rt": verbatim("ZR"),
        "l3": in_context("key or button", "L Stick"),
        "r3": in_context("key or button", "R Stick"),
        "start": verbatim("+"),
        "back": verbatim("−"),
        "extra": in_context("key or button", "Capture"),
    },
}


def key_legend(name: str) -> Text:
    capital = name.upper()
    return _KEYS.get(name, verbatim(capital if len(capital) == 1 else name))  # ß would be SS


def button_legend(name: str, make: Make) -> Text:
    return _OWN[make].get(name, _ANY_PAD.get(name, verbatim(name.upper())))
