"""Write every message in the code and the shipped data as a gettext template: python -m assets.source.messages FILE"""

import argparse
import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

import game
from game.paths import ASSETS, LEVELS
from game.play.charms.catalogue import CHARMS_FILE, all_charms
from game.play.house_talk import HOUSE_TALK, house_lines
from game.play.lessons.loading import load_lesson
from game.play.puzzles.puzzle import read_puzzle
from game.play.tour.library import route
from game.play.tour.wares import WARES, catalogue
from game.play.train.timetable import TRAIN_FILE, timetable
from game.text import Message
from game.text.latin_suits import reworded
from game.venues.loading import load_venue

ROOT = Path(game.__file__).resolve().parent.parent

# What each function's leading arguments are.
_ARGUMENTS = {"Message": ("singular",), "counted": ("singular", "plural"), "in_context": ("context", "singular")}


@dataclass(frozen=True)
class Call:
    """One use of `Message`, `counted` or `in_context`."""

    line: int
    strings: Mapping[str, str]  # by the names in `_ARGUMENTS`; empty unless all are literals
    keywords: tuple[str | None, ...] = ()  # None for **blanks

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(self.strings[name] for name in ("singular", "plural") if name in self.strings)


def calls_in(source: str) -> Iterator[Call]:
    """Babel's own extractor misses a message that lies deep in another's blanks, so this reads the syntax tree."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = (
        node for node in nodes if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("game.text")
    )
    known = {f"{prefix}{name}": name for prefix in ("text.", "game.text.") for name in _ARGUMENTS}
    known |= {each.asname or each.name: each.name for node in imports for each in node.names if each.name in _ARGUMENTS}
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function = ast.unparse(call.func)
        if function in known:
            names = _ARGUMENTS[known[function]]
            given = zip(names, call.args, strict=False)
            strings = {name: n.value for name, n in given if isinstance(n, ast.Constant) and isinstance(n.value, str)}
            yield Call(call.lineno, strings if len(strings) == len(names) else {}, tuple(k.arg for k in call.keywords))
        elif function != "isinstance" and any(isinstance(n, ast.Name) and n.id in known for n in call.args):
            yield Call(call.lineno, {})  # handed to `map` or `partial`


def calls_in_game() -> Iterator[tuple[str, Call]]:
    for file in sorted((ROOT / "game").rglob("*.py")):
        for call in sorted(calls_in(file.read_text(encoding="utf-8")), key=lambda call: call.line):
            yield file.relative_to(ROOT).as_posix(), call


def shipped_data() -> Iterator[tuple[Path, object]]:
    """As the game's own loaders read it, so that they alone say which fields are words."""
    yield ASSETS / "tour" / "route.toml", route()
    yield WARES, catalogue()
    yield HOUSE_TALK, house_lines()
    yield CHARMS_FILE, all_charms()
    yield TRAIN_FILE, timetable()
    for stop in route():
        yield LEVELS / stop.id, load_venue(LEVELS / stop.id, thorough=False)
    for folder, load in (("lessons", load_lesson), ("puzzles", read_puzzle)):
        for file in sorted((LEVELS / folder).glob("*.toml")):
            yield file, load(file)


def messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif is_dataclass(value):
        yield from messages_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from messages_in(item)


def template() -> Catalog:
    catalog = Catalog(project="Cassino", version=game.__version__, charset="utf-8")
    for file, call in calls_in_game():
        if any(call.forms):
            forms = call.forms if len(call.forms) > 1 else call.forms[0]
            catalog.add(forms, locations=[(file, call.line)], context=call.strings.get("context"))
    for path, value in shipped_data():
        for message in messages_in(value):
            if catalog.get(message.template, message.context or None) is None:  # feats and rules come from the code
                catalog.add(
                    message.template, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=message.context
                )
    for entry in list(catalog):
        latin = tuple(map(reworded, entry.id)) if entry.pluralizable else reworded(entry.id)
        if latin != entry.id:
            catalog.add(latin, locations=entry.locations, context=entry.context)
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the .pot file to write")
    file, catalog = parser.parse_args().file, template()
    with file.open("wb") as opened:
        write_po(opened, catalog, width=120)
    print(f"{len(catalog)} messages in {file}")


if __name__ == "__main__":
    main()
