"""All the puzzles, by game and grade; where each is played; and which the current profile has solved."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import iterparse

from game.engine.games import GAMES
from game.paths import LEVELS
from game.play.formats.toml import BadFileError
from game.play.puzzles.puzzle import Puzzle, read_puzzle
from game.play.save_store import SaveStore
from game.play.tour.library import route
from game.text import Message, Text, in_context

GRADES = (
    in_context("puzzle", "Easy"),
    in_context("puzzle", "Medium"),
    in_context("puzzle", "Hard"),
    in_context("puzzle", "Fiendish"),
)

_TOPIC = "puzzles"


class PuzzleBook:
    def __init__(self, saves: SaveStore, folder: Path = LEVELS / "puzzles") -> None:
        self.faults: list[Text] = []  # one for each file that was skipped
        self._saves = saves
        found = []
        for file in sorted(folder.glob("[!.]*.toml"), key=lambda file: (len(file.stem), file.stem)):
            try:
                found.append(read_puzzle(file))
            except BadFileError as error:
                notice = Message("The puzzle {file} was skipped. {cause}", file=ascii(file.name), cause=str(error))
                self.faults.append(notice)
        games = (*GAMES, *(puzzle.rules.game.name for puzzle in found))  # a game that is not listed comes last
        chapters = {game: [puzzle for puzzle in found if puzzle.rules.game.name == game] for game in games}
        self.chapters = {game: puzzles for game, puzzles in chapters.items() if puzzles}
        self.puzzles = [puzzle for puzzles in self.chapters.values() for puzzle in puzzles]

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
        start, solved = self.puzzles.index(after) + 1 if after else 0, self.solved()
        return next((each for each in self.puzzles[start:] + self.puzzles[:start] if each.name not in solved), None)


@cache
def home_of(game: str) -> str:
    """A venue's id; empty if the tour does not play this game."""
    return next((stop.id for stop in route() if _game_at(stop.id) == game), "")


def _game_at(venue: str) -> str | None:
    """The map's own properties come first in its file, and the rest is not read."""
    with (LEVELS / venue / f"{venue}.tmx").open("rb") as file:
        return next((found.get("value") for _, found in iterparse(file) if found.get("name") == "game"), None)
