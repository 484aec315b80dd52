"""The feats that a map may ask for, and how each is counted. The traveller is side 0."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.engine import Build, Match, Rules, parse_cards
from game.engine.cards import EVERY_CARD, JOKERS, Cards, cards_of
from game.engine.errors import quoted
from game.engine.events import Built, Event, Swept, Taken
from game.engine.position import cards_in
from game.engine.scoring import tallies
from game.text import Message, Text, all_of, counted
from game.venues.faults import VenueError, one_of, warn

_SIDE = 0
_MOST_ASKED = 99
_OF_SWEEPS = ("sweeps", "no-sweeps")


@dataclass(frozen=True)
class Story:
    """A match so far."""

    match: Match
    events: Sequence[Event]
    piles: Sequence[Cards]  # the traveller's, a round each

    def ours(self, seat: int) -> bool:
        return self.match.rules.side_of(seat) == _SIDE

    @property
    def takes(self) -> list[Taken]:
        return [event for event in self.events if isinstance(event, Taken) and self.ours(event.seat)]

    def sweeps(self, ours: bool) -> int:
        """A rival's count only if a move made them: nobody allows those that are dealt."""
        if ours:
            return sum(isinstance(event, Swept) and self.ours(event.seat) for event in self.events)
        return sum(isinstance(e, Taken) and e.outcome.sweep and not self.ours(e.seat) for e in self.events)


@dataclass(frozen=True)
class Feat:
    kind: str  # also its id in a profile, so that changing the number takes no star away
    goal: int
    text: Text
    cards: Cards = ()  # where it is about capturing some of these in one round

    @property
    def forbids(self) -> bool:
        """It holds until the thing counted happens once."""
        return self.goal == 0

    @property
    def can_slip(self) -> bool:
        """Having met it so far settles nothing."""
        return self.forbids or self.kind == "margin"

    def count(self, story: Story) -> int:
        if self.cards:
            counts = [len(set(pile).intersection(self.cards)) for pile in story.piles]
            best = max(counts, default=0)
            return counts[-1] if story.match.in_round and best < self.goal else best
        if self.kind in _OF_SWEEPS:
            return story.sweeps(ours=not self.forbids)
        return _DEEDS[self.kind].count(story)


@dataclass(frozen=True)
class _Deed:
    text: Callable[[int], Text]
    count: Callable[[Story], int]


def _steals(story: Story) -> int:
    return sum(isinstance(e, Taken | Built) and story.ours(e.seat) and bool(e.stolen_from) for e in story.events)


def _builds(story: Story) -> int:
    taken = (thing for take in story.takes for thing in take.outcome.things)
    return sum(isinstance(thing, Build) and (thing.owner is None or story.ours(thing.owner)) for thing in taken)


def _haul(story: Story) -> int:
    return max((len(cards_in(take.outcome.things)) for take in story.takes), default=0)


def _points(story: Story) -> int:
    return max((result.points[_SIDE] for result in story.match.results), default=0)


def _signature(story: Story) -> int:
    match = story.match
    lines = [tally for result in match.results for tally in result.tallies]
    if match.in_round:
        lines += tallies(match.round.rules, match.round.piles, match.round.sweeps, history=match.round.history)
    return sum(tally.counts[_SIDE] for tally in lines if tally.line.featured)


def _signature_words(times: int) -> Text:
    twice = Message("Score the signature twice")
    return twice if times == 2 else counted("Score the signature", "Score the signature {n} times", times)


def margin(match: Match) -> int:
    """The traveller's lead over the best rival, head starts aside."""
    start = match.results[0].before if match.results else match.scores
    ours, *theirs = (now - then for now, then in zip(match.scores, start, strict=True))
    return ours - max(theirs)


