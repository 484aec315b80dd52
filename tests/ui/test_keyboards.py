"""Layouts, chords, the number pad and the keys that every program has."""

from dataclasses import replace

import pygame
import pytest

from game.bindings import KEYS
from game.engine import Card
from game.engine.games import GAMES
from game.scenes.common.routes import To, ToRuleBook
from game.ui.actions import DIRECTIONS, Action, Press
from game.ui.inputs import Inputs
from game.ui.widgets import KeyCap
from tests.player import Player
from tests.scenes.test_review import at_the_score, review
from tests.scenes.test_rush import laid
from tests.scenes.test_table import DECK, moves
from tests.scenes.touring import open_map, travel
from tests.ui.layouts import LAYOUTS, details, place_of, switch_to, tap
from tests.venues.making import make

CTRL, SHIFT, ALT, CMD, NUM = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_LMETA, pygame.KMOD_NUM
LETTER_JOBS = {job: name for job, name in KEYS.defaults.items() if len(name) == 1}
WALKING = {"w": Action.UP, "a": Action.LEFT, "s": Action.DOWN, "d": Action.RIGHT}


class Bare:
    """Input with no game behind it. It notes the actions."""

    def __init__(self):
        self.inputs, self.actions = Inputs(lambda at: at), []

    def post(self, kind, **given):
        found = self.inputs.read(pygame.event.Event(kind, **given))
        self.actions += [each.action for each in found if isinstance(each, Press)]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("home"), speed="instant") as player:
        yield player


@pytest.fixture
def player(game):
    """One game for them all, back at its title."""
    while len(game.app.stack.scenes) > 1:
        game.app.stack.pop()
    game.app.inputs.keyboard = type(game.app.inputs.keyboard)()
    game.post(pygame.WINDOWFOCUSLOST)
    game.key("left shift")
    return game


@pytest.fixture
def bare(game):
    return Bare()


def stroke(player, key, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.post(kind, key=key, mod=mod)


def seated(player):
    """The hand is 2C 8H 9S TD, from the left."""
    table = player.sit(deck=DECK)
    player.await_turn()
    return table


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.parametrize("layout", ["russian", "greek", "hebrew", "arabic", "thai"])
def test_keys_of_another_alphabet_go_by_their_places(bare, layout, announced):
    if announced:
        switch_to(bare, layout)
    tap(bare, layout, [*LETTER_JOBS.values(), *"1234"])
    assert [action.job for action in bare.actions] == [*LETTER_JOBS, "first", "second", "third", "fourth"]
    assert bare.inputs.label(Action.TRAIL) == "T"


@pytest.mark.parametrize("layout", ["russian", "greek", "hebrew", "arabic", "thai"])
def test_so_do_their_signs_and_every_one_can_be_bound(bare, layout):
    switch_to(bare, layout)
    for sign in "[];',./":
        bare.inputs.bind({"trail": sign}, {})
        bare.actions.clear()
        tap(bare, layout, "[];',./")
        tap(bare, layout, sign)
        assert (bare.actions, bare.inputs.keyboard.at(sign)) == ([Action.TRAIL] * 2, sign)


@pytest.mark.parametrize("layout", ["us", "azerty", "qwertz", "dvorak", "colemak"])
def test_latin_layouts_walk_by_place_and_every_prompt_names_a_key_that_does_it(bare, layout):
    switch_to(bare, layout)
    tap(bare, layout, "wasd12")
    assert bare.actions == [*WALKING.values(), Action.FIRST, Action.SECOND]
    assert bare.inputs.walking_keys == "".join(chr(details(layout, place)["key"]) for place in "wasd").upper()
    for action in set(map(Action.of, LETTER_JOBS)) - DIRECTIONS.keys():
        bare.actions.clear()
        tap(bare, layout, place_of(layout, bare.inputs.label(action).lower()))
        assert bare.actions == [action]


def test_on_azerty_only_the_shortcuts_under_the_walking_keys_move(bare):
    switch_to(bare, "azerty")
    assert [bare.inputs.label(each) for each in (Action.UNDO, Action.PEEK, Action.MUTE, Action.TRAIL)] == list("WAMT")
    tap(bare, "azerty", place_of("azerty", ","))
    assert bare.actions == []


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("mod", [CTRL, CMD])
def test_ctrl_z_undoes_and_no_other_chord_is_a_shortcut(bare, layout, mod):
    switch_to(bare, layout)
    z = place_of(layout, "z") if "z" in LAYOUTS[layout] else "z"
    tap(bare, layout, z, mod)
    tap(bare, layout, [each for each in LETTER_JOBS.values() if each != z], CTRL)
    for other in (ALT, CTRL | pygame.KMOD_RALT, CTRL | SHIFT):
        tap(bare, layout, LETTER_JOBS.values(), other)
    assert bare.actions == [Action.UNDO]


def test_a_key_comes_up_though_the_layout_has_changed(bare):
    bare.post(pygame.KEYDOWN, **details("us", "w"))
    assert bare.inputs.held == {Action.UP}
    switch_to(bare, "russian")
    bare.post(pygame.KEYUP, **details("russian", "w"))
    assert bare.inputs.held == set()


def test_caps_lock_made_into_esc_is_esc(bare):
    bare.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=pygame.KSCAN_CAPSLOCK, mod=0)
    assert bare.actions == [Action.BACK]


