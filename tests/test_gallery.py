import importlib

import pytest

from game.engine import Rules
from game.play.parties import Party
from game.scenes.common.screen import Screen
from game.scenes.table.race import race_panel
from game.text import Message, verbatim
from game.ui.widgets import Area, Button, Column, Hotspot, Label, Row
from tests import pseudo
from tests.gallery.__main__ import PARTS, shoot
from tests.gallery._proofreading import proofreader, spills
from tests.gallery._touch import by_finger, small_targets
from tests.player import PHONE, TABLET, Player


@pytest.mark.parametrize("part", PARTS)
def test_in_a_longer_language_no_screen_shows_english_or_clips(part):
    faults = dict(shoot(part, (1280, 720), in_pseudo=True, larger_text=True))
    assert faults
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_proofreader_finds_each_kind_of_fault(player):
    canvas, long = player.app.canvas, verbatim("ééééé " * 30)
    tree = Area((1550, 0, 100, 60), Row([Button(verbatim("Plain words"), print, width=300), Label(long, 20, width=50)]))
    with proofreader() as faults:
        tree.place(canvas, canvas.bounds)
        tree.draw(canvas)
        canvas.repainter.paint(canvas.commands, player.app.window.surface)
    found = " ".join([*faults, *spills(tree)])
    assert all(kind in found for kind in ("not a message: Plain words", "cut short", "off the stage", "spills"))


@pytest.mark.parametrize("size", [(960, 540), (1024, 576), (1440, 810)])
def test_the_race_panels_longest_words_fit_however_the_fonts_round(tmp_path, size):
    with Player(tmp_path, size, catalogue=pseudo.catalogue(), larger_text=True) as player:
        tabletop, canvas = player.sit(Rules.of("zwicker")).tabletop, player.app.canvas
        tabletop.score.shown = 20, 10
        sides = Party(you=True), Party((Message("Augustin"),))
        with proofreader() as faults:
            panel = race_panel(tabletop.score, sides, Message("Points"), tabletop.layout.panel)
            panel.place(canvas, canvas.bounds)
            panel.draw(canvas)
            canvas.repainter.paint(canvas.commands, player.app.window.surface)
    assert faults == []


@pytest.mark.parametrize(("part", "size"), [("menus", TABLET), ("menus", PHONE), ("world", PHONE), ("rush", TABLET)])
def test_targets_are_large_enough_for_a_finger(tmp_path, part, size):
    """`python -m tests.gallery --touch` measures every screen."""
    with Player(tmp_path, size) as player:
        for name in importlib.import_module(f"tests.gallery.{part}").screens(player):
            with by_finger(player):
                assert list(small_targets(player)) == [], name


def test_a_target_is_measured_up_to_its_neighbours(tmp_path):
    class Crowd(Screen):
        def build(self):
            spots = (Hotspot(verbatim(name), height=30) for name in ("top", "middle", "bottom"))
            return Area((400, 300, 200, 130), Column(spots, gap=20))

    with Player(tmp_path, TABLET) as player, by_finger(player):
        player.app.stack.push(Crowd(player.app))
        assert list(small_targets(player)) == ["32 px to touch: middle"]
