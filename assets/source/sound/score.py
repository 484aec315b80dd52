"""A piece as written, and the notes that each player makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from .harmony import chord_of, realise
from .instruments import Instrument
from .notation import pitch_of, read


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float  # loudness beside the tune's, in decibels
    place: float = 0.0  # from -1, left, to 1
    low: str = "G3"  # the lowest note that figures give
    hold: float = 0.95  # how long a note sounds, over its written length
    strum: float = 0.0  # seconds between the notes of a chord
    octave: int = 0
    second: bool = False  # plays a harmony under the line instead of the line
    room: float = 1.0
    stem: int = 0


Part = tuple[Player, str]


class Section:
    """Chords, which share each bar equally, and the parts over them. A short line repeats to fill the section."""

    def __init__(self, chords: str, *parts: Part) -> None:
        self.chords, self.bars = read("|".join(",".join(bar.split()) for bar in chords.split("|")), 1)
        self.parts = parts


@dataclass(frozen=True)
class Piece:
    tempo: float  # beats a minute
    beats: int  # to a bar
    sections: tuple[Section, ...]
    swing: float = 0.5  # the share of a beat that its first half takes
    room: float = 0.25


@dataclass(frozen=True)
class Note:
    pitches: list[int]
    start: float  # beats into the section
    end: float


def notes(section: Section, part: Part, beats: int) -> Iterator[Note]:
    """A part's notes. A figure held across a change of chord is struck again."""
    player, line = part
    marks, length = read(line, beats)
    if section.bars * beats % length:
        raise ValueError(f"A line of {length // beats} bars does not fill a section of {section.bars}: {line!r}.")
    chords = [chord_of(mark.text) for mark in section.chords]
    changes = [round(mark.start * beats, 6) for mark in section.chords]
    for offset in range(0, section.bars * beats, length):
        for mark in marks:
            start, end = round(offset + mark.start, 6), round(offset + mark.start + mark.length, 6)
            written = mark.text[0].isupper()
            strikes = [start, *(change for change in changes if start < change <= end - 1 and not written)]
            for strike, stop in zip(strikes, [*strikes[1:], end], strict=True):
                now = sum(change <= strike for change in changes) - 1
                if written:
                    pitches = [pitch_of(name) for name in mark.text.split("+")]
                else:
                    pitches = realise(mark.text, chords[now], chords[(now + 1) % len(chords)], pitch_of(player.low))
                if player.second:
                    pitches = [chords[now].under(pitches[-1])]
                yield Note([pitch + 12 * player.octave for pitch in pitches], strike, stop)
