"""One table on the train: three deals in which to make the fare."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from game.ai.seeded_random import SeededRandom
from game.engine import Card, IllegalMoveError, Kind, Move, Position, Round, check, parse_move
from game.engine.cards import Cards, added_to, without
from game.engine.checking import require_in_hand
from game.engine.events import Dealt, Event, Laid, LastDeal, Shuffled, Taken
from game.engine.notation import parse_card
from game.engine.round import with_move
from game.play.charms.bends import PLAYER, bent
from game.play.charms.charm import Charm, Kit
from game.play.charms.count import Count, best_count
from game.play.charms.haul import Haul
from game.play.director import ModeEvent
from game.play.train import tuning
from game.play.train.rival import rival_move
from game.play.train.timetable import Passenger
from game.text import Message

RIVAL_SEAT = 1

_SWAP = "swap"


@dataclass(frozen=True)
class Terms:
    """What a table asks and offers."""

    who: Passenger
    rule: Charm  # a boss's, or a custom
    fare: int
    coins: int
    boss: bool = False


@dataclass(frozen=True)
class Swap:
    card: Card

    def __str__(self) -> str:
        return f"{_SWAP} {self.card}"


@dataclass(frozen=True)
class Paid(Taken):
    """The player's take."""

    count: Count | None = None


@dataclass(frozen=True)
class Swapped(ModeEvent):
    """The card goes under the stock. A `Dealt` follows."""

    card: Card


@dataclass(frozen=True)
class Restocked(ModeEvent):
    """The stock has run short, so both piles are shuffled and go under it."""


@dataclass(frozen=True)
class SittingOver(ModeEvent):
    pass


SittingEvents = list[Event | ModeEvent]


def parse_action(text: str) -> Move | Swap:
    """The engine's notation, or `swap 7H`."""
    verb, _, card = text.partition(" ")
    return Swap(parse_card(card)) if verb == _SWAP else parse_move(text)


