"""`cassino engine`: one JSON request a line in, one JSON answer a line out."""

import argparse
import errno
import json
import os
import sys
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NoReturn

from game.commands.questions import Reply, answer
from game.engine import EngineError

LONGEST_LINE = 1 << 20

_EXAMPLE = """\
example:
  > {"rules": {"game": "classic"}, "table": "5C 3D KH", "hand": "8H KS", "ask": "moves"}
  < {"moves": ["take 8H 5C 3D", "trail 8H", "take KS KH", "trail KS"]}

"ask" is moves, check, points or choose. docs/engine.md has the notation and every field."""


def main(argv: Sequence[str]) -> int:
    argparse.ArgumentParser(
        prog="cassino engine",
        description="Read one JSON request a line on standard input, and answer each with one line.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    ).parse_args(argv)
    try:
        serve(sys.stdin.buffer, sys.stdout.buffer)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
            raise
        # The reader has left. Python flushes once more on its way out, and would complain of it.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def serve(requests: BinaryIO, answers: BinaryIO) -> None:
    """Works on bytes, so that neither the locale nor a badly encoded line can stop it."""
    for line in _lines(requests):
        if len(line) > LONGEST_LINE or line.strip():
            answers.write(json.dumps(_reply(line)).encode("ascii") + b"\n")
            answers.flush()


def _lines(requests: BinaryIO) -> Iterator[bytes]:
    """Without their endings. Of a line that is too long, only enough is kept to show that it is."""
    while line := requests.readline(LONGEST_LINE + len(b"\r\n")):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _reply(line: bytes) -> Reply:
    try:
        return answer(_decode(line))
    except EngineError as error:
        return {"error": str(error)}
    except RecursionError:
        return {"error": "Bad JSON: it is nested too deeply"}


def _decode(line: bytes) -> object:
    if len(line) > LONGEST_LINE:
        raise EngineError("The line is too long: a request may take up to 1 MiB")
    try:
        # Windows shells begin a pipe with a byte order mark.
        return json.loads(line.decode("utf-8-sig"), parse_int=_whole_number, parse_constant=_not_a_number)
    except UnicodeDecodeError as error:
        raise EngineError(f"The line is not UTF-8 text (byte {error.start + 1})") from None
    except json.JSONDecodeError as error:
        raise EngineError(f"Bad JSON at column {error.colno}: {error.msg}") from None


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise EngineError(f"Bad JSON: a number of {len(digits)} digits is too long") from None


def _not_a_number(word: str) -> NoReturn:
    raise EngineError(f"Bad JSON: {word} is not a number")
