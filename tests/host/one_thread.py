"""Plays where there are no threads, processes, locks or sleep: python -m tests.host.one_thread FOLDER"""

import _thread
import os
import sys
import threading
import time
import traceback
from pathlib import Path

PROCESS_STARTS = {"subprocess.Popen", "os.fork", "os.posix_spawn", "os.system"}


def refuse(*what):
    """Ends the process, since an exception might be caught."""
    traceback.print_stack()
    print("Not on one thread:", what, file=sys.stderr, flush=True)
    os._exit(1)


def take_away_all_but_one_thread():
    sys.modules.update(fcntl=None, filelock=None)
    import pygame

    sys.addaudithook(lambda event, _: event in PROCESS_STARTS and refuse(event))
    threading.Thread.start = _thread.start_new_thread = refuse
    time.sleep = pygame.time.wait = pygame.time.delay = pygame.time.Clock = pygame.event.wait = refuse


def play(home):
    import pygame

    from game.paths import ASSETS
    from game.ui.audio import Audio
    from tests.player import Player
    from tests.scenes import touring

    with Player(home, speed="instant") as player:
        table = player.sit()
        player.play_round()
        player.until(lambda: not player.scene.moving)
        player.press(player.scene.ways[0].label)
        player.await_turn()
        record, match = table.director.record, table.director.match
        assert len(record.rounds) == 2
        assert list(home.glob("unfinished/*.json")), "Nothing was saved between frames"

    with Player(home, speed="instant") as player:
        player.press("Continue", "Quick game")
        assert (player.table.director.record, player.table.director.match) == (record, match)
        player.screenshot()
        player.table.close()
        player.step()

        touring.open_map(player)
        touring.painted(player)
        touring.travel(player, "London")
        touring.painted(player)

        player.app.audio = Audio(ASSETS, player.host)
        player.app.audio.music("london")
        player.until(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())

        player.host.run(player.app.frame)
        assert player.host.tick(0.01)
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert player.host.tick(0.01) is None
    print("played")


if __name__ == "__main__":
    take_away_all_but_one_thread()
    play(Path(sys.argv[1]))
