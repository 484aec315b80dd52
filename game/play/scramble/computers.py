"""The computer's players. They are shown what a person is shown, as late, and press the same keys."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from game.engine import Build, Kind
from game.play.rush import PricedMove
from game.play.rush.tuning import RULES
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.sight import CardKey, Sight
from game.play.scramble.tuning import ticks
from game.text import Text, in_context

Tactic = Callable[[Sight], CardKey | None]

_UNEVEN = 0.35  # how far any one wait may be from the usual, as a share of it


def grabbing(sight: Sight) -> CardKey | None:
    """The richest lit move, like someone who uses one key a card and no more."""
    trails = (key for key, offer in sight.offers().items() if not key.build and not offer.wasted)
    return sight.richest() or next(trails, None)


def building(sight: Sight) -> CardKey | None:
    """Would rather build than take, and never looks at the other hands."""
    return _best(sight, set())


def wary(sight: Sight) -> CardKey | None:
    """As `building`, but not to a value that a rival holds."""
    return _best(sight, {value for card in sight.rivals for value in RULES.hand_values(card)})


@dataclass(frozen=True)
class Tempo:
    name: Text
    level: int  # of the house player who has it
    seconds: float  # a move
    reach: float  # the part of those for which its aim is shown
    tactic: Tactic


TEMPOS = (
    Tempo(in_context("speed", "Gentle"), 1, 3.8, 1.2, grabbing),
    Tempo(in_context("speed", "Brisk"), 3, 2.8, 1.0, building),
    Tempo(in_context("speed", "Lightning"), 5, 1.7, 0.7, wary),
)


def tempo_of(level: int) -> Tempo:
    """Levels 1 and 2 are gentle, 3 is brisk, and 4 and 5 are lightning."""
    return TEMPOS[(level >= 3) + (level >= 4)]


class Scrambler:
    def __init__(self, bout: Bout, seat: int, tempo: Tempo) -> None:
        self.aim: CardKey | None = None
        self._bout, self._seat, self._tempo = bout, seat, tempo
        self._dice = random.Random(f"scrambler {bout.seed} {seat}")
        self._meant = Kind.TRAIL
        self._wait = self._about(tempo.seconds - tempo.reach)

    def tick(self) -> SeatPress | None:
        """Once before each tick of the bout."""
        self._wait -= 1
        if self._wait > 0 or self._bout.seats[self._seat].frozen_for:
            return None
        sight, tempo, key = self._bout.seen(self._seat), self._tempo, self.aim
        if key and (offer := sight.offer(key)) and offer.move.kind is self._meant and not offer.wasted:
            self.aim, self._wait = None, self._about(tempo.seconds - tempo.reach)
            return SeatPress(self._seat, key)
        self.aim, self._wait = tempo.tactic(sight), self._about(tempo.reach)
        if self.aim and (offer := sight.offer(self.aim)):
            self._meant = offer.move.kind
        return None

    def _about(self, seconds: float) -> int:
        return ticks(seconds * (1 + _UNEVEN * (2 * self._dice.random() - 1)))


def _best(sight: Sight, risky: set[int]) -> CardKey | None:
    """A sweep or a take with a build in it, a safe build, any other take, a trail, and last a risky build."""

    def merit(offer: PricedMove) -> tuple[int, int]:
        move = offer.move
        if move.kind is Kind.BUILD:
            return 0 if move.value in risky else 3, len(move.targets)
        if move.kind is Kind.TRAIL:
            return 1, 0
        return 4 if offer.sweeps or any(isinstance(thing, Build) for thing in offer.outcome.things) else 2, offer.points

    offers = {key: offer for key, offer in sight.offers().items() if not offer.wasted}
    key = max(offers, key=lambda key: merit(offers[key]), default=None)
    # With a build about to set, a plain take would only spoil the combo.
    return None if key and sight.setting and merit(offers[key])[0] < 3 else key
