"""A masked concerto in E minor: a ritornello down the circle of fifths, and a gondolier's song between. AABA."""

from ..instruments import celesta, double_bass, flute, harp, harpsichord, mandolin, pizzicato, shaker, strings, tom
from ..score import Piece, Player, Section

_CHORDS = "Em | Am | D7 | G | C | F#m7b5 |"
_TUNE = """E5 B4,E5 G5,F#5 E5,B5 | C6 -,B5 A5,G5 F#5,E5 | D5 A4,D5 F#5,E5 D5,A5 | B5 -,A5 G5,F#5 E5,D5 |
    C5 G4,C5 E5,D5 C5,G5 | A5 -,G5 F#5,E5 C5,E5 |"""
_ASKING = _TUNE + "G5,B4 E5,G5 G5,E5 C#5,E5 | D#5,E5,D#5,E5 D#5 B4 ."
_ANSWER = _TUNE + "G5,F#5 E5,G5 F#5,B4 D#5,F#5 | E5 - - ."
_SONG = """D5 - G5 -,A5 | F#5 - D5 - | B4 - E5 -,F#5 | D5 - B4 - |
    G4,C5 E5,G5 - F#5,E5 | A4,C5 E5,A5 - G5,E5 | F#5 C#5 A#4 E5 | D#5 - F#5 ."""

_BASS = Player(double_bass, -4, low="E2", hold=0.8, room=0.3)
_CONTINUO = ((_BASS, "r o r o"), (Player(pizzicato, -7, -0.4), "c,c c,c c,c c,c"))
_PARADE = (
    (Player(harpsichord, -10, 0.45, low="B3", hold=1.5), "1,3,2,3 1,3,2,3 1,3,2,3 1,3,2,3"),
    (Player(tom, -14), "E2 . .,E2 E2"),
    (Player(shaker, -21, 0.3), ". x,-,x,x . x,x"),
)
_STRINGS = (Player(strings, -9, -0.3, hold=1), "c - - -")

PIECE = Piece(
    tempo=108,
    beats=4,
    room=0.32,
    sections=(
        Section(_CHORDS + "Em/G A#dim | B7", (Player(celesta, 0, 0.1, hold=0.6), _ASKING), *_CONTINUO),
        Section(_CHORDS + "Em/B B7 | Em", (Player(flute, -1, 0.1, hold=0.85), _ANSWER), *_CONTINUO, *_PARADE),
        Section(
            "G | D/F# | Em | Bm/D | C | Am | F#7 | B7",
            (Player(mandolin, -1, 0.1), _SONG),
            (Player(harp, -6, 0.4, low="E3"), "1,2,3 4,5,6 5,4,3 4,3,2"),
            (_BASS, "r - r -"),
            _STRINGS,
        ),
        Section(
            _CHORDS + "Em/B B7 | Em",
            (Player(celesta, -1, 0.1, hold=0.6), _ANSWER),
            (Player(flute, -6, -0.2, hold=0.85, second=True), _ANSWER),
            *_CONTINUO,
            *_PARADE,
        ),
    ),
)
