"""Where a quick or local game is played: any venue that the profile has been to."""

from collections.abc import Callable
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, decor_at, draw_table_view
from game.scenes.common.picker import Pictured, PicturePicker
from game.text import Message
from game.ui.theme import CREAM, GOLD
from game.ui.widgets import Column, Label, Painted, PanelButton, Row, Widget

_ROOM = Message("Room")


def on_offer(app: GameApp, venue_id: str) -> bool:
    return venue_id in app.tour.progress.visited and app.tour.library.venue(venue_id) is not None


def room_button(app: GameApp, decor: Decor, venue_id: str, choose: Callable[[str], object]) -> Widget:
    def face(focused: bool) -> Widget:
        words = (
            Label.capitals(_ROOM, 13, align="left"),
            Label(decor.title, 21, GOLD if focused else CREAM, align="left"),
        )
        view = Painted(partial(draw_table_view, decor), width=88)
        return Row([view, Column(words, justify="centre", grow=1)], gap=14, pad=(10, 9, 14, 9))

    return PanelButton(_ROOM, partial(_ask, app, venue_id, choose), build=face, aside=True, width=370, height=68)


def _ask(app: GameApp, venue_id: str, choose: Callable[[str], object]) -> None:
    tour = app.tour
    rooms = [Pictured("", Message("Leave it to the house"), partial(_view, decor_at(app, None)))]
    for venue in filter(None, map(tour.library.venue, tour.progress.visited)):
        rooms.append(Pictured(venue.id, venue.title, partial(_view, decor_at(app, venue))))
    note = Message("Every room that you visit on the Grand Tour can be picked here, with its cloth and music.")
    if tour.progress.cloth:
        note = Message("The cloth that you chose in your passport goes with you to every room.")
    app.stack.push(PicturePicker(app, Message("Where shall we play?"), rooms, venue_id, choose, (4, 2), note))


def _view(decor: Decor, _: bool) -> Widget:
    return Painted(partial(draw_table_view, decor), height=158)
