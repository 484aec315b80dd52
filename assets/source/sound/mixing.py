"""Levels, placing and the room."""

import numpy as np

from .measure import loudest_moment, peak
from .waves import RATE, Wave, echoes, fade, gain, pan

_EFFECT_PEAK = -6  # dBFS: leaves room for the music under it


def finish_effect(wave: Wave, lufs: float, room: float = 0.0) -> Wave:
    """An effect in stereo at its loudness, with no silence after it."""
    wave = np.pad(wave, (0, RATE))
    stereo = pan(wave, 0) + room * echoes(wave, 0.9)
    heard = np.flatnonzero(np.abs(stereo).max(axis=1) > gain(peak(stereo) - 54))
    stereo = fade(stereo[: heard[-1] + RATE // 50], 0.001, 0.02)
    return stereo * gain(min(lufs - loudest_moment(stereo), _EFFECT_PEAK - peak(stereo)))
