"""The player, on SDL's dummy device, and the shipped sound as it decodes."""

import time
from contextlib import closing
from itertools import pairwise

import numpy as np
import pygame
import pytest
import soundfile
from pygame.mixer import Channel, Sound

from assets.source.sound import measure
from assets.source.sound.instruments import piano
from assets.source.sound.score import Player, Section, notes
from game.host.desktop import DesktopHost
from game.host.single_threaded import SingleThreadedHost
from game.paths import ASSETS
from game.ui.audio import Audio

RATE = 44100
PIECES = ["title", "rush", "london", "riverboat", "naples", "palace", "klondike", "lighthouse", "venice"]
PIECES += ["train", "train-boss", "dining"]
# Each file is known by its length in seconds, which is long enough that none ends during a test.
FILES = {
    "sounds/deal-1": 10,
    "sounds/deal-2": 11,
    "sounds/take-1": 12,
    "sounds/take-2": 13,
    "sounds/take-10": 14,
    "sounds/voice-pip-1": 15,
    "sounds/voice-vera-1": 16,
    "sounds/count-1": 17,
    "sounds/count-2": 18,
    "sounds/count-10": 19,
    "music/title": 1,
    "music/london": 2,
    "music/rush-1": 3,
    "music/rush-2": 4,
    "music/rush-3": 5,
}


class SteppedAudio(Audio):
    """Gives the host's jobs their turn before each update, as the loop does."""

    def update(self, seconds):
        self._host.run_slices()
        super().update(seconds)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assets")
    for name, seconds in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        soundfile.write(folder / f"{name}.ogg", np.zeros((seconds * RATE, 2)), RATE)
    (folder / "sounds/torn.ogg").write_bytes((folder / "sounds/deal-1.ogg").read_bytes()[:200])
    (folder / "music/torn.ogg").write_bytes(b"not sound")
    return folder


@pytest.fixture(params=[DesktopHost, SingleThreadedHost])
def host(request):
    with closing(request.param()) as host:
        yield host


@pytest.fixture
def launch(monkeypatch, host):
    made = []

    def launch(folder, frames=2, driver="dummy"):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        made.append(SteppedAudio(folder, host))
        for _ in range(frames):
            made[-1].update(0)
        return made[-1]

    yield launch
    for audio in made:
        audio.close()


@pytest.fixture
def audio(launch, folder):
    return launch(folder)


def playing():
    return [
        channel.get_sound() for channel in map(Channel, range(pygame.mixer.get_num_channels())) if channel.get_busy()
    ]


def heard():
    """The volume of each of FILES that is playing."""
    names = {seconds: name.split("/")[1] for name, seconds in FILES.items()}
    return {names[round(sound.get_length())]: round(sound.get_volume(), 1) for sound in playing()}


def wait_for(audio, condition, step=0):
    for _ in range(6000):
        audio.update(step)
        if condition():
            return
        time.sleep(0.005)
    pytest.fail("The music never got there.")


def settle_on(audio, name, stem=""):
    audio.music(name)
    wait_for(audio, lambda: name + stem in heard())
    audio.update(5)


def use_everything(audio):
    audio.music("rush")
    audio.set_danger(1)
    audio.set_volumes(1, 1, False)
    audio.play("deal")
    audio.voice("pip")
    audio.update(1)
    audio.update(1)


