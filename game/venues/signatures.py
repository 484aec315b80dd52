"""An opponent's signature: one scoring line that their table adds, replaces or reprices, for both sides."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.engine import Rules, parse_cards
from game.engine.cards import RANKS, cards_of
from game.engine.errors import quoted
from game.engine.games import LAST_TAKE, Game
from game.engine.house_rules import LINE_POINTS
from game.engine.parts.lines import Each, Line, Most, Prizes, leader
from game.engine.parts.take_lines import SHAPES, Takes
from game.engine.parts.tally import Tally
from game.text import Message, Text, counted
from game.venues.faults import VenueError, one_of

_ID = "signature"
_MOST_NEEDED = 13
_WRITTEN = re.compile(r"(?P<kind>\S+)(?P<what>.*?)(?: pays (?P<points>\S+))?")
# A name, the same inside a sentence, and both again for a majority.
_SUITS: Mapping[str, tuple[Text, Text, Text, Text]] = {
    "spades": (Message("Spades"), Message("spades"), Message("Most spades"), Message("most spades")),
    "hearts": (Message("Hearts"), Message("hearts"), Message("Most hearts"), Message("most hearts")),
    "diamonds": (Message("Diamonds"), Message("diamonds"), Message("Most diamonds"), Message("most diamonds")),
    "clubs": (Message("Clubs"), Message("clubs"), Message("Most clubs"), Message("most clubs")),
}
_RANK_WORDS: Mapping[str, Text] = {
    "A": Message("ace"), "J": Message("jack"), "Q": Message("queen"), "K": Message("king")
}  # fmt: skip
KINDS = (*SHAPES, "sweep", "last-take", "suit", "rank", "card", "most")


@dataclass(frozen=True)
class Signature:
    kind: str
    title: Text
    rule: Text
    line: str  # its id among the rules' lines

    def is_in(self, rules: Rules) -> bool:
        """False of a match that began before the signature did."""
        return any(line.id == self.line and line.featured for line in rules.lines)

    def bites(self, before: Tally, after: Tally) -> int | None:
        """The side that its line has just paid, or put ahead for its points."""
        if after.line.contested:
            ahead = leader(after.counts)
            return ahead if ahead != leader(before.counts) or after.clinched != before.clinched else None
        return next((side for side, points in enumerate(after.points) if points > before.points[side]), None)


def read_signature(text: str, title: Text, game: Game) -> tuple[Signature, Game]:
    """From a map's `steal`, `haul 3 pays 2` or `suit hearts`. With it comes the game as that table plays it."""
    written = _WRITTEN.fullmatch(" ".join(re.sub("(?i)^(last|four|small|leave)[ _]", r"\1-", text).lower().split()))
    assert written  # it fits any words
    kind, what = one_of(written["kind"], KINDS, "signature"), written["what"].strip()
    points = _number(written["points"] or "1", "what the signature pays", LINE_POINTS[-1])
    if what and kind not in ("suit", "rank", "card") and not (kind in SHAPES and SHAPES[kind].need):
        raise VenueError(f"the signature {kind} is written '{kind}' or '{kind} pays 2', with no {quoted(what)}")
    line, rule, replaced = _line(kind, what, points, game)
    if all(card not in game.pack for card in line.cards) and line.cards:
        raise VenueError(f"the signature {quoted(text)} has no card in the pack of {game.name}; choose another")
    if line in game.lines:
        raise VenueError(f"the signature {quoted(text)} changes nothing in {game.name}; have it pay something else")
    line = replace(line, featured=True)
    lines = [line if each is replaced else each for each in game.lines] if replaced else [*game.lines, line]
    return Signature(kind, title or line.title, rule, line.id), replace(game, lines=tuple(lines))


def _line(kind: str, what: str, points: int, game: Game) -> tuple[Line, Text, Line | None]:
    """The line, its rule in a sentence, and the game's line that it stands in for."""
    paid = counted("{n} point", "{n} points", points)
    if kind in SHAPES:
        line = _takes(kind, what, points, game)
        return line, line.explanation(Rules.of(game)), None
    if kind == "sweep":
        usual = next(line for line in game.lines if line.sweep_points)
        rule = Message("Each {sweep} pays {points}.", sweep=game.sweep.word, points=paid)
        return usual.paying(points), rule, usual
    if kind == "last-take":
        own = next((line for line in game.lines if line.passing), None)
        return LAST_TAKE.paying(points), Message("The round’s last take pays {points}.", points=paid), own
    if kind == "suit":
        return _suit(one_of(what, _SUITS, "suit"), points, game)
    if kind == "most":
        title, phrase = Message("Most courts"), Message("most courts")
        rule = Message("Having the most jacks, queens and kings pays {points}.", points=paid)
        return Most(_ID, Message("Courts"), points, cards_of("JQK"), title=title, phrase=phrase), rule, None
    if kind == "rank":
        cards = cards_of(one_of(what.upper().replace("10", "T"), tuple(RANKS), "rank"))
        rank = _RANK_WORDS.get(cards[0].rank) or cards[0].index_text
        name = Message("Each {rank}", rank=rank)
        line = Prizes(_ID, name, points, cards, phrase=Message("each {rank}", rank=rank))
        return line, Message("Each {rank} that you capture pays {points}.", rank=rank, points=paid), None
    if len(cards := parse_cards(what)) != 1 or cards[0].is_joker:
        raise VenueError("the signature card needs one card, and no joker, as in 'card QH pays 3'")
    rule = Message("Capturing the {card} pays {points}.", card=cards[0].name, points=paid)
    return Prizes(_ID, cards[0].name, points, cards), rule, None


def _takes(kind: str, what: str, points: int, game: Game) -> Line:
    shape, building = SHAPES[kind], game.building
    has = {"build": building.has_owners, "steal": building.has_owners, "multiple": building.of_groups}
    if not {**has, "tower": building.has_builds}.get(kind, True):
        raise VenueError(f"the signature {kind} could never pay, as {game.name} has no such builds; choose another")
    need = _number(what, f"the number after {kind}", _MOST_NEEDED, least=2) if what else shape.need
    return Takes(_ID, shape.name, points, need=need, phrase=shape.phrase, shape=kind)


def _suit(suit: str, points: int, game: Game) -> tuple[Line, Text, Line | None]:
    """It takes the place of the suit that the game counts, if there is one."""
    (name, phrase, title, most), cards = _SUITS[suit], cards_of(suits=suit[0].upper())
    usual = next((line for line in game.lines if line.suit and line.suit != cards[0].suit), None)
    blanks = {"suit": name, "points": counted("{n} point", "{n} points", points)}
    if usual is None:
        rule = Message("{suit} count here: having the most pays {points}.", **blanks)
        return Most(_ID, name, points, cards, title=title, phrase=most), rule, None
    blanks["usual"] = next(names[1] for key, names in _SUITS.items() if key[0].upper() == usual.suit)
    if usual.additive:
        rule = Message("{suit} count instead of {usual}: each pays {points}.", **blanks)
        return Each(_ID, name, points, cards, phrase=phrase), rule, usual
    rule = Message("{suit} count instead of {usual}: having the most pays {points}.", **blanks)
    return Most(_ID, name, points, cards, title=title, phrase=most), rule, usual


def _number(text: str, what: str, most: int, least: int = 1) -> int:
    if not re.fullmatch("[0-9]{1,3}", text) or not least <= int(text) <= most:
        raise VenueError(f"{what} must be a whole number from {least} to {most}, not {quoted(text)}")
    return int(text)
