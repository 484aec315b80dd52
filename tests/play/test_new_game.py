"""A game that the program does not ship is set up and saved like any other."""

from game.engine import Rules
from game.engine.games import GAMES
from game.play import seating
from game.play.formats.records import SavedMatch, decode_match
from game.play.formats.values import encode
from game.play.record import Seat, Setup
from game.storage.document import from_bytes, to_bytes
from tests.engine.new_game import HEARTS
from tests.play.touring import play_out

ROYAL = Setup(Rules.of("royal", target=11, ace_high=True, must_capture=True), (Seat("Ann"), seating.computer(1)))


def test_changing_to_it_keeps_the_length_and_the_house_rules_that_it_has():
    setup = seating.with_rule(seating.with_game(ROYAL, HEARTS), "players", 3)
    assert (setup.rules, len(setup.seats)) == (Rules.of(HEARTS, target=8, must_capture=True, players=3), 3)
    assert seating.with_game(setup, GAMES["draw"]).rules == Rules.of("draw", target=11, must_capture=True)


def test_its_match_is_saved_and_replayed():
    record, match, _ = play_out(seating.with_game(ROYAL, HEARTS), 1, [("random", "")] * 2)
    opened = decode_match(from_bytes(to_bytes(encode(SavedMatch(0, record))))).record
    assert (opened.setup.rules, opened.replay()) == (record.setup.rules, match)
