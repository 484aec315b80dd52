"""The side trips: venues that the player has made or been given."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.paths import ASSETS
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import draw_cloth
from game.scenes.common.screen import Page, corner_button
from game.scenes.tour import marks
from game.scenes.tour.widgets import rivals_beaten, star_row, stars_won
from game.scenes.tour.workshop import Workshop
from game.text import Message, joined
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import sunburst
from game.ui.paging import Paging
from game.ui.postcard import Postcard
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, Font
from game.ui.widgets import (
    Button,
    Chooser,
    Column,
    Divider,
    Label,
    Painted,
    Panel,
    PanelButton,
    Paragraph,
    Portrait,
    Row,
    Stack,
    Widget,
)
from game.venues.challenges import STARS
from game.venues.venue import Opponent, Venue

_ON_A_PAGE = 3
_CARD_WIDTH = 472
_FACES_IN_A_ROW = 4


class SideTrips(Page):
    heading = Message("Side trips")

    def __init__(self, app: GameApp, visit: Callable[[Venue], None]) -> None:
        super().__init__(app)
        self._visit, self._first = visit, 0
        self._trips: list[Venue] = []
        self._postcards: dict[str, Postcard] = {}
        self._list_trips()

    @property
    def loading(self) -> bool:
        return any(self._postcards[venue.id].loading for venue in self._shown)

    @property
    def moving(self) -> bool:
        return self.loading

    def resume(self) -> None:
        known = {venue.id for venue in self._trips}
        self._list_trips()
        if new := [place for place, venue in enumerate(self._trips) if venue.id not in known]:
            self._turn_to(new[-1] - new[-1] % _ON_A_PAGE)
            self.focus.move_to(self._trips[new[-1]].id)
        elif not self._shown:
            self._turn_to(0)

    def paging(self) -> Paging:
        last = max(0, len(self._trips) - 1) // _ON_A_PAGE
        return Paging(self._first // _ON_A_PAGE, last, lambda page: self._turn_to(page * _ON_A_PAGE))

    def corner(self) -> Widget:
        if len(self._trips) < _ON_A_PAGE:
            return Widget()
        return corner_button(Workshop.heading, self._open_workshop, max_width=300)

    def content(self) -> Widget:
        if not self._trips:
            return self._invitation()
        starts = range(0, len(self._trips), _ON_A_PAGE)
        pages = [
            (start, Message("{number} of {total}", number=number, total=len(starts)))
            for number, start in enumerate(starts, 1)
        ]
        foot: Widget = Label(Message("Each has its own rivals, stars and stamp."), 20, MUTED, Font.BODY)
        if pages[1:]:
            foot = Chooser(Message("Page"), pages, self._first, self._turn_to, field=None, min_width=240)
        poster = partial(_spare_face, self.app.saves.profile.face)
        spare = PanelButton(Workshop.heading, self._open_workshop, build=poster, width=_CARD_WIDTH)
        offered = [*map(self._card, self._shown), spare if len(self._trips) < _ON_A_PAGE else None]
        cards = Row(offered, gap=24, justify="centre", grow=1)
        return Column([cards, Row([foot], justify="centre", height=52)], gap=18, pad=(0, 24, 0, 0))

    @property
    def _shown(self) -> list[Venue]:
        return self._trips[self._first : self._first + _ON_A_PAGE]

    def _list_trips(self) -> None:
        self._trips = self.app.tour.library.side_trips()
        self._postcards = {venue.id: Postcard(venue.room) for venue in self._trips}

    def _card(self, venue: Venue) -> Widget:
        face, first = partial(self._face, venue), venue is self._shown[0]
        choose = partial(self._choose, venue)
        return PanelButton(venue.title, choose, build=face, key=venue.id, first=first, width=_CARD_WIDTH)

    def _face(self, venue: Venue, focused: bool) -> Widget:
        tour, rivals = self.app.tour, len(venue.opponents)
        stamp = Painted(partial(_draw_stamp, venue)) if venue.id in tour.progress.stamps else None
        picture = Stack([Painted(self._postcards[venue.id].draw), stamp], height=254)
        title = Label(venue.title, 34, GOLD if focused else LIGHT_BRASS, Font.DISPLAY, height=66)
        crowded = rivals > _FACES_IN_A_ROW
        halves = (venue.opponents[: (rivals + 1) // 2], venue.opponents[(rivals + 1) // 2 :])
        rows = (
            Row((self._rival(venue, each, crowded) for each in row), gap=6, justify="centre")
            for row in (halves if crowded else [venue.opponents])
        )
        progress = rivals_beaten(len(tour.beaten(venue)), rivals), stars_won(tour.star_count(venue), STARS * rivals)
        summary = Label(joined(" · ", progress), 19, CREAM if focused else MUTED, Font.BODY, height=44)
        company = Column(rows, gap=6, justify="centre", grow=1)
        return Column([picture, title, Divider(venue.game.title), company, summary], pad=(12, 12, 12, 10))

    def _rival(self, venue: Venue, opponent: Opponent, small: bool) -> Widget:
        face = Portrait(opponent.portrait, 34 if small else 48, ring=GOLD if opponent.challenge.champion else BRASS)
        name = None if small else Label(opponent.short_name, 18, height=28)
        stars = star_row(self.app.tour.stars(venue, opponent), 18 if small else 23)
        return Column([face, name, stars], gap=5, width=106 if small or venue.opponents[3:] else 138)

    def _invitation(self) -> Widget:
        about = Message("A side trip is a venue made by a player, with its own room, rivals, stars and stamp.")
        words = [
            Paragraph(Message("Off the beaten track"), 44, LIGHT_BRASS, Font.DISPLAY, "centre"),
            Divider(),
            Paragraph(about, 24, align="centre"),
            Paragraph(Message("Make one, or add a friend’s."), 22, MUTED, align="centre"),
            Button(Workshop.heading, self._open_workshop, primary=True, first=True, font_size=26, height=66),
        ]
        poster = Painted(partial(_draw_poster, self.app.saves.profile.face), width=680)
        halves = Row([poster, Column(words, gap=24, justify="centre", pad=(50, 0, 40, 0), grow=1)], grow=1)
        return Stack([Panel([halves], cut=22, pad=20)], pad=(100, 40, 100, 50))

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _open_workshop(self) -> None:
        self.open(Workshop(self.app))

    def _choose(self, venue: Venue) -> None:
        self.close()
        self._visit(venue)


def _spare_face(face: str, focused: bool) -> Widget:
    title = Label(Workshop.heading, 34, GOLD if focused else LIGHT_BRASS, Font.DISPLAY, height=66)
    about = Message("There is room for another. Make one, or add a friend’s.")
    words = Paragraph(about, 21, CREAM if focused else MUTED, align="centre", grow=1)
    return Column([Painted(partial(_draw_poster, face), height=430), title, Divider(), words], pad=(12, 12, 12, 10))


def _draw_stamp(venue: Venue, canvas: Canvas, box: FRect) -> None:
    at = box.right - 70, box.bottom - 70
    canvas.shape(Drawing(svg.circle((0, 0), 60, paint(CREAM, BRASS)), (-62, -62, 124, 124)), at)
    canvas.picture(marks.stamp_of(venue), at, 100, -8)


def _draw_poster(face: str, canvas: Canvas, box: FRect) -> None:
    canvas.layer(("side trips", face), box, partial(_paint_poster, face, box))


def _paint_poster(face: str, box: FRect, canvas: Canvas) -> None:
    """The traveller on a headland, and a steamer bound for somewhere new. It is laid out 680 wide."""
    zoom = box.width / 680
    height = box.height / zoom
    sea = height * 0.62
    markup = svg.group(sunburst((0, 0), 190, "#E08A3C"), 420, sea - 90)
    markup += svg.linear("sea", (0, sea), (0, height), (0, "#1F8A86", 1), (1, "#12404F", 1))
    markup += svg.rectangle((7, sea, 666, height - sea - 7), 0, paint("url(#sea)"))
    for row, reach in enumerate((150, 116, 84, 52, 26)):
        markup += svg.rectangle((420 - reach, sea + 14 + 24 * row, 2 * reach, 5), 2.5, paint(GOLD, opacity=0.55))
    shore = f"M7 {height - 130}Q150 {height - 170} 270 {height - 100}T430 {height - 7}H7Z"
    markup += f'<path d="{shore}" {paint("#14202E", BRASS)}/>'
    markup += svg.load(ASSETS / "title" / "steamer.svg").placed((550, sea + 10), 200)
    for x, y, span in ((120, 90, 70), (190, 140, 48), (610, 70, 54)):
        markup += svg.load(ASSETS / "title" / "gull.svg").placed((x, y), span)
    markup += marks.traveller(face).placed((140, height - 220), 180)
    draw_cloth(canvas, box, "#27457A", rays=False)
    canvas.shape(Drawing(svg.group(markup, scale=zoom), (0, 0, *box.size)), box.topleft)
