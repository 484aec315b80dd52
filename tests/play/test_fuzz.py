"""Any bytes give a value or our own short error."""

import random

import pytest

from game.paths import LEVELS
from game.play.formats.profiles import decode_roster
from game.play.formats.records import decode_match
from game.play.formats.settings import decode_settings, encode_settings
from game.play.formats.toml import BadFileError
from game.play.formats.values import encode
from game.play.puzzles.puzzle import read_puzzle
from game.play.record import Seat
from game.storage.document import DamagedError, NewerError, from_bytes, to_bytes
from tests.mangling import TIMES, mangled_bytes
from tests.play.saving import SAMPLES


def test_a_puzzle_is_refused_or_can_be_played(tmp_path):
    chance, file, refused = random.Random(1), tmp_path / "puzzle.toml", 0
    sound = [each.read_bytes() for each in sorted((LEVELS / "puzzles").glob("*.toml"))]
    for _ in range(100 * TIMES):
        file.write_bytes(mangled_bytes(chance.choice(sound), chance))
        try:
            puzzle = read_puzzle(file)
        except BadFileError as error:
            refused += 1
            assert 0 < len(str(error)) < 400
        else:
            match = puzzle.record(Seat("Ann")).replay()
            assert (match.in_round, match.round.turn, match.round.stock) == (True, 0, ())
    assert 0 < refused < 100 * TIMES


@pytest.mark.parametrize(
    ("name", "read", "write"),
    [
        ("settings.json", decode_settings, encode_settings),
        ("profiles.json", decode_roster, encode),
        ("unfinished/tour-1.json", decode_match, encode),
    ],
)
def test_a_saved_file_is_refused_or_can_be_saved_again(name, read, write):
    chance, content, refused = random.Random(name), (SAMPLES / name).read_bytes(), 0
    for _ in range(400 * TIMES):
        try:
            value = read(from_bytes(mangled_bytes(content, chance)))
        except (DamagedError, NewerError) as error:
            refused += 1
            assert len(str(error)) < 400
        else:
            again = to_bytes(write(value))
            assert to_bytes(write(read(from_bytes(again)))) == again
    assert 0 < refused < 400 * TIMES
