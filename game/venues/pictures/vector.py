"""The one adapter over resvg. It would open any file that it was pointed at, so it gets only checked drawings."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.sax.saxutils import quoteattr

import fontpkg_poppins

from game.paths import ASSETS
from game.venues.faults import VenueError
from game.venues.images import ImageSize
from game.venues.pictures.bitmaps import decoded

if TYPE_CHECKING:
    from PIL.Image import Image

SVG = "http://www.w3.org/2000/svg"

# resvg asks no system which font is its sans-serif. These are in the order that Inkscape's fontconfig tries them.
_GENERIC: Mapping[str, tuple[str, ...]] = {
    "sans_serif_family": ("Noto Sans", "DejaVu Sans", "Verdana", "Arial", "Liberation Sans"),
    "serif_family": ("Noto Serif", "DejaVu Serif", "Times New Roman", "Liberation Serif"),
    "monospace_family": ("Noto Sans Mono", "DejaVu Sans Mono", "Andale Mono", "Courier New", "Liberation Mono"),
    "cursive_family": ("Comic Sans MS",),
    "fantasy_family": ("Impact",),
}
_OUR_FONT = "Poppins"
_OUR_FONTS = Path(fontpkg_poppins.ROOT) / "files"


def drawn(markup: str, size: ImageSize) -> "Image":
    """Markup in pixels, as RGBA."""
    if "<text" not in markup:
        return _drawn(markup, size, skip_system_fonts=True)
    return _drawn(
        markup, size, font_dirs=[str(_OUR_FONTS)], font_family=_families()["sans_serif_family"], **_families()
    )


@lru_cache(256)
def has_font(family: str) -> bool:
    sample = f'<text y="12" font-family={quoteattr(repr(family))}>Ha</text>'
    return bool(_drawn(sample, (16, 16), font_dirs=[str(_OUR_FONTS)], serif_family="no font").getbbox())


@cache
def _families() -> Mapping[str, str]:
    return {generic: next(filter(has_font, names), _OUR_FONT) for generic, names in _GENERIC.items()}


def _drawn(markup: str, size: ImageSize, **fonts: Any) -> "Image":
    import resvg_py

    document = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}">{markup}</svg>'
    try:
        return decoded(resvg_py.svg_to_bytes(document, dpi=96, font_size=12, resources_dir=str(ASSETS), **fonts))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise VenueError(f"it cannot be drawn ({error}); in Inkscape, export it as PNG and use that") from None
