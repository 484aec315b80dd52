"""The passport: stamps, stars and records, and the card back and cloth to play with."""

from dataclasses import dataclass
from functools import cache, partial

from pygame import FRect

from game.ai import LEVELS
from game.play.tour.progress import HeadToHead
from game.play.tour.tour import Stars
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.old_screen import Page, row
from game.scenes.tour import marks
from game.scenes.tour.ending import Ending
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Chooser, Widget
from game.ui.ornaments import focus_ring, panel, rounded
from game.ui.portrait import token
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, INK, PAPER, RED
from game.venues.venue import Opponent, Venue

_BOOK = FRect(70, 124, 1460, 600)
_LEFT, _RIGHT = 120, 846
_PAGE = 634
_FADED = "#6B6250"
_STAR = "#D98E12"
_ON_A_LEAF = 3


@dataclass(frozen=True)
class _Leaf:
    venue: Venue
    entries: tuple[tuple[Opponent, Stars, HeadToHead], ...]


@dataclass(eq=False)
class _Visa(Button):
    """A place for a stamp."""

    stamp: Drawing | None = None
    angle: float = 0
    chosen: bool = False

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect = self.rect
        at = (rect.centerx, rect.y + 72)
        if self.chosen:
            rounded(canvas, rect, 10, "#EAD9AE", DARK_BRASS, 1.5)
        canvas.picture(self.stamp or _empty_visa(), at, 128, self.angle if self.stamp else 0)
        if not self.enabled:
            canvas.picture(marks.PADLOCK, at, 44, opacity=0.6)
        canvas.text(self.label, (rect.centerx, rect.bottom - 18), 17, INK if self.enabled else _FADED, width=140)
        if focused:
            focus_ring(canvas, rect.inflate(-10, -10))


