"""Find puzzles of each grade by self-play, and write their files: python -m assets.source.find_puzzles FOLDER"""

import argparse
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.ai import choose
from game.engine import Match, Move, Rules, legal_moves, shuffled
from game.engine.cards import Cards
from game.engine.games import GAMES
from game.play.puzzles.perfect import OpenEnding, perfect_move
from game.play.puzzles.puzzle import Puzzle
from game.play.record import RoundRecord

_LEVEL = 3  # of every player
_ORDERS = 10
_MOST_HELD = 12  # in all hands together
_GRADES = (((2,), 5), ((3,), 16), ((3, 4), 60), ((3, 4), 250))  # cards in hand, and the odds against luck to aim for
_MOVES = range(2, 17)  # that the mover may have: enough to choose from, and few enough to prove in a test
_MOST_REPLIES = 14
_MOST_THINGS = 7
_LETTERS = ("", *"bcdefgh")  # that tell the files of one grade apart
_GREEDY_TRIES = 24  # it breaks ties at random, and must fail whichever way


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    seed: int
    cards: int  # in the mover's hand
    odds: float
    greedy_lead: int

    def misfit(self, odds: float) -> float:
        """Besides the right odds, the best have a lead to win that greed throws away."""
        lead = self.puzzle.lead
        dull = (lead <= 0) + (self.greedy_lead > 0) / 2 + (lead - self.greedy_lead < 3) / 4
        return abs(math.log(self.odds / odds)) + dull


def finds(rules: Rules, seed: int) -> Iterator[Find]:
    """Endings in which the greedy move fails and just one succeeds.

    They are rare, so one round is played to its last cards, and those are then dealt in several orders.
    """
    deck = shuffled(rules, seed)
    match, _ = Match.start(rules).deal(deck)
    while len(match.round.stock) > rules.players * (rules.hand_size + 1):
        match, _ = match.play(choose(match.view(match.round.turn), _LEVEL, seed))
    stock, moves = match.round.stock, [turn.move for turn in match.round.history]
    for order in range(_ORDERS if stock else 1):
        last = tuple(card for card in shuffled(rules, seed, order + 2) if card in stock)
        yield from _endings(rules, deck[: len(deck) - len(stock)] + last, moves, seed)


def odds_against(match: Match) -> float:
    """The measure of difficulty: one try in so many solves it by random moves."""
    return 1 / _luck(match)


def graded(found: Sequence[Find]) -> list[Find]:
    """One for each grade if there are enough, easiest first, and no two from one round."""
    chosen: list[Find] = []
    for cards, odds in _GRADES[::-1]:
        seeds = {each.seed for each in chosen}
        ceiling = min((each.odds for each in chosen), default=math.inf)
        fit = [each for each in found if each.cards in cards and each.odds < ceiling]
        fresh = {each: each.misfit(odds) for each in fit if each.seed not in seeds}
        chosen[:0] = sorted(fresh, key=fresh.__getitem__)[:1]
    return chosen


def written(puzzle: Puzzle, title: str) -> str:
    rules = ", ".join(f"{name} = {json.dumps(choice)}" for name, choice in puzzle.rules.to_dict().items())
    moves = "".join(f'    "{move}",\n' for move in puzzle.start.moves)
    return (
        f'title = "{title}"\nrules = {{ {rules} }}\nlead = {puzzle.lead}\n'
        f'deck = "{" ".join(puzzle.start.deck)}"\nmoves = [\n{moves}]\n'
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.find_puzzles", description=__doc__)
    parser.add_argument("folder", type=Path, help="files of the same names in it are replaced")
    parser.add_argument("--rounds", type=int, default=100, help="to play of each game")
    parser.add_argument("--keep", type=int, default=1, choices=range(1, len(_LETTERS) + 1), help="of each grade")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    given = parser.parse_args(argv)
    given.folder.mkdir(parents=True, exist_ok=True)
    for game in given.games:
        # Games that share a pack and a way of dealing would otherwise share their endings too.
        seeds = (number * len(GAMES) + list(GAMES).index(game) for number in range(given.rounds))
        found = [find for seed in seeds for find in finds(Rules.of(game), seed)]
        chosen: dict[str, Find] = {}
        for letter in _LETTERS[: given.keep]:
            fresh = [find for find in found if all(find.seed != each.seed for each in chosen.values())]
            chosen |= {f"{grade}{letter}": find for grade, find in enumerate(graded(fresh), 1)}
        print(f"{game}: {len(found)} found, {len(chosen)} kept", flush=True)
        for name, find in sorted(chosen.items()):
            file = given.folder / f"{game}-{name}.toml"
            file.write_text(written(find.puzzle, f"{GAMES[game].title} {name}"), encoding="utf-8", newline="\n")
            leads = f"lead {find.puzzle.lead}, greedy {find.greedy_lead}"
            print(f"  {file.name}: {find.cards} cards, 1 in {find.odds:.0f} by luck, {leads}", flush=True)


def _endings(rules: Rules, deck: Cards, moves: Sequence[Move], seed: int) -> Iterator[Find]:
    match, _ = Match.start(rules).deal(deck)
    for move in moves:
        match, _ = match.play(move)
    while len(hand := match.round.position.hand) > 1 or match.round.stock:
        view = match.view(match.round.turn)
        if not view.stock_size and _small(match) and (leads := OpenEnding(match).leads):
            lead = max(leads.values())
            greedy = (leads[choose(view, "greedy", each)] for each in range(_GREEDY_TRIES))
            if list(leads.values()).count(lead) == 1 and (greedy_lead := max(greedy)) < lead:
                start = RoundRecord(deck, tuple(turn.move for turn in view.history))
                yield Find(Puzzle("", "", rules, start, lead), seed, len(hand), odds_against(match), greedy_lead)
        match, _ = match.play(choose(view, _LEVEL, seed))


def _small(match: Match) -> bool:
    def moves(now: Match) -> list[Move]:
        return list(islice(legal_moves(now.round.position), _MOVES.stop))

    if sum(map(len, match.round.hands)) > _MOST_HELD:
        return False
    first = moves(match)
    if len(match.round.table) > _MOST_THINGS or len(first) not in _MOVES:
        return False
    return all(len(moves(match.play(move)[0])) <= _MOST_REPLIES for move in first)


def _luck(match: Match) -> float:
    """The chance that random moves keep the best lead to the end."""
    if not match.in_round:
        return 1
    leads, seat = OpenEnding(match).leads, match.round.turn
    chance = 0.0
    for move in (move for move, lead in leads.items() if lead == max(leads.values())):
        after, _ = match.play(move)
        while after.in_round and after.round.turn != seat:
            after, _ = after.play(perfect_move(after))
        chance += _luck(after) / len(leads)
    return chance or 1


if __name__ == "__main__":
    main()
