"""Continue: the matches that are waiting."""

from functools import partial

from pygame import FRect

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.common.start_over import summary
from game.scenes.start import occasion_name, sit_down
from game.ui.actions import Action
from game.ui.widgets import Button


class Unfinished(Sheet):
    heading = "Continue"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        records = app.saves.unfinished()
        box = self.centre(900, 224 + 100 * len(records))
        buttons = [
            Button(
                FRect(box.x + 50, box.y + 122 + 100 * place, 800, 84),
                f"{occasion_name(record)}  ·  {' – '.join(map(str, record.replay().scores))}",
                partial(sit_down, app, record, self),
                caption=summary(record),
            )
            for place, record in enumerate(records)
        ]
        back = Button(FRect(box.centerx - 100, box.bottom - 88, 200, 54), "Back", self.back, shortcut=Action.BACK)
        self.focus.set([*buttons, back])
