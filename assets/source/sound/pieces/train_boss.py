"""A stomp in C minor at full steam: AABA, on the night train's rising figure, with a bridge rising by semitones."""

from ..instruments import brush, clarinet, cornet, double_bass, kick, piano, rail, shaker, strings, tom
from ..score import Piece, Player, Section

_CHORDS = "Cm | Cm | Ab7 | G7 | Cm | Fm |"
_TUNE = """.,G4 C5,D5 Eb5 -,D5 | Eb5,. D5,C5 F#4 G4 | .,Ab4 C5,Eb5 Gb5 -,F5 | -,D5 B4,Ab4 G4 . |
    .,G4 C5,D5 Eb5 -,G5 | Ab5,. G5,F5 B4 C5 |"""
_ASKING = _TUNE + "Eb5,. Eb5,C5 Gb5 F5,Eb5 | D5 - G4,. ."
_ANSWER = _TUNE + "Eb5,C5 -,Ab4 B4,D5 -,B4 | C5 - . ."
_BRIDGE = """C5 -,Ab4 F4,Ab4 C5 | Db5 -,Bb4 Gb4,Bb4 Db5 | D5 -,B4 G4,B4 D5 | Eb5 -,C5 Ab4,C5 Eb5 |
    E5 -,C5 G4,Bb4 E5 | F5 -,C5 Ab4,C5 F5 | F#5 -,Eb5 C5,Eb5 F#5 | G5,. G5,. F5,D5 B4"""

_CORNET = Player(cornet, -1, -0.1, hold=0.8)
_STABS = (Player(piano, -8, 0.35, low="G3", hold=0.6), "c,. .,c . c,.")
_STRINGS = (Player(strings, -10, -0.4, low="C4", hold=1), "c - - -")
_ENGINE = (
    (Player(piano, -5, -0.25, low="F2", hold=0.7, room=0.4), "r,r o,r r,o r,o"),
    (Player(double_bass, -5, low="E2", hold=0.8, room=0.2), "r r f r | r r f w"),
    (Player(rail, -13, 0.15, room=0.4), "D3,A2 . C3,G2 ."),
    (Player(kick, -15, room=0), "x . x ."),
    (Player(brush, -16, -0.2), ". x . x | . x . x,x"),
    (Player(shaker, -19, 0.4), "x,.,x,x x,.,x,x x,.,x,x x,.,x,x"),
)

PIECE = Piece(
    tempo=140,
    beats=4,
    room=0.18,
    sections=(
        Section(_CHORDS + "Ab7 | G7", (Player(clarinet, -1, 0.1, hold=0.85), _ASKING), _STABS, *_ENGINE),
        Section(_CHORDS + "Ab7 G7 | Cm", (_CORNET, _ANSWER), _STABS, _STRINGS, *_ENGINE),
        Section(
            "Fm | Gb | G | Ab | C7 | Fm | F#dim | G7",
            (Player(piano, -1, 0.1), _BRIDGE),
            (Player(clarinet, -7, 0.3, octave=-1), _BRIDGE),
            (Player(tom, -14), "C3 .,G2 . G2 |" * 7 + "C3,C3 C3,C3 G2,G2 G2,G2"),
            _STRINGS,
            *_ENGINE,
        ),
        Section(
            _CHORDS + "Ab7 G7 | Cm",
            (_CORNET, _ANSWER),
            (Player(clarinet, -6, 0.3, hold=0.8, second=True), _ANSWER),
            _STABS,
            _STRINGS,
            *_ENGINE,
        ),
    ),
)
