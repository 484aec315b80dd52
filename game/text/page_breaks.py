"""Where text may be cut, as a browser tells it. ICU cannot be loaded there, but the browser has its own copy."""

import unicodedata


def characters(text: str) -> list[str]:
    return _segments(text, "grapheme")


def line_stretches(text: str) -> list[str]:
    """A browser tells only of words. Spaces and stops stay with the word before, and opening signs with the next."""
    stretches: list[str] = []
    for word in _segments(text, "word"):
        kind = unicodedata.category(word[0])
        if stretches and (word.isspace() or not (stretches[-1][-1].isspace() or _may_part(stretches[-1], kind))):
            stretches[-1] += word
        else:
            stretches.append(word)
    return stretches


def _may_part(before: str, kind: str) -> bool:
    """Whether a line may end between some text and a letter of this kind, with no space between."""
    opening = unicodedata.category(before[-1]) in ("Ps", "Pi", "Cf")
    return not opening and (kind in ("Ps", "So") or (kind[0] in "LN" and not "가" <= before[-1] <= "힣"))


def _segments(text: str, granularity: str) -> list[str]:
    import js

    options = js.JSON.parse(f'{{"granularity": "{granularity}"}}')
    return [each.segment for each in js.Intl.Segmenter.new("und", options).segment(text)]
