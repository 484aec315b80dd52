"""How each level thinks, and how each style changes that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.ai.evaluator import Features


@dataclass(frozen=True)
class OpponentProfile:
    """Chances and shares are in hundredths."""

    overlooks: tuple[int, ...] = (0, 0, 0)  # the chance to miss a pair, a sum of two, and a longer sum
    builds: int = 100  # the chance to think of building at all
    fixed_weights: Features | None = None  # used in place of the tuned weights
    memory: int = 100  # the share of captured cards that are remembered
    alert: int = 100  # the chance, each turn, to notice whatever serves its style
    noise: int = 0  # by how many hundredths of a point it may misjudge one move against another
    searches: bool = False
    # What a style adds to a move's worth:
    extra_weights: Features | None = None
    for_build: int = 0  # hundredths of a point
    for_steal: int = 0
    for_sweep: int = 0  # now, or likely on the next turn
    for_prizes: int = 0  # for each point, wherever it lies
    for_building_on_them: int = 0  # what a build on such cards adds again, as a share
    patience: int = 0  # against any other take, at a table with a signature and while there is time to wait
    for_signature: int = 0  # for scoring the table's own rule, now or perhaps on the next turn

    @property
    def solves_endings(self) -> bool:
        return self.searches and self.memory == 100


_FOR_SIGNATURE = 400
# By level. A beginner with one idea gives up more for it, and an expert can afford to wait.
_PATIENCE = {1: 140, 2: 70, 3: 50, 4: 30, 5: 30}
_PATIENCE_WHEN_EAGER = {1: 70, 2: 20, 3: 0, 4: 50, 5: 0}  # for the styles that have an aim of their own
_BEGINNER = Features(lying=-30, build_safe=70, build_risk=70, rival_builds=-30)
_PRACTISED = Features(
    lying=-10, exposed=-60, sweep_risk=-120, build_safe=110, build_risk=-40, rival_builds=-70, wild=20
)
# Where nothing can be built, leaving a card for one's own next turn takes a build's place.
_PRACTISED_WITHOUT_BUILDS = Features(exposed=-70, any_take=-20, sweep_risk=-90, waiting=70, held_takers=30)

_LEVELS: Mapping[int, OpponentProfile] = {
    1: OpponentProfile(overlooks=(0, 50, 90), builds=0, alert=25, fixed_weights=_BEGINNER),
    2: OpponentProfile(overlooks=(0, 12, 50), builds=20, alert=55, fixed_weights=_BEGINNER),
    3: OpponentProfile(overlooks=(0, 0, 20), builds=70, fixed_weights=_PRACTISED, memory=40, noise=70),
    4: OpponentProfile(builds=64, noise=40),
    5: OpponentProfile(searches=True),
}
# There the better levels cannot gain by building, and moves lie closer together: counting cards sets them apart.
_LEVELS_WITHOUT_BUILDS = {
    **_LEVELS,
    3: replace(_LEVELS[3], fixed_weights=_PRACTISED_WITHOUT_BUILDS, memory=80, noise=15),
    4: OpponentProfile(),
}
_STYLES_WITHOUT_BUILDS = {
    "builder": Features(waiting=120, held_takers=60),  # lays cards down for its own next take
    "build-thief": Features(lying=-70),  # leaves nothing lying for a rival to come back for
}


def profile_of(level: int, style: str = "", has_builds: bool = True) -> OpponentProfile:
    plain = (_LEVELS if has_builds else _LEVELS_WITHOUT_BUILDS)[level]
    plain = replace(plain, for_signature=_FOR_SIGNATURE, patience=_PATIENCE[level]) if style else plain
    eager = _PATIENCE_WHEN_EAGER[level]
    if not has_builds and style in _STYLES_WITHOUT_BUILDS:
        return replace(plain, extra_weights=_STYLES_WITHOUT_BUILDS[style])
    return {
        "": plain,
        "builder": replace(plain, builds=min(100, plain.builds + 40), for_build=160, patience=eager),
        "build-thief": replace(
            plain, for_steal=600, patience=eager, extra_weights=Features(lying=20, stealable=100, high_cards=60)
        ),
        "sweeper": replace(plain, for_sweep=900, patience=eager),
        "prize-hunter": replace(
            plain,
            for_prizes=150,
            for_building_on_them=100,
            patience=eager,
            extra_weights=Features(exposed=-30, held_takers=30, high_cards=40),
        ),
        "cautious": replace(plain, extra_weights=Features(sweep_risk=-250, build_risk=-200)),
        "reckless": replace(
            plain, builds=max(plain.builds, 50), extra_weights=Features(sweep_risk=130, build_risk=170)
        ),
        "forgetful": replace(plain, memory=0, overlooks=tuple(max(15, n) for n in plain.overlooks)),
    }[style]
