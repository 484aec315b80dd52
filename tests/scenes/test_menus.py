from dataclasses import replace

import pygame
import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.scenes.common.dialogues import Question
from game.scenes.common.name_entry import NameEntry
from game.scenes.profiles import Profiles
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.title.demonstration import Demonstration
from game.scenes.title.menu import Title
from game.text import verbatim
from game.ui.widgets import Label
from tests.gallery._proofreading import proofreader, spills
from tests.player import Player

DEVICES = ["mouse", "keys", "pad"]


@pytest.mark.parametrize("device", DEVICES)
def test_every_title_entry_leads_somewhere_and_back(player, device):
    player.device, title = device, player.scene
    for label in [widget.label for widget in title.focus.controls if widget.label != "Quit" and not widget.aside]:
        player.press(label)
        assert player.scene is not title, label
        if label == "Grand Tour":
            player.pad("b")  # skips the opening scene
        player.pad("b")
        assert player.scene is title, label
    player.press("Quit")
    assert player.app.stack.scenes == []


@pytest.mark.parametrize(
    "path",
    [
        ["Quick game"],
        ["Local players"],
        ["Local players", "A match"],
        ["Arcade", "The Night Train", "Collection"],
        ["Settings"],
        ["Quick game", "House rules"],
        ["Quick game", "House rules", "Points"],
        ["Player"],
    ],
)
def test_the_arrows_reach_every_widget_from_every_other(player, path):
    player.press(*path)
    if path[-1] == "A match":
        player.choose("Seats", (4, False))
    focus = player.scene.focus
    for start in focus.controls:
        assert set(player.routes(start, focus.toward)) == set(focus.controls), start.label


@pytest.mark.parametrize(
    ("path", "reached"),
    [
        ("Local players/Scramble", "game.scenes.scramble"),
        ("Local players/Tournament", "game.scenes.tournament"),
        ("Arcade/Rush", "game.scenes.rush"),
    ],
)
def test_each_mode_is_two_presses_from_the_title(player, path, reached):
    player.press(*path.split("/"))
    assert type(player.scene).__module__.startswith(reached)


def test_settings_apply_at_once_and_are_kept(tmp_path):
    with Player(tmp_path) as player:
        player.press("Settings")
        plain = player.screenshot()
        player.press("Four-colour suits", "Larger text", "Reduced motion")
        player.choose("Animation speed", "instant")
        options = player.app.options
        assert (options.four_colour, options.text_scale > 1, options.lively) == (True, True, False)
        assert pygame.image.tobytes(player.screenshot(), "RGB") != pygame.image.tobytes(plain, "RGB")
    with Player(tmp_path) as player:
        assert player.app.options == options


def test_the_last_setup_is_kept_with_its_house_rules(tmp_path):
    with Player(tmp_path) as player:
        player.press("Quick game", "Royal", "House rules", "Aces high", "Must capture", "Done")
        player.choose("Length", 11)
        player.press("Deal")
    with Player(tmp_path) as player:
        player.press("Quick game")
        assert player.scene.setup.rules == Rules.of("royal", ace_high=True, must_capture=True, target=11)
        player.press("Spade")
        assert player.scene.setup.rules == Rules.of("spade", must_capture=True, target=31)


def test_continue_restores_the_match_exactly_and_starting_over_asks_first(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        player.press("Quick game", "Deal")
        player.await_turn()
        player.make(f"trail {player.table.director.match.round.position.hand[0]}")
        player.await_turn()
        match = player.table.director.match
    with Player(tmp_path) as player:
        player.press("Quick game", "Deal")
        assert isinstance(player.scene, Question)
        player.press("Go back", "Back", "Continue", "Quick game")
        assert player.table.director.match == match


def test_a_match_left_at_its_score_resumes_there(player):
    table = player.sit(Rules.of("diamond", target=50))
    player.play_round(level=1)
    table.close()
    player.press("Continue", "Quick game")
    assert isinstance(player.scene, ScoreSheet)


@pytest.mark.parametrize("device", DEVICES)
def test_profiles_are_added_renamed_switched_and_deleted(player, device):
    player.device = device
    player.press("Player", "New profile", "A", "Accents", "ñ", "Done", "The Chef")
    assert player.saves.profile.name == "Añ"
    player.press("Rename", "B", "Done", "Player", "Not now")
    assert [profile.name for profile in player.saves.profiles] == ["Player", "B"]
    player.press("Delete", "Delete", "Done")
    assert player.widget("B").label == player.saves.profile.name == "B"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (["Mary", " ", "Ann"], "Mary Ann"),
        (["a\x00b\n\u202ec"], "ab c"),
        (["x" * 100_000], "x" * 16),
        (["Zoë 漢"], "Zoë 漢"),
    ],
)
def test_a_typed_or_pasted_name_is_cleaned(player, typed, name):
    player.press("Player", "Rename")
    for text in typed:
        player.type(text.replace("\x00", "\x01"))
    player.key("m", "p", "return")
    assert player.saves.profile.name == name
    assert not player.app.settings.muted


