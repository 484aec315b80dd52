"""The passport: stamps, stars and records, the journal, and the card back and cloth to play with."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import zip_longest

from pygame import FRect

from game.ai import LEVELS
from game.play.display_names import person_name
from game.play.tour.library import Stop
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.face_picker import change_face
from game.scenes.common.screen import Page, corner_button
from game.scenes.table.signature import emblem
from game.scenes.tour import marks
from game.scenes.tour.ending import Ending
from game.scenes.tour.journal import JOURNAL, Journal
from game.scenes.tour.luggage import luggage
from game.scenes.tour.mode import card_away
from game.scenes.tour.widgets import PASSPORT, WORLD_CHAMPION, badged, star_goals, won_and_lost
from game.text import Message, Text, in_context, verbatim
from game.ui import portrait, svg
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.paging import Paging
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, INK, PAPER, RED, Font
from game.ui.widgets import (
    Button,
    Chooser,
    Column,
    Hotspot,
    Icon,
    Label,
    Painted,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    Stack,
    Widget,
    grid,
)
from game.venues.venue import Opponent, Venue

_BOOK = FRect(70, 124, 1460, 600)
_FADED = "#6B6250"
_STAR = "#D98E12"
_ON_A_PAGE = 3
_PHOTO = (44, 6, 232, 272)  # of a portrait
_PENCIL = Drawing(
    svg.circle((0, 0), 13, paint(BRASS, INK)) + svg.polygon([(-7, 7), (-6, 2), (3, -7), (7, -3), (-2, 6)], paint(INK)),
    (-15, -15, 30, 30),
)

_Spread = tuple[Venue, Sequence[Opponent]]


class Passport(Page):
    heading = PASSPORT
    body, stretches = _BOOK.move_to(height=722), False

    def __init__(self, app: GameApp, open_at: Venue | None = None) -> None:
        super().__init__(app)
        self._tour = tour = app.tour
        stops, progress = [stop.id for stop in tour.library.stops], tour.progress
        known = dict.fromkeys((*filter(tour.is_open, stops), *progress.visited))
        self._venues = [venue for venue in map(tour.library.venue, known) if venue]
        self._pages: list[_Spread] = []
        self._page = 0
        self.resume()
        self._page = self._page_of(open_at.id if open_at else progress.at) or 0

    def resume(self) -> None:
        """Stars may have been spent at the pedlar's, on a home game too, or won at one."""
        tour, lay_open = self._tour, self._pages[self._page : self._page + 1]
        stops, progress = [stop.id for stop in tour.library.stops], tour.progress
        self._pages = [page for venue in self._venues for page in self._pages_for(venue)]
        firsts = [(venue.id, people[0].id) for venue, people in self._pages]
        for venue, people in lay_open:
            place = venue.id, people[0].id
            self._page = firsts.index(place) if place in firsts else self._page_of(venue.id) or 0
        standings = [tour.standing(venue, opponent) for venue in self._venues for opponent in venue.matches]
        trips = (venue for venue in self._venues if venue.id not in stops)
        abroad = sum(sum(tour.stars(venue, opponent)) for venue in trips for opponent in venue.matches)
        self.totals = {
            Message("Stamps"): _out_of(sum(stop in progress.stamps for stop in stops), len(stops)),
            Message("Stars"): verbatim(tour.stars_earned + abroad),
            in_context("matches", "Won"): verbatim(sum(standing.wins for standing in standings)),
            in_context("matches", "Lost"): verbatim(sum(standing.losses for standing in standings)),
        }
        self._to_spend = tour.stars_to_spend

    def corner(self) -> Widget:
        return corner_button(JOURNAL, lambda: self.open(Journal(self.app)), shortcut=Action.HINT)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.shape(_book(), _BOOK.topleft)

    def content(self) -> Widget:
        tour = self._tour
        cup = svg.framed(marks.TROPHY, 200, 200) if tour.complete else None
        title = _visa(Message("The title"), cup and (lambda: self.open(Ending(self.app))), cup)
        visas = grid([*map(self._stop_visa, tour.library.stops), title], 4, (8, 10))
        left = Column([self._bearer(), visas], gap=26, pad=(44, 40, 40, 0), grow=1)
        right = Column(self._records() if self._pages else (), pad=(46, 40, 50, 0), grow=1)
        return Column([Row([left, right], height=_BOOK.height), luggage(self.app, self._to_spend)], gap=18)

    def _pages_for(self, venue: Venue) -> list[_Spread]:
        """Its own people; then its visitors once they have been played, and its home game once it is yours."""
        tour = self._tour
        others = [each for each in venue.visitors if tour.standing(venue, each).last_match]
        if venue.home_game and tour.will_play(venue, venue.home_game):
            others.append(venue.home_game)
        return [
            (venue, people[first : first + _ON_A_PAGE])
            for people in (venue.opponents, others)
            for first in range(0, len(people), _ON_A_PAGE)
        ]

    def _bearer(self) -> Widget:
        face = portrait.body(portrait_of(self.app.saves.profile.face), "pleased" if self._tour.complete else "calm")
        plate = Rounded([Icon(face.cut(_PHOTO), 114, grow=1)], radius=6, fill="#BFD8D2", line=DARK_BRASS)
        change = partial(change_face, self.app)
        photo = Hotspot(
            Message("Change face"), change, badged(plate, _PENCIL, 30), plate, reachable=True, width=116, height=136
        )
        totals = (
            Column([_legend(label, 13, _FADED), Label(value, 28, INK, Font.BOLD, "left")], gap=3, min_width=113)
            for label, value in self.totals.items()
        )
        lines = [
            _legend(WORLD_CHAMPION if self._tour.complete else Message("The bearer")),
            Label(person_name(self.app.saves.profile.name), 38, INK, Font.DISPLAY, "left", height=52),
            Row(totals, gap=16, pad=(0, 11, 0, 0)),
        ]
        return Row([photo, Column(lines, grow=1)], gap=24, pad=(6, 0, 0, 0), align="start", height=140)

    def _stop_visa(self, stop: Stop) -> Widget:
        if (page := self._page_of(stop.id)) is None:
            return _visa(stop.place, None, None)
        stamp = marks.stamp_of(self._pages[page][0]) if stop.id in self._tour.progress.stamps else None
        angle = self._tour.library.stops.index(stop) * 7 % 19 - 9 if stamp else 0
        return _visa(stop.place, partial(self._turn_to, page), stamp, angle, self._pages[self._page][0].id == stop.id)

    def _records(self) -> list[Widget]:
        (venue, opponents), pages = self._pages[self._page], len(self._pages)
        game = venue.game.title
        if opponents[0] not in venue.opponents:
            game = Message("Other matches")
        elif venue.id in self._tour.progress.stamps:
            game = Message("{game} · stamped", game=game)
        title = Column([_legend(game), Label(venue.title, 34, INK, Font.DISPLAY, "left", height=52)], grow=1)
        numbers = [(page, _out_of(page + 1, pages)) for page in range(pages)]
        chooser = Chooser(Message("Page"), numbers, self._page, self._turn_to, field=None, min_width=190, height=48)
        top = Row([title, chooser if pages > 1 else None], gap=20, pad=(0, 0, 0, 10), height=80)
        records = [top, *(self._record(venue, opponent) for opponent in opponents)]
        if (home := opponents[-1]) is venue.home_game and len(opponents) < _ON_A_PAGE:
            label = Message("Home game: {game}", game=home.challenge.rules.game.title)
            play = Button(label, lambda: self.open(card_away(self.app, venue, home)), font_size=21, height=52)
            records.append(Stack([play], pad=(132, 10, 0, 0)))
        return records

    def _record(self, venue: Venue, opponent: Opponent) -> Widget:
        stars, standing = self._tour.stars(venue, opponent), self._tour.standing(venue, opponent)
        met = won_and_lost(standing) if standing.last_match else Message("Not yet met")
        if opponent is venue.home_game and not standing.last_match:
            met = Message("Not played yet")
        bests = []
        if standing.best_margin is not None:
            bests.append(Message("Best margin {margin}", margin=f"{standing.best_margin:+}"))
        if standing.best_level in LEVELS:
            bests.append(Message("Beaten as {level}", level=LEVELS[standing.best_level].name))
        name = Label(opponent.name, 25, INK, Font.DISPLAY, "left", grow=1)
        signature = opponent.challenge.signature
        known = Icon(emblem(signature), 32) if signature and standing.last_match else None
        lines = [Row([known, name, Label(met, 17, INK, max_width=166)], gap=8, height=33)]
        for goal, won, best in zip_longest(star_goals(opponent), stars, bests):
            words = Label(goal, 18, INK if won else _FADED, Font.BODY, "left", grow=1)
            aside = Paragraph(best, 17, _FADED, align="right", max_width=166) if best else None
            lines.append(Row([Icon(marks.star(won, _STAR), 23), words, aside], gap=7, height=34))
        face = Portrait(opponent.portrait, 56, "glum" if all(stars) else "calm", width=116)
        rule = Painted(lambda canvas, rect: canvas.fill(rect, BRASS), height=1)
        return Column([rule, Row([face, Column(lines, grow=1)], gap=16, pad=(0, 6, 0, 8), height=149)])

    def _page_of(self, venue_id: str) -> int | None:
        return next((page for page, (venue, _) in enumerate(self._pages) if venue.id == venue_id), None)

    def paging(self) -> Paging:
        return Paging(self._page, len(self._pages) - 1, self._turn_to)

    def _turn_to(self, page: int) -> None:
        self._page = page


