"""The cabinet's dials, and each player's face, score, combo and bouts won."""

import math
from collections.abc import Sequence

from game.play.rush.tuning import HAND, SWEEP_TICKS, TICKS_A_SECOND
from game.play.scramble.bout import Bout
from game.play.scramble.results import BOUTS_TO_WIN, BoutResult, bouts_won
from game.play.scramble.tuning import BOUT_TICKS, OVERTIME_TICKS
from game.scenes.cabinets.fittings import ALARM, artwork, draw_sign, lamps, legend, paint_backdrop, ring
from game.scenes.scramble.lineup import Lineup
from game.scenes.scramble.plan import SCRAMBLE, CabinetPlan
from game.scenes.scramble.preview import draw_badge
from game.text import Message, number
from game.ui.canvas import Canvas
from game.ui.motion import AnimatedNumber
from game.ui.ornaments import panel, rounded, star_drawing, tag
from game.ui.portrait import token
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, YOU, Font

LAST_SECONDS = 10

_DIAL_LAMPS = 30
_FACE = 42


def seconds_left(bout: Bout) -> int:
    return math.ceil(bout.ticks_left / TICKS_A_SECOND)


class Scoreboard:
    def __init__(self, bout: Bout, lineup: Lineup, plan: CabinetPlan, earlier: Sequence[BoutResult]) -> None:
        self._bout, self._lineup, self._plan, self._earlier = bout, lineup, plan, earlier
        self._scores = [AnimatedNumber(0, 0.5) for _ in bout.seats]
        self._combos = [AnimatedNumber(1) for _ in bout.seats]
        self._clock = AnimatedNumber(seconds_left(bout))
        self._house_lamps, self._clock_lamps = ring(plan.shoe.centre, _DIAL_LAMPS), ring(plan.clock, _DIAL_LAMPS)

    def update(self, seconds: float) -> None:
        self._clock.update(seconds_left(self._bout), seconds)
        for seat, score, combo in zip(self._bout.seats, self._scores, self._combos, strict=True):
            score.update(seat.figures.score, seconds)
            combo.update(seat.combo, seconds)

    def draw(self, canvas: Canvas, moods: Sequence[str]) -> None:
        canvas.background(("scramble", *(seat.side for seat in self._lineup.seats)), self._paint_cabinet)
        self._draw_dials(canvas)
        for seat, mood in enumerate(moods):
            self._draw_player(canvas, seat, mood)

    def _paint_cabinet(self, canvas: Canvas) -> None:
        plan = self._plan
        paint_backdrop(canvas, "scramble-cabinet", plan.cloth.centre)
        plan.cloth.paint_places(canvas)
        lamps(canvas, self._house_lamps + self._clock_lamps, None)
        if plan.sign:
            draw_sign(canvas, SCRAMBLE, plan.sign, 0.64)
        for seat, berth in zip(self._lineup.seats, plan.berths, strict=True):
            panel(canvas, berth.box, "plain", seat.colour, 18)
            rounded(canvas, berth.box.inflate(-8, -8), 16, seat.colour, opacity=0.1)
            rounded(canvas, berth.score, 9, NIGHT, SLATE, 1.5)
            for place in range(HAND):
                rounded(canvas, berth.pose(place).rect.inflate(-4, -4), 8, NIGHT, seat.colour, 1.5, 0.5)

    def _draw_dials(self, canvas: Canvas) -> None:
        bout, (x, y), clock = self._bout, self._plan.shoe.centre, self._plan.clock
        stopped = Message("STOPPED {seconds}", seconds=math.ceil(bout.stopped_for / TICKS_A_SECOND))
        legend(canvas, stopped if bout.stopped_for else Message("NEXT CARD"), (x, y - 136))
        share = bout.stopped_for / SWEEP_TICKS if bout.stopped_for else bout.drop_in / bout.drop_interval
        lamps(canvas, self._house_lamps[: math.ceil(share * _DIAL_LAMPS)], YOU if bout.stopped_for else GOLD)
        if bout.overtime:
            words = Message("A tie! The first to lead wins.")
            canvas.paragraph(words, (x - 118, y + 128, 236, 84), 24, GOLD, Font.DISPLAY, "centre", middle=True)
        else:
            words = Message("BOUT {number}", number=len(self._earlier) + 1)
            canvas.text(words, (x, y + 168), 40, LIGHT_BRASS, Font.DISPLAY, width=230)
        left = seconds_left(bout)
        late = bout.overtime or left <= LAST_SECONDS
        legend(canvas, Message("OVERTIME") if bout.overtime else Message("TIME"), (clock[0], y - 136))
        share = bout.ticks_left / (OVERTIME_TICKS if bout.overtime else BOUT_TICKS)
        lamps(canvas, self._clock_lamps[: math.ceil(share * _DIAL_LAMPS)], ALARM if late else GOLD)
        canvas.text(left, clock, 92, ALARM if late else CREAM, Font.BOLD, zoom=self._clock.zoom(0.3 * late))

    def _draw_player(self, canvas: Canvas, at: int, mood: str) -> None:
        seat, berth, player = self._lineup.seats[at], self._plan.berths[at], self._bout.seats[at]
        (x, y), score, leading = berth.face, self._scores[at], self._bout.leaders == [at]
        token(canvas, seat.portrait, berth.face, _FACE, mood, seat.colour)
        draw_badge(canvas, seat.side, (x + 34, y + 24), 34)
        if leading:
            canvas.picture(artwork("scramble-crown"), (x - 26, y - 36), 52, -26)
        canvas.text(seat.name, berth.name.center, 24, seat.colour, Font.DISPLAY, width=berth.name.width)
        size, width = berth.score.height * 0.8, berth.score.width - 16
        colour = GOLD if leading else CREAM
        canvas.text(number(score.shown), berth.score.center, size, colour, Font.BOLD, width=width, zoom=score.zoom(0.2))
        x, y = berth.tokens
        words, zoom = Message("Combo ×{combo}", combo=player.combo), self._combos[at].zoom()
        canvas.text(words, (x - 30, y), 20, GOLD if player.combo > 1 else MUTED, Font.BOLD, width=130, zoom=zoom)
        for won in range(BOUTS_TO_WIN):
            colour = GOLD if won < bouts_won(self._earlier, at) else SLATE
            canvas.picture(star_drawing(colour), (x + 56 + 27 * won, y - 1), 26)
        if player.handicap > 1:
            words = Message("×{times}", times=player.handicap)
            tag(canvas, words, berth.handicap, 16, INK, seat.colour, INK)
