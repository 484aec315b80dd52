"""A minuet in F for harpsichord, in rounded binary form. Flute and strings take the repeats."""

from ..instruments import flute, harpsichord, pizzicato, strings
from ..score import Piece, Player, Section

_CHORDS = "F | C/E | Dm | Am/C | Bb | F/A |"
_TUNE = "F5 A5,G5 F5 | G5 C5 C5 | D5 F5,E5 D5 | E5 A4 A4 | Bb4,C5 D5,E5 F5,D5 | C5 F5 A5 |"
_BASS = "F3 F2 F3 | E3 C3 E3 | D3 D2 D3 | C3 A2 C3 | Bb2 D3 Bb2 | A2 C3 F3 |"

_OPENING = (_CHORDS + "G7 | C", _TUNE + "G5,F5 E5,D5 C5,D5,C5,B4 | C5 - .", _BASS + "B2 G2 G2 | C3 G2 E2")
_MIDDLE = (
    "D7 | Gm | C7 | F | Bb | Gm | C | C7",
    """A5 F#5,G5 A5,C5 | Bb4 D5 G5 | G5 E5,F5 G5,Bb4 | A4 C5 F5 |
    D5,F5 Bb5,A5 G5,F5 | Bb4,D5 G5,F5 E5,D5 | E5 G5,F5 E5,D5 | C5 - .""",
    "F#2 D3 F#3 | G3 G2 Bb2 | E2 C3 E3 | F3 F2 A2 | Bb2 D3 Bb2 | G2 Bb2 G2 | C3 E3 G3 | C3,Bb2 A2,G2 C3",
)
_RETURN = (_CHORDS + "Gm F C7 | F", _TUNE + "D5,G5 F5 E5,F5,E5,G5 | F5 - .", _BASS + "Bb2 C3 C2 | F2 C3 A2")


def _solo(chords: str, tune: str, bass: str) -> Section:
    return Section(
        chords,
        (Player(harpsichord, 0, 0.15, hold=0.85), tune),
        (Player(harpsichord, -8, -0.1, low="A3", strum=0.022), "c - ."),
        (Player(harpsichord, -6, -0.25, hold=0.8), bass),
        (Player(pizzicato, -8, -0.2, room=0.4), bass),
    )


def _consort(chords: str, tune: str, bass: str) -> Section:
    return Section(
        chords,
        (Player(flute, -1, 0.2, hold=0.85), tune),
        (Player(harpsichord, -7, -0.3, low="A3", hold=1.5), "1,3 2,3 1,3"),
        (Player(strings, -11, 0.4, hold=1), "c - -"),
        (Player(pizzicato, -5, -0.1, room=0.4), bass),
    )


PIECE = Piece(
    tempo=112,
    beats=3,
    room=0.32,
    sections=(
        _solo(*_OPENING),
        _consort(*_OPENING),
        _solo(*_MIDDLE),
        _solo(*_RETURN),
        _consort(*_MIDDLE),
        _consort(*_RETURN),
    ),
)
