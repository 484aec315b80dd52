"""The work of a frame: events, update, drawing and handing the picture to the window."""

import multiprocessing
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import psutil
import pygame

from game.ai import choose
from game.engine import Rules
from game.host.desktop import DesktopHost
from game.paths import ASSETS
from game.play import seating
from game.play.record import Seat
from game.scenes.common.routes import ToScrambleMatch
from game.scenes.table.result import MatchResult
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.title.menu import Title
from game.ui.app import MAKING
from game.ui.audio import Audio
from game.ui.cards import card_image, face_of
from tests.gallery import rush as rush_gallery
from tests.gallery import train as train_gallery
from tests.player import FRAME, Player
from tests.scenes import riding, scrambling, touring

SIZES = SIZE, LARGE = (1920, 1080), (3840, 2160)
_WAYS_OUT = ("Quit", "Save and leave", "Concede", "Settings")
SWEEP = {"deck": "4D TD 6H 9H 4C 3C QH 7S 8C 9S AH 2S", "moves": ["trail 4D", "trail 6H"]}


def whole_game():
    me = psutil.Process()
    return [me, *me.children(recursive=True)]


def megabytes():
    return sum(each.memory_info().rss for each in whole_game()) / 2**20


class Stopwatch(Player):
    """Draws every frame, a sixtieth of a second each, and files its time under what was going on."""

    def __init__(self, home, clock=time.perf_counter, size=SIZE, cache=None):
        self.clock, self.doing = clock, "menus"
        self.times = defaultdict(list)
        self.waits = defaultdict(list)  # real milliseconds from a change until it shows, and until all is sharp
        self._drawn = self._since = self._unseen = None
        self._changing, self.most_memory = "", 0
        super().__init__(home, size, host=DesktopHost(cache or home / "cache"))
        self.app.audio = Audio(ASSETS, self.host)
        self.host.put_frames_first()

    def pace(self, seconds):
        """As `wait`, but in real time, for a screen whose pictures come from a thread."""
        for _ in range(round(seconds / FRAME)):
            due = time.perf_counter() + FRAME
            self.step()
            time.sleep(max(0, due - time.perf_counter()))

    def step(self, frames=1, seconds=FRAME):
        for _ in range(round(frames * seconds / FRAME)):
            events, began, start = pygame.event.get(), time.perf_counter(), self.clock()
            self.app.advance(FRAME, events)
            self.app.present(FRAME * MAKING)
            taken = self.clock() - start
            self._follow_changes(began)
            kind = self._kind()
            self.times[kind].append(taken * 1000)
            if self._changing or len(self.times[kind]) % 100 == 0:
                self.most_memory = max(self.most_memory, megabytes())
            if not self.app.presenter.moving:
                self._changing = ""
            if kind == "while Master thinks" or self.app.canvas.renderer.behind or not self.app.presenter.settled:
                time.sleep(max(0, began + FRAME - time.perf_counter()))  # or jobs would seem to take many cheap frames

    def _follow_changes(self, began):
        """A change lasts until its transition is over and all its pictures have come."""
        presenter, now = self.app.presenter, (self.scene, self.app.window.size)
        if now != self._drawn:
            self._changing = "change of size" if self._drawn and now[1] != self._drawn[1] else "change of scene"
            self._drawn, self._since, self._unseen = now, began, True
        if self._since and presenter.settled:
            waited = (time.perf_counter() - self._since) * 1000
            if self._unseen:
                self.waits[f"{self._changing}, shown"].append(waited)
            self._unseen = False
            if not presenter.canvas.renderer.behind:
                self.waits[f"{self._changing}, sharp"].append(waited)
                self._since = None

    def _kind(self):
        scene = self.scene
        if self._changing and self.doing != "mashed":
            return self._changing
        if self.doing != "at the table":
            return self.doing
        if scene is not self.table:
            return "score and result"
        if scene.tabletop.banners.sweeping:
            return "in a sweep"
        thinking = scene.director.to_move is not None and scene.director.awaited is None
        return "while Master thinks" if thinking else self.doing


def bare_frame(player):
    """A background, 20 shadowed cards and 200 particles, all cached. Their sizes in pixels are the same at 4K."""
    player.pace(1)
    canvas, chance, rules = player.app.canvas, random.Random(1), Rules.of("classic")
    background = player.app.window.surface.copy()
    speck = pygame.Surface((24, 24), pygame.SRCALPHA)
    pygame.draw.aacircle(speck, "gold", (12, 12), 10)
    cards = [card_image(canvas, face_of(rules, card), 200 / canvas.scale) for card in rules.pack[:20]]
    images = [*map(canvas.renderer.surface, cards), *[speck] * 200]
    for _ in range(200):
        placed = [(image, (chance.randrange(1700), chance.randrange(780))) for image in images]
        start = player.clock()
        player.app.window.surface.blit(background)
        player.app.window.surface.fblits(placed)
        player.times["the bare frame"].append((player.clock() - start) * 1000)
    canvas.repainter.forget()


def match(player):
    """A round of Classic against Master, one of Zwicker against two, and three sweeps."""
    for rules in (Rules.of("classic"), Rules.of("zwicker", players=3)):
        player.doing = "menus"
        table = player.sit(
            rules, seats=seating.direct_setup(rules, 5, player.saves.profile).seats, round_limit=1, seed=3
        )
        player.doing = "at the table"
        player.await_turn()
        while player.scene is table:
            player.wait(0.2)
            player.make(choose(table.director.match.view(0), 3, 0))
            player.await_turn()
        player.play_match()
        player.until(lambda: isinstance(player.scene, MatchResult) and not player.scene.moving)
        table.close()
    for _ in range(3):
        player.doing = "menus"
        table = player.sit(**SWEEP)
        player.doing = "at the table"
        player.wait(1)
        player.make("take TD 4C 3C AH 2S 4D 6H")
        player.await_turn()
        table.close()
    player.doing = "menus"


