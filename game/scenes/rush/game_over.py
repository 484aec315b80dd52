"""The end of a run: its figures, three initials if it has earned a place, and another go."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.rush import Entry, Run
from game.play.rush.scores import UNSIGNED, Scores
from game.play.rush.top_ten import INITIALS, LETTERS
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Prompt, Screen, row
from game.scenes.rush.cabinet import border, lamps
from game.scenes.rush.gauges import Counter, clock_words
from game.scenes.rush.top_ten import draw_top_ten
from game.ui.actions import Action, Device, Input, Press, Typed
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import spring
from game.ui.old_widgets import Button, Option
from game.ui.ornaments import arrow, divider, headline, panel, rounded, star_drawing
from game.ui.particles import Particles
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE

_BOX = FRect(120, 140, 840, 696)
_TABLE = FRect(980, 140, 500, 696)
_SIGN = FRect(270, 204, 540, 132)
_ACROSS = 13


class GameOver(Screen):
    """The run is in the top ten already, under the initials last used, so no way out of here loses it."""

    opaque = False

    def __init__(
        self,
        app: GameApp,
        run: Run,
        scores: Scores,
        entry: Entry,
        place: int | None,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.entry, self.place, self.initials = entry, place, entry.initials
        self._best_combo, self._scores, self._again, self._leave = run.best_combo, scores, again, leave
        self._letter = 0  # the initial that is written next
        self._score, self._confetti = Counter(0, 0.9), Particles()
        if place:
            app.audio.play("win" if place == 1 else "star")
            self._confetti.burst(_SIGN.center, 130 - 10 * place, 1200)
            self._offer_letters()
        else:
            self._offer_another()

    @property
    def moving(self) -> bool:
        return self._score.moving or self._confetti.moving or self.age < 0.5

    def prompts(self) -> Sequence[Prompt]:
        if not self.typing:
            return super().prompts()
        if self.app.inputs.device is Device.PAD:
            return (Action.PICK, "Letter"), (Action.BUILD, "Erase"), (Action.MENU, "Done")
        return ("A–Z", "Type"), (Action.ERASE, "Erase"), (Action.CONFIRM, "Choose")

    def back(self) -> None:
        (self._sign if self.typing else self._leave)()

    def leave(self) -> None:
        if self.typing:
            self._scores.sign(self.entry, self.initials)

    def handle(self, given: Input) -> None:
        match given:
            case Typed(text) if self.typing:
                for letter in [each for each in text[:100].upper() if each in LETTERS][:INITIALS]:
                    self._write(letter)
                    self.focus.current = self.focus.widgets[-1]
                    self.app.audio.play("tick")
            case Press(Action.ERASE | Action.BUILD) if self.typing:
                self._erase()
            case Press(Action.MENU) if self.typing:
                self._sign()
            case Press(Action.RESTART):
                self._again()
            case _:
                super().handle(given)

    def update(self, seconds: float) -> None:
        self._score.update(self.entry.score, seconds)
        self._confetti.update(seconds * 0.7)

    def paint(self, canvas: Canvas) -> None:
        entry, x = self.entry, _BOX.centerx
        panel(canvas, _BOX, cut=24)
        panel(canvas, _TABLE, cut=24)
        draw_top_ten(canvas, self._scores.top_ten, _TABLE, self.place, self.initials)
        rounded(canvas, _SIGN.inflate(-34, -34), 12, NIGHT, BRASS)
        lamps(canvas, border(_SIGN), GOLD)
        zoom = self._score.zoom(canvas, 0.15)
        canvas.text(f"{self._score.shown:,}", _SIGN.center, 80, GOLD, Font.BOLD, width=440, zoom=zoom)
        figures = {"Level": str(entry.level), "Time": clock_words(entry.seconds), "Best combo": f"×{self._best_combo}"}
        for box, (name, figure) in zip(row((x - 330, 372, 660, 60), 3, 24), figures.items(), strict=True):
            divider(canvas, box.midtop, box.width, name)
            canvas.text(figure, (box.centerx, box.y + 36), 36, CREAM, Font.BOLD, width=box.width)
        (self._paint_initials if self.typing else self._paint_verdict)(canvas)
        heading = "HIGH SCORE!" if self.place == 1 else "GAME OVER"
        canvas.stamp(
            headline(canvas, heading, 104), (x, _BOX.y - 8), spring(self.age / 0.4) if canvas.options.lively else 1
        )
        self._confetti.draw(canvas)

    def _paint_initials(self, canvas: Canvas) -> None:
        canvas.text(f"Number {self.place}!", (_BOX.x + 60, 480), 40, LIGHT_BRASS, Font.DISPLAY, "left", width=330)
        canvas.text("Sign with three initials", (_BOX.x + 60, 520), 21, MUTED, Font.BODY, "left", width=330)
        for place, box in enumerate(row((_BOX.right - 370, 450, 310, 90), INITIALS, 14)):
            next_up = place == self._letter
            rounded(canvas, box, 10, NIGHT, GOLD if next_up else SLATE, 3)
            canvas.text(self.initials[place], box.center, 68, GOLD, Font.DISPLAY)
            if next_up:
                arrow(canvas, box.midbottom, -90, GOLD, 22)

    def _paint_verdict(self, canvas: Canvas) -> None:
        x, entries = _BOX.x + 230, self._scores.top_ten.entries
        for colour, size in ((BRASS, 210), (INK, 176)):
            canvas.picture(star_drawing(colour, 20, 0.88), (x, 584), size)
        canvas.text("PLACE" if self.place else "LEVEL", (x, 538), 16, BRASS, tracking=2)
        canvas.text(str(self.place or self.entry.level), (x, 596), 84, GOLD, Font.DISPLAY, width=120)
        if self.place == 1:
            words = "The best run on this cabinet."
        elif above := entries[: (self.place or len(entries) + 1) - 1]:
            words = f"{above[-1].score - self.entry.score + 1:,} more would have passed {above[-1].initials}."
        else:
            words = "Take some cards to earn a place."
        if self.entry.daily:
            words += f" The day's best is {self._scores.best(self.entry.day):,}."
        canvas.paragraph(words, (x + 140, 490, 390, 188), 28, middle=True)

    def _offer_letters(self) -> None:
        self.typing = True
        keys = [
            FRect(_BOX.x + 60 + place % _ACROSS * 56, 566 + place // _ACROSS * 56, 50, 50)
            for place in range(len(LETTERS) + 1)
        ]
        letters = [Option(rect, each, partial(self._write, each)) for rect, each in zip(keys, LETTERS, strict=False)]
        erase = Option(keys[-1].move_to(width=106), "Erase", self._erase, size=20)
        done = Button(FRect(_BOX.centerx - 160, 750, 320, 60), "Done", self._sign, primary=True, size=26)
        unsigned_by_pad = self.initials == UNSIGNED and self.app.inputs.device is Device.PAD
        self.focus.set([*letters, erase, done], None if unsigned_by_pad else done)

    def _offer_another(self) -> None:
        self.typing, self.focus.current = False, None
        again, away = row((_BOX.x + 60, 740, _BOX.width - 120, 66), 2, 24)
        self.focus.set(
            [
                Button(again, "Play again", self._again, primary=True, shortcut=Action.RESTART, size=26),
                Button(away, "Arcade", self._leave, shortcut=Action.BACK),
            ]
        )

    def _write(self, letter: str) -> None:
        """The last three letters stand, so a stray press left over from the run is pushed out."""
        written = (self.initials[: self._letter] + letter)[-INITIALS:]
        self.initials, self._letter = (written + UNSIGNED)[:INITIALS], len(written)
        if self._letter == INITIALS:
            self.focus.current = self.focus.widgets[-1]

    def _erase(self) -> None:
        self._letter = max(0, self._letter - 1)
        self.initials = (self.initials[: self._letter] + UNSIGNED)[:INITIALS]

    def _sign(self) -> None:
        self._scores.sign(self.entry, self.initials)
        self._offer_another()
