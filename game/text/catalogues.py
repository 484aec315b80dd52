"""Translations, as translators keep them in .po files and as gettext looks them up."""

import io
import re
from gettext import GNUTranslations
from typing import TYPE_CHECKING

from game.text.message import Catalogue

if TYPE_CHECKING:  # English needs none of it, and starts sooner without
    import polib

_BRACED = re.compile(r"\{[^{}]*\}|[{}]")


class CatalogueError(Exception):
    """Its argument says what is wrong, and where."""


def parsed(text: str) -> "polib.POFile":
    import polib

    try:
        # Without a line end, polib might take the text for a file's name. Poedit wraps at 79 columns.
        return polib.pofile(f"{text}\n", encoding="utf-8", wrapwidth=79)
    except (OSError, ValueError) as error:
        raise CatalogueError(str(error)) from None


def fault_of(entry: "polib.POEntry") -> str:
    """Why the original is shown in its place; blank if it is fit to use."""
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if not (forms and all(map(str.strip, forms))):
        return "it is not translated"
    if entry.fuzzy:
        return "it is marked as needing work"
    wanted = _blanks(entry.msgid) | _blanks(entry.msgid_plural)
    optional = {"{n}"} if entry.msgid_plural else set()  # "a card" needs no number
    if any(not wanted - optional <= _blanks(form) <= wanted | optional for form in forms):
        return f"its blanks should be {' '.join(sorted(wanted)) or 'none'}"
    if entry.msgid_plural and not _blanks(entry.msgid_plural) <= _blanks("".join(forms)):
        return "no form has {n}"
    return ""


def compiled(text: str) -> bytes:
    """As a .mo file, without the entries that are at fault."""
    catalogue = parsed(text)
    catalogue[:] = [entry for entry in catalogue if not (entry.obsolete or fault_of(entry))]
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return catalogue.to_binary()


def opened(binary: bytes) -> Catalogue:
    try:
        return GNUTranslations(io.BytesIO(binary))
    except (OSError, ValueError, LookupError) as error:
        raise CatalogueError(f"its header is faulty ({error})") from None


def _blanks(template: str) -> set[str]:
    return set(_BRACED.findall(template))
