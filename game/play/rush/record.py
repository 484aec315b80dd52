"""One profile's own record in Rush. The top ten, which all profiles share, is in `scores.py`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from game.play.rush.run import Run
from game.play.rush.targets import TARGETS, Medal, medal_for, passed
from game.play.rush.tuning import TOP_SCORE
from game.play.save_store import SaveStore

_TOPIC = "rush"


@dataclass(frozen=True)
class RushRecord:
    runs: int
    best: int
    best_level: int
    best_combo: int
    medals: Mapping[Medal, int]  # of every medal, how many runs had it as their highest

    @classmethod
    def of(cls, saves: SaveStore) -> "RushRecord":
        """The current profile's. A missing or bad figure counts as 0."""
        kept = saves.progress(_TOPIC)
        figures = {name: _figure(kept, name) for name in ("runs", "best", "best_level", "best_combo")}
        return cls(**figures, medals={medal: _figure(kept.get("medals"), medal) for medal in Medal})

    @property
    def targets_passed(self) -> int:
        return len(passed(self.best))

    @property
    def targets(self) -> int:
        return len(TARGETS)

    def counting(self, run: Run) -> "RushRecord":
        won = medal_for(run.score)
        return RushRecord(
            self.runs + 1,
            max(self.best, run.score),
            max(self.best_level, run.level),
            max(self.best_combo, run.best_combo),
            {medal: times + (medal is won) for medal, times in self.medals.items()},
        )

    def keep(self, saves: SaveStore) -> None:
        medals = {medal.value: times for medal, times in self.medals.items()}
        saves.keep_progress(_TOPIC, {**saves.progress(_TOPIC), **asdict(self), "medals": medals})


def _figure(kept: object, name: str) -> int:
    found = kept.get(name) if isinstance(kept, dict) else None
    return found if type(found) is int and 0 <= found <= TOP_SCORE else 0
