"""Going over a round that has been played: its steps, its deck, and Master's opinion of a person's moves."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.ai import Appraisal, appraise
from game.engine import Card, Match, Turn, shuffled
from game.engine.events import Dealt, Event, Laid
from game.host.jobs import BackgroundJob, Thinker
from game.play.director import thinking_seed
from game.play.record import Record, RoundRecord
from game.text import Message, Text, counted, decimal

COSTLIEST = 3
_MISTAKE, _BLUNDER = 1, 3  # points


class Grade(Enum):
    BEST = auto()
    SOUND = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


GRADE_NAMES: Mapping[Grade, Text] = {
    Grade.BEST: Message("Master’s choice"),
    Grade.SOUND: Message("No mistake"),
    Grade.SLIP: Message("A slip"),
    Grade.MISTAKE: Message("A mistake"),
    Grade.BLUNDER: Message("A blunder"),
}


@dataclass(frozen=True)
class DealtCard:
    card: Card
    seat: int | None  # None for the table
    deal: int  # 0 for a card drawn after a move


def rounds_to_review(record: Record, match: Match) -> range:
    """Not a round that is still being played, whose cards are hidden."""
    return range(1, len(record.rounds) + (record.decided(match) or not match.in_round))


class Replay:
    """One round, step by step. Step n is the moment before move n, counted from 0; the last step is the end."""

    def __init__(self, record: Record, number: int) -> None:
        steps = list(record.steps())
        self.rounds = rounds_to_review(record, steps[-1])
        if number not in self.rounds:
            raise ValueError(f"Round {number} has not been played to its end")
        self.record, self.number = record, number
        self.deck = record.rounds[number - 1].deck
        # Until the match is over, the seed would tell the decks to come.
        self.seed = record.seed if record.decided(steps[-1]) else None
        self.matches = [match for match in steps if match.round_number == number]
        self.turns: tuple[Turn, ...] = self.matches[-1].round.history
        self._before = [match for match in steps if match.round_number < number][-1]

    @property
    def follows_seed(self) -> bool:
        """Whether the seed is known, and shuffling by it gives this very deck."""
        return self.seed is not None and shuffled(self.record.setup.rules, self.seed, self.number) == self.deck

    def events(self, step: int) -> list[Event]:
        """What leads from this step to the next."""
        return self.matches[step].play(self.turns[step].move)[1]

    def dealt(self) -> list[DealtCard]:
        """Where the cards went, from the top. In a round that was conceded, some never left the stock."""
        happenings = [self._before.deal(self.deck)[1], *map(self.events, range(len(self.turns)))]
        dealt: list[DealtCard] = []
        for match, events in zip(self.matches, happenings, strict=True):
            for event in events:
                if isinstance(event, Laid):
                    dealt += [DealtCard(card, None, 1) for card in event.cards]
                elif isinstance(event, Dealt):
                    deal = 0 if event.drawn else match.round.deal
                    dealt += [DealtCard(card, event.seat, deal) for card in event.cards if card]
        return dealt

    def record_from(self, step: int) -> Record:
        """A copy to play on from. It has no later round, and no seed to deal one by."""
        moves = tuple(turn.move for turn in self.turns[:step])
        rounds = (*self.record.rounds[: self.number - 1], RoundRecord(self.deck, moves))
        return replace(self.record, id="practice", seed=0, rounds=rounds, conceded=None)


class Analysis:
    """Has one seat's moves appraised, one at a time and from that seat's view alone. It never waits."""

    def __init__(self, replay: Replay, seat: int, thinker: Thinker) -> None:
        self.replay, self.seat = replay, seat
        self.steps = [step for step, turn in enumerate(replay.turns) if turn.seat == seat]
        self.appraisals: dict[int, Appraisal] = {}  # by step
        self._thinker = thinker
        self._asked: tuple[int, BackgroundJob[Appraisal]] | None = None

    @property
    def done(self) -> bool:
        return len(self.appraisals) == len(self.steps)

    def update(self, looking_at: int = 0) -> None:
        """The moves from the step being looked at come first."""
        if self._asked and self._asked[1].done():
            self.appraisals[self._asked[0]] = self._asked[1].result()
            self._asked = None
        if not self._asked and not self.done:
            waiting = [step for step in self.steps if step not in self.appraisals]
            step = next((each for each in waiting if each >= looking_at), waiting[0])
            match, move = self.replay.matches[step], self.replay.turns[step].move
            # The hint's own seed, so that a hint that was followed is never marked down.
            seed = thinking_seed(self.replay.record, match)
            self._asked = step, self._thinker.think(appraise, match.view(self.seat), move, seed)

    def stop(self) -> None:
        """Free the thinker. The next `update` goes on from here."""
        if self._asked:
            self._asked[1].cancel()
        self._asked = None

    def grade(self, step: int) -> Grade | None:
        """None for another seat's move, and for one not reached yet."""
        appraisal = self.appraisals.get(step)
        if appraisal is None:
            return None
        if not appraisal.mistake:
            return Grade.BEST if appraisal.best == self.replay.turns[step].move else Grade.SOUND
        if appraisal.decisive or appraisal.cost >= _BLUNDER:
            return Grade.BLUNDER
        return Grade.MISTAKE if appraisal.cost >= _MISTAKE else Grade.SLIP

    def costliest(self) -> list[int]:
        """The steps of the worst mistakes, worst first. One that decided the match outweighs any points."""
        mistakes = {step: (each.decisive, each.cost) for step, each in sorted(self.appraisals.items()) if each.mistake}
        return sorted(mistakes, key=mistakes.__getitem__, reverse=True)[:COSTLIEST]


def cost_words(appraisal: Appraisal) -> Text:
    """What a move other than Master's cost, without a figure."""
    if appraisal.decisive or not appraisal.mistake:
        return _cost_without_points(appraisal)
    if appraisal.cost >= _BLUNDER:
        return Message("Cost several points")
    if appraisal.cost >= _MISTAKE:
        return Message("Cost a point or two")
    return Message("Cost less than a point")


def cost_figure(appraisal: Appraisal) -> Text:
    """The same, as exactly as it is known."""
    cost, noise = appraisal.cost, appraisal.noise
    if math.isinf(noise) or not (cost or noise):
        return _cost_without_points(appraisal)
    if noise:
        return Message("Cost about {cost} ± {margin} points", cost=decimal(cost), margin=decimal(max(0.1, noise)))
    if cost % 1:
        return Message("Cost {cost} points", cost=decimal(cost, ".3g"))
    return counted("Cost {n} point", "Cost {n} points", int(cost))


def _cost_without_points(appraisal: Appraisal) -> Text:
    if appraisal.decisive:
        return Message("It could have turned the match")
    if math.isinf(appraisal.noise):
        return Message("Too crowded a table to tell")
    return Message("Too close to call") if appraisal.noise or appraisal.cost else Message("As good as Master’s")
