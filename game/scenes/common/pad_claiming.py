"""Claiming a pad and giving it up: the button for it, and the badge that a seat then wears."""

from functools import cache, partial
from typing import Any

from game.play.pad_claims import Claimant
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import Message
from game.ui import svg
from game.ui.actions import DIRECTIONS, Action, AnyKey, Input, Press
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, INK
from game.ui.widgets import Button, Column, Icon, Paragraph, Widget

_PAD_OUTLINE = (
    "M-17-19H17C27-19 31-12 33-3L36 12C38 23 27 27 21 19L15 11H-15L-21 19C-27 27-38 23-36 12L-33-3C-31-12-27-19-17-19Z"
)


@cache
def pad_badge(colour: str) -> Drawing:
    lit = paint(colour)
    markup = svg.circle((0, 0), 48, paint(colour, INK, 5)) + f'<path d="{_PAD_OUTLINE}" {paint(INK)}/>'
    markup += svg.rectangle((-25, -7, 16, 5.5), 1.5, lit) + svg.rectangle((-19.75, -12.25, 5.5, 16), 1.5, lit)
    markup += svg.circle((13, -1), 3.8, lit) + svg.circle((21, -8), 3.8, lit)
    return Drawing(markup, (-52, -52, 104, 104))


def claim_pad(app: GameApp, person: Claimant, pad: int) -> None:
    """It shakes, so that whoever holds it knows."""
    app.claims.claim(person, pad)
    app.inputs.shake(pad)
    app.audio.play("pick")


def claim_button(app: GameApp, person: Claimant, **options: Any) -> Button:
    """The pad that presses it is the one claimed. After a key or a click, it asks for one."""

    def claim() -> None:
        if (pad := app.inputs.pad) is None:
            app.stack.push(PadCall(app, person))
        else:
            claim_pad(app, person, pad)

    key = "pad", person
    if app.claims.pad_of(person) is None:
        return Button(Message("Claim a pad"), claim, key=key, **options)
    return Button(Message("Give up the pad"), partial(app.claims.give_up, person), key=key, **options)


class PadCall(Sheet):
    width = 720

    def __init__(self, app: GameApp, person: Claimant) -> None:
        super().__init__(app)
        self.heading, self._person = Message("A pad for {name}", name=person.name), person

    def content(self) -> Widget:
        words = Message("Press a button on the pad. It alone will lift your curtain and play your cards.")
        cancel = self.back_button(Message("Cancel"), font_size=21, min_width=200)
        items = Icon(pad_badge(BRASS), 130), Paragraph(words, 23, align="centre"), cancel
        return Column(items, gap=20, align="centre")

    def handle(self, given: Input) -> None:
        pad = self.app.inputs.pad
        pressed = isinstance(given, Press) and given.action not in (*DIRECTIONS, Action.BACK)
        if pad is not None and (pressed or isinstance(given, AnyKey)):
            claim_pad(self.app, self._person, pad)
            self.close()
        else:
            super().handle(given)
