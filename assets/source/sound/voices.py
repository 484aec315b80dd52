"""Voice blips: a few hummed syllables, with each person's own pitch, pace and tune."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .mixing import finish_effect
from .waves import RATE, Dice, Wave, fade, layer, noise, seeded, sine, times

_VARIANTS = 3
_LOUDNESS = -24
_FORMANTS = {"a": (730, 1150), "e": (520, 1800), "i": (320, 2200), "o": (480, 850), "u": (330, 800)}


@dataclass(frozen=True)
class _Voice:
    hertz: float
    syllable: float  # seconds
    tune: tuple[float, ...]  # semitones, one a syllable
    vowels: str
    glide: float = 0.0  # semitones through each syllable
    edge: float = 1.0  # from mellow, under 1, to reedy
    quaver: float = 0.0  # semitones of vibrato
    gravel: float = 0.0
    breath: float = 0.02


_CAST = {
    "pip": _Voice(370, 0.06, (0, 3, 7), "ie", glide=2),
    "mabel": _Voice(294, 0.09, (4, 0, 2), "ao", glide=1.5, edge=0.8),
    "otis": _Voice(139, 0.085, (0, 4, 2), "oe", glide=-0.5),
    "vera": _Voice(247, 0.055, (0, 0, -2), "ie", edge=1.5),
    "augustin": _Voice(117, 0.19, (2, 0), "uo", glide=-1, edge=0.6, quaver=0.35, breath=0.06),
    "tilly": _Voice(415, 0.046, (0, 4, 2, 5, 3), "iea", glide=1, edge=1.2),
    "pym": _Voice(196, 0.07, (0, 0, 3), "ei", glide=1.5, edge=1.3, quaver=0.7),
    "okafor": _Voice(208, 0.11, (0, -3), "ao", glide=-0.7),
    "bess": _Voice(262, 0.1, (5, 2, 0), "oa", glide=-1, edge=0.7),
    "dupree": _Voice(147, 0.13, (0, 5), "ae", glide=-3.5, edge=1.2, breath=0.05),
    "odette": _Voice(330, 0.125, (0, 4, 7), "ua", edge=0.6, quaver=0.45),
    "hollis": _Voice(104, 0.11, (3, 0, 0), "oa", glide=-1.5, edge=1.2, gravel=0.3),
    "amos": _Voice(123, 0.14, (0, 2), "uo", glide=1, edge=0.8),
    "nino": _Voice(185, 0.052, (0, 2, 4, 7), "ae", glide=2, edge=1.3),
    "lucia": _Voice(277, 0.075, (0, -1, 5), "eo", glide=1.2),
    "assunta": _Voice(175, 0.115, (4, 0), "ao", glide=-2, edge=1.4, gravel=0.25),
    "beppe": _Voice(165, 0.065, (2, 0, 2, 0), "eo", glide=-0.5),
    "fitz": _Voice(180, 0.16, (0, 3), "ou", glide=3, edge=0.6, breath=0.09),
    "ilsabet": _Voice(311, 0.07, (0, 7, 5), "ae", glide=2.5, edge=1.2),
    "dowager": _Voice(392, 0.1, (2, -3), "io", glide=-2, edge=1.5, quaver=0.6),
    "crumb": _Voice(131, 0.1, (0, 0, 0), "ue", glide=-0.3, edge=0.7),
    "gus": _Voice(82, 0.125, (5, 2, 0), "ao", glide=-2, edge=1.4, gravel=0.5),
    "june": _Voice(233, 0.09, (0, 1), "eu", glide=-0.4, edge=0.8, breath=0.06),
    "mae": _Voice(190, 0.12, (0, 3, -2), "ae", glide=-1.5, edge=1.3, gravel=0.12),
    "lem": _Voice(156, 0.072, (0, 3, 4, 9), "au", glide=0.6, edge=0.9),
    "silke": _Voice(255, 0.07, (0, 2, 4), "ea", edge=1.1),
    "jasper": _Voice(150, 0.17, (3, 0), "uo", glide=-1.5, edge=0.5, breath=0.16),
    "hinnerk": _Voice(92, 0.24, (0,), "ou", glide=-2, edge=0.8, gravel=0.15),
    "frauke": _Voice(240, 0.115, (0, 5), "oi", glide=1.5, edge=0.9),
    "zanni": _Voice(220, 0.055, (0, 9, 2, 12), "iao", glide=3.5, edge=1.1),
    "mei": _Voice(349, 0.1, (0, 5, 2), "ui", edge=0.5, breath=0.04),
    "contessa": _Voice(200, 0.16, (5, 0), "au", glide=-1, edge=0.7, quaver=0.25, breath=0.07),
    "tullio": _Voice(170, 0.135, (0, 5, 4), "oa", glide=0.4, edge=1.1, quaver=0.5),
    "rival": _Voice(160, 0.085, (0, 7, 4), "oae", glide=2.2, edge=1.25),
    "pedlar": _Voice(285, 0.068, (5, 0, 3, -2), "eia", glide=-1.5, edge=1.4, quaver=0.8, gravel=0.2),
}


def _syllable(voice: _Voice, semitones: float, vowel: str, seconds: float, dice: Dice) -> Wave:
    t = times(seconds)
    pitch = voice.hertz * 2 ** ((semitones + voice.glide * (t / seconds - 0.5) + voice.quaver * sine(8 * t)) / 12)
    cycles = np.cumsum(pitch) / RATE
    throat = (voice.hertz / 170) ** 0.2  # higher voices come from smaller throats
    mouth = 1 - 0.35 * np.exp(-t / 0.018)  # opening, as after a "b"
    wave = np.zeros_like(t)
    for number in range(1, int(4200 / voice.hertz)):
        resonance = sum(
            level / (1 + ((number * pitch - formant * throat * mouth) / width) ** 2)
            for formant, level, width in zip(_FORMANTS[vowel], (3, 2.5), (130, 190), strict=True)
        )
        wave += (0.35 + resonance) * sine(number * cycles + dice.random()) / number ** (2 - 0.7 * voice.edge)
    wave *= (1 + voice.gravel * sine(cycles / 3)) / wave.std()
    return fade(wave + voice.breath * noise(dice, seconds, 700, 3000), 0.01, seconds * 0.55)


def voices() -> Iterator[tuple[str, Wave]]:
    """Every blip's file name and sound."""
    for person, voice in _CAST.items():
        for variant in range(_VARIANTS):
            dice = seeded(person, variant)
            syllables = []
            for place, semitones in enumerate(voice.tune):
                vowel = voice.vowels[(place + variant) % len(voice.vowels)]
                seconds = voice.syllable * (1.35 if place == len(voice.tune) - 1 else 0.95)
                wave = _syllable(voice, semitones + dice.uniform(-0.9, 0.9), vowel, seconds, dice)
                syllables.append((place * voice.syllable, wave))
            yield f"voice-{person}-{variant + 1}", finish_effect(layer(syllables), _LOUDNESS)
