"""The people who take over every fifth level. A rule is written as a charm, as on the Night Train."""

from dataclasses import dataclass, replace

from game.ai.seeded_random import SeededRandom
from game.play.charms.charm import Charm, Effect
from game.play.display_names import computer_name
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


def _voiding(face: str, name: str, title: Text, says: Text, kind: str) -> RushBoss:
    return _boss(face, name, title, says, Effect(each=kind, void=True))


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
    _voiding("london/pym", "Mr Pym", Message("The Small Print"), Message("Prizes are not counted."), "prize"),
    _voiding("riverboat/odette", "Miss Odette", Message("Torch Song"), Message("Hearts are not counted."), "heart"),
    _voiding(
        "lighthouse/hinnerk", "Keeper Hinnerk", Message("Lights Out"), Message("Spades are not counted."), "spade"
    ),
    _boss(
        "riverboat/dupree",
        "Lucky Dupree",
        Message("Even Money"),
        Message("A take with an odd number of cards has half the mult."),
        Effect(when="odd", times=0.5),
    ),
    _boss(
        "london/tilly",
        "Tilly Marsh",
        Message("Crossed Lines"),
        Message("A take with a pair in it has half the mult."),
        Effect(when="pairs", times=0.5),
    ),
    _boss(
        "klondike/mae",
        "Diamond Mae",
        Message("The House’s Cut"),
        Message("A take with a build in it has half the mult."),
        Effect(when="builds", times=0.5),
    ),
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
