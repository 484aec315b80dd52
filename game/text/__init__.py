"""The words that a player reads. This package imports nothing else of the game."""

from game.text.latin_suits import by_pack, with_latin_suits
from game.text.message import ENGLISH, Catalogue, Message, Text, counted, in_context, joined, verbatim
from game.text.phrases import BLANK, all_of, any_of, decimal, large_number, number, together

__all__ = [
    "BLANK",
    "ENGLISH",
    "Catalogue",
    "Message",
    "Text",
    "all_of",
    "any_of",
    "by_pack",
    "counted",
    "decimal",
    "in_context",
    "joined",
    "large_number",
    "number",
    "together",
    "verbatim",
    "with_latin_suits",
]
