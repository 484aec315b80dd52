"""Scopa, Scopone and Escoba are shown and named with their own pack, unless the player prefers French suits."""

import re
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.engine import Card, Rules, RulesError
from game.engine.games import GAMES
from game.scenes.common.routes import To, ToRulesCard
from game.ui import lettering, svg
from game.ui.cards import card_image, face_of
from game.ui.theme import Font
from tests.player import Player
from tests.scenes.rounds import played

FRENCH = re.compile(r"[♠♥♦♣]|\b(diamond|heart|spade|jack|queen)s?\b|^[AJQK]$", re.IGNORECASE)
LATIN = re.compile(r"[🪙🏆🗡🪵]|\b(coin|cup|sword|knave|knight)s?\b", re.IGNORECASE)


@contextmanager
def watching():
    """Gives the lines lettered and the folders of the faces loaded, from here on."""
    lines, folders, fit, load = set(), set(), lettering.fit, svg.load
    titles = {game.title for game in GAMES.values()}

    def fitting(text, *how):
        if text not in titles:
            lines.add(text)
        return fit(text, *how)

    def loading(path, *how, **more):
        if path.stem in GAMES["classic"].pack:
            folders.add(path.parent.name)
        return load(path, *how, **more)

    with patch.object(lettering, "fit", fitting), patch.object(svg, "load", loading):
        yield lines, folders


def look_round_the_table(player, game):
    player.app.change_settings(tracker=True)
    table = player.sit(**played(Rules.of(game), 30, level=1))
    player.await_turn()
    player.key("h")
    player.wait(0.2)
    player.screenshot()
    player.key("escape")
    player.play_round(level=1)
    player.wait(0.2)
    player.screenshot()
    player.app.go(ToRulesCard(table.director.match.rules))
    player.screenshot()


@pytest.mark.parametrize(
    ("game", "traditional", "folder", "wanted", "unwanted"),
    [
        ("scopa", True, "latin", LATIN, FRENCH),
        ("escoba", False, "cards", FRENCH, LATIN),
        ("diamond", True, "cards", FRENCH, LATIN),
    ],
    ids=["scopa", "escoba-with-french-suits", "diamond"],
)
def test_faces_and_words_are_of_one_pack(player, game, traditional, folder, wanted, unwanted):
    player.app.change_settings(traditional_pack=traditional)
    with watching() as (lines, folders):
        look_round_the_table(player, game)
    assert folders == {folder}
    assert any(map(wanted.search, lines))
    assert [line for line in lines if unwanted.search(line)] == []


def test_the_setting_changes_a_match_in_play_and_is_kept(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        player.sit(Rules.of("scopone"))
        player.await_turn()
        player.screenshot()
        player.app.go(To.SETTINGS)
        with watching() as (lines, _):
            player.choose("Scopa pack", False)
            player.press("Back")
            player.screenshot()
        assert "7♦" in lines
    with Player(tmp_path) as player:
        assert player.app.settings.traditional_pack is False


def test_the_rule_book_changes_pack_with_the_game(player):
    player.app.go(ToRulesCard(Rules.of("diamond")))
    player.press("Rule book")
    for game, unwanted in (("scopa", FRENCH), ("diamond", LATIN)):
        player.choose("Game", game)
        with watching() as (lines, _):
            for chapter in player.scene.chapters:
                player.press(chapter.title)
                player.step(12)
                player.screenshot()
        assert len(lines) > 40
        assert [line for line in lines if unwanted.search(line)] == []


def test_the_forty_faces_differ_below_the_index_and_show_the_number_that_they_count(player):
    rules, canvas, pictures = Rules.of("scopa"), player.app.canvas, set()
    for card in rules.pack:
        with patch.object(lettering, "render", wraps=lettering.render) as render:
            face = canvas.renderer.surface(card_image(canvas, face_of(rules, card), 60))
        assert [call.args[0] for call in render.call_args_list] == [str(*rules.values(card))]
        pictures.add(pygame.image.tobytes(face.subsurface(0, face.height // 2, face.width, face.height // 2), "RGBA"))
    assert len(pictures) == 40
    assert [card for card in rules.pack if face_of(rules, card).gilded] == [Card("7D")]


def test_each_sign_is_drawn_in_the_colour_of_its_line(player):
    signs = [lettering.render(sign, Font.BODY, 40, "#FF0000") for sign in "♦♥♠♣🪙🏆🗡🪵"]
    assert len({sign.size for sign in signs}) == 1
    assert len({pygame.image.tobytes(sign, "RGBA") for sign in signs}) == 8
    assert all(pygame.mask.from_threshold(sign, "#FF0000", (1, 1, 1, 1)).count() > 100 for sign in signs)


def test_a_game_cannot_have_latin_suits_with_cards_that_the_pack_lacks():
    with pytest.raises(RulesError, match="Latin suits"):
        replace(GAMES["classic"], latin_suits=True)
