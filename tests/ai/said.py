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
PRIMES = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12}
FINISH = {3: "most cards", 2: "Big Cassino", 1: "most spades"}
SWEEPS = {"finnish": "a mökki", "swedish": "a tabbe", "dominican": "a virao", "dithmarschen": "a Zwick"}
SWEEPS |= {"scopa": "a scopa", "scopone": "a scopa", "escoba": "an escoba"}
SWEEP = "(?:a sweep|" + "|".join(SWEEPS.values()) + ")"


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


def takes_of(position):
    return [move for move in legal_moves(position) if move.kind is Kind.TAKE]


class After:
    """The match after one move."""

    def __init__(self, match, move):
        self.view, self.move, self.rules, self.side = mover(match), move, match.round.rules, mover(match).side
        self.match, self.events = match.play(move)
        # Not from the match, in which the move may have ended a deal or drawn a card.
        self.table = self.events[0].outcome.table
        self.hand = tuple(card for card in self.view.hand if card != move.card)
        self.won = {move.card, *move.targets} if move.kind is Kind.TAKE else set()
        self.build = self.events[0].outcome.build

    def cards(self, names):
        """Those that the names may stand for: wild jokers share one."""
        rules, names = self.rules, set(re.split(", | and ", names))
        return {
            card
            for card in rules.pack
            if {rules.card_name(card), rules.card_title(card), rules.card_phrase(card)} & names
        }

    def are(self, names, cards):
        if counted := re.fullmatch(r"(\w+) cards", names):
            return len(cards) == number(counted[1])
        return set(cards) <= self.cards(names) and len(cards) == len(re.split(", | and ", names))

    def line(self, phrase):
        return next(line for line in self.rules.lines if line.phrase == phrase)

    def needs(self, side):
        return FINISH.get(self.rules.target - self.view.scores[side]) if self.rules.finish else None

    @property
    def rivals(self):
        return [side for side in range(self.rules.sides) if side != self.side]

    def counts(self, goal):
        """Whether the mover's side gains by this line."""
        return goal == self.needs(self.side) if self.needs(self.side) else self.line(goal).points > 0

    def prized(self, cards, sides):
        """Whether one of these sides scores for each, or any side needs it."""
        needed = {"TD"} if "Big Cassino" in map(self.needs, range(self.rules.sides)) else set()
        return all(self.rules.points(card) and not all(map(self.needs, sides)) for card in cards - needed)

    def sure_of(self, goal):
        cards, pile = set(self.line(goal).cards), {*self.view.piles[self.side], *self.won}
        return Clinched(self.side, self.line(goal)) in self.events or (len(cards) == 1 and cards <= pile)

    def primiera(self, extra=()):
        """The figure of the mover's best card in each suit that it has."""
        pile = sorted((PRIMES.get(card.rank, 10), card.suit) for card in (*self.view.piles[self.side], *extra))
        return {suit: figure for figure, suit in pile}

    def helps(self, goal, card):
        if goal in ("the primiera", "the setenta"):
            return self.primiera([card]) != self.primiera()
        return card in self.line(goal).cards

    def sum_for(self, card):
        """What the table's cards must make for it."""
        value = max(self.rules.hand_values(card), default=0)
        return 15 - value if self.rules.game.name == "escoba" else value

    @cached_property
    def in_time(self):
        """The seats that could still make a sweep at their next turn, found by playing on."""
        match, found = self.match, {}
        while match.in_round and len(found) < self.rules.players:
            found.setdefault(match.round.turn, match.round.position.may_sweep)
            match, _ = match.play(next(legal_moves(match.round.position)))
        return {seat for seat, may in found.items() if may}

    def builds_of(self, value):
        return [each for each in self.view.table if isinstance(each, Build) and each.value == int(value)]

    def rivals_builds(self, value):
        for build in self.builds_of(value):
            adders = [turn.seat for turn in self.view.history if turn.move.card in build.cards]
            if self.rules.side_of(adders[-1] if build.owner is None else build.owner) != self.side:
                yield build

    @cached_property
    def replies(self):
        return [take for takes in self.replies_by_seat.values() for take in takes]

    @cached_property
    def replies_by_seat(self):
        view, rules, replies = self.view, self.rules, {}
        for seat in range(rules.players):
            size = view.hand_sizes[seat]
            if rules.side_of(seat) == self.side or not (size or view.stock_size):
                continue
            owed = {each.value for each in view.table if isinstance(each, Build) and each.owner == seat}
            table = tuple(replace(each, owner=None) if isinstance(each, Build) else each for each in self.table)
            for card in view.unseen:
                if not size or size > len(owed) or owed & set(rules.hand_values(card, seat)):
                    replies.setdefault(seat, []).extend(takes_of(Position(rules, table, (card,), seat)))
        return replies

    def takers(self, cards):
        return {take.card for take in self.replies if set(cards) & set(take.targets)}

    def taking(self, size):
        return {take.card for take in self.replies if len(take.targets) >= size}

    @property
    def sweepers(self):
        seats = (seat for seat in self.in_time if self.rules.sweep_points and not self.needs(self.rules.side_of(seat)))
        takes = (take for seat in seats for take in self.replies_by_seat.get(seat, ()))
        return {take.card for take in takes if len(take.targets) == len(cards_in(self.table))}

    def next_takes(self, held):
        takes = takes_of(Position(self.rules, self.table, self.hand, self.view.seat))
        return [take for take in takes if take.card in self.cards(held)]

    def can_take(self, held, names):
        return any(self.are(names, take.targets) for take in self.next_takes(held))

    def keeps(self, name):
        return bool(self.cards(name) & set(self.hand))

    def unseen_like(self, cards):
        card = min(cards)
        alike = [each for each in self.view.unseen if each.rank == card.rank]
        return len(alike) * all(takes_of(Position(self.rules, (each,), (card,))) for each in alike)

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
        return sum(points[side] for side in ([self.side] if ours else self.rivals) if not self.needs(side))

    def gets(self, phrase, side):
        return next(each.points[side] for each in self.ending[2].results[-1].tallies if each.line.phrase == phrase)

    def swept(self, ours=True):
        return len(self.ending[2].round.sweeps[self.side if ours else 1 - self.side])

    @property
    def sweep_lead(self):
        return self.scored(self.rules.game.sweep.many) - self.scored(self.rules.game.sweep.many, False)


