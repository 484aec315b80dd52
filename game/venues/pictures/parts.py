"""A portrait's moods, eyes and hands: groups or layers, at any depth, that are known by their label or id."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.venues.faults import warn
from game.venues.pictures.picture import PART, PARTS
from game.venues.pictures.styles import is_hidden, restyle

_FAMILIES = ("mood-", "eyes-")


def mark_parts(root: Element) -> frozenset[str]:
    """While Inkscape's labels are still there. Returns the parts that the portrait has."""
    marked = {node: part for node in root.iter() if node is not root and (part := _part_of(node))}
    for family in _FAMILIES:
        # A maker hides the other moods in order to see one. To hide them all is to do without.
        members = [node for node, part in marked.items() if part.startswith(family)]
        if not all(map(is_hidden, members)):
            for node in members:
                restyle(node, "display", "inline")
    for node, part in marked.items():
        node.set(PART, part)
    return frozenset(part for node, part in marked.items() if not is_hidden(node))


def with_parts(markup: str, has: Collection[str], keep: Collection[str], common: bool) -> str:
    """`common` is whether all that is no part stays too. A mood or eyes that the portrait lacks are its calm ones."""
    wanted = {part if part in has else f"{part.partition('-')[0]}-calm" for part in keep}
    root, unseen = ElementTree.fromstring(markup), Element("defs")  # where clones can still find them

    def sift(parent: Element) -> None:
        for node in [each for each in parent if each.tag != "defs"]:
            if node.get(PART) in wanted and not common:
                continue
            inside = any(each.get(PART) in wanted for each in node.iter())
            if inside or (common and PART not in node.attrib):
                sift(node)
            else:
                parent.remove(node)
                unseen.append(node)

    sift(root)
    root.append(unseen)
    return ElementTree.tostring(root, "unicode")


def _part_of(node: Element) -> str:
    names = [name for name in (node.get("inkscape:label"), node.get("id")) if name]
    # Inkscape numbers a duplicate, or calls it a copy.
    plain = [re.sub(r"(-copy|-?[0-9]+)+$", "", re.sub(r"[\s_-]+", "-", name[:40].strip().lower())) for name in names]
    if known := [name for name in plain if name in PARTS]:
        return known[0]
    for name, given in zip(plain, names, strict=True):
        if node.tag == "g" and name.startswith("mood-"):
            warn(f"the group {given[:40]!r} is never shown; a portrait's parts are {', '.join(PARTS)}")
            return name
        if node.tag == "g" and (close := get_close_matches(name, PARTS[:-1], 1, 0.85)):
            warn(f"the group {given[:40]!r} is shown in every mood; if it is meant as {close[0]!r}, name it so")
    return ""