@pytest.mark.parametrize("announced", [True, False])
def test_a_device_plugged_in_after_launch_takes_up_the_music(launch, folder, monkeypatch, announced):
    audio = launch(folder, driver="none-such")
    audio.music("title")
    audio.update(5)
    assert pygame.mixer.get_init() is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    if announced:
        audio.follow(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
    audio.update(0 if announced else 5)
    wait_for(audio, lambda: "title" in heard())


def test_an_unplugged_device_is_given_up_for_the_next_and_a_microphone_changes_nothing(audio, monkeypatch):
    settle_on(audio, "title")
    audio.follow(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=1))
    assert heard() == {"title": 1}
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio.follow(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    use_everything(audio)
    assert pygame.mixer.get_init() is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.update(5)
    wait_for(audio, lambda: "rush-1" in heard())


def test_with_no_device_everything_runs_silent(launch, folder):
    use_everything(launch(folder, driver="none-such"))
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("frames", [0, 2])
def test_once_closed_it_stays_silent(launch, folder, frames):
    audio = launch(folder, frames)
    audio.close()
    use_everything(audio)
    assert pygame.mixer.get_init() is None


def test_the_device_opens_after_the_first_frame_with_what_was_asked_before(launch, folder):
    audio = launch(folder, frames=0)
    audio.set_volumes(0.25, 1, False)
    audio.music("title")
    audio.update(0)
    assert pygame.mixer.get_init() is None
    wait_for(audio, heard)
    audio.update(5)
    assert heard() == {"title": 0.1}


def test_an_unknown_effect_is_named(audio):
    with pytest.raises(ValueError, match=r"no sound effect called 'dael'\. Choose from: count, deal, take"):
        audio.play("dael")


@pytest.mark.parametrize("name", ["atlantis", "torn"])
def test_missing_or_damaged_music_fades_to_silence_with_a_warning(audio, caplog, name):
    settle_on(audio, "title")
    audio.music(name)
    wait_for(audio, lambda: not heard(), step=1)
    assert any(name in message and "sounds" not in message for message in caplog.messages)


def test_a_damaged_effect_is_silent(audio):
    audio.play("torn")
    assert heard() == {}


def test_a_variant_never_follows_itself(audio):
    order = []
    for _ in range(12):
        audio.play("deal")
        order += heard()
        pygame.mixer.stop()
        audio.update(0.1)
    assert len(order) == 12
    assert all(first != second for first, second in pairwise(order))


def test_an_effect_sounds_once_a_moment(audio):
    audio.play("deal")
    audio.play("deal")
    assert len(playing()) == 1


@pytest.mark.parametrize("name", ["take", "count"])
@pytest.mark.parametrize(("step", "number"), [(-1, 1), (0, 1), (1, 2), (40, 10)])
def test_a_series_climbs_its_steps_and_stays_at_the_top(audio, name, step, number):
    audio.play(name, step)
    assert heard() == {f"{name}-{number}": 1}


def test_the_count_is_24_short_notes_that_rise_through_two_and_a_half_octaves():
    waves = [soundfile.read(ASSETS / f"sounds/count-{number}.ogg")[0] for number in range(1, 25)]
    hertz = [np.abs(np.fft.rfft(wave[:, 0], RATE)).argmax() for wave in waves]
    assert max(map(len, waves)) < 0.25 * RATE
    assert all(lower < higher for lower, higher in pairwise(hertz))
    assert np.log2(hertz[-1] / hertz[0]) == pytest.approx(2.5, abs=0.15)


def test_the_night_trains_effects_are_shipped(launch):
    audio = launch(ASSETS, frames=0)
    for name in ["count", "times", "pay", "coin", "whistle"]:
        audio.play(name)  # raises if there is no such effect


def test_one_person_speaks_at_a_time_and_a_stranger_borrows_a_voice(audio):
    audio.voice("pip")
    audio.voice("vera")
    assert heard() == {"voice-vera-1": 1}
    pygame.mixer.stop()
    audio.voice("Zoë")
    assert [name[:6] for name in heard()] == ["voice-"]


def test_music_cross_fades_at_equal_power(audio):
    settle_on(audio, "title")
    audio.music("london")
    wait_for(audio, lambda: "london" in heard())
    assert heard() == {"title": 1, "london": 0}
    audio.update(0.7)
    assert heard() == {"title": 0.7, "london": 0.7}
    audio.update(0.8)
    assert heard() == {"london": 1}
    audio.music(None)
    audio.update(2)
    assert heard() == {}


def test_asking_for_the_same_music_does_not_restart_it(audio):
    settle_on(audio, "title")
    before = playing()
    settle_on(audio, "title")
    assert playing() == before


def test_danger_brings_in_the_stems_in_turn(audio):
    settle_on(audio, "rush", "-1")
    for danger, second, third in [(0, 0, 0), (0.25, 0.5, 0), (0.5, 1, 0), (9, 1, 1), (0, 0, 0)]:
        audio.set_danger(danger)
        audio.update(2)
        assert heard() == {"rush-1": 1, "rush-2": second, "rush-3": third}


def test_volumes_are_separate_and_mute_reaches_what_is_sounding(audio):
    settle_on(audio, "title")
    audio.play("take")
    for volumes, music, effect in [((0, 1, False), 0, 1), ((1, 0, False), 1, 0), ((1, 1, True), 0, 0)]:
        audio.set_volumes(*volumes)
        assert heard() == {"title": music, "take-1": effect}


def test_a_flood_of_effects_leaves_room_for_the_music(audio):
    for _ in range(60):
        audio.play("deal")
        audio.update(0.1)
    settle_on(audio, "title")
    assert heard()["title"] == 1


def test_music_is_decoded_in_short_runs_that_join_exactly(launch, monkeypatch):
    lengths = []

    def spy(*file, **buffer):
        sound = Sound(*file, **buffer)
        lengths.extend(sound.get_length() for _ in file)
        return sound

    monkeypatch.setattr("game.ui.ogg.Sound", spy)
    audio = launch(ASSETS)
    audio.music("title")
    wait_for(audio, playing)
    assert 0 < max(lengths) < 5
    assert playing()[0].get_raw() == Sound(ASSETS / "music/title.ogg").get_raw()


@pytest.mark.parametrize("name", PIECES)
def test_each_piece_is_a_long_clean_even_loop(name):
    paths = [*ASSETS.glob(f"music/{name}.ogg"), *sorted(ASSETS.glob(f"music/{name}-[0-9].ogg"))]
    stems = [soundfile.read(path)[0] for path in paths]
    assert len(stems) == (3 if name == "rush" else 1)
    for added, wave in enumerate(np.cumsum(stems, axis=0)):
        assert len(wave) >= 45 * RATE
        assert measure.peak(wave) < -5
        assert measure.loudness(wave) == pytest.approx(-23 + 0.8 * added, abs=0.4)
        assert measure.loudness_spread(wave) < 5
        assert measure.seam(wave) < 1


def test_the_measures_know_a_reference_tone_and_a_click():
    # BS.1770: a full-scale 997 Hz sine in one channel reads -3.01 LUFS.
    tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert measure.loudness(tone) == pytest.approx(-3.01, abs=0.1)
    assert measure.seam(tone) < 1 < measure.seam(tone[:-3])


def test_effects_neither_clip_nor_click_and_all_sound_fits_in_15_megabytes():
    waves = {path.name: soundfile.read(path)[0] for path in (ASSETS / "sounds").glob("*.ogg")}
    assert "shuffle-1.ogg" in waves
    assert [name for name, wave in waves.items() if not -25 < measure.peak(wave) < -5] == []
    assert [name for name, wave in waves.items() if measure.peak(wave[[0, -1]]) > measure.peak(wave) - 20] == []
    assert sum(path.stat().st_size for path in ASSETS.glob("*/*.ogg")) < 15_000_000


def test_figures_follow_the_chords():
    part = (Player(piano, 0, low="C4"), "r c - w")
    played = [(note.start, note.pitches) for note in notes(Section("C/E G7"), part, 4)]
    assert played == [(0, [64]), (1, [60, 64, 67]), (2, [62, 65, 67, 71]), (3, [63])]
