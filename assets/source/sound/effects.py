"""The sound effects: card on cloth, and small tunes on the notes that C, F and G major share, to suit any venue."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from .instruments import (
    Instrument,
    bell,
    celesta,
    clarinet,
    cornet,
    harp,
    marimba,
    piano,
    pizzicato,
    steam_whistle,
    tom,
    woodblock,
)
from .mixing import finish_effect
from .notation import pitch_of, read
from .waves import RATE, Dice, Wave, burst, fade, layer, noise, seeded, thump

TAKE_STEPS = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")
# C major with its blue third and seventh: nine notes to the octave, so that a long count ends lower than a take.
_BLUE_SCALE = ("C", "D", "Eb", "E", "F", "G", "A", "Bb", "B")
COUNT_STEPS = tuple(f"{name}{octave}" for octave in (4, 5, 6) for name in _BLUE_SCALE)[:24]


def _tune(dice: Dice, beat: float, *parts: tuple[Instrument, float, str]) -> Wave:
    """Lines played together, each by an instrument at a level, at `beat` seconds a beat."""
    return layer(
        (mark.start * beat, level * instrument(pitch_of(note), mark.length * beat, dice))
        for instrument, level, line in parts
        for mark in read(line, len(line.split()))[0]
        for note in mark.text.split("+")
    )


def _snap(dice: Dice, tone: float = 1) -> Wave:
    """A card's corner let go."""
    tone *= dice.uniform(0.85, 1.15)
    edge, body = burst(dice, 1400 * tone, 5500 * tone, 0.005), burst(dice, 450 * tone, 1500 * tone, 0.009)
    return layer([(0, 0.6 * edge), (0, 0.5 * body)])


def _slide(dice: Dice, seconds: float, tone: float = 1) -> Wave:
    """Card over card, brightening as it goes."""
    tone *= dice.uniform(0.85, 1.15)
    rise = np.linspace(0, 1, len(low := noise(dice, seconds, 500 * tone, 2000 * tone)))
    hiss = low * (1 - rise) + noise(dice, seconds, 1500 * tone, 5000 * tone) * rise
    return fade(0.22 * hiss * (1 + 0.25 * noise(dice, seconds, 30, 160)), seconds * 0.6, seconds * 0.4)


def _pat(dice: Dice) -> Wave:
    """A card landing on cloth."""
    return layer([(0, 0.8 * thump(dice.uniform(135, 185), 0.017)), (0, 0.45 * burst(dice, 280, 1700, 0.014))])


def _shuffle(dice: Dice, _: int) -> Wave:
    riffle = 0.06 + np.cumsum(np.linspace(0.026, 0.011, 27) * dice.uniform(0.7, 1.3, 27))
    bridge = 0.64 + np.cumsum(dice.uniform(0.006, 0.014, 22))
    return layer(
        [
            (0, _slide(dice, 0.12, 0.7)),
            *((second, dice.uniform(0.35, 0.7) * _snap(dice, 0.7 + second / 2)) for second in riffle),
            *((second, (0.95 - second) * _snap(dice, 0.6)) for second in bridge),
            (0.6, 0.7 * _slide(dice, 0.28, 0.8)),
            (0.96, _pat(dice)),
            (1.07, 0.7 * _pat(dice)),
        ]
    )


def _deal(dice: Dice, _: int) -> Wave:
    flight = dice.uniform(0.055, 0.08)
    return layer([(0, 0.4 * _snap(dice)), (0, _slide(dice, flight + 0.02)), (flight, 0.55 * _pat(dice))])


def _flip(dice: Dice, _: int) -> Wave:
    return layer([(0, 0.8 * _slide(dice, 0.05, 1.2)), (0.04, _snap(dice)), (0.055, 0.3 * _pat(dice))])


def _pick(dice: Dice, _: int) -> Wave:
    return layer([(0, 0.6 * _snap(dice, 1.1)), (0, 0.5 * thump(dice.uniform(520, 640), 0.014, -0.3))])


def _trail(dice: Dice, _: int) -> Wave:
    return layer([(0, 0.6 * _slide(dice, 0.05, 0.8)), (0.03, _pat(dice)), (0.032, 0.4 * _snap(dice, 0.7))])


def _build(dice: Dice, variant: int) -> Wave:
    line = ("C4 G4 C5+G4", "D4 A4 D5+A4", "G3 D4 G4+D4")[variant]
    return layer([(0, _pat(dice)), (0.075, 0.6 * _snap(dice, 0.8)), (0, _tune(dice, 0.075, (marimba, 0.7, line)))])


