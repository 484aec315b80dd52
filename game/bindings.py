"""Which key or pad button does each job, by the names in the settings file, and what a player may change.

Every job keeps exactly one key, and the fixed ones work whatever else is bound, so nobody can be locked out.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

Changes = dict[str, str]
"""By job, the key or button that stands in place of its default."""

HAND_JOBS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
FUNCTION_KEYS = tuple(f"f{number}" for number in range(1, 13))
KEYPAD_SIGNS = ("keypad +", "keypad -", "keypad *", "keypad /", "keypad .")
FACE_BUTTONS = ("a", "b", "x", "y")
RIGHT_STICK = ("right stick up", "right stick down", "right stick left", "right stick right")
EXTRA_BUTTONS = ("extra", "paddle 1", "paddle 2", "paddle 3", "paddle 4", "touchpad")

_WAYS = {way: way for way in ("up", "down", "left", "right")}
_PAST_LATIN = "\u02b0"


def is_character(name: str) -> bool:
    """Whether it can name a key that types. A key of another alphabet goes by its place, and so has a Latin name."""
    return len(name) == 1 and " " < name < _PAST_LATIN and name.isprintable()


@dataclass(frozen=True, eq=False)
class Scheme:
    setting: str  # the field of `Settings` that holds its changes
    defaults: Mapping[str, str]  # by job; empty for none
    fixed: Mapping[str, str]  # the job that each of these always does
    spare: Collection[str]
    confined: Mapping[str, Collection[str]]  # jobs that only some buttons may have
    has_characters: bool = False

    def knows(self, name: str) -> bool:
        listed = name in (*self.defaults.values(), *self.fixed, *self.spare)
        return bool(name) and (listed or (self.has_characters and is_character(name)))

    def allows(self, job: str, name: str) -> bool:
        return self.knows(name) and name in self.confined.get(job, (name,))

    def bound(self, changes: Changes) -> dict[str, str]:
        return {**self.defaults, **changes}

    def jobs(self, changes: Changes) -> dict[str, str]:
        """By key or button."""
        return {**{name: job for job, name in self.bound(changes).items() if name}, **self.fixed}

    def rival(self, changes: Changes, job: str, name: str) -> str | None:
        """The other job that has this key or button already."""
        holders = self.fixed.get(name), *(each for each, its in self.bound(changes).items() if its == name)
        return next((each for each in holders if each and each != job), None)

    def changed(self, changes: Changes, more: Changes) -> Changes:
        return {job: name for job, name in {**changes, **more}.items() if name != self.defaults[job]}

    def swapped(self, changes: Changes, job: str, name: str) -> Changes | None:
        """With the rival given what this job had, if it may have that."""
        rival, old = self.rival(changes, job, name), self.bound(changes)[job]
        if not rival or name in self.fixed or old in self.fixed or not self.allows(rival, old):
            return None
        return self.changed(changes, {job: name, rival: old})


KEYS = Scheme(
    "keys",
    defaults={
        "up": "w",
        "down": "s",
        "left": "a",
        "right": "d",
        "pick": "space",
        "confirm": "enter",
        "back": "escape",
        "next": "tab",
        "menu": "p",
        "build": "b",
        "trail": "t",
        "hint": "h",
        "undo": "z",
        "log": "l",
        "peek": "q",
        "restart": "r",
        "mute": "m",
        "full_screen": "f11",
    },
    fixed={
        **_WAYS,
        "enter": "confirm",
        "escape": "back",
        "tab": "next",
        "backspace": "erase",
        "delete": "delete",
        "home": "home",
        "end": "end",
        "page up": "page_up",
        "page down": "page_down",
        **dict(zip("1234567890", HAND_JOBS, strict=True)),
    },
    spare=(*FUNCTION_KEYS, *KEYPAD_SIGNS, "insert", "pause"),
    confined={},
    has_characters=True,
)
BUTTONS = Scheme(
    "buttons",
    defaults={
        **_WAYS,
        "pick": "a",
        "confirm": "x",
        "back": "b",
        "next": "l3",
        "menu": "start",
        "build": "y",
        "trail": "rb",
        "hint": "lb",
        "undo": "lt",
        "log": "back",
        "peek": "rt",
        "restart": "r3",
        "mute": "",
        "full_screen": "",
    },
    fixed=_WAYS,
    spare=(*RIGHT_STICK, *EXTRA_BUTTONS),
    confined={"pick": FACE_BUTTONS, "back": FACE_BUTTONS},  # the next pad plugged in may have no others
)
