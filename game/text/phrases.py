"""Lists and numbers, which each language writes in its own way."""

from collections.abc import Iterable

from game.text.message import Message, Text, in_context, joined, verbatim

BLANK = verbatim("")


def all_of(items: Iterable[Text | int]) -> Text:
    """A, B and C."""
    most, last = _split(items)
    return Message("{most} and {last}", most=most, last=last) if most else last


def any_of(items: Iterable[Text | int]) -> Text:
    """A, B or C."""
    most, last = _split(items)
    return Message("{most} or {last}", most=most, last=last) if most else last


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
