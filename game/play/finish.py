"""How a side stands that can score only by winning one line, and then wins the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.engine import Rules
from game.engine.parts.lines import Line
from game.engine.scoring import Scores, Tally
from game.play.parties import Party
from game.text import Message, Text


class Standing(Enum):
    WON = auto()
    OPEN = auto()
    MISSED = auto()
    BEATEN = auto()  # another side was sure of its own line first


@dataclass(frozen=True)
class Need:
    side: int
    line: Line
    standing: Standing

    @property
    def lost(self) -> bool:
        return self.standing in (Standing.MISSED, Standing.BEATEN)

    @property
    def brief(self) -> Text:
        """To stand beside the side's mark."""
        line = self.line.phrase
        return {
            Standing.OPEN: Message("Needs {line}", line=line),
            Standing.WON: Message("Wins by {line}", line=line),
            Standing.MISSED: Message("Missed {line}", line=line),
            Standing.BEATEN: Message("Beaten to the finish"),
        }[self.standing]

    @property
    def outcome(self) -> Text:
        """For the count."""
        return Message("{why}: scores nothing", why=self.brief) if self.lost else self.brief

    @property
    def heading(self) -> Text:
        if self.lost:
            return Message("No finish")
        return Message("Finished!") if self.standing is Standing.WON else Message("For the finish")

    def told(self, side: Party) -> Text:
        name, line = side.name, self.line.phrase
        return {
            Standing.OPEN: Message("{side}: {line} wins the match, and nothing else scores", side=name, line=line),
            Standing.WON: Message("{side}: {line} wins the match", side=name, line=line),
            Standing.MISSED: Message("{side}: no points this round, without {line}", side=name, line=line),
            Standing.BEATEN: Message("{side}: another side finished first", side=name),
        }[self.standing]


def needs_of(rules: Rules, lines: Sequence[Tally], before: Scores, finisher: int | None) -> tuple[Need, ...]:
    """`finisher` is the side that was first to make sure of its line, if one did before the leftovers."""
    ending = rules.game.ending
    finisher = ending.finisher(rules, lines, before) if finisher is None else finisher

    def standing(side: int, tally: Tally) -> Standing:
        if side == finisher:
            return Standing.WON
        if not tally.open_to(side):
            return Standing.MISSED
        return Standing.OPEN if finisher is None else Standing.BEATEN

    return tuple(
        Need(side, tally.line, standing(side, tally))
        for side, line in enumerate(ending.needs(rules, before))
        for tally in lines
        if tally.line.id == line
    )
