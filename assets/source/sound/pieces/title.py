"""A hotel band's foxtrot in C: AABA, with the tune passed round the band."""

from ..instruments import brush, celesta, clarinet, cornet, cymbal, double_bass, guitar, piano, strings, vibraphone
from ..score import Piece, Player, Section

_CHORDS = "C6 | E7 | A7 | Dm7 | F Fm | C A7 |"
_TUNE = """G4,A4 C5,E5 - D5,C5 | B4 -,G#4 E5 - | A4,B4 C#5,G5 - F5,E5 | D5 -,A4 F5 - |
    A5 -,G5 F5,C5 Ab4,D5 | E5 G5,E5 C#5 A4 |"""
_ASKING = _TUNE + "F#4,A4 C5,E5 - D5 | D5 - - ."
_ANSWER = _TUNE + "F5,E5 D5,A4 B4 D5 | C5 - - ."
_BRIDGE = """D5 - F5 -,D5 | E5 -,C5 G4 Bb4 | A4,C5 F5 - -,E5 | D5 - - . |
    E5 - G5 -,E5 | F#5 -,D5 A4 C5 | F5 E5 D5 A4 | B4 D5,B4 G4 ."""

_VIBES = Player(vibraphone, 0, -0.15)
_BASS = Player(double_bass, -4, low="E2", room=0.2)
_TWO_STEP = (_BASS, "r - f -,. | r - f w")
_WALK = (_BASS, "r t f w")
_STRINGS = (Player(strings, -11, -0.4, hold=1), "c - - -")
_FILL = (Player(celesta, -8, 0.45, low="C5"), ". . . . |" * 7 + ". 1,2 3,4 5")
_RHYTHM = (
    (Player(guitar, -8, 0.4, low="E3", hold=0.5, strum=0.009), "c c c c"),
    (Player(brush, -19, -0.25), ". x . x"),
    (Player(cymbal, -23, 0.25), "x x,x x x,x"),
)

PIECE = Piece(
    tempo=124,
    beats=4,
    swing=0.63,
    sections=(
        Section(_CHORDS + "D7 | G7", (_VIBES, _ASKING), _TWO_STEP, _STRINGS, _FILL, *_RHYTHM),
        Section(
            _CHORDS + "Dm7 G7 | C6",
            (Player(clarinet, -1, 0.1), _ANSWER),
            (Player(vibraphone, -6, -0.3, second=True), _ANSWER),
            _TWO_STEP,
            _FILL,
            *_RHYTHM,
        ),
        Section("Gm7 | C7 | F | F6 | Am7 | D7 | Dm7 | G7", (Player(piano, 0), _BRIDGE), _WALK, _STRINGS, *_RHYTHM),
        Section(
            _CHORDS + "Dm7 G7 | C6",
            (_VIBES, _ANSWER),
            (Player(cornet, -7, 0.25, second=True), _ANSWER),
            _WALK,
            _STRINGS,
            _FILL,
            *_RHYTHM,
        ),
    ),
)
