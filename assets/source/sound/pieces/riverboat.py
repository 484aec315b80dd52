"""A New Orleans twelve-bar blues in F: the cornet calls, the clarinet answers, and the piano takes a chorus."""

from ..instruments import banjo, brush, clarinet, cornet, cymbal, piano, tuba, woodblock
from ..score import Piece, Player, Section

_CHORDS = "F | Bb7 | F | F7 | Bb7 | Bdim | F | D7 | G7 | C7 | F D7 | G7 C7"
_CALL = """C4,D4 F4,G#4 A4 C5 | Ab4,F4 -,D4 F4 - | .,C4 D4,F4 G#4,A4 C5,D5 | Eb5 - . . |
    F5,D5 -,Bb4 D5 F5 | D5,B4 -,Ab4 F4 G4,G#4 | A4 C5,A4 F4 G4 | F#4 - . . |
    B4 D5,B4 G4 A4,G4 | E4,G4 Bb4,D5 - C5 | F4 - . . | . . . ."""
_REPLY = """. . . . | . . .,Ab5 F5,D5 | C5 - . . | . . A5,G5 F5,Eb5 |
    D5 - . . | . . . . | . . . . | . D5,F#5 A5,F#5 D5 |
    F5 - . . | . . . . | . A5,F5 F#5,A5 C6,A5 | G5,F5 D5,B4 C5,E5 G5"""
_CHORUS = """A5,C6 -,A5 G#5,A5 F5 | .,D5 F5,Ab5 -,G5 F5 | A5,C6 -,A5 G#5,A5 F5,D5 | Eb5,F5 -,C5 A4 . |
    Bb4,D5 F5,Ab5 - G5,F5 | Ab5,F5 D5,B4 - D5 | C5,F5 A5,C6 - A5,G5 | F#5,D5 -,A4 C5 . |
    B4,D5 F5,A5 - G5 | Bb5,G5 E5,C5 D5,E5 G5,G#5 | A5,F5 - F#5 D5 | F5,D5 B4 C5 ."""

_FRONT_LINE = ((Player(cornet, -1, -0.15, hold=0.85), _CALL), (Player(clarinet, -3, 0.35), _REPLY))
_TUBA = Player(tuba, -4, low="E2", hold=0.7, room=0.3)
_TWO_BEAT = (_TUBA, "r . f . | r . f w")
_RHYTHM = (
    (Player(banjo, -6, -0.4, low="F3", hold=0.7, strum=0.008), "c c c c | c c,c c c"),
    (Player(brush, -18, 0.2), ". x . x"),
)

PIECE = Piece(
    tempo=126,
    beats=4,
    swing=0.65,
    room=0.2,
    sections=(
        Section(_CHORDS, *_FRONT_LINE, _TWO_BEAT, *_RHYTHM),
        Section(
            _CHORDS,
            (Player(piano, 0, 0.1), _CHORUS),
            (Player(woodblock, -20, 0.45), "C5 C5,C5 .,C5 F4"),
            _TWO_BEAT,
            *_RHYTHM,
        ),
        Section(
            _CHORDS,
            *_FRONT_LINE,
            (Player(piano, -9, 0.2, hold=0.7), "c .,c . ."),
            (Player(cymbal, -22, 0.3), "x x,x x x,x"),
            (_TUBA, "r t f w"),
            *_RHYTHM,
        ),
    ),
)
