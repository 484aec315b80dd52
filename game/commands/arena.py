"""`cassino arena A B`: measure one computer player against another."""

import argparse
import hashlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game import __version__
from game.ai import LEVELS, STYLES, YARDSTICKS
from game.ai.arena import COUNTS, Contestant, ContestantStats, DeckResult, play_deck
from game.ai.margin import with_margin
from game.engine import EngineError, Rules
from game.engine.errors import quoted
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES
from game.host.worker_thinker import map_in_workers
from game.storage.folder import default_folder

_LARGEST_FIGURE = 1e9
_STOPPED = 130


def main(argv: Sequence[str]) -> int:
    parser = _parser()
    given = parser.parse_args(argv)
    seats = {"players": 4, "partners": True} if given.partners else {}
    seats |= {"players": given.players} if given.players else {}
    try:
        rules = Rules.from_dict({**seats, **dict(given.rule), "game": given.game})
    except EngineError as error:
        parser.error(str(error))
    players = given.first, given.second
    header = json.dumps({"arena": __version__, "players": [*map(str, players)], **rules.to_dict(), "seed": given.seed})
    path = given.file or default_folder() / "arena" / f"{hashlib.sha256(header.encode()).hexdigest()[:12]}.jsonl"
    decks = range(1, -(-given.rounds // rules.sides) + 1)
    try:
        results = _resume(path, header)
        waiting = [deck for deck in decks if deck not in results]
        play, jobs = partial(play_deck, rules, *players, given.seed), min(given.jobs, len(waiting))
        playing = map(play, waiting) if given.jobs == 1 else map_in_workers(play, waiting, jobs)
        finished = _run(path, results, len(decks), playing)
        if finished and not given.file:
            path.unlink(missing_ok=True)
    except OSError as error:
        print(f"cassino arena: cannot keep the run in {path}: {error}", file=sys.stderr)
        return 1
    if played := [results[deck] for deck in decks if deck in results]:
        print(_report(rules, players, given.seed, played))
    if not finished:
        print(f"Stopped after {len(played)} of {len(decks)} decks. The same command resumes.", file=sys.stderr)
    return 0 if finished else _STOPPED


def _resume(path: Path, header: str) -> dict[int, DeckResult]:
    """The decks that an earlier run finished. Starts the file if there is none."""
    if not path.exists() or not path.stat().st_size:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(header.encode() + b"\n")
    first, *lines = path.read_bytes().splitlines()
    if first != header.encode():
        raise FileExistsError("it holds something other than a run with these players, rules and seed")
    return {result.deck: result for result in map(_read_result, lines) if result}


def _read_result(line: bytes) -> DeckResult | None:
    """None for a line that was cut short or damaged; its deck is played again."""
    try:
        saved = json.loads(line)
        first, second = (
            ContestantStats(
                {name: _figure(each["counts"][name]) for name in COUNTS},
                max(1, int(_figure(each["moves"]))),
                _figure(each["seconds"]),
                _figure(each["longest"]),
            )
            for each in saved["showings"]
        )
        return DeckResult(int(_figure(saved["deck"])), _figure(saved["lead"]), (first, second))
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _figure(saved: float) -> float:
    if not abs(saved) < _LARGEST_FIGURE:  # NaN fails this too
        raise ValueError
    return float(saved)


def _run(path: Path, results: dict[int, DeckResult], total: int, playing: Iterator[DeckResult]) -> bool:
    """Keep each deck as it finishes. False if Ctrl-C came first."""
    cut_short = not path.read_bytes().endswith(b"\n")
    done = sum(deck <= total for deck in results)
    with path.open("a", encoding="utf-8") as file, tqdm(total=total, initial=done, unit="deck") as progress:
        file.write("\n" * cut_short)
        try:
            for result in playing:
                print(json.dumps(asdict(result)), file=file, flush=True)
                results[result.deck] = result
                progress.update()
        except KeyboardInterrupt:
            return False
    return True


def _report(rules: Rules, players: tuple[Contestant, Contestant], seed: int, results: list[DeckResult]) -> str:
    house = "".join(f", {name}={json.dumps(value)}" for name, value in rules.house_rules.items())
    lead, margin = with_margin([result.lead for result in results])
    rows = {"a side, a round": list(map(str, players))}
    showings = list(zip(*(result.showings for result in results), strict=True))
    for name in COUNTS:
        rows[name] = ["{:.2f} ± {:.2f}".format(*with_margin([s.counts[name] for s in each])) for each in showings]
    rows["mean think"] = [f"{sum(s.seconds for s in each) / sum(s.moves for s in each):.4f} s" for each in showings]
    rows["longest think"] = [f"{max(s.longest for s in each):.4f} s" for each in showings]
    return "\n".join(
        [
            f"{players[0]} against {players[1]}: {rules.game.name}{house}, seed {seed}",
            f"{len(results) * rules.sides} rounds on {len(results)} mirrored decks",
            f"lead {lead:+.2f} ± {margin:.2f} points a round (95%)",
            "",
            *(f"{name:<16}{first:>18}{second:>18}" for name, (first, second) in rows.items()),
        ]
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cassino arena",
        description="Play mirrored rounds, A taking each side of a deck in turn and B the rest, and print A's lead. "
        "Ctrl-C stops; the same command resumes.",
        epilog=f"styles: {', '.join(STYLES)}. house rules: {', '.join(HOUSE_RULES)}.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("first", type=_player, metavar="A", help="a level from 1 to 5, one with a style (3:sweeper), greedy or random")
    add("second", type=_player, metavar="B", help="likewise")
    add("--game", choices=GAMES, default="classic", metavar="GAME", help=f"one of {', '.join(GAMES)}")
    add("--rounds", type=_positive, default=200, metavar="N", help="rounded up to whole decks (default: 200)")
    add("--players", type=int, choices=range(2, 5), help="seats at the table")
    add("--partners", action="store_true", help="four seats, two A against two B")
    add("--rule", type=_rule, action="append", default=[], metavar="NAME=VALUE", help="a house rule; may be repeated")
    add("--seed", type=int, default=0, help="the same seed deals the same decks (default: 0)")
    add("--file", type=Path, help="keep the run in this file, to resume it or extend it later")
    add("--jobs", type=_positive, default=os.cpu_count() or 1, metavar="N", help="processes (default: one a core)")
    return parser


def _player(text: str) -> Contestant:
    if text in YARDSTICKS:
        return Contestant(text)
    level, colon, style = text.partition(":")
    if level not in map(str, LEVELS):
        raise argparse.ArgumentTypeError(f"unknown player {quoted(text)}; use 1 to 5, LEVEL:STYLE, greedy or random")
    if colon and style not in STYLES:
        raise argparse.ArgumentTypeError(f"unknown style {quoted(style)}; choose from {', '.join(STYLES)}")
    return Contestant(int(level), style)


def _rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals or name == "game":
        raise argparse.ArgumentTypeError("write a house rule as NAME=VALUE, such as sweeps=false")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 7 and int(text)):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to 9999999")
    return int(text)
