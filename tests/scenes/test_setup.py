"""The games by family, the house rules, and the sets of them that are kept under a name."""

import json

import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.scenes.common.name_entry import NameEntry
from tests.player import Player


def said(player):
    player.scene.lay_out(player.app.canvas)
    return [str(getattr(each, "words", "")) for each in player.scene.tree.walk()]


def labels(player):
    player.scene.lay_out(player.app.canvas)
    return [each.label for each in player.scene.focus.controls]


def name_it(player, name):
    player.type(name)
    player.press("Done")


def test_each_game_is_under_its_family_with_where_it_is_played(player):
    player.press("Quick game")
    headings = {each.words: each.rect for each in player.scene.tree.walk() if type(each).__name__ == "Divider"}
    for game in GAMES.values():
        option, heading = player.widget(game.title), headings[game.family]
        assert option.caption == game.region != ""
        assert heading.left < option.rect.centerx < heading.right


def test_keys_read_about_a_game_before_choosing_it_and_a_passing_pointer_does_not(player):
    player.press("Quick game")
    player.hover(player.widget("Classic").rect.center)
    player.key("right")
    assert (GAMES["draw"].blurb in said(player), player.scene.game.name) == (True, "classic")
    player.hover(player.widget("Escoba").rect.center)
    assert GAMES["classic"].blurb in said(player)


def test_sweep_rules_go_with_the_sweeps_and_do_not_reach_the_table(player):
    player.press("Quick game", "House rules", "Sweeps cancel", "Points", "Sweeps", "Rules", "Sweeps score")
    assert [label for label in labels(player) if "weeps" in label] == ["Sweeps score"]
    player.press("Points")
    assert "Sweeps" not in labels(player)
    player.press("Done", "Deal")
    assert player.table.mode.setup.rules == Rules.of("classic", sweeps=False)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_rules_are_kept_under_a_name_and_chosen_another_day(tmp_path, device):
    grandmas = Rules.of("scopa", must_capture=False, points={"primiera": 2})
    with Player(tmp_path) as player:
        player.device = device
        player.press("Quick game", "Scopa", "House rules", "Must capture", "Points", "Primiera", "Save as")
        name_it(player, "Grandmother’s rules")
        player.press("Done")
        assert "Grandmother’s rules" in said(player)
    with Player(tmp_path) as player:
        player.device = device
        player.press("Quick game")
        assert "Played by the book" in said(player)
        player.press("House rules", "Saved rules", "Grandmother", "Done", "Deal")
        assert player.table.mode.setup.rules == grandmas
    with Player(tmp_path) as player:
        player.press("Quick game", "Seats")
        assert "Grandmother’s rules" in said(player)
        player.press("House rules", "Count out", "Done")
        assert "Grandmother’s rules" not in said(player)


def test_a_saved_sets_points_do_not_follow_to_another_game(player):
    player.press("Quick game", "Scopa", "House rules", "Points", "Primiera", "Save as")
    name_it(player, "Nonna")
    player.press("Done", "Scopone", "Deal")
    assert player.table.mode.setup.rules == Rules.of("scopone")


def test_a_set_is_overwritten_renamed_and_deleted_only_when_that_is_meant(tmp_path):
    with Player(tmp_path, rule_sets={"Ours": {"game": "royal"}, "Theirs": {"game": "spade"}}) as player:
        before = player.app.settings.rule_sets
        player.press("Quick game", "House rules", "Count out", "Saved rules", "Overwrite", "Keep", "Delete", "Keep")
        for way in ("Save as", "Rename"):
            player.press(way)
            name_it(player, "THEIRS")
            assert (type(player.scene), player.scene.fault) == (NameEntry, "Other saved rules have that name")
            player.press("Cancel")
        assert player.app.settings.rule_sets == before
        player.press("Overwrite", "Overwrite", "Rename")
        name_it(player, "{Mine}")
        assert player.app.settings.rule_sets == {
            "{Mine}": {"game": "classic", "count_out": True},
            "Theirs": {"game": "spade"},
        }
        player.press("Delete", "Delete", "Done")
        assert (list(player.app.settings.rule_sets), "Count out" in said(player)) == (["Theirs"], True)


def test_a_set_spoilt_by_hand_is_named_and_kept_and_costs_only_itself(tmp_path):
    sets = {"Typo": {"game": "scopa", "sweep": False}, "\n": 7, "x" * 500: [], "Old": {"game": "whist"}}
    sets["Good"] = {"game": "escoba", "target": 31}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "music": 5, "rule_sets": sets}))
    with Player(tmp_path) as player:
        player.press("Quick game", "House rules", "Saved rules", "Typo")
        player.screenshot()
        assert "Cannot be played: unknown house rule 'sweep'." in said(player)
        player.press("Page 1 of 2", "Good", "Done", "Deal")
        assert player.table.mode.setup.rules == Rules.of("escoba", target=31)
    written = json.loads((tmp_path / "settings.json").read_text(encoding="utf-8"))
    assert (written["rule_sets"], written["music"]) == (sets, 5)


def test_the_statistics_show_every_game_at_once(player):
    player.press("Statistics")
    assert {game.title for game in GAMES.values()} <= set(said(player))
