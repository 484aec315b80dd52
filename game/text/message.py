"""Text that is put into the player's language only when it is drawn.

A `Text` is a `str` that reads in English, so logs, errors and other programs can use it as it is. Any string operation
but `upper` gives a plain `str`, which no screen accepts: that is how mypy finds a sentence built from fragments.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from gettext import NullTranslations
from typing import Any, Self

from game.text.direction import has_right_to_left, isolated

Catalogue = NullTranslations
ENGLISH = Catalogue()


class Text(str):
    """Make one with `Message`, `counted`, `in_context`, `joined` or `verbatim`."""

    def translated(self, catalogue: Catalogue) -> str:
        """As it is drawn: whatever runs from right to left is marked off from its neighbours."""
        return isolated(str(self))

    def upper(self) -> "Text":
        return _Derived(_capitals, [self])

    def filled(self, **blanks: "Text") -> "Text":
        """For a line from a data file, whose blanks are known only later. Any other braces stay."""
        return _Derived(partial(_replace, list(blanks)), [self, *blanks.values()])

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)


class Message(Text):
    """A whole sentence or label. The template must be a literal, or come from a shipped file, to reach a translator."""

    template: str
    blanks: Mapping[str, object]
    context = ""
    plural: tuple[str, int] | None = None

    def __new__(cls, template: str, /, **blanks: object) -> Self:
        message = super().__new__(cls, template.format_map(blanks) if blanks else template)
        message.template, message.blanks = template, blanks
        return message

    def translated(self, catalogue: Catalogue) -> str:
        if catalogue is ENGLISH and not has_right_to_left(self):
            return str(self)
        if self.plural:
            template = catalogue.ngettext(self.template, *self.plural)
        elif self.context:
            template = catalogue.pgettext(self.context, self.template)
        else:  # gettext answers an empty string with the catalogue's header
            template = self.template and catalogue.gettext(self.template)
        try:
            return _fill(template, self.blanks, catalogue)
        except (LookupError, ValueError, AttributeError, TypeError):  # a translation with broken blanks
            return str(self)


def counted(singular: str, plural: str, n: int, /, **blanks: object) -> Message:
    """The form that suits `n`, which is also the blank `{n}`."""
    message = Message(singular if n == 1 else plural, n=n, **blanks)
    message.template, message.plural = singular, (plural, n)
    return message


def in_context(context: str, template: str, /, **blanks: object) -> Message:
    """For English that has several meanings, such as "Build" or "Back"."""
    message = Message(template, **blanks)
    message.context = context
    return message


def verbatim(value: object) -> Text:
    """The same in every language: what a user typed, a number, a path or a sign."""
    return Text(value)


def joined(separator: str, parts: Iterable[Text | int]) -> Text:
    """Things that each stand alone, such as sentences or the items of a caption. Empty ones are left out."""
    return _Derived(
        separator.join, [each if isinstance(each, Text) else verbatim(each) for each in parts if each != ""]
    )


class _Derived(Text):
    """Made from other texts, and made again from their translations."""

    make: Callable[[Sequence[str]], str]
    parts: Sequence[Text]

    def __new__(cls, make: Callable[[Sequence[str]], str], parts: Sequence[Text]) -> Self:
        text = super().__new__(cls, make(parts))
        text.make, text.parts = make, parts
        return text

    def translated(self, catalogue: Catalogue) -> str:
        return self.make([part.translated(catalogue) for part in self.parts])


def _capitals(parts: Sequence[str]) -> str:
    return str.upper(parts[0])


def _replace(names: Sequence[str], parts: Sequence[str]) -> str:
    line, *values = parts
    for name, value in zip(names, values, strict=True):
        line = line.replace(f"{{{name}}}", value)
    return line


def _fill(template: str, blanks: Mapping[str, object], catalogue: Catalogue) -> str:
    """With no blanks, braces are only braces."""
    if not blanks:
        return template
    return template.format_map({name: _shown(value, catalogue) for name, value in blanks.items()})


def _shown(blank: object, catalogue: Catalogue) -> object:
    if isinstance(blank, Text):
        return blank.translated(catalogue)
    return isolated(blank) if isinstance(blank, str) else blank
