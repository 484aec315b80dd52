"""Playing a piece into a loop."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from .instruments import Instrument
from .measure import loudness
from .score import Part, Piece, Section, notes
from .waves import RATE, Dice, Wave, echoes, gain, layer, pan, seeded

LOUDNESS = -23  # LUFS, of every piece's first stem
_ROOM_SECONDS = 1.6
_TAKES = 3  # of each note, so that a repeated one does not sound stamped out
_LOOSENESS = 0.008  # seconds by which a note may be late


@lru_cache(maxsize=512)
def _tone(instrument: Instrument, pitch: int, held: float, take: int) -> Wave:
    return instrument(pitch, held, seeded(pitch, take))


def _play(piece: Piece, section: Section, part: Part, beat: float, dice: Dice) -> Wave:
    """One part through one section. Its level is measured, so it holds whatever the instrument."""

    def second(place: float) -> float:
        return beat * (place // 1 + float(np.interp(place % 1, (0, 0.5, 1), (0, piece.swing, 1))))

    player = part[0]
    tones = []
    for note in notes(section, part, piece.beats):
        held = round((second(note.end) - second(note.start)) * player.hold, 2)
        accent = 1 if note.start % piece.beats == 0 else 0.9 if note.start % 1 == 0 else 0.78
        phrase = 0.85 + 0.15 * np.sin(np.pi * (note.start / (4 * piece.beats) % 1))  # swells over each four bars
        start = second(note.start) + dice.uniform(0, _LOOSENESS)
        for place, pitch in enumerate(note.pitches):
            force = accent * phrase * dice.uniform(0.9, 1.1) / len(note.pitches) ** 0.5
            tone = _tone(player.instrument, pitch, held, int(dice.integers(_TAKES)))
            tones.append((start + place * player.strum, force * tone))
    wave = layer(tones)
    return wave * gain(LOUDNESS + player.level - loudness(wave))


def _stem(name: str, piece: Piece, stem: int) -> Wave:
    beats = piece.beats * sum(section.bars for section in piece.sections)
    length = round(beats * 60 / piece.tempo * 10) * RATE // 10  # whole tenths of a second keep the FFTs quick
    beat = length / RATE / beats
    dry, sent = np.zeros((2 * length, 2)), np.zeros(2 * length)
    bar = 0
    for section in piece.sections:
        start = round(bar * piece.beats * beat * RATE)
        for number, part in enumerate(section.parts):
            if (player := part[0]).stem == stem:
                wave = _play(piece, section, part, beat, seeded(name, bar, number))
                dry[start : start + len(wave)] += pan(wave, player.place)
                sent[start : start + len(wave)] += player.room * wave
        bar += section.bars
    # What rings on past the end is folded onto the start, so the join is like any other bar line.
    return dry[:length] + dry[length:] + piece.room * echoes(sent[:length] + sent[length:], _ROOM_SECONDS)


def perform(name: str, piece: Piece) -> Iterator[tuple[str, Wave]]:
    """The file name and sound of each of a piece's stems."""
    count = 1 + max(player.stem for section in piece.sections for player, _ in section.parts)
    stems = [_stem(name, piece, stem) for stem in range(count)]
    level = gain(LOUDNESS - loudness(stems[0]))
    for number, stem in enumerate(stems, 1):
        yield (f"{name}-{number}" if count > 1 else name), level * stem
