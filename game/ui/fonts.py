"""Which font draws a letter: the theme's, or pygame's own, or the most fitting of those installed.

Installed fonts are listed when a letter first needs one, and each is opened only when the likelier ones have failed.
In a browser, the page draws in their place.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.text.segments import is_plain
from game.ui.page_fonts import PageFont
from game.ui.theme import Font

if TYPE_CHECKING:
    import uharfbuzz

BUILT_IN = Path(pygame.__file__).parent / pygame.font.get_default_font()

_IN_A_PAGE = sys.platform == "emscripten"  # with no HarfBuzz, in SDL or out of it

# How the files of plain, upright interface fonts begin on Linux, Windows and macOS, best first.
_JAPANESE = ("notosanscjk", "notosansjp", "yugoth", "meiryo", "ヒラギノ角ゴシック")
_FAVOURITES = (
    *("notosans-", "notosanscjk", "notosansarabic", "notosans"),
    *("segoeui", "msyh", "malgun", "nirmala", "leela", "msjh", "yugoth", "ebrima", "gadugi", "mmrtext", "seguisym"),
    *("pingfang", "hiragino", "applesdgothic", "geeza", "kohinoor", "thonburi", "arial", "dejavusans"),
)
_BOLD = re.compile(r"bold|bd$|(ui|nirmala|goth|meiryo)b$|w6$")
_ODD = re.compile(r"italic|oblique|mono(?!s)|condensed|narrow|thin|light|black|math|ui[ilz]$")
_EMOJI_FONT = re.compile(r"emoji|seguiemj")
_PLACEHOLDERS = re.compile(r"lastresort|adobeblank|notdef")  # they claim every letter
_EMOJI = re.compile("[\ufe0f\u20e3\u231a-\u23fa\u2614-\u2b55\U0001f000-\U0001faff]")
_KANA = re.compile("[\u3041-\u30ff]")
_SELECTORS = re.compile("[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_NEVER_DRAWN = "\uffff"
_ANY_SCRIPT = (None, "Zyyy", "Zinh", "Zzzz")


class Typeface(NamedTuple):
    file: Path | None  # None for whichever the browser picks
    pictures: bool = False  # its letters are bitmaps of one size, as most emoji are
    bold: bool = False  # asked of the browser


def visible(text: str) -> str:
    """Without joiners and the like, which steer the shaping and need no glyph."""
    return "".join(letter for letter in _SELECTORS.sub("", text) if unicodedata.category(letter) != "Cf")


@lru_cache(4096)
def script_of(cluster: str) -> str:
    """Its ISO 15924 code. Empty for signs that all scripts share, and for letters that need no shaping."""
    if is_plain(cluster) or _IN_A_PAGE:
        return ""
    import uharfbuzz

    letters = uharfbuzz.Buffer()
    letters.add_str(cluster)
    letters.guess_segment_properties()
    return "" if letters.script in _ANY_SCRIPT else str(letters.script)


@lru_cache(4096)
def own_typeface(cluster: str, font: Font) -> Typeface | None:
    """One that comes with the game, if any draws the cluster well."""
    if cluster.isascii():
        return Typeface(font.value)
    if "\ufe0f" in cluster or (_IN_A_PAGE and not is_plain(cluster)):
        return None
    # pygame's own font has Greek and Cyrillic, but can neither join letters nor place marks.
    files = (font.value, Font.STRONG.value, BUILT_IN) if is_plain(cluster) else (font.value, Font.STRONG.value)
    return next((Typeface(file) for file in files if all(_has(file, each) for each in visible(cluster))), None)


@lru_cache(4096)
def installed_typeface(text: str, font: Font) -> Typeface | None:
    """One that has all of the text. One that has the rules for shaping its script comes before one that has not."""
    if _IN_A_PAGE:
        return Typeface(None, bold=font is not Font.BODY)
    unshaped = None
    for file in _having(text, font):
        face = _tables(file).face
        shapes = script_of(text) in ("", "Hani", "Hira", "Kana", "Hang") or face.has_layout_substitution
        if shapes or "morx" in face.table_tags:  # Apple's form of those rules
            return Typeface(file, face.has_color_png)
        unshaped = unshaped or Typeface(file, face.has_color_png)
    return unshaped


@lru_cache(96)
def sized(typeface: Typeface, size: int, script: str, right_to_left: bool) -> pygame.Font | PageFont:
    if typeface.file is None:
        return PageFont(size, typeface.bold, right_to_left)
    return opened(typeface.file, size, script, right_to_left)


@lru_cache(96)
def opened(file: Path, size: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
    face = pygame.Font(file, size)
    with suppress(pygame.error, NotImplementedError):  # a build without text shaping
        if script:
            face.set_script(script)
        if right_to_left:
            face.set_direction(pygame.DIRECTION_RTL)
    return face


@cache
def installed_files() -> tuple[Path, ...]:
    from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename

    try:
        return tuple(map(Path, get_system_fonts_filename()))
    except (FindSystemFontsFilenameException, OSError):  # a system with no fonts to ask about
        return ()


def _having(text: str, font: Font) -> Iterator[Path]:
    wanted = sorted(set(map(ord, visible(text))))
    for file in _ranked(
        installed_files(), font is not Font.BODY, bool(_KANA.search(text)), bool(_EMOJI.match(text[-1]))
    ):
        if all(map(_tables(file).get_nominal_glyph, wanted)) and _leaves_ink(file, visible(text)[:1]):
            yield file


@lru_cache(8)
def _ranked(files: tuple[Path, ...], bold: bool, japanese: bool, emoji: bool) -> list[Path]:
    """By name alone, so that none need be opened."""
    favourites = (*_JAPANESE, *_FAVOURITES) if japanese else _FAVOURITES

    def rank(file: Path) -> tuple[object, ...]:
        name = unicodedata.normalize("NFC", file.stem).lower()
        place = next((place for place, start in enumerate(favourites) if name.startswith(start)), len(favourites))
        odd, heavy = bool(_ODD.search(name)), bool(_BOLD.search(name))
        return bool(_EMOJI_FONT.search(name)) != emoji, odd, place, heavy != bold, len(name), file

    return sorted((file for file in files if not _PLACEHOLDERS.search(file.stem.lower())), key=rank)


@cache
def _tables(file: Path) -> "uharfbuzz.Font":
    """The file is mapped, not read. One that is no font, or cannot be opened, has no glyphs."""
    import uharfbuzz

    try:
        blob = uharfbuzz.Blob.from_file_path(file)
    except uharfbuzz.HarfBuzzError:
        blob = uharfbuzz.Blob()
    return uharfbuzz.Font(uharfbuzz.Face(blob))


@lru_cache(4096)
def _has(file: Path, letter: str) -> bool:
    """pygame cannot be asked, so compare with what the font draws for a letter that none has."""
    try:
        face = opened(file, 16)
        drawn, missing = (
            pygame.image.tobytes(face.render(each, True, "white"), "RGBA") for each in (letter, _NEVER_DRAWN)
        )
    except pygame.error:  # a mark has no width of its own
        return _has(file, f"a{letter}") if len(letter) == 1 else False
    return drawn != missing


def _leaves_ink(file: Path, letter: str) -> bool:
    """Some fonts hold their glyphs in a form that pygame cannot draw."""
    try:
        face = opened(file, 16)
        inkless = letter.isspace() or not face.size(letter)[0]
        return inkless or face.render(letter, True, "white").get_bounding_rect().width > 0
    except (pygame.error, OSError):
        return False
