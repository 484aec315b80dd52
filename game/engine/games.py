"""The fourteen games, and the scoring lines that they share. No rule outside this table asks which game is played."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from game.engine.cards import EVERY_CARD, JOKER, JOKERS, RANKS, STANDARD_PACK, Cards, cards_of
from game.engine.definition import Game
from game.engine.parts.building import NoBuilds
from game.engine.parts.dealing import EndingInFives, Passes
from game.engine.parts.ending import FirstTo, FirstToWithFinish
from game.engine.parts.lines import AtLeast, Award, Each, Line, Most, Prizes, Sweeps
from game.engine.parts.one_group import MatchOrSum, SumTo
from game.engine.parts.special_lines import LastTake, Primiera
from game.engine.parts.stacks import Stacks, UpOrDown
from game.engine.parts.values import Worths, counting
from game.engine.parts.vocabulary import ESCOBA, MOKKI, SCOPA, SWEEP, TABBE, VIRAO, ZWICK, SweepWords
from game.text import Message, Text, in_context

__all__ = ["GAMES", "Award", "Game", "Line"]


def _four(rank: str) -> Cards:
    """In the order in which aces are counted out."""
    return cards_of(rank, "SCHD")


def _all_four(line_id: str, rank: str, name: Text, title: Text, phrase: Text) -> Line:
    return AtLeast(line_id, name, 2, _four(rank), need=4, title=title, phrase=phrase)


def _prize(line_id: str, card: str, name: Text, phrase: Text) -> Line:
    return Prizes(line_id, name, 1, cards_of(*card), phrase=phrase)


def _joker(card: str, value: int, points: int) -> Line:
    name = Message("Joker {value}", value=value)
    phrase = in_context("in a sentence", "Joker {value}", value=value)
    return Prizes(f"joker-{value}", name, points, cards_of(*card), phrase=phrase, nickname=True)


def _sweeps(words: SweepWords) -> Line:
    return Sweeps("sweeps", words.names, 1, phrase=words.many)


MOST_CARDS = Most(
    "cards", Message("Cards"), 3, EVERY_CARD, title=Message("Most cards"), phrase=Message("most cards"), by_face=False
)
MOST_SPADES = Most(
    "spades", Message("Spades"), 1, cards_of(suits="S"), title=Message("Most spades"), phrase=Message("most spades")
)
BIG_CASSINO = Prizes(
    "big-cassino",
    Message("Big Cassino"),
    2,
    cards_of("T", "D"),
    phrase=in_context("in a sentence", "Big Cassino"),
    nickname=True,
)
LITTLE_CASSINO = Prizes(
    "little-cassino",
    Message("Little Cassino"),
    1,
    cards_of("2", "S"),
    phrase=in_context("in a sentence", "Little Cassino"),
    nickname=True,
)
SEVEN_OF_DIAMONDS = _prize("seven-of-diamonds", "7D", Message("Seven of diamonds"), Message("the seven of diamonds"))
ACES = Prizes("aces", Message("Aces"), 1, _four("A"), phrase=Message("aces"))
SWEEPS = _sweeps(SWEEP)
LAST_TAKE = LastTake("last-take", Message("Last take"), 1, phrase=Message("the last take"), by_face=False)

_CASSINOS, _NORDIC, _ZWICKERS = Message("Cassino"), Message("Nordic"), Message("Zwicker")
_FORTY_CARDS = Message("Scopa and its kin")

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
    family=_CASSINOS,
    region=Message("Britain, USA"),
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
    family=_CASSINOS,
    region=_CLASSIC.region,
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
    family=_FORTY_CARDS,
    region=_CLASSIC.region,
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
    family=_ZWICKERS,
    region=Message("North Germany"),
)

_FINNISH = Game(
    "finnish",
    Message("Finnish Kasino"),
    Message("No building. From the hand an ace is 14, the two of spades 15 and the ten of diamonds 16."),
    (
        MOST_CARDS.paying(1),
        MOST_SPADES.paying(2),
        BIG_CASSINO,
        LITTLE_CASSINO,
        ACES,
        _sweeps(MOKKI),
    ),
    counting(RANKS),
    FirstTo(16),
    dealing=Passes(draw_seats=4),
    building=NoBuilds(),
    hand_values={"A": (14,), "2S": (15,), "TD": (16,)},
    worths=Worths(0.07, {"S": 0.3}),
    defaults={"cancel_sweeps": True, "carry_ties": True, "ten_stops_sweeps": True, "sweeps_until": "last-deal"},
    sweep=MOKKI,
    family=_NORDIC,
    region=Message("Finland"),
)
_SWEDISH = Game(
    "swedish",
    Message("Swedish Kasino"),
    Message("No building. Courts count 11 to 13 and an ace 1 or 14, and the last take is worth a point."),
    (*_FINNISH.lines[:-1], LAST_TAKE, _sweeps(TABBE)),
    {**counting(RANKS), "A": (1, 14)},
    FirstTo(16),
    building=NoBuilds(),
    worths=_FINNISH.worths,
    sweep=TABBE,
    family=_NORDIC,
    region=Message("Sweden"),
)
_DOMINICAN = replace(
    _CLASSIC,
    name="dominican",
    title=Message("Dominican Casino"),
    blurb=Message("Royal’s sums with aces 1 or 14. You must pair, sweeps cancel, and the last points are won one way."),
    lines=(*_CLASSIC.lines[:-1], _sweeps(VIRAO)),
    values=_SWEDISH.values,
    ending=FirstToWithFinish(21, (MOST_CARDS.id, BIG_CASSINO.id, MOST_SPADES.id)),
    defaults={"must_pair": True, "cancel_sweeps": True, "finish": True, "raise_own": False},
    fixed=("count_out",),
    sweep=VIRAO,
    region=Message("Dominican Republic"),
)
_DITHMARSCHEN = Game(
    "dithmarschen",
    Message("Dithmarschen Zwicker"),
    Message("Build up or down. Aces and courts have two values each, and jokers of 15, 20 and 25 are the prizes."),
    (
        MOST_CARDS,
        _joker("X3", 25, 7),
        _joker("X2", 20, 6),
        _joker("X1", 15, 5),
        _prize("big-cassino", "TD", Message("Ten of diamonds"), Message("the ten of diamonds")).paying(3),
        _prize("ten-of-spades", "TS", Message("Ten of spades"), Message("the ten of spades")),
        _prize("little-cassino", "2S", Message("Two of spades"), Message("the two of spades")),
        ACES,
        _sweeps(ZWICK),
    ),
    {
        **counting(RANKS[:10]),
        "A": (1, 11),
        "J": (2, 12),
        "Q": (3, 13),
        "K": (4, 14),
        "X1": (15,),
        "X2": (20,),
        "X3": (25,),
    },
    FirstTo(61),
    pack=STANDARD_PACK + JOKERS[:3],
    dealing=EndingInFives(to_table=(2, 1)),
    building=UpOrDown(),
    worths=Worths(0.2, {}),
    fixed=("jokers",),
    sweep=ZWICK,
    family=_ZWICKERS,
    region=Message("Schleswig-Holstein"),
    played_in_pairs=True,
)
_COINS = Most(
    "diamonds",
    Message("Diamonds"),
    1,
    cards_of(suits="D"),
    title=Message("Most diamonds"),
    phrase=Message("most diamonds"),
)
_SCOPA = Game(
    "scopa",
    Message("Scopa"),
    Message("Forty cards. Take one match or one sum, and play for diamonds, sevens and the settebello."),
    (
        MOST_CARDS.paying(1),
        _COINS,
        Prizes(
            "seven-of-diamonds",
            Message("Settebello"),
            1,
            cards_of("7", "D"),
            phrase=Message("the settebello"),
            nickname=True,
        ),
        Primiera("primiera", Message("Primiera"), 1, STANDARD_PACK, phrase=Message("the primiera")),
        _sweeps(SCOPA),
    ),
    _DIAMOND.values,
    FirstTo(11),
    pack=_DIAMOND.pack,
    dealing=replace(_DIAMOND.dealing, most_kings=2),
    taking=MatchOrSum(),
    building=NoBuilds(),
    worths=Worths(0.08, {"D": 0.2, "7": 0.3, "6": 0.15, "A": 0.15}),
    defaults={"must_capture": True, "sweeps_until": "last-card"},
    latin_suits=True,
    sweep=SCOPA,
    family=_FORTY_CARDS,
    region=Message("Italy"),
    played_in_pairs=True,
)
_SCOPONE = replace(
    _SCOPA,
    name="scopone",
    title=Message("Scopone scientifico"),
    blurb=Message("Scopa for two pairs, with ten cards each and an empty table. Every card can be counted."),
    dealing=Passes(to_hands=(5, 5), to_table=(0, 0)),
    defaults={**_SCOPA.defaults, "players": 4, "partners": True},
    fixed=("players", "partners"),
)
_ESCOBA = replace(
    _SCOPA,
    name="escoba",
    title=Message("Escoba"),
    blurb=Message("Forty cards. Take the cards that make 15 with yours, and play for diamonds and sevens."),
    lines=(
        *_SCOPA.lines[:2],
        Prizes(
            "seven-of-diamonds",
            Message("Siete de velo"),
            1,
            cards_of("7", "D"),
            phrase=Message("the siete de velo"),
            nickname=True,
        ),
        Primiera("primiera", Message("Setenta"), 1, STANDARD_PACK, phrase=Message("the setenta")),
        _sweeps(ESCOBA),
    ),
    ending=FirstTo(21),
    dealing=_DIAMOND.dealing,
    taking=SumTo(15),
    defaults={"must_capture": True},
    sweep=ESCOBA,
    region=Message("Spain, Argentina"),
    played_in_pairs=False,
)

_SHIPPED = (
    *(_CLASSIC, _DRAW, _ROYAL, _SPADE, _ROYAL_SPADE, _DIAMOND, _ZWICKER),
    *(_FINNISH, _SWEDISH, _DOMINICAN, _DITHMARSCHEN, _SCOPA, _SCOPONE, _ESCOBA),
)
GAMES: Mapping[str, Game] = MappingProxyType({game.name: game for game in _SHIPPED})
