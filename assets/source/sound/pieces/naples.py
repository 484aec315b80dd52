"""A mandolin serenade in D minor and waltz time: ABA, with a Neapolitan sixth before the close."""

from ..instruments import accordion, double_bass, guitar, mandolin, shaker
from ..score import Piece, Player, Section

_VERSE_CHORDS = "Dm | Dm | Gm | Gm | A7 | A7 | Dm | Dm | D7 | D7 | Gm | Eb/G | Dm/A | A7 | Dm | Dm"
_VERSE = """A4 D5 E5 | F5 - E5,D5 | G5 - - | D5 - Bb4 | A4 C#5 D5 | E5 - F5,G5 | F5 -,E5 D5 | A4 - . |
    A4 D5 F#5 | A5 - G5,F#5 | Bb5 - - | G5 - Eb5 | F5 -,E5 D5 | E5 A4 C#5 | D5 - - | - . ."""
_REFRAIN_CHORDS = "C7 | C7 | F | F | C7 | C7 | F | F | Bb | Bbm | F | D7 | Gm | Em7b5 | A7 | A7"
_REFRAIN = """G4 C5 E5 | G5 - F5,G5 | A5 - - | F5 - C5 | Bb4 C5 E5 | Bb5 - A5,G5 | A5 -,G5 F5 | C5 - . |
    D5 F5 Bb5 | Bb5 - Db5 | C5 F5 A5 | A5 - F#5 | G5 -,F5 D5 | Bb4 D5 G5 | E5 - - | C#5 - ."""

_FIRST = Player(mandolin, 0, -0.2, hold=0.9)
_SECOND = Player(mandolin, -5, 0.35, hold=0.9, second=True)
_BASS = (Player(double_bass, -5, low="E2", room=0.2), "r - . | f - . | r - . | r - w")
_STRUM = (Player(guitar, -6, 0.3, low="F3", hold=0.8, strum=0.012), ". c c")

PIECE = Piece(
    tempo=134,
    beats=3,
    sections=(
        Section(_VERSE_CHORDS, (_FIRST, _VERSE), _BASS, _STRUM),
        Section(
            _REFRAIN_CHORDS,
            (_FIRST, _REFRAIN),
            (_SECOND, _REFRAIN),
            (Player(shaker, -22, -0.4), "x x,x x"),
            _BASS,
            _STRUM,
        ),
        Section(
            _VERSE_CHORDS,
            (Player(accordion, -2, 0.1, octave=-1), _VERSE),
            (Player(mandolin, -4, -0.3, hold=0.9), _VERSE),
            (Player(guitar, -6, 0.35, low="D3", hold=2), "1,2 3,4 3,2"),
            _BASS,
        ),
    ),
)
