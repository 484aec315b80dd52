"""Effects, voices and cross-faded music. With no audio device everything here runs silent, until one is plugged in."""

import logging
import math
import random
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame.event import Event
from pygame.mixer import Channel, Sound

from game.host.interface import Host
from game.host.jobs import BackgroundJob, Slices, run_now
from game.ui import ogg
from game.ui.motion import clamp

_log = logging.getLogger(__name__)

_VOICE_CHANNEL = 0
_MUSIC_CHANNELS = range(1, 17)
_CHANNELS = 40
_SERIES = ("take", "count")  # their files are rising steps, not variants
_SAME_MOMENT = 0.012
_CROSS_FADE = 1.4
_DANGER_GLIDE = 1.5  # seconds from calm to full danger
_OPENING_FRAME = 2  # a device can be slow to open, so the first picture goes up before it
_LOOK_AGAIN = 2.0  # seconds between looks for a device, since not every system announces one

_T = TypeVar("_T")


class Outlet(NamedTuple):
    """What differs between the platforms that sound goes out on."""

    buffer: int = 512  # samples
    any_device: Callable[[], bool] = lambda: _any_device()


@dataclass
class _Track:
    """A piece of music: one stem, or several that play in step."""

    loading: BackgroundJob[list[Sound]]
    playing: list[Sound] = field(default_factory=list)
    fade: float = 0.0


class Audio:
    """All of the game's sound. Call `update` once a frame, and `close` before `pygame.quit`."""

    def __init__(self, folder: Path, host: Host, outlet: Outlet | None = None) -> None:
        self._outlet = outlet or Outlet()
        sounds = _index(folder / "sounds")
        self._voices = {name.removeprefix("voice-"): sounds[name] for name in sounds if name.startswith("voice-")}
        self._effects = {name: sounds[name] for name in sounds if not name.startswith("voice-")}
        self._pieces = _index(folder / "music")
        self._sounds: dict[Path, Sound | None] = {}
        self._last_variant: dict[Path, Path] = {}
        self._last_heard: dict[str, float] = {}
        self._speaker: str | None = None
        self._tracks: dict[str, _Track] = {}
        self._wanted: str | None = None
        self._fetching: list[BackgroundJob[None]] = []  # the files of the piece that is wanted
        self._clock = self._danger = self._wanted_danger = 0.0
        self._music_gain = self._effects_gain = 1.0
        self._random = random.Random()
        self._host = host
        self._jobs: list[BackgroundJob[Any]] = []  # those that may still be using the mixer
        self._frames = 0
        self._open = False
        self._next_look = math.inf  # seconds until the next look for a device

    def play(self, name: str, step: int = 0) -> None:
        """Sound an effect. `step` is the place in a take or a count, from 0."""
        if not (paths := self._effects.get(name)):
            known = ", ".join(sorted(self._effects)) or "none"
            raise ValueError(f"There is no sound effect called {name!r}. Choose from: {known}.")
        if not self._live or self._clock - self._last_heard.get(name, -math.inf) < _SAME_MOMENT:
            return
        self._last_heard[name] = self._clock
        path = paths[max(0, min(step, len(paths) - 1))] if name in _SERIES else self._vary(paths)
        if sound := self._effect(path):
            sound.play()

    def voice(self, person: str) -> None:
        """A few syllables in someone's voice. Asked again while they still speak, it lets them finish."""
        if not self._live or not self._voices:
            return
        channel = Channel(_VOICE_CHANNEL)
        if person == self._speaker and channel.get_busy():
            return
        self._speaker = person
        if person not in self._voices:
            person = sorted(self._voices)[zlib.crc32(person.encode(errors="replace")) % len(self._voices)]
        if sound := self._effect(self._vary(self._voices[person])):
            channel.play(sound)

    def music(self, name: str | None) -> None:
        """Cross-fade to a piece, or with None to silence. A name with no file is silent."""
        if name is not None and name != self._wanted and name not in self._pieces:
            _log.warning("There is no music called %r.", name)
        if name != self._wanted:
            self._fetching = [self._host.fetch(path) for path in self._pieces.get(name or "", ())]
        self._wanted = name
        self._load_wanted()

    def set_danger(self, level: float) -> None:
        """From 0 to 1: brings in the music's further stems, one after the other."""
        self._wanted_danger = clamp(level)

    def set_volumes(self, music: float, effects: float, muted: bool) -> None:
        """Volumes run from 0 to 1, and apply to what is already sounding too."""
        # Curved, or the ear would find all of a slider's effect in its first third.
        self._music_gain, self._effects_gain = (0.0 if muted else clamp(v) ** 1.5 for v in (music, effects))
        if self._live:
            for sound in filter(None, list(self._sounds.values())):
                sound.set_volume(self._effects_gain)
            for track in self._tracks.values():
                self._mix(track)

    def follow(self, event: Event) -> None:
        """Keep up with devices that come and go."""
        if event.type not in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED) or getattr(event, "iscapture", None):
            return
        if event.type == pygame.AUDIODEVICEREMOVED and self._open:  # SDL tells only of the one in use
            self.close()
            self._next_look = 0
        elif self._next_look < math.inf:
            self._next_look = 0

    def update(self, seconds: float) -> None:
        """Move the fades on by this much real time."""
        self._frames += 1
        if self._frames == _OPENING_FRAME:
            self._switch_on()
        self._next_look -= seconds
        if self._next_look <= 0:
            self._next_look = _LOOK_AGAIN
            if self._outlet.any_device():
                self._switch_on()
        if not self._live:
            return
        self._jobs = [job for job in self._jobs if not job.wait(0)]
        self._clock += seconds
        self._danger = _approach(self._danger, self._wanted_danger, seconds / _DANGER_GLIDE)
        self._load_wanted()
        wanted = None if self._wanted is None else self._tracks.get(self._wanted)
        if wanted and not wanted.playing and wanted.loading.done():
            self._start(wanted)
        # The old piece holds until the new one can come in, so that there is no gap.
        step = 0.0 if self._wanted in self._pieces and not (wanted and wanted.loading.done()) else seconds / _CROSS_FADE
        for name, track in list(self._tracks.items()):
            if track.playing:
                track.fade = _approach(track.fade, float(track is wanted), step)
                self._mix(track)
            if track is not wanted and track.fade == 0:
                track.loading.cancel()
                for stem in self._tracks.pop(name).playing:
                    stem.stop()

    def close(self) -> None:
        """Release the device. The object stays usable, and silent."""
        self._frames, self._next_look = _OPENING_FRAME, math.inf
        for job in self._jobs:
            job.cancel()
            job.wait()
        self._tracks.clear()
        self._sounds.clear()
        if self._open:
            self._open = False
            pygame.mixer.quit()

    @property
    def _live(self) -> bool:
        return self._open and pygame.mixer.get_init() is not None

    def _switch_on(self) -> None:
        self._open = _open_device(self._outlet.buffer)
        self._next_look = math.inf if self._open else _LOOK_AGAIN
        if self._open:
            self._load_wanted()
            self._in_background(self._load_effects)

    def _in_background(self, work: Callable[[], Slices[_T]]) -> BackgroundJob[_T]:
        self._jobs.append(self._host.start(work))
        return self._jobs[-1]

    def _load_effects(self) -> Slices[None]:
        for paths in self._effects.values():
            for path in paths:
                self._sound(path)
                yield

    def _load_wanted(self) -> None:
        """A file that could not be fetched is silent, as any other that cannot be played."""
        fetched = all(job.done() for job in self._fetching)
        if fetched and self._live and self._wanted in self._pieces and self._wanted not in self._tracks:
            self._tracks[self._wanted] = _Track(self._in_background(partial(_load_stems, self._pieces[self._wanted])))

    def _vary(self, paths: list[Path]) -> Path:
        last = self._last_variant.get(paths[0])
        chosen = self._last_variant[paths[0]] = self._random.choice([p for p in paths if p != last] or paths)
        return chosen

    def _sound(self, path: Path) -> Sound | None:
        if path not in self._sounds:
            loaded: BackgroundJob[Sound | None] = run_now(partial(_load, path))
            # A frame and a job may both get here for one file; the first to finish is kept.
            self._sounds.setdefault(path, loaded.result())
        return self._sounds[path]

    def _effect(self, path: Path) -> Sound | None:
        if sound := self._sound(path):
            sound.set_volume(self._effects_gain)
        return sound

    def _start(self, track: _Track) -> None:
        track.playing = track.loading.result()
        self._mix(track)
        free = [channel for channel in map(Channel, _MUSIC_CHANNELS) if not channel.get_busy()]
        for channel, stem in zip(free, track.playing, strict=False):
            channel.play(stem, loops=-1)

    def _mix(self, track: _Track) -> None:
        gain = self._music_gain * math.sin(track.fade * math.pi / 2)  # equal power through a cross-fade
        for place, stem in enumerate(track.playing):
            stem.set_volume(gain * clamp(self._danger * (len(track.playing) - 1) - place + 1))


