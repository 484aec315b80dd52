"""The ending: the cup, the last words, and everybody who was met on the way."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.play.display_names import person_name
from game.play.tour.story import Episode, at_moment
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.tour import marks
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.telling import tell_opening
from game.scenes.tour.widgets import WORLD_CHAMPION
from game.text import Message, Text, counted, joined
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.ornaments import headline
from game.ui.particles import Particles
from game.ui.portrait import token
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, GOLD, NIGHT, WIDTH
from game.ui.widgets import Widget
from game.venues.challenges import STARS
from game.venues.story import StoryLine, StoryMoment, StoryScene
from game.venues.venue import Venue

_BARE = StoryScene("ending", WORLD_CHAMPION, StoryMoment.ENDING, "", ())  # if the story cannot be read
_FLOOR = 500
_RISE = 1.4


class Ending(StoryScreen):
    """The last stop's ending scenes. The very last is played out under the cup, and closes with the score."""

    music = "title"

    def __init__(self, app: GameApp, only: Episode | None = None) -> None:
        tour = app.tour
        venues = [venue for stop in tour.library.stops if (venue := tour.library.venue(stop.id))]
        *earlier, (venue, last) = episodes = at_moment(venues[-1], StoryMoment.ENDING) or [Episode(venues[-1], _BARE)]
        self._finale = Episode(venue, replace(last, lines=(*last.lines, StoryLine("", _closing(app, venues)))))
        shown = [*earlier, self._finale]
        super().__init__(app, [shown[episodes.index(only)]] if only else shown)
        self._backdrop = decor_at(app, venue).backdrop
        met = (*(opponent for each in venues for opponent in each.opponents), *venue.visitors)
        self._crowd = [opponent.figure for opponent in reversed(met)]
        self._confetti, self._dice = Particles(), random.Random(7)
        self._cheered_for = 0.0

    @property
    def moving(self) -> bool:
        return self._confetti.moving or self._cheered_for < _RISE if self._cheering else super().moving

    @property
    def last_label(self) -> Text:
        return Message("The end")

    @property
    def _cheering(self) -> bool:
        return self.episode is self._finale

    def enter(self) -> None:
        super().enter()
        tell_opening(self.app)  # to a tour that has come this far without the story

    def back(self) -> None:
        self.app.tour.see_ending()
        super().back()

    def show(self, at: int) -> None:
        super().show(at)
        if self._cheering:
            if self.line is self._finale.scene.lines[-1]:
                self.app.audio.play("win")
            for x in (330, 1270):
                self._confetti.burst((x + self._dice.uniform(-160, 160), self._dice.uniform(170, 330)), 50, 800)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._cheered_for += seconds * self._cheering
        self._confetti.update(seconds * 0.5)

    def title_plate(self) -> Widget | None:
        return None if self._cheering else super().title_plate()

    def paint(self, canvas: Canvas) -> None:
        if not self._cheering:
            super().paint(canvas)
            return
        canvas.background("ending", self._paint_piazza)
        risen = ease_out(self._cheered_for / _RISE) if canvas.options.lively else 1
        canvas.picture(svg.load(marks.TROPHY), (WIDTH / 2, 302 + 70 * (1 - risen)), 300, opacity=risen)
        canvas.picture(marks.traveller(self.app.saves.profile.face), (WIDTH / 2, 544), 128)
        if self.line.who:
            token(canvas, self.speaker(self.line.who).portrait, (270, 290), 140, self.mood_of(self.line), GOLD)
        self._confetti.draw(canvas)
        canvas.stamp(headline(canvas, WORLD_CHAMPION, 84, 1240), (WIDTH / 2, 76), opacity=risen)

    def _paint_piazza(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)
        scenery(canvas, svg.load(self._backdrop), (-400, _FLOOR - 600), bleed=True)
        x, y, width, height = canvas.bounds
        markup = svg.radial("glow", (800, 340), 620, (0, GOLD, 0.6), (1, GOLD, 0))
        markup += svg.rays((800, 340), 620, 26, paint("url(#glow)"))
        markup += svg.radial("floor", (800, 560), 900, (0, "#8A4A7C", 1), (0.5, "#452458", 1), (1, "#1A1434", 1))
        markup += svg.rectangle((x - 4, _FLOOR, width + 8, height), 0, paint("url(#floor)", BRASS, 3))
        for step in range(-12, 13):
            line = [(800 + step * 110, _FLOOR), (800 + step * 420, _FLOOR + 700)]
            markup += svg.polygon(line, paint(None, BRASS, 1.5, 0.25), closed=False)
        for place, figure in sorted(enumerate(self._crowd), key=lambda each: each[0] % 4 < 2):  # the back row first
            rank, way = place // 2, place % 2 * 2 - 1
            at = (800 + way * (150 + rank * 56), _FLOOR + 8 + 46 * (1 - rank % 2))
            markup += svg.framed(figure, 80, 130).placed(at, 98 - 8 * (rank % 2))
        scenery(canvas, Drawing(markup, (x, y, width, height)), (x, y))
        grain(canvas)


def _closing(app: GameApp, venues: Sequence[Venue]) -> Text:
    stars, name = app.tour.stars_earned, person_name(app.saves.profile.name)
    most = sum(STARS * len(venue.matches) + bool(venue.story.keepsake) for venue in venues)
    score = counted("{n} star of {most}", "{n} stars of {most}", stars, most=most)
    closing = Message("{name} has made the Grand Tour, with {score}.", name=name, score=score)
    none_left, more = Message("There is not one left to win."), Message("Every table stays open for the rest.")
    return joined(" ", [closing, none_left if stars == most else more])
