"""The effects of a bout's events: sounds, sparks, points, moods and banners. None covers a card."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

from game.engine import Build, Kind
from game.engine.parts.vocabulary import SWEEP
from game.engine.position import Thing
from game.play.rush.events import Dropped
from game.play.rush.layout import COLUMNS
from game.play.scramble.events import Balked, BoutEvent, Hitch, Recalled, SeatMoved
from game.scenes.cabinets.fittings import artwork, border, lamps
from game.scenes.common.app import GameApp
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.scenes.scramble.plan import CabinetPlan
from game.scenes.table.banners import Banners
from game.text import BLANK, Message, Text, all_of, number
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.motion import Script, Steps, between, clamp, ease_out, spring
from game.ui.ornaments import headline, tag
from game.ui.particles import Particles
from game.ui.renderer import Image
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import CREAM, GOLD, INK, PAPER, WIDTH, Font

_STEAL = Message("STEAL!")
_HITCHES: Mapping[Hitch, Text] = {
    Hitch.BEATEN: Message("The table changed. Nothing is lost."),
    Hitch.SETTING: Message("Wait until your build has set."),
    Hitch.NO_BUILD: Message("That card cannot build."),
    Hitch.SHELTERED: Message("Keep that card: another can take."),
}
_FAR_ROW = 100  # above the middle of the cloth
_BANNER_AT = (760, 420)  # where `Banners` draws
_STEAL_SECONDS, _POINTS_SECONDS, _BOLT_SECONDS = 1.5, 1.2, 0.6
_NOTE, _MOOD = 1.3, 1.6  # real seconds
_NOTES_OF_A_TAKE = 8


@dataclass
class _Flourish:
    """What a take or a steal leaves on the screen."""

    seat: ScrambleSeat
    words: Text
    at: Point
    size: float
    bolts: tuple[Drawing, ...] = ()
    age: float = 0.0


class BoutEffects:
    def __init__(self, app: GameApp, lineup: Lineup, plan: CabinetPlan) -> None:
        self._app, self._seats, self._plan = app, lineup.seats, plan
        self._sparks, self._sweep, self._sounds = Particles(), Banners(SWEEP.cry), Script()
        self._points: dict[int, _Flourish] = {}
        self._steal: _Flourish | None = None
        self._sweeper = self._seats[0]
        self._notes: dict[int, tuple[Text, float]] = {}  # by seat, each with the time at which it goes
        self._moods: dict[int, tuple[str, float]] = {}
        self._clock = 0.0
        self._rim = border(plan.cloth.area.inflate(12, 12))

    @property
    def moods(self) -> list[str]:
        moods = (self._moods.get(seat, ("", 0)) for seat in range(len(self._seats)))
        return [mood if self._clock < until else "calm" for mood, until in moods]

    def note(self, seat: int) -> Text:
        """Why the seat's last press played nothing, or who has just robbed it."""
        words, until = self._notes.get(seat, (BLANK, 0))
        return words if self._clock < until else BLANK

    def show(self, event: BoutEvent, places: Mapping[Thing, int]) -> None:
        """`places` are those from before the event."""
        play = self._app.audio.play
        match event:
            case SeatMoved(seat, offer) if offer.move.kind is Kind.TAKE:
                self._notes.pop(seat, None)
                self._took(event, places)
            case SeatMoved(seat, offer):
                self._notes.pop(seat, None)
                play("refusal" if offer.wasted else offer.move.kind.value)
                if offer.wasted:
                    self._moods[seat] = "glum", self._clock + _MOOD
            case Balked(seat, _, why) if self._seats[seat].who.is_person and not self.note(seat):
                self._notes[seat] = _HITCHES[why], self._clock + _NOTE
                play("pick")
            case Dropped(_, top_up):
                play("deal" if top_up else "drop")
            case Recalled():
                play("flip")

    def update(self, seconds: float) -> None:
        self._clock += self._app.elapsed
        for each in (self._sparks, self._sweep, self._sounds):
            each.update(seconds)
        for flourish in filter(None, (self._steal, *self._points.values())):
            flourish.age += seconds
        self._points = {seat: each for seat, each in self._points.items() if each.age < _POINTS_SECONDS}
        if self._steal and self._steal.age >= _STEAL_SECONDS:
            self._steal = None

    def draw(self, canvas: Canvas) -> None:
        """Before the cards."""
        self._sweep.preload(canvas)
        canvas.preload(_steal_word(canvas))
        if star := self._sweeper if self._sweep.sweeping else self._steal and self._steal.seat:
            self._plan.cloth.draw_light(canvas, star.colour, star.colour, 70)
            gap = int(self._clock * 9) % 3 if canvas.options.lively else None
            lamps(canvas, (at for place, at in enumerate(self._rim) if place % 3 != gap), star.colour)
        self._sparks.draw(canvas)
        x, y = self._plan.cloth.centre
        self._sweep.draw_over(canvas.moved((x - _BANNER_AT[0], y - _FAR_ROW - 24 - _BANNER_AT[1])))
        if self._steal:
            _draw_steal(canvas, self._steal)
        for points in self._points.values():
            _draw_points(canvas, points)

    def _took(self, moved: SeatMoved, places: Mapping[Thing, int]) -> None:
        seat, berth, offer = self._seats[moved.seat], self._plan.berths[moved.seat], moved.offer
        cards = len(offer.move.targets) + 1
        self._sounds = Script()
        self._sounds.add(self._rising_notes(min(cards, _NOTES_OF_A_TAKE)))
        words, size = Message("+{points}", points=number(moved.points)), min(60, 24 + 8 * len(str(moved.points)))
        self._points[moved.seat] = _Flourish(seat, words, berth.points, size)
        self._sparks.burst(berth.score.center, min(20, 2 * cards), 420, (seat.colour, GOLD), suits=False)
        self._moods[moved.seat] = "pleased", self._clock + _MOOD
        if moved.robbed:
            self._stole(moved, places)
        if offer.sweeps:
            self._sweeper = seat
            self._sweep.sweep(Message("{name} clears the table", name=seat.name), seat.colour, berth.face)
            self._app.audio.play("sweep")

    def _stole(self, moved: SeatMoved, places: Mapping[Thing, int]) -> None:
        """The burst has the far row if that is empty, and otherwise the house's dial."""
        thief, plan, things = self._seats[moved.seat], self._plan, moved.offer.outcome.things
        victims = list(dict.fromkeys(moved.robbed))
        for victim in victims:
            self._moods[victim] = "glum", self._clock + _MOOD
            self._notes[victim] = Message("{name} stole your build!", name=thief.name), self._clock + _NOTE
        loot = [plan.cloth.cell(places[each]).center for each in things if isinstance(each, Build) and each in places]
        for at in loot:
            self._sparks.burst(at, 36, 900, (thief.colour, GOLD, CREAM))
        roomy = not moved.offer.sweeps and all(place >= COLUMNS or each in things for each, place in places.items())
        at = (WIDTH / 2, plan.cloth.centre[1] - _FAR_ROW) if roomy else (plan.shoe.x + 6, plan.shoe.y + 140)
        robbed = all_of(self._seats[victim].name for victim in victims)
        words = Message("{thief} robs {victim}", thief=thief.name, victim=robbed)
        bolts = tuple(_bolt(each, plan.berths[moved.seat].rail, thief.colour) for each in loot)
        self._steal = _Flourish(thief, words, at, 0.9 if roomy else 0.52, bolts)
        self._app.audio.play("steal")

    def _rising_notes(self, cards: int) -> Steps:
        for step in range(cards):
            self._app.audio.play("take", step)
            yield 0.07


