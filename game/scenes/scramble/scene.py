"""A match in play. Its clock is real time, whatever the speed setting, and stops whenever another scene is on top."""

import math
import random
from collections.abc import Sequence
from itertools import islice

from game.play.rush.tuning import TICKS_A_SECOND
from game.play.scramble.bout import Bout, presses_by_tick
from game.play.scramble.record import BoutRecord
from game.play.scramble.results import bout_seed
from game.scenes.cabinets.cards import back_in_use
from game.scenes.common.app import GameApp
from game.scenes.common.routes import ToScrambleMatch
from game.scenes.common.screen import Prompt, Screen
from game.scenes.scramble import preview
from game.scenes.scramble.briefing import Briefing
from game.scenes.scramble.cards import BoutCards
from game.scenes.scramble.controls import BoutControls
from game.scenes.scramble.effects import BoutEffects
from game.scenes.scramble.hand_labels import HandLabels
from game.scenes.scramble.lineup import Lineup
from game.scenes.scramble.pause import BoutPause
from game.scenes.scramble.plan import plan_for
from game.scenes.scramble.result import BoutOver
from game.scenes.scramble.scoreboard import LAST_SECONDS, Scoreboard, seconds_left
from game.text import BLANK, Message, Text, number
from game.ui.actions import Action, Device, FocusLost, Input, PointerDown, PointerMove, PointerUp, Press
from game.ui.canvas import Canvas
from game.ui.devices import Handset, Signal
from game.ui.motion import spring
from game.ui.ornaments import headline, tag
from game.ui.theme import CREAM, INK, WIDTH
from game.ui.widgets import Anchor, Tool, Widget

COUNTDOWN = 3.0  # real seconds, with the cards face up
_GO = 0.6
_RESULT_DELAY = 1.6  # so that presses meant for the bout do not answer the result
_KEEP_EVERY = 2 * TICKS_A_SECOND
_CATCH_UP = 90  # ticks of a saved bout that are replayed in one frame


