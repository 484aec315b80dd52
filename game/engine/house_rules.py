"""The house rules: what each is called, what it may be set to, and which games offer it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Protocol

from game.engine.cards import Card
from game.engine.definition import Game
from game.engine.errors import RulesError, quoted
from game.engine.games import LAST_TAKE, MOST_CARDS
from game.engine.parts.lines import Line
from game.engine.parts.situation import RulesInForce
from game.engine.parts.taking import COURT_TAKES
from game.engine.parts.values import values_text
from game.text import Message, Text, counted, in_context, verbatim

RuleValue = bool | int | str | Mapping[str, int]

LINE_POINTS = range(21)
SWEEPS_STOP_AT = 10


class _GameRules(RulesInForce, Protocol):
    """See `Rules`, which is checked against this table."""

    @property
    def game(self) -> Game: ...


@dataclass(frozen=True)
class HouseRule:
    name: str
    title: Text
    words: Text | Callable[[_GameRules], Text]
    applies: Callable[[_GameRules], bool] = lambda rules: True
    choices: Sequence[RuleValue] = (False, True)
    refusal: str = ""

    @property
    def field(self) -> str:
        """Of `Rules`."""
        return self.name

    def meaning(self, rules: _GameRules) -> Text:
        return self.words(rules) if callable(self.words) else self.words

    def offered(self, rules: _GameRules) -> bool:
        return self.name not in rules.game.fixed and self.applies(rules)

    def choices_in(self, rules: _GameRules) -> Sequence[RuleValue]:
        """Those that this game can be played with."""
        return self.choices

    def read(self, game: Game, value: object) -> object:
        """A user's choice, as `Rules` holds it."""
        choices = self.choices
        if type(value) is not type(choices[0]) or value not in choices:
            listed = " or ".join(str(choice).lower() for choice in choices)
            allowed = f"a whole number from {choices[0]} to {choices[-1]}" if isinstance(choices, range) else listed
            raise RulesError(f"The house rule {self.name} must be {allowed}, not {quoted(value)}")
        return value

    def chosen(self, rules: _GameRules) -> RuleValue:
        choice: RuleValue = getattr(rules, self.field)
        return choice


class _Points(HouseRule):
    """A figure for each of several lines, so it has no list of choices."""

    @property
    def field(self) -> str:
        return "line_points"

    def read(self, game: Game, value: object) -> object:
        usual = {line.id: line.points for line in priced_lines(game)}
        if not isinstance(value, Mapping):
            raise RulesError(f'The house rule points must be an object such as {{"cards": 1}}, not {quoted(value)}')
        for line, points in value.items():
            if line not in usual:
                ids = ", ".join(usual)
                raise RulesError(
                    f"The house rule points names no line of {game.name}: {quoted(line)}; choose from {ids}"
                )
            if type(points) is not int or points not in LINE_POINTS:
                allowed = f"a whole number from 0 to {LINE_POINTS[-1]}"
                raise RulesError(f"The house rule points must give {line} {allowed}, not {quoted(points)}")
        return tuple((line, value[line]) for line in usual if value.get(line, usual[line]) != usual[line])

    def chosen(self, rules: _GameRules) -> RuleValue:
        return dict(getattr(rules, self.field))


class _SweepsUntil(HouseRule):
    def choices_in(self, rules: _GameRules) -> Sequence[RuleValue]:
        # With a single deal, the stock is empty from the first move.
        single = not rules.draw and rules.game.dealing.deals(rules) == 1
        return [choice for choice in self.choices if not (single and choice == "last-deal")]


def priced_lines(game: Game) -> list[Line]:
    """The lines that the house rule `points` can price, in the order of counting. Those that it adds pay 0."""
    lines, own = list(game.lines), {line.id for line in game.lines}
    if LAST_TAKE.id not in own:
        lines.insert(next((n for n, line in enumerate(lines) if line.sweep_points), len(lines)), LAST_TAKE.paying(0))
    if MOST_CARDS.id not in own:
        lines.insert(0, MOST_CARDS.paying(0))
    return lines


