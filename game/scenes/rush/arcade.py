"""The Arcade page: Rush, the daily run, how to play, and the top ten."""

from datetime import date

from pygame import FRect

from game.engine import parse_cards
from game.play.rush import tuning
from game.play.rush.scores import Scores
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Page
from game.scenes.rush.cabinet import ALARM, BACK, border, draw_name, lamps, paint_backdrop
from game.scenes.rush.scene import RunScene
from game.scenes.rush.top_ten import draw_heading, draw_top_ten
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import panel, rounded, tag
from game.ui.theme import BRASS, GOLD, INK, WIDTH, YOU

_HOW = FRect(48, 224, 500, 620)
_TABLE = FRect(1052, 224, 500, 620)
_SIGN = FRect(548, 35, 504, 154)
_LESSONS = (  # the cards shown, the tag on them and its colour, a heading, and the lesson
    ("5C 3H 8S", "5 + 3 = 8", GOLD, "Take", "Choose a card to take with. Jack is 11, queen 12, king 13."),
    ("4D 5S 9H", "DOUBLE", YOU, "Build", "Sums and builds raise the combo. A build pays double."),
    ("7C", "COMBO LOST", ALARM, "Look first", "Waste a take or press a wrong move, and the house speeds up."),
    ("TD 2S AH", "SWEEP", GOLD, "Clear the table", "Prizes pay more. A sweep pays big and stops the house."),
    ("", "", "", "Mind the room", "The house keeps dealing. Overfill the table and the run ends."),
)


class Arcade(Page):
    music = "rush"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.resume()
        if self.scores.unreadable:
            app.notices.tell("Part of the top ten could not be read. It has been left out, and not erased.")  # type: ignore[arg-type, unused-ignore]

    def resume(self) -> None:
        app, today = self.app, date.today()
        self.scores = Scores(app.saves)
        best = self.scores.best(today)
        daily = f"{today.day} {today:%B} · {f'best {best:,}' if best else 'one deck for everyone'}"
        self.focus.set(
            [
                Button(
                    FRect(600, 660, 400, 90),
                    "Rush",
                    lambda: self.open(RunScene(app)),
                    caption="A fresh deck, against the clock",
                    primary=True,
                    size=36,
                ),
                Button(FRect(600, 770, 400, 74), "Daily run", lambda: self.open(RunScene(app, True)), caption=daily),
                self.back_button(),
            ]
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.background(("arcade", self.scores.top_ten), self._paint_page)

    def _paint_page(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, "express")
        draw_name(canvas, (WIDTH / 2, _SIGN.centery), 1)
        lamps(canvas, border(_SIGN), GOLD)
        panel(canvas, _TABLE, cut=22)
        draw_top_ten(canvas, self.scores.top_ten, _TABLE)
        panel(canvas, _HOW, cut=22)
        draw_heading(canvas, "How to play", _HOW)
        for place, (cards, label, colour, heading, words) in enumerate(_LESSONS):
            x, y = _HOW.x + 104, _HOW.y + 138 + place * 103
            if cards:
                _paint_cards(canvas, cards, x, y)
                tag(canvas, label, (x, y + 32), 14, INK, colour, INK, 150)
            else:
                _paint_places(canvas, x, y)
            canvas.text(heading, (x + 98, y - 26), 24, GOLD, Font.DISPLAY, "left", width=270)
            canvas.paragraph(words, (x + 98, y - 10, 280, 66), 17)


def _paint_cards(canvas: Canvas, notation: str, x: float, y: float) -> None:
    cards = parse_cards(notation)
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        draw_card(canvas, face_of(tuning.RULES, card), (x + offset * 48, y - 2 + abs(offset) * 3), 56, offset * 7)


def _paint_places(canvas: Canvas, x: float, y: float) -> None:
    for place in range(tuning.MOST_THINGS):
        row, column = divmod(place, 6)
        at = (x + (column - 2.5) * 27, y + (row - 0.5) * 38)
        if place < 10:
            draw_card(canvas, BACK, at, 23)
        else:
            rounded(canvas, (at[0] - 11, at[1] - 16, 22, 32), 3, None, ALARM)
    rounded(canvas, (x - 85, y - 42, 170, 84), 7, None, BRASS, 1.5)
