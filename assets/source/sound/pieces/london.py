"""A tea-room soft-shoe in G for piano trio and flute: AABA."""

from ..instruments import brush, celesta, double_bass, flute, piano, pizzicato, strings
from ..score import Piece, Player, Section

_CHORDS = "G | Em | Am7 | D7 | G G7 | C Cm |"
_TUNE = """B4 D5,B4 G4 A4,B4 | E5 - B4 . | C5 E5,C5 A4 B4,C5 | F#5 -,E5 D5 . |
    G5 F#5,G5 F5 D5 | E5 G5,E5 Eb5 C5 |"""
_ASKING = _TUNE + "B4 D5 C#5,E5 G5,E5 | D5 - . D5,C5"
_ANSWER = _TUNE + "B4,D5 G4,B4 A4 F#4 | G4 - - ."
_BRIDGE = """F#5 - D#5,E5 F#5 | G5 E5 B4 - | A5 - F#5,G5 A5 | G5,F#5 E5 - . |
    E5 - C#5,D5 E5 | F#5 A5 F#5 D5 | B4,D5 G5 E5 C#5 | D5 C5 A4 F#4"""

_PIANO = Player(piano, 0, -0.1)
_BASS = (Player(double_bass, -4, low="E2", room=0.2), "r - f - |" * 4 + "r - r - |" * 3 + "r - f w")
_OFFBEATS = (Player(pizzicato, -8, 0.4, strum=0.004), ". c . c")
_SHOES = (Player(brush, -21, -0.3), "x x,x . x | x x,x .,x x")
_TEASPOON = (Player(celesta, -9, 0.45, low="G5"), ". . . . | . . .,3 2,1")
_CELLO = (Player(strings, -10, -0.4, low="D3", hold=1), "t - - -")

PIECE = Piece(
    tempo=106,
    beats=4,
    swing=0.62,
    room=0.2,
    sections=(
        Section(_CHORDS + "G/D A7 | D7", (_PIANO, _ASKING), _BASS, _OFFBEATS, _SHOES),
        Section(_CHORDS + "G/D D7 | G", (_PIANO, _ANSWER), _BASS, _OFFBEATS, _SHOES, _TEASPOON, _CELLO),
        Section(
            "B7 | Em | B7 | Em | A7 | D Bm | Em7 A7 | D7",
            (Player(flute, -1, 0.15), _BRIDGE),
            (Player(piano, -6, -0.25, hold=1.6), "1,2 3,2 1,2 3,2"),
            _BASS,
            _CELLO,
        ),
        Section(
            _CHORDS + "G/D D7 | G",
            (_PIANO, _ANSWER),
            (Player(flute, -7, 0.25, second=True), _ANSWER),
            _BASS,
            _OFFBEATS,
            _SHOES,
            _TEASPOON,
        ),
    ),
)