def _steal(dice: Dice, variant: int) -> Wave:
    tiptoe = ("A3 C4 D4 Eb4 E4 . A4+A3 -", "D4 F4 G4 G#4 A4 . D5+D4 -")[variant]
    wink = f". . . . . . {('A5+E6', 'A5+D6')[variant]} -"
    tune = _tune(dice, 0.065, (pizzicato, 0.6, tiptoe), (celesta, 0.3, wink))
    return layer([(0, 1.2 * _slide(dice, 0.2)), (0, tune), (0.39, 0.7 * _snap(dice))])


def _take(dice: Dice, step: int) -> Wave:
    tune = _tune(dice, 0.08, (marimba, 1, TAKE_STEPS[step]), (celesta, 0.35 + 0.04 * step, TAKE_STEPS[step]))
    return layer([(0, 0.3 * _snap(dice)), (0, tune)])


def _sweep(dice: Dice, _: int) -> Wave:
    tune = _tune(
        dice,
        0.12,
        (harp, 0.4, "C4,D4,E4 G4,A4,C5 D5,E5,G5 C6 - - -"),
        (celesta, 0.4, ". . . C6+G5+E5 - E6 G6"),
        (piano, 0.35, ". . . C3+G3+E4 - - - - -"),
        (tom, 0.7, ". . . C2"),
    )
    return layer([(0, 1.3 * _slide(dice, 0.4)), (0, tune), (0.36, 0.05 * burst(dice, 4500, 9000, 0.2))])


def _prize(dice: Dice, variant: int) -> Wave:
    return _tune(dice, 0.075, (celesta, 1, ("G5 D6+G6 - -", "A5 E6+A5 - -", "G5 C6+E6 - -")[variant]))


def _big_prize(dice: Dice, _: int) -> Wave:
    return _tune(
        dice,
        0.075,
        (celesta, 0.7, "C5 E5 G5 C6 - E6+G5 - G6+C6 - - - -"),
        (bell, 0.45, ". . . C5 - -"),
        (harp, 0.45, "C3 G3 . E4+G4 - - - - -"),
    )


def _clinch(dice: Dice, _: int) -> Wave:
    return _tune(
        dice,
        0.1,
        (cornet, 0.35, "G4+D4,. G4+D4,. C5+G4+E4 - - -"),
        (celesta, 0.5, ". . C6 - -"),
        (tom, 0.7, "G2 G2 C3"),
    )


def _last_deal(dice: Dice, _: int) -> Wave:
    return _tune(dice, 0.32, (bell, 1, "D5 G4 -"))


def _refusal(dice: Dice, variant: int) -> Wave:
    line = ("E4+E3 C4+C3", "D4+D3 B3+B2")[variant]
    return _tune(dice, 0.1, (pizzicato, 0.6, line), (woodblock, 0.5, "E4 C4"))


def _tick(dice: Dice, variant: int) -> Wave:
    return layer([(0, woodblock(pitch_of("C6"), 0, dice)), (0, 0.12 * (1 + variant) * thump(1568, 0.012, 0))])


def _win(dice: Dice, _: int) -> Wave:
    return _tune(
        dice,
        0.3,
        (cornet, 0.55, "G4,A4,C5 E5,-,C5 D5,-,E5 D5,C5,D5 C5 - - ."),
        (clarinet, 0.3, ". G4 A4 B4 G4 - - ."),
        (piano, 0.3, ". C3+G3+E4 F2+A3+F4 G2+B3+F4 C2+C3+G3+E4 - - -"),
        (celesta, 0.3, ". . . . C5,E5,G5 A5,C6,E6 G6 -"),
        (tom, 0.45, "G2,G2,G2 C3 . G2 C2"),
    )


def _lose(dice: Dice, _: int) -> Wave:
    return _tune(
        dice,
        0.36,
        (clarinet, 0.6, "E5,-,D5 C5,-,A4 B4,-,G#4 A4 - ."),
        (piano, 0.3, "C3+G3+E4 F2+A3+D4 E2+G#3+D4 A2+E3+C4 - -"),
    )


def _star(dice: Dice, _: int) -> Wave:
    return _tune(dice, 0.045, (celesta, 0.7, "G5 C6 E6 G6+C6 - - - -"), (bell, 0.3, ". . . C6"))


def _footstep(dice: Dice, _: int) -> Wave:
    heel = layer([(0, thump(dice.uniform(105, 150), 0.016)), (0, 0.4 * burst(dice, 220, 1100, 0.011))])
    return layer([(0, heel), (dice.uniform(0.035, 0.055), 0.13 * burst(dice, 450, 2200, 0.013, attack=0.005))])


