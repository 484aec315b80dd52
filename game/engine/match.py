"""Rounds played to a target."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.engine.cards import Card, Cards
from game.engine.errors import EngineError, IllegalMoveError, quoted
from game.engine.events import Event, RoundScored
from game.engine.parts.lines import Ties
from game.engine.position import Move
from game.engine.round import Round
from game.engine.rules import Rules
from game.engine.scoring import RoundScore, Scores
from game.engine.view import PlayerView
from game.text import Message

_MOST_TIES = 1000


def shuffled(rules: Rules, seed: int, round_number: int = 1) -> Cards:
    """The deck that a seed gives for a round, whoever plays and on any machine."""
    # Only random() is promised to stay the same across Python versions; shuffle() is not.
    generator = random.Random(f"deck {seed} {round_number}")
    while True:
        deck = tuple(sorted(rules.pack, key=lambda _: generator.random()))
        if not rules.game.dealing.misdealt(rules.players, deck):
            return deck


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
    carried: Ties = ()  # into the next round to be dealt

    @classmethod
    def start(
        cls,
        rules: Rules,
        first_dealer: int | None = None,
        scores: Sequence[int] | None = None,
        round_limit: int | None = None,
        carried: Mapping[str, int] | None = None,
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
        return cls(rules, dealer, start, round_limit, carried=() if carried is None else _ties(rules, carried))

    @classmethod
    def from_round(cls, arranged: Round) -> "Match":
        """A match in its first round, with the cards laid out by hand. They are taken on trust."""
        start = cls.start(arranged.rules, arranged.dealer, arranged.scores or None)
        return replace(start, round_number=1, _round=arranged)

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
        dealer = (self.first_dealer + self.round_number) % self.rules.players
        dealt, events = Round.start(self.rules.for_round(self.scores, self.carried), deck, dealer, self.scores)
        return replace(self, _round=dealt, round_number=self.round_number + 1), events

    def play(self, move: Move) -> tuple["Match", list[Event]]:
        """Make the move for the seat whose turn it is."""
        if self._round is None:
            raise IllegalMoveError(Message("No round has been dealt yet"))
        played, events = self._round.play(move)
        if not played.over:
            return replace(self, _round=played), events
        score = played.score(self.scores, self.final_round)
        events.append(RoundScored(score))
        results = (*self.results, score)
        return replace(self, _round=played, scores=score.after, results=results, carried=score.carried), events

    def view(self, seat: int) -> PlayerView:
        now = self.round
        return PlayerView(
            rules=now.rules,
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
            finisher=now.finisher,
        )


def _ties(rules: Rules, carried: Mapping[str, int]) -> Ties:
    if not rules.carry_ties:
        raise EngineError("Ties can be carried only with the house rule carry_ties")
    lines = [line.id for line in rules.lines if line.contested]
    for line, ties in carried.items():
        if line not in lines:
            raise EngineError(f"No tie can be carried for {quoted(line)}; choose from {', '.join(lines)}")
        if not _whole(ties, 0) or ties > _MOST_TIES:
            raise EngineError(
                f"The ties carried for {line} must be a whole number from 0 to {_MOST_TIES}, not {quoted(ties)}"
            )
    return tuple((line, carried[line]) for line in lines if carried.get(line))


def _whole(number: object, least: int) -> bool:
    return type(number) is int and number >= least
