"""Entering a name: typed, pasted, or picked letter by letter with a mouse or pad."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.names import LONGEST_NAME, clean_name
from game.play.save_store import ProfileError
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Prompt, Sheet, row
from game.ui.actions import DIRECTIONS, Action, Device, Input, Press, Typed
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Option, Widget
from game.ui.ornaments import rounded
from game.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIVAL, SLATE

_ALPHABETS = {
    "Latin": "abcdefghijklmnopqrstuvwxyz-’.0123456789",
    "Accents": "àáâäãåąæçčćèéêëęğìíîïłñòóôöõøőšśşùúûüýž",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",
    "Cyrillic": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў",
}
_ACROSS = 13
_LONGEST_PASTE = 1000


class NameEntry(Sheet):
    """`accept` may refuse the name by raising `ProfileError`."""

    typing = True

    def __init__(self, app: GameApp, heading: str, name: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.heading, self.name, self.fault = heading, name, ""
        self._accept = accept
        self._untouched = bool(name)  # so that the first letter replaces the old name
        self._alphabet, self._shifted = "Latin", False
        self.centre(1040, 690)
        self._lay_out()

    def prompts(self) -> Sequence[Prompt]:
        if self.app.inputs.device is Device.PAD:
            return (Action.PICK, "Letter"), (Action.BUILD, "Erase"), (Action.MENU, "Done"), (Action.BACK, "Cancel")
        return (
            (Action.CONFIRM, "Choose"),
            (Action.ERASE, "Erase"),
            ("Cmd+V" if sys.platform == "darwin" else "Ctrl+V", "Paste"),
            (Action.BACK, "Cancel"),
        )

    def handle(self, given: Input) -> None:
        match given:
            case Typed(text):
                self._add(text[:_LONGEST_PASTE])
                self.focus.current = self._done
            case Press(Action.ERASE | Action.BUILD):
                self._erase()
            case Press(Action.MENU):
                self._finish()
            case Press(action) if action in DIRECTIONS or action in (
                Action.PICK,
                Action.CONFIRM,
                Action.BACK,
                Action.NEXT,
            ):
                super().handle(given)
            case Press():
                pass
            case _:
                super().handle(given)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        field = FRect(self.box.centerx - 330, self.box.y + 114, 660, 72)
        rounded(canvas, field, 10, NIGHT, GOLD)
        if self._untouched:
            width = min(600, canvas.text_width(self.name, 40)) + 16
            rounded(canvas, (field.centerx - width / 2, field.y + 10, width, 52), 6, SLATE)
        width = canvas.text(self.name, field.center, 40, CREAM, width=600)
        canvas.fill((field.centerx + width / 2 + 4, field.y + 16, 3, 40), GOLD)
        words = self.fault or f"Type, or pick letters: up to {LONGEST_NAME}"
        canvas.text(words, (field.centerx, field.bottom + 24), 19, RIVAL if self.fault else MUTED, Font.BODY, width=940)

    def _lay_out(self) -> None:
        box = self.box
        capitals = self._shifted != (self._untouched or self.name[-1:] in ("", " "))
        widgets: list[Widget] = []
        for place, letter in enumerate(_ALPHABETS[self._alphabet]):
            letter = letter.upper() if capitals else letter
            rect = FRect(box.x + 54 + place % _ACROSS * 72, box.y + 314 + place // _ACROSS * 64, 66, 58)
            widgets.append(Option(rect, letter, partial(self._add, letter), size=28))
        for rect, alphabet in zip(row((box.x + 54, box.y + 246, 930, 50), len(_ALPHABETS), 8), _ALPHABETS, strict=True):
            widgets.append(
                Option(rect, alphabet, partial(self._switch, alphabet), chosen=alphabet == self._alphabet, size=20)
            )
        keys = (("Shift", self._shift), ("Space", lambda: self._add(" ")), ("Erase", self._erase))
        for rect, (label, action) in zip(row((box.x + 54, box.y + 512, 930, 54), 3, 8), keys, strict=True):
            widgets.append(Option(rect, label, action, size=22))
        cancel, done = row((box.centerx - 290, box.bottom - 92, 580, 58), 2)
        self._done = Button(done, "Done", self._finish, primary=True)
        widgets += [Button(cancel, "Cancel", self.back), self._done]
        self.focus.set(widgets, None if self.app.inputs.device is Device.PAD else self._done)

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
        self.name, self.fault = name, ""
        self._untouched = self._shifted = False
        self._lay_out()

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self._lay_out()

    def _switch(self, alphabet: str) -> None:
        self._alphabet = alphabet
        self._lay_out()

    def _finish(self) -> None:
        try:
            if not (name := clean_name(self.name)):
                raise ProfileError("A name needs at least one letter")  # type: ignore[arg-type,unused-ignore]
            self._accept(name)
        except ProfileError as error:
            self.fault = str(error)
            self.app.audio.play("refusal")
        else:
            self.close()
