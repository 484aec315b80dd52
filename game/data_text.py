"""Words that are read from a data file: ours are translated, and a maker's only by the maker."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from pathlib import Path
from typing import Self

from game.paths import LEVELS
from game.text import BLANK, Catalogue, Text, in_context, verbatim

ToText = Callable[[str], Text]


class MakersText(Text):
    """As it was typed, unless its venue has it in the player's language."""

    owner: str
    translations: Mapping[str, str]  # by language

    def __new__(cls, words: str, owner: str, translations: Mapping[str, str]) -> Self:
        text = super().__new__(cls, words)
        text.owner, text.translations = owner, translations
        return text

    def translated(self, catalogue: Catalogue) -> str:
        code = catalogue.info().get("language", "en").lower()
        return verbatim(self.translations.get(code) or self).translated(catalogue)


def texts_in(value: object) -> Iterator[Text]:
    """In whatever a data file was read into."""
    if isinstance(value, Text):
        yield value
    elif is_dataclass(value):
        yield from texts_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(item)


def shipped_text(context: str, words: str) -> Text:
    """The one message whose template is not a literal. The context tells a translator whose words they are."""
    return in_context(context, words) if words else BLANK


def text_from(source: Path) -> ToText:
    """For a venue's folder, a person in it, or a file: its path in `levels` is the context, as in "london/tilly"."""
    if not source.is_relative_to(LEVELS):
        return verbatim
    return partial(shipped_text, source.relative_to(LEVELS).as_posix())
