"""The dials: score, next card, level, combo, room on the table, joker and time."""

import math
from functools import partial

from pygame import FRect

from game.engine.position import cards_in
from game.play.rush import CharmedRun, tuning
from game.scenes.cabinets.fittings import ALARM, border, lamps, legend, ring
from game.scenes.common.dates import duration
from game.scenes.rush.cabinet import COMBO, JOKER, NEXT, SCORE, TIME
from game.text import Message, counted, verbatim
from game.ui.canvas import Canvas
from game.ui.motion import AnimatedNumber
from game.ui.ornaments import panel, rounded, tag
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, SLATE, YOU, Font

CROWDED = 0.6  # the danger from which the table shows red: three places left

_WAITING, _FULL, _OVERFLOW = Message("WAITING"), Message("FULL!"), Message("OVERFLOW")
_DIGITS = 7  # windows; a longer score has more, and narrower
_COUNTING = 0.5
_LAMP_TICKS = 24  # ticks between steps of the lamps round the score
_WINDOWS = FRect(0, 0, 462, 78).move_to(center=SCORE)
_SCORE_LAMPS = border(FRect(538, 20, 524, 122))
_TIMER = ring(NEXT.centre, 32)
_COMBO = ring(COMBO, tuning.TOP_COMBO)
_ROOM = [(COMBO[0] + (place - 5.5) * 19, 519.0) for place in range(tuning.MOST_THINGS)]


def paint_fixed_parts(canvas: Canvas) -> None:
    """What never changes: lamps that are out, and the legends."""
    lamps(canvas, _SCORE_LAMPS + _TIMER + _ROOM, None)
    lamps(canvas, _COMBO, None, 36)
    legend(canvas, Message("NEXT CARD"), (NEXT.x, 177))
    rounded(canvas, (54, 510, 212, 18), 5, SLATE)
    for (x, y), words in ((JOKER.centre, Message("JOKER IN")), (TIME, Message("TIME"))):
        panel(canvas, (x - 60, y - 36, 120, 72), "plain", cut=12)
        canvas.text(words, (x, y - 17), 14, BRASS, width=108, tracking=1)


class Gauges:
    def __init__(self, run: CharmedRun) -> None:
        self._run = run
        self.score = AnimatedNumber(run.score, _COUNTING)
        self._combo, self._level, self._things = map(AnimatedNumber, (run.combo, run.level, len(run.table)))

    @property
    def moving(self) -> bool:
        return any(each.moving for each in (self.score, self._combo, self._level, self._things))

    def update(self, seconds: float) -> None:
        run = self._run
        self.score.update(run.score, seconds)
        self._combo.update(run.combo, seconds)
        self._level.update(run.level, seconds)
        self._things.update(len(run.table), seconds)

    def draw(self, canvas: Canvas) -> None:
        self._draw_score(canvas)
        self._draw_pace(canvas)
        self._draw_combo(canvas)
        self._draw_room(canvas)
        self._draw_figures(canvas)

    def draw_timer(self, canvas: Canvas, held_for: float = 0) -> None:
        """Over the next card. `held_for` is the seconds until the clock goes on."""
        run = self._run
        if held_for:
            words = Message("GO IN {seconds}", seconds=math.ceil(held_for))
        elif run.stopped_for:
            words = Message("STOPPED {seconds}", seconds=math.ceil(run.stopped_for / tuning.TICKS_A_SECOND))
        else:
            seconds, tenths = divmod(round(10 * run.drop_in / tuning.TICKS_A_SECOND), 10)
            words = Message("{seconds}.{tenths} s", seconds=seconds, tenths=tenths) if run.started else _WAITING
        colour = YOU if held_for or run.stopped_for else GOLD
        tag(canvas, words, (NEXT.x, NEXT.y + 104), 19, colour, INK, colour)

    def _draw_score(self, canvas: Canvas) -> None:
        run = self._run
        gap = run.ticks // _LAMP_TICKS % 4 if run.started and canvas.options.lively else None
        lamps(canvas, (at for place, at in enumerate(_SCORE_LAMPS) if place % 4 != gap), ALARM if run.boss else GOLD)
        digits, zoom = str(self.score.shown), self.score.zoom(0.3)
        windows = max(_DIGITS, len(digits))
        canvas.layer(("rush windows", windows), _WINDOWS.inflate(4, 4), partial(_paint_windows, windows))
        for place, digit in enumerate(map(int, digits.zfill(windows))):
            at, counts = (
                (_WINDOWS.x + (place + 0.5) * _WINDOWS.width / windows, SCORE[1]),
                place >= windows - len(digits),
            )
            colour, size = GOLD if counts else SLATE, 74 - 6 * (windows - _DIGITS)
            canvas.text(digit, at, size, colour, Font.BOLD, zoom=zoom if counts else 1)

    def _draw_pace(self, canvas: Canvas) -> None:
        run = self._run
        left = run.stopped_for / tuning.SWEEP_TICKS if run.stopped_for else run.drop_in / run.drop_interval
        colour = YOU if run.stopped_for else ALARM if run.danger >= 1 else GOLD
        lamps(canvas, _TIMER[: math.ceil(left * len(_TIMER))], colour)
        level, zoom = Message("LEVEL {level}", level=run.level), self._level.zoom()
        canvas.text(level, (NEXT.x, 478), 40, LIGHT_BRASS, Font.DISPLAY, width=220, zoom=zoom)
        if (done := 206 * (1 - run.level_in / tuning.LEVEL_TICKS)) >= 1:
            canvas.fill((57, 513, done, 12), BRASS)

    def _draw_combo(self, canvas: Canvas) -> None:
        combo = self._run.combo
        legend(canvas, Message("TOP COMBO") if combo == tuning.TOP_COMBO else Message("COMBO"), (COMBO[0], 177))
        lamps(canvas, _COMBO[:combo], GOLD, 36)
        colour = GOLD if combo > 1 else CREAM
        canvas.text(verbatim(f"×{combo}"), COMBO, 80, colour, Font.BOLD, width=156, zoom=self._combo.zoom(0.5))

    def _draw_room(self, canvas: Canvas) -> None:
        run = self._run
        words = _OVERFLOW if run.over else counted("{n} FREE", "{n} FREE", run.room) if run.room else _FULL
        colour = ALARM if run.danger >= CROWDED else YOU
        canvas.text(words, (COMBO[0], 478), 40, colour, Font.DISPLAY, width=250, zoom=self._things.zoom(0.2))
        lamps(canvas, _ROOM[: len(run.table)], colour)
        if run.room < run.free_places:
            cards = len(cards_in(run.table))
            words = counted("{cards} of {n} card", "{cards} of {n} cards", tuning.MOST_CARDS, cards=cards)
            tag(canvas, words, (COMBO[0], 519), 17, colour, INK, colour, 230)

    def _draw_figures(self, canvas: Canvas) -> None:
        builds = counted("{n} build", "{n} builds", max(1, self._run.joker_in))
        canvas.text(builds, (JOKER.x, JOKER.y + 11), 22, CREAM, Font.BOLD, width=108)
        canvas.text(duration(self._run.seconds), (TIME[0], TIME[1] + 11), 28, CREAM, Font.BOLD, width=108)


def _paint_windows(windows: int, canvas: Canvas) -> None:
    width = _WINDOWS.width / windows
    for place in range(windows):
        rounded(canvas, (_WINDOWS.x + place * width + 3, _WINDOWS.y, width - 6, _WINDOWS.height), 7, INK, SLATE, 1)
