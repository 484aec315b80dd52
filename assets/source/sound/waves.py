"""Waves and what is done to them: envelopes, filters, panning and a room."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]  # samples, or samples by two channels
Dice = np.random.Generator


def seeded(*key: object) -> Dice:
    """Each sound has dice of its own, so that changing one leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def sine(cycles: Wave) -> Wave:
    # Single precision is many times quicker, and exact enough once whole cycles are dropped.
    return np.sin((2 * np.pi * (cycles - np.floor(cycles))).astype(np.float32)).astype(np.float64)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Round both ends off, so that nothing clicks."""
    t = np.arange(len(wave)) / RATE
    shape = np.sin(np.minimum(t / attack, 1) * np.pi / 2) * np.sin(np.minimum(t[::-1] / release, 1) * np.pi / 2)
    return np.asarray((wave.T * shape**2).T)


def passband(frequencies: Wave, low: float, high: float) -> Wave:
    """The gain of a filter that falls by 12 dB an octave outside `low` to `high`."""
    return np.asarray(1 / np.sqrt((1 + (low / np.maximum(frequencies, 1e-3)) ** 4) * (1 + (frequencies / high) ** 4)))


def bins(length: int) -> Wave:
    return np.asarray(np.fft.rfftfreq(length, 1 / RATE), dtype=np.float64)


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """A band of noise of unit power."""
    length = round(seconds * RATE)
    wave = np.fft.irfft(np.fft.rfft(dice.normal(size=length)) * passband(bins(length), low, high) ** 2, length)
    return np.asarray(wave / wave.std())


def burst(dice: Dice, low: float, high: float, decay: float, attack: float = 0.001) -> Wave:
    """Noise that dies away: a snap, a scrape or a brush."""
    seconds = attack + 7 * decay
    return fade(
        noise(dice, seconds, low, high) * np.exp(-np.maximum(times(seconds) - attack, 0) / decay), attack, decay
    )


def thump(frequency: float, decay: float, droop: float = 0.5) -> Wave:
    """A drum's tone, which starts sharp by `droop` and settles."""
    t = times(7 * decay)
    cycles = np.cumsum(frequency * (1 + droop * np.exp(-3 * t / decay))) / RATE
    return fade(sine(cycles) * np.exp(-t / decay), 0.0015, decay)


def layer(waves: Iterable[tuple[float, Wave]]) -> Wave:
    """Add waves together, each starting at its own second."""
    placed = [(round(second * RATE), wave) for second, wave in waves]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def pan(wave: Wave, place: float) -> Wave:
    """From -1, hard left, to 1."""
    angle = (place + 1) * np.pi / 4
    return np.outer(wave, [np.cos(angle), np.sin(angle)])


def echoes(wave: Wave, seconds: float) -> Wave:
    """What a room that rings for `seconds` adds to a wave, in stereo. The tail wraps round to the start."""
    dice = seeded("room")
    t = times(seconds)
    spectrum = np.fft.rfft(wave)
    sides = []
    for _ in range(2):
        warm = noise(dice, seconds, 180, 2200) * np.exp(-6.9 * t / seconds)
        bright = noise(dice, seconds, 2200, 6500) * np.exp(-14 * t / seconds)
        ring = layer([(0.016, fade(warm + 0.7 * bright, 0.012, 0.05))])
        response = np.fft.rfft(ring, len(wave))
        response /= np.sqrt(np.mean(np.abs(response[: len(response) // 10]) ** 2))
        sides.append(np.fft.irfft(spectrum * response, len(wave)))
    return np.stack(sides, axis=1)
