"""A map's layers in drawing order, each with what it has from the groups around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues.faults import VenueError, locating_faults, nearest, warn
from game.venues.fields import FAR, colour, flag, number, opacity_of, whole
from game.venues.properties import check_class, check_properties, class_of, properties_of
from game.venues.room import UNTINTED, WHITE, Rgba

_ROLES = ("collision", "furniture")
_FLAT = re.compile(r"(rug|carpet|mat|floor|ground|shadow|decal)s?")
_LIKE_COLLISION = re.compile(r"coll?i[dst]")


@dataclass(frozen=True)
class LayerStyle:
    label: str = ""
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Rgba = UNTINTED
    visible: bool = True
    collision: bool = False
    furniture: bool = False
    flat: bool = False  # it is named for things that lie on the floor


def styled_layers(parent: Element, outer: LayerStyle, file: Path) -> Iterator[tuple[Element, LayerStyle]]:
    for node in parent:
        if node.tag in ("group", "layer", "objectgroup", "imagelayer"):
            label = f"layer {quoted(node.get('name', ''))}"
            with locating_faults(file, label):
                style = _style(node, label, outer)
                _check(node, style)
            yield from styled_layers(node, style, file) if node.tag == "group" else [(node, style)]


def old_position(layer: Element) -> tuple[int, int]:
    """Before it had offsets, Tiled gave a layer an x and a y: in tiles, or in pixels for an image."""
    try:
        return whole(layer.attrib, "x", 0, low=-FAR), whole(layer.attrib, "y", 0, low=-FAR)
    except VenueError as error:
        warn(f"its position is ignored, as {error}; give it an Offset instead")
        return 0, 0


def _style(node: Element, label: str, outer: LayerStyle) -> LayerStyle:
    given = node.attrib
    tint = *(colour(given, "tintcolor") or WHITE), round(255 * opacity_of(given, "tintcolor"))
    red, green, blue, alpha = (a * b // 255 for a, b in zip(outer.tint, tint, strict=True))
    x, y = old_position(node) if node.tag == "imagelayer" and "offsetx" not in given else (0, 0)
    names = given.get("name", "").strip().lower(), class_of(node)
    return LayerStyle(
        label,
        outer.x + number(given, "offsetx", x),
        outer.y + number(given, "offsety", y),
        outer.opacity * number(given, "opacity", 1, 0, 1),
        (red, green, blue, alpha),
        outer.visible and flag(given, "visible", True),
        outer.collision or any(name.startswith("collision") for name in names),
        outer.furniture or any(name.startswith("furniture") for name in names),
        bool(_FLAT.fullmatch(" ".join(re.findall(r"[a-z]+", names[0])[-1:]))),
    )


def _check(node: Element, style: LayerStyle) -> None:
    given = node.attrib
    name = given.get("name", "").strip().lower()
    close = {nearest(word, _ROLES) for word in (name, *re.findall(r"[^\W\d_]+", name[:100]))}
    if not style.collision and ("collision" in close or _LIKE_COLLISION.search(name)):
        warn("it bars nobody's way; if it should, begin its name with collision")
    if not style.furniture and "furniture" in close and node.tag in ("group", "objectgroup"):
        warn("it is not marked as furniture; if it should be, begin its name with furniture")
    if style.collision and node.tag == "imagelayer":
        warn("an image bars nobody's way; draw shapes or paint tiles on a layer named collision")
    if not class_of(node).startswith(_ROLES):
        check_class(class_of(node), _ROLES)
    check_properties(properties_of(node))
    if style.visible and given.get("mode", "normal") != "normal":
        warn(f"the blend mode {quoted(given['mode'])} is drawn as Normal; choose Normal, and use opacity or a tint")
    if style.visible and any(given.get(f"parallax{axis}", "1") not in ("1", "1.0") for axis in "xy"):
        warn("parallax is ignored, since the room does not scroll; set its Parallax Factor to 1")
