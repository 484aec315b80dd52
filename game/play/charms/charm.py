"""What a charm is. A boss's rule, a table's custom and a card's mark are written in the same way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from game.engine import Card, Outcome
from game.play.charms.bends import Bends
from game.play.charms.haul import CARD_KINDS, Haul
from game.text import BLANK, Message, Text, decimal, number


class Family(StrEnum):
    """The ways to win, and the charms that suit any of them."""

    BUILDS = "builds"
    SWEEPS = "sweeps"
    SUIT = "suit"
    SUMS = "sums"
    PAIRS = "pairs"
    PRIZES = "prizes"
    GENERAL = "general"


@dataclass(frozen=True)
class Effect:
    """A trigger and what it gives. With no trigger it acts once in every take. The names are those in `haul.py`."""

    each: str = ""  # it acts on each card of this kind
    when: str = ""  # it acts only if this measure is from `least` to `most`
    least: int = 1
    most: int | None = None
    per: str = ""  # its amounts are for each of this measure
    grows: str = ""  # its amounts are for each of this measure in every take since it was had
    chips: int = 0
    mult: int = 0
    times: float = 1.0
    coins: int = 0
    again: bool = False  # the card is counted once more
    void: bool = False  # the card is not counted

    def times_for(self, count: int) -> float:
        return round(1 + (self.times - 1) * count, 2)


@dataclass(frozen=True, eq=False)
class Charm:
    id: str
    name: Text
    words: Text  # with a blank for each amount, so that tuning cannot make it untrue
    effects: tuple[Effect, ...] = ()
    bends: Bends = field(default=Bends())
    family: Family = Family.GENERAL
    price: int = 0
    needs: tuple[str, int] | None = None  # a deed and how much of it, if it starts locked

    @cached_property
    def says(self) -> Text:
        amounts: dict[str, Text] = {}
        for effect in self.effects:
            times = round(effect.times - bool(effect.grows or effect.per), 2)
            amounts |= {name: number(abs(each)) for name in ("chips", "mult", "coins") if (each := vars(effect)[name])}
            amounts |= {"times": decimal(times, "g")} if effect.times != 1 else {}
        return self.words.filled(**amounts)

    @cached_property
    def growing(self) -> Effect | None:
        return next((effect for effect in self.effects if effect.grows), None)

    @property
    def resale(self) -> int:
        return self.price // 2

    def grown_to(self, count: int) -> Text:
        """What it gives by now; blank unless it grows."""
        effect = self.growing
        return amount(effect.chips * count, effect.mult * count, effect.times_for(count), effect) if effect else BLANK


def amount(chips: int = 0, mult: int = 0, times: float = 1, like: Effect | None = None) -> Text:
    """Whichever of them there is, or that this effect would give."""
    like = like or Effect(chips=chips, mult=mult, times=times)
    if like.times != 1:
        return Message("×{times}", times=decimal(times, "g"))
    return Message("+{mult} mult", mult=number(mult)) if like.mult else Message("+{chips} chips", chips=number(chips))


@dataclass(frozen=True)
class Kit:
    """All that bears on a take."""

    charms: tuple[Charm, ...] = ()  # the player's, from the left
    grown: Mapping[str, int] = field(default_factory=dict)  # by charm
    rule: Charm | None = None  # the table's
    marks: Mapping[str, Charm] = field(default_factory=dict)  # by card

    @cached_property
    def awake(self) -> tuple[Charm, ...]:
        """With the table's rule last."""
        if not self.rule:
            return self.charms
        dearest = sorted(self.charms, key=lambda charm: (-charm.price, charm.id))[: self.rule.bends.asleep]
        return (*(charm for charm in self.charms if charm not in dearest), self.rule)

    @cached_property
    def bends(self) -> Bends:
        return Bends.together(charm.bends for charm in self.awake)

    @cached_property
    def on_cards(self) -> list[tuple[Charm, Effect]]:
        return [(charm, effect) for charm in self.awake for effect in charm.effects if effect.each]

    def voids(self, card: Card) -> bool:
        """Whether the card would not be counted, in whatever take."""
        alone = Haul(card, Outcome(()), self.bends, self.marks)
        return any(effect.void and CARD_KINDS[effect.each](alone, card) for _, effect in self.on_cards)

    @cached_property
    def on_takes(self) -> list[tuple[Charm, Effect]]:
        return [(charm, effect) for charm in self.awake for effect in charm.effects if not effect.each]
