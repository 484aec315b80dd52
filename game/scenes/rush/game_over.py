"""The end of a run: its figures, three initials if it is worth keeping, and another go."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.rush import CharmedRun
from game.play.rush.result import RunResult
from game.play.rush.scores import UNSIGNED, RushScores
from game.play.rush.targets import medal_for
from game.play.rush.top_ten import INITIALS, LETTERS
from game.scenes.cabinets.fittings import border, lamps
from game.scenes.common.app import GameApp
from game.scenes.common.charms import CharmTile
from game.scenes.common.dates import duration
from game.scenes.common.screen import Prompt, ResultScreen
from game.scenes.rush.cabinet import medal_drawing
from game.scenes.rush.top_ten import top_ten_panel
from game.scenes.rush.verdict import verdict
from game.text import Message, in_context, number, verbatim
from game.text.segments import clusters, readable
from game.ui.actions import Action, Composing, Device, FocusLost, Input, Press, Typed
from game.ui.canvas import Canvas
from game.ui.motion import AnimatedNumber
from game.ui.ornaments import arrow, rounded
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Area, Button, Column, Divider, Icon, Label, Option, Painted, Panel, Row, Widget

_DONE, _ERASE, _AGAIN = Message("Done"), Message("Erase"), Message("Play again")
_WIDTH = 840  # of the run's panel
_CONFETTI_AT = (540, 270)
_ACROSS, _KEY = 13, 50


class GameOver(ResultScreen):
    """The run has been counted already, under the initials last used, so no way out of here loses it."""

    confetti_speed = 0.7

    def __init__(
        self,
        app: GameApp,
        run: CharmedRun,
        scores: RushScores,
        result: RunResult,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        entry, place = result.entry, result.place
        super().__init__(app, Message("HIGH SCORE!") if place == 1 else Message("GAME OVER"), 104, (540, 132), _WIDTH)
        self.entry, self.place, self.initials = entry, place, entry.initials
        self._run, self._result, self._scores, self._again, self._leave = run, result, scores, again, leave
        self._letter = 0  # the initial that is written next
        self._composing = ""  # what an input method has so far
        self.typing = bool(place)
        self._score = AnimatedNumber(0, 0.9)
        if place:
            app.audio.play("win" if place == 1 else "star")
            self.confetti.burst(_CONFETTI_AT, 130 - 10 * place, 1200)

    @property
    def moving(self) -> bool:
        return self._score.moving or super().moving

    def prompts(self) -> Sequence[Prompt]:
        if not self.typing:
            return super().prompts()
        if self.app.inputs.device is Device.PAD:
            return (Action.PICK, Message("Letter")), (Action.BUILD, _ERASE), (Action.MENU, _DONE)
        letters = verbatim("A–Z"), in_context("verb", "Type")
        return letters, (Action.ERASE, _ERASE), (Action.CONFIRM, Message("Choose"))

    def back(self) -> None:
        (self._sign if self.typing else self._leave)()

    def leave(self) -> None:
        if self.typing:
            self._scores.sign(self.entry, self.initials)

    def handle(self, given: Input) -> None:
        match given:
            case Typed(text, key) if self.typing:
                self._type(text, key)
            case Composing(text):
                self._composing = "".join(readable(text[:100]).split())
            case FocusLost():
                self._composing = ""
                super().handle(given)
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
        super().update(seconds)

    def build(self) -> Widget:
        figures = (
            (Message("Level"), verbatim(self.entry.level)),
            (Message("Time"), duration(self.entry.seconds)),
            (Message("Best combo"), verbatim(f"×{self._run.best_combo}")),
        )
        cells = (Column([Divider(name), Label(each, 36, font=Font.BOLD, height=52)], grow=1) for name, each in figures)
        medal = medal_for(self.entry.score)
        won = Column([Icon(medal_drawing(medal), 86), Label.capitals(medal.label)], width=140) if medal else None
        score = Row([Painted(self._paint_score, width=540, height=132), won], gap=30, justify="centre", height=132)
        upper = [score, Row(cells, gap=24, pad=(31, 26, 31, 16))]
        lower = self._signing() if self.typing else self._verdict()
        fit = self.app.inputs.fit
        wider, taller = (200 + fit.beside, 48) if fit.tip > _KEY else (0, 0)  # for a finger's keys
        run = Panel([*upper, *lower], pad=(59, 64, 59, 26), cut=24, width=_WIDTH + wider)
        table = top_ten_panel(self._scores.top_ten, self.place, self.initials)
        return Area(FRect(120, 140, 1360, 696 + taller).inflate(wider, 0), Row([run, table], gap=20))

    def _signing(self) -> list[Widget]:
        words = [
            Label.heading(Message("Number {place}!", place=self.place), 40, align="left"),
            Label(Message("Sign with three initials"), 21, MUTED, Font.BODY, "left"),
        ]
        boxes = (Painted(partial(self._paint_initial, place), width=94, height=90) for place in range(INITIALS))
        keys = [Option(verbatim(each), partial(self._write, each), grow=1) for each in LETTERS]
        keys.append(Option(_ERASE, self._erase, font_size=20, grow=2))
        height = max(_KEY, min(self.app.inputs.fit.tip, 63))
        rows = (Row(keys[start : start + _ACROSS], gap=6, height=height) for start in range(0, len(keys), _ACROSS))
        unsigned_by_pad = self.initials == UNSIGNED and self.app.inputs.device is Device.PAD
        return [
            Row([Column(words, pad=(0, 4), grow=1), *boxes], gap=14),
            Column(rows, gap=6, pad=(0, 26, 0, 0), grow=1),
            Button(_DONE, self._sign, primary=True, font_size=26, first=not unsigned_by_pad, width=320, height=60),
        ]

    def _verdict(self) -> list[Widget]:
        buttons = [
            Button(_AGAIN, self._again, primary=True, shortcut=Action.RESTART, font_size=26, grow=1),
            self.back_button(grow=1),
        ]
        charms = Row(
            (CharmTile(charm, 56) for charm in self._run.kit.charms), gap=10, justify="centre", pad=(0, 0, 0, 14)
        )
        return [charms, verdict(self._result, self._scores), Row(buttons, gap=24, pad=(1, 0, 1, 4), height=70)]

    def _paint_score(self, canvas: Canvas, box: FRect) -> None:
        rounded(canvas, box.inflate(-34, -34), 12, NIGHT, BRASS)
        lamps(canvas, border(box), GOLD)
        canvas.text(number(self._score.shown), box.center, 80, GOLD, Font.BOLD, width=440, zoom=self._score.zoom(0.15))

    def _paint_initial(self, place: int, canvas: Canvas, box: FRect) -> None:
        rounded(canvas, box, 10, NIGHT, GOLD if place == self._letter else SLATE, 3)
        composed = clusters(self._composing.upper())[:INITIALS]
        first = min(self._letter, INITIALS - len(composed))
        if first <= place < first + len(composed):
            canvas.text(verbatim(composed[place - first]), box.center, 56, CREAM, Font.DISPLAY, width=box.width - 12)
            canvas.inputs.compose_at(box)
        else:
            canvas.text(verbatim(self.initials[place]), box.center, 68, GOLD, Font.DISPLAY)
        if place == self._letter:
            arrow(canvas, box.midbottom, -90, GOLD, 22)

    def _type(self, text: str, key: str = "") -> None:
        text, self._composing = unicodedata.normalize("NFKC", text[:100]), ""  # an input method's letters are wide
        latin = key if text.isalpha() and not text.isascii() else text  # initials have only the one alphabet
        for letter in [each for each in (latin or text).upper() if each in LETTERS][:INITIALS]:
            self._write(letter)
            self.focus.move_to(_DONE)
            self.app.audio.play("tick")

    def _write(self, letter: str) -> None:
        """The last three letters stand, so a stray press left over from the run is pushed out."""
        written = (self.initials[: self._letter] + letter)[-INITIALS:]
        self.initials, self._letter = (written + UNSIGNED)[:INITIALS], len(written)
        if self._letter == INITIALS:
            self.focus.move_to(_DONE)

    def _erase(self) -> None:
        self._letter = max(0, self._letter - 1)
        self.initials = (self.initials[: self._letter] + UNSIGNED)[:INITIALS]

    def _sign(self) -> None:
        self._type(self._composing)
        self._scores.sign(self.entry, self.initials)
        self.typing = False
        self.focus.move_to(_AGAIN)
