"""How a screen arrives when a frame has time for only a little of its pictures."""

import weakref
from itertools import product

import pygame
import pytest

from game.ui import draw_list, images
from game.ui.renderer import Image, SurfaceCache, finish
from game.ui.theme import NIGHT
from tests.player import FRAME, Player

ONE_STEP = 1e-9  # seconds, which any step uses up


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path, reduced_motion=True) as player:
        player.screenshot()
        yield player


def hurry(player, seconds):
    """Frames with time for one step each."""
    for _ in range(round(seconds / FRAME)):
        player.app.advance(FRAME, pygame.event.get())
        player.app.draw(ONE_STEP)
        player.host.run_slices()


def pixels(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


def test_the_last_screen_stays_up_briefly_and_the_next_is_soft_until_it_is_exact(player, tmp_path):
    title = pixels(player)
    player.press("Learn")
    hurry(player, 0.1)
    assert pixels(player) == title
    hurry(player, 0.25)
    soft = pixels(player)
    assert player.app.moving
    hurry(player, 15)
    assert not player.app.moving
    assert len({title, soft, pixels(player)}) == 3
    arrived = pixels(player)
    player.app.presenter.renew_canvas()
    player.screenshot()
    assert pixels(player) == arrived


@pytest.mark.parametrize("path", ["Learn", "Settings", "Quick game/House rules", "Grand Tour", "Arcade/Rush"])
def test_a_screen_covers_the_window_and_takes_keys_before_its_pictures_have_come(player, path):
    for label in path.split("/"):
        player.press(label)
    player.app.presenter.cut()
    player.app.window.surface.fill("magenta")
    player.app.canvas.repainter.forget()
    hurry(player, FRAME)
    assert player.app.canvas.renderer.behind
    assert not pygame.mask.from_threshold(player.app.window.surface, "magenta", (1, 1, 1, 255)).count()
    scene = player.scene
    player.key("escape")
    assert player.scene is not scene


def test_a_cut_shows_nothing_of_the_last_screen_even_while_the_next_is_unready(player):
    player.app.window.surface.fill("magenta")
    player.press("Learn")
    player.app.presenter.cut()
    hurry(player, FRAME)
    red, _, blue, _ = pygame.transform.average_color(player.app.window.surface)
    assert max(red, blue) < 128


def test_while_the_window_is_being_resized_the_last_picture_is_scaled_to_fit(player):
    before = pygame.transform.average_color(player.app.window.surface)
    player.app.window.resize((1280, 1000))
    hurry(player, 2 * FRAME)
    window = player.app.window.surface
    assert window.get_at((640, 100)) == pygame.Color(NIGHT)
    assert tuple(pygame.transform.average_color(window, (0, 140, 1280, 720))) == pytest.approx(tuple(before), abs=2)
    hurry(player, 0.2)
    assert player.app.canvas.size == (1280, 1000)
    scaled = pixels(player)
    hurry(player, 0.4)
    assert pixels(player) == scaled, "It stays until the new pictures are made"
    player.key("down")
    hurry(player, 0.25)
    assert pixels(player) != scaled, "But a key is answered"


def test_the_pictures_of_the_old_size_are_let_go_without_the_collector(player):
    old = player.app.canvas
    poster = weakref.ref(old.renderer.surface(old.commands[0].image))
    player.app.window.resize((1280, 720))
    hurry(player, 0.3)
    assert poster() is None


def test_likely_pictures_that_do_not_fit_in_the_cache_together_are_not_made_for_ever(player):
    renderer, made = player.app.canvas.renderer, []
    renderer.cache = SurfaceCache(150)
    likely = [Image(name, lambda _, name=name: made.append(name) or pygame.Surface((10, 10))) for name in "abc"]
    for _ in range(9):
        renderer.preload(likely)
    assert made == ["a", "b", "c"]


def test_a_picture_whose_making_failed_is_begun_afresh(player):
    renderer, attempts = player.app.canvas.renderer, iter([None, images.flat("red", (2, 2))])
    fragile = Image("fragile", lambda renderer: renderer.steps(next(attempts)))
    with pytest.raises(AttributeError):
        renderer.surface(fragile)
    assert renderer.surface(fragile).size == (2, 2)


def test_a_table_whose_background_was_dropped_from_the_cache_does_not_make_it_in_one_frame(player):
    room = player.sit().tabletop.room
    player.await_turn()
    player.screenshot()
    canvas = player.app.canvas
    canvas.renderer.cache.clear()
    hurry(player, 3 * FRAME)
    assert not canvas.has(room.background(canvas))


@pytest.mark.parametrize("upward", [True, False])
def test_a_bled_picture_runs_on_to_the_edges_however_it_is_clipped(player, monkeypatch, upward):
    monkeypatch.setattr(draw_list, "_STEP", 20)
    picture = pygame.Surface((5, 5))
    for x, y in product(range(5), repeat=2):
        picture.set_at((x, y), (50 + 10 * x, 50 + 10 * y, 0))
    bled = draw_list.Bled(Image("picture", lambda _: picture), (3, 2), upward)
    window = finish(draw_list.compose(player.app.canvas.renderer, [bled], pygame.Surface((10, 9))))
    for x, y in product(range(10), range(9)):
        nearest = picture.get_at((min(max(x - 3, 0), 3), min(max(y - 2, 0), 3)))
        assert window.get_at((x, y)) == (nearest if upward or y >= 2 else (0, 0, 0, 255))
