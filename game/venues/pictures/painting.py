"""A picture's pixels, at any size and angle. They are Pillow's RGBa, premultiplied so that scaling leaves no fringe."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.venues.pictures import bitmaps, vector
from game.venues.pictures.parts import with_parts
from game.venues.pictures.picture import PART, Picture, PictureBox

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALL = 400  # across a frame whose picture is wanted at many sizes
_PIXEL_ART = 128  # an image no larger than this keeps its hard edges


class PictureView(NamedTuple):
    picture: Picture
    keep: frozenset[str] = frozenset()  # of a portrait's parts
    common: bool = True  # whether all that is no part comes too


def pixels(view: PictureView, box: PictureBox, scale: float, angle: float = 0) -> "Image":
    """What lies in `box` once the frame has been turned clockwise about its centre. Only a small frame can turn."""
    from PIL import Image

    frame = view.picture.frame
    if frame.width > _SMALL:
        return painted(view, box, scale)
    if not view.picture.parts:
        view = PictureView(view.picture, common=view.common)
    whole = (0, 0, frame.width, frame.height)
    master = _master(view, math.ceil(scale))
    if not angle:
        return _resampled(master, whole, box, scale)
    # Turned at twice the size, inside a clear border, for smooth edges.
    border, fine = 4 / scale, 2 * scale
    upright = _resampled(master, whole, (-border, -border, frame.width + 2 * border, frame.height + 2 * border), fine)
    sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    x, y = box[0] - frame.width / 2, box[1] - frame.height / 2
    left = (cosine * x + sine * y + frame.width / 2 + border) * fine
    top = (cosine * y - sine * x + frame.height / 2 + border) * fine
    across, down = _size(box, scale)
    matrix = cosine, sine, left, -sine, cosine, top
    return upright.transform((2 * across, 2 * down), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR).reduce(
        2
    )


def painted(view: PictureView, box: PictureBox, scale: float) -> "Image":
    """Afresh from its content."""
    from PIL import Image

    picture, image = view.picture, Image.new("RGBa", _size(box, scale))
    x, y, width, height = picture.place
    # Cut to the page and the frame here, since a clip would make resvg draw far more than is asked for.
    edges = max(0, x), max(0, y), min(picture.frame.width, x + width), min(picture.frame.height, y + height)
    left, top, right, bottom = (
        min(image.size[side % 2], max(0, round((edge - box[side % 2]) * scale))) for side, edge in enumerate(edges)
    )
    if left >= right or top >= bottom or not (view.common or view.keep & picture.parts):
        return image
    if isinstance(picture.content, bytes):
        part = _resampled(_bitmap(picture), picture.place, box, scale).crop((left, top, right, bottom))
    else:
        markup = with_parts(picture.content, picture.parts, *view[1:]) if PART in picture.content else picture.content
        corner = (x - box[0]) * scale - left, (y - box[1]) * scale - top
        placed = f'<g transform="translate({corner[0]} {corner[1]}) scale({scale})">{markup}</g>'
        part = vector.drawn(placed, (right - left, bottom - top)).convert("RGBa")
    image.paste(part, (left, top))
    return image


@lru_cache(64)
def _master(view: PictureView, scale: int) -> "Image":
    from PIL import Image, ImageDraw

    frame, content = view.picture.frame, view.picture.content
    finer = 2 if isinstance(content, str) and "<image" in content else 1  # resvg shrinks a photograph roughly
    image = painted(view, (0, 0, frame.width, frame.height), scale * finer).reduce(finer)
    if outline := view.picture.outline:
        x, y, width, height, radius = (3 * scale * each for each in outline)
        mask = Image.new("L", (3 * image.width, 3 * image.height))
        ImageDraw.Draw(mask).rounded_rectangle((x, y, x + width - 1, y + height - 1), radius, 255)
        image = Image.composite(image, Image.new("RGBa", image.size), mask.reduce(3))
    return image


@lru_cache(2)
def _bitmap(picture: Picture) -> "Image":
    assert isinstance(picture.content, bytes)
    return bitmaps.decoded(picture.content).convert("RGBa")


def _resampled(source: "Image", place: PictureBox, box: PictureBox, scale: float) -> "Image":
    """What lies in `box` of an image that covers `place`."""
    from PIL import Image

    image = Image.new("RGBa", _size(box, scale))
    spans = []
    for axis in (0, 1):
        start, length = (place[axis] - box[axis]) * scale, place[axis + 2] * scale
        first, last = max(0, round(start)), min(image.size[axis], round(start + length))
        shares = (min(1, max(0, (edge - start) / length)) for edge in (first, last))
        spans.append((first, last - first, *(share * source.size[axis] for share in shares)))
    (x, across, left, right), (y, down, top, bottom) = spans
    if across > 0 and down > 0:
        blocky = max(source.size) <= _PIXEL_ART and across > 2 * (right - left)
        method = Image.Resampling.BOX if blocky else Image.Resampling.BICUBIC
        image.paste(source.resize((int(across), int(down)), method, (left, top, right, bottom)), (int(x), int(y)))
    return image


def _size(box: PictureBox, scale: float) -> tuple[int, int]:
    return max(1, math.ceil(box[2] * scale)), max(1, math.ceil(box[3] * scale))
