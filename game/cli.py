"""The `cassino` command: open the window, or run a command that needs none."""

import argparse
import importlib
import io
import re
import sys
from collections.abc import Sequence

from game import __version__
from game.engine import EngineError
from game.engine.games import GAMES
from game.languages import first_known, languages
from game.limits import LARGEST_WINDOW, SMALLEST_WINDOW

_MODES = ("train", "rush", "scramble")
_COMMANDS = {
    "engine": "answer questions about the rules, as JSON lines",
    "arena": "measure one computer player against another",
    "check-level": "check a venue made in Tiled",
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Windows gives pipes and files a code page with no suits in it. A terminal knows best what it can show.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and words[0] in _COMMANDS:
        command = importlib.import_module(f"game.commands.{words[0].replace('-', '_')}")
        return int(command.main(words[1:]))
    parser = _parser()
    given = parser.parse_args(words)
    rules = None
    for_a_table = [f"--{flag}" for flag in ("game", "players", "level") if vars(given)[flag] is not None]
    if given.mode and for_a_table:
        parser.error(f"--mode {given.mode} has rules of its own, so it takes no {for_a_table[0]}")
    if not given.mode and (for_a_table or given.seed is not None):
        from game.play.seating import for_players

        try:
            rules = for_players(GAMES[given.game or "classic"], given.players)
        except EngineError as error:
            parser.error(str(error))

    from game.launch import launch

    return launch(rules, given.level, given.seed, given.size, given.mode, given.language)


def _parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  cassino {name:<13}{purpose}" for name, purpose in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="cassino",
        description="Cassino: The Grand Tour. Any of --game, --players, --level and --seed goes straight to a table.",
        epilog=f"commands, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--game", choices=GAMES, metavar="GAME", help=f"one of {', '.join(GAMES)}")
    parser.add_argument("--players", type=int, choices=range(2, 5), help="seats at the table")
    parser.add_argument("--level", type=int, choices=range(1, 6), help="the computer's level, Novice to Master")
    parser.add_argument("--mode", choices=_MODES, help="go straight into the Night Train, Rush or Scramble")
    parser.add_argument("--seed", type=_seed, help="the same seed deals the same cards")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1920x1080")
    parser.add_argument("--language", type=_language, metavar="CODE", help=f"for this run: {_codes()}")
    parser.add_argument("--version", action="version", version=f"cassino {__version__}")
    return parser


def _codes() -> str:
    return ", ".join(language.code for language in languages())


def _language(text: str) -> str:
    if not first_known([text]):
        raise argparse.ArgumentTypeError(f"the game has {_codes()}")
    return text


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise argparse.ArgumentTypeError("a seed is a whole number of up to 15 digits")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found:
        raise argparse.ArgumentTypeError("write a size as WIDTHxHEIGHT, such as 1920x1080")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise argparse.ArgumentTypeError("a size runs from {}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size
