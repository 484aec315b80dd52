"""A rag in C for a piano long out of tune: two sixteen-bar strains, ABA, over a stride left hand."""

from ..instruments import banjo, brush, double_bass, saloon_piano, woodblock
from ..score import Piece, Player, Section

_FIRST_CHORDS = "C | C | F | C | C | A7 | D7 | G7 | C | C7 | F | F#dim | C/G A7 | D7 G7 | C | G7"
_FIRST = """E5,G5 -,A5 G5,E5 C5,D5 | D#5,E5 -,C5 G4 . | F5,A5 -,C6 A5,F5 C5,D5 | E5,G5 -,E5 C5 . |
    G4,C5 E5,G5 -,E5 G5,G#5 | A5,E5 -,C#5 A4,C#5 E5,G5 | F#5,A5 -,F#5 D5,E5 F#5 | G5 F5,D5 B4,G4 . |
    E5,G5 -,A5 G5,E5 C5,D5 | D#5,E5 -,G5 Bb5 . | A5,C6 -,A5 F5,G5 A5 | A5,C6 -,A5 F#5,D#5 F#5 |
    G5,E5 -,G5 A5,E5 C#5 | D5,F#5 A5,G5 -,F5 D5,B4 | C5 E5,G5 C6 . | . G4,A4 B4,C5 D5,D#5"""
_SECOND_CHORDS = "C7 | C7 | F | F | C7 | C7 | F | F | A7 | A7 | Dm | Dm | D7 | D7 | G7 | G7"
_SECOND = """G5 E5,G5 -,E5 C5 | Bb4,C5 E5,A5 - G5 | A5 F5,A5 -,F5 C5 | A4,C5 F5,D5 - C5 |
    G5 E5,G5 -,E5 C5 | Bb5,A5 G5,E5 - C5 | F5,G5 G#5,A5 -,F5 D5 | C5 - . . |
    E5 C#5,E5 -,C#5 A4 | G5,F5 E5,A5 - G5 | F5 D5,F5 -,D5 A4 | D5,E5 F5,A5 - . |
    F#5 D5,F#5 -,A5 C6 | A5,F#5 D5,E5 - F#5 | G5 . G5,F5 -,D5 | B4,G4 A4,B4 D5 ."""

_RIGHT_HAND = Player(saloon_piano, 0, 0.15)
_STRIDE = "r . f . | r . f . | r . f . | r . t w"
_LEFT_HAND = (
    (Player(saloon_piano, -6, -0.2, low="E2"), _STRIDE),
    (Player(saloon_piano, -6, -0.15, hold=0.5, strum=0.003), ". c . c"),
    (Player(double_bass, -8, low="E2", room=0.2), _STRIDE),
)

PIECE = Piece(
    tempo=156,
    beats=4,
    swing=0.54,
    room=0.18,
    sections=(
        Section(_FIRST_CHORDS, (_RIGHT_HAND, _FIRST), *_LEFT_HAND),
        Section(
            _SECOND_CHORDS,
            (Player(banjo, -1, 0.3, hold=1.3, octave=-1), _SECOND),
            (Player(saloon_piano, -5, 0.1), _SECOND),
            (Player(woodblock, -19, -0.45), "G5 D5,D5 G5 D5"),
            *_LEFT_HAND,
        ),
        Section(
            _FIRST_CHORDS,
            (_RIGHT_HAND, _FIRST),
            (Player(saloon_piano, -7, 0.05, second=True), _FIRST),
            (Player(brush, -19, -0.35), ". x . x"),
            *_LEFT_HAND,
        ),
    ),
)
