"""Everything that the TMX format can say, so that what a later Tiled adds is not passed over in silence."""

from typing import Final
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues.faults import warn

_LAYER = "id name class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode"
_ATTRIBUTES: Final = {
    "map": "version tiledversion class orientation renderorder compressionlevel width height tilewidth tileheight "
    "hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy backgroundcolor "
    "nextlayerid nextobjectid infinite",
    "tileset": "version tiledversion firstgid source name class tilewidth tileheight spacing margin tilecount columns "
    "objectalignment tilerendersize fillmode backgroundcolor",
    "tileoffset": "x y",
    "image": "id format source trans width height",
    "tile": "id gid type class terrain probability x y width height",
    "animation": "",
    "frame": "tileid duration",
    "group": _LAYER,
    "layer": _LAYER,
    "imagelayer": f"{_LAYER} repeatx repeaty",
    "objectgroup": f"{_LAYER} color draworder",
    "data": "encoding compression",
    "chunk": "x y width height",
    "template": "",
    "object": "id name type class x y width height rotation opacity gid visible template",
    **dict.fromkeys(("point", "ellipse", "capsule"), ""),
    **dict.fromkeys(("polygon", "polyline"), "points"),
}
_KNOWN: Final = {tag: frozenset(names.split()) for tag, names in _ATTRIBUTES.items()}
_FOR_THE_EDITOR = ("editorsettings", "grid", "terraintypes", "wangsets", "transformations")
_CHECKED_ELSEWHERE = ("properties", "text")
_MEND = "is not known to the game, and is ignored; in Tiled, set it back to its default"


def check_attributes(node: Element) -> None:
    if node.tag in _KNOWN:
        for name in node.attrib:
            if name not in _KNOWN[node.tag] and not name.startswith(("xmlns", "xsi:")):
                warn(f"the setting {quoted(name)} of <{node.tag}> {_MEND}")
        for child in node:
            check_attributes(child)
    elif node.tag not in (*_FOR_THE_EDITOR, *_CHECKED_ELSEWHERE):
        warn(f"the element {quoted(node.tag)} {_MEND}")