def _approach(value: float, goal: float, step: float) -> float:
    return max(value - step, min(goal, value + step))


def _index(folder: Path) -> dict[str, list[Path]]:
    """The files of each name: NAME.ogg, or NAME-1.ogg, NAME-2.ogg and so on in order."""
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*.ogg"), key=lambda path: (len(path.name), path.name)):
        files.setdefault(re.sub(r"-\d+$", "", path.stem), []).append(path)
    return files


def _any_device() -> bool:
    """Asking is quick and quiet. Trying to open one is neither."""
    from pygame._sdl2 import audio, sdl2

    try:
        with suppress(sdl2.error):
            return bool(audio.get_audio_device_names(False))
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return False


def _open_device(buffer: int) -> bool:
    try:
        if pygame.mixer.get_init() != ogg.FORMAT:
            pygame.mixer.quit()
            pygame.mixer.init(*ogg.FORMAT, buffer=buffer, allowedchanges=0)
    except pygame.error as error:
        _log.info("Running silent: %s", error)
        if pygame.display.get_init():  # trying has announced every device afresh, which is no reason to try again
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    pygame.mixer.set_reserved(_MUSIC_CHANNELS.stop)
    return True


def _load(path: Path) -> Slices[Sound | None]:
    try:
        return (yield from ogg.decode(path.read_bytes()))
    except (OSError, pygame.error) as error:
        _log.warning("Cannot play %s: %s", path, error)
        return None


def _load_stems(paths: list[Path]) -> Slices[list[Sound]]:
    stems = []
    for path in paths:
        if stem := (yield from _load(path)):
            stems.append(stem)
    return stems
