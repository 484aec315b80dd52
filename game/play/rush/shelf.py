"""Which charms hold good in Rush, and which three are offered."""

from collections.abc import Collection
from functools import cache

from game.ai.seeded_random import SeededRandom
from game.play.charms.bends import Bends
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm
from game.play.charms.haul import CARD_KINDS
from game.play.rush.tuning import OFFERED, RULES

# Rush has no coins, swaps, deals, marks or opponent. What is not named here is taken to need one of them.
_BENDS = frozenset({"values", "hand_values", "builds_in_sums", "spared", "spades", "prizes"})
_OF_THE_TAKE = {"takes", "builds", "sweeps", "left", "value", "suits", "colours", "odd"}
_OF_ITS_GROUPS = {"pairs", "unpaired", "sums", "long-sums", "longest-sum"}
_TRIGGERS = frozenset({"", *_OF_THE_TAKE, *_OF_ITS_GROUPS, *CARD_KINDS} - {"marked"})


def suits_rush(charm: Charm) -> bool:
    """Whether all that it says is true here."""
    bends = {name for name, value in vars(charm.bends).items() if value != getattr(Bends, name)}
    triggers = {name for effect in charm.effects for name in (effect.each, effect.when, effect.per, effect.grows)}
    coins = any(effect.coins for effect in charm.effects)
    # The engine needs a joker to reach whatever any other card can take.
    too_high = any(value > RULES.highest_value for _, value in charm.bends.values + charm.bends.hand_values)
    return bends <= _BENDS and triggers <= _TRIGGERS and not coins and not too_high


@cache
def rush_charms() -> tuple[Charm, ...]:
    """None is locked, so that a daily run is the same for everyone."""
    return tuple(charm for charm in all_charms().values() if suits_rush(charm) and not _compounds(charm))


def on_offer(seed: int, level: int, held: Collection[Charm]) -> tuple[Charm, ...]:
    """Each of another family, so that there is a choice between ways to play."""
    by_family = {}
    for charm in SeededRandom(f"rush charms {seed} {level}").shuffled(rush_charms()):
        if charm not in held and charm.family not in by_family:
            by_family[charm.family] = charm
    return tuple(by_family.values())[:OFFERED]


def _compounds(charm: Charm) -> bool:
    """A take here can have thirty cards, so with a multiplier for each, one take would outweigh a whole run."""
    return any(effect.each and effect.times != 1 for effect in charm.effects)