def describes(words, cards):
    """As in "a 7 or a joker (three are unseen)"."""
    if many := re.fullmatch(r"any of (\w+) unseen cards", words):
        return len(cards) == number(many[1])
    names, count = re.fullmatch(r"(.+) \((\w+) (?:is|are) unseen\)", words).groups()
    nicknames = {"Big Cassino": "T", "Little Cassino": "2", "the settebello": "7", "the siete de velo": "7"}
    nicknames |= {f"Joker {value}": "X" for value in (15, 20, 25)}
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
        lambda a, b, cards: a.cards(cards) <= set(a.rules.prizes) - b.won and a.prized(a.cards(cards), [a.side]),
    ),
    r"This scores (\d+) points? at once(?: instead of (\d+))?": (
        lambda a, b, n, _: sum(map(a.rules.points, a.won)) == int(n),
        lambda a, b, _, fewer: sum(map(a.rules.points, b.won)) == int(fewer or 0) and not a.needs(a.side),
    ),
    r"This makes sure of (.+), and so of the match": (
        lambda a, b, _: a.match.round.finisher == a.side,
        lambda a, b, goal: a.needs(a.side) == goal and a.sure_of(goal),
    ),
    r"This makes sure of (.+)": (lambda a, b, goal: a.sure_of(goal), lambda a, b, goal: a.counts(goal)),
    r"This denies them (.+), which they need to finish": (
        lambda a, b, goal: a.sure_of(goal),
        lambda a, b, goal: goal in map(a.needs, a.rivals),
    ),
    r"This adds (.+) to your best cards for (?:the primiera|the setenta)": (
        lambda a, b, _: sum(a.primiera(a.won).values()) > sum(a.primiera(b.won).values()),
        lambda a, b, cards: all(
            card in a.won
            and a.primiera().get(card.suit, 0) < a.primiera([card])[card.suit] == a.primiera(a.won)[card.suit]
            for card in a.cards(cards)
        ),
    ),
    r"If no rival takes after this, you win (the last take)": (
        lambda a, b, _: a.match.round.last_taker == a.side,
        lambda a, b, goal: a.counts(goal),
    ),
    r"You reach (\d+) instead of (\d+) for (.+), which you need to finish": (
        lambda a, b, n, _, goal: len({*a.view.piles[a.side], *a.won} & set(a.line(goal).cards)) == int(n),
        lambda a, b, _, n, goal: len({*a.view.piles[a.side], *b.won} & set(a.line(goal).cards)) == int(n),
        lambda a, b, _, __, goal: a.needs(a.side) == goal,
    ),
    r"You reach (\d+) instead of (\d+) in the race for (.+)": (
        lambda a, b, n, _, goal: len({*a.view.piles[a.side], *a.won} & set(a.line(goal).cards)) == int(n),
        lambda a, b, _, n, goal: len({*a.view.piles[a.side], *b.won} & set(a.line(goal).cards)) == int(n),
        lambda a, b, _, __, goal: a.counts(goal),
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
    rf"This makes {SWEEP}, for (\d+) points?": (
        lambda a, b, n: Swept(a.view.seat, a.move.card, int(n)) in a.events,
        lambda a, b, n: int(n) and not a.rules.cancel_sweeps and not a.needs(a.side),
    ),
    rf"This clears the table for {SWEEP}": (
        lambda a, b: any(isinstance(each, Swept) and each.points for each in a.events),
        lambda a, b: not a.needs(a.side),
    ),
    rf"This makes {SWEEP}, which cancels one of theirs": (
        lambda a, b: min(map(len, a.match.round.sweeps)) > min(map(len, a.view.sweeps)),
        lambda a, b: a.rules.cancel_sweeps and a.rules.sweep_points and not all(map(a.needs, a.rivals)),
    ),
    rf"This avoids leaving {SWEEP} for (.+)": (
        lambda a, b, _: not a.sweepers,
        lambda a, b, by: describes(by, b.sweepers),
    ),
    rf"Fewer unseen cards could then make {SWEEP}: (\w+) instead of (\w+)": (
        lambda a, b, n, _: len(a.sweepers) <= number(n),
        lambda a, b, n, more: (len(a.sweepers), len(b.sweepers)) == (number(n), number(more)),
    ),
    r"This avoids leaving (.+) open to (.+)": (
        lambda a, b, card, _: not a.takers(a.cards(card)),
        lambda a, b, card, by: describes(by, b.takers(a.cards(card))) and a.prized(a.cards(card), a.rivals),
    ),
    r"This keeps (.+) in your hand, safe from (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, card, by: describes(by, b.takers(a.cards(card))) and a.prized(a.cards(card), a.rivals),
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
    r"Fewer unseen cards can take (.+?) (?:there|than .+): (\w+) (?:instead of|against) (\w+)": (
        lambda a, b, card, n, _: len(a.takers([a.move.card])) <= number(n),
        lambda a, b, card, n, more: (
            a.move.card in a.cards(card)
            and (len(a.takers([a.move.card])), len(b.takers([b.move.card]))) == (number(n), number(more))
        ),
    ),
    r"This puts (.+) where no unseen card can take it": (
        lambda a, b, card: not a.takers(a.cards(card) & {a.move.card}),
    ),
    r"No unseen card can take (.+), while (\w+) could take (.+)": (
        lambda a, b, *_: not a.takers([a.move.card]),
        lambda a, b, card, n, other: (
            a.move.card in a.cards(card) and b.move.card in a.cards(other) and number(n) == len(b.takers([b.move.card]))
        ),
    ),
    r"This saves your wild card for a richer take": (
        lambda a, b: len(a.rules.hand_values(b.move.card)) > 2 and b.move.card in a.hand,
    ),
    r"It holds back (.+), which is worth (\d+) points?": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, _, n: a.rules.points(b.move.card) == int(n) > a.rules.points(a.move.card) and not a.needs(a.side),
    ),
    r"It holds back (.+), which counts towards (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, _, goal: a.counts(goal) and a.helps(goal, b.move.card) and not a.helps(goal, a.move.card),
    ),
    r"It keeps (.+), which has more chances to pair: (\w+) of its rank (?:is|are) unseen": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, card, n: a.unseen_like(a.cards(card)) == number(n) > a.unseen_like({a.move.card}),
    ),
    r"It keeps (.+), which can take more sums than (.+)": (
        lambda a, b, card, _: a.keeps(card),
        lambda a, b, *_: a.sum_for(b.move.card) > a.sum_for(a.move.card),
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
        lambda a, b, cards: a.prized(a.cards(cards), range(a.rules.sides)),
    ),
    r"With best play you win (.+), which you need to finish": (
        lambda a, b, goal: a.gets(goal, a.side) and a.needs(a.side) == goal,
    ),
    r"With best play this denies them (.+), which they need to finish": (
        lambda a, b, goal: not a.gets(goal, 1 - a.side) and a.needs(1 - a.side) == goal,
    ),
    rf"With best play this earns you {SWEEP} that you would otherwise miss": (
        lambda a, b: a.swept() > b.swept() and a.sweep_lead > b.sweep_lead,
    ),
    r"With best play you score (\d+) more points? for (.+)": (
        lambda a, b, n, goal: a.scored(goal) - b.scored(goal) == int(n),
    ),
    r"With best play you win (.+)": (lambda a, b, goal: a.scored(goal),),
    rf"With best play this denies them {SWEEP}": (
        lambda a, b: a.swept(False) < b.swept(False) and a.sweep_lead > b.sweep_lead,
    ),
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
    r"That costs you (.+), which you need to finish": (
        lambda a, b, goal: not a.gets(goal, a.side) and a.needs(a.side) == goal,
    ),
    r"With best play they win (.+), which they need to finish": (
        lambda a, b, goal: a.gets(goal, 1 - a.side) and a.needs(1 - a.side) == goal,
    ),
    rf"That costs you {SWEEP}": (lambda a, b: a.swept() < b.swept(),),
    r"You score (\d+) points? less for (.+)": (lambda a, b, n, goal: b.scored(goal) - a.scored(goal) == int(n),),
    r"That costs you (.+)": (lambda a, b, goal: not a.scored(goal),),
    rf"With best play they get {SWEEP}": (lambda a, b: a.swept(False) > b.swept(False),),
    r"With best play they win (.+)": (lambda a, b, goal: a.scored(goal, False),),
}


def verified(sentence, better, other, known=CLAIMS):
    """The sentence's pattern, once it is found true of the better move and false of the other."""
    pattern, found = next((each, found) for each in known if (found := re.fullmatch(each + r"\.", sentence)))
    holds, *details = known[pattern]
    where = sentence, str(better.move), str(other.move), better.view.position
    assert set(re.findall(SWEEP, sentence)) <= {SWEEPS.get(better.rules.game.name, "a sweep")}, where
    assert better.rules.game.building.has_builds or "build" not in sentence, where
    assert holds(better, other, *found.groups()), where
    assert not holds(other, better, *found.groups()), where
    assert all(each(better, other, *found.groups()) for each in details), where
    return pattern
