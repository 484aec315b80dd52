"""A game together with its house rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any

from game.engine.cards import Card, Cards, Values
from game.engine.content import from_data, to_data
from game.engine.definition import Game
from game.engine.errors import RulesError, quoted
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES, SWEEPS_STOP_AT, RuleValue, priced_lines
from game.engine.moves import Build
from game.engine.parts.lines import Line, Ties
from game.text import Text


@dataclass(frozen=True)
class Rules:
    """Make one with `Rules.of` or `Rules.from_dict`, which check it."""

    game: Game
    target: int
    draw: bool
    players: int = 2
    partners: bool = False
    sweeps: bool = True
    count_out: bool = False
    must_capture: bool = False
    courts: str = "one"
    ace_high: bool = False
    raise_own: bool = True
    owner_may_trail: bool = False
    builds_in_sums: bool = False
    twin_builds: bool = True
    jokers: bool = True
    line_points: tuple[tuple[str, int], ...] = ()  # the house rule `points`, by line id
    cancel_sweeps: bool = False
    sweeps_until: str = "end"
    must_pair: bool = False
    loose_in_raise: bool = False
    partner_builds: bool = False
    carry_ties: bool = False
    ten_stops_sweeps: bool = False
    finish: bool = False
    # What earlier rounds have done to this one; see `for_round`.
    carried: Ties = ()
    sweeps_stopped: bool = False

    @classmethod
    def of(cls, game: str | Game, **house_rules: RuleValue) -> "Rules":
        return cls.from_dict({"game": game, **house_rules})

    @classmethod
    def from_dict(cls, given: object) -> "Rules":
        """Read `{"game": ..., house rules}`."""
        if not isinstance(given, Mapping) or "game" not in given:
            raise RulesError('The rules must name a game, as in {"game": "classic"}')
        game = _game(given["game"])
        plain = _plain(game)
        rules = replace(plain, **_read(game, {key: value for key, value in given.items() if key != "game"}))
        for name, choice in rules.house_rules.items():
            rule = HOUSE_RULES[name]
            if not rule.offered(rules):
                refusal = f"cannot be changed in {game.name}" if name in game.fixed else rule.refusal
                raise RulesError(f"The house rule {name} {refusal or f'means nothing in {game.name}'}")
            if choice in rule.choices and choice not in rule.choices_in(rules):
                raise RulesError(f"The house rule {name} cannot be {choice} in {game.name}")
        if rules.partners and rules.players != 4:
            raise RulesError(f"The house rule partners {HOUSE_RULES['partners'].refusal}")
        if not game.dealing.fits(rules):
            raise RulesError(f"The pack of {game.name} is too small to deal to {rules.players} players")
        return rules

    def to_dict(self) -> dict[str, Any]:
        """The game, by name if it is one of `GAMES` and otherwise in full, and the house rules in force."""
        shipped = GAMES.get(self.game.name) == self.game
        return {"game": self.game.name if shipped else to_data(self.game), **self.house_rules}

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # Without what is cached, which would travel to the worker with every question.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    @property
    def house_rules(self) -> dict[str, RuleValue]:
        """Those that are not at the game's default."""
        plain = _plain(self.game)
        return {
            name: rule.chosen(self) for name, rule in HOUSE_RULES.items() if rule.chosen(self) != rule.chosen(plain)
        }

    def for_round(self, scores: Sequence[int], carried: Ties = ()) -> "Rules":
        """As they stand in a round that begins on these scores, with these ties carried into it."""
        stopped = self.ten_stops_sweeps and self.sweeps and max(scores) >= SWEEPS_STOP_AT
        if (carried, stopped) == (self.carried, self.sweeps_stopped):
            return self
        return replace(self, carried=carried, sweeps_stopped=stopped)

    def allows_sweep(self, stock: int, held: int) -> bool:
        """Whether clearing the table is a sweep, with so many cards in the stock and in all hands before the move."""
        return stock > 0 or self.sweeps_until == "end" or (self.sweeps_until == "last-card" and held > 1)

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % self.players if self.partners else None

    @cached_property
    def pack(self) -> Cards:
        return tuple(card for card in self.game.pack if self.jokers or not card.is_joker)

    @property
    def hand_size(self) -> int:
        return self.game.dealing.hand_size

    @property
    def short_deal(self) -> int:
        """How many cards the last deal has, if they are too few for full hands; otherwise 0."""
        return self.game.dealing.short_deal(self)

    @cached_property
    def deals(self) -> int:
        """How many deals make a round."""
        return self.game.dealing.deals(self)

    def values(self, card: Card, seat: int | None = None) -> Values:
        """What a card can count as on the table or in a build, in this seat's move. Empty if it only pairs."""
        return (self._values.get(seat) or self._values[None])[0].get(card, ())

    def hand_values(self, card: Card, seat: int | None = None) -> Values:
        """What a card can take, played by this seat."""
        return (self._values.get(seat) or self._values[None])[1].get(card, ())

    @cached_property
    def highest_value(self) -> int:
        """That anybody's card can take."""
        return max(
            (value for _, hand in self._values.values() for card in self.pack for value in hand[card]), default=0
        )

    @property
    def wild_joker(self) -> Card | None:
        """One of the pack's jokers, if they have a range of values."""
        return next((card for card in self.pack if card.is_joker and len(self.hand_values(card)) > 2), None)

    def in_sums(self, build: Build) -> bool:
        """Whether it counts as one card of its value in a take."""
        return self.game.building.in_sums(self, build)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """What a round scores, in the order of counting out."""
        return tuple(filter(None, (line.within(self.pack) for line in self._priced())))

    @cached_property
    def stopped_lines(self) -> tuple[Line, ...]:
        """Those of the match that this round does not score."""
        usual = replace(self, sweeps_stopped=False).lines if self.sweeps_stopped else ()
        return tuple(line for line in usual if line not in self.lines)

    @cached_property
    def sweep_points(self) -> int:
        return sum(line.sweep_points for line in self.lines)

    @property
    def round_points(self) -> int:
        """What a round holds, with one sweep and no tie."""
        return sum(line.round_points for line in self.lines)

    def points(self, card: Card) -> int:
        """What a card scores by itself, majorities and sets aside."""
        return self._points.get(card, 0)

    def share(self, card: Card) -> float:
        """A card's share of the majorities and sets that it counts towards."""
        return sum(line.card_share(card) for line in self.lines)

    def greedy_worth(self, card: Card) -> float:
        worths = self.game.worths
        if worths.besides is None:
            return self.points(card) + worths.every + self.share(card)
        return self.points(card) + worths.every + worths.besides.get(card.suit, 0) + worths.besides.get(card.rank, 0)

    @cached_property
    def prizes(self) -> Cards:
        """The cards that score one by one."""
        return tuple(dict.fromkeys(card for line in self.lines if line.prizes for card in line.cards))

    def prize(self, card: Card) -> Line | None:
        """The line that is about this card alone, such as Big Cassino."""
        return next((line for line in self.lines if line.cards == (card,)), None)

    def card_name(self, card: Card) -> Text:
        """Its face. Jokers share one, so a joker that has a name of its own goes by that."""
        return self.card_title(card) if card.is_joker else card.name

    def card_phrase(self, card: Card) -> Text:
        """Its title with any article that it takes: the settebello."""
        line = self.prize(card)
        return line.phrase if line and line.nickname else card.name

    def card_title(self, card: Card) -> Text:
        """Its nickname if it has one, such as Big Cassino, or else its face."""
        line = self.prize(card)
        return line.name if line and line.nickname else card.name

    def winner(self, scores: Sequence[int], final: bool = False) -> int | None:
        """The side that has won a match with these scores. After a `final` round, the lead is enough."""
        return self.game.ending.winner(self, scores, final)

    def _priced(self) -> Iterator[Line]:
        prices, ties = dict(self.line_points), dict(self.carried)
        for usual in priced_lines(self.game):
            line = usual.paying(prices.get(usual.id, usual.points), ties.get(usual.id, 0))
            if not usual.sweep_points:
                yield from [line] if line.points or usual in self.game.lines else []
            elif line.points and self.sweeps and not self.sweeps_stopped:
                yield line.cancelling() if self.cancel_sweeps else line

    @cached_property
    def _values(self) -> dict[int | None, tuple[dict[Card, Values], dict[Card, Values]]]:
        seats = (None, *(each.seat for each in self.game.seat_values))
        return {seat: self.game.card_values(seat, self.ace_high) for seat in seats}

    @cached_property
    def _points(self) -> dict[Card, int]:
        return {card: sum(line.card_points(card) for line in self.lines) for card in self.pack}


@lru_cache(maxsize=64)
def _plain(game: Game) -> Rules:
    defaults = {"target": game.ending.target, "draw": game.dealing.always_draw, **game.defaults}
    return Rules(game, **_read(game, defaults))


def _game(given: object) -> Game:
    if isinstance(given, dict) and "part" in given:
        given = from_data(Game, given, "definition")
    if isinstance(given, Game):
        return given
    if not isinstance(given, str) or given not in GAMES:
        raise RulesError(f"Unknown game {quoted(given)}; choose from {', '.join(GAMES)}")
    return GAMES[given]


def _read(game: Game, given: Mapping[Any, object]) -> dict[str, Any]:
    """House rules by name, as fields of `Rules`."""
    for name in given:
        if not isinstance(name, str) or name not in HOUSE_RULES:
            raise RulesError(f"Unknown house rule {quoted(name)}; choose from {', '.join(HOUSE_RULES)}")
    return {HOUSE_RULES[name].field: HOUSE_RULES[name].read(game, value) for name, value in given.items()}
