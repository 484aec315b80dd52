"""A palm-court waltz in G for the dining car: ABAC, with the violin resting while the piano has the second strain."""

from ..instruments import brush, celesta, double_bass, harp, piano, rail, strings, violin
from ..score import Piece, Player, Section

_CHORDS = "G | Bm | Em | G7 | C | Cm |"
_TUNE = "B4 - D5 | F#5 - -,E5 | E5 B4 G4 | A4 -,B4 D5 | E5 - G5 | A5 -,G5 Eb5 |"
_SECOND_STRAIN = "C5 E5 A5 | F#5 -,E5 D5 | B4 D5 F#5 | E5 -,D5 B4 | A4 C#5 E5 | G5 -,F#5 E5 | E5 -,C5 A4 | F#4 A4 C5"
_CLOSE = "E5 - A5 | G5 -,F#5 Eb5 | D5 - G5 | F5 -,E5 B4 | C5 E5 G5 | F#5 C5 A4 | G4 - - | - . ."

_VIOLIN = Player(violin, -1, -0.2, hold=1)
_AFTERBEATS = (Player(piano, -7, 0.25, hold=0.7, strum=0.006), ". c c")
_HARP = (Player(harp, -7, 0.35, hold=1.5), "1,2 3,4 3,2")
_UNDERNEATH = (
    (Player(double_bass, -6, low="E2", room=0.2), "r - ."),
    (Player(brush, -22, 0.2), "x x - | x . x"),
    (Player(rail, -24, -0.1, room=0.4), ". . .,D3 | A2 . ."),
)

PIECE = Piece(
    tempo=114,
    beats=3,
    room=0.3,
    sections=(
        Section(_CHORDS + "G/D | E7", (_VIOLIN, _TUNE + "D5 - B4 | G#4 - ."), _AFTERBEATS, *_UNDERNEATH),
        Section(
            "Am | D7 | Bm7 | Em | A7 | A7 | Am7 | D7",
            (Player(piano, 0, 0.15), _SECOND_STRAIN),
            (Player(strings, -9, -0.35, hold=1), "c - -"),
            _HARP,
            *_UNDERNEATH,
        ),
        Section(
            _CHORDS + "Bm7 | E7",
            (_VIOLIN, _TUNE + "D5 F#5 A5 | G#5 - ."),
            (Player(celesta, -10, 0.45, low="D5"), ". . . |" * 3 + ". 1,2 3,4"),
            _AFTERBEATS,
            *_UNDERNEATH,
        ),
        Section(
            "Am7 | Cm | G/D | E7 | Am7 | D7 | G | G",
            (_VIOLIN, _CLOSE),
            (Player(violin, -8, 0.2, hold=1, second=True), _CLOSE),
            _HARP,
            _AFTERBEATS,
            *_UNDERNEATH,
        ),
    ),
)
