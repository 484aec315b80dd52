"""An SVG element's style, and what of a drawing the game cannot show as Inkscape does."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.venues.faults import warn
from game.venues.pictures.vector import has_font

_AS_PNG = "export the picture as PNG and use that"
_TO_PATH = "in Inkscape, select it and use Path > Object to Path"
_STILL = "animation is not played; remove it"
_NOT_DRAWN: Mapping[str, str] = {
    "flowRoot": "flowed text is not drawn; in Inkscape, select it and use Text > Convert to Text",
    "meshgradient": f"a mesh gradient is not drawn; use a linear or radial gradient, or {_AS_PNG}",
    "hatch": f"a hatch is not drawn; use a pattern, or {_AS_PNG}",
    "foreignObject": f"HTML in a drawing is not drawn; {_AS_PNG}",
    "font": f"text in an SVG font is drawn in another font; {_TO_PATH}",
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), _STILL),
}
_PAINTS = ("meshgradient", "hatch")  # which matter only if something is painted with them
_GENERIC_FONTS = ("sans-serif", "serif", "monospace", "cursive", "fantasy")
_OLD_NAMES = {"sans": "sans-serif", "sans serif": "sans-serif", "mono": "monospace"}
_MOST_FONTS = 8  # looked for, of one list


def style_of(node: Element, name: str) -> str:
    found = re.findall(rf"(?:^|;)\s*{name}\s*:([^;]*)", node.get("style", ""))
    return str(found[-1] if found else node.get(name, "")).strip()


def restyle(node: Element, name: str, value: str) -> None:
    node.set("style", f"{node.get('style', '').rstrip('; ')};{name}:{value}".lstrip(";"))


def is_hidden(node: Element) -> bool:
    return style_of(node, "display") == "none"


def shown_in(node: Element) -> list[Element]:
    """It and all inside it, but for what is hidden."""
    return [] if is_hidden(node) else [node, *(each for child in node for each in shown_in(child))]


def warn_of_differences(root: Element) -> None:
    shown = shown_in(root)
    paints = {
        each for node in shown for text in node.attrib.values() for each in re.findall(r"url\(\W*([\w.-]+)", text)
    }
    for node in shown:
        if node.tag in _NOT_DRAWN and (node.tag not in _PAINTS or node.get("id") in paints):
            warn(_NOT_DRAWN[node.tag])
        # Inkscape also writes where each line falls, which is enough.
        flows = style_of(node, "shape-inside").startswith("url") or style_of(node, "inline-size").strip("0.px")
        if node.tag == "text" and flows and not any("y" in line.attrib for line in node.iter("tspan")):
            warn("flowed text is not wrapped; in Inkscape, select it and use Text > Convert to Text")
        if any("y" not in line.attrib for line in [each for each in node if each.get("sodipodi:role") == "line"][1:]):
            warn(f"a text does not say where its lines fall, so they run on; {_TO_PATH}")
        if style_of(node, "vector-effect") == "non-scaling-stroke":
            warn("a hairline or non-scaling stroke is scaled with the picture; give it an ordinary width")
        if {node.get("in"), node.get("in2")} & {"BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"}:
            warn(f"a filter that reads the background or the paint is drawn without it; {_AS_PNG}")
        if node.tag == "style" and re.search("@import|@font-face|@keyframes", node.text or ""):
            warn(f"a style sheet's imports, fonts and animations are not read; {_AS_PNG}")


def settle_fonts(node: Element, family: str = "") -> None:
    """Where a font is missing Inkscape uses sans-serif, and resvg would use serif."""
    if given := style_of(node, "font-family"):
        names = [name.strip(" '\"") for name in given.split(",")[:_MOST_FONTS]]
        names = [
            _OLD_NAMES.get(name.lower(), name.lower() if name.lower() in _GENERIC_FONTS else name) for name in names
        ]
        listed = (name if name in _GENERIC_FONTS else repr(name) for name in names)
        if given != "inherit":
            restyle(node, "font-family", ",".join([*listed, "sans-serif"]))
            family = next((name for name in names if name in _GENERIC_FONTS), names[0])
            family = next((name for name in names if name not in _GENERIC_FONTS and has_font(name)), family)
    lettered = node.tag in ("text", "tspan", "textPath") and (node.text or "").strip()
    if lettered and family and family not in _GENERIC_FONTS and not has_font(family):
        warn(f"the font {family[:60]!r} is not installed, so its text is drawn in another; {_TO_PATH}")
    for child in node:
        if not is_hidden(child):
            settle_fonts(child, family)
