"""The passport's story pages: the scenes passed, the puzzles set and the keepsakes found, place by place."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.play.tour import story
from game.play.tour.library import Stop
from game.play.tour.story import Episode
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.routes import ToVenuePuzzle
from game.scenes.common.screen import Page, Sheet
from game.scenes.tour import marks
from game.scenes.tour.ending import Ending
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.widgets import KEEPSAKE, paper
from game.text import Message, Text
from game.ui import svg
from game.ui.paging import Paging
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, RED, Font, mix
from game.ui.widgets import Button, Chooser, Column, Icon, Label, Paragraph, Portrait, Rounded, Row, Widget
from game.venues.limits import SCENE_LINES
from game.venues.pictures.picture import Art
from game.venues.story import Keepsake, StoryMoment
from game.venues.venue import Venue

JOURNAL = Message("Journal")

_LEAVES, _ENTRIES = 4, 5  # to a page, and to a leaf
_STEPS = [math.radians(turn) for turn in range(0, 360, 10)]
_UNSTAMPED = Drawing(
    "".join(svg.circle((54 * math.cos(step), 54 * math.sin(step)), 1.8, paint(BRASS)) for step in _STEPS),
    (-60, -60, 120, 120),
)


class _Entry(NamedTuple):
    title: Text
    portrait: Art
    action: Callable[[], None]


class Journal(Page):
    heading = JOURNAL

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._tour = tour = app.tour
        self._leaves: list[tuple[Venue | Stop, list[_Entry]]] = [
            (venue, entries[first : first + _ENTRIES])
            for venue in story.known_venues(tour)
            if (entries := list(self._entries(venue))) or venue.story.keepsake
            for first in range(0, len(entries) or 1, _ENTRIES)
        ]
        self._leaves += [(stop, []) for stop in tour.library.stops if not tour.is_open(stop.id)]
        here = (place for place, (venue, _) in enumerate(self._leaves) if venue.id == tour.progress.at)
        self._page, self._last = next(here, 0) // _LEAVES, max(0, len(self._leaves) - 1) // _LEAVES

    def paging(self) -> Paging:
        return Paging(self._page, self._last, self._turn_to)

    def corner(self) -> Widget:
        if not self._last:
            return Widget()
        total = self._last + 1
        pages = [(page, Message("{number} of {total}", number=page + 1, total=total)) for page in range(total)]
        return Chooser(Message("Page"), pages, self._page, self._turn_to, field=None, min_width=190, height=52)

    def content(self) -> Widget:
        shown = self._leaves[self._page * _LEAVES :][:_LEAVES]
        leaves = (self._leaf(at, entries) if isinstance(at, Venue) else _blank_leaf(at) for at, entries in shown)
        return Row(leaves, gap=20, justify="centre", pad=(0, 10))

    def _entries(self, venue: Venue) -> Iterator[_Entry]:
        for episode in story.passed(self._tour, venue):
            yield _Entry(episode.scene.title, self._chief_speaker(episode), partial(self._read, episode))
        for setter in venue.matches:
            if (puzzle := venue.story.puzzles.get(setter.challenge.after)) and self._tour.will_play(venue, setter):
                yield _Entry(puzzle.title, setter.portrait, partial(self.app.go, ToVenuePuzzle(venue, setter)))

    def _chief_speaker(self, episode: Episode) -> Art:
        """Whoever has most to say, a letter counting for more than any talk."""
        said: Counter[str] = Counter()
        for line in episode.scene.lines:
            said[line.who] += SCENE_LINES if line.written else 1
        speakers = episode.venue.story.speakers
        chief = next((speakers[who] for who, _ in said.most_common() if who in speakers), None)
        return chief.portrait if chief else portrait_of(self.app.saves.profile.face)

    def _leaf(self, venue: Venue, entries: Sequence[_Entry]) -> Widget:
        stamped = venue.id in self._tour.progress.stamps
        stamp = Icon(marks.stamp_of(venue), 120, -6, height=132) if stamped else Icon(_UNSTAMPED, 112, height=132)
        title = Paragraph(venue.title, 27, INK, Font.DISPLAY, "centre", height=62)
        rows = []
        for place, (label, face, action) in enumerate(entries):
            button = Button(label, action, key=(venue.id, place, label), font_size=18, height=54, grow=1)
            rows.append(Row([Portrait(face, 27), button], gap=10))
        return _paper([stamp, title, Column(rows, gap=12, grow=1), self._keepsake(venue)], CREAM)

    def _keepsake(self, venue: Venue) -> Widget | None:
        if not (keepsake := venue.story.keepsake):
            return None
        found: Widget = Paragraph(Message("Something here is still hidden."), 18, DARK_BRASS, align="centre", height=52)
        if venue.id in self._tour.progress.found:
            look = partial(self._look, keepsake)
            found = Button(keepsake.title, look, key=(venue.id, keepsake), font_size=19, height=52)
        return Column([Label.capitals(KEEPSAKE, 14, RED), found], gap=8)

    def _look(self, keepsake: Keepsake) -> None:
        self.open(KeepsakeSheet(self.app, keepsake))

    def _read(self, episode: Episode) -> None:
        ending = episode.scene.moment is StoryMoment.ENDING
        self.open(Ending(self.app, episode) if ending else StoryScreen(self.app, [episode]))

    def _turn_to(self, page: int) -> None:
        self._page = page


def _blank_leaf(stop: Stop) -> Widget:
    title = Paragraph(stop.place, 27, DARK_BRASS, Font.DISPLAY, "centre", height=62)
    words = Paragraph(Message("This page is still to be written."), 18, DARK_BRASS, align="centre", height=52)
    return _paper([Icon(_UNSTAMPED, 112, height=132), title, words], mix(CREAM, BRASS, 0.18))


def _paper(items: Sequence[Widget | None], fill: str) -> Widget:
    return Rounded(items, radius=12, fill=fill, line=BRASS, thickness=3, pad=(18, 20), gap=10, width=355)


class KeepsakeSheet(Sheet):
    guarded = True

    def __init__(self, app: GameApp, keepsake: Keepsake, new_star: bool = False) -> None:
        super().__init__(app)
        self.heading, self.keepsake, self._new_star = keepsake.title, keepsake, new_star

    def content(self) -> Widget:
        prize = Icon(marks.star(True), 44), Label(Message("A star for finding it"), 23, GOLD)
        star = Row(prize, gap=12, justify="centre") if self._new_star else None
        away = self.back_button(Message("Put it in the passport"), primary=True, min_width=380, height=58)
        return Column([paper(self.keepsake.words, 680), star, away], gap=22, align="centre")
