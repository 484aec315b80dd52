"""The languages that the game has: English, and one for each .po file in `assets/locale/`."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Protocol

from game import __version__
from game.paths import ASSETS
from game.text import ENGLISH, Catalogue, Text, catalogues, verbatim

LOCALE = ASSETS / "locale"


class _Kept(Protocol):
    def get(self, key: str) -> bytearray | None: ...

    def put(self, key: str, data: bytes) -> None: ...


@dataclass(frozen=True)
class Language:
    """As it is spoken in one country, if that is known."""

    code: str = "en"
    country: str = ""
    file: Path | None = field(default=None, compare=False)

    @property
    def name(self) -> Text:
        """Its own for itself."""
        return verbatim(_header(self.file).get("X-Language-Name", self.code) if self.file else "English")

    @property
    def quick_game(self) -> str:
        """The id of the game that a new player is likeliest to know; blank if the catalogue does not say."""
        header = _header(self.file) if self.file else {}
        return header.get(f"X-Quick-Game-{self.country}") or header.get("X-Quick-Game", "")

    def catalogue(self, kept: _Kept | None = None) -> Catalogue:
        """Raises `CatalogueError`. Reading a .po file takes a quarter of a launch, so the result is kept."""
        if not self.file:
            return ENGLISH
        text = _text(self.file)
        key = f"catalogue {__version__} {text}"
        binary = bytes((kept and kept.get(key)) or b"")
        if not binary:
            binary = _compiled(text)
            if kept:
                kept.put(key, binary)
        return catalogues.opened(binary)


def languages() -> list[Language]:
    return [Language(), *(Language(file.stem, file=file) for file in sorted(LOCALE.glob("[!.]*.po")))]


def first_known(tags: Iterable[str]) -> Language | None:
    """Of tags such as "it", "es_DO.UTF-8" and "it-CH"."""
    known = {language.code.lower(): language for language in languages()}
    for tag in tags:
        code, *rest = re.split("[-_]", re.split("[.@]", tag.strip())[0].lower())
        country = next((part for part in rest if len(part) == 2), "")
        if found := known.get(f"{code}_{country}") or known.get(code):
            return Language(found.code, country.upper(), found.file)
    return None


def chosen(wanted: str | None, system: Iterable[str]) -> Language:
    """The one that is wanted, in the system's country if it is the system's too; or the system's; or English."""
    spoken = [each for tag in system if (each := first_known([tag]))]
    language = first_known([wanted or ""]) or next(iter(spoken), Language())
    return language if language.country else next((each for each in spoken if each.code == language.code), language)


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise catalogues.CatalogueError(str(error)) from None


_compiled = cache(catalogues.compiled)


@cache
def _header(file: Path) -> Mapping[str, str]:
    """The first entry alone is read. What is wrong with a file is told when its language is chosen."""
    with suppress(catalogues.CatalogueError):
        return dict(catalogues.parsed(_text(file).split("\n\n")[0]).metadata)
    return {}
