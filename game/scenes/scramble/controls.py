"""Turns each device's presses into its own seat's, and says which move each seat is aiming at."""

from dataclasses import dataclass

from game.engine import Card
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.computers import Scrambler, tempo_of
from game.play.scramble.sight import CardKey
from game.play.scramble.simulation import presses_of
from game.scenes.scramble.lineup import Lineup
from game.scenes.scramble.plan import CabinetPlan
from game.ui.devices import FINGERS, MOUSE, CardPress, Handset, Hover, Intent, Poke, Signal, Steer
from game.ui.fit import Fit
from game.ui.inputs import Inputs
from game.ui.svg import Point

_LOOK, _FLASH = 3.0, 0.15  # real seconds


@dataclass
class _Glance:
    key: CardKey
    card: Card | None
    until: float


class BoutControls:
    def __init__(self, bout: Bout, lineup: Lineup, plan: CabinetPlan, inputs: Inputs) -> None:
        self._bout, self._lineup, self._plan, self._inputs = bout, lineup, plan, inputs
        self._computers = {
            number: Scrambler(bout, number, tempo_of(seat.who.level))
            for number, seat in enumerate(lineup.seats)
            if not seat.who.is_person
        }
        self._presses: list[SeatPress] = []
        self._glances: dict[int, _Glance] = {}
        self._pressed_at: dict[SeatPress, float] = {}
        self._mouse: Point = (0, 0)
        self._clock = 0.0

    def hear(self, signal: Signal) -> bool:
        """Whether it was a player's, for their own hand."""
        match signal:
            case Hover(at):
                self._mouse = at
            case CardPress(handset, place, intent) if (seat := self._seat_of(handset)) is not None:
                if intent is Intent.LOOK:
                    self._step_aim(seat, [key for key in self._bout.sight(seat).offers() if key.place == place], 1)
                else:
                    self._press(seat, CardKey(place, intent is Intent.BUILD))
                return True
            case Steer(handset, step) if (seat := self._seat_of(handset)) is not None:
                self._step_aim(seat, list(self._bout.sight(seat).offers()), step)
                return True
            case Poke(handset, at, intent):
                for seat, each in enumerate(self._lineup.seats):
                    if each.handset == handset and (key := self._key_at(seat, at)):
                        self._press(seat, CardKey(key.place, key.build or intent is Intent.BUILD))
                        return True
        return False

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def take_presses(self) -> list[SeatPress]:
        """Those for the next tick, the computers' among them."""
        presses, self._presses = self._presses, []
        return presses + presses_of(self._computers.values())

    def drop_presses(self) -> None:
        self._presses.clear()

    def just_pressed(self, seat: int, key: CardKey) -> bool:
        return self._clock - self._pressed_at.get(SeatPress(seat, key), -_FLASH) < _FLASH

    def aim(self, seat: int) -> CardKey | None:
        """The move to preview: the one pointed or looked at, or else the richest."""
        sight = self._bout.sight(seat)
        if self._bout.seats[seat].frozen_for or self._bout.result:
            return None
        if seat in self._computers:
            return self._computers[seat].aim
        if self._lineup.seats[seat].handset == MOUSE and (key := self._key_at(seat, self._mouse)):
            return key
        glance = self._glances.get(seat)
        if glance and self._clock < glance.until and sight.cards[glance.key.place] == glance.card:
            return glance.key
        return sight.richest()

    def _seat_of(self, handset: Handset) -> int | None:
        holder = self._lineup.holder(handset)
        return self._lineup.seats.index(holder) if holder else None

    def _key_at(self, seat: int, at: Point) -> CardKey | None:
        """Where no build is or was just on show, its label's place is a part of the card."""
        key = self._plan.berths[seat].key_at(
            at, self._inputs.fit if self._lineup.seats[seat].handset == FINGERS else Fit()
        )
        if key and not (self._bout.sight(seat).offer(key) or self._bout.seen(seat).offer(key)):
            return CardKey(key.place)
        return key

    def _press(self, seat: int, key: CardKey) -> None:
        self._presses.append(SeatPress(seat, key))
        self._pressed_at[SeatPress(seat, key)] = self._clock

    def _step_aim(self, seat: int, keys: list[CardKey], step: int) -> None:
        if keys:
            now = self.aim(seat)
            key = keys[(keys.index(now) + step) % len(keys)] if now in keys else keys[0]
            self._glances[seat] = _Glance(key, self._bout.sight(seat).cards[key.place], self._clock + _LOOK)