@pytest.mark.parametrize(("typed", "fault"), [(" \u200b", "needs"), ("player", "already")])
def test_an_empty_or_taken_name_is_refused_with_the_cause(player, typed, fault):
    player.press("Player", "New profile")
    player.type(typed)
    player.key("return")
    assert isinstance(player.scene, NameEntry)
    assert fault in player.scene.fault


def test_the_title_left_alone_plays_a_demonstration_that_saves_nothing(player):
    player.wait(26)
    demonstration = player.scene
    assert isinstance(demonstration.mode, Demonstration)
    player.until(lambda: len(demonstration.tabletop.shown_round.history) > 2)
    player.key("x")
    assert isinstance(player.scene, Title)
    assert player.saves.unfinished() == []


@pytest.mark.parametrize("size", [(1000, 540), (1024, 768), (2560, 1080), (960, 1600)])
def test_after_a_resize_the_stage_fits_and_clicks_land(player, size):
    player.screenshot()
    player.drawing = True
    player.app.window.resize(size)
    player.wait(0.3)
    player.drawing = False
    canvas = player.app.canvas
    assert canvas.size == size
    assert player.app.window.surface.get_rect().contains(canvas.to_pixels((0, 0, 1600, 900)))
    assert player.app.settings.window_size == size
    player.press("Settings")
    assert not isinstance(player.scene, Title)


def test_a_double_click_cannot_answer_the_question_that_it_opened(player):
    player.saves.add_profile("Ben")
    player.press("Player")
    player.hasty, at = True, player.widget("Delete").rect.move(0, 6).midtop
    player.click(at)
    assert player.widget("Delete").rect.collidepoint(at)
    player.wait(0.15)
    player.click(at)
    assert len(player.saves.profiles) == 2
    player.wait(0.5)
    player.click(at)
    assert len(player.saves.profiles) == 1


def test_muting_keeps_other_notices(player):
    player.app.notices.tell("A file was damaged")
    player.key("m", "m")
    assert list(player.app.notices.waiting) == ["A file was damaged", "Sound on"]


def with_more_games(number):
    extra = (replace(GAMES["diamond"], name=f"new-{n}", title=verbatim(f"New game {n}")) for n in range(15, number + 1))
    return {**GAMES, **{game.name: game for game in extra}}


def test_more_games_fit_and_are_dealt_and_counted(tmp_path):
    number = 16
    games, last = with_more_games(number), f"New game {number}"
    with Player(tmp_path, games=games, speed="instant", larger_text=True) as player, proofreader(english=True) as cut:
        player.device = "keys"
        player.press("Quick game", last)
        player.choose("Seats", (4, False))
        player.screenshot()
        assert [*cut, *spills(player.scene.tree)] == []
        player.choose("Length", 0)
        player.press("Deal")
        assert player.table.mode.setup.rules.game == games[f"new-{number}"]
        player.play_match(level=1)
        player.press("Leave", "Statistics", "Page 1 of 2")
        words = [str(widget.words) for widget in player.scene.tree.walk() if isinstance(widget, Label)]
        assert words.count(last) == 1
        assert {"0 of 1", "1 of 1"} & set(words)


def test_a_profile_may_be_named_like_a_button(player):
    player.device = "keys"
    player.saves.rename(player.saves.profile.id, "Quit")
    player.press("Settings", "Back")
    player.key("end", "return", "escape", "return")
    assert isinstance(player.scene, Profiles)
    player.key("escape", "escape", "return")
    assert player.app.stack.scenes == []


def test_settings_follow_a_change_made_by_a_key_or_the_windows_edge(player):
    player.press("Settings")
    player.key("m")
    player.screenshot()
    player.drawing = True
    player.app.window.resize((1000, 600))
    player.wait(0.3)
    assert (player.widget("Mute").shown, player.widget("Window size").shown) == ("On", "1000 × 600")
