"""A galop in A minor: AABA. Danger adds drums and a running line, and then brass and a ticking clock."""

from ..instruments import (
    brush,
    cornet,
    cymbal,
    double_bass,
    guitar,
    kick,
    marimba,
    piano,
    pizzicato,
    shaker,
    strings,
    tom,
    woodblock,
)
from ..score import Piece, Player, Section

_CHORDS = "Am | Am | Dm | Am | F | Dm |"
_TUNE = """A4,. A4,C5 E5,. D#5,E5 | .,C5 .,A4 B4,C5 A4 | D5,. D5,F5 A5,. G#5,A5 | .,E5 .,C5 D5,E5 C5 |
    F5,E5 F5,A5 -,F5 C5 | D5,C#5 D5,F5 -,D5 A4 |"""
_ASKING = _TUNE + "B4,D#5 F#5,A5 -,F#5 D#5 | E5 D5,B4 G#4 ."
_ANSWER = _TUNE + "C5,E5 C5,A4 B4,E5 G#4 | A4 . A5 ."
_BRIDGE = """F5 -,E5 -,D5 A4 | B4,D5 F5 - . | E5 -,D5 -,C5 G4 | A4,C5 F5 - . |
    D5 -,B4 -,A4 F5 | E5,D5 B4,G#4 B4,D5 E5 | Eb5,C5 A4,C5 Eb5,F5 A5 | G#5 E5,D5 B4,G#4 E4"""

_MARIMBA = Player(marimba, 0, -0.1)
_PIANO = Player(piano, -1, 0.1, hold=0.8)
_BAND = (
    (Player(double_bass, -3, low="E2", hold=0.8, room=0.2), "r f r f | r f r w"),
    (Player(guitar, -7, 0.4, hold=0.5, strum=0.005), ".,c .,c .,c .,c"),
    (Player(kick, -11, room=0, stem=1), "x x x x"),
    (Player(brush, -14, -0.2, stem=1), ". x . x | . x . x,x"),
    (Player(cymbal, -17, 0.3, stem=1), ".,x .,x .,x .,x"),
    (Player(pizzicato, -5, -0.5, low="E3", stem=1), "1,3 2,3 4,3 2,3"),
    (Player(cornet, -6, 0.35, low="C4", hold=0.6, stem=2), "c,. .,c . c,. | . c,. .,c ."),
    (Player(strings, -10, -0.35, low="E5", hold=1, stem=2), "c - - -"),
    (Player(shaker, -16, -0.4, stem=2), "x,x,x,x x,x,x,x x,x,x,x x,x,x,x"),
    (Player(woodblock, -15, 0.5, stem=2), "A5,E5 A5,E5 A5,E5 A5,E5"),
    (Player(tom, -12, stem=2), "A2 .,A2 . A2 |" * 3 + "A2 E3,E3 C3,C3 A2,A2,A2,A2"),
)

PIECE = Piece(
    tempo=148,
    beats=4,
    room=0.16,
    sections=(
        Section(_CHORDS + "B7 | E7", (_MARIMBA, _ASKING), *_BAND),
        Section(_CHORDS + "Am E7 | Am", (_MARIMBA, _ANSWER), (Player(marimba, -6, 0.3, second=True), _ANSWER), *_BAND),
        Section("Dm | G7 | C | F | Bm7b5 | E7 | F7 | E7", (_PIANO, _BRIDGE), *_BAND),
        Section(_CHORDS + "Am E7 | Am", (_MARIMBA, _ANSWER), (Player(piano, -6, 0.2, octave=-1), _ANSWER), *_BAND),
    ),
)
