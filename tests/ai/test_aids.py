import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.ai.aids import warning
from game.engine import Move, Position, check, is_legal, legal_moves, parse_move
from game.engine.advice import takeable
from game.engine.position import cards_in
from tests.ai.tables import arranged, mixed_rules, mover, played

RANKS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K", "joker": "X"}


@pytest.mark.parametrize(
    ("view", "move", "expected"),
    [
        (arranged("5C 3D KH", "9H KS"), "take KS KH", "This leaves a sweep for an 8."),
        (arranged("5C 3D KH", "9H KS", gone="8S 8H 8D 8C"), "take KS KH", None),
        (arranged("5C 3D KH", "9H KS", sweeps=False), "take KS KH", None),
        (arranged("KH", "KS 4C", courts="any", gone="KD"), "trail KS", "This leaves a sweep for a king."),
        (arranged("KH QH", "TD 4C"), "trail TD", "This leaves Big Cassino open to a 10."),
        (arranged("KH QH", "TD 4C", gone="TS TH TC"), "trail TD", None),
        (arranged("KH 6H", "AS 4C"), "trail AS", "This leaves A♠ open to an ace or a 7."),
        (arranged("KH QH", "TD 4C"), "trail 4C", None),
        (arranged("KH QH", "TD"), "trail TD", None),
        (arranged("", "4C 9H"), "trail 4C", None),
        (arranged("AS KH QH", "JC 9H"), "trail JC", None),
        (arranged("KH QH", "TD 4C", points={"big-cassino": 0}), "trail TD", None),
        (arranged("5C KH", "KS 2H", "scopa"), "take KS KH", "This leaves a scopa for a 5."),
        (arranged("6C KH", "5S 2H", "escoba"), "take 5S KH", "This leaves an escoba for a queen."),
        (arranged("KH QH", "7D 4C", "scopa"), "trail 7D", "This leaves the settebello open to a 7."),
        (arranged("9C 7H KH", "KS 4H", "finnish"), "take KS KH", "This leaves a mökki for Big Cassino."),
        (replace(arranged("9C 7H KH", "KS 4H", "finnish"), stock_size=0), "take KS KH", None),
        (arranged("TC TH 3S", "3C 9H", "dithmarschen"), "take 3C 3S", "This leaves a Zwick for a 10 or Joker 20."),
        (arranged("", "AS 4C", "dominican", sweeps=False), "trail AS", "This leaves A♠ open to an ace."),
        (replace(arranged("", "AS 4C", "dominican", sweeps=False), scores=(0, 20)), "trail AS", None),
    ],
)
def test_it_warns_of_what_is_possible_and_could_be_avoided(view, move, expected):
    assert warning(view, parse_move(move)) == expected


def test_every_warning_names_unseen_cards_that_could_do_it():
    said = Counter()
    for seed in range(7):
        for view in map(mover, played(mixed_rules(seed), seed)):
            for move in islice(legal_moves(view.position), 4):
                text = warning(view, move)
                said[text and "sweep" in text] += 1
                if not text:
                    continue
                table = check(view.position, move).table
                prize, ranks = re.fullmatch(r"This leaves (?:a sweep for|(.+) open to) (.+)\.", text).groups()
                name = {"Big Cassino": "10♦", "Little Cassino": "2♠"}.get(prize, prize)
                for rank in re.findall(r"an? (\w+)", ranks) or pytest.fail(text):
                    card = next(card for card in view.unseen if card.rank == RANKS.get(rank, rank))
                    rival = Position(view.rules, table, (card,), 9)
                    if prize:
                        assert name in {each.name for each in cards_in(takeable(rival, card))}
                    else:
                        assert is_legal(rival, Move.take(card, table))
    assert said[True] and said[False] and said[None] > 2 * (said[True] + said[False])


def test_on_a_crowded_table_it_warns_of_a_trailed_prize():
    view = arranged("2C 3C 4C 5C 6C 7C 8C 9C JC QC KC", "TD KH")
    assert warning(view, parse_move("trail TD")) == "This leaves Big Cassino open to a 10."
    assert warning(view, parse_move("trail KH")) is None
