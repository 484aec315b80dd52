"""A maker's SVG made safe for resvg: whatever it links to or embeds is checked here, and then carried inside it."""

import base64
import math
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.venues import limits
from game.venues.faults import VenueError, warn
from game.venues.folder import VenueFolder
from game.venues.images import svg_size
from game.venues.pictures import bitmaps, styles
from game.venues.pictures.vector import SVG

_IMAGES = ("image", "feImage")
_DROPPED = ("metadata", "script", "foreignObject", "flowRoot")
_DEEPEST = 3  # drawings inside drawings
_MOST_OCTAVES = 10  # of turbulence; more take time and change nothing that shows
_LARGEST_TILE = 4  # of a pattern, in pages or in the shapes that it fills
_EMBED = "in Inkscape, right-click it and choose Embed Image"


def page_of(root: Element) -> tuple[float, float]:
    """Its shape, unrounded."""
    size = svg_size(root)
    view = _view_box(root)
    return (view[2], view[3]) if view and abs(size[0] * view[3] / view[2] - size[1]) < 1.5 else size


def self_contained(
    root: Element, folder: VenueFolder, file: Path, size: tuple[float, float] | None = None, depth: int = 0
) -> str:
    """As an <svg> of this size or its own, with no namespace, which does not clip what is off its page."""
    size = size or page_of(root)
    view = _view_box(root) or (0, 0, *page_of(root))
    _read_page_settings(root, view)
    styles.warn_of_differences(root)
    _drop_prefixes(root)
    _drop_elements(root)
    _limit_work(root, max(view[2:]))
    if root.find(".//text") is not None:
        styles.settle_fonts(root)
    ids = {node.get("id") for node in root.iter()}
    for node in root.iter():
        link = node.attrib.pop("href", "").strip()
        if link.startswith("#") and node.tag != "image":
            # resvg takes a filter's link that it cannot follow for the name of a file.
            if link[1:] in ids and (node.tag != "feImage" or re.fullmatch(r"#[\w.-]+", link)):
                node.set("href", link)
            elif node.tag == "use":
                warn(f"the original of a clone, {link[:60]!r}, is gone; delete the clone")
        elif link and node.tag in _IMAGES:
            _carry(node, link, folder, file, depth)
        elif link and node.tag != "a":
            warn(f"{link[:100]!r} is part of another file, so it is not drawn; paste it into this one")
    root.attrib = {name: value for name, value in root.items() if name not in ("x", "y")}
    root.attrib.update(width=str(size[0]), height=str(size[1]), viewBox=" ".join(map(str, view)))
    styles.restyle(root, "overflow", "visible")
    return ElementTree.tostring(root, "unicode")


def _view_box(root: Element) -> tuple[float, float, float, float] | None:
    with suppress(ValueError):
        x, y, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        if all(map(math.isfinite, (x, y, width, height))) and min(width, height) > 1e-6:
            return x, y, width, height
    return None


def _read_page_settings(root: Element, view: tuple[float, float, float, float]) -> None:
    """What Inkscape keeps outside the drawing proper, and puts in its own exports."""
    for settings in root.findall("*"):
        if settings.tag != "sodipodi:namedview":
            continue
        if sum(page.tag == "inkscape:page" for page in settings) > 1:
            warn("only its first page is shown; save each of the others as a picture of its own")
        if (opacity := settings.get("inkscape:pageopacity", "0")).strip("0."):
            box = dict(zip(("x", "y", "width", "height"), map(str, view), strict=True))
            style = f"fill:{settings.get('pagecolor', '#ffffff')};fill-opacity:{opacity};stroke:none"
            root.insert(0, Element("rect", box, style=style))


def _drop_prefixes(root: Element) -> None:
    """Afterwards a link has one spelling, so none can reach resvg unchecked."""
    for node in root.iter():
        node.tag = node.tag.removeprefix("svg:")
        links = [value for name, value in node.items() if name.endswith(":href") and not name.startswith("xmlns:")]
        node.attrib = {name: value for name, value in node.items() if name == "xml:space" or ":" not in name}
        if links:
            node.attrib.setdefault("href", links[0])
        node.attrib.pop("xmlns", None)


def _drop_elements(parent: Element) -> None:
    for node in list(parent):
        if ":" in node.tag or node.tag in _DROPPED:
            parent.remove(node)
        else:
            _drop_elements(node)