def menus(player):
    """Into every screen that is a press or two from the title, and out again."""
    player.wait(1)
    paths = ["Quick game/House rules", "Local players/A match", "Statistics", "Settings", "Grand Tour/Passport"]
    paths += ["Arcade/Rush", "Arcade/The Night Train/Collection"]
    paths += [f"Learn/{page}" for page in ("Lessons", "Rule book", "Puzzles", "Review")]
    for path in paths:
        for label in path.split("/"):
            player.press(label)
            player.pace(0.7)
            touring.skip_story(player)
        while not isinstance(player.scene, Title):
            player.key("escape")
            player.pace(0.5)


def venues(player):
    """A walk to everyone in each of the seven."""
    tour = touring.already_beaten(player, 20)
    touring.open_map(player)
    for stop in tour.library.stops:
        player.pace(0.7)
        scene = touring.travel(player, stop.place)
        while scene.loading:
            player.pace(0.05)
        player.doing = "in a venue"
        for _ in scene.venue.people:
            player.key("tab")
            player.wait(1.5)
        player.doing = "menus"
        while player.scene is scene:
            player.key("escape")
    player.key("escape")


def rush(player):
    """A simulated player who moves once a second, for two minutes."""
    player.press("Arcade")
    player.pace(0.7)
    scene = rush_gallery.start(player, 7)
    player.doing = "in Rush"
    rush_gallery.play_until(player, lambda run, best: run.seconds >= 120)
    player.doing = "menus"
    player.app.stack.pop(scene)
    player.key("escape")


def train(player):
    """A table late in a run, with five charms to count."""
    table = riding.sit(player, seed=5, at_boss=True, **train_gallery.LATE)
    player.doing = "on the train"
    riding.play_until(player)
    player.doing = "menus"
    player.app.stack.pop(player.app.stack.scenes[1])
    assert table.director.sitting.counts


def scramble(player):
    """Half a bout for four: two people, who each press a key a second, and two computers."""
    seats = (Seat("Ann"), Seat("Ben"), seating.computer(3), seating.computer(5))
    player.app.go(ToScrambleMatch(seats, 7, (), lambda bouts: None))
    player.step()
    player.key("a", "j")
    player.press("Start")
    scrambling.begin(player)
    player.doing, chance = "in Scramble", random.Random(1)
    for _ in range(45):
        for keys in ("asdf", "jkl;"):
            player.key(chance.choice(keys))
            player.wait(0.45)
    player.doing = "menus"
    player.app.stack.pop(player.app.stack.scenes[1])


def mashed(player):
    """A key or a click in every frame at the table, so that sheets open and close."""
    chance = random.Random(1)
    table = player.sit()
    player.await_turn()
    player.doing, player.hasty = "mashed", True
    for _ in range(500):
        if table not in player.app.stack.scenes or isinstance(player.scene, ScoreSheet):
            break
        controls = [each for each in player.scene.focus.controls if each.label not in _WAYS_OUT]
        if chance.random() < 0.5 or not controls:
            player.key(chance.choice(("left", "right", "up", "down", "escape", "l", "1", "2", "3", "t", "b")))
        else:
            player.click(chance.choice(controls).rect.center)
    player.doing, player.hasty = "menus", False
    player.app.stack.pop(player.app.stack.scenes[1])


def resizes(player):
    player.sit()
    player.await_turn()
    for size in ((1600, 1200), (2560, 1080), (1280, 720), player.app.window.size):
        player.app.window.resize(size)
        player.step()
        while player.app.presenter.moving:
            player.step()
    player.table.close()


PARTS = {
    "menus": menus,
    "match": match,
    "venues": venues,
    "rush": rush,
    "train": train,
    "scramble": scramble,
    "mashed": mashed,
    "resizes": resizes,
}


def main(parts=PARTS, clock=time.perf_counter, sizes=SIZES):
    """Each launch is a new player's and a new process, and only the cache of pictures is handed on."""
    for size in sizes:
        with tempfile.TemporaryDirectory() as cache:
            for launch in ("First", "Second"):
                print(f"{launch} launch. ", end="", flush=True)
                arguments = list(parts), clock, size, Path(cache)
                process = multiprocessing.get_context("spawn").Process(target=measure, args=arguments)
                process.start()
                process.join()


def measure(parts, clock, size, cache):
    with tempfile.TemporaryDirectory() as home, Stopwatch(Path(home), clock, size, cache) as player:
        bare_frame(player)
        bare = statistics.median(player.times["the bare frame"])
        player.times.clear()
        player.waits.clear()
        for part in parts:
            PARTS[part](player)
        print(f"The bare frame takes {bare:.2f} ms at {size[0]}x{size[1]} ({pygame.display.get_driver()} driver).")
        print(f"{'in bare frames':<28}{'frames':>8}{'median':>8}{'99%':>8}{'longest':>9}")
        for kind, times in player.times.items():
            ratios = sorted(taken / bare for taken in times)
            high = ratios[int(len(ratios) * 0.99)]
            print(f"{kind:<28}{len(ratios):>8}{statistics.median(ratios):>8.1f}{high:>8.1f}{ratios[-1]:>9.1f}")
        for kind, waits in player.waits.items():
            print(f"{kind} after {statistics.median(waits):.0f} ms, and {max(waits):.0f} at the longest")
        print(f"Memory, with the worker: {player.most_memory:.0f} MB at most.\n")
