"""The list of side trips: venues that the player has made or been given."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Sheet
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.old_widgets import Button, Chooser, Widget
from game.ui.theme import BRASS, MUTED
from game.venues.challenges import STARS
from game.venues.venue import Venue

_ON_A_PAGE = 4


class SideTrips(Sheet):
    heading = "Side trips"

    def __init__(self, app: GameApp, trips: Sequence[Venue], visit: Callable[[Venue], None]) -> None:
        super().__init__(app)
        self._tour, self._trips, self._visit = app.tour, trips, visit
        self.centre(900, 350 + 96 * min(_ON_A_PAGE, len(trips)))
        self._turn_to(0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, top = self.box.x + 50, self.box.bottom - 228
        advice = "Make a venue in the Tiled map editor, put its folder here, and open the Grand Tour again:"
        canvas.paragraph(advice, (left, top, 800, 60), 20, MUTED, align="centre", middle=True)
        canvas.paragraph(str(self._tour.library.trips_folder), (left, top + 62, 800, 60), 19, BRASS, align="centre")

    def _turn_to(self, first: int) -> None:
        box, tour = self.box, self._tour
        widgets: list[Widget] = []
        for place, venue in enumerate(self._trips[first : first + _ON_A_PAGE]):
            beaten, rivals = len(tour.beaten(venue)), len(venue.opponents)
            caption = (
                f"{venue.game.title} · {beaten} of {rivals} beaten · {tour.star_count(venue)} of {STARS * rivals} stars"
            )
            rect = FRect(box.x + 50, box.y + 118 + 96 * place, 800, 82)
            widgets.append(Button(rect, venue.title, partial(self._choose, venue), caption=caption))
        widgets.append(
            Button(FRect(box.centerx - 100, box.bottom - 88, 200, 54), "Back", self.back, shortcut=Action.BACK)
        )
        if len(self._trips) > _ON_A_PAGE:
            pages = [(start, f"Page {start // _ON_A_PAGE + 1}") for start in range(0, len(self._trips), _ON_A_PAGE)]
            widgets.append(Chooser(FRect(box.right - 270, box.bottom - 88, 220, 54), "", pages, first, self._turn_to))
        self.focus.set(widgets)

    def _choose(self, venue: Venue) -> None:
        self.close()
        self._visit(venue)
