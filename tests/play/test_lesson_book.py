import random
from dataclasses import replace

import pytest

from game.engine import Card, Position, Rules, legal_moves, parse_cards
from game.engine.cards import JOKERS, STANDARD_PACK, cards_of
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES
from game.engine.parts.stacks import Stacks
from game.engine.parts.values import counting
from game.engine.position import cards_in
from game.play import rule_words
from game.play.lessons.book import MOST_ROWS, chapters
from game.play.lessons.examples import Example
from game.text import Text
from tests.engine.new_game import HEARTS
from tests.engine.samples import any_choice


def mixed(game, seed):
    dice, rules = random.Random(seed), Rules.of(game)
    for rule in HOUSE_RULES.values():
        if seed and rule.offered(rules):
            rules = Rules.from_dict({**rules.to_dict(), rule.name: any_choice(rule, rules, dice)})
    return rules


def passages(rules):
    return {(chapter.subject, each.heading): each for chapter in chapters(rules) for each in chapter.passages}


def refused(rules):
    """The examples that the rules forbid."""
    owned = rules.game.building.has_multiples
    return {
        ("Taking", "Courts"): not rules.values(Card("KS")) and rules.courts == "one",
        ("Taking", "Aces"): len(rules.values(Card("AS"))) == 1,
        ("Taking", "Must pair"): True,
        ("Taking", "The match comes first"): True,
        ("Taking", "One take only"): True,
        ("Taking", "No pairing"): True,
        ("Changing builds", "One at a time"): True,
        ("Changing builds", "The card to take it"): True,
        ("Trailing", "When it pairs"): True,
        ("Building", "The card to take it"): True,
        ("Building", "One at a time"): True,
        ("Building", "Builds in sums"): owned and not rules.builds_in_sums,
        ("Raising", "Your own build"): not rules.raise_own,
        ("Raising", "A multiple build"): True,
        ("Raising", "The limit"): True,
        ("Trailing", "When it could take"): rules.must_capture,
        ("Trailing", "When you own a build"): owned and not rules.owner_may_trail,
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_example_holds_under_any_house_rules(game):
    for rules in (mixed(game, seed) for seed in range(12)):
        examples = 0
        for place, passage in passages(rules).items():
            if isinstance(example := passage.picture, Example):
                examples += 1
                assert example.position.rules == rules
                forbidden = refused(rules).get(place, False)
                assert (example.move not in set(legal_moves(example.position))) == forbidden, (rules, place)
                assert example.verdict.startswith("Not allowed") == forbidden
            else:
                assert all(card in rules.pack for card, _ in passage.picture)
        assert examples >= (15 if rules.game.building.has_builds else 9)


@pytest.mark.parametrize(
    ("game", "house_rules", "place", "plain", "changed"),
    [
        ("classic", {"target": 11}, ("The game", "The aim"), "21 or more", "11 or more"),
        ("classic", {"draw": True}, ("The game", "The deal"), "6 deals", "drawn after each move"),
        ("spade", {"courts": "one-or-three"}, ("Taking", "Courts"), "takes one of", "one or three"),
        ("royal", {"ace_high": True}, ("Taking", "Aces"), "only 1", "1 or 14"),
        ("royal", {"twin_builds": False}, ("Building", "A multiple build"), "may also lie", "may not lie"),
        ("diamond", {"builds_in_sums": True}, ("Building", "Builds in sums"), "never part", "counts as one card"),
        ("draw", {"raise_own": False}, ("Raising", "Your own build"), "may raise", "may not raise"),
        ("zwicker", {"must_capture": True}, ("Trailing", "When it could take"), "optional", "may not be trailed"),
        ("classic", {"owner_may_trail": True}, ("Trailing", "When you own a build"), "may not trail", "may trail"),
        ("zwicker", {"sweeps": False}, ("Sweeps", "Sweep"), "scores 3 points", "scores nothing"),
        ("classic", {"sweeps_until": "last-card"}, ("Sweeps", "At the round’s end"), "can make", "makes no sweep"),
        ("scopa", {"sweeps_until": "end"}, ("Scope", "At the round’s end"), "makes no scopa", "can make a scopa"),
        ("finnish", {"cancel_sweeps": False}, ("Mökki", "Counting them"), "you keep two", "keeps all"),
        ("royal", {"loose_in_raise": True}, ("Raising", "Raising"), "cannot help", "may help"),
        ("spade", {"points": {"aces": 2}}, ("Scoring", "Aces"), "each of the 4", "each of the 4"),
        ("classic", {"count_out": True}, ("Scoring", "The match"), "After a round", "one item at a time"),
    ],
)
def test_a_house_rule_changes_its_passage_and_is_marked(game, house_rules, place, plain, changed):
    for rules, said, on in ((Rules.of(game), plain, False), (Rules.of(game, **house_rules), changed, True)):
        book = passages(rules)
        assert said in book[place].words
        assert book[place].changed(rules) == on
        marked = [each.house_rule for key, each in book.items() if key[0] == "House rules" and each.changed(rules)]
        assert marked == list(house_rules) * on


def test_values_and_scoring_are_the_games_own():
    zwicker, spade = passages(Rules.of("zwicker")), passages(Rules.of("spade", sweeps=False))
    assert [label for _, label in zwicker["The game", "Values"].picture] == ["11", "12", "13", "14", "2 to 14"]
    assert zwicker["Scoring", "Big Cassino"].badge == "10 pts"
    assert "worth 2 in all" in spade["Scoring", "Jack of spades"].words
    assert ("Scoring", "Sweeps") not in spade


@pytest.mark.parametrize("game", GAMES)
def test_a_game_without_builds_is_never_told_of_them(game):
    rules = Rules.of(game)
    told = [*(each.words for each in passages(rules).values()), *(name for name, _ in rule_words.moves(rules))]
    assert any("build" in each.lower() for each in told) == rules.game.building.has_builds


@pytest.mark.parametrize(
    ("game", "house_rules", "place"),
    [
        ("finnish", {"carry_ties": False}, ("Ties", "Most spades")),
        ("finnish", {"ten_stops_sweeps": False}, ("Mökki", "From 10 points")),
        ("dominican", {"finish": False}, ("The finish", "Starting on 19")),
        ("dominican", {"must_pair": False}, ("Taking", "Must pair")),
        ("dominican", {"must_pair": False}, ("Trailing", "When it pairs")),
    ],
)
def test_a_games_own_rule_is_told_until_it_is_turned_off(game, house_rules, place):
    assert place in passages(Rules.of(game))
    assert place not in passages(Rules.of(game, **house_rules))


def test_the_figures_of_ties_the_finish_and_the_primiera_follow_the_rules():
    ties = passages(Rules.of("finnish", points={"spades": 3}))["Ties", "Most spades"]
    assert [label for _, label in ties.picture] == ["3 pts", "6 pts", "9 pts"]
    finish = passages(Rules.of("dominican", target=31))
    for score, goal in ((28, "most cards"), (29, "Big Cassino"), (30, "most spades")):
        assert goal in finish["The finish", f"Starting on {score}"].words
    table = passages(Rules.of("escoba"))["Setenta", "What each card counts"].picture
    assert " ".join(f"{card.rank}:{label}" for card, label in table) == "7:21 6:18 A:16 5:15 4:14 3:13 2:12 K:10"


@pytest.mark.parametrize(("game", "heading"), [("scopa", "Leave a big table"), ("escoba", "Leave a safe table")])
def test_the_table_that_the_advice_leaves_cannot_be_swept(game, heading):
    rules = Rules.of(game)
    table = passages(rules)["Advice", heading].picture.outcome.table
    hand = tuple(card for card in rules.pack if card not in table)
    assert all(len(move.targets) < len(table) for move in legal_moves(Position(rules, table, hand)))


def test_only_partners_are_advised_on_pairing():
    assert ("Advice", "Dealer: keep pairs") in passages(Rules.of("scopone"))
    assert ("Advice", "Dealer: keep pairs") not in passages(Rules.of("scopa"))


@pytest.mark.parametrize("game", GAMES)
def test_a_page_with_examples_has_room_to_show_them(game):
    for chapter in (each for seed in range(3) for each in chapters(mixed(game, seed))):
        pictured = any(isinstance(each.picture, Example) for each in chapter.passages)
        assert 0 < len(chapter.passages) <= (MOST_ROWS if pictured else 12)


@pytest.mark.parametrize("game", [*list(GAMES)[:7], "finnish", "swedish", "dominican"])
def test_taking_the_last_court_does_leave_a_sweep(game):
    example = passages(Rules.of(game))["Advice", "Mind the last court"].picture

    def can_sweep(table):
        moves = legal_moves(Position(Rules.of(game), table, parse_cards("7H")))
        return any(set(move.targets) == set(cards_in(table)) for move in moves)

    assert can_sweep(example.outcome.table)
    assert not can_sweep(example.position.table)


ODD_GAMES = [
    HEARTS,
    replace(HEARTS, lines=HEARTS.lines[:1], building=Stacks()),
    replace(HEARTS, values={}),
    replace(GAMES["classic"], pack=cards_of("789TJQKA")),
    replace(GAMES["classic"], pack=cards_of("23456789")),
    replace(GAMES["royal"], values=counting("A23456789TJQK", 13), high_ace=2),
    replace(GAMES["royal"], hand_values={"A": (14,), "2S": (15,)}, high_ace=None),
]


@pytest.mark.parametrize("game", ODD_GAMES)
def test_the_book_of_any_game_shows_only_its_own_cards(game):
    for rules in (mixed(game, seed) for seed in range(6)):
        book = passages(rules)
        assert [book["Scoring", line.title].badge for line in rules.lines] == [line.worth for line in rules.lines]
        for passage in book.values():
            assert all(isinstance(text, Text) for text in (passage.heading, passage.words, passage.badge))
            if isinstance(example := passage.picture, Example):
                assert (example.move in set(legal_moves(example.position))) == bool(example.outcome)
            else:
                assert all(card in rules.pack for card, _ in passage.picture)


def test_examples_are_played_with_the_cards_that_have_their_values():
    rules = Rules.of(HEARTS)
    book = passages(rules)
    examples = {place: each.picture for place, each in book.items() if isinstance(each.picture, Example)}
    assert len(examples) >= 15
    assert [place for place, each in examples.items() if bool(each.outcome) == refused(rules).get(place, False)] == []
    assert str(examples["Taking", "Matching and adding"].move) == "take QH 7D TC"
    assert [label for _, label in book["The game", "Values"].picture] == list("912345678")


def test_a_value_that_differs_in_the_hand_is_shown():
    labels = dict(passages(Rules.of(ODD_GAMES[-1]))["The game", "Values"].picture)
    assert (labels["AS"], labels["2S"]) == ("1, 14 in hand", "2, 15 in hand")


def test_the_deal_shows_as_many_cards_as_start_on_the_table():
    def shown(game):
        return [card for card, _ in passages(Rules.of(game))["The game", "The deal"].picture]

    assert shown("classic") == shown("scopa") == ["5C", "KH", "3D", "7H"]
    assert (len(shown("dithmarschen")), len(shown("scopone"))) == (3, 10)  # with a bare table, a hand
    assert len(set(shown(HEARTS))) == len(shown(HEARTS)) == 6


@pytest.mark.parametrize(
    ("game", "changes", "rule", "words"),
    [
        ("royal", {}, "ace_high", "An ace counts 1 or 14, in the hand or loose on the table."),
        ("royal", {"high_ace": 11}, "ace_high", "An ace counts 1 or 11, in the hand or loose on the table."),
        ("zwicker", {}, "jokers", "The pack has six jokers, each worth anything from 2 to 14."),
        ("zwicker", {"values": {"X": (3, 4, 5)}}, "jokers", "six jokers, each worth anything from 3 to 5."),
        ("zwicker", {"pack": STANDARD_PACK + JOKERS[:2]}, "jokers", "The pack has 2 jokers."),
    ],
)
@pytest.mark.parametrize("on", [False, True])
def test_a_house_rule_is_described_with_the_games_own_numbers(game, changes, rule, words, on):
    book = passages(Rules.of(replace(GAMES[game], **changes), **{rule: on}))
    assert words in book["House rules", HOUSE_RULES[rule].title].words
