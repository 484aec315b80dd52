import re
from pathlib import Path

from game import engine
from game.engine import Kind, Match, Outcome, Round, RoundScore, Rules, Turn, check, events, legal_moves, shuffled


def test_the_manual_names_every_export():
    manual = (Path(__file__).parents[2] / "docs" / "engine.md").read_text("utf-8")
    assert {*engine.__all__, *events.__all__} <= set(re.findall(r"`(\w+)`", manual))


def test_a_round_can_be_followed_with_the_exports_alone():
    rules = Rules.of("classic")
    match, happened = Match.start(rules).deal(shuffled(rules, 7))
    assert Match.from_round(match.round) == match
    while match.in_round:
        move = next(legal_moves(match.round.position))
        assert (type(move.kind), type(check(match.round.position, move))) == (Kind, Outcome)
        match, more = match.play(move)
        happened += more
    assert {type(event).__name__ for event in happened} <= set(events.__all__)
    assert [type(each) for each in (match.round, match.round.history[0], *match.results)] == [Round, Turn, RoundScore]
