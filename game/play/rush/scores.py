"""What Rush keeps between sittings: the top ten, the initials last used, and the best daily run of each day."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date

from game.play.rush.top_ten import INITIALS, TopTen, TopTenEntry
from game.play.save_store import SaveStore

_TOPIC = "rush"
UNSIGNED = "-" * INITIALS


class RushScores:
    """A run that cannot be read is left out of the table, and set aside in the file."""

    def __init__(self, saves: SaveStore) -> None:
        self._saves = saves
        self._kept = saves.shared(_TOPIC)
        self.top_ten = TopTen()
        self.unreadable: list[object] = []
        for row in self._listed("runs"):
            try:
                for entry in TopTen.from_data({"runs": [row]}).entries:
                    self.top_ten = self.top_ten.with_entry(entry)
            except ValueError:
                self.unreadable.append(row)
        self._before = self.top_ten

    @property
    def initials(self) -> str:
        with suppress(ValueError):
            return TopTenEntry(self._kept.get("initials", UNSIGNED), 0, 0, 0, date.min).initials
        return UNSIGNED

    def best(self, day: date | None = None) -> int:
        """Of all runs, or of the daily runs on a day."""
        if day is None:
            return max((entry.score for entry in self.top_ten.entries), default=0)
        scores = [entry.score for entry in self.top_ten.entries if entry.daily and entry.day == day]
        scores.append(self._days().get(day.isoformat(), 0))
        return max(scores)

    def note_day(self, entry: TopTenEntry) -> None:
        """A daily run counts for its day's best, whether or not it is entered."""
        if entry.daily and entry.score:
            self._kept["days"] = {**self._days(), entry.day.isoformat(): max(entry.score, self.best(entry.day))}
            self._saves.keep_shared(_TOPIC, self._kept)

    def enter(self, entry: TopTenEntry) -> int | None:
        """Keep a finished run at once, and return its place if it has one."""
        self._before = self.top_ten
        self.note_day(entry)
        if self.unreadable:
            self._kept["unreadable"] = [*self._listed("unreadable"), *self.unreadable]
            self.unreadable = []
        self.sign(entry, entry.initials)
        return self._before.place(entry.score)

    def sign(self, entry: TopTenEntry, initials: str) -> None:
        """Put other initials to the run last entered."""
        self.top_ten = self._before.with_entry(replace(entry, initials=initials))
        self._kept |= {**self.top_ten.to_data(), "initials": initials}
        self._saves.keep_shared(_TOPIC, self._kept)

    def _days(self) -> dict[str, int]:
        """Each day's best. Older files have `daily` instead, with one day's."""
        kept = self._kept.get("days")
        pairs = list(kept.items()) if isinstance(kept, dict) else []
        match self._kept.get("daily"):
            case {"day": str(day), "score": score}:
                pairs.append((day, score))
        good = [(day, score) for day, score in pairs if type(score) is int and 0 < score < 10**9]
        return dict(sorted(good))  # of a day's two scores, the higher comes last and stays

    def _listed(self, key: str) -> list[object]:
        """An object in a list's place becomes text, or setting it aside could nest it deeper than can be kept."""
        kept = self._kept.get(key, [])
        return kept if isinstance(kept, list) else [json.dumps(kept) if isinstance(kept, dict) else kept]
