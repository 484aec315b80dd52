"""A game together with its house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from game.engine.cards import Card, Cards, Values
from game.engine.content import from_data, to_data
from game.engine.definition import Game, RuleValue
from game.engine.errors import RulesError, quoted
from game.engine.games import GAMES
from game.engine.moves import Build
from game.engine.parts.lines import Line
from game.engine.parts.taking import COURT_TAKES
from game.engine.parts.values import values_text
from game.text import Message, Text, counted, in_context, verbatim

__all__ = ["HOUSE_RULES", "HouseRule", "RuleValue", "Rules", "choice_name"]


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
        rules = replace(plain, **{key: _read(key, value) for key, value in given.items() if key != "game"})
        for name in rules.house_rules:
            if not HOUSE_RULES[name].offered(rules):
                refusal = f"cannot be changed in {game.name}" if name in game.fixed else HOUSE_RULES[name].refusal
                raise RulesError(f"The house rule {name} {refusal or f'means nothing in {game.name}'}")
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
        return {name: getattr(self, name) for name in HOUSE_RULES if getattr(self, name) != getattr(plain, name)}

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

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
        scored = (line for line in self.game.lines if self.sweeps or not line.sweep_points)
        return tuple(filter(None, (line.within(self.pack) for line in scored)))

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

    def card_title(self, card: Card) -> Text:
        """Its nickname if it has one, such as Big Cassino, or else its face."""
        line = self.prize(card)
        return line.name if line and line.nickname else card.name

    def winner(self, scores: Sequence[int], final: bool = False) -> int | None:
        """The side that has won a match with these scores. After a `final` round, the lead is enough."""
        return self.game.ending.winner(self, scores, final)

    @cached_property
    def _values(self) -> dict[int | None, tuple[dict[Card, Values], dict[Card, Values]]]:
        seats = (None, *(each.seat for each in self.game.seat_values))
        return {seat: self.game.card_values(seat, self.ace_high) for seat in seats}

    @cached_property
    def _points(self) -> dict[Card, int]:
        return {card: sum(line.card_points(card) for line in self.lines) for card in self.pack}


@dataclass(frozen=True)
class HouseRule:
    name: str
    title: Text
    words: Text | Callable[[Rules], Text]
    applies: Callable[[Rules], bool] = lambda rules: True
    choices: Sequence[RuleValue] = (False, True)
    refusal: str = ""

    def meaning(self, rules: Rules) -> Text:
        return self.words(rules) if callable(self.words) else self.words

    def offered(self, rules: Rules) -> bool:
        return self.name not in rules.game.fixed and self.applies(rules)


def choice_name(choice: RuleValue) -> Text:
    if isinstance(choice, bool):
        return Message("On") if choice else Message("Off")
    return _CHOICE_NAMES.get(choice) or verbatim(choice)


@lru_cache(maxsize=64)
def _plain(game: Game) -> Rules:
    defaults = {"target": game.ending.target, "draw": game.dealing.always_draw, **game.defaults}
    return Rules(game, **{name: _read(name, value) for name, value in defaults.items()})


def _game(given: object) -> Game:
    if isinstance(given, dict) and "part" in given:
        given = from_data(Game, given, "definition")
    if isinstance(given, Game):
        return given
    if not isinstance(given, str) or given not in GAMES:
        raise RulesError(f"Unknown game {quoted(given)}; choose from {', '.join(GAMES)}")
    return GAMES[given]


def _read(name: object, value: object) -> Any:
    if not isinstance(name, str) or name not in HOUSE_RULES:
        raise RulesError(f"Unknown house rule {quoted(name)}; choose from {', '.join(HOUSE_RULES)}")
    choices = HOUSE_RULES[name].choices
    if type(value) is not type(choices[0]) or value not in choices:
        listed = " or ".join(str(choice).lower() for choice in choices)
        allowed = f"a whole number from {choices[0]} to {choices[-1]}" if isinstance(choices, range) else listed
        raise RulesError(f"The house rule {name} must be {allowed}, not {quoted(value)}")
    return value


def _of_building(name: str, title: Text, meaning: Text) -> HouseRule:
    return HouseRule(name, title, meaning, lambda rules: name in rules.game.building.house_rules)


def _high_aces(rules: Rules) -> Text:
    values = values_text(replace(rules, ace_high=True).values(Card("AS")))
    return Message("An ace counts {values}, in the hand or loose on the table.", values=values)


def _jokers(rules: Rules) -> Text:
    values = [rules.hand_values(card) for card in rules.game.pack if card.is_joker]
    if len(values) == 6 and len(set(values)) == 1 and replace(rules, jokers=True).wild_joker:
        return Message("The pack has six jokers, each worth anything from {values}.", values=values_text(values[0]))
    return counted("The pack has {n} joker.", "The pack has {n} jokers.", len(values))


_CHOICE_NAMES: Mapping[RuleValue, Text] = {
    "one": in_context("how many a court takes", "One"),
    "one-or-three": in_context("how many a court takes", "One or three"),
    "any": in_context("how many a court takes", "Any"),
}
_HOUSE_RULES = (
    HouseRule(
        "players",
        Message("Players"),
        Message("How many seats there are at the table."),
        lambda rules: not rules.game.dealing.always_draw,
        range(2, 5),
        "must be 2 in a game where players always draw",
    ),
    HouseRule(
        "partners",
        Message("Partners"),
        Message("Players who sit opposite each other pool their captures."),
        lambda rules: rules.players == 4,
        refusal="needs four players",
    ),
    HouseRule(
        "draw",
        Message("Draw after each move"),
        Message("There is one deal, and you draw a card after each move while the stock lasts."),
        lambda rules: rules.players == 2 and not rules.game.dealing.always_draw,
        refusal="needs two players, and cannot be turned off in a game where they always draw",
    ),
    HouseRule(
        "sweeps",
        Message("Sweeps score"),
        Message("Clearing the table earns points."),
        lambda rules: any(line.sweep_points for line in rules.game.lines),
    ),
    HouseRule("target", Message("Target"), Message("The score that wins the match."), choices=range(1, 201)),
    HouseRule(
        "count_out",
        Message("Count out"),
        Message("Points are counted one item at a time, and the first to the target wins."),
    ),
    HouseRule("must_capture", Message("Must capture"), Message("A card that can take something may not be trailed.")),
    HouseRule(
        "courts",
        Message("A court takes"),
        Message("How many courts of its own rank a jack, queen or king may take at once."),
        lambda rules: not all(map(rules.hand_values, rules.pack)),
        tuple(COURT_TAKES),
    ),
    HouseRule("ace_high", Message("Aces high"), _high_aces, lambda rules: rules.game.high_ace is not None),
    _of_building("raise_own", Message("Raise your own build"), Message("An owner may raise their own single build.")),
    _of_building(
        "owner_may_trail",
        Message("Owner may trail"),
        Message("The owner of a build may trail, but still keeps the card that takes it."),
    ),
    _of_building(
        "builds_in_sums",
        Message("Builds in sums"),
        Message("In a take, a single build counts as one card of its value."),
    ),
    _of_building("twin_builds", Message("Twin builds"), Message("Two builds of one value may lie side by side.")),
    HouseRule("jokers", Message("Jokers"), _jokers, lambda rules: any(card.is_joker for card in rules.game.pack)),
)
HOUSE_RULES: Mapping[str, HouseRule] = MappingProxyType({rule.name: rule for rule in _HOUSE_RULES})