_DEEDS: Mapping[str, _Deed] = {
    "steals": _Deed(lambda n: counted("Steal a build", "Steal {n} builds", n), _steals),
    "builds": _Deed(lambda n: counted("Bring home a build", "Bring home {n} builds", n), _builds),
    "haul": _Deed(lambda n: counted("Take a table card", "Take {n} table cards at once", n), _haul),
    "signature": _Deed(_signature_words, _signature),
    "points": _Deed(lambda n: counted("Score in a round", "Score {n} points in a round", n), _points),
    "margin": _Deed(
        lambda n: counted("Outscore every rival", "Outscore every rival by {n}", n),
        lambda story: max(0, margin(story.match)),
    ),
}
_SETS: Mapping[str, tuple[Cards, Callable[[int], Text]]] = {
    "cards": (EVERY_CARD, lambda n: counted("Capture {n} card in a round", "Capture {n} cards in a round", n)),
    "spades": (
        cards_of(suits="S"),
        lambda n: counted("Capture {n} spade in a round", "Capture {n} spades in a round", n),
    ),
    "diamonds": (
        cards_of(suits="D"),
        lambda n: counted("Capture {n} diamond in a round", "Capture {n} diamonds in a round", n),
    ),
    "aces": (cards_of("A"), lambda n: counted("Capture {n} ace in a round", "Capture {n} aces in a round", n)),
    "sevens": (cards_of("7"), lambda n: counted("Capture {n} seven in a round", "Capture {n} sevens in a round", n)),
    "courts": (cards_of("JQK"), lambda n: counted("Capture {n} court in a round", "Capture {n} courts in a round", n)),
    "jokers": (JOKERS, lambda n: counted("Capture {n} joker in a round", "Capture {n} jokers in a round", n)),
}
KINDS = ("sweeps", *_DEEDS, *_SETS, "capture", "no-sweeps")


def read_feat(text: str, rules: Rules) -> Feat:
    """From a map's `sweeps 2`, `capture TD 2S` or `no-sweeps`."""
    word, _, rest = re.sub("(?i)^no[ _]", "no-", " ".join(text.split())).partition(" ")
    kind = one_of(word.lower(), KINDS, "feat")
    if kind == "capture":
        return _capture(rest, rules)
    if kind == "no-sweeps":
        if rest:
            raise VenueError("the feat no-sweeps takes no number")
        return Feat(kind, 0, Message("Allow no {sweep}", sweep=rules.game.sweep.word))
    if not re.fullmatch(r"[1-9][0-9]?", rest):
        raise VenueError(f"the feat {quoted(text)} needs a number from 1 to {_MOST_ASKED}, as in '{kind} 2'")
    goal = int(rest)
    if kind == "sweeps":
        sweep = rules.game.sweep
        return Feat(kind, goal, Message("Make {sweeps}", sweeps=sweep.count(goal) if goal > 1 else sweep.one))
    if kind in _SETS:
        wanted, words = _SETS[kind]
        cards = tuple(card for card in rules.pack if card in wanted)
        if goal > len(cards):
            raise VenueError(_out_of_reach(text, f"the pack has {len(cards)} {kind}"))
        return Feat(kind, goal, words(goal), cards)
    if kind in ("steals", "builds") and not rules.game.building.has_builds:
        raise VenueError(_out_of_reach(text, f"{rules.game.name} has no builds"))
    if kind == "signature" and not any(line.featured and line.additive for line in rules.lines):
        raise VenueError(_out_of_reach(text, "this opponent has no signature that pays each time"))
    if kind == "haul" and goal >= len(rules.pack):
        raise VenueError(_out_of_reach(text, f"the pack has {len(rules.pack)} cards"))
    most = rules.round_points + rules.sweep_points * (len(rules.pack) // 2 - 1)  # a sweep takes two cards or more
    if kind == "points" and goal > most and not rules.carry_ties and not any(line.for_takes for line in rules.lines):
        warn(_out_of_reach(text, f"a round holds {most} points at most"))
    return Feat(kind, goal, _DEEDS[kind].text(goal))


def _out_of_reach(text: str, cause: str) -> str:
    return f"the feat {quoted(text)} cannot be done: {cause}; choose another"


def _capture(text: str, rules: Rules) -> Feat:
    cards = tuple(dict.fromkeys(parse_cards(text)))
    if not 1 <= len(cards) <= 4:
        raise VenueError("the feat capture needs one to four cards, as in 'capture TD 2S'")
    if absent := [card.name for card in cards if card not in rules.pack]:
        raise VenueError(f"the feat capture cannot be done: {absent[0]} is not in the pack; choose another")
    names = all_of(card.name for card in cards)
    words = (
        Message("Capture {cards} in a round", cards=names) if cards[1:] else Message("Capture the {card}", card=names)
    )
    return Feat("capture", len(cards), words, cards)
