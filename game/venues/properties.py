"""Custom properties: their values as text, and a warning for each one that the game has no use for."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Final
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.engine.house_rules import HOUSE_RULES
from game.venues.faults import nearest, warn

PEOPLE = ("opponent", "host")
CLASSES = (*PEOPLE, "spawn", "exit", "light", "collision")
STORY_CLASSES = ("visitor", "thing")  # such an object is as any other until story.toml describes it
FEATS = ("feat1", "feat2")

_OF_A_MATCH = (
    *("level", "style", "champion", "rules", "rounds", "head_start", "joined_by", "partner", "twist", *FEATS),
    *("signature", "signature_title", "clock", "after"),
)
_OF_A_MAP = ("title", "game", "ambient", "rules", "knockout")
_OURS: Final = {"map": _OF_A_MAP, "opponent": _OF_A_MATCH, "visitor": _OF_A_MATCH, "light": ("colour", "color")}
_WAYS_TO_BLOCK = ("collides", "collision", "collidable", "solid", "blocked", "walkable", "passable")
_OWN = "_"  # begins a class or property that its maker keeps for another use
_KEEP = f"delete it, or begin its name with {_OWN} to keep it"


def class_of(node: Element) -> str:
    return (node.get("type") or node.get("class", "")).strip().lower()


def properties_of(node: Element) -> dict[str, Element]:
    found: dict[str, Element] = {}
    for given in node.findall("properties/property"):
        name = re.sub(r"[ -]", "_", given.get("name", "").strip().lower())
        if name in found:
            warn(f"the property {quoted(name)} is there in two spellings, and only one counts; delete the other")
        if name not in found or text_of(given) or not text_of(found[name]):
            found[name] = given
    return found


def text_of(given: Element) -> str:
    return given.get("value", given.text or "").strip()


def value_of(given: Element, names: Mapping[str, str]) -> str:
    """As it would have been typed: an object by its Name, a list with commas, a class as `member=value`."""
    kind, text = given.get("type"), text_of(given)
    if kind == "object":
        return "" if text in ("", "0") else names.get(text) or f"object {text}"
    if kind == "list":
        return ", ".join(filter(None, (value_of(item, names) for item in given.findall("item"))))
    if kind == "class":
        return ", ".join(f"{name}={value_of(member, names)}" for name, member in _members(given))
    return text


def _members(given: Element) -> Iterator[tuple[str, Element]]:
    """Those of a class inside it are named as `points.cards`."""
    for name, member in properties_of(given).items():
        if member.get("type") == "class":
            yield from ((f"{name}.{inner}", value) for inner, value in _members(member))
        else:
            yield name, member


def check_class(kind: str, known: Collection[str] = (*CLASSES, *STORY_CLASSES)) -> None:
    if not kind or kind in known or kind.startswith(_OWN):
        return
    if kind in (*CLASSES, *STORY_CLASSES):
        warn(f"the class {kind} means nothing here; give it to an object on an object layer")
    elif close := nearest(kind, known or CLASSES):
        warn(f"unknown class {quoted(kind)} is ignored; did you mean {close!r}?")
    else:
        choice = f"choose from {', '.join(known)}; or " if known else ""
        warn(f"unknown class {quoted(kind)} is ignored; {choice}{_KEEP}")


def check_properties(names: Iterable[str], owner: str = "") -> None:
    """`owner` is "map" or an object's class."""
    known = _OURS.get(owner, ())
    for name in names:
        if name not in known and not name.startswith(_OWN):
            warn(f"the property {quoted(name)} is ignored; {_mend(name, known)}")


def _mend(name: str, known: Collection[str]) -> str:
    if close := nearest(name, known):
        return f"did you mean {close!r}?"
    if "rules" in known and (rule := nearest(name, HOUSE_RULES)):
        return f"write a house rule in the property rules of the map or an opponent, as {rule}=..."
    for owner, names in _OURS.items():
        if close := nearest(name, names):
            home = "in Map > Map Properties" if owner == "map" else f"on an object whose Class is {owner}"
            return f"{close} belongs {home}"
    if nearest(name, _WAYS_TO_BLOCK):
        return "to bar the way, use a layer named collision, or the Class collision"
    return _KEEP
