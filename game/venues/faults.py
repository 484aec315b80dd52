"""What is wrong with a venue: the file, the thing in it and the cause."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from game.engine.errors import EngineError, quoted

_T = TypeVar("_T")
_R = TypeVar("_R")

_NAMED = 4  # things, in one warning


@dataclass(frozen=True)
class Fault:
    cause: str
    file: Path | None = None
    thing: str = ""

    def __str__(self) -> str:
        return self._described(self.file)

    @property
    def brief(self) -> str:
        """Without the file's folder, to fit on a screen."""
        return self._described(self.file and self.file.name)

    def _described(self, file: object) -> str:
        text = ": ".join(str(part) for part in (file, self.thing, self.cause) if part)
        return "".join(letter if letter.isprintable() else "?" for letter in text)


class VenueError(ValueError):
    warnings: tuple[Fault, ...] = ()  # given before the refusal, which one of them may explain

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__("\n".join(map(str, self.faults)))


_warnings: ContextVar[list[Fault]] = ContextVar("warnings")


@contextmanager
def gathering_warnings() -> Iterator[list[Fault]]:
    """Whatever is warned of inside."""
    gathered: list[Fault] = []
    token = _warnings.set(gathered)
    try:
        yield gathered
    finally:
        _warnings.reset(token)


def warn(cause: str, file: Path | None = None, thing: str = "") -> None:
    """Something that the game passes over, with the mend. The venue still loads, and `check-level` prints it."""
    _warnings.get([]).append(Fault(cause, file, thing))


@contextmanager
def locating_faults(file: Path | None = None, thing: str = "") -> Iterator[None]:
    """Say where a fault raised or warned of inside lies, unless it already says so."""

    def placed(faults: Iterable[Fault]) -> list[Fault]:
        return [fault if fault.file else replace(fault, file=file, thing=fault.thing or thing) for fault in faults]

    warnings = _warnings.get([])
    earlier = len(warnings)
    try:
        yield
    except EngineError as error:
        raise VenueError(Fault(str(error), file, thing)) from None
    except VenueError as error:
        raise VenueError(*placed(error.faults)) from None
    finally:
        warnings[earlier:] = placed(warnings[earlier:])


def each(read: Callable[[_T], _R], things: Iterable[_T]) -> list[_R]:
    """Read them all, so that one run reports every faulty one."""
    results: list[_R] = []
    faults: list[Fault] = []
    for thing in things:
        try:
            results.append(read(thing))
        except VenueError as error:
            faults += error.faults
    if faults:
        raise VenueError(*dict.fromkeys(faults))
    return results


def one_of(word: str, known: Collection[str], kind: str) -> str:
    if word not in known:
        close = nearest(word.lower(), known)
        mend = f"did you mean {str(close)!r}? Otherwise choose" if close else "choose"
        raise VenueError(f"unknown {kind} {quoted(word)}; {mend} from {', '.join(known)}")
    return word


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that this one was surely meant as, if there is one."""
    return next(iter(get_close_matches(word[:40], list(known), 1, 0.75)), "")


def summarised(warnings: Iterable[Fault]) -> tuple[Fault, ...]:
    """One for each cause in each file, however many things it is true of."""
    things: dict[Fault, dict[str, None]] = defaultdict(dict)
    for fault in warnings:
        things[replace(fault, thing="")][fault.thing] = None

    def listed(names: list[str]) -> str:
        return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")

    return tuple(replace(fault, thing=listed(list(filter(None, names)))) for fault, names in things.items())