class Passport(Page):
    heading = "Passport"

    def __init__(self, app: GameApp, open_at: Venue | None = None) -> None:
        super().__init__(app)
        self._tour = tour = app.tour
        stops, progress = [stop.id for stop in tour.library.stops], tour.progress
        known = dict.fromkeys((*filter(tour.is_open, stops), *progress.visited))
        venues = [venue for venue in map(tour.library.venue, known) if venue]
        self._leaves: list[_Leaf] = []
        for venue in venues:
            entries = tuple((each, tour.stars(venue, each), tour.standing(venue, each)) for each in venue.opponents)
            self._leaves += [_Leaf(venue, entries[at : at + _ON_A_LEAF]) for at in range(0, len(entries), _ON_A_LEAF)]
        standings = [standing for leaf in self._leaves for _, _, standing in leaf.entries]
        self.totals = {
            "Stamps": f"{sum(stop in progress.stamps for stop in stops)} of {len(stops)}",
            "Stars": str(sum(map(tour.star_count, venues))),
            "Won": str(sum(standing.wins for standing in standings)),
            "Lost": str(sum(standing.losses for standing in standings)),
        }
        self._stamps, self._complete = progress.stamps, tour.complete
        self._decor = decor_at(app, None)
        self._turn_to(self._page_of(open_at.id if open_at else progress.at) or 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.shape(_book(), _BOOK.topleft)
        rounded(canvas, (_LEFT, 164, 116, 136), 6, "#BFD8D2", DARK_BRASS)
        canvas.picture(Drawing(marks.traveller().markup, (6, 0, 68, 80)), (_LEFT + 58, 232), 113)
        bearer = "CHAMPION OF THE WORLD" if self._complete else "THE BEARER"
        canvas.text(bearer, (_LEFT + 140, 174), 14, RED, align="left", tracking=2, width=480)
        canvas.text(self.app.saves.profile.name, (_LEFT + 140, 208), 38, INK, Font.DISPLAY, "left", width=490)
        for (label, value), box in zip(self.totals.items(), row((_LEFT + 140, 244, 500, 60), 4), strict=True):
            canvas.text(label.upper(), (box.x, box.y + 10), 13, _FADED, align="left", tracking=2, width=box.width)
            canvas.text(value, (box.x, box.y + 40), 28, INK, Font.BOLD, "left", width=box.width)
        if self._leaves:
            self._paint_leaf(canvas, self._leaves[self._page])
        for x in (70, 812):
            panel(canvas, (x, 742, 718, 104), "plain")
        draw_card(canvas, self._decor.back, (136, 792), 66, -6)
        marks.draw_swatch(canvas, self._decor.cloth, FRect(832, 758, 104, 72))

    def _paint_leaf(self, canvas: Canvas, leaf: _Leaf) -> None:
        venue = leaf.venue
        game = f"{venue.game.title}{' · stamped' if venue.id in self._stamps else ''}"
        canvas.text(game.upper(), (_RIGHT, 174), 14, RED, align="left", tracking=2, width=380)
        canvas.text(venue.title, (_RIGHT, 208), 34, INK, Font.DISPLAY, "left", width=420)
        for place, (opponent, stars, standing) in enumerate(leaf.entries):
            top, left = 244 + place * 150, _RIGHT + 132
            canvas.fill((_RIGHT, top, _PAGE, 1), BRASS)
            token(canvas, opponent.portrait, (_RIGHT + 58, top + 74), 56, "glum" if all(stars) else "calm")
            canvas.text(opponent.name, (left, top + 28), 25, INK, Font.DISPLAY, "left", width=300)
            goals = ("Win the match", *(feat.text for feat in opponent.challenge.feats))
            for line, (goal, earned) in enumerate(zip(goals, stars, strict=True)):
                y = top + 64 + line * 29
                canvas.picture(marks.star(earned, _STAR), (left + 11, y), 23)
                canvas.text(goal, (left + 30, y), 18, INK if earned else _FADED, Font.BODY, "left", width=300)
            record = [f"Won {standing.wins} · Lost {standing.losses}" if standing.last_match else "Not yet met"]
            if standing.best_margin is not None:
                record.append(f"Best margin {standing.best_margin:+}")
            if standing.best_level in LEVELS:
                record.append(f"Beaten as {LEVELS[standing.best_level].name}")
            for line, told in enumerate(record):
                at = (_RIGHT + _PAGE, top + (28 if not line else 35 + line * 29))
                canvas.text(
                    told, at, 17, _FADED if line else INK, Font.BODY if line else Font.STRONG, "right", width=166
                )

    def _page_of(self, venue_id: str) -> int | None:
        return next((page for page, leaf in enumerate(self._leaves) if leaf.venue.id == venue_id), None)

    def _turn_to(self, page: int) -> None:
        self._page = page
        tour = self._tour
        boxes = [box for y in (330, 514) for box in row((_LEFT - 6, y, _PAGE + 12, 174), 4, 8)]
        widgets: list[Widget] = []
        for place, (stop, box) in enumerate(zip(tour.library.stops, boxes, strict=False)):
            own = self._page_of(stop.id)
            visa = _Visa(box, stop.place, partial(self._turn_to, own or 0), enabled=own is not None, chosen=own == page)
            if own is not None and stop.id in self._stamps:
                visa.stamp, visa.angle = marks.stamp_of(self._leaves[own].venue), place * 7 % 19 - 9
            widgets.append(visa)
        cup = marks.framed(marks.TROPHY, 200, 200) if self._complete else None
        widgets.append(_Visa(boxes[-1], "The title", lambda: self.open(Ending(self.app)), cup, enabled=bool(cup)))
        if (pages := len(self._leaves)) > 1:
            numbers = [(number, f"{number + 1} of {pages}") for number in range(pages)]
            widgets.append(Chooser(FRect(_RIGHT + _PAGE - 190, 172, 190, 48), "", numbers, page, self._turn_to))
        first = next((each for each in widgets if isinstance(each, _Visa) and each.chosen), None)
        self.focus.set([*widgets, *self._rewards(), self.back_button()], first)

    def _rewards(self) -> list[Widget]:
        progress, won = self._tour.progress, self._tour.stamped_venues()
        choosers: list[Widget] = []
        for label, x, chosen, offered in (
            ("Card back", 196, progress.back, [venue for venue in won if venue.back]),
            ("Cloth", 938, progress.cloth, [venue for venue in won if venue.cloth]),
        ):
            options = {"": "Each table’s own" if offered else "Beat a champion", **{v.id: v.title for v in offered}}
            chooser = Chooser(FRect(x, 768, 570, 52), label, list(options.items()), "", self._use, field=380)
            chooser.value, chooser.enabled = chosen if chosen in options else "", bool(offered)
            choosers.append(chooser)
        return choosers

    def _use(self, _: str) -> None:
        self._tour.use(*(each.value for each in self.focus.widgets if isinstance(each, Chooser) and each.label))
        self._decor = decor_at(self.app, None)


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
