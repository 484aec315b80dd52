"""Where text may be cut, as ICU tells it. It is loaded for the first text that needs it."""

import re


def characters(text: str) -> list[str]:
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, "und"))


def line_stretches(text: str) -> list[str]:
    from icu4py.breakers import LineBreaker

    # Korean may break at any syllable, but reads better with its words whole.
    return list(LineBreaker(text, "ko@lw=phrase" if re.search("[가-힣]", text) else "und"))
