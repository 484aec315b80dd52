"""Lists and numbers, which each language writes in its own way."""

import re
from collections.abc import Iterable
from typing import Self

from game.text.message import Catalogue, Message, Text, in_context, joined, verbatim

BLANK = verbatim("")


# Spanish has "e" for "y" before the sound of i, and "u" for "o" before that of o, as in ocho and once.
_SOUND_OF_I = re.compile(r"(?i)h?[ií](?![aeo])")
_SOUND_OF_O = re.compile(r"(?i)h?[oó]|8|11(?![0-9])")


def all_of(items: Iterable[Text | int]) -> Text:
    """A, B and C."""
    most, last = _split(items)
    usual = Message("{most} and {last}", most=most, last=last)
    other = in_context("before the sound of i", "{most} and {last}", most=most, last=last)
    return _BySound(usual, other, last, _SOUND_OF_I) if most else last


def any_of(items: Iterable[Text | int]) -> Text:
    """A, B or C."""
    most, last = _split(items)
    usual = Message("{most} or {last}", most=most, last=last)
    other = in_context("before the sound of o", "{most} or {last}", most=most, last=last)
    return _BySound(usual, other, last, _SOUND_OF_O) if most else last


def together(items: Iterable[Text]) -> Text:
    """A & B & C."""
    first, *rest = [*items] or [BLANK]
    for each in rest:
        usual = Message("{first} & {second}", first=first, second=each)
        other = in_context("before the sound of i", "{first} & {second}", first=first, second=each)
        first = _BySound(usual, other, each, _SOUND_OF_I)
    return first


def number(value: int) -> Text:
    """With its thousands marked off."""
    first, *groups = f"{value:,}".split(",")
    text = verbatim(first)
    for group in groups:
        text = in_context("digits of a large number", "{thousands},{rest}", thousands=text, rest=group)
    return text


def large_number(value: int) -> Text:
    """In full up to nine digits, and beyond that to three figures, rounded down."""
    digits = str(value)
    if len(digits) <= 9:
        return number(value)
    if len(digits) > 15:
        return Message("{figures}e{power}", figures=decimal(int(digits[:3]) / 100, "g"), power=len(digits) - 1)
    figures = decimal(int(digits[:3]) / 10 ** (-len(digits) % 3), "g")
    return Message("{figures} bn", figures=figures) if len(digits) <= 12 else Message("{figures} tn", figures=figures)


def decimal(value: float, style: str = ".1f") -> Text:
    whole, _, fraction = format(value, style).partition(".")
    marked = in_context("decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)
    return marked if fraction else verbatim(whole)


def _split(items: Iterable[Text | int]) -> tuple[Text, Text]:
    listed = list(items)
    return joined(", ", listed[:-1]), joined("", listed[-1:])


class _BySound(Text):
    """One of two forms, by how the next word begins once it is translated."""

    forms: tuple[Text, Text]
    next_word: Text
    sound: re.Pattern[str]

    def __new__(cls, usual: Text, other: Text, next_word: Text, sound: re.Pattern[str]) -> Self:
        text = super().__new__(cls, usual)
        text.forms, text.next_word, text.sound = (usual, other), next_word, sound
        return text

    def translated(self, catalogue: Catalogue) -> str:
        return self.forms[bool(self.sound.match(self.next_word.translated(catalogue)))].translated(catalogue)
