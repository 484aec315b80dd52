"""Chord symbols, and the notes that an accompaniment's figures stand for."""

from dataclasses import dataclass

from .notation import split_name

_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6, 9),
}
_SWEETEST_FIRST = (3, 4, 8, 9, 5, 7)


@dataclass(frozen=True)
class Chord:
    """Its notes in semitones above C: the root, the third and the fifth, then any other."""

    tones: tuple[int, ...]
    bass: int

    def under(self, pitch: int) -> int:
        """A second voice for a note of the tune: a third or a sixth below if the chord has one."""
        return next((pitch - gap for gap in _SWEETEST_FIRST if (pitch - gap) % 12 in self.tones), pitch - 12)


def chord_of(symbol: str) -> Chord:
    """The chord for a symbol such as F#m7b5 or C/E."""
    name, _, bass = symbol.partition("/")
    root, kind = split_name(name)
    if kind not in _KINDS:
        raise ValueError(f"{symbol!r} is no known chord. After the root comes nothing or one of:{' '.join(_KINDS)}.")
    return Chord(tuple((root + step) % 12 for step in _KINDS[kind]), split_name(bass or name)[0] % 12)


def realise(figure: str, chord: Chord, following: Chord, low: int) -> list[int]:
    """A figure's pitches. They keep to the octave above `low`, so each voice moves little from chord to chord."""

    def placed(tone: int) -> int:
        return low + (tone - low) % 12

    voices = sorted(map(placed, chord.tones))
    if figure.isdigit():
        octave, voice = divmod(int(figure) - 1, len(voices))
        return [voices[voice] + 12 * octave]
    figures = {
        "c": voices,
        "r": [placed(chord.bass)],
        "o": [placed(chord.bass) + 12],
        "t": [placed(chord.tones[1])],
        "f": [placed(chord.tones[2])],
        "w": [placed(following.bass) - 1],
        "x": [low],
    }
    if figure not in figures:
        raise ValueError(f"{figure!r} is neither a note nor a figure. The figures are digits and {' '.join(figures)}.")
    return figures[figure]
