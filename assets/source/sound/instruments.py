"""The instruments. Each is a sum of sines at exact frequencies, so nothing drifts out of tune or aliases."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from .waves import RATE, Dice, Wave, burst, fade, hertz, layer, noise, passband, sine, thump, times

Instrument = Callable[[int, float, Dice], Wave]  # from a MIDI pitch and the seconds it is held

CEILING = 11000  # Hz; partials above it add only glare


@dataclass(frozen=True)
class Plucked:
    """A plucked or hammered string, whose upper partials die first."""

    ring: float  # seconds for middle C to fall by 1/e
    bright: float  # Hz above which partials fall away
    place: float = 0.18  # where along the string it is struck
    slope: float = 1.1
    damping: float = 0.3
    stiffness: float = 0.00004
    unison: float = 0.0  # cents between a pair of strings
    knock: float = 0.03
    attack: float = 0.003
    release: float = 0.12

    def __call__(self, pitch: int, held: float, dice: Dice) -> Wave:
        root = hertz(pitch)
        ring = self.ring * (262 / root) ** 0.45
        t = times(min(held + self.release, 6 * ring))
        order = np.arange(1.0, min(30, CEILING / root))
        partials = root * order * np.sqrt(1 + self.stiffness * (order**2 - 1))
        levels = (0.1 + np.abs(np.sin(np.pi * order * self.place))) / order**self.slope
        levels *= passband(partials, 1, self.bright) * dice.uniform(0.85, 1.15, len(order))
        levels /= np.linalg.norm(levels)
        wave = np.zeros_like(t)
        for number, (partial, level) in enumerate(zip(partials, levels, strict=True)):
            life = ring / (1 + self.damping * number)
            span = t[: round(9 * life * RATE)]
            phase = dice.random()
            tone = sine(partial * 2 ** (-self.unison / 3600) * span + phase)
            if self.unison:
                tone += 0.5 * sine(partial * 2 ** (self.unison / 1800) * span + phase)
            wave[: len(span)] += level * tone * np.exp(-span / life)
        wave *= 0.65 + 0.35 * np.exp(-t / 0.09)
        knock = self.knock * burst(dice, 120, self.bright, 0.006)
        return fade(layer([(0, wave), (0, knock)]), self.attack, self.release)


@dataclass(frozen=True)
class Struck:
    """A bar or a bell."""

    modes: tuple[tuple[float, float, float], ...]  # ratio to the pitch, level, seconds to fall by 1/e
    release: float = 0.5
    motor: float = 0.0  # the depth of a vibraphone's throb

    def __call__(self, pitch: int, held: float, dice: Dice) -> Wave:
        root = hertz(pitch)
        t = times(min(held + self.release, 7 * self.modes[0][2]))
        wave = np.zeros_like(t)
        for ratio, level, life in self.modes:
            if root * ratio < CEILING:
                softened = level / (1 + (root * ratio / 4500) ** 2)
                wave += softened * sine(root * ratio * t + dice.random()) * np.exp(-t / life * (root / 523) ** 0.3)
        return fade(wave * (1 - self.motor * sine(2.4 * t) ** 2), 0.002, self.release)


@dataclass(frozen=True)
class Sustained:
    """A wind or bowed instrument: it brightens as it swells, and its vibrato comes late."""

    harmonics: tuple[float, ...]
    bright: float
    attack: float
    release: float = 0.09
    vibrato: float = 0.0  # cents
    players: tuple[float, ...] = (0,)  # cents by which each differs
    breath: float = 0.008

    def __call__(self, pitch: int, held: float, dice: Dice) -> Wave:
        root = hertz(pitch)
        seconds = held + self.release * 0.7
        t = times(seconds)
        swell = fade(0.7 + 0.3 * np.exp(-t / 0.7), self.attack, self.release)
        levels = np.array(self.harmonics) * passband(root * np.arange(1.0, len(self.harmonics) + 1), 1, self.bright)
        wave = self.breath * noise(dice, seconds, root, 2500) * swell
        for place, detune in enumerate(self.players):
            wobble = self.vibrato * np.clip(t / 0.3 - 0.5, 0, 1) * sine(dice.uniform(4.7, 5.5) * t + dice.random())
            cycles = np.cumsum(root * 2 ** ((detune + wobble) / 1200)) / RATE
            for number, level in enumerate(levels * (0.4 if place else 1), 1):
                if root * number < CEILING:
                    wave += level * sine(number * cycles + dice.random()) * swell ** (1 + 0.12 * number)
        return wave


piano = Plucked(1.3, 2300, place=0.12, slope=1.3, damping=0.24, stiffness=0.0002, unison=1.6, knock=0.04)
saloon_piano = replace(piano, ring=0.95, bright=2900, slope=1.15, unison=11, knock=0.07)
guitar = Plucked(0.85, 2000, place=0.2, damping=0.4)
banjo = Plucked(0.3, 3200, place=0.11, slope=0.9, damping=0.25, knock=0.07, attack=0.002, release=0.08)
harp = Plucked(1.1, 1900, place=0.36, damping=0.7, knock=0.015, attack=0.004, release=0.55)
harpsichord = Plucked(1.1, 3200, place=0.13, slope=0.95, damping=0.13, unison=1.2, attack=0.002)
pizzicato = Plucked(0.19, 1700, place=0.27, damping=0.45, unison=7, attack=0.006, release=0.2)
double_bass = Plucked(0.36, 850, place=0.2, slope=0.95, damping=0.35, knock=0.05, attack=0.007, release=0.09)
_mandolin_stroke = Plucked(0.55, 2600, place=0.16, damping=0.3, unison=4, knock=0.025, release=0.1)

celesta = Struck(((1, 1, 0.7), (2, 0.16, 0.35), (3, 0.05, 0.16), (4, 0.09, 0.1), (6.27, 0.03, 0.025)))
vibraphone = Struck(((1, 1, 1.2), (2, 0.05, 0.5), (4, 0.26, 0.25), (10, 0.06, 0.04)), release=0.3, motor=0.25)
marimba = Struck(((1, 1, 0.2), (2, 0.06, 0.1), (4, 0.34, 0.05), (9.2, 0.1, 0.014)), release=0.25)
bell = Struck(((1, 1, 1.1), (0.5, 0.22, 1.4), (2, 0.4, 0.7), (3, 0.2, 0.4), (4.07, 0.12, 0.2), (5.4, 0.08, 0.1)), 1.2)

_SAW = tuple(1 / number for number in range(1, 15))
clarinet = Sustained((1, 0.06, 0.48, 0.09, 0.22, 0.06, 0.08, 0.03, 0.02), 2100, 0.03, vibrato=9)
flute = Sustained((1, 0.28, 0.11, 0.03, 0.015), 2800, 0.045, vibrato=11, breath=0.018)
cornet = Sustained((0.8, 0.85, 0.6, 0.4, 0.24, 0.14, 0.07, 0.04), 1600, 0.028, vibrato=12)
tuba = Sustained((0.85, 1, 0.65, 0.4, 0.22, 0.12, 0.06), 480, 0.03, breath=0.002)
accordion = Sustained((1, 0.45, 0.5, 0.22, 0.24, 0.12, 0.1, 0.06, 0.04), 2100, 0.04, players=(-2, 7))
strings = Sustained(_SAW, 1500, 0.16, release=0.35, vibrato=9, players=(0, -6, 6), breath=0.004)
violin = Sustained((1, 0.55, 0.3, 0.3, 0.2, 0.12, 0.1, 0.06, 0.04), 2500, 0.08, release=0.16, vibrato=16)


def mandolin(pitch: int, held: float, dice: Dice) -> Wave:
    """Short notes are picked once, and long ones played tremolo."""
    if held < 0.42:
        return _mandolin_stroke(pitch, held, dice)
    gap = held / round(held * 11.5)
    strokes = [(0.0, _mandolin_stroke(pitch, gap, dice))]
    for number, second in enumerate(np.arange(gap, held - gap / 2, gap)):
        force = (0.68 if number % 2 else 0.55) * (1 - 0.3 * second / held)
        strokes.append((second + dice.uniform(-0.004, 0.004), force * _mandolin_stroke(pitch, gap, dice)))
    return layer(strokes)


def steam_whistle(pitch: int, held: float, dice: Dice) -> Wave:
    """One pipe of a chime whistle. It is flat and breathy until the steam is up, and sags as it is shut off."""
    root = hertz(pitch)
    seconds = held + 0.2
    t = times(seconds)
    pressure = fade(np.ones_like(t), min(0.1, held / 2), 0.25)
    cents = 70 * (pressure - 1) - 45 * np.exp(-t / 0.12) + 3 * noise(dice, seconds, 6, 30)
    cycles = np.cumsum(root * 2 ** (cents / 1200)) / RATE
    tone = sine(cycles + dice.random()) + 0.2 * sine(2 * cycles) + 0.1 * sine(3 * cycles)
    steam = 0.12 * noise(dice, seconds, 0.9 * root, 1.1 * root) + 0.07 * noise(dice, seconds, 1500, 4500)
    return tone * pressure + fade(steam, 0.03, 0.2)


def kick(_pitch: int, _held: float, _dice: Dice) -> Wave:
    return thump(62, 0.06, 1.2)


def tom(pitch: int, _held: float, dice: Dice) -> Wave:
    return layer([(0, thump(hertz(pitch), 0.08, 0.35)), (0, 0.12 * burst(dice, 250, 1600, 0.012))])


def brush(_pitch: int, held: float, dice: Dice) -> Wave:
    """A tap on the snare, or if held a stir."""
    if held > 0.6:
        return 0.3 * burst(dice, 1200, 5500, held / 5, attack=held / 3)
    return layer([(0, burst(dice, 900, 5500, 0.04, attack=0.004)), (0, 0.7 * thump(190, 0.025))])


def cymbal(_pitch: int, held: float, dice: Dice) -> Wave:
    return burst(dice, 5000, 9500, 0.012 + held / 7, attack=0.002)


def shaker(_pitch: int, _held: float, dice: Dice) -> Wave:
    return burst(dice, 3800, 8000, 0.016, attack=0.012)


def woodblock(pitch: int, _held: float, dice: Dice) -> Wave:
    modes = [thump(hertz(pitch), 0.018, 0.03), 0.3 * thump(2.57 * hertz(pitch), 0.007, 0)]
    return layer((0, wave) for wave in [*modes, 0.12 * burst(dice, 900, 3500, 0.002)])


def rail(pitch: int, _held: float, dice: Dice) -> Wave:
    """A wheel over a rail joint, heard through the carriage floor."""
    steel = [level * thump(ratio * hertz(pitch), 0.014, 0) for ratio, level in ((3.7, 0.3), (6.1, 0.15))]
    return layer((0, wave) for wave in [thump(hertz(pitch), 0.03), 0.4 * burst(dice, 250, 1800, 0.016, 0.002), *steel])


def surf(_pitch: int, held: float, dice: Dice) -> Wave:
    """One wave, coming in and drawing back."""
    wash = fade(noise(dice, held, 150, 800), held * 0.4, held * 0.6)
    return layer([(0, wash), (held * 0.25, 0.3 * fade(noise(dice, held, 800, 3500), held * 0.2, held * 0.8))])
