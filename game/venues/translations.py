"""A maker's venue in other languages: `locale/it.po` and the like, beside the map."""

from collections.abc import Iterator
from pathlib import Path

from game.data_text import MakersText, texts_in
from game.text import catalogues
from game.text.segments import readable, shortened
from game.venues import limits
from game.venues.faults import VenueError, warn
from game.venues.folder import VenueFolder

HOME = "locale"

_MOST_LANGUAGES = 40
_MOST_BYTES = 1_000_000  # in a file


def read_translations(folder: VenueFolder) -> None:
    """Before any of its words are read. One that is at fault costs only itself, and a warning."""
    for file in [file for name, file in folder.listing.items() if _is_catalogue(name)][:_MOST_LANGUAGES]:
        try:
            lines = dict(_lines(folder.text(folder.find(str(file)), _MOST_BYTES), file))
            folder.translations[file.stem.lower().replace("-", "_")] = lines
        except (VenueError, catalogues.CatalogueError) as error:
            cause = error.faults[0].cause if isinstance(error, VenueError) else error
            warn(f"{cause}; until it is mended, the venue's own words are shown", file)


def write_catalogue(venue: object, file: Path) -> tuple[int, int]:
    """Makes it, or brings it up to date. Returns how many of its lines are translated, and how many it has."""
    import polib

    template = polib.POFile()
    own = (each for each in texts_in(venue) if isinstance(each, MakersText))
    for owner, words in dict.fromkeys((each.owner, str(each)) for each in own):
        template.append(polib.POEntry(msgctxt=owner or None, msgid=words))
    catalogue = catalogues.parsed(file.read_text(encoding="utf-8-sig")) if file.exists() else polib.POFile()
    catalogue.metadata |= {"Language": file.stem, "MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8"}
    catalogue.merge(template)
    file.parent.mkdir(exist_ok=True)
    file.write_text(str(catalogue), encoding="utf-8")
    return sum(not (entry.obsolete or catalogues.fault_of(entry)) for entry in catalogue), len(template)


def _is_catalogue(name: str) -> bool:
    return name.lower().startswith(f"{HOME}/") and name.lower().endswith(".po")


def _lines(text: str, file: Path) -> Iterator[tuple[tuple[str, str], str]]:
    for entry in catalogues.parsed(text).translated_entries():
        if fault := catalogues.fault_of(entry):
            warn(f"{shortened(entry.msgid, 40)!r} is shown as it is, since {fault}", file)
        else:
            line = shortened(" ".join(readable(entry.msgstr).split()), 2 * max(len(entry.msgid), limits.NAME_LETTERS))
            yield (entry.msgctxt or "", entry.msgid), line
