"""The cabinet's panel of what there is to chase: the next medal or score of the cast, and the best run."""

from pygame import FRect

from game.play.rush import Run
from game.play.rush.targets import LADDER, Medal, Rung, medal_for, next_rung, passed
from game.scenes.cabinets.fittings import legend
from game.scenes.common.decor import portrait_of
from game.scenes.rush.cabinet import CHASE, medal_drawing
from game.text import Message, Text, number
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import swell
from game.ui.ornaments import rounded
from game.ui.particles import Particles
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, SLATE, Font

_CHEER = 1.8  # real seconds: it has to be read at any speed
_FACE = (CHASE.x + 44, CHASE.y + 72)
_HEADING = (CHASE.centerx, CHASE.y + 20)
_NAME = FRect(CHASE.x + 88, CHASE.y + 36, 144, 42)
_BAR = CHASE.inflate(-24, 0).move_to(top=CHASE.y + 116, height=12)


class Chase:
    def __init__(self, run: Run, best: int, title: Text, audio: Audio) -> None:
        self._run, self._best, self._title, self._audio = run, best, title, audio
        self._score = run.score  # as far as it has been celebrated
        self._due: list[Rung] = []
        self._age = 0.0
        self._sparks = Particles()

    @property
    def cheering(self) -> Rung | None:
        return self._due[0] if self._due else None

    @property
    def moving(self) -> bool:
        return bool(self._due) or self._sparks.moving

    def update(self, seconds: float, real_seconds: float) -> None:
        before, self._score, was = self._score, self._run.score, self.cheering
        self._age += real_seconds
        if self._age >= _CHEER:
            del self._due[:1]
        if self._score != before:
            self._due += _news(before, self._score)
        if self.cheering is not was:
            self._age = 0.0
            if self.cheering:
                self._audio.play("found" if isinstance(self.cheering, Medal) else "pay")
                self._sparks.burst(CHASE.midtop, 24, 800, suits=False)
        self._sparks.update(seconds)

    def draw(self, canvas: Canvas, shown: int) -> None:
        """`shown` is the score as its windows have it."""
        self._sparks.draw(canvas)
        ahead, cheering = next_rung(self._score), self.cheering
        rung = cheering or ahead or LADDER[-1]
        if isinstance(rung, Medal):
            canvas.picture(medal_drawing(rung), _FACE, 62)
        else:
            token(canvas, portrait_of(rung.face), _FACE, 36, *(("glum", GOLD) if cheering else ("calm", BRASS)))
        if cheering:
            cheer = Message("MEDAL!") if isinstance(rung, Medal) else Message("PASSED!")
            canvas.text(cheer, _HEADING, 28, GOLD, Font.DISPLAY, width=200, zoom=swell(self._age, 0.5))
        else:
            legend(canvas, Message("TARGET") if ahead else Message("ALL PASSED"), _HEADING)
        canvas.paragraph(rung.label, _NAME, 20, LIGHT_BRASS, Font.STRONG, "centre", middle=True)
        canvas.text(number(rung.score), (_NAME.centerx, CHASE.y + 94), 28, CREAM, Font.BOLD, width=_NAME.width)
        self._draw_bar(canvas, shown / rung.score)
        self._draw_best(canvas, shown)

    def _draw_bar(self, canvas: Canvas, share: float) -> None:
        rounded(canvas, _BAR, 4, SLATE)
        if (width := (_BAR.width - 4) * min(1, share)) >= 1:
            canvas.fill((_BAR.x + 2, _BAR.y + 2, width, _BAR.height - 4), GOLD if self.cheering else BRASS)

    def _draw_best(self, canvas: Canvas, shown: int) -> None:
        beaten = 0 < self._best < self._score
        legend(canvas, Message("NEW BEST!") if beaten else self._title, (CHASE.centerx, CHASE.y + 144))
        best = number(max(self._best, shown))
        canvas.text(best, (CHASE.centerx, CHASE.y + 169), 24, GOLD if beaten else CREAM, Font.BOLD, width=190)


def _news(before: int, score: int) -> list[Rung]:
    """Of several people passed in one take, or several medals, only the highest."""
    news: list[Rung] = [*passed(score)[len(passed(before)) :][-1:]]
    if (medal := medal_for(score)) and medal is not medal_for(before):
        news.append(medal)
    return sorted(news, key=LADDER.index)
