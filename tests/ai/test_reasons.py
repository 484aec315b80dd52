"""Every kind of sentence is read back, and its claim checked by brute force through the engine."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import islice

from game.ai.reasons import reason
from game.engine import Build, Position, Rules, check, legal_moves, parse_move, parse_position
from game.engine.events import Clinched, Swept
from game.engine.position import Kind, cards_in
from game.text import Message
from tests.ai.tables import mixed_rules, mover, played
from tests.ai.test_endgame import minimax

NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


class Facts:
    def __init__(self, match, move):
        self.view, self.move, self.rules = mover(match), move, match.rules
        self.after, self.events = match.play(move)
        self.outcome = check(self.view.position, move)
        self.rest = tuple(card for card in self.view.hand if card != move.card)
        self.builds = [thing for thing in self.outcome.things if isinstance(thing, Build)]

    @cached_property
    def takes(self):
        return [move for move in legal_moves(self.view.position) if move.kind is Kind.TAKE]

    def card(self, name):
        named = {"Big Cassino": "10♦", "Little Cassino": "2♠"}.get(name, name)
        return {card for card in self.rules.pack if card.name == named}

    def takes_by(self, cards, table):
        moves = (move for card in cards for move in legal_moves(Position(self.rules, table, (card,), 9)))
        return [move for move in moves if move.kind is Kind.TAKE]

    def sweepable(self, table):
        return any(len(move.targets) == len(cards_in(table)) for move in self.takes_by(self.view.unseen, table))

    def unseen_worth(self, value):
        return sum(int(value) in self.rules.hand_values(card) for card in self.view.unseen)

    def owners(self, value):
        return {build.owner for build in self.builds if build.value == int(value) and build.owner is not None}

    def rivals(self, value):
        turns = self.view.history
        for build in (build for build in self.builds if build.value == int(value)):
            adders = [turn.seat for turn in turns if turn.move.kind is Kind.BUILD and turn.move.card in build.cards]
            if self.rules.side_of(adders[-1] if build.owner is None else build.owner) != self.view.side:
                return True
        return False

    def brings_home(self, holder):
        """What a take of the new build by this held card wins."""
        wanted = {self.move.card, *self.move.targets}
        takes = self.takes_by(self.card(holder).intersection(self.rest), self.outcome.table)
        return next({move.card, *wanted} for move in takes if set(move.targets) == wanted)

    def lead(self):
        return minimax(self.after, self.view.side)[1]


OPENINGS = {
    r"Takes (\w+) cards": lambda f, n: f.move.kind is Kind.TAKE and number(n) == len(f.move.targets) + 1,
    r"Builds (\d+)": lambda f, value: f.move.kind is Kind.BUILD and f.move.value == int(value),
    r"Trails ([^,:]+)": lambda f, name: f.move.kind is Kind.TRAIL and f.move.card.name == name,
}
CLAIMS = {
    r"Sweeps the table for (\w+) points?": lambda f, n: Swept(f.view.seat, f.move.card, number(n)) in f.events,
    r": it is your only move": lambda f: list(legal_moves(f.view.position)) == [f.move],
    r": with best play you end the round (\w+) points? ahead": lambda f, n: f.lead() == number(n),
    r": with best play you end the round (\w+) points? behind": lambda f, n: f.lead() == -number(n),
    r": with best play you end the round level": lambda f: f.lead() == 0,
    r", which makes sure of (.+)": lambda f, line: any(
        isinstance(each, Clinched) and each.side == f.view.side and each.line.phrase == line for each in f.events
    ),
    r", including (.+)": lambda f, names: all(
        f.card(name) <= {f.move.card, *f.move.targets} and f.card(name) for name in names.split(" and ")
    ),
    r"Takes a rival's build of (\d+) before they can": lambda f, value: f.move.kind is Kind.TAKE and f.rivals(value),
    r"Brings home your build of (\d+)": lambda f, value: f.view.seat in f.owners(value),
    r"Brings home your partner's build of (\d+)": lambda f, value: (f.view.seat + 2) % 4 in f.owners(value),
    r": no take wins more cards": lambda f: max(len(take.targets) for take in f.takes) == len(f.move.targets),
    r": taking more would leave a sweep": lambda f: all(
        f.sweepable(check(f.view.position, take).table) for take in f.takes if len(take.targets) > len(f.move.targets)
    ),
    r", and takes over a rival's build of (\d+)": lambda f, value: f.rivals(value),
    r": nobody else can hold a card worth (\d+)": lambda f, value: f.unseen_worth(value) == 0,
    r": only one unseen card is worth (\d+)": lambda f, value: f.unseen_worth(value) == 1,
    r", so that your (.+) can bring home (.+)": lambda f, holder, prize: f.card(prize) & f.brings_home(holder),
    r", so that your (.+) can take (\w+) cards at once": lambda f, holder, n: len(f.brings_home(holder)) == number(n),
    r" as a multiple build, which nobody can raise": lambda f: f.outcome.build.multiple,
    r", which guards against a sweep": lambda f: f.sweepable(f.view.table) and not f.sweepable(f.outcome.table),
    r": no unseen card can take it from this table": lambda f: all(
        f.move.card not in take.targets for take in f.takes_by(f.view.unseen, f.outcome.table)
    ),
    r", which sets up a take for your (.+)": lambda f, name: any(
        f.move.card in take.targets for take in f.takes_by(f.card(name).intersection(f.rest), f.outcome.table)
    ),
    r", and keeps (.+) in hand": lambda f, name: f.card(name).intersection(f.rest),
    r": you have nothing to take": lambda f: not f.takes,
    r", and leaves no sweep open": lambda f: not f.sweepable(f.outcome.table),
    r": it does best against the hands you may be facing": None,
}


def kind_if_true(match, move):
    facts = Facts(match, move)
    sentence = claim = reason(facts.view, move)
    assert isinstance(sentence, Message) and len(sentence) < 90
    for pattern, holds in OPENINGS.items():
        if found := re.match(pattern, sentence):
            assert holds(facts, *found.groups()), sentence
            claim = sentence[found.end() :]
    pattern, found = next((each, found) for each in CLAIMS if (found := re.fullmatch(each + r"\.", claim)))
    if CLAIMS[pattern]:
        assert CLAIMS[pattern](facts, *found.groups()), (sentence, facts.view)
    return pattern


def at_partners_table(table, hand):
    """Seat 3 is to move, and the builds are those of its partner, seat 1."""
    rules = Rules.of("classic", players=4, partners=True)
    position, match = parse_position(rules, table, hand), played(rules, 0)[3]
    hands = (*match.round.hands[:3], position.hand)
    return replace(match, _round=replace(match.round, table=position.table, hands=hands, piles=((), ())))


def test_every_kind_of_sentence_is_true_whenever_it_is_said():
    said = Counter()
    games = [mixed_rules(seed, target=200) for seed in range(7)]
    for seed, rules in enumerate([*games, Rules.of("classic"), Rules.of("classic", players=4, partners=True)]):
        for match in played(rules, seed):
            view = mover(match)
            if len(view.table) < 7 and (view.stock_size or rules.players > 2 or sum(view.hand_sizes) < 5):
                said.update(kind_if_true(match, move) for move in islice(legal_moves(view.position), 0, 12, 2))
    for table, hand, move in [("8C 8D 5H", "8H 9D", "take 8H 8C"), ("[9 4H 5H] KH", "9D", "take 9D 4H 5H")]:
        said[kind_if_true(at_partners_table(table, hand), parse_move(move))] += 1
    assert set(said) == set(CLAIMS)
