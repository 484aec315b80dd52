"""Render the venues' tile sheets and props from SVG to the PNG files that their Tiled maps use.

    python assets/source/render_tilesets.py [VENUE]

Each `assets/source/venues/VENUE/NAME.svg` becomes `levels/VENUE/NAME.png` at its own size, subfolders included.
A sheet may hold each tile in a nested `<svg x y width height>`, which crops the tile's shapes to its cell.
"""

import argparse
import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame

SOURCES = Path(__file__).resolve().parent / "venues"
LEVELS = Path(__file__).resolve().parents[2] / "levels"
SVG = "http://www.w3.org/2000/svg"
SUPERSAMPLE = 3


def shrink(large: pygame.Surface) -> pygame.Surface:
    """Average whole blocks of pixels, weighted by opacity, so that tiles never bleed and edges get no dark fringe."""
    width, height = large.width // SUPERSAMPLE, large.height // SUPERSAMPLE
    samples = np.frombuffer(pygame.image.tobytes(large, "RGBA"), np.uint8).astype(np.uint32)
    blocks = samples.reshape(height, SUPERSAMPLE, width, SUPERSAMPLE, 4)
    opacity = blocks[..., 3:].sum(axis=(1, 3))
    colour = (blocks[..., :3] * blocks[..., 3:]).sum(axis=(1, 3)) / np.maximum(opacity, 1)
    pixels = np.dstack([colour, opacity / SUPERSAMPLE**2]).round().astype(np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA")


def render(picture: ElementTree.Element) -> pygame.Surface:
    """Draw one `<svg>` element. pygame's loader cannot crop nested ones, so those are drawn apart and laid on top."""
    cells = picture.findall(f"{{{SVG}}}svg")
    for cell in cells:
        picture.remove(cell)
    size = [int(picture.attrib[side]) * SUPERSAMPLE for side in ("width", "height")]
    surface = shrink(pygame.image.load_sized_svg(io.BytesIO(ElementTree.tostring(picture)), size))
    for cell in cells:
        corner = [int(cell.attrib.pop(axis, "0")) for axis in "xy"]
        surface.blit(render(cell), corner)
    return surface


def render_venue(venue: str) -> None:
    sources = sorted((SOURCES / venue).rglob("*.svg"))
    for source in sources:
        try:
            surface = render(ElementTree.parse(source).getroot())
        except (ElementTree.ParseError, KeyError, ValueError, pygame.error) as error:
            raise SystemExit(f"{source}: not an SVG with a whole-number width and height ({error})") from error
        target = LEVELS / source.relative_to(SOURCES).with_suffix(".png")
        target.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(surface, target)
    print(f"{venue}: {len(sources)} pictures")


def main() -> None:
    venues = sorted(folder.name for folder in SOURCES.glob("*") if folder.is_dir())
    parser = argparse.ArgumentParser(description="Render the venues' tile sheets and props from SVG to PNG.")
    parser.add_argument("venue", nargs="?", choices=venues, help="by default, all of them")
    chosen = parser.parse_args().venue
    # The loader knows tags only without a prefix.
    ElementTree.register_namespace("", SVG)
    for venue in [chosen] if chosen else venues:
        render_venue(venue)


if __name__ == "__main__":
    main()
