"""What to call a key on any layout. `game.bindings` holds these names.

A key goes by its Latin letter or digit, and without one by its place on a US keyboard. The four walking keys always go
by their places, and trade names with the keys that have their letters: on AZERTY, Z is called "w" and W is called "z".
"""

import sys
from collections.abc import Mapping
from string import ascii_lowercase, digits

import pygame
from pygame.event import Event

from game.bindings import FUNCTION_KEYS, KEYPAD_SIGNS, is_character

# Each by its scancode.
_US: Mapping[int, str] = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
}
_PLACES = {character: place for place, character in _US.items()}
_WALKING = tuple("wasd")
_PLAIN = frozenset(ascii_lowercase + digits)
_SIGN_KEYS = pygame.K_KP_PLUS, pygame.K_KP_MINUS, pygame.K_KP_MULTIPLY, pygame.K_KP_DIVIDE, pygame.K_KP_PERIOD
_NAMED: Mapping[int, str] = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_PAUSE: "pause",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    **dict(enumerate(FUNCTION_KEYS, pygame.K_F1)),
    **dict(zip(_SIGN_KEYS, KEYPAD_SIGNS, strict=True)),
    **dict(enumerate("1234567890", pygame.K_KP_1)),
}
_WITHOUT_NUM_LOCK: Mapping[int, str] = {
    **dict(enumerate(("end", "down", "page down", "left", "", "right", "home", "up", "page up"), pygame.K_KP_1)),
    pygame.K_KP_0: "insert",
    pygame.K_KP_PERIOD: "delete",
}


def types(name: str) -> bool:
    return is_character(name) or name in ("space", *KEYPAD_SIGNS)


class Keyboard:
    def __init__(self) -> None:
        self.legends: dict[str, str] = {}  # by name, what is written on each key that types
        self._steers = False  # the number pad has been used as arrows, or its lock has been pressed
        self.read_layout()

    def read_layout(self) -> None:
        # Indexed by a key code, this looks up the scancode that has it: pygame's only view of the layout.
        places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        characters = filter(is_character, map(chr, range(0x250)))
        self._lay_out({place: each for each in characters if (place := int(places[ord(each)])) in _US})

    def name(self, event: Event, numbered: bool) -> str:
        """Of a key that went down; empty if it has none. `numbered` says that digits mean something just now."""
        self._steers = self._steers or event.key == pygame.K_NUMLOCK
        locked = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
        # Many never look at Num Lock, so until they use its arrows the pad picks cards either way.
        if event.key in _WITHOUT_NUM_LOCK and not locked and (self._steers or not numbered):
            self._steers = True
            return _WITHOUT_NUM_LOCK[event.key]
        letter = self.letter(event)
        return self._names.get(getattr(event, "scancode", 0), letter) if is_character(letter) else letter

    def letter(self, event: Event) -> str:
        """As `name`, but the walking keys are like any other: Ctrl+Z is wherever Z is."""
        if event.key in _NAMED:
            return _NAMED[event.key]
        character = chr(event.key).lower()[0] if 0 <= event.key <= sys.maxunicode else ""
        character = character if is_character(character) else ""
        if (place := getattr(event, "scancode", 0)) not in _US:  # as from a keyboard on the screen
            return character
        if character != (old := self._layout.get(place, "")):  # the event knows better than the layout last read
            traded = {each: old for each, its in self._layout.items() if its == character and its in _PLAIN}
            self._lay_out({**self._layout, **traded, place: character})
        return self._letters[place]

    def at(self, us_character: str) -> str:
        """The name of the key in this place."""
        return self._names[_PLACES[us_character]]

    def _lay_out(self, layout: Mapping[int, str]) -> None:
        self._layout, taken = {place: each for place, each in layout.items() if each}, set(layout.values())
        self._letters: dict[int, str] = {}
        latin = not taken.isdisjoint(ascii_lowercase)  # otherwise its signs go by their places too
        for place, usual in _US.items():
            own = layout.get(place, "")
            keeps_own = own in _PLAIN or (latin and (usual in taken or (own and usual not in _PLAIN)))
            self._letters[place] = own if keeps_own else usual
        walking = {_PLACES[each]: each for each in _WALKING}
        self._names = {place: walking.get(place) or self._traded(each) for place, each in self._letters.items()}
        self.legends = {name: self._letters[place] or name for place, name in self._names.items() if name}

    def _traded(self, letter: str) -> str:
        for _ in _WALKING:
            letter = self._letters[_PLACES[letter]] if letter in _WALKING else letter
        return "" if letter in _WALKING else letter
