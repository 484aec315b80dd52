"""A plain run, from the first four cards until the table overflows. `CharmedRun` adds what the game plays with."""

from collections.abc import Iterable
from typing import Self

from game.engine import Card, IllegalMoveError, Move, Position, parse_move
from game.engine.cards import JOKERS, without
from game.engine.checking import require_in_hand
from game.engine.position import Kind, Table, cards_in
from game.play.rush import offers, tuning
from game.play.rush.events import (
    ComboChanged,
    Drew,
    Ended,
    Fumbled,
    HouseStopped,
    Hurried,
    LevelUp,
    MoveMade,
    RunEvent,
)
from game.play.rush.house import House
from game.play.rush.offers import Preview, PricedMove
from game.text import Message

TimedInput = tuple[int, str]
"""The tick, and a move in the engine's notation or the word `fumble`."""

_FUMBLE = "fumble"


class Run(House[RunEvent]):
    """Read its attributes freely, and change it only through `tick`, `play` and `press`. To pause, stop ticking."""

    joker_every = tuning.JOKER_EVERY  # moves that raise the combo

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.inputs: list[TimedInput] = []
        self.hand = self._deal(tuning.HAND)
        self.score = 0
        self.combo = self.best_combo = 1
        self.level = 1
        self.started = False
        self.level_in = tuning.LEVEL_TICKS
        self.joker_in = self.joker_every
        self._previews: dict[Card, Preview] = {}
        self._open_table()

    @classmethod
    def replay(cls, seed: int, inputs: Iterable[TimedInput], ticks: int) -> Self:
        """The run that had this seed and these inputs, as it stood after so many ticks."""
        run = cls(seed)
        for tick, text in inputs:
            if tick > ticks:
                break
            run._tick_until(tick)
            run._repeat(text)
        run._tick_until(ticks)
        return run

    @property
    def position(self) -> Position:
        return Position(tuning.RULES, self.table, self.hand)

    @property
    def running(self) -> bool:
        """Whether a tick moves the clock on."""
        return self.started and not self.over

    @property
    def seconds(self) -> int:
        return self.ticks // tuning.TICKS_A_SECOND

    @property
    def free_places(self) -> int:
        return tuning.MOST_THINGS - len(self.table)

    @property
    def room(self) -> int:
        """How many more cards the house may lay. Big builds can leave less room than there are places."""
        return min(self.free_places, tuning.MOST_CARDS - len(cards_in(self.table)))

    @property
    def danger(self) -> float:
        """From 0 on the barest table to 1 when one more thing would end the run."""
        things = (len(self.table) - tuning.FEWEST_THINGS) / (tuning.MOST_THINGS - tuning.FEWEST_THINGS)
        return min(1.0, max(things, (len(cards_in(self.table)) - tuning.MOST_CARDS) / tuning.MOST_THINGS + 1))

    def preview(self, card: Card) -> Preview:
        """Kept until the table changes, so it may be asked every frame."""
        if card not in self._previews:
            require_in_hand(self.position, card)
            self._previews[card] = offers.preview(self.position, card, self.offer)
        return self._previews[card]

    def offer(self, move: Move) -> PricedMove:
        """What a move picked by hand would do. Raises `IllegalMoveError` with the reason if it cannot be made."""
        return offers.offer(self.position, move, self.combo)

    def tick(self) -> list[RunEvent]:
        """One step of the clock, which waits for the first move."""
        events: list[RunEvent] = []
        if not self.running:
            return events
        self.ticks += 1
        self._near_level(1, events)
        self._step_house(events)
        return events

    def press(self, card: Card, kind: Kind) -> list[RunEvent]:
        """Play the card's previewed move of this kind. If it has none, that is a fumble."""
        self._require_play()
        best = self.preview(card)
        if chosen := {Kind.TAKE: best.take, Kind.BUILD: best.build, Kind.TRAIL: best.trail}[kind]:
            return self.play(chosen.move)
        events: list[RunEvent] = [Fumbled(card, kind)]
        if self.started:
            self._fumble(events)
        return events

    def play(self, move: Move) -> list[RunEvent]:
        """Raises `IllegalMoveError`, and costs nothing, if the move cannot be made."""
        self._require_play()
        made = self.offer(move)
        self.inputs.append((self.ticks, str(move)))
        self.started = True
        self.hand = without(self.hand, move.card)
        self._pay(made)
        events: list[RunEvent] = [MoveMade(made)]
        self._set_combo(made.combo_after, events)
        if made.wasted:
            self._hurry(events)
        if made.sweeps:
            self.stopped_for = tuning.SWEEP_TICKS
            events.append(HouseStopped(self.stopped_for))
        if move.kind is Kind.TAKE:
            self._shuffle_back((move.card, *move.targets))
        self._draw(made, events)
        self._lay(made.outcome.table, events)
        self._top_up(events)
        return events

    def _repeat(self, text: str) -> None:
        """One of the `inputs`."""
        if text == _FUMBLE:
            self._fumble([])
        else:
            self.play(parse_move(text))

    def _pace(self) -> int:
        return tuning.drop_interval(self.level)

    def _pay(self, made: PricedMove) -> None:
        self.score += made.points

    def _require_play(self) -> None:
        if self.over:
            raise IllegalMoveError(Message("The run is over"))

    def _tick_until(self, tick: int) -> None:
        while self.ticks < tick and self.running:
            self.tick()

    def _set_combo(self, combo: int, events: list[RunEvent]) -> None:
        if combo != self.combo:
            events.append(ComboChanged(self.combo, combo))
            self._previews.clear()
        self.combo, self.best_combo = combo, max(combo, self.best_combo)

    def _fumble(self, events: list[RunEvent]) -> None:
        # If it were free, hammering Take along the hand would play faultlessly without a look at the cards.
        self.inputs.append((self.ticks, _FUMBLE))
        self._hurry(events)

    def _hurry(self, events: list[RunEvent]) -> None:
        events.append(Hurried(tuning.WASTE_TICKS))
        self._near_level(tuning.WASTE_TICKS, events)

    def _near_level(self, ticks: int, events: list[RunEvent]) -> None:
        self.level_in -= ticks
        if self.level_in <= 0:
            self.level_in += tuning.LEVEL_TICKS
            self._level_up(events)

    def _level_up(self, events: list[RunEvent]) -> None:
        self.level += 1
        events.append(LevelUp(self.level))

    def _draw(self, made: PricedMove, events: list[RunEvent]) -> None:
        self.joker_in = max(0, self.joker_in - made.raises_combo)
        in_play = {made.move.card, *self.hand, *cards_in(self.table)}
        joker = None if self.joker_in else next((each for each in JOKERS if each not in in_play), None)
        if joker:
            self.joker_in = self.joker_every
        self.hand += (joker or self._stock.pop(),)
        events.append(Drew(self.hand[-1]))

    def _lay(self, table: Table, events: list[RunEvent]) -> None:
        self.table = table
        self._previews.clear()
        if self.room < 0:
            self.over = True
            events.append(Ended())
