"""The browser's host, and the game on it, with a fake page. packaging/web/checks plays in real browsers."""

import math
from pathlib import Path

import pygame
import pytest

from game.ai import choose
from game.host.browser.host import BrowserHost
from game.host.browser.store import PageStore
from game.host.files import NamedFile
from game.host.interface import Rest
from game.launch_page import PageGame
from game.play.save_store import SaveStore
from game.scenes.common.routes import To
from game.scenes.rush.scene import RunScene
from game.scenes.title.menu import Title
from game.scenes.tour.route import RouteMap
from game.ui.app import DOUBLE_PRESS
from tests.host.fake_page import FakePage, FakeStorage
from tests.player import FRAME, Player
from tests.scenes import moving, touring
from tests.venues.making import make


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class Visitor(Player):
    """Each step is a beat of the display, long enough for a frame to be due."""

    def __init__(self, page):
        self.page, self.clock = page, Clock()
        self.game = PageGame(page, BrowserHost(page, self.clock))
        self.app = self.game.app
        self.host, self.saves = self.app.host, self.app.saves
        self.device, self.hasty, self.patience = "mouse", False, 3000
        self.app.change_settings(speed="instant")
        self.told = list(self.app.notices.waiting)
        pygame.event.clear()
        self.step()
        while not isinstance(self.scene, Title):
            self.key("escape")

    def step(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            before = self.app.stack.scenes[-1:]
            self.clock.now += 0.1
            self.game.tick()
            self.page.let_worker_answer()
            self.app.clock += DOUBLE_PRESS * (self.app.stack.scenes[-1:] != before)


@pytest.fixture
def page():
    return FakePage(FakeStorage())


@pytest.fixture
def visit():
    visitors = []

    def visit(page):
        visitors.append(Visitor(page))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.game.close()
        visitor.app.audio.close()
        visitor.app.window.close()


def kept(page):
    """What a reload would find."""
    return SaveStore(PageStore(Path("/saves"), page.storage))


def test_a_still_scene_rests_until_there_is_input(page):
    pygame.display.init()
    pygame.event.clear()
    clock, frames = Clock(), []
    host = BrowserHost(page, clock)
    host.run(lambda seconds, events: frames.append((round(seconds * 60), len(events))) or Rest(1 / 60, 4 / 60))
    for beat in range(1, 8):
        clock.now = beat / 60
        if beat == 7:
            pygame.event.post(pygame.Event(pygame.USEREVENT))
        assert host.tick()
    assert frames == [(1, 0), (4, 0), (2, 1)]


@pytest.mark.parametrize(("frame_takes", "expected"), [(0, "abab"), (0.5, "a")])
def test_jobs_take_turns_in_what_a_frame_leaves(page, frame_takes, expected):
    pygame.display.init()
    clock, turns = Clock(), []
    host = BrowserHost(page, clock)

    def work(name):
        while True:
            clock.now += 0.003
            turns.append(name)
            yield

    def frame(seconds, events):
        clock.now += frame_takes
        return Rest(0, 0)

    jobs = host.start(lambda: work("a")), host.start(lambda: work("b"))
    host.run(frame)
    host.tick()
    assert "".join(turns) == expected
    host.close()
    assert all(job.cancelled for job in jobs)


def test_the_worker_answers_and_nothing_waits_for_it(page):
    thinker = BrowserHost(page).thinker
    root, wrong, unwanted = (thinker.think(math.sqrt, each) for each in (9, -1, 4))
    assert not root.wait()
    unwanted.cancel()
    assert [errand.cancelled for errand in page.questions] == [False, False, True]
    page.let_worker_answer()
    assert (root.result(), unwanted.done()) == (3, False)
    with pytest.raises(ValueError, match=r"domain|negative"):
        wrong.result()


def test_without_a_worker_the_question_is_still_answered(page):
    job = BrowserHost(page).thinker.think(math.sqrt, 9)
    page.questions[0].end(error="out of memory")
    assert job.result() == 3


def test_the_store_lists_limits_and_sets_aside(page):
    store = PageStore(Path("/saves"), page.storage)
    for name in ("a.json", "in/b.json", "inn/c.json"):
        store.write(name, name.encode() * 100)
    page.storage.put("odd", "not ours")
    assert (store.names("in"), store.read("a.json", 3), store.read("a.json", 0)) == (["in/b.json"], b"a.j", b"")
    assert (store.read("odd", 99), store.read("none", 9)) == (b"not ours", None)
    for content in (b"1", b"2"):
        store.write("odd", content)
        store.set_aside("odd")
    assert [store.read(f"odd{end}", 9) for end in ("", ".damaged-1", ".damaged-2")] == [None, b"1", b"2"]


def test_a_move_is_stored_within_its_beat(page, visit):
    visitor = visit(page)
    table = visitor.sit()
    visitor.await_turn()
    visitor.make(choose(table.director.match.view(0), "greedy", 0))
    assert table.director.record.rounds[0].moves
    assert kept(page).unfinished() == [table.director.record]


def test_only_an_empty_store_is_warned_of_private_windows(page, visit):
    assert "private window" in "".join(visit(page).told)
    assert visit(page).told == []
    assert not page.unsaved


def test_with_no_storage_the_game_says_so_and_plays(visit):
    visitor = visit(page := FakePage(None))
    visitor.sit()
    visitor.await_turn()
    assert "allows no saving" in "".join(visitor.told)
    assert page.unsaved


def test_a_full_store_is_told_of_and_catches_up(page, visit):
    visitor = visit(page)
    page.storage.full = True
    visitor.saves.rename(visitor.saves.profile.id, "Ada")
    visitor.step(2)
    assert "browser’s storage is full" in "".join(visitor.app.notices.waiting)
    assert (page.unsaved, kept(page).profile.name) == (True, "Player")
    page.storage.full = False
    visitor.app.change_settings(muted=True)
    visitor.step()
    assert (page.unsaved, kept(page).profile.name) == (False, "Ada")


def test_hiding_the_tab_pauses_rush_and_closing_it_keeps_the_score(page, visit):
    visitor = visit(page)
    visitor.app.stack.push(scene := RunScene(visitor.app))
    visitor.key("t")
    scene.run.score = 500
    visitor.game.set_hidden(True)
    assert not scene.playing
    clock = visitor.app.clock
    visitor.clock.now += 3600
    visitor.game.set_hidden(False)
    assert (visitor.app.clock, visitor.app.window.in_background) == (clock, False)
    visitor.game.close()
    assert kept(page).progress("rush")["best"] == 500


def test_full_screen_follows_the_browser_and_is_not_asked_for_at_the_start(page, visit):
    visitor = visit(page)
    visitor.key("f11")
    assert page.full_screen
    visitor.game.full_screen_is(False)
    assert not visitor.app.settings.full_screen
    visitor.key("f11")
    later = FakePage(page.storage)
    assert not visit(later).app.settings.full_screen
    assert not later.full_screen


def test_composed_text_reaches_the_name(page, visit):
    visitor = visit(page)
    visitor.press("Player", "New profile")
    assert page.typing
    visitor.game.compose("´")
    visitor.game.compose("")
    visitor.game.insert("É")
    visitor.step()
    visitor.key("return")
    assert (visitor.saves.profiles[-1].name, page.typing) == ("É", False)


def test_a_room_waits_for_its_pictures_and_says_if_they_cannot_come(page, visit):
    visitor = visit(page)
    touring.open_map(visitor)
    assert not any("Side trips" in control.label for control in visitor.scene.focus.controls)
    for error in ("offline", ""):
        room = touring.travel(visitor, "London")
        visitor.step(5)
        assert room.loading
        [each for each in page.fetches if each.asked.endswith("levels/london")][-1].end(error=error)
        visitor.until(lambda room=room: visitor.scene is not room or not room.loading)
        assert isinstance(visitor.scene, RouteMap) == bool(error)
        assert ("could not be downloaded" in "".join(visitor.app.notices.waiting)) == bool(error)
        visitor.app.notices.waiting.clear()


def test_music_waits_for_its_file(page, visit):
    visitor = visit(page)
    visitor.step(5)
    assert not pygame.mixer.Channel(1).get_busy()
    (title,) = page.fetches
    assert title.asked.endswith("music/title.ogg")
    title.end()
    visitor.until(pygame.mixer.Channel(1).get_busy)


def test_a_desktops_saves_come_in_without_its_venues_and_go_out_as_a_download(page, visit, tmp_path):
    with Player(tmp_path) as desktop:
        make(desktop.app.tour.library.trips_folder / "cafe")
        desktop.saves.rename(desktop.saves.profile.id, "Ada")
        moving.open_page(desktop)
        file = moving.export(desktop)
    visitor = visit(page)
    moving.open_page(visitor)
    visitor.press("Export")
    moving.settle(visitor)
    assert NamedFile(*page.downloads[0]).content.startswith(b"PK")
    visitor.press("Import")
    page.choices[0].end([file.name, memoryview(file.content)])
    moving.settle(visitor)
    moving.replace(visitor)
    assert (kept(page).profile.name, visitor.saves.store.names("venues")) == ("Ada", [])


def test_a_fault_ends_the_game_with_a_report(page, visit):
    visitor = visit(page)
    visitor.app.go(To.SETTINGS)
    visitor.scene.update = lambda seconds: 1 / 0
    visitor.step()
    words, report = page.fault
    assert "Your games are saved" in words
    assert b"ZeroDivisionError" in report
    assert not visitor.game.tick()
