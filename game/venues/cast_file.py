"""Reading cast.toml, and saying in a maker's words what is wrong with a line of it."""

import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from game.data_text import ToText
from game.engine.errors import quoted
from game.text import Text
from game.venues import limits
from game.venues.faults import Fault, VenueError, locating_faults, one_of, warn
from game.venues.fields import prose, words
from game.venues.folder import VenueFolder, plain_name

CAST_FILE = "cast.toml"

CastTable = Mapping[str, Any]

_TEXT = re.compile(r'"(?:[^"\\]|\\.)*"|\'[^\']*\'')


def find_cast(folder: VenueFolder) -> Path:
    if found := folder.optional(CAST_FILE):
        return found
    for name, file in folder.listing.items():
        if "cast" in (last := plain_name(file.name)) and re.search(r"\.(to?ml|txt|rtf|docx?)|^cast$", last):
            hidden = " Your system may be hiding the end of its name." if last.startswith(CAST_FILE + ".") else ""
            cause = f"{CAST_FILE} is missing; save this as plain text, named just {CAST_FILE}, beside the map.{hidden}"
            raise VenueError(Fault(cause, folder.path / name))
    raise VenueError(
        f'the file {CAST_FILE!r} is missing; beside the map, write one with [id] and name = "..." for each'
    )


def read_tables(folder: VenueFolder, file: Path) -> CastTable:
    with locating_faults(file):
        text = folder.text(file, limits.CAST_BYTES).replace("\r\n", "\n").replace("\r", "\n")
        # tomllib's time and memory grow with the square of a dotted key's length.
        if re.search(r"(?m)^(?:[^.=\n]*\.){100}", text):
            raise VenueError("a line has over a hundred full stops")
        try:
            given = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise VenueError(_explained(text, str(error))) from None
        tables: dict[str, Any] = {}
        for name, table in given.items():
            if (person := words(name, "a table's name", limits.LINE_LETTERS)) in tables:
                warn(f"[{person}] is there twice, spelt in two ways, and only the last is read; join them")
            tables[person] = table
        return tables


def known_keys(table: CastTable, known: Collection[str]) -> CastTable:
    for key in table:
        one_of(key, known, "key")
    return table


def text_in(table: CastTable, key: str, limit: int = limits.SPEECH_LETTERS) -> str:
    return prose(table.get(key, ""), key, limit)


def needed_text(table: CastTable, key: str, limit: int = limits.SPEECH_LETTERS) -> str:
    if not (text := text_in(table, key, limit)):
        raise VenueError(f'{key} is missing; write {key} = "..."')
    return text


def listed_in(table: CastTable, key: str) -> list[Any]:
    """One alone needs no square brackets."""
    given = table.get(key, [])
    return given if isinstance(given, list) else [given]


def lines_in(table: CastTable, key: str, limit: int, to_text: ToText) -> tuple[Text, ...]:
    lines = (prose(line, f"a line of {key}", limit) for line in listed_in(table, key))
    return tuple(map(to_text, dict.fromkeys(filter(None, lines))))


def _explained(text: str, error: str) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", error)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line, reason = lines[number - 1].strip(" \t"), error.partition(" (at ")[0]
    before = next((each.strip() for each in reversed(lines[: number - 1]) if each.partition("#")[0].strip()), "")
    return f"line {number}, {quoted(line)}, is not readable TOML: {_mend(line, before, reason)}"


def _mend(line: str, before: str, reason: str) -> str:
    bare = _TEXT.sub("\0", line).partition("#")[0].strip(" \t")  # with one mark for each text in quotes
    key, equals, value = (part.strip() for part in bare.partition("="))
    heading = re.fullmatch(r"\[([^\[\]\0]+)\]", bare)
    if line.startswith("{\\rtf"):
        return "the file is rich text; save it as plain text"
    if re.search("[“”„‟«»「」＂]", bare) or re.search(r"(^|[=\[,])\s*[‘’‚]", bare) or re.search(r'^[^"]*"[^"]*”', bare):
        return 'it has curly quotes; type straight ones (") round the words, and turn off smart quotes in your editor'
    if odd := re.search(r"[^\S \t]|[\u200b\ufeff＝，［］]", bare):
        return f"it has the character U+{ord(odd[0]):04X}; delete it, or type a plain space or sign in its place"
    if "twice" in reason or "overwrite" in reason.lower():
        return 'it is given twice; keep one, and put several lines in a list, as ["One.", "Two."]'
    if reason.startswith("Unclosed array"):
        return "a list needs a comma after each line, and ] at its end; look here and on the line before"
    if heading and not re.fullmatch(r"[A-Za-z0-9_-]+", name := heading[1].strip()):
        return f'an id with accents, spaces or another script needs quotes; write ["{name[:40]}"]'
    if "\\" in line and re.search("backslash|hex|escape|scalar", reason, re.IGNORECASE):
        return "a backslash starts an escape; write \\\\ for one that is meant"
    if re.search(r"'\w", line) and re.search(r"\0\w", bare) and '"' not in line:
        return 'an apostrophe ends words that are in single quotes; put them in double quotes (")'
    if re.search(r"\0\s*,\s*\0", value) and not value.startswith("["):
        return f'several lines go in square brackets; write {key[:20]} = ["One.", "Two."]'
    if re.search(r"\0[^,\]\0]+\0|\0\0", bare):
        return 'a quote inside the words ends them; write \\" for it'
    if '"' in bare or "'" in bare.partition("=")[2][:2]:
        return "its quotes are not closed; end the words with one on the same line"
    if line.startswith("```"):
        return "it was pasted in with the marks round it; remove each line of ```"
    if bare.startswith(("//", ";")):
        return "a comment starts with #"
    if not equals and before.endswith((",", "[")):
        return "a list holds words in quotes, and ends with ]; look here and on the line before"
    if not equals:
        return "a heading is an id in square brackets, as [ada]" if bare[:1] == "[" else 'write it as key = "words"'
    if not re.fullmatch(r"[A-Za-z0-9_-]+", key):
        return "a key is one word, such as last_deal"
    if "\0" not in value:
        return f'words go in quotes; write {key[:20]} = "..."'
    return f'{reason[:60]}; write it as key = "words"'