def _draw_points(canvas: Canvas, points: _Flourish) -> None:
    x, y = points.at[0], points.at[1] - 14 * ease_out(points.age / _POINTS_SECONDS) * canvas.options.lively
    zoom, fade = spring(points.age / 0.2), clamp(6 * (_POINTS_SECONDS - points.age))
    for colour, across, down in ((INK, -2, -2), (INK, 2, -2), (INK, -2, 4), (INK, 3, 4), (GOLD, 0, 0)):
        at = x + across, y + down
        canvas.text(points.words, at, points.size, colour, Font.DISPLAY, width=190, opacity=fade, zoom=zoom)


def _draw_steal(canvas: Canvas, steal: _Flourish) -> None:
    lively, (x, y) = canvas.options.lively, steal.at
    for bolt in steal.bolts if lively and steal.age < _BOLT_SECONDS else ():
        canvas.shape(bolt, opacity=clamp(4 * (1 - steal.age / _BOLT_SECONDS)))
    zoom = spring(steal.age / 0.22) * ease_out((_STEAL_SECONDS - steal.age) / 0.14) if lively else 1
    shake = 7 * math.sin(steal.age * 55) * clamp(1.4 - steal.age * 3.5) * lively
    key, box = ("steal", steal.seat.side, steal.size), svg.centred((0, 0), 640 * steal.size, 320 * steal.size)
    canvas.stamp(
        canvas.layer_image(key, box, partial(_paint_burst, steal.seat.colour, steal.size)), (x + shake, y), zoom
    )
    if zoom > 0.9:
        tag(canvas, steal.words, (x, y + 78 * steal.size), 20, INK, steal.seat.colour, INK, 560 * steal.size)


def _paint_burst(colour: str, size: float, canvas: Canvas) -> None:
    canvas.picture(artwork("scramble-steal").coloured(colour), (0, 0), 640 * size)
    canvas.stamp(_steal_word(canvas), (0, 0), size)


def _steal_word(canvas: Canvas) -> Image:
    return images.tilted(headline(canvas, _STEAL, 124, 390), -5)


@lru_cache(16)
def _bolt(start: Point, end: Point, colour: str) -> Drawing:
    """Lightning from a stolen build to the thief."""
    across = svg.polar((0, 0), 20, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90)
    swings = (0, 1, -0.7, 1, -1, 0.6, 0)
    points = [
        (
            between(start[0], end[0], step / 6) + swing * across[0],
            between(start[1], end[1], step / 6) + swing * across[1],
        )
        for step, swing in enumerate(swings)
    ]
    strokes = ((colour, 18), (PAPER, 7))
    markup = "".join(
        svg.polygon(pair, paint(None, *each), closed=False) for each in strokes for pair in pairwise(points)
    )
    xs, ys = zip(*points, strict=True)
    return Drawing(markup, svg.grown((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), 12))
