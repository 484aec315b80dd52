"""Entering a name: typed, pasted, or picked letter by letter with a mouse, finger or pad."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial

from game.play.names import LONGEST_NAME, clean_name
from game.play.profiles import ProfileError
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Prompt, Sheet
from game.text import BLANK, Message, Text, in_context, verbatim
from game.text.segments import shortened
from game.ui.actions import DIRECTIONS, Action, Composing, Device, FocusLost, Input, Press, Typed
from game.ui.theme import MUTED, RIVAL, Font
from game.ui.widgets import Button, Column, Label, Option, Row, TextField, Widget, grid
from game.ui.widgets.text_field import beside

_ALPHABETS = (
    (Message("Latin"), "abcdefghijklmnopqrstuvwxyz-’.0123456789"),
    (Message("Accents"), "àáâäãåąæçčćèéêëęğìíîïłñòóôöõøőšśşùúûüýž"),
    (Message("Greek"), "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ"),
    (Message("Cyrillic"), "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў"),
)
_ERASE, _DONE, _CANCEL = Message("Erase"), Message("Done"), Message("Cancel")
_FIELD = Message("Name")
_MENU_KEYS = (*DIRECTIONS, Action.PICK, Action.CONFIRM, Action.BACK, Action.NEXT, Action.PREVIOUS)
_ACROSS = 13
_LONGEST_PASTE = 1000
_LONGEST_COMPOSITION = 40


class NameEntry(Sheet):
    """`accept` may refuse the name by raising `ProfileError`."""

    typing = True

    def __init__(
        self, app: GameApp, heading: Text, name: str, accept: Callable[[str], object], longest: int = LONGEST_NAME
    ) -> None:
        super().__init__(app)
        self.heading, self.name, self.fault = heading, name, BLANK
        self._accept, self._longest = accept, longest
        self._selected = bool(name)  # so that the first letter replaces the old name
        self._caret = len(name)
        self._earlier: list[tuple[str, int]] = []  # each name that an edit replaced, with its caret
        self._composing: Composing | None = None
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
                self._composing = None
                self._add(text[:_LONGEST_PASTE])
                self.focus.move_to(_FIELD)
            case Composing(text, caret):
                shown = "".join(filter(str.isprintable, text))[:_LONGEST_COMPOSITION]
                self._composing = Composing(shown, caret) if shown else None
            case FocusLost():
                self._composing = None
                super().handle(given)
            case Press(Action.ERASE | Action.BUILD | Action.DELETE as action):
                self._erase(forwards=action is Action.DELETE)
            case Press(Action.ERASE_WORD) if self._selected:
                self._erase()
            case Press(Action.ERASE_WORD):
                self._set(re.sub(r"\S*\s*$", "", self.name[: self._caret]), self.name[self._caret :])
            case Press(Action.SELECT_ALL):
                self._move_caret(len(self.name))
                self._selected = bool(self.name)
            case Press(Action.HOME | Action.END as action):
                self._move_caret(0 if action is Action.HOME else len(self.name))
            case Press(Action.UNDO):
                self._undo()
            case Press(Action.MENU):
                self._finish()
            case Press(action) if action not in _MENU_KEYS:
                pass
            case _:
                super().handle(given)

    def build(self) -> Widget:
        self.width = 1480 if self.app.inputs.fit.phone else 1040
        return super().build()

    def content(self) -> Widget:
        if self.app.inputs.by_finger:
            advice = self.fault or Message("Tap the letters: up to {most}", most=self._longest)
        else:
            advice = self.fault or Message("Type, or pick letters: up to {most}", most=self._longest)
        buttons = Button(_CANCEL, self.back, grow=1), Button(_DONE, self._finish, primary=True, grow=1)
        return Column(
            [
                self._field(),
                Label(advice, 19, RIVAL if self.fault else MUTED, Font.BODY, height=48),
                self._keyboard(),
                Row(buttons, gap=16, width=580, height=58),
            ]
        )

    def _field(self) -> TextField:
        field = TextField(_FIELD, self.name, self._caret, self._move_caret, self._finish, width=660, height=72)
        field.selected, field.composing = self._selected, self._composing
        field.first = self.app.inputs.device is not Device.PAD
        return field

    def _keyboard(self) -> Widget:
        tabs = (
            Option(title, partial(self._switch, letters), chosen=letters == self._letters, font_size=20, grow=1)
            for title, letters in _ALPHABETS
        )
        capitals = self._shifted != (self._selected or self.name[: self._caret][-1:] in ("", " "))
        by_pad, phone = self.app.inputs.device is Device.PAD, self.app.inputs.fit.phone
        letters = (
            Option(
                verbatim(letter),
                partial(self._add, letter),
                font_size=40 if phone else 28,
                first=by_pad,
                height=58,
                minor=False,
            )
            for letter in (self._letters.upper() if capitals else self._letters)
        )
        shift, space = in_context("key", "Shift"), in_context("key", "Space")
        keys = (shift, self._shift), (space, partial(self._add, " ")), (_ERASE, self._erase)
        bottom = Row((Option(label, action, font_size=22, grow=1, minor=False) for label, action in keys), gap=8)
        return Column(
            [Row(tabs, gap=8, height=50), grid(letters, _ACROSS, (6, 6)), bottom],
            gap=15,
            pad=(5, 0, 5, 16) if phone else (5, 10, 5, 32),
        )

    def _add(self, text: str) -> None:
        before, after = ("", "") if self._selected else (self.name[: self._caret], self.name[self._caret :])
        room = self._longest - len(after)
        typed = before + text
        head = clean_name(typed, self._longest)
        # A space or joiner at the end is cleaned away, but another letter may be about to follow it.
        if head and len(head) < self._longest - 1 and not typed[-1].isalnum():
            head = clean_name(typed + "x", self._longest)[:-1]
        head = shortened(head, room)
        self._set(before if before.startswith(head) else head, after)  # a mark that does not fit costs no letter

    def _erase(self, forwards: bool = False) -> None:
        name, caret = self.name, self._caret
        start, end = sorted((caret, beside(name, caret, 1 if forwards else -1)))
        if self._selected:
            self._set("", "")
        else:
            self._set(name[:start], name[end:])

    def _set(self, before: str, after: str) -> None:
        """The caret goes between them."""
        if before + after != self.name:
            self._earlier.append((self.name, self._caret))
        self.name, self._caret, self.fault = before + after, len(before), BLANK
        self._selected = self._shifted = False

    def _undo(self) -> None:
        if self._earlier:
            (self.name, self._caret), self.fault, self._selected = self._earlier.pop(), BLANK, False

    def _move_caret(self, to: int) -> None:
        self._caret, self._selected = max(0, min(to, len(self.name))), False
        self.focus.move_to(_FIELD)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch(self, letters: str) -> None:
        self._letters = letters

    def _finish(self) -> None:
        """What is still being composed counts: in Korean, the last syllable always is."""
        try:
            if not (name := clean_name(self._field().shown, self._longest)):
                raise ProfileError(Message("A name needs at least one letter"))
            self._accept(name)
        except ProfileError as error:
            self.fault = error.reason
            self.app.audio.play("refusal")
        else:
            self.close()
