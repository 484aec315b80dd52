from dataclasses import replace
from unittest.mock import Mock

import pytest

from game.ai.reasons import passed_over, rather_than
from game.engine import IllegalMoveError, Match, Rules, Turn, check, parse_cards, parse_move, parse_position
from game.play import rule_words, words
from game.play.lessons.book import chapters
from game.play.lessons.lesson import Technique
from game.play.parties import Party, sides_of
from game.play.record import Seat, Setup
from game.play.shown_round import ShownRound
from game.scenes.learn.instructions import making
from game.text import verbatim
from game.ui.actions import Device
from tests.play.saving import played

YOU, PIP = Party(you=True), Party((verbatim("Pip"),))


@pytest.mark.parametrize(
    ("scores", "limit", "said"),
    [
        ((7, 4), None, "14 points to go for you."),
        ((4, 20), None, "1 point to go for Pip."),
        ((7, 4), 2, "14 points to go for you, or the lead after 1 more round."),
        ((7, 4), 3, "14 points to go for you, or the lead after 2 more rounds."),
        ((6, 6), 1, "Level at 6: another round."),
    ],
)
def test_the_standing_knows_of_a_round_limit(scores, limit, said):
    match = replace(Match.start(Rules.of("classic"), scores=scores, round_limit=limit), round_number=1)
    assert words.standing(match, (YOU, PIP)) == said


def test_a_side_with_you_in_it_reads_the_same_from_either_seat():
    rules = Rules.of("classic", players=4, partners=True, target=1)
    *_, (_, match) = played(Setup(rules, (Seat("A"),) * 4))
    for seats in ((YOU, YOU, PIP, PIP), (PIP, PIP, YOU, YOU)):
        assert words.standing(match, sides_of(rules, seats)) == "The match goes to you & Pip."


def test_somebody_called_you_is_not_you():
    assert words.victory(Party((verbatim("You"),))) == "You wins!"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_rule_book_tells_of_a_short_last_deal_only_where_there_is_one(players):
    assert "The last 6 cards" in str(chapters(Rules.of("zwicker", players=players)))
    for rules in (Rules.of("zwicker", players=players, jokers=False), Rules.of("classic", players=players)):
        assert "The last" not in rule_words.deal_in_full(rules)


def test_the_picture_agrees_with_the_view_on_the_last_taker_and_the_unseen_cards():
    for _, match in played():
        picture, view = ShownRound.of(match, (0,)), match.view(0)
        assert (picture.last_to_take, picture.unseen(0)) == (view.last_taker, view.unseen)


@pytest.mark.parametrize(
    ("game", "table", "hand", "move", "preview", "announced"),
    [
        ("dithmarschen", "9C 6H", "2H 7D", "build 7 2H 9C", "Build 7:  9 \u2212 2 = 7", "Pip builds 9 \u2212 2 = 7"),
        ("dithmarschen", "7C 6H", "7H 7D", "build 7 7H 7C", "Build 7:  7 paired with 7", "Pip pairs 7 with 7"),
        ("classic", "7C 6H", "7H 7D", "build 7 7H 7C", "Build 7:  7  and  7", "Pip builds 7  and  7"),
        ("escoba", "4C 7H 2S", "4S", "take 4S 4C 7H", "Take 4 + 4 + 7 = 15  ·  3 cards", "Pip takes 4 + 4 + 7 = 15"),
        ("escoba", "KC 2S", "5S", "take 5S KC", "Take 5 + 10 = 15  ·  2 cards", "Pip takes 5 + 10 = 15"),
    ],
)
def test_a_sum_is_written_as_it_is_made(game, table, hand, move, preview, announced):
    position, move = parse_position(Rules.of(game), table, hand), parse_move(move)
    outcome = check(position, move)
    assert words.preview(position.rules, move, outcome) == preview
    assert words.announced(position.rules, PIP.name, move, outcome) == announced


@pytest.mark.parametrize(
    ("rules", "in_time", "promise", "chip", "ending"),
    [
        (Rules.of("classic"), True, "3 cards, a sweep!", "Sweep", ": a sweep"),
        (Rules.of("classic", sweeps=False), True, "3 cards", "Take", ""),
        (Rules.of("scopa"), True, "3 cards, a scopa!", "Scopa", ": a scopa"),
        (Rules.of("scopa"), False, "3 cards, too late for a scopa", "Take", ""),
        (Rules.of("finnish"), True, "3 cards, a mökki!", "Mökki", ": a mökki"),
        (Rules.of("finnish").for_round((10, 0)), True, "3 cards", "Take", ""),
    ],
)
def test_a_cleared_table_has_the_games_own_name_only_when_it_scores(rules, in_time, promise, chip, ending):
    position, move = replace(parse_position(rules, "4C 3H", "7H"), may_sweep=in_time), parse_move("take 7H 4C 3H")
    outcome = check(position, move)
    assert (words.promise(rules, move, outcome), words.chip(rules, move, outcome, False)[0]) == (promise, chip)
    told = words.told(rules, YOU, Turn(0, move, position.table, 1, outcome.sweep))
    assert told == f"You took {words.named(move.targets, rules)} with {move.card.name}{ending}"


@pytest.mark.parametrize(
    ("cards", "sweeps", "ending"),
    [("AC 2C 5H 7H", True, ": an escoba"), ("KC KH 5H 5S", True, ": 2 escobas"), ("AC 2C 5H 7H", False, "")],
)
def test_the_dealers_opening_take_is_told(cards, sweeps, ending):
    cards = parse_cards(cards)
    told = words.dealer_took(Rules.of("escoba", sweeps=sweeps), PIP, cards)
    assert told == f"Pip dealt {words.named(cards, Rules.of('escoba'))} and took them{ending}"


def test_a_side_in_the_finish_is_promised_no_points():
    position, move = parse_position(Rules.of("dominican"), "AC 5H", "AH"), parse_move("take AH AC")
    promises = [words.promise(position.rules, move, check(position, move), scoring) for scoring in (True, False)]
    assert promises == ["2 cards, 2 points", "2 cards"]


def test_a_joker_with_a_value_of_its_own_is_never_plain_joker():
    rules = Rules.of("dithmarschen", must_capture=True)
    position = parse_position(rules, "[20 KH 6C] X1 5S 10C", "X2 5H")
    take, other = parse_move("take X2 KH 6C"), parse_move("take 5H 5S")
    assert words.announced(rules, PIP.name, take, check(position, take)) == "Pip takes K♥ 6♣ with Joker 20"
    assert "with Joker 20 rather" in rather_than(rules, take, other)
    assert "Joker 15" in passed_over(rules, parse_move("take X2 X1 5S"))
    assert "Joker 15" in making(rules, parse_move("take X2 X1 5S"), Technique.PICK, Mock(device=Device.MOUSE), False)
    for illegal in ("trail X2", "build 5 X2 10C"):
        with pytest.raises(IllegalMoveError, match="Joker 20"):
            check(position, parse_move(illegal))


def test_wild_jokers_share_their_name():
    assert words.named(parse_cards("X1 X2"), Rules.of("zwicker", jokers=True)) == "Joker Joker"
