"""The people who take over every fifth level. Most bring their rule from the Night Train."""

from dataclasses import dataclass, replace

from game.ai.seeded_random import SeededRandom
from game.play.charms.charm import Charm, Effect
from game.play.display_names import computer_name
from game.play.train.timetable import timetable
from game.text import Message, Text


@dataclass(frozen=True)
class RushBoss:
    face: str
    name: Text
    rule: Charm
    pace: float = 1  # times as many cards from the house
    wastes_trails: bool = False  # even when the hand has no take

    @property
    def threatens(self) -> bool:
        """Whether the rule can end a run or a combo, and not only make takes pay less."""
        return self.pace > 1 or self.wastes_trails


def _boss(face: str, name: str, title: Text, says: Text, *effects: Effect) -> RushBoss:
    return RushBoss(face, computer_name(face, name), Charm(face, title, says, effects))


def _from_the_train(face: str) -> RushBoss:
    boss = next(each for each in timetable().bosses if each.who.face == face)
    return RushBoss(face, boss.who.name, boss.rule)


_NINO = _boss(
    "naples/nino",
    "Nino",
    Message("Full Throttle"),
    Message("The house deals half as fast again, and every take has twice the mult."),
    Effect(times=2),
)
_DOWAGER = _boss("palace/dowager", "The Dowager", Message("Good Manners"), Message("Every trail is a wasted card."))

BOSSES = (
    replace(_NINO, pace=1.5),
    replace(_DOWAGER, wastes_trails=True),
    *map(_from_the_train, ("london/pym", "riverboat/odette", "lighthouse/hinnerk")),
    *map(_from_the_train, ("riverboat/dupree", "london/tilly", "klondike/mae")),
    _boss(
        "venice/contessa",
        "La Contessa",
        Message("By Your Leave"),
        Message("A take with no build in it pays nothing."),
        Effect(when="builds", least=0, most=0, times=0),
    ),
    _boss(
        "riverboat/hollis",
        "Captain Hollis",
        Message("Clear the Decks"),
        Message("A take that leaves more than three things pays nothing."),
        Effect(when="left", least=4, times=0),
    ),
)


def running_order(seed: int) -> tuple[RushBoss, ...]:
    """All of them, once each. The first only makes takes pay less."""
    order = SeededRandom(f"rush bosses {seed}").shuffled(BOSSES)
    first = next(boss for boss in order if not boss.threatens)
    return first, *(boss for boss in order if boss is not first)