@dataclass(frozen=True)
class Sitting:
    """Immutable. Until it is over it always waits for the player: the opponent and the house answer at once."""

    terms: Terms
    kit: Kit
    seed: str
    round: Round
    swaps: int
    coins: int  # the player's, which some charms and rules change
    score: int = 0
    counts: tuple[Count, ...] = ()
    actions: tuple[Move | Swap, ...] = ()

    @classmethod
    def start(cls, terms: Terms, kit: Kit, seed: str, swaps: int, coins: int) -> tuple["Sitting", SittingEvents]:
        rules, empty = bent(tuning.RULES, kit.bends), ((), ())
        stock = tuple(SeededRandom(f"deck {seed}").shuffled(rules.pack))
        undealt = Round(rules, RIVAL_SEAT, stock, empty, empty, empty, PLAYER)
        events: SittingEvents = [Shuffled(RIVAL_SEAT)]
        return cls(terms, kit, seed, undealt, max(0, swaps + kit.bends.swaps), coins)._go_on(events), events

    @property
    def deals(self) -> int:
        return tuning.DEALS + self.kit.bends.deals

    @property
    def hand_size(self) -> int:
        return tuning.HAND + self.kit.bends.hand

    @property
    def top_up(self) -> int:
        return max(tuning.FEWEST_THINGS, tuning.TOP_UP + self.kit.bends.top_up)

    @property
    def cards_to_play(self) -> int:
        return len(self.round.hands[PLAYER]) + (self.deals - self.round.deal) * self.hand_size

    @property
    def won(self) -> bool:
        return self.score >= self.terms.fare

    @property
    def over(self) -> bool:
        return self.won or not self.cards_to_play

    @cached_property
    def position(self) -> Position:
        return Position(self.round.rules, self.round.table, self.round.hands[PLAYER], PLAYER)

    def price(self, move: Move, position: Position | None = None) -> Count:
        """What a take would pay, here or in a position that a plan leads to. Raises `IllegalMoveError`."""
        position = position or self.position
        outcome, kit = check(position, move), self.kit
        stolen = sum(build.owner != PLAYER and build in outcome.things for build in position.builds)
        facts = stolen, len(position.hand) - 1, self._earlier_takes, self.coins, self.swaps
        return best_count(position, Haul(move.card, outcome, kit.bends, kit.marks, *facts), kit, tuning.RATES)

    def check_swap(self, card: Card) -> None:
        """Raises `IllegalMoveError` unless it may be swapped."""
        position = self.position
        require_in_hand(position, card)
        if not self.swaps:
            raise IllegalMoveError(Message("You have no swaps left at this table"))
        if refusal := position.backing_refusal(card, position.owed()):
            raise refusal

    def act(self, action: Move | Swap) -> tuple["Sitting", SittingEvents]:
        """Raises `IllegalMoveError`."""
        if self.over:
            raise IllegalMoveError(Message("This table is over"))
        events: SittingEvents = []
        acted = self._swap(action.card, events) if isinstance(action, Swap) else self._play(action, events)
        return replace(acted, actions=(*self.actions, action)), events

    @cached_property
    def _earlier_takes(self) -> int:
        this_deal = (turn for turn in self.round.history if turn.deal == self.round.deal and turn.seat == PLAYER)
        return sum(turn.move.kind is Kind.TAKE for turn in this_deal)

    def _swap(self, card: Card, events: SittingEvents) -> "Sitting":
        self.check_swap(card)
        stocked = self._stocked(1, events).round
        hand, rivals = stocked.hands
        events.append(Swapped(card))
        under = replace(stocked, hands=(without(hand, card), rivals), stock=(*stocked.stock, card))
        return replace(self, round=under, swaps=self.swaps - 1)._give(PLAYER, 1, events, drawn=True)

    def _play(self, move: Move, events: SittingEvents) -> "Sitting":
        moved, (played, *others) = with_move(self.round, move)
        after = replace(self, round=replace(moved, turn=RIVAL_SEAT))
        if isinstance(played, Taken):
            paid = self.price(move)
            played = Paid(played.seat, move, paid.haul.outcome, played.stolen_from, paid)
            after = replace(
                after,
                kit=replace(self.kit, grown=paid.grown),
                score=self.score + paid.pay,
                coins=max(0, self.coins + paid.coins),
                counts=(*self.counts, paid),
            )
        events += [played, *others]
        return after._go_on(events)

    def _go_on(self, events: SittingEvents) -> "Sitting":
        """To the player's next turn. Whoever has the longer hand plays it out alone."""
        sitting = self
        if sitting.over:
            events.append(SittingOver())
            return sitting
        while sitting.round.hands[RIVAL_SEAT] and (sitting.round.turn != PLAYER or not sitting.round.hands[PLAYER]):
            sitting = sitting._answer(events)
        if not any(sitting.round.hands):
            sitting = sitting._deal(events)
        sitting = sitting._stocked(wanted := max(0, sitting.top_up - len(sitting.round.table)), events)
        now = sitting.round
        if laid := now.stock[:wanted]:
            events.append(Laid(laid))
        return replace(sitting, round=replace(now, table=now.table + laid, stock=now.stock[wanted:], turn=PLAYER))

    def _answer(self, events: SittingEvents) -> "Sitting":
        theirs = replace(self.round, rules=tuning.RULES, turn=RIVAL_SEAT)  # only the player's rules are bent
        chance = SeededRandom(f"rival {self.seed} {len(theirs.history)}")
        moved, happened = with_move(theirs, rival_move(theirs.position, self.terms.who.temper, self.kit.bends, chance))
        events += happened
        return replace(self, round=replace(moved, rules=self.round.rules, turn=PLAYER))

    def _deal(self, events: SittingEvents) -> "Sitting":
        sizes = {PLAYER: self.hand_size, RIVAL_SEAT: tuning.HAND + self.kit.bends.rival_hand}
        sitting = replace(self, round=replace(self.round, deal=self.round.deal + 1))
        sitting = sitting._stocked(sum(sizes.values()), events)
        if sitting.round.deal == self.deals:
            events.append(LastDeal())
        packets = ([(seat, min(2, size - dealt)) for dealt in range(0, size, 2)] for seat, size in sizes.items())
        for seat, number in (packet for both in zip_longest(*packets) for packet in both if packet):
            sitting = sitting._give(seat, number, events)
        return sitting

    def _give(self, seat: int, number: int, events: SittingEvents, drawn: bool = False) -> "Sitting":
        now = self.round
        cards: Cards = now.stock[:number]
        events.append(Dealt(seat, cards, drawn))
        return replace(self, round=replace(now, hands=added_to(now.hands, seat, *cards), stock=now.stock[number:]))

    def _stocked(self, wanted: int, events: SittingEvents) -> "Sitting":
        now = self.round
        if len(now.stock) >= wanted or not any(now.piles):
            return self
        events.append(Restocked())
        chance = SeededRandom(f"piles {self.seed} {len(now.history)}")
        under = chance.shuffled(card for pile in now.piles for card in pile)
        return replace(self, round=replace(now, stock=(*now.stock, *under), piles=((), ()), sweeps=((), ())))
