"""A puzzle, and its file."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final

from game.ai.levels import MASTER
from game.data_text import text_from
from game.engine import EngineError, Match, Round, Rules, parse_cards, parse_move
from game.engine.errors import quoted
from game.paths import LEVELS
from game.play import seating
from game.play.formats import toml
from game.play.formats.toml import BadFileError, faults_in
from game.play.names import clean_name
from game.play.record import Record, RoundRecord, Seat, Setup
from game.text import BLANK, Text

_KEYS: Final = {
    "title": toml.TEXT,
    "rules": toml.RULES,
    "deck": (str, "the cards in quotes, top card first"),
    "moves": (list, "a list of moves, each in quotes"),
    "lead": (int, "a whole number"),
    "idea": toml.TEXT,
    "venue": toml.TEXT,
}
_OPTIONAL = ("idea", "venue")
_LONGEST_TITLE, _LONGEST_IDEA = 40, 110
_GREATEST_LEAD = 999


@dataclass(frozen=True)
class Puzzle:
    name: str  # its file's, which is what a profile remembers
    title: Text
    rules: Rules
    start: RoundRecord
    lead: int  # the mover's, in the round's points, under perfect play by both
    idea: Text = BLANK  # told once it is solved
    venue: str = ""  # where it is played, if not where the tour plays its game

    def record(self, mover: Seat) -> Record:
        """Among Masters. Whoever dealt, the mover sits in seat 0, as a person does everywhere else."""
        players = self.rules.players
        seats = (mover, *[seating.computer(MASTER)] * (players - 1))
        setup = Setup(self.rules, seats, first_dealer=(-1 - len(self.start.moves)) % players, open_hands=True)
        return Record("puzzle", seating.told_apart(setup), seed=0, thinking_seed=0, rounds=(self.start,))

    def position(self) -> Round:
        """Where the moves lead. Raises `BadFileError` unless that is an ending."""
        return self._position

    @cached_property
    def _position(self) -> Round:
        try:
            match, _ = Match.start(self.rules).deal(self.start.deck)
        except EngineError as error:
            raise BadFileError(str(error)) from error
        for number, move in enumerate(self.start.moves, 1):
            with faults_in(f"Move {number}, {quoted(str(move))}"):
                match, _ = match.play(move)
        if left := len(match.round.stock):
            raise BadFileError(f"The stock must be empty after the moves, and it still has {left} cards")
        if not match.in_round:
            raise BadFileError("The moves finish the round, and leave nothing to play")
        return match.round


def lead_in(attempt: Match) -> int:
    """The mover's, once the round is over."""
    ours, theirs = attempt.results[-1].points
    return ours - theirs


def read_puzzle(file: Path) -> Puzzle:
    """Checks all but that `lead` is the true one, which takes a search. Raises `BadFileError`."""
    puzzle = parse_puzzle(file)
    puzzle.position()
    return puzzle


def parse_puzzle(file: Path) -> Puzzle:
    """Quicker, as the moves are not played."""
    return _puzzle_in(file, toml.read_bytes(file))


@lru_cache(256)
def _puzzle_in(file: Path, data: bytes) -> Puzzle:
    given = toml.checked(toml.parse(data), _KEYS)
    if missing := [key for key in _KEYS if key not in given and key not in _OPTIONAL]:
        raise BadFileError(f"{missing[0]} is missing")
    title = clean_name(given["title"], _LONGEST_TITLE + 1)
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise BadFileError(f"title must have from 1 to {_LONGEST_TITLE} characters")
    idea = clean_name(given.get("idea", ""), _LONGEST_IDEA + 1)
    if len(idea) > _LONGEST_IDEA:
        raise BadFileError(f"idea must have at most {_LONGEST_IDEA} characters")
    if abs(given["lead"]) > _GREATEST_LEAD:
        raise BadFileError(f"lead must be from -{_GREATEST_LEAD} to {_GREATEST_LEAD}")
    try:
        rules, deck = Rules.from_dict(given["rules"]), parse_cards(given["deck"])
    except EngineError as error:
        raise BadFileError(str(error)) from error
    if rules.sides != 2:
        raise BadFileError(f"A puzzle has two pairs or two players, not {rules.players}")
    if (venue := given.get("venue", "")) and not (
        re.fullmatch("[a-z-]{1,40}", venue) and (LEVELS / venue / f"{venue}.tmx").is_file()
    ):
        raise BadFileError(f"venue {quoted(venue)} is not a venue in levels")
    moves = []
    for number, text in enumerate(given["moves"], 1):
        with faults_in(f"Move {number}, {quoted(text)}"):
            if not isinstance(text, str):
                raise BadFileError("A move is text in quotes")
            moves.append(parse_move(text))
    text = text_from(file.with_suffix(""))
    return Puzzle(file.stem, text(title), rules, RoundRecord(deck, tuple(moves)), given["lead"], text(idea), venue)
