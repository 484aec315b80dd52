"""Choosing a language, and playing in it."""

import pytest

from game import languages
from game.engine import Card, Rules
from game.launch import greet
from game.scenes.common.app import GameApp
from game.scenes.router import scene_for
from game.text import Message
from tests.gallery.__main__ import shoot
from tests.player import Player


def reads(player, english="Settings"):
    return player.app.canvas.read(Message(english))


@pytest.mark.parametrize("device", ["mouse", "keys", "pad", "finger"])
@pytest.mark.parametrize("where", ["title", "first sheet", "Settings"])
def test_a_language_is_chosen_by_its_own_name_shows_at_once_and_is_kept(tmp_path, where, device):
    with Player(tmp_path, system=["es_MX"]) as player:
        player.device = device
        if where == "first sheet":
            greet(player.app)
            player.step()
        elif where == "Settings":
            player.press("Settings")
        scene = player.scene
        assert reads(player) == "Ajustes"
        player.press("Italiano")
        assert (player.scene, reads(player)) == (scene, "Impostazioni")
    with Player(tmp_path, system=["es_MX"]) as player:
        assert reads(player) == "Impostazioni"


def test_a_language_for_one_run_is_not_kept_and_gives_way_to_a_choice(player):
    old = player.app
    player.app = GameApp(old.host, old.window, old.audio, old.saves, scene_for, language="it")
    player.app.change_settings(music=10)
    assert (reads(player), player.saves.settings.language) == ("Impostazioni", None)
    player.app.change_settings(language="en")
    assert reads(player) == "Settings"


@pytest.mark.parametrize(
    ("system", "game"), [("it_IT", "scopa"), ("es_ES", "escoba"), ("es_DO", "dominican"), ("de_DE", "classic")]
)
def test_a_new_players_quick_game_is_the_one_that_they_know(tmp_path, system, game):
    with Player(tmp_path, system=[system]) as player:
        player.press("Quick game")
        player.press("Deal")
        assert player.table.director.match.rules == Rules.of(game)


def test_the_same_play_leaves_the_same_saves_in_any_language(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 18 * 10**17)

    def saved(code):
        with Player(tmp_path / code, system=[code], speed="instant") as player:
            player.sit(Rules.of("escoba"), round_limit=1, seed=4)
            player.play_match()
            record = player.table.director.record
        files = sorted((tmp_path / code).rglob("*.json"))
        return [file.read_text("utf-8").replace(record.id, "") for file in files]

    english = saved("en")
    assert len(english) == 3
    assert saved("it") == saved("es") == english


def test_the_latin_courts_are_numbered_as_each_languages_pack_has_them(player):
    player.sit(Rules.of("escoba"))
    shown = []
    for code in ("en", "it", "es"):
        player.app.change_settings(language=code)
        player.step()
        shown.append([player.app.canvas.read(Card(f"{rank}D").index_text) for rank in "AJQK"])
    assert shown == [["1", "8", "9", "10"], ["1", "8", "9", "10"], ["1", "10", "11", "12"]]


def test_clubs_have_a_name_in_each_pack(player):
    player.app.change_settings(language="it")
    assert reads(player, "Clubs") == "Fiori"
    player.sit(Rules.of("scopa"))
    assert reads(player, "Clubs") == "Bastoni"


def test_a_catalogue_that_cannot_be_read_gives_a_notice_and_english(tmp_path, monkeypatch):
    (tmp_path / "fr.po").write_text('msgid ""\nmsgstr "X-Language-Name: Français\\n"\n\noups\n', "utf-8")
    monkeypatch.setattr(languages, "LOCALE", tmp_path)
    with Player(tmp_path / "home", system=["fr"]) as player:
        assert reads(player) == "Settings"
        assert ["Français" in told and "line 4" in told for told in player.app.notices.waiting] == [True]


@pytest.mark.parametrize(("code", "part"), [("it", "menus"), ("es", "latin_pack")])
def test_nothing_clips_with_larger_text(code, part):
    faults = dict(shoot(part, (1280, 720), language=code, larger_text=True))
    assert faults
    assert {screen: found for screen, found in faults.items() if found} == {}
