"""The ending: the cup, the last words, and everybody who was met on the way."""

import random
from collections.abc import Sequence

from game.play.display_names import person_name
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.screen import Prompt, Screen
from game.scenes.tour import marks
from game.scenes.tour.widgets import SPEECH_AT, WORLD_CHAMPION, speech_panel
from game.text import Message, counted, joined
from game.ui import svg
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.ornaments import headline
from game.ui.particles import Particles
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, GOLD, NIGHT, WIDTH
from game.ui.widgets import Anchor, Button, Widget
from game.venues.challenges import STARS
from game.venues.venue import Speech

_NEXT = Message("Next")
_FLOOR = 520
_RISE = 1.4


class Ending(Screen):
    music = "title"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._tour = tour = app.tour
        venues = [venue for stop in tour.library.stops if (venue := tour.library.venue(stop.id))]
        self._backdrop = decor_at(app, venues[-1]).backdrop
        self._crowd = [opponent.figure for venue in reversed(venues) for opponent in reversed(venue.opponents)]
        stars, most = sum(map(tour.star_count, venues)), STARS * len(self._crowd)
        name = person_name(app.saves.profile.name)
        score = counted("{n} star of {most}", "{n} stars of {most}", stars, most=most)
        closing = Message("{name} has made the Grand Tour, with {score}.", name=name, score=score)
        none_left, more = Message("There is not one left to win."), Message("Every table stays open for the rest.")
        last = Speech(None, joined(" ", [closing, none_left if stars == most else more]))
        self._speeches = [*venues[-1].ending, last]
        self._confetti, self._dice = Particles(), random.Random(7)
        self._advance()

    @property
    def moving(self) -> bool:
        return self._confetti.moving or self.age < _RISE

    def prompts(self) -> Sequence[Prompt]:
        return (Action.CONFIRM, _NEXT), (Action.BACK, Message("Skip"))

    def back(self) -> None:
        self._tour.see_ending()
        self.close()

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds * 0.5)

    def build(self) -> Widget:
        label, action = (_NEXT, self._advance) if self._speeches else (Message("The end"), self.back)
        button = Button(label, action, primary=True, shortcut=Action.CONFIRM, height=58)
        return Anchor("midbottom", SPEECH_AT, speech_panel(self.speech, [button], "pleased"))

    def paint(self, canvas: Canvas) -> None:
        canvas.background("ending", self._paint_piazza)
        risen = ease_out(self.age / _RISE) if canvas.options.lively else 1
        canvas.picture(svg.load(marks.TROPHY), (WIDTH / 2, 322 + 70 * (1 - risen)), 300, opacity=risen)
        canvas.picture(marks.traveller(), (WIDTH / 2, 584), 128)
        self._confetti.draw(canvas)
        canvas.stamp(headline(canvas, WORLD_CHAMPION, 84, 1400), (WIDTH / 2, 76), opacity=risen)

    def _advance(self) -> None:
        self.speech = self._speeches.pop(0)
        if self.speech.speaker:
            self.app.audio.voice(self.speech.speaker.id)
        else:
            self.app.audio.play("star" if self._speeches else "win")
        for x in (330, 1270):
            self._confetti.burst((x + self._dice.uniform(-160, 160), self._dice.uniform(170, 330)), 50, 800)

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
            at = (800 + way * (150 + rank * 59), _FLOOR + 8 + 46 * (1 - rank % 2))
            markup += svg.framed(figure, 80, 130).placed(at, 98 - 8 * (rank % 2))
        scenery(canvas, Drawing(markup, (x, y, width, height)), (x, y))
        grain(canvas)
