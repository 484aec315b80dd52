"""The seven games, as data. No rule outside this table asks which game is being played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from game.engine.cards import JOKER, JOKERS, RANKS, STANDARD_PACK, Card, Cards

Values = tuple[int, ...]


class Award(Enum):
    """How a scoring line pays."""

    MOST = "most"  # to the side with more of its cards than every other
    AT_LEAST = "at least"  # to a side with `need` of them
    EACH = "each"  # for each of them, counted out together
    PRIZES = "prizes"  # for each of them, counted out one by one
    SWEEPS = "sweeps"


@dataclass(frozen=True)
class Line:
    """One line of a round's score."""

    name: str
    award: Award
    points: int
    cards: Cards = ()
    need: int = 0


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    title: str
    blurb: str
    lines: tuple[Line, ...]
    target: int
    values: Mapping[str, Values]  # by rank; a rank left out has no value
    hand_values: Mapping[Card, Values] = field(default_factory=dict)  # cards worth something else when played
    pack: Cards = STANDARD_PACK
    passes: tuple[int, int] = (2, 2)  # cards to each seat in the two passes of a deal
    always_draw: bool = False
    owned_builds: bool = True  # otherwise a build is a stack that counts as one card and is nobody's
    high_ace: int | None = None  # what else an ace is worth under the house rule

    def __repr__(self) -> str:
        return f"GAMES[{self.name!r}]"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Games are compared by identity, which has to survive the trip to another process.
        return _named, (self.name,)


def _named(name: str) -> Game:
    return GAMES[name]


def _cards(text: str) -> Cards:
    return tuple(map(Card, text.split()))


def _suit(pack: Cards, suit: str) -> Cards:
    return tuple(card for card in pack if card.suit == suit)


def _four(rank: str) -> Cards:
    """In the order in which aces are counted out."""
    return tuple(Card(rank + suit) for suit in "SCHD")


def _counting(ranks: str, first: int) -> dict[str, Values]:
    return {rank: (value,) for value, rank in enumerate(ranks, first)}


_SHORT_PACK = tuple(card for card in STANDARD_PACK if card.rank not in "89T")
_SPADES = _suit(STANDARD_PACK, "S")
_MOST_CARDS = Line("Cards", Award.MOST, 3, STANDARD_PACK)
_BIG = Line("Big Cassino", Award.PRIZES, 2, _cards("TD"))
_LITTLE = Line("Little Cassino", Award.PRIZES, 1, _cards("2S"))
_ACES = Line("Aces", Award.PRIZES, 1, _four("A"))
_SWEEPS = Line("Sweeps", Award.SWEEPS, 1)

_CLASSIC = Game(
    "classic",
    "Classic",
    "Match and add to take cards; courts only pair. Score for most cards, most spades, aces and the two Cassinos.",
    (_MOST_CARDS, Line("Spades", Award.MOST, 1, _SPADES), _BIG, _LITTLE, _ACES, _SWEEPS),
    target=21,
    values=_counting(RANKS[:10], 1),
)
_ROYAL = replace(
    _CLASSIC,
    name="royal",
    title="Royal",
    blurb="The courts join the sums: jack 11, queen 12, king 13. Bigger takes and bolder builds, scored as Classic.",
    values=_counting(RANKS, 1),
    high_ace=14,
)
_SPADE = replace(
    _CLASSIC,
    name="spade",
    title="Spade",
    blurb="Every spade is a point, and the jack and two of spades are worth two. Played as Classic, to 61.",
    lines=(
        _MOST_CARDS,
        Line("Spades", Award.EACH, 1, _SPADES),
        Line("Jack of spades", Award.PRIZES, 1, _cards("JS")),
        _BIG,
        _LITTLE,
        _ACES,
        _SWEEPS,
    ),
    target=61,
)

GAMES: Mapping[str, Game] = {
    game.name: game
    for game in (
        _CLASSIC,
        replace(
            _CLASSIC,
            name="draw",
            title="Draw",
            blurb="Classic for two with a single deal. Draw a card after every move, so your hand is always full.",
            always_draw=True,
        ),
        _ROYAL,
        _SPADE,
        replace(
            _ROYAL,
            name="royal-spade",
            title="Royal Spade",
            blurb="Royal's big sums with Spade's scoring: courts count 11 to 13 and every spade is a point.",
            lines=_SPADE.lines,
            target=_SPADE.target,
        ),
        Game(
            "diamond",
            "Diamond",
            "Forty cards and hands of three; courts count 8 to 10. Collect diamonds, and all four of a kind.",
            (
                Line("Cards", Award.MOST, 1, _SHORT_PACK),
                Line("Diamonds", Award.AT_LEAST, 1, _suit(_SHORT_PACK, "D"), need=6),
                Line("Seven of diamonds", Award.PRIZES, 1, _cards("7D")),
                Line("Sevens", Award.AT_LEAST, 2, _four("7"), need=4),
                Line("Sixes", Award.AT_LEAST, 2, _four("6"), need=4),
                Line("Aces", Award.AT_LEAST, 2, _four("A"), need=4),
                _SWEEPS,
            ),
            target=11,
            values=_counting("A234567JQK", 1),
            pack=_SHORT_PACK,
            passes=(2, 1),
        ),
        Game(
            "zwicker",
            "Zwicker",
            "Aces and courts from 11 to 14, and builds that nobody owns. Any joker is wild. Big Cassino is worth ten.",
            (
                replace(_BIG, points=10),
                Line("Seven of diamonds", Award.PRIZES, 1, _cards("7D")),
                Line("Seven of spades", Award.PRIZES, 1, _cards("7S")),
                replace(_ACES, points=2),
                replace(_SWEEPS, points=3),
            ),
            target=61,
            values={**_counting("23456789TAJQK", 2), JOKER: tuple(range(2, 15))},
            pack=STANDARD_PACK + JOKERS,
            owned_builds=False,
        ),
    )
}
