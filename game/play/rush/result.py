"""Counting a finished run: in its player's record, in the day's best, and in the top ten if it is worth keeping."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from game.play.rush.record import RushRecord
from game.play.rush.run import Run
from game.play.rush.scores import RushScores
from game.play.rush.targets import medal_for
from game.play.rush.top_ten import TopTenEntry
from game.play.save_store import SaveStore


class Deck(Enum):
    """Where a run's seed came from."""

    FRESH = auto()
    DAILY = auto()
    CHOSEN = auto()  # it can be rehearsed, so it is ranked against nobody


@dataclass(frozen=True)
class RunResult:
    deck: Deck
    entry: TopTenEntry
    place: int | None  # in the top ten, if it was entered
    own_best: bool  # whether it beat an earlier run of this profile's, and all the others


def worth_keeping(score: int, deck: Deck, scores: RushScores) -> bool:
    return deck is not Deck.CHOSEN and bool(medal_for(score) and scores.top_ten.place(score))


def finish(run: Run, deck: Deck, day: date, scores: RushScores, saves: SaveStore) -> RunResult:
    """Call it once for a run."""
    entry = TopTenEntry(scores.initials, run.score, run.level, run.seconds, day, deck is Deck.DAILY)
    record = RushRecord.of(saves)
    record.counting(run).keep(saves)
    scores.note_day(entry)
    place = scores.enter(entry) if worth_keeping(run.score, deck, scores) else None
    return RunResult(deck, entry, place, 0 < record.best < run.score)
