"""What the computer's players say, and how they look. They hear only what the whole table sees."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.engine.events import Built, Event, LastDeal, Leftovers, Played, RoundScored, Swept, Taken
from game.engine.scoring import RoundScore, leader
from game.play.house_talk import house_lines
from game.play.record import Record
from game.play.tour.stars import story_of
from game.text import BLANK, Text
from game.venues.venue import Cue, Opponent


class Mood(StrEnum):
    CALM = "calm"
    PLEASED = "pleased"
    SHOCKED = "shocked"
    GLUM = "glum"


@dataclass(frozen=True)
class Remark:
    seat: int
    mood: Mood
    words: Text = BLANK  # empty for a look alone


_Reaction = tuple[int, Mood, Cue | None]

_SPOKEN: Mapping[str, frozenset[Cue]] = {
    "chatty": frozenset(Cue),
    "quiet": frozenset((Cue.GREETING, Cue.REMATCH, Cue.WIN, Cue.LOSE)),
    "silent": frozenset(),
}
_HOST = 1  # the seat of whoever's table it is
_LULL = 14  # moves without a line, before anyone remarks on a mere build


class Talk:
    """One for a match, undos included. Each call takes the talk setting, and at most one of its remarks has words."""

    def __init__(self, record: Record, opponent_of: Callable[[str], Opponent | None]) -> None:
        self._setup = setup = record.setup
        self._computers = [number for number, seat in enumerate(setup.seats) if not seat.is_person]
        self._resumed = any(played.moves for played in record.rounds)
        self._rematch = bool(record.series)
        prizes = (prize for card in setup.rules.pack if (prize := setup.rules.prize(card)) and prize.points)
        self._prize = max(prizes, key=lambda line: line.points, default=None)
        self._signature = next((line for line in setup.rules.lines if line.featured), None)
        self._said: set[str] = set()
        self._moves_since = 0
        self._lines: dict[tuple[int, Cue], list[Text]] = {}
        for seat in self._computers:
            opponent = opponent_of(face := setup.seats[seat].face)
            for cue, lines in (opponent.lines if opponent else house_lines().get(face, {})).items():
                self._lines[seat, cue] = random.Random(f"{record.id} {seat} {cue}").sample(lines, len(lines))
        if self._resumed:
            self._catch_up(record)

    def greet(self, setting: str, met_before: bool = False) -> list[Remark]:
        """Nothing in a resumed match."""
        cue = Cue.REMATCH if met_before or self._rematch else Cue.GREETING
        return [] if self._resumed else self._voice([(seat, Mood.PLEASED, cue) for seat in self._rivals()], setting)

    def dawdle(self, setting: str) -> list[Remark]:
        """For when a person has been thinking a long while."""
        remarks = self._voice([(seat, Mood.CALM, Cue.DAWDLE) for seat in self._rivals()], setting)
        return [remark for remark in remarks if remark.words]

    def hear(self, event: Event, setting: str) -> list[Remark]:
        """Give it every event, in order."""
        self._moves_since += isinstance(event, Played)
        return self._voice(self._reactions(event), setting)

    def _catch_up(self, record: Record) -> None:
        """A save does not hold what was said, so drop every line that may have been."""
        for event in story_of(record).events:
            for seat, _, cue in self._reactions(event):
                if cue:
                    self._next_line(seat, cue)
        for seat in self._computers:
            self._lines.pop((seat, Cue.DAWDLE), None)

    def _voice(self, reactions: list[_Reaction], setting: str) -> list[Remark]:
        remarks: list[Remark] = []
        for seat, mood, cue in reactions:
            free = not any(remark.words for remark in remarks)
            due = cue in _SPOKEN[setting] and (cue is not Cue.BUILD or self._moves_since >= _LULL)
            remarks.append(Remark(seat, mood, self._next_line(seat, cue) if cue and due and free else BLANK))
        if any(remark.words for remark in remarks):
            self._moves_since = 0
        return remarks

    def _next_line(self, seat: int, cue: Cue) -> Text:
        fresh = (line for line in self._lines.get((seat, cue), ()) if line not in self._said)
        line = next((line for line in fresh if self._prize or "{prize}" not in line), BLANK)
        self._said.add(line)
        return line.filled(prize=self._prize.name) if self._prize else line

    def _reactions(self, event: Event) -> list[_Reaction]:
        usual, side = self._usual_reactions(event), self._paid_by_signature(event)
        rules = self._setup.rules
        if side is None or _HOST not in self._computers:
            return usual
        if side == rules.side_of(_HOST):
            return [(_HOST, Mood.PLEASED, Cue.SIGNATURE), *usual]
        to_a_person = any(map(self._is_person, rules.seats_of(side)))
        return [(_HOST, Mood.GLUM, Cue.SIGNATURE_LOST if to_a_person else None), *usual]

    def _paid_by_signature(self, event: Event) -> int | None:
        """The side that has just scored the table's signature, or taken one of its cards."""
        line, rules = self._signature, self._setup.rules
        match event:
            case Taken(seat, move, outcome) if line:
                rewarded = line.rewards(rules, (*outcome.things, *outcome.table), seat, move)
                if rewarded or any(card in line.cards for card in (move.card, *move.targets)):
                    return None if outcome.sweep else rules.side_of(seat)  # a sweep has the next word
            case Swept(seat) if line and line.sweep_points:
                return rules.side_of(seat)
            case Leftovers(side) if line and line.passing:
                return side
        return None

    def _usual_reactions(self, event: Event) -> list[_Reaction]:
        match event:
            case Swept(points=0) if self._setup.rules.sweep_points:  # they have stopped
                return []
            case Swept():
                return self._coup(event.seat, Cue.SWEEP, Cue.SWEPT, Mood.SHOCKED)
            case Taken() | Built():
                return self._move(event)
            case LastDeal() if self._setup.rules.draw or self._setup.rules.deals > 1:
                return [(seat, Mood.CALM, Cue.LAST_DEAL) for seat in self._computers]
            case RoundScored():
                return [self._verdict(seat, event.score) for seat in self._computers]
        return []

    def _move(self, event: Taken | Built) -> list[_Reaction]:
        seat, victims = event.seat, event.stolen_from
        if event.outcome.sweep:
            return []  # the sweep is the next event
        if isinstance(event, Taken) and self._prize and self._prize.cards[0] in (event.move.card, *event.move.targets):
            return self._coup(seat, Cue.PRIZE, Cue.PRIZE_LOST, Mood.GLUM)
        if victims:
            gloat = Cue.STEAL if any(map(self._is_person, victims)) else None
            protest = Cue.ROBBED if self._is_person(seat) else None
            everyone = [(seat, Mood.PLEASED, gloat), *((other, Mood.SHOCKED, protest) for other in victims)]
            return [reaction for reaction in everyone if reaction[0] in self._computers]
        return [(seat, Mood.CALM, Cue.BUILD)] if isinstance(event, Built) and seat in self._computers else []

    def _coup(self, seat: int, boast: Cue, lament: Cue, dismay: Mood) -> list[_Reaction]:
        """Lines are addressed to the traveller, so a rival laments aloud only what a person did."""
        return [
            (other, dismay, lament if self._is_person(seat) else None)
            if self._apart(seat, other)
            else (other, Mood.PLEASED, boast if other == seat else None)
            for other in self._computers
        ]

    def _verdict(self, seat: int, score: RoundScore) -> _Reaction:
        rules = self._setup.rules
        best = leader(score.points) if score.winner is None else score.winner
        if best is None:
            return seat, Mood.CALM, None
        if best == rules.side_of(seat):
            return seat, Mood.PLEASED, Cue.WIN if score.winner is not None and seat in self._rivals() else None
        beaten_by_person = score.winner is not None and any(map(self._is_person, rules.seats_of(best)))
        return seat, Mood.GLUM, Cue.LOSE if beaten_by_person else None

    def _rivals(self) -> list[int]:
        return [seat for seat in self._computers if all(self._apart(seat, person) for person in self._setup.people)]

    def _apart(self, seat: int, other: int) -> bool:
        return self._setup.rules.side_of(seat) != self._setup.rules.side_of(other)

    def _is_person(self, seat: int) -> bool:
        return self._setup.seats[seat].is_person
