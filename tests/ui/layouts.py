"""Key events as SDL sends them under other layouts."""

from unittest.mock import patch

import pygame

_PLACES = "1234567890qwertyuiop[]asdfghjkl;'zxcvbnm,./"
_SIGNS = {"[": 47, "]": 48, ";": 51, "'": 52, ",": 54, ".": 55, "/": 56}
LAYOUTS = {
    "us": _PLACES,
    "russian": "1234567890йцукенгшщзхъфывапролджэячсмитьбю.",
    "greek": "1234567890;ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./",
    "hebrew": "1234567890/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
    "arabic": "1234567890ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ",
    "thai": "ๅ/-ภถุึคตจๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ",
    "azerty": "&é\"'(-è_çàazertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "qwertz": "1234567890qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "dvorak": "1234567890',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "colemak": "1234567890qwfpgjluy;[]arstdhneio'zxcvbkm,./",
}


def scancode(place):
    return _SIGNS.get(place) or getattr(pygame, f"KSCAN_{place.upper()}")


def details(layout, place, mod=0):
    """Of the key that is in this place on a US keyboard."""
    return {"key": ord(LAYOUTS[layout][_PLACES.index(place)]), "scancode": scancode(place), "mod": mod}


def tap(player, layout, places, mod=0):
    for place in places:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            player.post(kind, **details(layout, place, mod))


def place_of(layout, character):
    return _PLACES[LAYOUTS[layout].index(character)]


def switch_to(player, layout):
    """The dummy driver has only the one layout, so this answers for it."""

    class Places:
        def __getitem__(self, key):
            return scancode(place_of(layout, chr(key))) if chr(key) in LAYOUTS[layout] else 0

    with patch.object(pygame.key, "ScancodeWrapper", lambda _: Places()):
        player.post(pygame.KEYMAPCHANGED)
