"""Make your own: how a venue is made, where it goes, and a starter to begin from."""

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Page
from game.text import Message, Text, counted, verbatim
from game.ui.postcard import Postcard
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, RED, RIVAL, SLATE, YOU, Font
from game.ui.widgets import Button, Column, Divider, Label, Painted, Panel, Paragraph, Rounded, Row, Widget

_STEPS = (
    (
        Message("Draw the room"),
        Message(
            "Open the map in Tiled, the free map editor from {site}. Move the furniture and seat your rivals.",
            site=verbatim("mapeditor.org"),
        ),
    ),
    (
        Message("Give them words and faces"),
        Message(
            "Names and lines are in {file}. A picture can be a drawing from Inkscape, or a photograph.",
            file=verbatim("cast.toml"),
        ),
    ),
    (
        Message("Try it, and pass it on"),
        Message(
            "Look again to play your changes. The command {command} lists all that needs mending.",
            command=verbatim("cassino check-level"),
        ),
    ),
)


class Workshop(Page):
    heading = Message("Make your own")

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._library = app.tour.library
        starter = self._library.starter()
        self._postcard = Postcard(starter.room) if starter else None
        self.news: Text = Message("A furnished parlour, a host and two rivals, all yours to change.")
        self._colour = MUTED

    @property
    def loading(self) -> bool:
        return bool(self._postcard and self._postcard.loading)

    @property
    def moving(self) -> bool:
        return self.loading

    def content(self) -> Widget:
        copy = Button(Message("Copy the starter venue"), self._copy, primary=True, first=True, grow=2)
        starter = [
            Painted(self._postcard.draw, height=370) if self._postcard else None,
            Paragraph(self.news, 22, self._colour, align="centre", grow=1),
            Row([copy, Button(Message("Look again"), self._look_again, font_size=22, grow=1)], gap=16, height=62),
        ]
        folder = Paragraph(verbatim(self._library.trips_folder), 20, LIGHT_BRASS, align="centre", grow=1)
        guide = [
            *(_step(number, *step) for number, step in enumerate(_STEPS, 1)),
            Divider(Message("Your venues folder"), height=30),
            Rounded([folder], pad=(16, 6), radius=10, fill=NIGHT, line=SLATE, height=96),
            Paragraph(
                Message("A friend’s venue goes there too, in its own folder."), 19, MUTED, align="centre", height=44
            ),
        ]
        panels = (
            Panel(starter, cut=20, pad=28, gap=12, width=704),
            Panel(guide, cut=20, pad=(34, 26, 34, 18), gap=8, grow=1),
        )
        return Row(panels, gap=24, pad=(8, 24, 8, 16))

    def _copy(self) -> None:
        try:
            folder = self._library.copy_starter()
        except OSError as error:
            self.app.audio.play("refusal")
            cause = verbatim(error.strerror or error)
            self._tell(
                Message("The starter venue could not be copied to your venues folder: {cause}.", cause=cause), RIVAL
            )
        else:
            self._tell(Message("Copied to the folder {name}. It is now among your side trips.", name=folder.name), YOU)

    def _look_again(self) -> None:
        self._library.look_again()
        found, skipped = self._library.side_trips(), self._library.notices()
        if skipped:
            self._tell(skipped[0], RIVAL)
            for notice in skipped[1:]:
                self.app.notices.tell(notice)
        elif venue := next((each for each in found if each.warnings), None):
            told = Message("“{venue}” plays, with a warning. {cause}", venue=venue.title, cause=venue.warnings[0].brief)
            self._tell(told, GOLD)
        else:
            self._tell(counted("{n} side trip is ready to play.", "{n} side trips are ready to play.", len(found)), YOU)

    def _tell(self, news: Text, colour: str) -> None:
        self.news, self._colour = news, colour


def _step(number: int, title: Text, words: Text) -> Widget:
    figure = Label(number, 26, font=Font.BOLD, grow=1)
    badge = Rounded([figure], radius=25, fill=RED, line=CREAM, thickness=2.5, width=50, height=50)
    heading = Label(title, 29, GOLD, Font.DISPLAY, "left", height=50)
    return Row([Column([badge]), Column([heading, Paragraph(words, 21, middle=False, grow=1)], grow=1)], gap=20, grow=1)