def test_the_russian_t_key_trails_and_ctrl_z_takes_it_back(player):
    table = seated(player)
    tap(player, "russian", "2t")
    assert moves(table)[0] == "trail 8H"
    tap(player, "russian", "z", CTRL)
    assert moves(table) == []


def test_azerty_walks_and_the_prompt_names_its_keys(player):
    open_map(player)
    london = travel(player, "London")
    start = london.walker.position
    switch_to(player, "azerty")
    player.post(pygame.KEYDOWN, **details("azerty", "w"))
    player.wait(0.2)
    assert london.walker.position[1] < start[1]
    assert "Arrows / ZQSD" in [each.words for each in london._prompts.walk() if isinstance(each, KeyCap)]


@pytest.mark.parametrize("mod", [NUM, 0])
def test_the_number_pad_chooses_cards(player, mod):
    table = seated(player)
    for key, card in ((pygame.K_KP4, "TD"), (pygame.K_KP1, "2C"), (pygame.K_KP2, "8H")):
        stroke(player, key, mod)
        assert table.picker.pointed == Card(card)
    stroke(player, pygame.K_KP_ENTER, mod)
    assert moves(table)[0].startswith("take 8H")


def test_without_num_lock_it_steers_and_goes_on_doing_so_at_the_table(player, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    focus = player.scene.focus
    stroke(player, pygame.K_KP7)
    stroke(player, pygame.K_KP2)
    stroke(player, pygame.K_KP2, NUM)
    assert focus.current is focus.controls[1]
    table = seated(player)
    stroke(player, pygame.K_KP1)
    stroke(player, pygame.K_KP4)
    assert table.picker.pointed == Card("9S")


def test_the_focus_goes_back_and_to_the_ends(player):
    player.app.go(To.SETTINGS)
    focus, settings = player.scene.focus, player.app.settings
    player.key("tab", "tab")
    stroke(player, pygame.K_TAB, SHIFT)
    assert focus.identity == "Reduced motion"
    player.key("page down")
    assert focus.current.rect.y > player.widget("Window size").rect.y
    for key, label in (("page up", "Animation speed"), ("end", "Credits"), ("home", "Animation speed")):
        player.key(key)
        assert focus.identity == label
    assert player.app.settings == settings


def test_end_reaches_a_last_button_that_esc_presses_too(player):
    player.app.go(To.PROFILES)
    player.key("home", "end")
    assert player.scene.focus.identity == "Done"


def test_home_and_end_are_the_ends_of_the_hand(player):
    table = seated(player)
    for key, card in (("end", "TD"), ("home", "2C")):
        player.key(key)
        assert table.picker.pointed == Card(card)
    player.app.stack.pop()
    rush = laid(player, "8H TD 2C 9S", "KS 5C")
    player.key("end")
    stroke(player, pygame.K_TAB, SHIFT)
    assert rush.input.pointed == 2
    player.key("home", "tab")
    assert rush.input.pointed == 1


def test_the_rule_book_turns_its_pages(player):
    player.app.go(ToRuleBook())
    book, last = player.scene, len(player.scene.chapters) - 1
    for key, page in (("page down", 1), ("end", last), ("page down", last), ("page up", last - 1), ("home", 0)):
        player.key(key)
        assert (book.page, book.focus.identity) == (page, page)


@pytest.mark.parametrize("way", [("Statistics",), ("Quick game", "House rules", "Saved rules")])
def test_long_lists_turn_their_pages(player, monkeypatch, way):
    games = [replace(GAMES["classic"], name=f"new-{number}") for number in range(20)]
    monkeypatch.setattr(player.app, "games", {**GAMES, **{each.name: each for each in games * (len(way) == 1)}})
    player.app.change_settings(rule_sets={name: {"game": "classic"} for name in "abcdef"})
    player.press(*way)
    for key, label in (("page down", "Page 2 of"), ("home", "Page 1 of")):
        player.key(key)
        assert player.widget("Page").label.startswith(label)


def test_the_passport_and_the_side_trips_turn_their_pages(player):
    for number in range(4):
        make(player.saves.folder / "venues" / f"cafe-{number}")
    open_map(player)
    player.app.tour.enter(player.scene.trips[0])
    for page in ("Side trips", "Passport"):
        player.press(page)
        player.key("end")
        assert player.widget("Page").value == player.widget("Page").options[-1][0] > 0
        player.key("home")
        assert player.widget("Page").value == 0
        player.key("escape")


def test_the_review_goes_by_deals_and_to_its_ends(player):
    at_the_score(player)
    mode = review(player).mode
    for key, step in (("page down", 8), ("end", 48), ("page up", 40), ("home", 0)):
        player.key(key)
        assert mode.step == step


def test_the_move_log_scrolls(player):
    at_the_score(player)
    player.app.stack.pop()
    player.scene.mode.open_log()
    log = player.scene
    for key, first in (("home", 0), ("page down", 12), ("end", 36), ("page up", 24)):
        player.key(key)
        assert log.paging().at == first
