"""The list of side trips: venues that the player has made or been given."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.tour.widgets import rivals_beaten, stars_won
from game.text import Message, joined, verbatim
from game.ui.theme import BRASS, MUTED
from game.ui.widgets import Button, Chooser, Column, Paragraph, Row, Widget
from game.venues.challenges import STARS
from game.venues.venue import Venue

_ON_A_PAGE = 4


class SideTrips(Sheet):
    heading = Message("Side trips")
    width = 900

    def __init__(self, app: GameApp, trips: Sequence[Venue], visit: Callable[[Venue], None]) -> None:
        super().__init__(app)
        self._trips, self._visit, self._first = trips, visit, 0

    def content(self) -> Widget:
        trips = map(self._button, self._trips[self._first : self._first + _ON_A_PAGE])
        advice = Message("Make a venue in the Tiled map editor, put its folder here, and open the Grand Tour again:")
        folder = verbatim(self.app.tour.library.trips_folder)
        starts = range(0, len(self._trips), _ON_A_PAGE)
        pages = [(start, Message("Page {number}", number=number)) for number, start in enumerate(starts, 1)]
        chooser = Chooser(Message("Page"), pages, self._first, self._turn_to, field=None, min_width=220)
        back = self.back_button(min_width=200)
        return Column(
            [
                Column(trips, gap=14, pad=(0, 2, 0, 0), height=6 + 96 * min(_ON_A_PAGE, len(self._trips))),
                Paragraph(advice, 20, MUTED, align="centre", min_height=62),
                Paragraph(folder, 19, BRASS, align="centre", middle=False, height=78),
                Row([Widget(grow=1), back, Row([chooser if pages[1:] else None], justify="end", grow=1)], height=54),
            ]
        )

    def _button(self, venue: Venue) -> Widget:
        tour, rivals = self.app.tour, len(venue.opponents)
        progress = rivals_beaten(len(tour.beaten(venue)), rivals), stars_won(tour.star_count(venue), STARS * rivals)
        caption = joined(" · ", [venue.game.title, *progress])
        return Button(venue.title, partial(self._choose, venue), caption=caption, key=venue.id, height=82)

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _choose(self, venue: Venue) -> None:
        self.close()
        self._visit(venue)