class ScrambleScene(Screen):
    music = "rush"
    guarded = True

    def __init__(
        self,
        app: GameApp,
        lineup: Lineup,
        seed: int | None = None,
        kept: ToScrambleMatch | None = None,
        open_seats: bool = False,
    ) -> None:
        """A `kept` match goes on from where it was, and has no rematch.

        With `open_seats`, a person may take a computer's seat before the first bout.
        """
        super().__init__(app, menu=False)
        self.lineup, self.bouts, self.plan = lineup, kept.bouts if kept else (), plan_for(len(lineup.seats))
        self._chosen_seed, self._kept, self._open_seats = seed, kept, open_seats
        self._seed = self._new_seed()
        self._deal(kept.bout if kept else None)

    @property
    def moving(self) -> bool:
        return True

    @property
    def live(self) -> bool:
        """Whether a press would be played."""
        return self.app.stack.top is self and self._count <= 0 and not self.bout.result

    def enter(self) -> None:
        if self.lineup.people:
            newcomer = self._seat_newcomer if self._open_seats else None
            self.open(Briefing(self.app, self.lineup, leave=self.close, newcomer=newcomer))

    def pause(self) -> None:
        self.focus.release()
        self.controls.drop_presses()
        self.app.audio.set_danger(0)
        self._keep_bout()

    def resume(self) -> None:
        self._count = COUNTDOWN

    def leave(self) -> None:
        self.app.audio.set_danger(0)
        self._keep_bout()

    def hear(self, signal: Signal) -> bool:
        heard = self.controls.hear(signal)
        if not self.live:
            self.controls.drop_presses()
        return heard

    def handle(self, given: Input) -> None:
        """A pad's Back is a card, and a pad that has no seat should not stop the game with it."""
        by_key = self.app.inputs.device is not Device.PAD and not self.app.devices.echoing
        if given in (FocusLost(), Press(Action.MENU)) or (given == Press(Action.BACK) and by_key):
            self._open_pause()
        elif isinstance(given, PointerMove | PointerDown | PointerUp):
            self.focus.handle(given)

    def update(self, seconds: float) -> None:
        elapsed = self.app.elapsed
        if self.bout.result:
            self._over_for += elapsed
        elif self.lineup.stranded or self.app.window.in_background:
            self._open_pause()
        elif self._catching_up:
            self._catch_up()
        else:
            self._run_clock(elapsed)
        self.controls.update(elapsed)
        if not self._catching_up:
            self.cards.update(seconds)
        for part in (self._board, self.effects):
            part.update(seconds)
        if self._over_for >= _RESULT_DELAY:
            rematch = None if self._kept else self._rematch
            self.open(BoutOver(self.app, self.lineup, self.bouts, self._deal, rematch, self.close))

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def build(self) -> Widget:
        pause = Tool(Message("Pause"), self._open_pause, shortcut=Action.MENU, reachable=False, min_width=150)
        return Anchor("center", (self.plan.clock[0], self.plan.clock[1] + 168), pause)

    def paint(self, canvas: Canvas) -> None:
        self._board.draw(canvas, self.effects.moods)
        if self.app.stack.top is self and not self._catching_up:
            self._draw_play(canvas)
            self._draw_call(canvas)
        else:
            self.cards.draw_backs(canvas)

    @property
    def _catching_up(self) -> bool:
        return self.bout.ticks < self._kept_at and not self.bout.result

    def _draw_play(self, canvas: Canvas) -> None:
        cloth, places = self.plan.cloth, self.cards.layout.places
        keys = [self.controls.aim(seat) for seat in range(len(self.lineup.seats))]
        offers = [self.bout.sight(seat).offer(key) if key else None for seat, key in enumerate(keys)]
        aims = {seat.side: offer for seat, offer in zip(self.lineup.seats, offers, strict=True) if offer}
        self.effects.draw(canvas)
        preview.draw_mats(canvas, cloth, places, aims)
        self.cards.draw_things(canvas)
        preview.draw_badges(canvas, cloth, places, aims)
        for at, (seat, berth) in enumerate(zip(self.lineup.seats, self.plan.berths, strict=True)):
            self.cards.draw_hand(canvas, at, keys[at] if offers[at] else None)
            self._labels[at].draw(canvas, keys[at])
            if note := self.effects.note(at):
                tag(canvas, note, berth.rail, 18, INK, CREAM, INK, 480)
            elif seat.who.is_person and seat.side in aims:
                tag(canvas, preview.sum_of(aims[seat.side]), berth.rail, 18, seat.colour, INK, seat.colour, 480)

    def _draw_call(self, canvas: Canvas) -> None:
        """The countdown, the start and the end, over the far row."""
        words, age = self._call()
        at = (WIDTH / 2, self.plan.cloth.centre[1] - 96)
        if words:
            canvas.stamp(headline(canvas, words, 170, 800), at, spring(age / 0.25) if canvas.options.lively else 1)

    def _call(self) -> tuple[Text, float]:
        if self.bout.result:
            return Message("TIME!"), self._over_for
        if self._count > 0:
            return number(math.ceil(self._count)), -self._count % 1
        return Message("GO!") if self._count > -_GO else BLANK, -self._count

    def _new_seed(self) -> int:
        return random.getrandbits(48) if self._chosen_seed is None else self._chosen_seed

    def _deal(self, saved: BoutRecord | None = None) -> None:
        app, lineup, plan = self.app, self.lineup, self.plan
        self.bout = bout = Bout(bout_seed(self._seed, len(self.bouts)), lineup.handicaps)
        self._kept_at = saved.ticks if saved else 0
        self._saved_presses = presses_by_tick(saved.inputs if saved else (), self._kept_at)
        self.controls = BoutControls(bout, lineup, plan, app.inputs)
        self.cards, self.effects = BoutCards(bout, lineup, plan, back_in_use(app)), BoutEffects(app, lineup, plan)
        self._board = Scoreboard(bout, lineup, plan, self.bouts)
        self._labels = [
            HandLabels(bout, at, seat, plan.berths[at], self.controls, app.devices)
            for at, seat in enumerate(lineup.seats)
        ]
        self._count, self._ticks_due, self._over_for = COUNTDOWN, 0.0, 0.0
        app.audio.play("shuffle")

    def _seat_newcomer(self, handset: Handset) -> None:
        self.lineup.replace_computer(handset)
        self._deal()

    def _catch_up(self) -> None:
        """`Bout.replay`, a little at a time. The computers think it through again, to go on as they would have."""
        for presses in islice(self._saved_presses, _CATCH_UP):
            self.controls.take_presses()
            self.bout.tick(presses)
        if not self._catching_up:
            self.cards = BoutCards(self.bout, self.lineup, self.plan, back_in_use(self.app))
            self._keep_result()

    def _keep_bout(self) -> None:
        if self._kept and self._kept.keep_bout and self.bout.ticks > self._kept_at and not self.bout.result:
            self._kept_at = self.bout.ticks
            self._kept.keep_bout(BoutRecord.of(self.bout))

    def _keep_result(self) -> None:
        if self.bout.result:
            self.bouts += (self.bout.result,)
            if self._kept:
                self._kept.keep(self.bouts)

    def _run_clock(self, elapsed: float) -> None:
        before, self._count = self._count, self._count - elapsed
        if before > 0:
            if before == COUNTDOWN or math.ceil(before) != math.ceil(self._count):
                self.app.audio.play("tick" if self._count > 0 else "whistle")
            return
        self._ticks_due += elapsed * TICKS_A_SECOND
        while self._ticks_due >= 0.5 and not self.bout.result:
            self._ticks_due -= 1
            self._tick()
        if self.bout.ticks >= self._kept_at + _KEEP_EVERY:
            self._keep_bout()

    def _tick(self) -> None:
        bout, audio, before = self.bout, self.app.audio, seconds_left(self.bout)
        if events := bout.tick(self.controls.take_presses()):
            for event in events:
                self.effects.show(event, self.cards.layout.places)
            self.cards.follow(events)
        left = seconds_left(bout)
        audio.set_danger(0 if bout.result else 1 if bout.overtime else max(0, 1 - left / (4 * LAST_SECONDS)))
        if bout.result:
            audio.play("whistle")
            self._keep_result()
        elif left > before:
            audio.play("last-deal")
        elif left < before <= LAST_SECONDS + 1:
            audio.play("tick")

    def _rematch(self) -> None:
        self.bouts, self._seed = (), self._new_seed()
        self._deal()

    def _open_pause(self) -> None:
        if not self.bout.result:
            self.open(BoutPause(self.app, self.lineup, self.close))
