"""A game, as a value made of parts."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import comb, prod

from game.engine.cards import EVERY_CARD, STANDARD_PACK, Card, Cards, Values
from game.engine.content import to_data
from game.engine.errors import RulesError, quoted
from game.engine.parts.building import Building
from game.engine.parts.dealing import Passes
from game.engine.parts.ending import FirstTo
from game.engine.parts.lines import Line
from game.engine.parts.owned_builds import OwnedBuilds
from game.engine.parts.taking import Groups, Taking
from game.engine.parts.values import HIGHEST_VALUE, SeatValues, ValueTable, Worths, look_up
from game.engine.parts.vocabulary import SWEEP, SweepWords
from game.text import BLANK, Text

_MOST_LINES = 12
_MOST_VALUATIONS = 4000  # ways to value the whole pack, each of which checking a take may have to try


@dataclass(frozen=True, eq=False)
class Game:
    """Games with the same content are equal. Raises `RulesError` if the parts make no game."""

    name: str
    title: Text
    blurb: Text
    lines: tuple[Line, ...]  # in the order of counting out; they are cut to the pack
    values: ValueTable  # a card left out has no value
    ending: FirstTo = field(default=FirstTo(21))
    pack: Cards = STANDARD_PACK
    dealing: Passes = field(default=Passes())
    taking: Taking = field(default=Groups())
    building: Building = field(default=OwnedBuilds())
    hand_values: ValueTable = field(default_factory=dict)  # cards that take by another value than they lie at
    seat_values: tuple[SeatValues, ...] = ()
    high_ace: int | None = None  # what else an ace is worth under the house rule
    worths: Worths = field(default=Worths())
    defaults: Mapping[str, bool | int | str] = field(default_factory=dict)  # house rules that start otherwise
    fixed: tuple[str, ...] = ()  # house rules that stay at their default
    latin_suits: bool = False  # its own pack has coins, cups, swords and clubs
    sweep: SweepWords = SWEEP
    family: Text = BLANK  # the heading that setup shows it under
    region: Text = BLANK  # where it is played
    played_in_pairs: bool = False  # by custom, when four sit down

    def __post_init__(self) -> None:
        object.__setattr__(self, "lines", tuple(filter(None, (line.within(self.pack) for line in self.lines))))
        if fault := next(self._faults(), None):
            raise RulesError(f"The game {quoted(self.name)} needs {fault}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def card_values(self, seat: int | None, ace_high: bool) -> tuple[dict[Card, Values], dict[Card, Values]]:
        """What each card counts as in this seat's moves: on the table, and when it takes."""
        own = [each for each in self.seat_values if each.seat == seat]
        table = {card: look_up(card, *(each.values for each in own), self.values) for card in EVERY_CARD}
        if ace_high and self.high_ace:
            table |= {card: tuple(sorted({*table[card], self.high_ace})) for card in table if card.rank == "A"}
        in_hand = (*(each.hand_values for each in own), self.hand_values)
        return table, {card: look_up(card, *in_hand) or table[card] for card in table}

    @cached_property
    def _content(self) -> str:
        """A string keeps its hash, so games are cheap to hash and compare."""
        return json.dumps(to_data(self), sort_keys=True)

    def _faults(self) -> Iterator[str]:
        if not re.fullmatch(r"[a-z0-9-]{1,40}", self.name):
            yield "a name of up to 40 small letters, digits and dashes"
        if len(set(self.pack).intersection(EVERY_CARD)) < len(self.pack):
            yield "a pack with no card twice"
        if self.latin_suits and any(card.is_joker or card.rank in "89T" for card in self.pack):
            yield "a pack with no 8, 9, 10 or joker, to have Latin suits"
        if not len({line.id for line in self.lines}) == len(self.lines) <= _MOST_LINES:
            yield f"up to {_MOST_LINES} scoring lines, each with an id of its own"
        if not any(not card.is_joker for line in self.lines for card in line.cards):
            yield "a scoring line for cards of its pack"
        if any(len(set(line.cards)) < len(line.cards) for line in self.lines):
            yield "scoring lines with no card twice"
        for seat in {None, *(each.seat for each in self.seat_values)}:
            table, hand = self.card_values(seat, ace_high=True)
            for values in {*table.values(), *hand.values()}:
                if list(values) != sorted(set(values).intersection(range(1, HIGHEST_VALUE + 1))):
                    yield f"values from 1 to {HIGHEST_VALUE}, each card's lowest first"
            highest = max((value for card in self.pack for value in hand[card]), default=0)
            kinds = Counter(table[card] for card in self.pack if table[card])
            wild = next((each for each in kinds if len(each) > 2 and each == tuple(range(each[0], highest + 1))), None)
            if prod(comb(n + len(each) - 1, n) for each, n in kinds.items() if each != wild) > _MOST_VALUATIONS:
                yield "fewer cards with several values"

    # For other programs. The game itself asks the parts.

    @property
    def target(self) -> int:
        return self.ending.target

    @property
    def passes(self) -> tuple[int, ...]:
        return self.dealing.to_hands

    @property
    def always_draw(self) -> bool:
        return self.dealing.always_draw

    @property
    def owned_builds(self) -> bool:
        return self.building.has_owners
