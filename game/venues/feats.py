"""The feats that a map may ask for, and how each is counted. The traveller is side 0."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.engine import Build, Card, Match, Rules, parse_cards
from game.engine.cards import Cards
from game.engine.errors import quoted
from game.engine.events import Built, Event, Swept, Taken
from game.engine.position import cards_in
from game.venues.faults import VenueError, one_of

_SIDE = 0
_MOST_ASKED = 99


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
        return sum(isinstance(event, Swept) and self.ours(event.seat) == ours for event in self.events)


@dataclass(frozen=True)
class Feat:
    kind: str  # also its id in a profile, so that changing the number takes no star away
    goal: int
    text: str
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
            return max((len(set(pile).intersection(self.cards)) for pile in story.piles), default=0)
        return story.sweeps(ours=False) if self.forbids else _DEEDS[self.kind].count(story)


@dataclass(frozen=True)
class _Deed:
    one: str
    many: str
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


def margin(match: Match) -> int:
    """The traveller's lead over the best rival, head starts aside."""
    start = match.results[0].before if match.results else match.scores
    ours, *theirs = (now - then for now, then in zip(match.scores, start, strict=True))
    return ours - max(theirs)


_DEEDS: Mapping[str, _Deed] = {
    "sweeps": _Deed("Make a sweep", "Make {} sweeps", lambda story: story.sweeps(ours=True)),
    "steals": _Deed("Steal a build", "Steal {} builds", _steals),
    "builds": _Deed("Bring home a build", "Bring home {} builds", _builds),
    "haul": _Deed("Take a table card", "Take {} table cards at once", _haul),
    "points": _Deed("Score in a round", "Score {} points in a round", _points),
    "margin": _Deed("Outscore every rival", "Outscore every rival by {}", lambda story: max(0, margin(story.match))),
}
_SETS: Mapping[str, Callable[[Card], bool]] = {
    "cards": lambda card: True,
    "spades": lambda card: card.suit == "S",
    "diamonds": lambda card: card.suit == "D",
    "aces": lambda card: card.rank == "A",
    "sevens": lambda card: card.rank == "7",
    "courts": lambda card: card.rank in "JQK",
    "jokers": lambda card: card.is_joker,
}
KINDS = (*_DEEDS, *_SETS, "capture", "no-sweeps")


def read_feat(text: str, rules: Rules) -> Feat:
    """From a map's `sweeps 2`, `capture TD 2S` or `no-sweeps`."""
    word, _, rest = " ".join(text.split()).partition(" ")
    kind = one_of(word.lower(), KINDS, "feat")
    if kind == "capture":
        return _capture(rest, rules)
    if kind == "no-sweeps":
        if rest:
            raise VenueError("the feat no-sweeps takes no number")
        return Feat(kind, 0, "Allow no sweep")
    if not re.fullmatch(r"[1-9][0-9]?", rest):
        raise VenueError(f"the feat {quoted(text)} needs a number from 1 to {_MOST_ASKED}, as in '{kind} 2'")
    goal = int(rest)
    if kind in _SETS:
        cards = tuple(filter(_SETS[kind], rules.pack))
        if goal > len(cards):
            raise VenueError(f"the feat {quoted(text)} cannot be done: the pack has {len(cards)} {kind}")
        return Feat(kind, goal, f"Capture {goal} {kind[:-1] if goal == 1 else kind} in a round", cards)
    if kind == "steals" and not rules.game.owned_builds:
        raise VenueError(f"the feat {quoted(text)} cannot be done: nobody owns a build in {rules.game.title}")
    if kind == "haul" and goal >= len(rules.pack):
        raise VenueError(f"the feat {quoted(text)} cannot be done: the pack has {len(rules.pack)} cards")
    return Feat(kind, goal, _DEEDS[kind].one if goal == 1 else _DEEDS[kind].many.format(goal))


def _capture(text: str, rules: Rules) -> Feat:
    cards = tuple(dict.fromkeys(parse_cards(text)))
    if not 1 <= len(cards) <= 4:
        raise VenueError("the feat capture needs one to four cards, as in 'capture TD 2S'")
    if absent := [card.name for card in cards if card not in rules.pack]:
        raise VenueError(f"the feat capture cannot be done: {absent[0]} is not in the pack")
    *first, last = (card.name for card in cards)
    words = f"{', '.join(first)} and {last} in a round" if first else f"the {last}"
    return Feat("capture", len(cards), f"Capture {words}", cards)
