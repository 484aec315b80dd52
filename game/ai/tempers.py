"""How each level thinks, and how each style bends it."""

from dataclasses import dataclass, replace

from game.ai.judge import Features


@dataclass(frozen=True)
class Temper:
    """Chances and shares are in hundredths."""

    overlooks: tuple[int, ...] = (0, 0, 0)  # the chance to miss a pair, a sum of two, and a longer sum
    builds: int = 100  # the chance to think of building at all
    instinct: Features | None = None  # used in place of the tuned weights
    memory: int = 100  # the share of captured cards that are remembered
    turns: int = 1  # of its own, that it looks ahead
    width: int = 1
    stages: tuple[tuple[int, int], ...] = ()  # how many moves stay in the running, and how many guesses they meet
    masterly: bool = False  # reads the other seats' play, and solves endings
    # What a style adds to a move's worth:
    leaning: Features | None = None
    for_build: int = 0  # hundredths of a point
    for_steal: int = 0
    for_sweep: int = 0
    for_prizes: int = 0  # for each point taken


_BEGINNER = Features(lying=-30, build_safe=70, build_risk=70, rival_builds=-30)

_LEVELS = {
    1: Temper(overlooks=(0, 30, 80), builds=0, instinct=_BEGINNER),
    2: Temper(overlooks=(0, 0, 30), builds=25, instinct=_BEGINNER),
    3: Temper(overlooks=(0, 0, 10), memory=40),
    4: Temper(turns=2, stages=((4, 24),)),
    5: Temper(turns=4, width=3, stages=((8, 16), (4, 32), (2, 64)), masterly=True),
}


def temper_of(level: int, style: str = "") -> Temper:
    plain = _LEVELS[level]
    return {
        "": plain,
        "builder": replace(plain, builds=max(plain.builds, 70), for_build=45),
        "build-thief": replace(plain, builds=max(plain.builds, 50), for_steal=150),
        "sweeper": replace(plain, for_sweep=150, leaning=Features(sweep_hope=200, lying=-25)),
        "prize-hunter": replace(plain, for_prizes=100),
        "cautious": replace(plain, leaning=Features(sweep_risk=-250, build_risk=-200)),
        "reckless": replace(plain, builds=max(plain.builds, 50), leaning=Features(sweep_risk=130, build_risk=170)),
        "forgetful": replace(plain, memory=0, masterly=False, overlooks=tuple(max(15, n) for n in plain.overlooks)),
    }[style]
