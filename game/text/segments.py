"""Where text may be cut: between the letters that a reader sees, and at the end of a line.

ICU knows the rules, and the words of languages that have no spaces.
"""

import re
import sys
from itertools import accumulate, pairwise

if sys.platform == "emscripten":
    from game.text.page_breaks import characters, line_stretches
else:
    from game.text.icu_breaks import characters, line_stretches

# Latin, Greek and Cyrillic letters, common signs and the suits: each stands alone, and is read from left to right.
_PLAIN = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205e\u20a0-\u20bf\u2100-\u22ff♠♥♦♣🪙🏆🗡🪵]*"
)
_UNREADABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def is_plain(text: str) -> bool:
    return _PLAIN.fullmatch(text) is not None


def readable(text: str) -> str:
    """Without control codes and halves of characters. Line ends stay."""
    return _UNREADABLE.sub("", text)


def clusters(text: str) -> list[str]:
    """What a reader counts as one letter each: a letter with its marks, a conjunct, a flag, a family of emoji."""
    if is_plain(text):
        return list(text)
    # ICU takes no half of a character, so a control code stands in for any.
    lengths = map(len, characters(_UNREADABLE.sub("\x01", text)))
    return [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


def shortened(text: str, longest: int) -> str:
    """The whole clusters that fit in this many code points."""
    if len(text) <= longest:
        return text
    ends = accumulate(map(len, clusters(text[: longest + 1])), initial=0)
    return text[: max(end for end in ends if end <= longest)]


def unbreakable(text: str) -> list[str]:
    """The stretches between which a line may end, each with the spaces that follow it."""
    return line_stretches(readable(text))
