"""Clicks a move, through the real table, with level 3 choosing the moves: python -m tests.benchmark clicks"""

import math
import tempfile
from pathlib import Path

from game.engine import Rules
from game.engine.games import GAMES
from game.scenes.table.layout import HAND_WIDTH
from tests.player import Player

ROUNDS = 20


class Counting(Player):
    """A drag counts as one click, and a card that plays itself as none."""

    def __init__(self, home):
        self.moves = []  # for each one made by hand, where the button went down
        super().__init__(home, speed="instant")

    def make(self, move):
        self.moves.append([])
        super().make(move)

    def mouse(self, at, down, **more):
        if down:
            self.moves[-1].append(at)
        super().mouse(at, down, **more)


def measure(game, rounds=ROUNDS):
    """Clicks a move; clicks a move that does not play itself; and the longest way to a confirming click, in cards."""
    with tempfile.TemporaryDirectory() as home, Counting(Path(home)) as player:
        played = 0
        for seed in range(rounds):
            table = player.sit(Rules.of(game), seed=seed)
            player.play_round(level=3)
            played += sum(turn.seat == 0 for turn in table.director.match.round.history)
            table.close()
        clicks = sum(map(len, player.moves))
        reach = max((math.dist(*move[-2:]) for move in player.moves if len(move) > 1), default=0)
        return clicks / played, clicks / len(player.moves), reach / HAND_WIDTH


def main():
    print(f"{'':14}clicks a move  without forced cards  farthest confirming click, in card widths")
    for game in GAMES:
        print("{:14}{:13.2f}{:22.2f}{:14.2f}".format(game, *measure(game)), flush=True)
