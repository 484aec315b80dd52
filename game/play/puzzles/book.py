"""All the puzzles, by game and grade; where each is played; and which the current profile has solved."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import iterparse

from game.engine import Round
from game.engine.games import GAMES
from game.paths import LEVELS
from game.play.families import by_family
from game.play.formats.toml import BadFileError
from game.play.puzzles.puzzle import Puzzle, parse_puzzle, read_puzzle
from game.play.save_store import SaveStore
from game.play.tour.library import route
from game.text import Message, Text, in_context

GRADES = (
    in_context("puzzle", "Easy"),
    in_context("puzzle", "Medium"),
    in_context("puzzle", "Hard"),
    in_context("puzzle", "Fiendish"),
)

_FOLDER = LEVELS / "puzzles"
_TOPIC = "puzzles"


class PuzzleBook:
    """Every file is read at once, but a game's moves are played through only when it is looked at."""

    def __init__(self, saves: SaveStore, folder: Path = _FOLDER) -> None:
        self.faults: list[Text] = []  # one for each file that was skipped
        self.last_played: Puzzle | None = None
        self._saves = saves
        self._positions: dict[str, Round] = {}
        found = []
        for file in _files(folder):
            try:
                found.append(parse_puzzle(file))
            except BadFileError as error:
                self._skip(file.name, error)
        games = {**GAMES, **{puzzle.rules.game.name: puzzle.rules.game for puzzle in found}}
        names = (game.name for family in by_family(games.values()).values() for game in family)
        chapters = {game: [puzzle for puzzle in found if puzzle.rules.game.name == game] for game in names}
        self.chapters = {game: puzzles for game, puzzles in chapters.items() if puzzles}

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzles in self.chapters.values() for puzzle in puzzles]

    def position(self, puzzle: Puzzle) -> Round | None:
        """None if its moves lead to no ending, and then it is dropped from the book."""
        if puzzle.name not in self._positions:
            try:
                self._positions[puzzle.name] = puzzle.position()
            except BadFileError as error:
                self._skip(f"{puzzle.name}.toml", error)
                self.chapters[puzzle.rules.game.name].remove(puzzle)
        return self._positions.get(puzzle.name)

    def grade(self, puzzle: Puzzle) -> int:
        """A place in `GRADES`. A game's puzzles run from easy to hard in the order of their names."""
        chapter = self.chapters[puzzle.rules.game.name]
        return chapter.index(puzzle) * len(GRADES) // len(chapter)

    def solved(self) -> dict[str, bool]:
        """By name, whether it was ever done without a hint."""
        return {name: unaided for name, unaided in self._saves.progress(_TOPIC).items() if isinstance(unaided, bool)}

    def mark_solved(self, puzzle: Puzzle, unaided: bool) -> None:
        solved = self.solved()
        self._saves.keep_progress(_TOPIC, {**solved, puzzle.name: unaided or solved.get(puzzle.name, False)})

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        puzzles, solved = self.puzzles, self.solved()
        start = puzzles.index(after) + 1 if after else 0
        unsolved = (each for each in puzzles[start:] + puzzles[:start] if each.name not in solved)
        return next(filter(self.position, unsolved), None)

    def _skip(self, file: str, error: BadFileError) -> None:
        self.faults.append(Message("The puzzle {file} was skipped. {cause}", file=ascii(file), cause=str(error)))


def read_puzzles_ahead() -> Iterator[None]:
    """As a background job, so that a `PuzzleBook` is quick to open."""
    for file in _files(_FOLDER):
        with suppress(BadFileError):
            read_puzzle(file)
        yield


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"), key=_in_order)


def _in_order(file: Path) -> str:
    """Numbers go by size, so that 2, 2b and 10 come in that order."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(9), file.stem)


@cache
def home_of(game: str) -> str:
    """A venue's id; empty if the tour does not play this game."""
    return next((stop.id for stop in route() if _game_at(stop.id) == game), "")


def _game_at(venue: str) -> str | None:
    """The map's own properties come first in its file, and the rest is not read."""
    with (LEVELS / venue / f"{venue}.tmx").open("rb") as file:
        return next((found.get("value") for _, found in iterparse(file) if found.get("name") == "game"), None)