def _menu_move(dice: Dice, variant: int) -> Wave:
    return layer([(0, thump(784, 0.02 + 0.003 * variant, -0.06)), (0, 0.2 * _snap(dice, 0.7 + 0.15 * variant))])


def _menu_choose(dice: Dice, _: int) -> Wave:
    return _tune(dice, 0.06, (marimba, 1, "G5 C6"), (harp, 0.4, "C4 C5"))


def _menu_back(dice: Dice, _: int) -> Wave:
    return _tune(dice, 0.06, (marimba, 1, "D5 G4"))


def _drop(dice: Dice, _: int) -> Wave:
    landing = [_pat(dice), 0.5 * _snap(dice, 0.7), 0.7 * thump(dice.uniform(92, 112), 0.045, 0.9)]
    return layer([(0, 0.7 * _slide(dice, 0.06)[::-1]), *((0.04, wave) for wave in landing)])


def _level_up(dice: Dice, _: int) -> Wave:
    return _tune(
        dice,
        0.065,
        (marimba, 0.7, "A4 D5 E5 D5 E5 A5 E5 A5 D6"),
        (celesta, 0.45, ". . . . . . . . . E6+A5 - - -"),
        (pizzicato, 0.6, "A3 . . D4 . . E4 . . A4+A3 - -"),
    )


def _signature(dice: Dice, variant: int) -> Wave:
    lead, chord = (("D5", "G5+D5"), ("E5", "A5+E5"))[variant]
    top = ("G6", "A6")[variant]
    return _tune(dice, 0.07, (cornet, 0.4, f"{lead} {chord} -"), (celesta, 0.6, f". {top} - -"))


def _buy(dice: Dice, _: int) -> Wave:
    """A till: the lever, the bell, and coins jumping as the drawer hits its stop."""
    lever = [(0.022 * tooth, 0.5 * _snap(dice, 0.6 + 0.1 * tooth)) for tooth in range(4)]
    coins = [
        (second, 0.16 * thump(dice.uniform(3200, 5200), 0.03, 0))
        for second in 0.36 + np.cumsum(dice.uniform(0.015, 0.05, 7))
    ]
    ring = _tune(dice, 0.3, (bell, 0.6, "G6"), (celesta, 0.5, "G6+D6"))
    return layer([*lever, (0.11, ring), (0.18, _slide(dice, 0.18, 0.5)), (0.35, 0.7 * _pat(dice)), *coins])


def _found(dice: Dice, _: int) -> Wave:
    return _tune(dice, 0.085, (harp, 0.6, "D4,G4 A4,D5 . . . ."), (celesta, 0.6, ". . E6 A5 D6+G6 - -"))


def _rustle(dice: Dice, _: int) -> Wave:
    stirs = np.cumsum(dice.uniform(0.05, 0.09, 3))
    return layer(
        [
            (0, 0.25 * _pat(dice)),
            (0, _slide(dice, 0.1, 0.7)),
            *((second, (1 - 2 * second) * _slide(dice, dice.uniform(0.06, 0.11), 0.9)) for second in stirs),
        ]
    )


def _count(dice: Dice, step: int) -> Wave:
    """A small chime. The octave above brightens the low steps, and fades out before the high ones could be shrill."""
    pitch, height = pitch_of(COUNT_STEPS[step]), step / (len(COUNT_STEPS) - 1)
    chime = layer(
        [
            (0, marimba(pitch, 0.1, dice)),
            (0, 0.7 * (1 - height) * celesta(pitch + 12, 0.1, dice)),
            (0, 0.3 * height * marimba(pitch - 12, 0.1, dice)),
            (0, 0.3 * _snap(dice, 0.9)),
        ]
    )
    return fade(chime[: round(0.22 * RATE)], 0.001, 0.19)


def _times(dice: Dice, _: int) -> Wave:
    """A rush of air into a drum and a wide chime. The rush is short, so that the blow lands with the picture."""
    rush = layer([(0, 1.6 * _slide(dice, 0.13, 0.35)), (0.03, 1.2 * _slide(dice, 0.11, 0.9))])
    chime = _tune(
        dice,
        0.05,
        (celesta, 0.4, "G5+D5 D6 G6 -"),
        (bell, 0.3, "G4"),
        (piano, 0.35, "G2+D3+G3 - - - -"),
        (tom, 0.9, "G2"),
    )
    return layer([(0, rush), (0.1, fade(chime[: round(0.75 * RATE)], 0.001, 0.6))])


