"""Reads a claim's sentence back, and judges it by brute force through the engine, with nothing from `game.ai`."""

import re
from dataclasses import replace
from functools import cached_property

from game.engine import Build, Kind, Position, legal_moves
from game.engine.events import Clinched, Leftovers, Swept
from game.engine.position import cards_in
from tests.ai.tables import mover
from tests.ai.test_endgame import minimax

NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
RANKS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K", "joker": "X"}


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


def takes_of(position):
    return [move for move in legal_moves(position) if move.kind is Kind.TAKE]


class After:
    """The match after one move."""

    def __init__(self, match, move):
        self.view, self.move, self.rules, self.side = mover(match), move, match.rules, mover(match).side
        self.match, self.events = match.play(move)
        # Not from the match, in which the move may have ended a deal or drawn a card.
        self.table = self.events[0].outcome.table
        self.hand = tuple(card for card in self.view.hand if card != move.card)
        self.won = {move.card, *move.targets} if move.kind is Kind.TAKE else set()
        self.build = self.events[0].outcome.build

    def cards(self, names):
        """Those that the names may stand for: all the jokers share one."""
        names = re.split(", | and ", names)
        return {card for card in self.rules.pack if {card.name, self.rules.card_title(card)} & set(names)}

    def are(self, names, cards):
        if counted := re.fullmatch(r"(\w+) cards", names):
            return len(cards) == number(counted[1])
        return set(cards) <= self.cards(names) and len(cards) == len(re.split(", | and ", names))

    def line(self, phrase):
        return next(line for line in self.rules.lines if line.phrase == phrase)

    def builds_of(self, value):
        return [each for each in self.view.table if isinstance(each, Build) and each.value == int(value)]

    def rivals_builds(self, value):
        for build in self.builds_of(value):
            adders = [turn.seat for turn in self.view.history if turn.move.card in build.cards]
            if self.rules.side_of(adders[-1] if build.owner is None else build.owner) != self.side:
                yield build

    @cached_property
    def replies(self):
        view, rules, replies = self.view, self.rules, []
        for seat in range(rules.players):
            size = view.hand_sizes[seat]
            if rules.side_of(seat) == self.side or not (size or view.stock_size):
                continue
            owed = {each.value for each in view.table if isinstance(each, Build) and each.owner == seat}
            table = tuple(replace(each, owner=None) if isinstance(each, Build) else each for each in self.table)
            for card in view.unseen:
                if not size or size > len(owed) or owed & set(rules.hand_values(card, seat)):
                    replies += takes_of(Position(rules, table, (card,), seat))
        return replies

    def takers(self, cards):
        return {take.card for take in self.replies if set(cards) & set(take.targets)}

    def taking(self, size):
        return {take.card for take in self.replies if len(take.targets) >= size}

    @property
    def sweepers(self):
        return self.taking(len(cards_in(self.table)))

    def next_takes(self, held):
        takes = takes_of(Position(self.rules, self.table, self.hand, self.view.seat))
        return [take for take in takes if take.card in self.cards(held)]

    def can_take(self, held, names):
        return any(self.are(names, take.targets) for take in self.next_takes(held))

    def keeps(self, name):
        return bool(self.cards(name) & set(self.hand))

    def unseen_like(self, cards):
        return sum(each.rank == min(cards).rank for each in self.view.unseen)

    @cached_property
    def ending(self):
        """The moves of perfect play from here, the events, and the finished match."""
        match, moves, events = self.match, [], list(self.events)
        while match.in_round:
            now, turn = match, match.round.turn
            moves.append(
                max(
                    legal_moves(now.round.position),
                    key=lambda move: (minimax(now.play(move)[0], turn), len(move.targets), str(move)),
                )
            )
            match, more = now.play(moves[-1])
            events += more
        return moves, events, match

    def scored(self, phrase, ours=True):
        points = next(each.points for each in self.ending[2].results[-1].tallies if each.line.phrase == phrase)
        return points[self.side] if ours else sum(points) - points[self.side]


def describes(words, cards):
    """As in "a 7 or a joker (three are unseen)"."""
    if many := re.fullmatch(r"any of (\w+) unseen cards", words):
        return len(cards) == number(many[1])
    names, count = re.fullmatch(r"(.+) \((\w+) (?:is|are) unseen\)", words).groups()
    nicknames = {"Big Cassino": "T", "Little Cassino": "2"}
    ranks = {nicknames.get(name) or RANKS.get(name.split()[-1], name[-1]) for name in re.split(", | or ", names)}
    return len(cards) == number(count) and ranks == {card.rank for card in cards}


