"""What is settled before the draw: who enters, the format, the games and the length of a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import comb

from game.ai import LEVELS
from game.engine import Rules, RulesError
from game.engine.games import GAMES, Game
from game.play import seating
from game.play.display_names import STAND_INS
from game.play.profiles import Profile
from game.play.record import Occasion, Seat, Setup

FEWEST, MOST = 3, 8  # entrants
SCRAMBLE = "scramble"  # among the names of games

_FIRST_GAME = "classic"


class Format(StrEnum):
    KNOCKOUT = "knockout"
    LEAGUE = "league"


class Length(StrEnum):
    ONE_ROUND = "one round"
    SHORT = "short"
    FULL = "full"


_USUAL_ROUNDS = {Length.ONE_ROUND: 1, Length.SHORT: 2, Length.FULL: 3.5}
_MINUTES_A_PERSON = 2.5  # in a round
_MINUTES_OF_SCRAMBLE = 4.5


@dataclass(frozen=True)
class Plan:
    entrants: tuple[Seat, ...]
    format: Format = Format.KNOCKOUT
    games: tuple[str, ...] = (_FIRST_GAME,)  # one a round, in this order and round again
    length: Length = Length.ONE_ROUND

    @classmethod
    def first(cls, profiles: Sequence[Profile]) -> "Plan":
        plan = cls(tuple(map(seating.person, profiles[:MOST])))
        while len(plan.entrants) < FEWEST:
            plan = plan.entering(plan.next_guest)
        return plan

    @property
    def people(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.entrants) if seat.is_person)

    @property
    def playable(self) -> bool:
        return FEWEST <= len(self.entrants) <= MOST and bool(self.people and self.games)

    @property
    def rounds(self) -> int:
        """Without any play-off."""
        size = len(self.entrants)
        return (size - 1).bit_length() if self.format is Format.KNOCKOUT else size - 1 + size % 2

    @property
    def matches(self) -> int:
        """With the match for third place, and without any play-off."""
        size = len(self.entrants)
        return size - (size == FEWEST) if self.format is Format.KNOCKOUT else comb(size, 2)

    @property
    def minutes(self) -> int:
        """A guess, to the nearest five. Matches between computers take no time."""
        size, people = len(self.entrants), len(self.people)
        cards = _MINUTES_A_PERSON * _USUAL_ROUNDS[self.length] * 2 * people / size
        scramble = _MINUTES_OF_SCRAMBLE * (1 - comb(size - people, 2) / comb(size, 2))
        each = [scramble if self.game_in(number) == SCRAMBLE else cards for number in range(self.rounds)]
        return 5 * max(1, round(self.matches * sum(each) / len(each) / 5))

    @property
    def next_guest(self) -> Seat:
        names = {seat.name for seat in self.entrants}
        numbers = range(len(self.entrants) + 1, 2 * MOST + 2)
        return next(Seat(name) for number in numbers if (name := f"Guest {number}") not in names)

    def game_in(self, round_number: int) -> str:
        """Rounds count from 0."""
        return self.games[round_number % len(self.games)]

    def setup(self, game: str, seats: tuple[Seat, ...], dealer: int) -> Setup:
        rules = seating.for_players(GAMES[game], 2)
        if self.length is Length.SHORT:
            rules = Rules.of(game, **{**rules.house_rules, "target": seating.short_target(rules)})
        return Setup(rules, seats, Occasion.LOCAL, dealer, round_limit=1 if self.length is Length.ONE_ROUND else None)

    def entering(self, seat: Seat) -> "Plan":
        return replace(self, entrants=(*self.entrants, seat))

    def with_entrant(self, number: int, seat: Seat | None) -> "Plan":
        """None takes them off the list."""
        return replace(self, entrants=(*self.entrants[:number], *filter(None, [seat]), *self.entrants[number + 1 :]))

    def toggling(self, game: str) -> "Plan":
        others = tuple(each for each in self.games if each != game)
        return replace(self, games=others if game in self.games else (*others, game))

    def again(self) -> "Plan":
        """For one more, which goes on through the games from where this one stopped."""
        start = self.rounds % len(self.games)
        return replace(self, games=self.games[start:] + self.games[:start])

    def brought_up_to_date(self, profiles: Sequence[Profile]) -> "Plan":
        """A profile has its name and face of today, a deleted one plays on as a guest, and the rest are told apart."""
        known = {profile.id: seating.person(profile) for profile in profiles}
        seats = tuple(known.get(seat.profile) or replace(seat, profile="") for seat in self.entrants)
        everyone = Setup(Rules.of(_FIRST_GAME), _computers_apart(seats))
        return replace(self, entrants=seating.with_faces(everyone, profiles).seats)


def games_for_two(games: Iterable[Game]) -> list[Game]:
    return [game for game in games if _two_can_play(game)]


def _two_can_play(game: Game) -> bool:
    try:
        seating.for_players(game, 2)
    except RulesError:
        return False
    return True


def _computers_apart(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The first of a level is its own player. Any other is a stand-in, or failing that a player who is not entered."""
    levels = [seat.level for seat in seats]
    idle = [(level.face, level.person) for level in reversed([*LEVELS.values()]) if level.number not in levels]
    spare = iter([*STAND_INS.items(), *idle])

    def cast(number: int, seat: Seat) -> Seat:
        own = seating.computer(seat.level)
        face, name = next(spare, (own.face, own.name)) if seat.level in levels[:number] else (own.face, own.name)
        return replace(own, name=name, face=face)

    return tuple(seat if seat.is_person else cast(number, seat) for number, seat in enumerate(seats))
