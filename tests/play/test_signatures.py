"""A table's own rule: what it pays, that it is kept, and that opponents play for it fairly."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import choose, hint
from game.engine import Kind, Rules, is_legal, parse_move
from game.engine.games import GAMES
from game.engine.parts.take_lines import SHAPES
from game.play.formats.records import SavedMatch, decode_match
from game.play.formats.values import encode
from game.play.record import Seat
from game.play.tour.library import VenueLibrary
from game.play.tour.progress import Difficulty
from game.play.tour.seating import setup_for
from game.play.tour.talk import Talk
from game.text import BLANK
from game.venues.faults import VenueError
from game.venues.signatures import read_signature
from game.venues.venue import Cue
from tests.ai.tables import arranged, mover, played, with_unseen_rearranged
from tests.play.touring import play_out
from tests.venues.shipped import STOPS, load_once

SHELF = VenueLibrary(load_once, Path("nowhere"))
TAKES = [  # a signature, a table, a hand, a take that it pays for, and one that it does not
    ("haul 3", "5C 2H AS 7D", "8H 7S", "take 8H 5C 2H AS", "take 7S 5C 2H"),
    ("build", "[8 5C 3H] 4D", "8H 8S 4S", "take 8H 5C 3H", "take 4S 4D"),
    ("red", "5D 3H 2C 4H", "8H 6D", "take 8H 5D 3H", "take 6D 2C 4H"),
    ("black", "5C 3S 2C 4S", "8S 6D", "take 8S 5C 3S", "take 6D 2C 4S"),
    ("four-suits", "5C 2D AS 3S", "8H 6H", "take 8H 5C 2D AS", "take 6H 2D AS 3S"),
    ("twin", "9D 4C", "9H 4H", "take 9H 9D", "take 4H 4C"),
    ("triple", "9D 9C 4C", "9H 4H", "take 9H 9D 9C", "take 4H 4C"),
    ("run", "2D 3C 4C", "9H 5H", "take 9H 2D 3C 4C", "take 5H 2D 3C"),
    ("halves", "3D 3C 5C", "6H 8H", "take 6H 3D 3C", "take 8H 3D 5C"),
    ("small-sum 6", "2D 4C 5C", "6H 7H", "take 6H 2D 4C", "take 7H 2D 5C"),
    ("leave-one", "2D 4C KC", "6H 2H", "take 6H 2D 4C", "take 2H 2D"),
    ("tower", "[8 5C 2H AD] [9 5D 4H]", "8H 9S", "take 8H 5C 2H AD", "take 9S 5D 4H"),
    ("multiple", "{8 5C 3H 8D} [9 5D 4H]", "8H 9S", "take 8H 5C 3H 8D", "take 9S 5D 4H"),
    ("steal", "[8 5C 3H] 4D", "8H 4S", "take 8H 5C 3H", "take 4S 4D"),
]


def game_with(text, game="classic"):
    return read_signature(text, BLANK, GAMES[game])[1]


def featured(rules):
    return next(line for line in rules.lines if line.featured)


def tour_setup(face, **changes):
    venue, opponent = SHELF.venue(face.partition("/")[0]), SHELF.opponent(face)
    return replace(setup_for(venue, opponent, Seat("You"), Difficulty.STANDARD), **changes)


@pytest.mark.parametrize(("text", "table", "hand", "paid", "unpaid"), TAKES)
def test_a_take_of_its_shape_pays_and_another_does_not(text, table, hand, paid, unpaid):
    view = arranged(table, hand, game_with(text))
    if text == "build":
        view = replace(view, table=(replace(view.table[0], owner=0), *view.table[1:]))
    moves = [parse_move(paid), parse_move(unpaid)]
    assert all(is_legal(view.position, move) for move in moves)
    assert [featured(view.rules).rewards(view.rules, view.table, 0, move) for move in moves] == [True, False]


def test_every_shape_is_tried():
    assert {text.split()[0] for text, *_ in TAKES} == set(SHAPES)


@pytest.mark.parametrize("seed", range(3))
def test_it_pays_both_sides_for_what_they_did_and_nothing_else_changes(seed):
    setup = tour_setup("london/tilly", rules=Rules.of(game_with("haul 3 pays 2")))
    record, match, _ = play_out(setup, seed, [("greedy", "")] * 2)
    plain = replace(record, setup=replace(setup, rules=Rules.of("classic")), rounds=record.rounds[:1]).replay()
    hauls = [turn.seat for turn in plain.round.history if turn.move.kind is Kind.TAKE and len(turn.move.targets) > 2]
    assert hauls
    assert match.results[0].points == tuple(
        points + 2 * hauls.count(side) for side, points in enumerate(plain.results[0].points)
    )


def test_hearts_count_instead_of_spades():
    record, match, _ = play_out(tour_setup("riverboat/odette"), 1, [("greedy", "")] * 2)
    counts = {tally.line.name: tally.counts for tally in match.results[0].tallies}
    piles = replace(record, rounds=record.rounds[:1]).replay().round.piles
    assert "Spades" not in counts
    assert counts["Hearts"] == tuple(sum(card.suit == "H" for card in pile) for pile in piles)


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("hual 3", "classic", "haul"),
        ("haul 1", "classic", "from 2 to 13"),
        ("haul pays lots", "classic", "what the signature pays"),
        ("twin 3", "classic", "with no '3'"),
        ("suit cups", "classic", "hearts"),
        ("card QH QS", "classic", "needs one card"),
        ("rank 9", "scopa", "no card in the pack"),
        ("steal", "scopa", "no such builds"),
        ("sweep", "classic", "changes nothing"),
    ],
)
def test_a_signature_that_cannot_work_is_refused_with_its_cause(text, game, cause):
    with pytest.raises(VenueError, match=cause):
        game_with(text, game)


def test_the_21_each_have_their_own_and_no_feat_that_the_deal_decides():
    challenges = [opponent.challenge for stop in STOPS for opponent in SHELF.venue(stop).opponents]
    assert len({each.signature.rule for each in challenges}) == len({each.signature.title for each in challenges}) == 21
    matches = [opponent.challenge for stop in STOPS for opponent in SHELF.venue(stop).matches]
    kinds = {feat.kind for each in matches for feat in each.feats}
    assert kinds.isdisjoint({"capture", "aces", "sevens", "jokers", "courts"})


@pytest.mark.parametrize("stop", STOPS)
def test_a_saved_match_keeps_its_signature(stop):
    for opponent in SHELF.venue(stop).opponents:
        setup = tour_setup(f"{stop}/{opponent.id}", round_limit=1)
        record, match, _ = play_out(setup, 2, [("greedy", "")] * len(setup.seats))
        reopened = decode_match(json.loads(json.dumps(encode(SavedMatch(0, record))))).record
        assert opponent.challenge.signature.is_in(reopened.setup.rules)
        assert reopened.replay().scores == match.scores


@pytest.mark.parametrize("stop", STOPS)
def test_playing_for_it_needs_no_hidden_card(stop):
    for opponent in SHELF.venue(stop).opponents:
        challenge = opponent.challenge
        for match in list(played(challenge.rules, 5))[3::16]:
            views = mover(match), mover(with_unseen_rearranged(match, 1))
            assert len({choose(view, challenge.level, 1, challenge.style) for view in views}) == 1


@pytest.mark.parametrize(
    ("text", "table", "hand"),
    [
        ("triple", "9D KC 4C", "KH 5H 9H 9C"),
        ("rank 7", "7D KC QC", "KH 2H 9H"),
        ("haul 3", "2D 3C KC QC", "KH 4H 9H"),
    ],
)
def test_an_opponent_with_a_style_builds_for_its_signature(text, table, hand):
    def times(game):
        view = arranged(table, hand, game)
        return sum(choose(view, 2, seed, "cautious").kind is Kind.BUILD for seed in range(20))

    assert times(game_with(text)) >= 2 * max(1, times("classic"))


def test_a_hint_says_what_the_signature_pays():
    advice = hint(arranged("9D 4C KC QH", "9H 4H", game_with("twin pays 3")), 0)
    assert advice.move == parse_move("take 9H 9D")
    assert "This earns 3 points for twins." in advice.reason


@pytest.mark.parametrize("face", ["london/tilly", "london/pym", "riverboat/hollis", "riverboat/odette"])
def test_they_speak_when_it_pays_them_and_when_it_pays_you(face):
    setup, said = tour_setup(face), set()
    for seed in range(8):
        record, _, events = play_out(setup, seed, [("greedy", "")] * 2)
        talk = Talk(replace(record, rounds=()), SHELF.opponent)
        said |= {remark.words for event in events for remark in talk.hear(event, "chatty")}
    lines = SHELF.opponent(face).lines
    assert said.intersection(lines[Cue.SIGNATURE])
    assert said.intersection(lines[Cue.SIGNATURE_LOST])
