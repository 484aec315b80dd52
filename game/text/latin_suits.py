"""The words for a pack of coins, cups, swords and clubs.

Every message is written once, for the French suits. For the other pack its English is reworded before it is looked up,
so a translator meets both as whole sentences. What a user typed is no message, and stays as it is.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from game.text.message import Catalogue, Text

LATIN_SIGNS: Mapping[str, str] = {"♦": "🪙", "♥": "🏆", "♠": "🗡", "♣": "🪵"}
LATIN_NUMBERS: Mapping[str, int] = {"A": 1, "J": 8, "Q": 9, "K": 10}

_WORDS: Mapping[str, str] = {"diamond": "coin", "heart": "cup", "spade": "sword", "jack": "knave", "queen": "knight"}
_NAMED = "|".join(_WORDS)
_WORD = re.compile(rf"(?<![\w{{])(?:{_NAMED})(?=s?\b)")
# With a capital it may be the name of a game or a person, as in Royal Spade, unless what follows shows a card:
# "Queens", "Queen of", "Jack, queen and king" or "Jack is 8".
_CAPITALISED = re.compile(
    rf"\b(?:{_NAMED.title()})(?=s\b| of\b|(?:,| and| or) (?:jack|queen|king)\b| (?:is|counts) \d)"
)
_CLUBS = re.compile(r"\b[Cc]lubs?\b")
_CARD = re.compile(r"(\b[AJQK])?([♦♥♠♣])")


def with_latin_suits(text: Text) -> Text:
    """Drawn, it says "knight of cups" for "queen of hearts", and has a 9 and a cup for Q♥."""
    return _Reworded(text)


def by_pack(french: Text, latin: Text) -> Text:
    """For what differs by more than the names of suits and courts."""
    return _ByPack(french, latin)


@lru_cache(1024)
def reworded(template: str) -> str:
    template = _CAPITALISED.sub(lambda found: _WORDS[found[0].lower()].title(), template)
    template = _WORD.sub(lambda found: _WORDS[found[0]], template)
    return _CARD.sub(lambda found: f"{LATIN_NUMBERS.get(found[1], '')}{LATIN_SIGNS[found[2]]}", template)


def latin_context(context: str, template: str) -> str:
    """English has one word for two suits of clubs, so a message with no other difference has a context of its own."""
    return f"{context} (Latin pack)".strip() if reworded(template) == template and _CLUBS.search(template) else context


class _LatinCatalogue(Catalogue):
    def __init__(self, language: Catalogue) -> None:
        super().__init__()
        self._language = language

    def info(self) -> dict[str, str]:
        return self._language.info()

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if context := latin_context("", msgid1):
            return self._language.npgettext(context, msgid1, reworded(msgid2), n)
        return self._language.ngettext(reworded(msgid1), reworded(msgid2), n)

    def pgettext(self, context: str, message: str) -> str:
        if context := latin_context(context, message):
            return self._language.pgettext(context, reworded(message))
        return self._language.gettext(reworded(message))


class _Reworded(Text):
    text: Text

    def __new__(cls, text: Text) -> Self:
        made = super().__new__(cls, text)
        made.text = text
        return made

    def translated(self, catalogue: Catalogue) -> str:
        return self.text.translated(_LatinCatalogue(catalogue))


class _ByPack(Text):
    french: Text
    latin: Text

    def __new__(cls, french: Text, latin: Text) -> Self:
        made = super().__new__(cls, french)
        made.french, made.latin = french, latin
        return made

    def translated(self, catalogue: Catalogue) -> str:
        return (self.latin if isinstance(catalogue, _LatinCatalogue) else self.french).translated(catalogue)