def _legend(words: Text, size: float = 14, colour: str = RED) -> Widget:
    return Label.capitals(words, size, colour, align="left")


def _out_of(number: int, total: int) -> Text:
    return Message("{number} of {total}", number=number, total=total)


def _visa(
    label: Text, action: Callable[[], None] | None, stamp: Drawing | None, angle: float = 0, chosen: bool = False
) -> Widget:
    """A place for a stamp. With no action, it is locked."""
    lock = Painted(lambda canvas, rect: canvas.picture(marks.PADLOCK, rect.center, 44, opacity=0.6))
    picture = Stack([Icon(stamp or _empty_visa(), 128, angle), None if action else lock], height=134)
    inside = Column([picture, Label(label, 17, INK if action else _FADED, height=26)], gap=4)
    plate = Rounded([], radius=10, fill="#EAD9AE", line=DARK_BRASS, thickness=1.5) if chosen else None
    face = Stack([plate, Stack([inside], pad=5)])
    return Hotspot(label, action or (lambda: None), face, inside, reachable=True, enabled=bool(action), first=chosen)


@cache
def _empty_visa() -> Drawing:
    dots = (svg.circle(svg.polar((0, 0), 84, angle), 2.6, paint(DARK_BRASS)) for angle in range(0, 360, 10))
    return Drawing("".join(dots), (-100, -100, 200, 200))


@cache
def _book() -> Drawing:
    width, height = _BOOK.size
    cover, middle = (0, 0, width, height), width / 2
    markup = svg.rectangle(cover, 20, paint("#6E1F33", BRASS, 2))
    for inset, colour in ((11, "#D8C69A"), (16, CREAM)):
        markup += svg.rectangle((inset, 14, width - 2 * inset, height - 28), 10, paint(colour))
    for centre in (middle / 2, middle * 1.5):
        markup += svg.rays((centre, height / 2), 270, 36, paint(PAPER, opacity=0.7))
        markup += svg.chamfer((centre - middle / 2 + 28, 26, middle - 56, height - 52), 12, paint(None, BRASS, 1, 0.7))
    fold = (0, DARK_BRASS, 0), (0.5, DARK_BRASS, 0.55), (1, DARK_BRASS, 0)
    markup += svg.linear("fold", (middle - 28, 0), (middle + 28, 0), *fold)
    markup += svg.rectangle((middle - 28, 14, 56, height - 28), 0, paint("url(#fold)"))
    return Drawing(markup, svg.grown(cover, 2))