def choice_name(choice: RuleValue) -> Text:
    if isinstance(choice, bool):
        return Message("On") if choice else Message("Off")
    if isinstance(choice, Mapping):
        return Message("Changed") if choice else Message("As usual")
    return _CHOICE_NAMES.get(choice) or verbatim(choice)


def _of_building(name: str, title: Text, meaning: Text) -> HouseRule:
    return HouseRule(name, title, meaning, lambda rules: name in rules.game.building.house_rules)


def _local(name: str, title: Text, meaning: Text | Callable[[_GameRules], Text]) -> HouseRule:
    """One that is offered only by a game that has it from the start."""
    return HouseRule(name, title, meaning, lambda rules: name in rules.game.defaults)


def _has_sweeps(rules: _GameRules) -> bool:
    return any(line.sweep_points for line in rules.game.lines)


def _high_aces(rules: _GameRules) -> Text:
    on_table, _ = rules.game.card_values(None, ace_high=True)
    values = values_text(on_table[Card("AS")])
    return Message("An ace counts {values}, in the hand or loose on the table.", values=values)


def _jokers(rules: _GameRules) -> Text:
    values = [rules.hand_values(card) for card in rules.game.pack if card.is_joker]
    if len(values) == 6 and len(set(values)) == 1 and len(values[0]) > 2:
        return Message("The pack has six jokers, each worth anything from {values}.", values=values_text(values[0]))
    return counted("The pack has {n} joker.", "The pack has {n} jokers.", len(values))


_CHOICE_NAMES: Mapping[int | str, Text] = {
    "one": in_context("how many a court takes", "One"),
    "one-or-three": in_context("how many a court takes", "One or three"),
    "any": in_context("how many a court takes", "Any"),
    "end": in_context("until when sweeps count", "The end"),
    "last-card": in_context("until when sweeps count", "The last card"),
    "last-deal": in_context("until when sweeps count", "The last deal"),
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
        lambda rules: rules.players <= rules.game.dealing.draw_seats and not rules.game.dealing.always_draw,
        refusal="needs two players, and cannot be turned off in a game where they always draw",
    ),
    HouseRule("sweeps", Message("Sweeps score"), Message("Clearing the table earns points."), _has_sweeps),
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
    _Points("points", Message("Points"), Message("What each scoring line pays."), choices=()),
    HouseRule(
        "cancel_sweeps",
        Message("Sweeps cancel"),
        lambda rules: Message(
            "Each side scores its {sweeps} less those of the side that has fewest.", sweeps=rules.game.sweep.many
        ),
        _has_sweeps,
    ),
    _SweepsUntil(
        "sweeps_until",
        Message("Sweeps count until"),
        lambda rules: Message("From then on, clearing the table is no {sweep}.", sweep=rules.game.sweep.word),
        _has_sweeps,
        ("end", "last-card", "last-deal"),
    ),
    _of_building(
        "must_pair",
        Message("Must pair"),
        Message("A card may not be trailed beside a loose card of its rank, and a take must include all such cards."),
    ),
    _of_building(
        "loose_in_raise",
        Message("Loose cards raise"),
        Message("Loose cards may join your card in raising a build."),
    ),
    HouseRule(
        "partner_builds",
        Message("Build for a partner"),
        Message("You may add to your partner’s build without holding its value. It stays theirs."),
        lambda rules: rules.partners and "partner_builds" in rules.game.building.house_rules,
        refusal="needs partners, and a game with multiple builds",
    ),
    _local(
        "carry_ties",
        Message("Carry ties"),
        Message("The points of a tied majority are added to the next round’s, until somebody wins it."),
    ),
    _local(
        "ten_stops_sweeps",
        Message("Ten stops sweeps"),
        lambda rules: Message(
            "{sweeps} score nothing once a side begins a round on {score} or more.",
            sweeps=rules.game.sweep.names,
            score=SWEEPS_STOP_AT,
        ),
    ),
    _local(
        "finish",
        Message("The finish"),
        Message("A side within three points of the target must win one particular line, and scores nothing else."),
    ),
)
HOUSE_RULES: Mapping[str, HouseRule] = MappingProxyType({rule.name: rule for rule in _HOUSE_RULES})
