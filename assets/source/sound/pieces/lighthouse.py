"""A slow sea song in D Dorian and six-eight, over the surf and a bell buoy: AABA."""

from ..instruments import accordion, bell, brush, double_bass, flute, guitar, harp, surf
from ..score import Piece, Player, Section

_CHORDS = "Dm | C | Dm | Am | F | C |"
_TUNE = """D4,-,E4 F4,-,A4 | G4,-,E4 C4,-,E4 | D4,F4,A4 D5,-,C5 | A4 -,.,G4 |
    A4,-,C5 F5,-,D5 | E5,-,C5 G4,-,A4 |"""
_ASKING = _TUNE + "B4,-,G4 D5,C5,B4 | A4 -,-,."
_ANSWER = _TUNE + "B4,A4,G4 A4,-,E4 | D4 -,-,."
_BRIDGE = """F5 C5,D5,F5 | E5,-,D5 C5,-,G4 | B4,-,D5 G5,-,E5 | D5 -,.,E5 |
    F5,-,A5 F5,E5,D5 | E5,-,G5 E5,D5,C5 | D5,-,Bb4 F4,G4,Bb4 | A4 -,-,."""

_SQUEEZEBOX = Player(accordion, -1, -0.15)
_SHORE = (
    (Player(double_bass, -5, low="E2", room=0.2), "r f | r r"),
    (Player(guitar, -5, 0.35, low="D3", hold=2), "1,2,3 4,3,2"),
    (Player(brush, -22, 0.2, hold=0.5), "x x,.,x"),
    (Player(surf, -19, -0.4, hold=1), "x - | - - | - - | . ."),
    (Player(bell, -13, 0.5), ". . | . . | . . | . A4"),
)

PIECE = Piece(
    tempo=58,
    beats=2,
    room=0.3,
    sections=(
        Section(_CHORDS + "G | Am", (_SQUEEZEBOX, _ASKING), *_SHORE),
        Section(
            _CHORDS + "G Am | Dm",
            (Player(harp, 0, -0.1, octave=1), _ANSWER),
            (Player(accordion, -10, -0.3, low="A3", hold=1), "c -"),
            *_SHORE,
        ),
        Section(
            "F | C | G | Dm | F | C | Bb | Am",
            (Player(flute, -1, 0.1), _BRIDGE),
            (Player(accordion, -7, -0.3, second=True), _BRIDGE),
            *_SHORE,
        ),
        Section(_CHORDS + "G Am | Dm", (_SQUEEZEBOX, _ANSWER), (Player(harp, -5, 0.2, octave=1), _ANSWER), *_SHORE),
    ),
)
