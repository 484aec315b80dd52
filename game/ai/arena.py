"""Mirrored rounds: one deck, with the first player on each side in turn, so that luck mostly cancels."""

import time
from collections import Counter
from dataclasses import dataclass

from game.ai.players import choose
from game.engine import Match, Move, PlayerView, Rules, shuffled
from game.engine.listing import takes
from game.engine.position import Kind

COUNTS = ("builds", "steals", "sweeps", "prize points", "cards", "takes passed up")


@dataclass(frozen=True)
class Contestant:
    level: int | str
    style: str = ""

    def __str__(self) -> str:
        return f"{self.level}:{self.style}" if self.style else str(self.level)


@dataclass(frozen=True)
class ContestantStats:
    """What one player did on one deck."""

    counts: dict[str, float]  # for one side in one round, on average
    moves: int
    seconds: float  # of processor time
    longest: float


@dataclass(frozen=True)
class DeckResult:
    deck: int
    lead: float  # of the first player over the average of the other sides, in points a round
    showings: tuple[ContestantStats, ...]  # the first player's, then the second's; run files use this name


def play_deck(rules: Rules, first: Contestant, second: Contestant, seed: int, deck: int) -> DeckResult:
    counts: tuple[Counter[str], ...] = (Counter(), Counter())
    times: tuple[list[float], ...] = ([], [])
    lead = 0.0
    for side in range(rules.sides):
        match, _ = Match.start(rules).deal(shuffled(rules, seed, deck))
        while match.in_round:
            view = match.view(match.round.turn)
            who = view.side != side
            player, start = (first, second)[who], time.process_time()
            # Nothing here tells a player the deck's seed.
            move = choose(view, player.level, deck, player.style)
            times[who].append(time.process_time() - start)
            counts[who].update(_counts(view, move))
            match, _ = match.play(move)
        for each, (pile, sweeps) in enumerate(zip(match.round.piles, match.round.sweeps, strict=True)):
            won = {"sweeps": len(sweeps), "prize points": sum(map(rules.points, pile)), "cards": len(pile)}
            counts[each != side].update(won)
        points = match.results[-1].points
        lead += points[side] - (sum(points) - points[side]) / (rules.sides - 1)
    rounds = (rules.sides, rules.sides * (rules.sides - 1))
    showings = (
        ContestantStats({name: did[name] / played for name in COUNTS}, len(spent), sum(spent), max(spent))
        for did, spent, played in zip(counts, times, rounds, strict=True)
    )
    return DeckResult(deck, lead / rules.sides, tuple(showings))


def _counts(view: PlayerView, move: Move) -> dict[str, int]:
    passed = move.kind is Kind.TRAIL and any(next(takes(view.position, card), None) for card in view.hand)
    return {"builds": move.kind is Kind.BUILD, "steals": bool(view.victims(move)), "takes passed up": passed}
