"""The ten best runs."""

from dataclasses import asdict, dataclass
from datetime import date
from string import ascii_uppercase, digits
from typing import Any

from game.engine.errors import quoted

LETTERS = ascii_uppercase + digits + "-"  # what initials are made of
INITIALS, PLACES = 3, 10


@dataclass(frozen=True)
class TopTenEntry:
    """Raises `ValueError`, naming the cause, if a field makes no sense."""

    initials: str
    score: int
    level: int
    seconds: int
    day: date
    daily: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.initials, str) or len(self.initials) != INITIALS or set(self.initials) - set(LETTERS):
            raise ValueError(f"Initials are {INITIALS} capitals, digits or dashes, not {quoted(self.initials)}")
        for name in ("score", "level", "seconds"):
            number = getattr(self, name)
            if type(number) is not int or not 0 <= number < 10**9:
                raise ValueError(f"A run's {name} must be a whole number of up to nine digits, not {quoted(number)}")
        if not isinstance(self.daily, bool):
            raise ValueError(f"A run's daily must be true or false, not {quoted(self.daily)}")


@dataclass(frozen=True)
class TopTen:
    entries: tuple[TopTenEntry, ...] = ()  # best first; of equal scores, the earlier

    @classmethod
    def from_data(cls, data: object) -> "TopTen":
        """Read what `to_data` gave, or `{}`. Raises `ValueError`, naming the cause, if it is damaged."""
        runs = data.get("runs", []) if isinstance(data, dict) else None
        if not isinstance(runs, list):
            raise ValueError(f"The top ten must hold a list of runs, not {quoted(data)}")
        table = cls()
        for row in runs:
            try:
                table = table.with_entry(TopTenEntry(**{**row, "day": date.fromisoformat(row["day"])}))
            except (TypeError, KeyError):
                raise ValueError(f"The top ten has an entry that is not a run: {quoted(row)}") from None
        return table

    def to_data(self) -> dict[str, Any]:
        """Fit for JSON."""
        return {"runs": [{**asdict(entry), "day": entry.day.isoformat()} for entry in self.entries]}

    def place(self, score: int) -> int | None:
        """Where this score would stand, counted from 1, if it earns a place."""
        ahead = sum(entry.score >= score for entry in self.entries)
        return ahead + 1 if score > 0 and ahead < PLACES else None

    def with_entry(self, entry: TopTenEntry) -> "TopTen":
        place = self.place(entry.score)
        if place is None:
            return self
        return TopTen((*self.entries[: place - 1], entry, *self.entries[place - 1 : PLACES - 1]))
