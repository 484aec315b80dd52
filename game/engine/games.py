"""The seven games, and the scoring lines that they share. No rule outside this table asks which game is played."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from game.engine.cards import EVERY_CARD, JOKER, RANKS, Cards, cards_of
from game.engine.definition import Game
from game.engine.parts.building import Stacks
from game.engine.parts.dealing import Passes
from game.engine.parts.ending import FirstTo
from game.engine.parts.lines import AtLeast, Award, Each, Line, Most, Prizes, Sweeps
from game.engine.parts.values import Worths, counting
from game.text import Message, Text

__all__ = ["GAMES", "Award", "Game", "Line"]


def _four(rank: str) -> Cards:
    """In the order in which aces are counted out."""
    return cards_of(rank, "SCHD")


def _all_four(line_id: str, rank: str, name: Text, title: Text, phrase: Text) -> Line:
    return AtLeast(line_id, name, 2, _four(rank), need=4, title=title, phrase=phrase)


def _prize(line_id: str, card: str, name: Text, phrase: Text) -> Line:
    return Prizes(line_id, name, 1, cards_of(*card), phrase=phrase)


MOST_CARDS = Most(
    "cards", Message("Cards"), 3, EVERY_CARD, title=Message("Most cards"), phrase=Message("most cards"), by_face=False
)
MOST_SPADES = Most(
    "spades", Message("Spades"), 1, cards_of(suits="S"), title=Message("Most spades"), phrase=Message("most spades")
)
BIG_CASSINO = Prizes("big-cassino", Message("Big Cassino"), 2, cards_of("T", "D"), nickname=True)
LITTLE_CASSINO = Prizes("little-cassino", Message("Little Cassino"), 1, cards_of("2", "S"), nickname=True)
SEVEN_OF_DIAMONDS = _prize("seven-of-diamonds", "7D", Message("Seven of diamonds"), Message("the seven of diamonds"))
ACES = Prizes("aces", Message("Aces"), 1, _four("A"), phrase=Message("aces"))
SWEEPS = Sweeps("sweeps", Message("Sweeps"), 1, phrase=Message("sweeps"))

_CLASSIC = Game(
    "classic",
    Message("Classic"),
    Message(
        "Match and add to take cards; courts only pair. Score for most cards, most spades, aces and the two Cassinos."
    ),
    (MOST_CARDS, MOST_SPADES, BIG_CASSINO, LITTLE_CASSINO, ACES, SWEEPS),
    counting(RANKS[:10]),
    FirstTo(21),
    worths=Worths(0.2, {"S": 0.15}),
)
_DRAW = replace(
    _CLASSIC,
    name="draw",
    title=Message("Draw"),
    blurb=Message("Classic for two with a single deal. Draw a card after every move, so your hand is always full."),
    dealing=Passes(always_draw=True),
)
_ROYAL = replace(
    _CLASSIC,
    name="royal",
    title=Message("Royal"),
    blurb=Message(
        "The courts join the sums: jack 11, queen 12, king 13. Bigger takes and bolder builds, scored as Classic."
    ),
    values=counting(RANKS),
    high_ace=14,
)
_SPADE = Game(
    "spade",
    Message("Spade"),
    Message("Every spade is a point, and the jack and two of spades are worth two. Played as Classic, to 61."),
    (
        MOST_CARDS,
        Each("spades", Message("Spades"), 1, cards_of(suits="S"), phrase=Message("spades")),
        _prize("jack-of-spades", "JS", Message("Jack of spades"), Message("the jack of spades")),
        *_CLASSIC.lines[2:],
    ),
    _CLASSIC.values,
    FirstTo(61),
    worths=Worths(0.2, {}),
)
_ROYAL_SPADE = replace(
    _SPADE,
    name="royal-spade",
    title=Message("Royal Spade"),
    blurb=Message("Royal's big sums with Spade's scoring: courts count 11 to 13 and every spade is a point."),
    values=_ROYAL.values,
    high_ace=_ROYAL.high_ace,
)
_DIAMOND = Game(
    "diamond",
    Message("Diamond"),
    Message("Forty cards and hands of three; courts count 8 to 10. Collect diamonds, and all four of a kind."),
    (
        replace(MOST_CARDS, points=1),
        AtLeast("diamonds", Message("Diamonds"), 1, cards_of(suits="D"), need=6, title=Message("6 or more diamonds")),
        SEVEN_OF_DIAMONDS,
        _all_four("sevens", "7", Message("Sevens"), Message("All four sevens"), Message("all four sevens")),
        _all_four("sixes", "6", Message("Sixes"), Message("All four sixes"), Message("all four sixes")),
        _all_four("aces", "A", Message("Aces"), Message("All four aces"), Message("all four aces")),
        SWEEPS,
    ),
    counting("A234567JQK"),
    FirstTo(11),
    pack=cards_of("A234567JQK"),
    dealing=Passes(to_hands=(2, 1)),
    worths=Worths(0.08, {"D": 0.2, "7": 0.25, "6": 0.25, "A": 0.25}),
)
_ZWICKER = Game(
    "zwicker",
    Message("Zwicker"),
    Message("Aces and courts from 11 to 14, and builds that nobody owns. Any joker is wild. Big Cassino is worth ten."),
    (
        replace(BIG_CASSINO, points=10),
        SEVEN_OF_DIAMONDS,
        _prize("seven-of-spades", "7S", Message("Seven of spades"), Message("the seven of spades")),
        replace(ACES, points=2),
        replace(SWEEPS, points=3),
    ),
    {**counting("23456789TAJQK", 2), JOKER: tuple(range(2, 15))},
    FirstTo(61),
    pack=EVERY_CARD,
    building=Stacks(),
    worths=Worths(0.01, {}, joker_played=-0.005),
)

GAMES: Mapping[str, Game] = MappingProxyType(
    {game.name: game for game in (_CLASSIC, _DRAW, _ROYAL, _SPADE, _ROYAL_SPADE, _DIAMOND, _ZWICKER)}
)