def _limit_work(root: Element, page: float) -> None:
    """A few lines of SVG can ask for any amount of time and memory."""
    by_id = {node.get("id"): node for node in root.iter()}
    counts: dict[Element, int] = {}

    def count(node: Element, depth: int) -> int:
        if node not in counts:
            if depth > limits.CLONE_DEPTH:
                raise VenueError("its clones are of each other, or nested too deeply; use Edit > Clone > Unlink Clone")
            original = by_id.get(node.get("href", "").strip()[1:]) if node.tag == "use" else None
            counts[node] = 1 + sum(count(each, depth + 1) for each in (node if original is None else [original]))
        return counts[node]

    if count(root, 0) > limits.DRAWN_SHAPES:
        raise VenueError(f"it has over {limits.DRAWN_SHAPES:,} shapes, clones included; export it as PNG and use that")
    for node in root.iter("feTurbulence"):
        if _number(node, "numOctaves") > _MOST_OCTAVES:
            node.set("numOctaves", str(_MOST_OCTAVES))
    for node in root.iter("pattern"):
        original = by_id.get(node.get("href", "").strip()[1:], node)
        settings = Element("pattern", original.attrib | node.attrib)
        unit = page if settings.get("patternUnits") == "userSpaceOnUse" else 1
        tile = max(_number(settings, side) for side in ("width", "height"))
        if tile * _magnification(settings.get("patternTransform", "")) > _LARGEST_TILE * unit:
            warn(f"the pattern {node.get('id', '')[:40]!r} is too large to be drawn; shrink its tile")
            node.set("width", "0")


def _number(node: Element, name: str) -> float:
    text = node.get(name, "").strip()
    with suppress(ValueError):
        return float(text[:-1]) / 100 if text.endswith("%") else float(text.rstrip("cimnptx"))
    return 0


def _magnification(transform: str) -> float:
    zoom = 1.0
    for _, numbers in re.findall(r"(scale|matrix)\s*\(([^()]*)\)", transform):
        with suppress(ValueError):
            zoom *= max(abs(float(each)) for each in numbers.replace(",", " ").split()[:4])
    return zoom


def _carry(node: Element, link: str, folder: VenueFolder, file: Path, depth: int) -> None:
    """Put the image itself in the place of its link. One that cannot be had is left out."""
    embedded = link[:5].lower() == "data:"
    try:
        beside = file if embedded else _linked_file(link, folder, file)
        data = _embedded(link) if embedded else folder.extra_bytes(beside)
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            if depth >= _DEEPEST or (beside == file and not embedded):
                raise VenueError("drawings are nested too deeply in each other; import it as editable objects")
            inner = folder.extra_drawing(data)
            size = svg_size(inner)
            markup = self_contained(inner, folder, beside, size, depth + 1).replace("<svg", f'<svg xmlns="{SVG}"', 1)
            kind, data = "image/svg+xml", markup.encode()
        else:
            image = bitmaps.decoded(data, folder.admit_extra)
            size, (kind, data) = image.size, bitmaps.encoded(image, data)
    except VenueError as error:
        name = f"the embedded image {node.get('id', '')[:40]!r}" if embedded else f"the image {link[:100]!r}"
        warn(f"{name} is not drawn: {error.faults[0].cause}")
        return
    node.set("href", f"data:{kind};base64,{base64.b64encode(data).decode()}")
    if node.tag == "image" and not {"width", "height"} & node.attrib.keys():
        node.attrib.update(width=str(size[0]), height=str(size[1]))


def _embedded(link: str) -> bytes:
    kind, _, text = link.partition(",")
    try:
        data = unquote_to_bytes(text)
        return base64.b64decode(data + b"==") if kind.lower().endswith(";base64") else data
    except ValueError:
        raise VenueError("it is damaged; import it again") from None


def _linked_file(link: str, folder: VenueFolder, beside: Path) -> Path:
    name = re.sub(r"(?i)^file:(//(?=/))?(/(?=[a-z]:))?", "", link)
    if re.match(r"[A-Za-z][\w+.-]+:", name):
        raise VenueError(f"a venue reads only its own folder; {_EMBED}")
    found = folder.optional(unquote(name).replace("\0", ""), beside) or folder.optional(name, beside)
    if not found:
        raise VenueError("the file is missing; put it in the venue's folder and link to it there")
    return found
