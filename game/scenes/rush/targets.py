"""The page of the cast's scores and the medals, with how far this profile has come among them."""

from pygame import FRect

from game.play.rush.record import RushRecord
from game.play.rush.targets import LADDER, Medal, Rung, next_rung, reached
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import Page
from game.scenes.rush.cabinet import medal_drawing
from game.text import BLANK, Message, Text, counted, number
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, SLATE, Font
from game.ui.widgets import Cached, Column, Icon, Label, Panel, Paragraph, Portrait, Row, Widget, grid

PASSED, NEXT_TARGET = Message("Passed"), Message("Next target")


class TargetsPage(Page):
    heading = Message("Targets")
    body = FRect(48, 122, 1504, 724)

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.record = RushRecord.of(app.saves)

    def content(self) -> Widget:
        record = self.record
        words = Message(
            "These are the cast’s own scores, set for you to chase. Your best is {score}, which passes {n} of {all}.",
            score=number(record.best),
            n=record.targets_passed,
            all=record.targets,
        )
        ladder = Cached(("rush targets", record.best, *record.medals.values()), self._ladder, grow=1)
        return Column([Paragraph(words, 21, CREAM, align="centre", height=56), ladder], gap=10)

    def _ladder(self) -> Widget:
        return grid(map(self._cell, LADDER), len(LADDER) // len(Medal), (14, 16), grow=1)

    def _cell(self, rung: Rung) -> Widget:
        done, is_next = reached(rung, self.record.best), rung == next_rung(self.record.best)
        heading = PASSED if done else NEXT_TARGET if is_next else BLANK
        if isinstance(rung, Medal) and (times := self.record.medals[rung]):
            heading = counted("Won {n} time", "Won {n} times", times)
        edge = GOLD if is_next else BRASS if done else SLATE
        return Panel([rung_line(rung, heading, done, 46)], finish="plain", line=edge, pad=(14, 10), cut=16)


def rung_line(rung: Rung, heading: Text, done: bool, radius: float) -> Widget:
    picture: Widget
    if isinstance(rung, Medal):
        picture = Icon(medal_drawing(rung), 1.7 * radius, width=2 * radius)
    else:
        picture = Portrait(portrait_of(rung.face), radius, "glum" if done else "pleased", GOLD if done else BRASS)
    words = [
        Label.capitals(heading, 14, GOLD if done else BRASS, align="left", tracking=1) if heading else None,
        Paragraph(rung.label, 20, LIGHT_BRASS, Font.STRONG, max_height=54),
        Label(number(rung.score), 26, MUTED if done else CREAM, Font.BOLD, "left"),
    ]
    return Row([picture, Column(words, justify="centre", grow=1)], gap=12, grow=1)
