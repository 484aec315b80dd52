"""Entering a name: typed, pasted, or picked letter by letter with a mouse or pad."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.names import LONGEST_NAME, clean_name
from game.play.profiles import ProfileError
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Prompt, Sheet
from game.text import BLANK, Message, Text, in_context, verbatim
from game.ui.actions import DIRECTIONS, Action, Device, Input, Press, Typed
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIVAL, SLATE, Font
from game.ui.widgets import Button, Column, Label, Option, Painted, Row, Widget, grid

_ALPHABETS = (
    (Message("Latin"), "abcdefghijklmnopqrstuvwxyz-’.0123456789"),
    (Message("Accents"), "àáâäãåąæçčćèéêëęğìíîïłñòóôöõøőšśşùúûüýž"),
    (Message("Greek"), "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ"),
    (Message("Cyrillic"), "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў"),
)
_ERASE, _DONE, _CANCEL = Message("Erase"), Message("Done"), Message("Cancel")
_MENU_KEYS = (*DIRECTIONS, Action.PICK, Action.CONFIRM, Action.BACK, Action.NEXT)
_ACROSS = 13
_LONGEST_PASTE = 1000


class NameEntry(Sheet):
    """`accept` may refuse the name by raising `ProfileError`."""

    typing = True
    width = 1040

    def __init__(self, app: GameApp, heading: Text, name: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.heading, self.name, self.fault = heading, name, BLANK
        self._accept = accept
        self._untouched = bool(name)  # so that the first letter replaces the old name
        self._letters, self._shifted = _ALPHABETS[0][1], False

    def prompts(self) -> Sequence[Prompt]:
        cancel = Action.BACK, _CANCEL
        if self.app.inputs.device is Device.PAD:
            return (Action.PICK, Message("Letter")), (Action.BUILD, _ERASE), (Action.MENU, _DONE), cancel
        paste = Message("Cmd+V") if sys.platform == "darwin" else Message("Ctrl+V"), Message("Paste")
        return (Action.CONFIRM, Message("Choose")), (Action.ERASE, _ERASE), paste, cancel

    def handle(self, given: Input) -> None:
        match given:
            case Typed(text):
                self._add(text[:_LONGEST_PASTE])
                self.focus.move_to(_DONE)
            case Press(Action.ERASE | Action.BUILD):
                self._erase()
            case Press(Action.MENU):
                self._finish()
            case Press(action) if action not in _MENU_KEYS:
                pass
            case _:
                super().handle(given)

    def content(self) -> Widget:
        advice = self.fault or Message("Type, or pick letters: up to {most}", most=LONGEST_NAME)
        buttons = Button(_CANCEL, self.back, grow=1), Button(_DONE, self._finish, primary=True, first=True, grow=1)
        return Column(
            [
                Painted(self._paint_field, width=660, height=72),
                Label(advice, 19, RIVAL if self.fault else MUTED, Font.BODY, height=48),
                self._keyboard(),
                Row(buttons, gap=16, width=580, height=58),
            ]
        )

    def _keyboard(self) -> Widget:
        tabs = (
            Option(title, partial(self._switch, letters), chosen=letters == self._letters, font_size=20, grow=1)
            for title, letters in _ALPHABETS
        )
        capitals = self._shifted != (self._untouched or self.name[-1:] in ("", " "))
        by_pad = self.app.inputs.device is Device.PAD
        letters = (
            Option(verbatim(letter), partial(self._add, letter), font_size=28, first=by_pad, height=58)
            for letter in (self._letters.upper() if capitals else self._letters)
        )
        shift, space = in_context("key", "Shift"), in_context("key", "Space")
        keys = (shift, self._shift), (space, partial(self._add, " ")), (_ERASE, self._erase)
        bottom = Row((Option(label, action, font_size=22, grow=1) for label, action in keys), gap=8)
        return Column([Row(tabs, gap=8, height=50), grid(letters, _ACROSS, (6, 6)), bottom], gap=15, pad=(5, 10, 5, 32))

    def _paint_field(self, canvas: Canvas, field: FRect) -> None:
        name, (x, y) = verbatim(self.name), field.center
        width = canvas.text_width(name, 40, width=600)
        rounded(canvas, field, 10, NIGHT, GOLD)
        if self._untouched:
            rounded(canvas, (x - width / 2 - 8, y - 26, width + 16, 52), 6, SLATE)
        canvas.text(name, (x, y), 40, CREAM, width=600)
        canvas.fill((x + width / 2 + 4, y - 20, 3, 40), GOLD)

    def _add(self, text: str) -> None:
        typed = ("" if self._untouched else self.name) + text
        name = clean_name(typed)
        # A space or joiner at the end is cleaned away, but another letter may be about to follow it.
        self._set(
            clean_name(typed + "x")[:-1] if name and len(name) < LONGEST_NAME - 1 and not typed[-1].isalnum() else name
        )

    def _erase(self) -> None:
        self._set("" if self._untouched else self.name[:-1])

    def _set(self, name: str) -> None:
        self.name, self.fault = name, BLANK
        self._untouched = self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch(self, letters: str) -> None:
        self._letters = letters

    def _finish(self) -> None:
        try:
            if not (name := clean_name(self.name)):
                raise ProfileError(Message("A name needs at least one letter"))
            self._accept(name)
        except ProfileError as error:
            self.fault = error.reason
            self.app.audio.play("refusal")
        else:
            self.close()
