"""Master's advice to a person."""

from dataclasses import dataclass

from game.ai.levels import MASTER
from game.ai.players import choose
from game.engine import Move, PlayerView
from game.engine.position import Kind


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(view: PlayerView, seed: int) -> Hint:
    move = choose(view, MASTER, seed)
    if move.kind is Kind.TAKE:
        return Hint(move, f"Takes {len(move.targets) + 1} cards.")
    return Hint(move, f"Trails {move.card.name}: there is nothing to take.")
