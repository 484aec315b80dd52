from collections import Counter
from itertools import pairwise

import pytest

from game.ai import choose
from game.engine import Match, Round, Rules, parse_cards, parse_move, shuffled
from game.play.lessons.coaching import Coach, remarks
from game.text import Message

RULES = Rules.of("classic")
HELLO = Message("Hello")


def view_after(table, hand, theirs="KC KD QD", moves=(), pile="", stock="2C"):
    hands, piles = (parse_cards(hand), parse_cards(theirs)), (parse_cards(pile), ())
    match = Match.from_round(Round(RULES, 1, parse_cards(stock), hands, piles, ((), ()), 0, parse_cards(table), deal=1))
    for move in moves:
        match, _ = match.play(parse_move(move))
    return match.view(0)


@pytest.mark.parametrize(
    ("topic", "words", "true", "false"),
    [
        ("sweep", "Your 9♥ can clear", ("5C 4D", "9H JH"), ("5C 4D QC", "9H JH")),
        ("ace", "A♣ scores, and your 5♥", ("AC 4D QC", "5H JH"), ("AC 4D QC", "6H JH")),
        ("Cassino", "Big Cassino scores, and your 10♥", ("TD QC", "TH JH"), ("TC QC", "TH JH")),
        ("last deal", "takes last", ("QC", "5H", "KC", (), "", ""), ("QC", "5H")),
        (
            "majority",
            "most spades",
            ("QC", "5H", "KC", (), "3S 4S 5S 6S 7S 8S 9S"),
            ("QC", "5H", "KC", (), "3S 4S 5S 6S 7S 8S"),
        ),
        (
            "build",
            "build of 8 is safe so far. Your 8♠",
            ("5C QC", "3H 8S", "KC KD", ("build 8 3H 5C", "trail KC")),
            ("5C QC", "3H 8S", "8C KD", ("build 8 3H 5C", "take 8C 3H 5C")),
        ),
        (
            "missed",
            "your 9♥ could have taken",
            ("5C 4D QC", "9H JH", "KC KD", ("trail JH", "trail KC")),
            ("5C QC", "9H JH", "4D KD", ("trail JH", "trail 4D")),
        ),
    ],
)
def test_a_remark_is_made_only_when_it_is_true(topic, words, true, false):
    assert words in dict(remarks(view_after(*true)))[topic]
    assert topic not in dict(remarks(view_after(*false)))


def test_a_card_dealt_since_is_not_said_to_have_missed_a_take():
    view = view_after("5C 4D QC", "JH", "KC", ("trail JH", "trail KC"), stock="9H 9S 9C 9D 8H 8S 8C 8D")
    assert any(card.rank == "9" for card in view.hand)
    assert "missed" not in dict(remarks(view))


@pytest.mark.parametrize("seed", range(12))
def test_she_makes_a_few_remarks_each_once_and_names_no_hidden_card(seed):
    match, _ = Match.start(RULES, round_limit=1).deal(shuffled(RULES, seed))
    coach, topics = Coach(HELLO), []
    while match.in_round:
        view = match.view(match.round.turn)
        if view.seat == 0:
            said = coach.remark(view)
            assert coach.remark(view) == said
            assert not any(card.name in said for card in view.unseen)
            topics.append({words: topic for topic, words in remarks(view)}[said] if said not in ("", HELLO) else said)
        match, _ = match.play(choose(view, 1, seed))
    counts = Counter(filter(None, topics))
    assert set(counts.values()) == {1}
    assert {HELLO, "last deal"} < set(counts)
    assert all(second in ("", "sweep", "last deal") for first, second in pairwise(topics) if first)
