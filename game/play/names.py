"""What people call themselves, made safe to draw and to store."""

import unicodedata

from game.text.segments import shortened

LONGEST_NAME = 16

_JOINERS = "\u200c\u200d\u180e"  # invisible, but Persian, Indic and Mongolian spelling needs them inside a word
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc"  # letters and signs that draw nothing
_VIRAMA = 9  # its combining class
_MOST_MARKS = 4  # on one letter; more only climb out of the line


def clean_name(text: str, longest: int = LONGEST_NAME) -> str:
    """One line of visible text, in any script. Empty if there is nothing to see."""
    name, marks = "", 0
    for char in text:
        kind, mid_word = unicodedata.category(char), name[-1:].strip()
        if char.isspace():
            name += " " if mid_word else ""
        elif char in _BLANKS or (kind in ("Cc", "Cf", "Cs", "Co") and char not in _JOINERS):
            continue
        elif kind.startswith("M") or char in _JOINERS:
            marks += 1
            name += char if mid_word and marks <= _MOST_MARKS else ""
        else:
            name, marks = name + char, 0
        name = unicodedata.normalize("NFC", name)
        if len(name) > longest:
            break
    name = shortened(name, longest)
    bare = name.rstrip(" " + _JOINERS)
    # After a virama, a joiner chooses the shape of the last letter.
    return name[: len(bare) + 1].rstrip() if bare and unicodedata.combining(bare[-1]) == _VIRAMA else bare
