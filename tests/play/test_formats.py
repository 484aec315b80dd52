import json
import random
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.play.formats.profiles import decode_roster
from game.play.formats.records import SavedMatch, decode_match
from game.play.formats.settings import decode_settings
from game.play.formats.values import encode
from game.play.keeper import Keeper
from game.play.record import Setup
from game.play.settings import Settings
from game.storage.document import DamagedError, from_bytes, to_bytes
from tests.play.saving import ADA, PIP, SAMPLES, played

ODDITIES = [None, True, -1, 0, 7, 10**30, 1.5, float("nan"), "", "x", "\0\ud800", "AS", [], [[]], [1, 2, 3], {}]


@pytest.mark.parametrize("game", GAMES)
def test_a_match_of_any_game_comes_back_exactly(game):
    setup = Setup(Rules.of(game, count_out=True), (ADA, PIP), first_dealer=0, head_starts=(0, 2), round_limit=2)
    record, match = played(setup)[-3]
    saved = SavedMatch(5, replace(record, hints=1, undos=2, series=(3, 1)))
    loaded = decode_match(from_bytes(to_bytes(encode(saved))))
    assert loaded == saved
    assert loaded.record.replay() == match


def test_the_files_of_version_1_still_load(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "home")
    with closing(Keeper.open(tmp_path / "home")) as keeper:
        assert (keeper.settings.speed, keeper.settings.window_size) == ("fast", (1600, 900))
        assert keeper.settings.last_local.rules == Rules.of("royal", players=4, partners=True, target=11)
        assert [profile.name for profile in keeper.profiles] == ["Zoë", "美玲"]
        assert [record.setup.occasion for record in keeper.unfinished()] == ["local", "tour", "quick"]
        assert [len(record.replay().round.history) for record in keeper.unfinished()] == [9, 4, 20]
        assert [record.replay().scores for record in keeper.recent()] == [(5, 6)]
        assert keeper.statistics("1").by_opponent["pip"].best_round == 5
        assert (keeper.progress("example"), keeper.shared("example")) == ({"stars": [1, 3]}, {"best": 1200})
        assert keeper.notices() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_saved_by_notepad_with_keys_missing(encoding):
    file = decode_settings(from_bytes('{\r\n\t"music": 5,\r\n\t"speed": "Very Fast"\r\n}\r\n'.encode(encoding)))
    assert (file.settings, file.faults) == (Settings(music=5, speed="very fast"), ())


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('"music": 101', "music must be from 0 to 100"),
        ('"music": true', "music must be a whole number"),
        ('"music": NaN', "music must be a whole number"),
        ('"muted": "yes"', "muted must be true or false"),
        ('"talk": "loud"', "talk must be chatty, quiet or silent"),
        ('"window_size": [800]', "window_size must be a list of 2"),
        ('"window_size": [800, 0]', "window_size must be from"),
        ('"last_quick": {"rules": {"game": "snap"}, "seats": []}', "in last_quick, unknown game 'snap'"),
        ('"last_quick": {"rules": {"game": "royal"}, "seats": []}', "in last_quick, seats"),
        ('"version": "1"', "version must be 1"),
        ('"musik": 5', "no setting called 'musik'"),
    ],
)
def test_one_bad_setting_is_named_and_the_rest_are_kept(line, fault):
    file = decode_settings(from_bytes(f'{{"effects": 3, {line}, "tracker": true}}'.encode()))
    assert file.settings == Settings(effects=3, tracker=True)
    assert [fault in each for each in file.faults] == [True]


def test_an_unknown_setting_is_told_and_written_back(tmp_path):
    (tmp_path / "settings.json").write_text('{"mine": [1], "music": 5}')
    with closing(Keeper.open(tmp_path)) as keeper:
        assert keeper.notices() == ["Settings: there is no setting called 'mine'."]
        keeper.change_settings(replace(keeper.settings, muted=True))
    data = json.loads((tmp_path / "settings.json").read_bytes())
    assert (data["version"], data["mine"], data["music"], data["muted"]) == (1, [1], 5, True)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize(
    ("name", "decode"), [("profiles.json", decode_roster), ("unfinished/local.json", decode_match)]
)
def test_a_mangled_file_is_called_damaged_or_is_fit_to_save_again(name, decode):
    chance, content, refused = random.Random(name), (SAMPLES / name).read_bytes(), 0
    for _ in range(400):
        data = from_bytes(content)
        holder, key = chance.choice(list(places(data)))
        holder[key] = chance.choice(ODDITIES)
        if chance.random() < 0.2:
            del holder[key]
        try:
            value = decode(data)
        except DamagedError:
            refused += 1
        else:
            again = to_bytes(encode(value))
            assert to_bytes(encode(decode(from_bytes(again)))) == again
    assert 200 < refused < 400


def test_a_mangled_setting_never_costs_another():
    content = (SAMPLES / "settings.json").read_bytes()
    chance, good = random.Random(1), encode(decode_settings(from_bytes(content)).settings)
    for _ in range(300):
        data = from_bytes(content)
        holder, key = chance.choice(list(places(data)))
        holder[key] = chance.choice(ODDITIES)
        found = encode(decode_settings(data).settings)
        assert sum(found[key] != good[key] for key in good) <= 1
