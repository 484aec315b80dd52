"""A game together with its house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.engine.cards import Card, Cards
from game.engine.errors import RulesError, quoted
from game.engine.games import GAMES, Award, Game, Line, Values

RuleValue = bool | int | str

TO_TABLE = 2  # cards, in each pass of the first deal
COURT_TAKES = {"one": (1,), "one-or-three": (1, 3), "any": (1, 2, 3)}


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
    def of(cls, game: str, **house_rules: RuleValue) -> "Rules":
        return cls.from_dict({"game": game, **house_rules})

    @classmethod
    def from_dict(cls, given: object) -> "Rules":
        """Read `{"game": ..., house rules}`."""
        if not isinstance(given, Mapping) or "game" not in given:
            raise RulesError('The rules must name a game, as in {"game": "classic"}')
        name = given["game"]
        if not isinstance(name, str) or name not in GAMES:
            raise RulesError(f"Unknown game {quoted(name)}; choose from {', '.join(GAMES)}")
        chosen: dict[str, Any] = {key: _read(key, value) for key, value in given.items() if key != "game"}
        plain = _plain(GAMES[name])
        rules = cls(**{"game": plain.game, "target": plain.target, "draw": plain.draw, **chosen})
        for rule in HOUSE_RULES.values():
            if getattr(rules, rule.name) != getattr(plain, rule.name) and not rule.offered(rules):
                raise RulesError(f"The house rule {rule.name} {rule.refusal or f'means nothing in {name}'}")
        return rules

    def to_dict(self) -> dict[str, RuleValue]:
        """The game, and the house rules that are not at their default."""
        plain = _plain(self.game)
        changed = {name: getattr(self, name) for name in HOUSE_RULES if getattr(self, name) != getattr(plain, name)}
        return {"game": self.game.name, **changed}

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

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """What a round scores, in the order of counting out."""
        return tuple(line for line in self.game.lines if self.sweeps or line.award is not Award.SWEEPS)

    @cached_property
    def sweep_points(self) -> int:
        return sum(line.points for line in self.lines if line.award is Award.SWEEPS)

    @cached_property
    def highest_value(self) -> int:
        return max(value for card in self.pack for value in self.hand_values(card))

    @property
    def hand_size(self) -> int:
        return sum(self.game.passes)

    @property
    def short_deal(self) -> int:
        """How many cards the last deal has, if they are too few for full hands; otherwise 0."""
        return 0 if self.draw else self._for_hands % (self.players * self.hand_size)

    @cached_property
    def deals(self) -> int:
        """How many deals make a round."""
        return 1 if self.draw else -(-self._for_hands // (self.players * self.hand_size))

    def values(self, card: Card) -> Values:
        """What a card can count as on the table. Empty for a court that only pairs."""
        values = self.game.values.get(card.rank, ())
        if self.ace_high and card.rank == "A" and self.game.high_ace:
            return (*values, self.game.high_ace)
        return values

    def hand_values(self, card: Card) -> Values:
        """What a card can take."""
        return self.game.hand_values.get(card) or self.values(card)

    def points(self, card: Card) -> int:
        """What a card scores by itself, majorities and sets aside."""
        return self._points.get(card, 0)

    def prize(self, card: Card) -> Line | None:
        """The line that is about this card alone, such as Big Cassino."""
        return next((line for line in self.lines if line.cards == (card,)), None)

    @property
    def _for_hands(self) -> int:
        return len(self.pack) - TO_TABLE * len(self.game.passes)

    @cached_property
    def _points(self) -> dict[Card, int]:
        paying = [line for line in self.lines if line.award in (Award.EACH, Award.PRIZES)]
        return {card: sum(line.points for line in paying if card in line.cards) for card in self.pack}


@dataclass(frozen=True)
class HouseRule:
    name: str
    title: str
    meaning: str
    offered: Callable[[Rules], bool] = lambda rules: True
    choices: Sequence[RuleValue] = (False, True)
    refusal: str = ""


def _plain(game: Game) -> Rules:
    return Rules(game, game.target, game.always_draw)


def _read(name: object, value: object) -> object:
    if not isinstance(name, str) or name not in HOUSE_RULES:
        raise RulesError(f"Unknown house rule {quoted(name)}; choose from {', '.join(HOUSE_RULES)}")
    choices = HOUSE_RULES[name].choices
    if type(value) is not type(choices[0]) or value not in choices:
        listed = " or ".join(str(choice).lower() for choice in choices)
        allowed = f"a whole number from {choices[0]} to {choices[-1]}" if isinstance(choices, range) else listed
        raise RulesError(f"The house rule {name} must be {allowed}, not {quoted(value)}")
    return value


def _owned_builds(rules: Rules) -> bool:
    return rules.game.owned_builds


HOUSE_RULES: Mapping[str, HouseRule] = {
    rule.name: rule
    for rule in (
        HouseRule(
            "players",
            "Players",
            "How many seats there are at the table.",
            lambda rules: not rules.game.always_draw,
            range(2, 5),
            "must be 2 in a game where players always draw",
        ),
        HouseRule(
            "partners",
            "Partners",
            "Players who sit opposite each other pool their captures.",
            lambda rules: rules.players == 4,
            refusal="needs four players",
        ),
        HouseRule(
            "draw",
            "Draw after each move",
            "There is one deal, and you draw a card after each move while the stock lasts.",
            lambda rules: rules.players == 2 and not rules.game.always_draw,
            refusal="needs two players, and cannot be turned off in a game where they always draw",
        ),
        HouseRule("sweeps", "Sweeps score", "Clearing the table earns points."),
        HouseRule("target", "Target", "The score that wins the match.", choices=range(1, 201)),
        HouseRule("count_out", "Count out", "Points are counted one item at a time, and the first to the target wins."),
        HouseRule("must_capture", "Must capture", "A card that can take something may not be trailed."),
        HouseRule(
            "courts",
            "A court takes",
            "How many courts of its own rank a jack, queen or king may take at once.",
            lambda rules: any(not rules.values(card) for card in rules.pack),
            tuple(COURT_TAKES),
        ),
        HouseRule(
            "ace_high",
            "Aces high",
            "An ace counts 1 or 14, in the hand or loose on the table.",
            lambda rules: rules.game.high_ace is not None,
        ),
        HouseRule("raise_own", "Raise your own build", "An owner may raise their own single build.", _owned_builds),
        HouseRule(
            "owner_may_trail",
            "Owner may trail",
            "The owner of a build may trail, but still keeps the card that takes it.",
            _owned_builds,
        ),
        HouseRule(
            "builds_in_sums",
            "Builds in sums",
            "In a take, a single build counts as one card of its value.",
            _owned_builds,
        ),
        HouseRule("twin_builds", "Twin builds", "Two builds of one value may lie side by side.", _owned_builds),
        HouseRule(
            "jokers",
            "Jokers",
            "The pack has six jokers, each worth anything from 2 to 14.",
            lambda rules: any(card.is_joker for card in rules.game.pack),
        ),
    )
}
