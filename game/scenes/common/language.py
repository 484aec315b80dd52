"""Choosing a language, each under its own name."""

from functools import partial

from game.languages import languages
from game.scenes.common.app import GameApp
from game.text import BLANK, Message, Text
from game.ui.widgets import Chooser, Option, Row, Widget

LANGUAGE = Message("Language")

_MOST_ABREAST = 4


def language_choice(app: GameApp, description: Text = BLANK) -> Widget:
    """All in sight if they fit, since whoever needs this may not be able to read the rest of the screen."""

    def choose(code: str) -> None:
        app.change_settings(language=code)

    names, now = [(each.code, each.name) for each in languages()], app.language.code
    if len(names) > _MOST_ABREAST:
        return Chooser(LANGUAGE, names, now, choose, field=None, description=description, aside=True, min_width=280)
    option = partial(Option, font_size=20, description=description, aside=True, width=114, height=48)
    return Row((option(name, partial(choose, code), key=code, chosen=code == now) for code, name in names), gap=8)
