"""Text into pixels, in any script: measuring, wrapping, cutting short and drawing. Suits are drawn as shapes."""

import math
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.paths import ASSETS
from game.text.direction import balanced, from_the_left, isolated
from game.text.latin_suits import LATIN_SIGNS
from game.text.segments import clusters, is_plain, readable, shortened, unbreakable
from game.ui import fonts, svg
from game.ui.fonts import Typeface
from game.ui.page_fonts import PageFont
from game.ui.theme import Font

_FRENCH = dict(zip("♠♥♦♣", "SHDC", strict=True))
_SUITS = {  # each sign's suit, and whether it is the Latin one
    **{sign: (suit, False) for sign, suit in _FRENCH.items()},
    **{LATIN_SIGNS[sign]: (suit, True) for sign, suit in _FRENCH.items()},
}
_LONGEST_LINE = 300
_SQUEEZE = 1.5  # a word up to this much too wide is better shrunk than broken
_PICTURE_HEIGHT = 1.1  # of an emoji, by the size of the text


class _TextRun(NamedTuple):
    """What one font shapes in one go."""

    text: str
    typeface: Typeface | None = None  # None for a space or a suit sign
    script: str = ""
    right_to_left: bool = False


@lru_cache(128)
def suit_drawing(suit: str, colour: str, latin: bool = False) -> svg.Drawing:
    return svg.load(ASSETS / ("cards/latin" if latin else "cards") / f"suit-{suit}.svg").coloured(colour)


@lru_cache(4096)
def measure(text: str, font: Font, size: float, tracking: float = 0) -> int:
    """The width in pixels. `size` and `tracking` are in pixels too."""
    widths = [_width(run, font, size) for run in _runs(text, font, bool(tracking))]
    return sum(widths) + round(tracking) * max(0, len(widths) - 1)


