"""Bring every catalogue up to date with the code and the shipped data: python -m assets.source.messages"""

import argparse
import ast
import io
import re
import runpy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

import game
from game.data_text import texts_in
from game.engine.cards import RANKS
from game.engine.games import GAMES
from game.languages import LOCALE
from game.paths import ASSETS, LEVELS
from game.play.charms.catalogue import CHARMS_FILE, all_charms
from game.play.house_talk import HOUSE_TALK, house_lines
from game.play.lessons.loading import load_lesson
from game.play.puzzles.puzzle import read_puzzle
from game.play.tour.library import route
from game.play.tour.wares import WARES, catalogue
from game.play.train.timetable import TRAIN_FILE, timetable
from game.text import BLANK, Message, catalogues
from game.text.latin_suits import latin_context, reworded
from game.venues.loading import load_venue
from game.venues.signatures import read_signature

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
    return (text for text in texts_in(value) if isinstance(text, Message))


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
    for words in runpy.run_path(str(ROOT / "packaging" / "web" / "page_words.py"))["english"]():
        catalog.add(words, locations=[("packaging/web/page/index.html", 0)])
    for rank in RANKS:  # a saved match holds a signature's line by its English, with the blanks filled in
        for message in messages_in(read_signature(f"rank {rank}", BLANK, GAMES["classic"])[1].lines[-1]):
            catalog.add(str(message), locations=[("game/venues/signatures.py", 0)])
    for entry in list(catalog):
        latin = tuple(map(reworded, entry.id)) if entry.pluralizable else reworded(entry.id)
        context = latin_context(entry.context or "", entry.id[0] if entry.pluralizable else entry.id) or None
        if (latin, context) != (entry.id, entry.context or None):
            catalog.add(latin, locations=entry.locations, context=context)
    return catalog


def as_po(catalog: Catalog) -> polib.POFile:
    """Babel knows each language's plurals, but would drop the headers that we add."""
    file = io.BytesIO()
    write_po(file, catalog, include_lineno=False)
    return catalogues.parsed(file.getvalue().decode())


def new_catalogue(locale: Locale) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=79)
    catalogue.metadata = {
        "Project-Id-Version": "Cassino",
        "Language": str(locale),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": Catalog(locale).plural_forms,
        "X-Language-Name": (locale.get_display_name() or str(locale)).capitalize(),
        "X-Quick-Game": "classic",
    }
    return catalogue


def update(file: Path, source: polib.POFile) -> list[str]:
    """Makes the file if there is none. Returns what is still to do in it."""
    catalogue = (
        catalogues.parsed(file.read_text("utf-8-sig")) if file.exists() else new_catalogue(Locale.parse(file.stem))
    )
    catalogue.merge(source)
    counted = re.search(r"nplurals *= *([1-9])", catalogue.metadata.get("Plural-Forms", ""))
    forms = int(counted[1]) if counted else 2
    for entry in catalogue:
        entry.flags = [flag for flag in entry.flags if flag == "fuzzy"] + ["python-brace-format"] * ("{" in entry.msgid)
        if entry.msgid_plural and not any(entry.msgstr_plural.values()):
            entry.msgstr_plural = dict.fromkeys(range(forms), "")
    order = {(entry.msgctxt, entry.msgid): place for place, entry in enumerate(source)}
    catalogue.sort(key=lambda entry: order.get((entry.msgctxt, entry.msgid), len(order)))
    # A translation whose English has changed is kept at the end, to be copied from, until nothing is left to do.
    to_do = [
        f"{each.msgid!r}: {fault}" for each in catalogue if not each.obsolete and (fault := catalogues.fault_of(each))
    ]
    catalogue[:] = [entry for entry in catalogue if not entry.obsolete or (to_do and entry.msgstr)]
    file.write_text(str(catalogue), "utf-8", newline="\n")
    return to_do


def main(arguments: Sequence[str] | None = None, folder: Path = LOCALE) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.messages", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="CODE", help="only these, making any that is new, such as fr")
    codes = parser.parse_args(arguments).languages
    try:
        files = [folder / f"{Locale.parse(code.replace('-', '_'))}.po" for code in codes] or sorted(folder.glob("*.po"))
    except (UnknownLocaleError, ValueError) as error:
        parser.error(f"{error}; give a language's code, such as fr or pt_BR")
    source = as_po(template())
    for file in files:
        try:
            to_do = update(file, source)
        except catalogues.CatalogueError as error:
            parser.exit(1, f"{file.name} is left as it is: {error}\n")
        print(f"{file.name}: {len(source)} messages, {len(to_do)} to do", *to_do[:10], sep="\n  ")


if __name__ == "__main__":
    main()