# Each pattern has a test of a move `a`, given the other move `b`. It must pass one way round and fail the other.
# A second test, where there is one, is of what else the sentence says.
CLAIMS = {
    r"This wins (.+), which would otherwise lie open to (.+)": (
        lambda a, b, card, _: a.cards(card) & a.won - b.won & set(cards_in(b.table)),
        lambda a, b, card, by: any(describes(by, b.takers({each})) for each in a.cards(card) & a.won - b.won),
    ),
    r"This puts (.+) safely in your pile": (
        lambda a, b, cards: a.cards(cards) <= a.won,
        lambda a, b, cards: a.cards(cards) <= set(a.rules.prizes) - b.won,
    ),
    r"This scores (\d+) points? at once(?: instead of (\d+))?": (
        lambda a, b, n, _: sum(map(a.rules.points, a.won)) == int(n),
        lambda a, b, _, fewer: sum(map(a.rules.points, b.won)) == int(fewer or 0),
    ),
    r"This makes sure of (.+)": (lambda a, b, goal: Clinched(a.side, a.line(goal)) in a.events,),
    r"You reach (\d+) instead of (\d+) in the race for (.+)": (
        lambda a, b, n, _, goal: len({*a.view.piles[a.side], *a.won} & set(a.line(goal).cards)) == int(n),
        lambda a, b, _, n, goal: len({*a.view.piles[a.side], *b.won} & set(a.line(goal).cards)) == int(n),
    ),
    r"This takes a rival’s build of (\d+) before they can": (
        lambda a, b, value: any(set(each.cards) <= a.won - b.won for each in a.rivals_builds(value)),
    ),
    r"This spoils a rival’s build of (\d+) by making it (\d+)": (
        lambda a, b, old, new: (
            a.build
            and a.build.value == int(new) != int(old)
            and any(each.cards[0] in a.build.cards and each in b.table for each in a.rivals_builds(old))
        ),
    ),
    r"This brings the build of (\d+) home, safe from (.+)": (
        lambda a, b, value, by: any(
            set(each.cards) <= a.won and describes(by, b.takers(each.cards)) for each in a.builds_of(value)
        ),
    ),
    r"This makes a multiple build, which nobody can raise": (lambda a, b: a.build and a.build.multiple,),
    r"This sweeps the table, for (\d+) points?": (lambda a, b, n: Swept(a.view.seat, a.move.card, int(n)) in a.events,),
    r"This avoids leaving a sweep for (.+)": (
        lambda a, b, _: not a.sweepers,
        lambda a, b, by: describes(by, b.sweepers),
    ),
    r"Fewer unseen cards could then sweep: (\w+) instead of (\w+)": (
        lambda a, b, n, _: len(a.sweepers) <= number(n),
        lambda a, b, n, more: (len(a.sweepers), len(b.sweepers)) == (number(n), number(more)),
    ),
    r"This avoids leaving (.+) open to (.+)": (
        lambda a, b, card, _: not a.takers(a.cards(card)),
        lambda a, b, card, by: describes(by, b.takers(a.cards(card))),
    ),
    r"This keeps (.+) in your hand, safe from (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, card, by: describes(by, b.takers(a.cards(card))),
    ),
    r"This avoids leaving a take of (\w+) cards for (.+)": (
        lambda a, b, n, _: not a.taking(number(n)),
        lambda a, b, n, by: describes(by, b.taking(number(n))),
    ),
    r"It leaves nothing that an unseen card can take": (lambda a, b: not a.replies,),
    r"Fewer unseen cards could then take anything: (\w+) instead of (\w+)": (
        lambda a, b, n, _: len(a.taking(1)) <= number(n),
        lambda a, b, n, more: (len(a.taking(1)), len(b.taking(1))) == (number(n), number(more)),
    ),
    r"Your (.+) can wait, as no unseen card can take (.+)": (
        lambda a, b, held, cards: any(
            take == b.move and a.are(cards, take.targets) and not a.takers(take.targets) for take in a.next_takes(held)
        ),
    ),
    r"Your (.+) can still take (.+) later, unless a rival gets there first": (
        lambda a, b, held, cards: b.move in a.next_takes(held) and a.are(cards, b.move.targets),
    ),
    r"This leaves (.+) for your (.+) to take next turn": (lambda a, b, cards, held: a.can_take(held, cards),),
    r"This saves your (.+) to take (.+) next turn": (lambda a, b, held, cards: a.can_take(held, cards),),
    r"This sets up your (.+) to take (.+) next turn": (lambda a, b, held, cards: a.can_take(held, cards),),
    r"Next turn your (.+) could take (\w+) cards, including (.+)": (
        lambda a, b, held, n, prize: any(
            len(take.targets) == number(n) and a.cards(prize) & set(take.targets) for take in a.next_takes(held)
        ),
    ),
    r"No unseen card can take this build": (lambda a, b: a.build and not a.takers(a.build.cards),),
    r"Fewer unseen cards can take (\S+) (?:there|than \S+): (\w+) (?:instead of|against) (\w+)": (
        lambda a, b, card, n, _: len(a.takers([a.move.card])) <= number(n),
        lambda a, b, card, n, more: (
            a.move.card.name == card
            and (len(a.takers([a.move.card])), len(b.takers([b.move.card]))) == (number(n), number(more))
        ),
    ),
    r"This puts (.+) where no unseen card can take it": (
        lambda a, b, card: not a.takers(a.cards(card) & {a.move.card}),
    ),
    r"No unseen card can take (.+), while (\w+) could take (.+)": (
        lambda a, b, *_: not a.takers([a.move.card]),
        lambda a, b, card, n, other: (
            (a.move.card.name, number(n), b.move.card.name) == (card, len(b.takers([b.move.card])), other)
        ),
    ),
    r"This saves your wild card for a richer take": (
        lambda a, b: len(a.rules.hand_values(b.move.card)) > 2 and b.move.card in a.hand,
    ),
    r"It holds back (.+), which is worth (\d+) points?": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, _, n: a.rules.points(b.move.card) == int(n) > a.rules.points(a.move.card),
    ),
    r"It holds back (.+), which counts towards (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, _, goal: {a.move.card, b.move.card} & set(a.line(goal).cards) == {b.move.card},
    ),
    r"It keeps (.+), which has more chances to pair: (\w+) of its rank (?:is|are) unseen": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, card, n: a.unseen_like(a.cards(card)) == number(n) > a.unseen_like({a.move.card}),
    ),
    r"It keeps (.+), which can take more sums than (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, *_: max(a.rules.hand_values(b.move.card)) > max(a.rules.hand_values(a.move.card), default=0),
    ),
    r"This can force a win of the match": (lambda a, b: a.ending[2].winner == a.side,),
    r"This can keep the match alive": (lambda a, b: a.ending[2].winner in (None, a.side),),
    r"This way you take last, and the leftovers are yours": (
        lambda a, b: any(isinstance(each, Leftovers) and each.side == a.side for each in a.ending[1]),
    ),
    r"This stops their (.+) from taking (.+)": (
        lambda a, b, card, cards: (
            not any(
                take.card in a.cards(card) and a.are(cards, take.targets) for take in takes_of(a.match.round.position)
            )
        ),
    ),
    r"With best play you end up with (.+)": (
        lambda a, b, cards: a.cards(cards) <= set(a.ending[2].round.piles[a.side]),
    ),
    r"With best play this earns you a sweep that you would otherwise miss": (
        lambda a, b: a.scored("sweeps") > b.scored("sweeps"),
    ),
    r"With best play you score (\d+) more points? for (.+)": (
        lambda a, b, n, goal: a.scored(goal) - b.scored(goal) == int(n),
    ),
    r"With best play you win (.+)": (lambda a, b, goal: a.scored(goal),),
    r"With best play this denies them a sweep": (lambda a, b: a.scored("sweeps", False) < b.scored("sweeps", False),),
    r"With best play this denies them (.+)": (lambda a, b, goal: not a.scored(goal, False),),
}
# What a failed puzzle says, which is of the worse move `a`.
LOSSES = {
    r"They take last, and the leftovers are theirs": (
        lambda a, b: any(isinstance(each, Leftovers) and each.side == 1 - a.side for each in a.ending[1]),
    ),
    r"Their (.+) can now take (.+)": (
        lambda a, b, card, cards: any(
            take.card in a.cards(card) and a.are(cards, take.targets) for take in takes_of(a.match.round.position)
        ),
    ),
    r"With best play they end up with (.+)": (
        lambda a, b, cards: a.cards(cards) <= set(a.ending[2].round.piles[1 - a.side]),
    ),
    r"That costs you a sweep": (lambda a, b: a.scored("sweeps") < b.scored("sweeps"),),
    r"You score (\d+) points? less for (.+)": (lambda a, b, n, goal: b.scored(goal) - a.scored(goal) == int(n),),
    r"That costs you (.+)": (lambda a, b, goal: not a.scored(goal),),
    r"With best play they get a sweep": (lambda a, b: a.scored("sweeps", False) > b.scored("sweeps", False),),
    r"With best play they win (.+)": (lambda a, b, goal: a.scored(goal, False),),
}


def verified(sentence, better, other, known=CLAIMS):
    """The sentence's pattern, once it is found true of the better move and false of the other."""
    pattern, found = next((each, found) for each in known if (found := re.fullmatch(each + r"\.", sentence)))
    holds, *details = known[pattern]
    where = sentence, str(better.move), str(other.move), better.view.position
    assert holds(better, other, *found.groups()), where
    assert not holds(other, better, *found.groups()), where
    assert all(each(better, other, *found.groups()) for each in details), where
    return pattern
