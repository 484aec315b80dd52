"""Rounds played to a target."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.cards import Card, Cards
from game.engine.errors import EngineError, IllegalMoveError
from game.engine.events import Event, RoundScored
from game.engine.position import Move
from game.engine.round import Round
from game.engine.rules import Rules
from game.engine.scoring import RoundScore, Scores, score_round
from game.engine.view import PlayerView
from game.text import Message


def shuffled(rules: Rules, seed: int, round_number: int = 1) -> Cards:
    """The deck that a seed gives for a round, whoever plays and on any machine."""
    # Only random() is promised to stay the same across Python versions; shuffle() is not.
    generator = random.Random(f"deck {seed} {round_number}")
    return tuple(sorted(rules.pack, key=lambda _: generator.random()))


@dataclass(frozen=True)
class Match:
    """Immutable: `deal` and `play` return the new match and what happened."""

    rules: Rules
    first_dealer: int
    scores: Scores
    round_limit: int | None = None  # a tie for the lead at the limit is played off
    round_number: int = 0
    results: tuple[RoundScore, ...] = ()
    _round: Round | None = None

    @classmethod
    def start(
        cls,
        rules: Rules,
        first_dealer: int | None = None,
        scores: Sequence[int] | None = None,
        round_limit: int | None = None,
    ) -> "Match":
        """A match waiting for its first deck. By default the last seat deals, so that seat 0 plays first."""
        dealer = rules.players - 1 if first_dealer is None else first_dealer
        start = (0,) * rules.sides if scores is None else tuple(scores)
        if not _whole(dealer, 0) or dealer >= rules.players:
            raise EngineError(f"The first dealer must be a seat from 0 to {rules.players - 1}")
        if len(start) != rules.sides or not all(_whole(score, 0) for score in start):
            raise EngineError(f"The scores must be {rules.sides} whole numbers, one a side, none below 0")
        if round_limit is not None and not _whole(round_limit, 1):
            raise EngineError("The round limit must be a whole number, 1 or more")
        return cls(rules, dealer, start, round_limit)

    @classmethod
    def from_round(cls, arranged: Round) -> "Match":
        """A match in its first round, with the cards laid out by hand. They are taken on trust."""
        return replace(cls.start(arranged.rules, arranged.dealer), round_number=1, _round=arranged)

    @property
    def round(self) -> Round:
        """The round in play, or the one just finished."""
        if self._round is None:
            raise EngineError("No round has been dealt yet")
        return self._round

    @property
    def in_round(self) -> bool:
        return self._round is not None and not self._round.over

    @property
    def winner(self) -> int | None:
        """The side that has won."""
        return self.results[-1].winner if self.results else None

    @property
    def final_round(self) -> bool:
        return self.round_limit is not None and self.round_number >= self.round_limit

    def deal(self, deck: Sequence[Card]) -> tuple["Match", list[Event]]:
        """Begin the next round."""
        if self.in_round or self.winner is not None:
            raise EngineError("The round is still being played" if self.in_round else "The match is over")
        dealt, events = Round.start(self.rules, deck, (self.first_dealer + self.round_number) % self.rules.players)
        return replace(self, _round=dealt, round_number=self.round_number + 1), events

    def play(self, move: Move) -> tuple["Match", list[Event]]:
        """Make the move for the seat whose turn it is."""
        if self._round is None:
            raise IllegalMoveError(Message("No round has been dealt yet"))
        played, events = self._round.play(move)
        if not played.over:
            return replace(self, _round=played), events
        score = score_round(self.rules, played.piles, played.sweeps, self.scores, self.final_round, played.last_taker)
        events.append(RoundScored(score))
        return replace(self, _round=played, scores=score.after, results=(*self.results, score)), events

    def view(self, seat: int) -> PlayerView:
        now = self.round
        return PlayerView(
            rules=self.rules,
            seat=seat,
            hand=now.hands[seat],
            table=now.table,
            hand_sizes=tuple(map(len, now.hands)),
            stock_size=len(now.stock),
            piles=now.piles,
            sweeps=now.sweeps,
            last_taker=now.last_taker,
            dealer=now.dealer,
            turn=now.turn,
            deal=now.deal,
            history=now.history,
            scores=self.results[-1].before if now.over else self.scores,
            final_round=self.final_round,
        )


def _whole(number: object, least: int) -> bool:
    return type(number) is int and number >= least
