"""Measurements of finished sound, for the mixing, the tests and the docs."""

import numpy as np

from .waves import RATE, Wave

# The K-weighting filters of ITU-R BS.1770, as numerator and denominator at 48 kHz.
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
_BLOCK = RATE // 10


def _powers(wave: Wave, blocks: int) -> Wave:
    """K-weighted power over each run of so many tenths of a second."""
    channels = wave.reshape(len(wave), -1)
    padded = np.pad(
        channels, ((0, -len(wave) % _BLOCK + (blocks - 1) * _BLOCK * (len(wave) < blocks * _BLOCK)), (0, 0))
    )
    spectra = np.fft.rfft(padded.reshape(-1, _BLOCK, channels.shape[1]), axis=1)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(_BLOCK, 1 / RATE) / 48000)
    weight = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in _K_WEIGHTING], axis=0)
    power = 2 * (np.abs(spectra) ** 2).sum(axis=2) @ weight / _BLOCK**2
    return np.convolve(power, np.ones(blocks) / blocks, "valid")


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness(wave: Wave) -> float:
    """Integrated loudness in LUFS. Its gate leaves rests out."""
    powers = _powers(wave, 4)
    powers = powers[powers > 1e-7]
    return _lufs(powers[powers > powers.mean() / 10].mean())


def loudest_moment(wave: Wave) -> float:
    """LUFS over the loudest fifth of a second, which is about how long the ear takes to size up a short sound."""
    return _lufs(_powers(wave, 2).max())


def loudness_spread(wave: Wave) -> float:
    """Decibels between the quietest three seconds and the loudest."""
    powers = _powers(wave, 30)
    return _lufs(powers.max()) - _lufs(powers.min())


def peak(wave: Wave) -> float:
    """The largest sample, in dBFS."""
    return float(20 * np.log10(np.abs(wave).max()))


def seam(wave: Wave) -> float:
    """How sharply a loop bends at its join, over the sharpest bend within 10 ms of it. A click is well over 1."""
    reach = RATE // 100
    bends = np.abs(np.diff(np.concatenate([wave[-reach:], wave[:reach]]), 2, axis=0))
    join = [reach - 2, reach - 1]
    return float(bends[join].max() / np.delete(bends, join, axis=0).max())
