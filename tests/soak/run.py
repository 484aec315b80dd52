"""The soak's episodes. Each plays to one of the gallery's screens, or stays on the title, and lets the monkey loose."""

import importlib
import inspect
import itertools
import pkgutil
import random
import tempfile
from pathlib import Path

import game.scenes
from game.host.store import FileStore
from game.play.save_store import SaveStore
from game.ui.scene import Scene
from tests.gallery.__main__ import PARTS
from tests.player import Player
from tests.soak.checks import find_the_way_out
from tests.soak.monkey import Dawdler, Monkey


def every_scene():
    """Those that can stand on the stack, and not only under a subclass."""
    modules = (
        importlib.import_module(each.name) for each in pkgutil.walk_packages(game.scenes.__path__, "game.scenes.")
    )
    found = {
        kind for module in modules for _, kind in inspect.getmembers(module, inspect.isclass) if issubclass(kind, Scene)
    }
    return {kind for kind in found if not kind.__subclasses__()}


def episode(part, screen, seed, events):
    """Returns the monkey, or None if the part has fewer screens than that."""
    with tempfile.TemporaryDirectory() as home:
        with Player(Path(home), thinker=Dawdler(random.Random(0)) if part == "menus" else None) as player:
            screens = importlib.import_module(f"tests.gallery.{part}").screens(player)
            if next(itertools.islice(screens, screen, None), None) is None:
                return None
            monkey = Monkey(player, seed)
            monkey.run(events)
            find_the_way_out(player)
        saves = SaveStore(FileStore(Path(home)))
        list(saves.each_recent())
        saves.close()
        assert saves.notices() == [], "What was saved does not open"
        return monkey


def starts():
    """Every screen of every part in turn, for ever. Send None back when a part has run out."""
    while True:
        parts = list(PARTS)
        for screen in itertools.count():
            for part in list(parts):
                if (yield part, screen) is None:
                    parts.remove(part)
            if not parts:
                break
