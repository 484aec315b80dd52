"""Parts and games that the opponents were not written for."""

from dataclasses import replace

from game.engine import IllegalMoveError
from game.engine.cards import JOKERS, STANDARD_PACK, SUITS
from game.engine.games import GAMES, MOST_CARDS, SEVEN_OF_DIAMONDS, SWEEPS
from game.engine.parts.dealing import Passes
from game.engine.parts.lines import Line, Most
from game.engine.parts.stacks import Stacks
from game.engine.parts.taking import Groups, Taking
from game.engine.parts.values import SeatValues, Worths
from game.text import BLANK, verbatim
from tests.engine.new_game import HEARTS

REFUSAL = verbatim("Not in this game")
PRIMES = dict(zip("76A5432JQK", (21, 18, 16, 15, 14, 13, 12, 10, 10, 10), strict=True))


class OneGroup(Groups):
    """As in Scopa: one group of the card's value."""

    takeable, rich_takes = Taking.takeable, Taking.rich_takes

    def wanted(self, position, card):
        return position.hand_values(card)[0]

    def check(self, position, card, things):
        group = tuple((thing, position.values(thing)[0]) for thing in things)
        if sum(value for _, value in group) != self.wanted(position, card):
            raise IllegalMoveError(REFUSAL, REFUSAL)
        return self.wanted(position, card), (group,)

    def takes(self, position, card):
        def groups(things, goal):
            if not goal:
                yield ()
            for place, thing in enumerate(things):
                if (left := goal - position.values(thing)[0]) >= 0:
                    yield from ((thing, *rest) for rest in groups(things[place + 1 :], left))

        return groups(position.table, self.wanted(position, card))


class Fifteen(OneGroup):
    """As in Escoba: one group that makes 15 with the card."""

    def wanted(self, position, card):
        return 15 - position.hand_values(card)[0]


class NoBuilds(Stacks):
    def _totals(self, position, card, thing):
        return {}


class Downwards(Stacks):
    """A card lowers a thing by its own value."""

    def _totals(self, position, card, thing):
        pairs = ((under, each) for under in position.counts_as(thing, 0) for each in position.values(card))
        return {under - each: under for under, each in pairs if under > each}


class Primiera(Most):
    """The highest total of a side's best card in each suit."""

    def counts(self, cards):
        best = ([max((PRIMES[c.rank] for c in pile if c.suit == suit), default=0) for suit in SUITS] for pile in cards)
        return tuple(sum(each) * all(each) for each in best)

    def certain(self, counts):
        return None

    def card_share(self, card):
        return self.points * (PRIMES[card.rank] - 10) ** 2 / 400


class LastTake(Line):
    def counted_cards(self, captures):
        return tuple(STANDARD_PACK[: side == captures.last_taker] for side in range(len(captures.piles)))

    def explanation(self, rules):
        return BLANK


_SHORT, _ROYAL = GAMES["diamond"], GAMES["royal"]
PRIMIERA, LAST_TAKE = Primiera("primiera", BLANK, 1, _SHORT.pack), LastTake("last-take", BLANK, 1)

SCOPA = replace(
    _SHORT,
    name="one-group",
    lines=(replace(MOST_CARDS, points=1), SEVEN_OF_DIAMONDS, PRIMIERA, SWEEPS),
    taking=OneGroup(),
    building=NoBuilds(),
    worths=Worths(),
    defaults={"must_capture": True},
)
ESCOBA = replace(SCOPA, name="fifteen", taking=Fifteen(), lines=(*SCOPA.lines, LAST_TAKE))
DOWNWARDS = replace(_ROYAL, name="downwards", building=Downwards())
NEW_LINES = replace(_SHORT, name="new-lines", lines=(*_SHORT.lines, PRIMIERA, LAST_TAKE))
HIGH_VALUES = replace(
    _ROYAL,
    name="high-values",
    pack=STANDARD_PACK + JOKERS[:3],
    values={**_ROYAL.values, "X1": (15,), "X2": (20,), "X3": (25,)},
)
HAND_VALUES = replace(_ROYAL, name="hand-values", hand_values={"A": (14,), "2S": (15,), "TD": (16,)}, high_ace=None)
SEAT_VALUES = replace(
    _ROYAL, name="seat-values", seat_values=(SeatValues(0, {"7": (1, 7)}), SeatValues(1, hand_values={"K": (20,)}))
)
LONG_HANDS = replace(_SHORT, name="long-hands", dealing=Passes((5, 5), (0, 0)))
NEW_GAMES = (SCOPA, ESCOBA, DOWNWARDS, NEW_LINES, HIGH_VALUES, HAND_VALUES, SEAT_VALUES, LONG_HANDS, HEARTS)
