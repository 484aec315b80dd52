"""The name field: its caret, and input methods."""

import pygame
import pytest
from pygame.event import Event

from game.play.rush.targets import Medal
from game.scenes.common.name_entry import NameEntry
from game.text import verbatim
from tests.scenes.test_rush import laid
from tests.ui.layouts import details


@pytest.fixture
def accepted(player):
    names = []
    player.app.stack.push(NameEntry(player.app, verbatim("Name"), "Old", names.append))
    player.key("left shift")
    return names


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_the_caret_moves_and_edits_can_be_undone(player, accepted):
    entry = player.scene
    player.type("nna")
    player.key("home")
    player.type("A")
    player.key("right", "delete", "end", "left", "backspace")
    assert entry.name == "Aa"
    player.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert entry.name == "Ana"
    player.key("home")
    player.type("x" * 20)
    player.key("enter")
    assert accepted == ["x" * 13 + "Ana"]


@pytest.mark.parametrize(("name", "keys", "left"), [("किरण", "home delete", "रण"), ("דנה", "home left delete", "דה")])
def test_the_caret_keeps_to_whole_letters_and_to_the_way_they_are_read(player, accepted, name, keys, left):
    player.type(name)
    player.key(*keys.split())
    assert player.scene.name == left


def test_a_click_places_the_caret(player, accepted):
    player.click(player.widget("Name").rect.move(30, 0).midleft)
    player.type("B")
    assert player.scene.name == "BOld"


def test_a_composition_shows_and_keeps_its_keys(player, accepted):
    entry = player.scene
    player.type("A")
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    compose(player, "ni")
    player.key("backspace", "return", "escape", "left")
    assert (player.scene, entry.name, player.widget("Name").shown) == (entry, "A", "Ani")
    assert pygame.image.tobytes(player.screenshot(), "RGB") != before
    pygame.event.post(Event(pygame.TEXTINPUT, text="你"))
    player.key("return")  # in the same frame: the one that chose the word
    assert (accepted, player.widget("Name").shown) == ([], "A你")
    player.key("return")
    assert accepted == ["A你"]


@pytest.mark.parametrize("end", [Event(pygame.TEXTEDITING, text="", start=0), Event(pygame.WINDOWFOCUSLOST)])
def test_a_composition_given_up_loses_nothing(player, accepted, end):
    compose(player, "ni")
    assert player.widget("Name").shown == "ni"
    player.post(end.type, **end.dict)
    player.key("return")
    assert accepted == ["Old"]


def test_done_keeps_the_syllable_still_being_composed(player, accepted):
    player.type("김민")
    compose(player, "수")
    player.press("Done")
    assert accepted == ["김민수"]


def test_a_word_is_erased_and_all_is_selected_by_the_usual_chords(player, accepted):
    entry, names = player.scene, []
    player.type("Ann de Wit")
    for key in (pygame.K_BACKSPACE, pygame.K_BACKSPACE, pygame.K_z, pygame.K_a):
        player.post(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LCTRL)
        names.append(entry.name)
    player.type("B")
    assert [*names, entry.name] == ["Ann de ", "Ann ", "Ann de ", "Ann de ", "B"]


def test_the_input_method_is_told_where_the_caret_is(player, accepted, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    player.type("Ann")
    field, rect = player.app.canvas.to_pixels(player.widget("Name").rect), pygame.Rect(told[-1])
    assert field.inflate(2, 2).contains(rect)
    assert rect.left > field.centerx


def start_signing(player):
    scene = laid(player, "8H TD 2C 9S", "KS 5C 3H 8D")
    player.key(str(scene.cards.layout.hand.index("8H") + 1), "return")
    scene.run.score += Medal.BRONZE.score
    scene.give_up()
    player.key("left shift")


def test_initials_show_as_they_are_composed_and_may_be_full_width(player):
    start_signing(player)
    compose(player, "abc")
    drawn = []
    player.app.canvas.text = lambda words, *_, **__: drawn.append(words) or 0
    player.scene.tree.draw(player.app.canvas)
    assert drawn.count("B") == 2  # its key, and its box
    player.type("\uff41\uff42\uff43")
    assert player.scene.initials == "ABC"
    compose(player, "d")
    player.press("Done")
    assert player.scene.initials == "BCD"


def test_initials_can_be_typed_on_a_russian_keyboard(player):
    start_signing(player)
    for place in "ann":
        given = details("russian", place)
        player.post(pygame.KEYDOWN, **given)
        player.type(chr(given["key"]))
        player.post(pygame.KEYUP, **given)
    assert player.scene.initials == "ANN"


@pytest.mark.parametrize("cluster", ["क्षि", "🇯🇵", "👩\u200d🚀", "น้ำ"])
def test_the_caret_and_the_erasing_keys_take_a_cluster_whole(player, cluster):
    player.press("Player", "New profile")
    player.type(f"A{cluster * 3}")
    player.key("backspace", "left", "left", "delete")
    assert player.scene.name == f"A{cluster}"


def test_a_mark_that_does_not_fit_is_refused_and_costs_no_letter(player):
    player.press("Player", "New profile")
    player.type("क" * 16)
    player.type("ि")
    assert player.scene.name == "क" * 16


def test_in_a_right_to_left_name_the_arrows_go_the_way_they_point(player):
    player.press("Player", "New profile")
    player.type("אבג")
    player.key("right", "backspace")
    assert player.scene.name == "אג"
