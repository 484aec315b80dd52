import json
import random
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.host.store import FileStore
from game.play.formats.profiles import decode_roster
from game.play.formats.records import SavedMatch, decode_match
from game.play.formats.settings import decode_settings
from game.play.formats.values import encode
from game.play.record import Record, Setup
from game.play.save_store import SaveStore
from game.play.settings import Settings
from game.play.tour.library import VenueLibrary
from game.storage.document import DamagedError, from_bytes, to_bytes
from game.venues.loading import load_venue
from tests.mangling import ODDITIES, TIMES, places
from tests.play.saving import ADA, PIP, QUICK, SAMPLES, played


@pytest.mark.parametrize("game", GAMES)
def test_a_match_of_any_game_comes_back_exactly(game):
    rules = Rules.of(game, count_out="count_out" not in GAMES[game].fixed)
    setup = Setup(rules, (ADA, *[PIP] * (rules.players - 1)), first_dealer=0, head_starts=(0, 2), round_limit=2)
    record, match = played(setup)[-3]
    saved = SavedMatch(5, replace(record, hints=1, undos=2, series=(3, 1)))
    loaded = decode_match(from_bytes(to_bytes(encode(saved))))
    assert loaded == saved
    assert loaded.record.replay() == match


def test_the_files_of_version_1_still_load(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "home")
    with closing(SaveStore(FileStore(tmp_path / "home"))) as saves:
        assert (saves.settings.speed, saves.settings.window_size) == ("fast", (1600, 900))
        assert saves.settings.last_local.rules == Rules.of("royal", players=4, partners=True, target=11)
        assert [profile.name for profile in saves.profiles] == ["Zoë", "美玲"]
        assert [record.setup.occasion for record in saves.unfinished()] == ["local", "tour", "quick"]
        assert [len(record.replay().round.history) for record in saves.unfinished()] == [9, 4, 20]
        assert [record.replay().scores for record in saves.each_recent()] == [(5, 6)]
        assert saves.statistics("1").by_opponent["pip"].best_round == 5
        assert (saves.progress("example"), saves.shared("example")) == ({"stars": [1, 3]}, {"best": 1200})
        assert saves.notices() == []


def test_a_home_made_venue_of_version_1_still_opens():
    library = VenueLibrary(load_venue, SAMPLES)
    (venue,) = library.side_trips()
    assert (venue.id, venue.title, venue.game.name, library.notices()) == ("trip:cafe", "Café Zoë", "royal", [])
    assert [person.name for person in venue.people] == ["Max", "Ada", "Zoë"]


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
        ('"window_size": [959, 540]', "window_size must be from [960, 540] to [7680, 4320]"),
        ('"window_size": [1280, 4321]', "window_size must be from"),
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


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"seats": (ADA, replace(PIP, style="sly"))}, "unknown style 'sly'"),
        ({"seats": (ADA, replace(PIP, level=6))}, "level must be"),
        ({"seats": (ADA, replace(PIP, face="x" * 300))}, "face is too long"),
        ({"seats": (ADA, replace(PIP, face="a\0/b"))}, "face is too long, or not printable"),
        ({"seats": (ADA, replace(PIP, profile="1"))}, "computer's seat has a profile"),
        ({"seats": (replace(ADA, profile="1" * 300), PIP)}, "profile is too long"),
        ({"seats": (PIP, PIP)}, "no seat has a person"),
        ({"seats": (PIP, ADA), "occasion": "tour"}, "first seat"),
        ({"venue": "x" * 300}, "venue is too long"),
        ({"opponent": "x" * 300}, "opponent is too long"),
        ({"head_starts": (0, 21)}, "head start"),
        ({"head_starts": (-1, 0)}, "cannot start"),
        ({"round_limit": 10**6}, "round_limit is over"),
        ({"first_dealer": 10**400}, "first_dealer is too large"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused_in_a_save_and_in_the_settings(changes, fault):
    setup = replace(QUICK, **changes)
    with pytest.raises(DamagedError, match=fault):
        decode_match(encode(SavedMatch(1, Record.new(setup))))
    file = decode_settings({"last_quick": encode(setup)})
    assert file.settings.last_quick is None
    assert len(file.faults) == 1


def test_an_unknown_setting_is_told_and_written_back(tmp_path):
    (tmp_path / "settings.json").write_text('{"mine": [1], "music": 5}')
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        assert saves.notices() == ["Settings: there is no setting called 'mine'."]
        saves.change_settings(replace(saves.settings, muted=True))
    data = json.loads((tmp_path / "settings.json").read_bytes())
    assert (data["version"], data["mine"], data["music"], data["muted"]) == (1, [1], 5, True)


@pytest.mark.parametrize(
    ("name", "decode"), [("profiles.json", decode_roster), ("unfinished/local.json", decode_match)]
)
def test_a_fuzzed_file_is_called_damaged_or_is_fit_to_save_again(name, decode):
    chance, content, refused = random.Random(name), (SAMPLES / name).read_bytes(), 0
    for _ in range(400 * TIMES):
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
    assert 200 * TIMES < refused < 400 * TIMES


def test_a_fuzzed_setting_never_costs_another():
    content = (SAMPLES / "settings.json").read_bytes()
    chance, good = random.Random(1), encode(decode_settings(from_bytes(content)).settings)
    for _ in range(300 * TIMES):
        data = from_bytes(content)
        holder, key = chance.choice(list(places(data)))
        holder[key] = chance.choice(ODDITIES)
        found = encode(decode_settings(data).settings)
        assert sum(found[key] != good[key] for key in good) <= 1
