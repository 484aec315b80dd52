"""A slow boogie in G minor over the rail joints: AABCA, where the tune rests in C and reeds call from far off."""

from ..instruments import (
    brush,
    celesta,
    clarinet,
    double_bass,
    guitar,
    piano,
    rail,
    shaker,
    strings,
    vibraphone,
)
from ..score import Piece, Player, Section

_CHORDS = "Gm7 | C7 | Gm7 | C7 | Cm7 | Eb7 |"
_TUNE = """.,D4 G4,A4 Bb4 -,D5 | - -,C5 A4,G4 - | .,D4 G4,A4 Bb4 -,F5 | E5 - - . |
    .,G4 C5,D5 Eb5 -,G5 | - F5,Eb5 Db5 Bb4,G4 |"""
_ASKING = _TUNE + "Bb4,D5 - -,Bb4 G4 | A4 - - ."
_ANSWER = _TUNE + "C5,A4 -,G4 F#4 A4,G4 | - - . ."
_BRIDGE = """G5 -,Eb5 Bb4 C5,D5 | - C5,A4 - . | F5 -,D5 A4 Bb4,C5 | - Bb4,G4 - . |
    Eb5 -,C5 G4 A4,C5 | F#5 -,Eb5 D5 C5 | Bb4,Db5 -,Eb5 G5 Eb5,D5 | - - . ."""
_LIGHTS = """. . . . | . . . . | . .,D6 Bb5 F5 | A5 - - . |
    . . . . | . . . . | . .,C6 G5 Eb5 | F#5 - - ."""
_FAR_OFF = "G4+Bb4+D5 - -,. G4+Bb4+D5 | . . . . |" + ". . . . |" * 2

# The left hand rolls eight to the bar, and the bass marks the half bars under it.
_ON_G, _ON_C = "G2,G2 D3,D3 F3,F3 D3,D3 |", "C3,C3 G3,G3 A3,A3 G3,E3 |"
_ROLL = (_ON_G + _ON_C) * 2 + "C3,C3 G3,G3 Bb3,Bb3 G3,G3 | Eb3,Eb3 G3,G3 Bb3,Bb3 G3,Eb3 |"
_ON_D = "D3,D3 F#3,F#3 A3,A3 F#3,D3 |"

_LEFT_HAND = Player(piano, -5, -0.2, low="G2", hold=0.8, room=0.5)
_CLARINET = Player(clarinet, -3, 0.15)
_BASS = Player(double_bass, -5, low="E2", room=0.2)
_TWO_BEAT = (_BASS, "r - f - | r - f w")
_COMPING = (Player(guitar, -10, 0.4, hold=0.5, strum=0.009), ". c . c")
_STRINGS = (Player(strings, -12, -0.4, low="Bb3", hold=1), "c - - -")
_WHEELS = (
    (Player(rail, -13, 0.1, room=0.4), ".,D3 A2,C3 G2 ."),
    (Player(brush, -18, -0.25), "x - x - | x - x,x .,x"),
    (Player(brush, -18, 0.25), ". x,. . x,."),
    (Player(shaker, -24, 0.35), "x,x x,x x,x x,x"),
)

PIECE = Piece(
    tempo=112,
    beats=4,
    swing=0.64,
    room=0.28,
    sections=(
        Section(
            _CHORDS + "Gm7 | D7",
            (_CLARINET, _ASKING),
            (_LEFT_HAND, _ROLL + _ON_G + _ON_D),
            _TWO_BEAT,
            _COMPING,
            *_WHEELS,
        ),
        Section(
            _CHORDS + "D7 | Gm7",
            (Player(vibraphone, -2, 0.1), _ANSWER),
            (_LEFT_HAND, _ROLL + _ON_D + _ON_G),
            _TWO_BEAT,
            _COMPING,
            _STRINGS,
            *_WHEELS,
        ),
        Section(
            "Cm7 | F7 | Bb6 | Eb6 | Am7b5 | D7 | Eb7 | D7",
            (Player(piano, -1, 0.1), _BRIDGE),
            (Player(guitar, -7, 0.4, hold=0.5, strum=0.009), "c c c c"),
            (_BASS, "r t f w"),
            _STRINGS,
            *_WHEELS,
        ),
        Section(
            "Gm7 | Gm7 | Gm7 | C7 | Gm7 | Gm7 | Am7b5 | D7",
            (Player(clarinet, -10, -0.5, room=3), _FAR_OFF),
            (Player(celesta, -7, 0.4), _LIGHTS),
            (Player(vibraphone, -6, 0.2, low="Bb3", strum=0.015), "c -,c - ."),
            (
                Player(piano, -3, -0.2, hold=0.8, room=0.5),
                _ON_G * 3 + _ON_C + _ON_G * 2 + "A2,A2 Eb3,Eb3 G3,G3 Eb3,Eb3 |" + _ON_D,
            ),
            _TWO_BEAT,
            _STRINGS,
            *_WHEELS,
        ),
        Section(
            _CHORDS + "D7 | Gm7",
            (_CLARINET, _ANSWER),
            (Player(vibraphone, -8, -0.3, second=True), _ANSWER),
            (_LEFT_HAND, _ROLL + _ON_D + _ON_G),
            _TWO_BEAT,
            _COMPING,
            *_WHEELS,
        ),
    ),
)
