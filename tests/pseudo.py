"""A pseudo-language: every message accented and 40% longer. Words that were not extracted stay in plain English."""

import io
import math
import re
import string
from functools import cache
from gettext import GNUTranslations

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from assets.source.messages import template

# Only letters that both of the game's fonts draw. They have no accent for b, f, h, j, m, p, q, v or x.
LETTERS = "áðçďéťğńíįķĺæñóþøřšțúųŵžýż"
LONGER = 0.4

_ACCENTS = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
_BLANK = re.compile(r"(\{[^{}]*\})")
_WORD = re.compile(r"[A-Za-z]+")


def translate(english):
    """Each word repeats its last letter for its share of the extra length, so that lines wrap as they would."""
    parts = _BLANK.split(english)
    prose = "".join(parts[::2])
    letters, extra = sum(map(len, _WORD.findall(prose))), math.ceil(LONGER * len(prose))
    seen = 0

    def lengthen(word):
        nonlocal seen
        before, seen = seen, seen + len(word[0])
        return word[0] + word[0][-1] * (extra * seen // letters - extra * before // letters)

    parts[::2] = [_WORD.sub(lengthen, part).translate(_ACCENTS) for part in parts[::2]]
    return "".join(parts)


def compiled(source):
    """The pseudo-language for this template, by way of a .mo file."""
    translated = Catalog(locale="en", charset="utf-8", fuzzy=False)
    for entry in source:
        if entry.id:
            forms = tuple(map(translate, entry.id)) if entry.pluralizable else translate(entry.id)
            translated.add(entry.id, forms, context=entry.context)
    file = io.BytesIO()
    write_mo(file, translated)
    return GNUTranslations(io.BytesIO(file.getvalue()))


@cache
def catalogue():
    return compiled(template())