def render(text: str, font: Font, size: float, colour: str, tracking: float = 0) -> pygame.Surface:
    """One line, with the middle of its capitals halfway down."""
    height = 2 * math.ceil(size * (0.8 if is_plain(text) else 1.2))  # other scripts stack their marks
    surface = pygame.Surface((max(1, measure(text, font, size, tracking)), height), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    capital = fonts.opened(font.value, _pixels(font, size), "", False).metrics("H")[0]
    baseline = round((height + (capital[3] if capital else 0)) / 2)
    x = 0
    for run in _runs(text, font, bool(tracking)):
        width = _width(run, font, size)
        if run.text in _SUITS:
            suit, latin = _SUITS[run.text]
            sign = suit_drawing(suit, colour, latin)
            drawn = svg.render(sign.markup, sign.box, width / sign.box[2])
            surface.blit(drawn, (x, (height - drawn.height) // 2))
        elif width and run.typeface:
            face = _face(run, font, size)
            drawn, top = face.render(run.text, True, colour), baseline - face.get_ascent()
            if run.typeface.pictures:
                drawn = pygame.transform.smoothscale(drawn, (width, round(size * _PICTURE_HEIGHT)))
                top = (height - drawn.height) // 2
            surface.blit(drawn, (x, top))
        x += width + round(tracking)
    return surface


@lru_cache(512)
def wrap(text: str, font: Font, size: float, width: float, most: int | None = None) -> tuple[str, ...]:
    """With `most`, the last line takes all that is left."""
    lines = [line for paragraph in text.split("\n") for line in _lines(isolated(paragraph), font, size, width)]
    if most and len(lines) > most:
        lines[most - 1 :] = ["".join(lines[most - 1 :])]
    return tuple(balanced(line.rstrip(" ") for line in lines))


@lru_cache(1024)
def fit(text: str, font: Font, size: float, least: float, tracking: float, width: float) -> tuple[str, float, int]:
    """The text, its size and its width, once it has been shrunk as far as `least` and then cut short."""
    text = shortened(text, _LONGEST_LINE)
    while size > least and measure(text, font, size, tracking) > width:
        size = max(least, size - max(1, size // 16))
    if measure(text, font, size, tracking) > width and len(letters := clusters(text)) > 1:

        def cut(kept: int) -> str:
            return "".join(letters[:kept]).rstrip() + "…"

        text = cut(bisect_right(range(1, len(letters)), width, key=lambda n: measure(cut(n), font, size, tracking)))
    return text, size, measure(text, font, size, tracking)


def _lines(paragraph: str, font: Font, size: float, width: float) -> list[str]:
    """Each keeps the space that ended it."""

    def fits(pieces: Sequence[str]) -> bool:
        return measure("".join(pieces).rstrip(" "), font, size) <= width

    lines: list[list[str]] = []
    rest = list(_pieces(paragraph + " ", font, size, width))
    while rest:
        # Adding widths up is quick and nearly right; then the line is measured whole.
        count = taken = 0
        while count < len(rest) and taken + measure(rest[count].rstrip(" "), font, size) <= width:
            count, taken = count + 1, taken + measure(rest[count], font, size)
        while count > 1 and not fits(rest[:count]):
            count -= 1
        lines.append(rest[: count or 1])
        del rest[: count or 1]
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 2 and fits([lines[-2][-1], *lines[-1]]):
        lines[-1].insert(0, lines[-2].pop())  # a last word alone looks lost
    return ["".join(line) for line in lines]


def _pieces(paragraph: str, font: Font, size: float, width: float) -> Iterator[str]:
    """Between which a line may end. What no line could hold comes apart into letters."""
    plain = is_plain(paragraph)
    for word in re.findall(" *[^ ]+ *| +", paragraph) if plain else [paragraph]:
        if plain and measure(word.rstrip(" "), font, size) <= width * _SQUEEZE:
            yield word
            continue
        for piece in unbreakable(word):
            yield from [piece] if measure(piece.rstrip(" "), font, size) <= width else clusters(piece)


@lru_cache(4096)
def _runs(text: str, font: Font, spaced: bool) -> tuple[_TextRun, ...]:
    """From left to right."""
    text = unicodedata.normalize("NFC", readable(text).replace("\n", ""))
    runs: list[_TextRun] = []
    for letters, right_to_left in from_the_left(clusters(text)):
        stretch = [run._replace(right_to_left=right_to_left) for run in _by_font(letters, font, spaced)]
        runs += stretch[::-1] if right_to_left else stretch
    return tuple(runs)


def _by_font(letters: Sequence[str], font: Font, spaced: bool) -> Iterator[_TextRun]:
    chosen = _typefaces([each for each in letters if fonts.visible(each)], font)
    for (typeface, script), group in groupby(chosen, lambda run: (run.typeface, run.script)):
        parts = [run.text for run in group]
        # Other scripts join their letters, and cannot be spaced out.
        apart = typeface is None or (spaced and is_plain("".join(parts)))
        yield from (_TextRun(part, typeface, script) for part in (parts if apart else ["".join(parts)]))


def _typefaces(letters: Sequence[str], font: Font) -> Iterator[_TextRun]:
    """A run for each cluster. Neighbours that need an installed font share one if they can."""
    for foreign, group in groupby(letters, lambda each: each[0] not in _SUITS and not fonts.own_typeface(each, font)):
        word, script = list(group), ""
        shared = fonts.installed_typeface("".join(word), font) if foreign else None
        for letter in word:
            if letter[0] in _SUITS or letter == " ":
                yield _TextRun(letter[0])
            else:
                typeface = shared or fonts.own_typeface(letter, font) or fonts.installed_typeface(letter, font)
                # A sign inside a word, such as the stroke that stretches an Arabic one, is shaped along with it.
                script = fonts.script_of(letter) or (script if shared else "")
                yield _TextRun(letter, typeface or Typeface(fonts.BUILT_IN), script)


def _width(run: _TextRun, font: Font, size: float) -> int:
    if run.typeface is None:  # at small sizes a font's own space is too narrow to part words
        return max(3, round(size * 0.25)) if run.text == " " else round(size * 0.72)
    across, down = _face(run, font, size).size(run.text)
    return round(across * size * _PICTURE_HEIGHT / down) if run.typeface.pictures else across


def _face(run: _TextRun, font: Font, size: float) -> pygame.Font | PageFont:
    assert run.typeface
    return fonts.sized(run.typeface, _pixels(font, size), run.script, run.right_to_left)


def _pixels(font: Font, size: float) -> int:
    # Poppins runs large beside Righteous.
    return max(1, round(size * (1 if font is Font.DISPLAY else 0.9)))
