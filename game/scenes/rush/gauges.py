"""The dials: score, next card, level, combo, room on the table, joker and best."""

import math

from pygame import FRect

from game.engine.cards import JOKERS
from game.engine.position import cards_in
from game.play.rush import Run, tuning
from game.scenes.common.dates import duration
from game.scenes.rush.cabinet import ALARM, COMBO, JOKER, NEXT, SCORE, border, lamps, ring
from game.text import Message, Text, counted, number, verbatim
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.motion import AnimatedNumber
from game.ui.ornaments import divider, rounded, tag
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, SLATE, YOU, Font

CROWDED = 0.6  # the danger from which the table shows red: three places left

_WAITING, _FULL, _OVERFLOW = Message("WAITING"), Message("FULL!"), Message("OVERFLOW")
_DIGITS = 7
_COUNTING = 0.5
_LAMP_TICKS = 24  # ticks between steps of the lamps round the score
_DIGIT_WIDTH = 66
_SCORE_LAMPS = border(FRect(538, 20, 524, 122))
_TIMER = ring(NEXT.centre, 32)
_COMBO = ring(COMBO, tuning.TOP_COMBO)
_ROOM = [(COMBO[0] + (place - 5.5) * 19, 519.0) for place in range(tuning.MOST_THINGS)]


def paint_fixed_parts(canvas: Canvas) -> None:
    """What never changes: lamps that are out, the score's windows, and the legends."""
    lamps(canvas, _SCORE_LAMPS + _TIMER + _ROOM, None)
    lamps(canvas, _COMBO, None, 36)
    for place in range(_DIGITS):
        rounded(canvas, (_digit_x(place) - _DIGIT_WIDTH / 2 + 3, SCORE[1] - 39, _DIGIT_WIDTH - 6, 78), 7, INK, SLATE, 1)
    _heading(canvas, Message("NEXT CARD"), (NEXT.x, 177))
    rounded(canvas, (54, 510, 212, 18), 5, SLATE)
    draw_card(canvas, face_of(tuning.RULES, JOKERS[0]), JOKER.centre, JOKER.width, JOKER.angle)
    _heading(canvas, Message("JOKER IN"), (226, 644), 120)
    canvas.paragraph(Message("sums or builds"), (184, 726, 84, 52), 16, MUTED, align="centre")
    divider(canvas, (1433, 720), 210, Message("Time"))


class Gauges:
    def __init__(self, run: Run, best: int, title: Text) -> None:
        self._run, self._best, self._title = run, best, title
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

    def draw_timer(self, canvas: Canvas) -> None:
        """Over the next card."""
        run = self._run
        if run.stopped_for:
            words = Message("STOPPED {seconds}", seconds=math.ceil(run.stopped_for / tuning.TICKS_A_SECOND))
        else:
            seconds, tenths = divmod(round(10 * run.drop_in / tuning.TICKS_A_SECOND), 10)
            words = Message("{seconds}.{tenths} s", seconds=seconds, tenths=tenths) if run.started else _WAITING
        colour = YOU if run.stopped_for else GOLD
        tag(canvas, words, (NEXT.x, NEXT.y + 104), 19, colour, INK, colour)

    def _draw_score(self, canvas: Canvas) -> None:
        run = self._run
        gap = run.ticks // _LAMP_TICKS % 4 if run.started and canvas.options.lively else None
        lamps(canvas, (at for place, at in enumerate(_SCORE_LAMPS) if place % 4 != gap), GOLD)
        digits, zoom = str(min(self.score.shown, 10**_DIGITS - 1)), self.score.zoom(0.3)
        for place, digit in enumerate(map(int, digits.zfill(_DIGITS))):
            x, counts = _digit_x(place), place >= _DIGITS - len(digits)
            canvas.text(digit, (x, SCORE[1]), 74, GOLD if counts else SLATE, Font.BOLD, zoom=zoom if counts else 1)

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
        _heading(canvas, Message("TOP COMBO") if combo == tuning.TOP_COMBO else Message("COMBO"), (COMBO[0], 177))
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
        run = self._run
        canvas.text(max(1, run.joker_in), (226, 692), 54, CREAM, Font.BOLD)
        beaten = 0 < self._best < run.score
        _heading(canvas, Message("NEW BEST!") if beaten else self._title, (1433, 634))
        best = max(self._best, self.score.shown)
        canvas.text(number(best), (1433, 676), 40, GOLD if beaten else CREAM, Font.BOLD, width=220)
        canvas.text(duration(run.seconds), (1433, 760), 40, CREAM, Font.BOLD, width=220)


def _digit_x(place: int) -> float:
    return SCORE[0] + (place - (_DIGITS - 1) / 2) * _DIGIT_WIDTH


def _heading(canvas: Canvas, words: Text, at: Point, width: float = 220) -> None:
    canvas.text(words, at, 16, BRASS, width=width, tracking=2)
