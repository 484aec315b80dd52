"""Continue: the matches that are waiting."""

from functools import partial

from pygame import FRect

from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Sheet
from game.scenes.common.routes import ToMatch
from game.scenes.common.start import occasion_name, summary
from game.ui.actions import Action
from game.ui.old_widgets import Button


class Unfinished(Sheet):
    heading = "Continue"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        records = app.saves.unfinished()
        box = self.centre(900, 224 + 100 * len(records))
        buttons = [
            Button(
                FRect(box.x + 50, box.y + 122 + 100 * place, 800, 84),
                f"{occasion_name(record.setup.occasion)}  ·  {' – '.join(map(str, record.replay().scores))}",
                partial(app.go, ToMatch(record), self),
                caption=summary(record),
            )
            for place, record in enumerate(records)
        ]
        back = Button(FRect(box.centerx - 100, box.bottom - 88, 200, 54), "Back", self.back, shortcut=Action.BACK)
        self.focus.set([*buttons, back])
