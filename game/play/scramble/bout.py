"""One bout: two to four hands at Rush's table, until the time is up."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.engine import Build, Card, IllegalMoveError, Kind, Position
from game.engine.position import Table, Thing, cards_in
from game.play.rush import PricedMove
from game.play.rush import tuning as rush
from game.play.rush.house import House
from game.play.scramble import tuning
from game.play.scramble.events import Balked, BoutEvent, Hitch, Recalled, Refilled, SeatMoved
from game.play.scramble.results import BoutFigures, BoutResult
from game.play.scramble.sight import CardKey, Sight


class SeatPress(NamedTuple):
    seat: int
    key: CardKey


@dataclass
class Contender:
    """A seat's part in a bout."""

    cards: list[Card | None]  # by place; None while it waits for a card
    handicap: int
    combo: int = 1
    frozen_for: int = 0  # ticks
    draw_in: int = 0  # ticks until it may have another card
    owed: deque[int] = field(default_factory=deque)  # the empty places, in the order of filling
    figures: BoutFigures = field(default_factory=BoutFigures)

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.cards))


class Bout(House[BoutEvent]):
    """Read its attributes freely, and change it only through `tick`. To pause, stop ticking."""

    def __init__(self, seed: int, handicaps: Sequence[int]) -> None:
        """A handicap for each seat, which is 1 for none."""
        if not tuning.FEWEST_SEATS <= len(handicaps) <= tuning.MOST_SEATS:
            raise ValueError(f"Scramble is for two to four players, not {len(handicaps)}")
        super().__init__(seed)
        self.seats = [Contender(list(self._deal(rush.HAND)), handicap) for handicap in handicaps]
        self.inputs: list[tuple[int, SeatPress]] = []  # each with the ticks before it
        self.setting: dict[Build, int] = {}  # the ticks until its owner may take it
        self.result: BoutResult | None = None
        self._short_for = 0  # ticks for which the table has had too few things
        self._open_table()
        self._sights = deque([self._look()], maxlen=tuning.REACTION_TICKS)  # after each of the last ticks

    @classmethod
    def replay(cls, seed: int, handicaps: Sequence[int], inputs: Iterable[tuple[int, SeatPress]], ticks: int) -> Self:
        """The bout that had this seed and these inputs, as it stood after so many ticks."""
        bout = cls(seed, handicaps)
        for presses in presses_by_tick(inputs, ticks):
            bout.tick(presses)
        return bout

    @property
    def overtime(self) -> bool:
        return self.ticks >= tuning.BOUT_TICKS and not self.result

    @property
    def ticks_left(self) -> int:
        return max(0, tuning.BOUT_TICKS + self.overtime * tuning.OVERTIME_TICKS - self.ticks)

    @property
    def leaders(self) -> list[int]:
        scores = [each.figures.score for each in self.seats]
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def sight(self, seat: int) -> Sight:
        """What this player is shown now."""
        return self._sights[-1][seat]

    def seen(self, seat: int) -> Sight:
        """What they were shown a reaction time ago."""
        return self._sights[0][seat]

    def tick(self, presses: Iterable[SeatPress] = ()) -> list[BoutEvent]:
        """One step of the clock. Presses that come together are taken in an order drawn by lot."""
        events: list[BoutEvent] = []
        if self.over:
            return events
        for press in self._by_lot(presses):
            self._press(press, events)
        self.ticks += 1
        self._step_house(events)
        self._step_top_up(events)
        for seat in range(len(self.seats)):
            self._step_seat(seat, events)
        changed = bool(events) or 1 in self.setting.values()
        self.setting = {build: left - 1 for build, left in self.setting.items() if left > 1}
        self._sights.append(self._look(self._sights[-1]) if changed else self._sights[-1])
        self._decide()
        return events

    def _by_lot(self, presses: Iterable[SeatPress]) -> list[SeatPress]:
        ordered = sorted(set(presses), key=lambda press: (press.seat, press.key.place, press.key.build))
        self.inputs += [(self.ticks, press) for press in ordered]
        # A lot for each seat and not for each press, or else four keys at once would be four tickets.
        lots = {seat: self._dice.random() for seat in dict.fromkeys(press.seat for press in ordered)}
        return sorted(ordered, key=lambda press: lots[press.seat])

    def _press(self, press: SeatPress, events: list[BoutEvent]) -> None:
        seat, place = press.seat, press.key.place
        player = self.seats[seat]
        if player.frozen_for or not player.cards[place] or player.cards[place] != self.seen(seat).cards[place]:
            return
        found = self._meant(seat, press.key)
        if isinstance(found, Hitch):
            events.append(Balked(seat, place, found))
        else:
            self._play(seat, place, found, events)

    def _meant(self, seat: int, key: CardKey) -> PricedMove | Hitch:
        """The move that the player was shown, at today's price, if it is still that move."""
        seen, now = self.seen(seat), self._sight_of(seat, self.sight(seat))
        # The end of a wait can be foreseen, so it needs no time to react.
        shown = now if seen.moves(key.place).waiting and not key.build else seen
        meant, lit = shown.offer(key), now.offer(key)
        if not meant:
            return Hitch.NO_BUILD if key.build else Hitch.SETTING
        if shown is not seen and seen.setting.isdisjoint(meant.outcome.things):
            return Hitch.BEATEN
        if not lit or (lit.move.kind, lit.wasted) != (meant.move.kind, meant.wasted):
            return Hitch.BEATEN
        try:
            offer = now.price(meant.move)
        except IllegalMoveError:
            return Hitch.BEATEN
        if set(offer.outcome.things) != set(meant.outcome.things):
            return Hitch.BEATEN
        return Hitch.SHELTERED if offer.wasted and self.seats[seat].handicap >= tuning.SHELTERED else offer

    def _play(self, seat: int, place: int, offer: PricedMove, events: list[BoutEvent]) -> None:
        player, move = self.seats[seat], offer.move
        taken = (move.card, *move.targets) if move.kind is Kind.TAKE else ()
        owners = [thing.owner for thing in offer.outcome.things if taken and isinstance(thing, Build)]
        robbed = tuple(owner for owner in owners if owner is not None and owner != seat)
        points, before = offer.points * player.handicap, player.figures
        player.figures = replace(
            before,
            score=before.score + points,
            steals=before.steals + len(robbed),
            sweeps=before.sweeps + offer.sweeps,
            builds=before.builds + owners.count(seat),
            biggest_take=max(before.biggest_take, len(taken)),
            wasted=before.wasted + offer.wasted,
        )
        player.cards[place], player.combo = None, min(offer.combo_after, tuning.TOP_COMBO)
        player.owed.append(place)
        if offer.wasted:
            player.frozen_for = tuning.FREEZE_TICKS
        if offer.sweeps:
            self.stopped_for = rush.SWEEP_TICKS
        if offer.outcome.build:
            self.setting[offer.outcome.build] = tuning.SETTING_TICKS
        events.append(SeatMoved(seat, offer, points, robbed))
        self._shuffle_back(taken)
        self._lay(offer.outcome.table, events)
        if offer.sweeps:
            self._top_up(events)

    def _step_top_up(self, events: list[BoutEvent]) -> None:
        """The house is slow to fill a thin table, so that whoever leaves one risks a rival's sweep."""
        self._short_for = self._short_for + 1 if len(self.table) < rush.FEWEST_THINGS else 0
        if self._short_for >= tuning.TOP_UP_TICKS:
            self._top_up(events)

    def _step_seat(self, seat: int, events: list[BoutEvent]) -> None:
        player = self.seats[seat]
        player.frozen_for, player.draw_in = max(0, player.frozen_for - 1), max(0, player.draw_in - 1)
        if player.owed and not player.draw_in:
            place, player.draw_in = player.owed.popleft(), tuning.DRAW_TICKS
            card = player.cards[place] = self._stock.pop()
            events.append(Refilled(seat, place, card))

    def _pace(self) -> int:
        return tuning.HOUSE_SLOWER * rush.drop_interval(1 + self.ticks // rush.LEVEL_TICKS)

    def _lay(self, table: Table, events: list[BoutEvent]) -> None:
        while len(table) > rush.MOST_THINGS or len(cards_in(table)) > tuning.MOST_CARDS:
            gone = _least_missed(table)
            table = tuple(thing for thing in table if thing != gone)
            self._shuffle_back(cards_in([gone]))
            events.append(Recalled(gone))
        self.table = table
        self.setting = {build: left for build, left in self.setting.items() if build in table}

    def _look(self, before: Sequence[Sight] = ()) -> tuple[Sight, ...]:
        return tuple(self._sight_of(seat, before[seat] if before else None) for seat in range(len(self.seats)))

    def _sight_of(self, seat: int, before: Sight | None) -> Sight:
        """If only a rival's hand has changed since `before`, its moves are not worked out again."""
        player = self.seats[seat]
        rivals = tuple(card for other in self.seats if other is not player for card in other.hand)
        setting = frozenset(build for build in self.setting if build.owner == seat)
        position = Position(rush.RULES, self.table, player.hand, seat)
        sight = Sight(position, tuple(player.cards), player.combo, setting, rivals)
        return replace(before, rivals=rivals) if before and before == sight else sight

    def _decide(self) -> None:
        if self.overtime and (len(leaders := self.leaders) == 1 or not self.ticks_left):
            winner = leaders[int(self._dice.random() * len(leaders))]
            self.over, self.result = True, BoutResult(tuple(each.figures for each in self.seats), winner)


def presses_by_tick(inputs: Iterable[tuple[int, SeatPress]], ticks: int) -> Iterator[list[SeatPress]]:
    """A bout's inputs, as they were given to each of its ticks."""
    presses = defaultdict(list)
    for tick, press in inputs:
        presses[tick].append(press)
    return (presses[tick] for tick in range(ticks))


def _least_missed(table: Table) -> Thing:
    """The oldest loose card, but never the newest thing; or the oldest build, if the table has little else."""
    older = table[:-1] or table
    spare = len(table) > rush.FEWEST_THINGS
    return next((thing for thing in older if isinstance(thing, Card) == spare), older[0])
