"""Text into pixels: the theme's fonts, suits as shapes, and stand-in fonts for other scripts."""

import math
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.text.latin_suits import LATIN_SIGNS
from game.ui import svg
from game.ui.theme import Font

_FRENCH = dict(zip("♠♥♦♣", "SHDC", strict=True))
_SUITS = {  # each sign's suit, and whether it is the Latin one
    **{sign: (suit, False) for sign, suit in _FRENCH.items()},
    **{LATIN_SIGNS[sign]: (suit, True) for sign, suit in _FRENCH.items()},
}
_BUILT_IN = Path(pygame.__file__).parent / pygame.font.get_default_font()
_SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosans"),
    *("arialunicodems", "segoeui", "dejavusans", "notosans"),
)
_NEVER_DRAWN = "\uffff"
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u06ff]+(?:[ \u200c\u200d]+[\u0590-\u06ff]+)*")
_FIRST_ARABIC = "\u0600"
_LAST_LATIN = "\u024f"


@lru_cache(128)
def suit_drawing(suit: str, colour: str, latin: bool = False) -> svg.Drawing:
    return svg.load(ASSETS / ("cards/latin" if latin else "cards") / f"suit-{suit}.svg").coloured(colour)


@lru_cache(4096)
def measure(text: str, font: Font, size: float, tracking: float = 0) -> int:
    """The width in pixels. `size` and `tracking` are in pixels too."""
    widths = [_width(run, file, font, size) for run, file in _runs(text, font, tracking)]
    return sum(widths) + round(tracking) * max(0, len(widths) - 1)


def render(text: str, font: Font, size: float, colour: str, tracking: float = 0) -> pygame.Surface:
    """One line, with the middle of its capitals halfway down."""
    surface = pygame.Surface((max(1, measure(text, font, size, tracking)), 2 * math.ceil(size * 0.8)), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    capital = _face(font.value, font, size).metrics("H")[0]
    baseline = round((surface.height + (capital[3] if capital else 0)) / 2)
    x = 0
    for run, file in _runs(text, font, tracking):
        width = _width(run, file, font, size)
        if file is None:
            suit, latin = _SUITS[run]
            sign = suit_drawing(suit, colour, latin)
            drawn = svg.render(sign.markup, sign.box, width / sign.box[2])
            surface.blit(drawn, (x, (surface.height - drawn.height) // 2))
        elif width and run != " ":
            face = _face(file, font, size, run)
            surface.blit(face.render(run, True, colour), (x, baseline - face.get_ascent()))
        x += width + round(tracking)
    return surface


@lru_cache(512)
def wrap(text: str, font: Font, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, first = "", len(lines)
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and measure(longer, font, size) > width:
                lines.append(line)
                longer = word
            line = longer
        if len(lines) > first and " " not in line and lines[-1].count(" ") > 1:  # a last word alone looks lost
            kept, _, word = lines[-1].rpartition(" ")
            if measure(f"{word} {line}", font, size) <= width:
                lines[-1], line = kept, f"{word} {line}"
        lines.append(line)
    return tuple(lines)


@lru_cache(1024)
def fit(text: str, font: Font, size: float, least: float, tracking: float, width: float) -> tuple[str, float, int]:
    """The text, its size and its width, once it has been shrunk as far as `least` and then cut short."""
    text = text[:300]
    while size > least and measure(text, font, size, tracking) > width:
        size = max(least, size - max(1, size // 16))
    while len(text) > 1 and measure(text, font, size, tracking) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size, measure(text, font, size, tracking)


def _runs(text: str, font: Font, tracking: float) -> list[tuple[str, Path | None]]:
    """Stretches that one file can draw; None for a suit sign."""
    text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
    if found := _RIGHT_TO_LEFT.search(text):
        # The system's fonts come first here, since pygame's own cannot join Arabic letters.
        joining = next((file for file in _system_fonts() if _has(file, found[0][0])), _BUILT_IN)
        before, after = (_runs(part, font, tracking) for part in (text[: found.start()], text[found.end() :]))
        return [*before, (found[0], joining), *after]
    runs: list[tuple[str, Path | None]] = []
    for file, letters in groupby(text, lambda letter: _file_for(letter, font)):
        run = "".join(letters)
        # Other scripts join their letters, and cannot be spaced out.
        apart = file is None or (tracking and max(run) <= _LAST_LATIN)
        runs += [(part, file) for part in (run if apart else re.findall(" |[^ ]+", run))]
    return runs


def _width(run: str, file: Path | None, font: Font, size: float) -> int:
    if run == " ":  # at small sizes the font's own is too narrow to part words
        return max(3, round(size * 0.25))
    return round(size * 0.72) if file is None else _face(file, font, size, run).size(run)[0]


def _face(file: Path, font: Font, size: float, run: str = "") -> pygame.Font:
    script = "" if not _RIGHT_TO_LEFT.match(run) else "Hebr" if run[0] < _FIRST_ARABIC else "Arab"
    # Poppins runs large beside Righteous.
    return _open(file, max(1, round(size * (1 if font is Font.DISPLAY else 0.9))), script)


@lru_cache(96)
def _open(file: Path, size: int, script: str = "") -> pygame.Font:
    face = pygame.Font(file, size)
    if script:
        with suppress(pygame.error):  # a build without text shaping
            face.set_script(script)
            face.set_direction(pygame.DIRECTION_RTL)
    return face


@lru_cache(4096)
def _file_for(letter: str, font: Font) -> Path | None:
    if letter in _SUITS:
        return None
    if letter.isascii() or _has(font.value, letter):
        return Path(font.value)
    for file in (Font.STRONG.value, _BUILT_IN):
        if _has(file, letter):
            return Path(file)
    return next((file for file in _system_fonts() if _has(file, letter)), _BUILT_IN)


def _has(file: Path, letter: str) -> bool:
    """pygame cannot be asked, so compare with what the font draws for a letter that none has."""
    try:
        face = _open(file, 16)
        drawn, missing = (
            pygame.image.tobytes(face.render(each, True, "white"), "RGBA") for each in (letter, _NEVER_DRAWN)
        )
    except (pygame.error, OSError):
        return False
    return drawn != missing


@cache
def _system_fonts() -> list[Path]:
    return [Path(found) for name in _SYSTEM_FONTS if (found := pygame.font.match_font(name))]
