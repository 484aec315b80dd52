"""Reading a line of music. docs/sound.md describes the notation."""

import re
from dataclasses import dataclass, replace

_NAME = re.compile(r"([A-G])([#b]?)")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Mark:
    """A note, chord symbol or figure as written, with its place and length in beats."""

    text: str
    start: float
    length: float


def read(line: str, beats: int) -> tuple[list[Mark], int]:
    """A line's marks, and its length in beats."""
    marks: list[Mark] = []
    bars = [bar.split() for bar in line.split("|") if bar.strip()]
    for number, bar in enumerate(bars):
        if len(bar) != beats:
            raise ValueError(f"Bar {number + 1}, {' '.join(bar)!r}, has {len(bar)} beats instead of {beats}.")
        for beat, word in enumerate(bar, number * beats):
            texts = word.split(",")
            for place, text in enumerate(texts):
                if text == "-":
                    marks[-1] = replace(marks[-1], length=marks[-1].length + 1 / len(texts))
                else:
                    marks.append(Mark(text, beat + place / len(texts), 1 / len(texts)))
    return [mark for mark in marks if mark.text != "."], len(bars) * beats


def split_name(text: str) -> tuple[int, str]:
    """The semitones above C of the note that `text` starts with, and the rest of it."""
    name = _NAME.match(text)
    if not name:
        raise ValueError(f"{text!r} does not start with a note's name.")
    return _SEMITONES[name[1]] + _SEMITONES[name[2]], text[name.end() :]


def pitch_of(text: str) -> int:
    """The MIDI pitch of a note such as F#4."""
    semitones, octave = split_name(text)
    return semitones + 12 * (int(octave) + 1)