def _pay(dice: Dice, _: int) -> Wave:
    """A ticket punch bites and springs open, and the fare register rings."""
    bite = layer([(0, _snap(dice, 0.8)), (0, 0.8 * thump(147, 0.035)), (0, 0.3 * thump(1175, 0.012, 0))])
    ring = _tune(dice, 0.07, (bell, 0.45, "G5"), (celesta, 0.4, "D6 G6 -"), (marimba, 0.5, "G4+D5"))
    return layer([(0, bite), (0.055, 0.6 * _snap(dice, 1.2)), (0.06, fade(ring[: round(0.7 * RATE)], 0.001, 0.55))])


def _coin(dice: Dice, variant: int) -> Wave:
    """A coin dropped on others: a disc's few clashing modes, and two quick bounces."""
    root, gap = (2093, 2349, 1976, 2217)[variant], dice.uniform(0.05, 0.075)
    modes = ((1, 1, 0.06), (1.006, 0.5, 0.05), (1.73, 0.5, 0.04), (2.33, 0.3, 0.025), (3.91, 0.1, 0.012))
    return layer(
        (second, force * wave)
        for second, force in ((0, 1), (gap, 0.55), (1.6 * gap, 0.22))
        for wave in (
            0.5 * _snap(dice, 1.2),
            *(level * dice.uniform(0.7, 1.1) * thump(root * ratio, life, 0) for ratio, level, life in modes),
        )
    )


def _whistle(dice: Dice, _: int) -> Wave:
    return _tune(
        dice, 0.1, (steam_whistle, 1, "G4+C5+D5 . . G4+C5+D5 - - - -"), (steam_whistle, 0.3, ". . . G5 - - - -")
    )


@dataclass(frozen=True)
class _Effect:
    make: Callable[[Dice, int], Wave]
    loudness: float  # LUFS at its loudest: the more often it is heard, the softer
    variants: int = 1
    room: float = 0.0


EFFECTS = {
    "shuffle": _Effect(_shuffle, -23, 2),
    "deal": _Effect(_deal, -27, 5),
    "flip": _Effect(_flip, -27, 4),
    "pick": _Effect(_pick, -28, 4),
    "trail": _Effect(_trail, -26, 4),
    "build": _Effect(_build, -20, 3, room=0.12),
    "steal": _Effect(_steal, -18, 2, room=0.18),
    "take": _Effect(_take, -21, len(TAKE_STEPS), room=0.14),
    "sweep": _Effect(_sweep, -15, room=0.25),
    "prize": _Effect(_prize, -20, 3, room=0.22),
    "big-prize": _Effect(_big_prize, -16, room=0.25),
    "clinch": _Effect(_clinch, -17, room=0.22),
    "last-deal": _Effect(_last_deal, -18, room=0.25),
    "refusal": _Effect(_refusal, -22, 2),
    "tick": _Effect(_tick, -29, 3),
    "win": _Effect(_win, -15, room=0.22),
    "lose": _Effect(_lose, -18, room=0.22),
    "star": _Effect(_star, -18, room=0.28),
    "footstep": _Effect(_footstep, -32, 6),
    "menu-move": _Effect(_menu_move, -29, 3),
    "menu-choose": _Effect(_menu_choose, -22, room=0.12),
    "menu-back": _Effect(_menu_back, -24, room=0.12),
    "drop": _Effect(_drop, -23, 4),
    "level-up": _Effect(_level_up, -17, room=0.2),
    "signature": _Effect(_signature, -20, 2, room=0.18),
    "buy": _Effect(_buy, -19, room=0.15),
    "found": _Effect(_found, -19, room=0.28),
    "rustle": _Effect(_rustle, -27, 3),
    "count": _Effect(_count, -22, len(COUNT_STEPS)),
    "times": _Effect(_times, -18, room=0.2),
    "pay": _Effect(_pay, -19, room=0.15),
    "coin": _Effect(_coin, -25, 4, room=0.08),
    "whistle": _Effect(_whistle, -21, room=0.25),
}


def effects(names: Iterable[str] = EFFECTS) -> Iterator[tuple[str, Wave]]:
    """The file names and sounds of these effects, or of all."""
    for name in names:
        effect = EFFECTS[name]
        for variant in range(effect.variants):
            wave = finish_effect(effect.make(seeded(name, variant), variant), effect.loudness, effect.room)
            yield (f"{name}-{variant + 1}" if effect.variants > 1 else name), wave
