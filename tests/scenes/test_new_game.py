"""A game that is only defined, and handed to the app, gets every screen."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from game.ai import LEVELS
from game.engine.games import GAMES
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.canvas import Canvas
from tests.engine.new_game import HEARTS
from tests.gallery.learn import read
from tests.player import Player


@contextmanager
def with_hearts(home):
    with Player(home, games={**GAMES, HEARTS.name: HEARTS}, speed="instant") as player:
        yield player


def on_screen(player):
    """Every line of text in a frame that is drawn afresh."""
    player.app.presenter.renew_canvas()
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        player.screenshot()
    return {str(call.args[1]) for call in text.call_args_list}


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_set_up_played_and_scored_at_every_level(tmp_path, level):
    with with_hearts(tmp_path) as player:
        player.press("Quick game", "Hearts")
        while player.scene.setup.seats[1].level != level:
            player.press("Seat 2")
        player.press("Deal")
        player.await_turn()
        assert {"MATCH TO 15", "Hearts", "Queens", "Kings", "Sweeps", "/5"} <= on_screen(player)
        player.play_round()
        match = player.table.director.match
        assert isinstance(player.scene, ScoreSheet)
        assert {"Most hearts", "Three kings", *map(str, match.scores)} <= on_screen(player)
        for pile, sweeps, points in zip(match.round.piles, match.round.sweeps, match.scores, strict=True):
            hearts, queens, kings = (sum(sign in card for card in pile) for sign in "HQK")
            assert points == 2 * (hearts > 4) + queens + 3 * (kings >= 3) + len(sweeps)


def test_it_is_saved_whole_and_resumes_in_a_program_that_never_heard_of_it(tmp_path):
    with with_hearts(tmp_path) as player:
        player.press("Quick game", "Hearts", "Deal")
        player.await_turn()
        player.key("h", "return")
        player.await_turn()
        match = player.table.director.match
    with Player(tmp_path, speed="instant") as player:
        player.press("Continue", "Quick game")
        assert match.round.history
        assert (player.table.director.match, match.rules.game) == (match, HEARTS)
        player.play_round()


def test_the_rule_book_explains_it(tmp_path):
    with with_hearts(tmp_path) as player:
        player.press("Quick game", "Hearts", "How to play")
        assert any("36 cards" in line and "hands of 3" in line for line in on_screen(player))
        player.press("Rule book")
        pages = {}
        for chapter in player.scene.chapters:
            read(player, chapter.title)
            pages[str(chapter.title)] = " ".join(on_screen(player))
        assert all(words in pages["Scoring"] for words in ("Most hearts", "Three kings", "3 of the 4"))
        assert not any("Cassino" in page or "spades" in page for page in pages.values())
