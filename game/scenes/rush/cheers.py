"""What the cabinet makes of each event: sounds, sparks, points and banners. All are drawn beneath the cards."""

from dataclasses import dataclass
from functools import partial

from game.engine.position import Kind
from game.play.rush import Offer, tuning
from game.play.rush.events import ComboChanged, Drew, Dropped, Ended, Event, Fumbled, LevelUp, Played, Swept
from game.scenes.common.app import GameApp
from game.scenes.rush.cabinet import ALARM, COMBO, JOKER, NAME, NEXT, SCORE, draw_name, ring
from game.scenes.table.banners import Banners
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import Script, Steps, clamp, ease_out, spring
from game.ui.ornaments import headline, panel, tag
from game.ui.particles import Particles
from game.ui.svg import Point
from game.ui.theme import CREAM, GOLD, INK, YOU

_SWEEP_SHIFT = (40, -196)  # up to the far row, which a sweep leaves empty
_POINTS_AT = (1250, 92)
_CALL, _POINTS = 1.5, 0.9
_NOTE = 1.6  # real seconds: it has to be read at any speed
_HURRY = f"{tuning.WASTE_TICKS // tuning.TICKS_A_SECOND} seconds"
_NOTES_OF_A_TAKE = 8


@dataclass
class _Words:
    text: str
    size: float
    age: float = 0.0


class Cheers:
    def __init__(self, app: GameApp) -> None:
        self.note = ""  # what a mistake cost
        self._app = app
        self._note_left = 0.0
        self._sparks, self._sweep, self._sounds = Particles(), Banners(), Script()
        self._call: _Words | None = None
        self._points: _Words | None = None
        self._penalty: _Words | None = None

    @property
    def moving(self) -> bool:
        shown = self.note or self._call or self._points or self._penalty
        return bool(shown) or self._sparks.moving or self._sweep.moving or self._sounds.busy

    def greet(self, event: Event, started: bool) -> None:
        play = self._app.audio.play
        match event:
            case Played(offer):
                self._played(offer)
            case Fumbled(card, kind):
                self._fault(f"Fumble: {card.name} cannot {kind.value}", started)
            case ComboChanged(before, after) if after > before:
                self._sparks.burst(ring(COMBO, tuning.TOP_COMBO)[after - 1], 8, 260, (GOLD, CREAM), suits=False)
                if after % 5 == 0:
                    self._shout(f"COMBO ×{after}", 44 + after // 2, "star")
            case Swept(ticks):
                self._sweep.sweep(f"The house stops for {ticks // tuning.TICKS_A_SECOND} seconds", YOU, SCORE)
                play("sweep")
            case Drew(card) if card.is_joker:
                self._sparks.burst(JOKER.centre, 24, 600)
                self._shout("JOKER!", 62, "clinch")
            case Dropped(_, top_up):
                play("deal" if top_up else "drop")
            case LevelUp(level):
                self._shout(f"LEVEL {level}", 52, "level-up")
            case Ended():
                self._sweep.clear()
                play("lose")

    def update(self, seconds: float) -> None:
        for each in (self._sparks, self._sweep, self._sounds):
            each.update(seconds)
        self._call = _aged(self._call, seconds, _CALL)
        self._points = _aged(self._points, seconds, _POINTS)
        self._penalty = _aged(self._penalty, seconds, _CALL)
        self._note_left -= self._app.elapsed
        if self._note_left <= 0:
            self.note = ""

    def preload(self, canvas: Canvas) -> None:
        self._sweep.preload(canvas)

    def draw(self, canvas: Canvas, playing: bool) -> None:
        lively = canvas.options.lively
        if not playing or not self._call:
            draw_name(canvas, NAME, 0.41)
        if not playing:
            return
        self._sparks.draw(canvas)
        if call := self._call:
            zoom = spring(call.age / 0.25) if lively else 1
            plate = canvas.layer_image(("rush call", call.text), (-210, -62, 420, 124), partial(_paint_call, call))
            canvas.stamp(plate, NAME, zoom)
        self._sweep.draw_over(canvas.moved(_SWEEP_SHIFT))
        if points := self._points:
            at = (_POINTS_AT[0], _POINTS_AT[1] - 26 * ease_out(points.age / _POINTS) * lively)
            zoom = spring(points.age / 0.2) if lively else 1
            fade = clamp(6 * (_POINTS - points.age))
            for colour, depth in ((INK, 4), (GOLD, 0)):
                place = (at[0] + depth / 2, at[1] + depth)
                canvas.text(points.text, place, points.size, colour, Font.DISPLAY, width=250, opacity=fade, zoom=zoom)
        if penalty := self._penalty:
            tag(canvas, penalty.text, (NEXT.x, 519), penalty.size, INK, ALARM, INK, 240)

    def _played(self, offer: Offer) -> None:
        move = offer.move
        self.note = ""
        if move.kind is not Kind.TAKE:
            self._app.audio.play(move.kind.value)
            if offer.wasted:
                self._fault("Wasted: your hand had a take. The combo is lost", started=True)
            return
        cards = (move.card, *move.targets)
        self._sounds = Script()
        self._sounds.add(self._rising(min(len(cards), _NOTES_OF_A_TAKE)))
        self._points = _Words(f"+{offer.points:,}", 26 + 8 * len(str(offer.points)))
        self._burst(_POINTS_AT, min(24, 2 * len(cards) + offer.combo // 2))
        if offer.doubled:
            self._shout("DOUBLE!", 48, "star")
        named = [(tuning.RULES.points(card), prize.name) for card in cards if (prize := tuning.RULES.prize(card))]
        if named:
            worth, name = max(named)
            self._shout(name.upper(), 36 + 13 * worth, "big-prize" if worth > 1 else "prize")
            self._burst(NAME, 18 * worth)

    def _rising(self, cards: int) -> Steps:
        for step in range(cards):
            self._app.audio.play("take", step)
            yield 0.07

    def _burst(self, at: Point, number: int) -> None:
        self._sparks.burst(at, number, 380 + 12 * number)

    def _shout(self, text: str, size: float, sound: str) -> None:
        """Of those that come together, the largest is shown."""
        if not self._call or self._call.age > 0 or size > self._call.size:
            self._call = _Words(text, size)
        self._app.audio.play(sound)

    def _fault(self, words: str, started: bool) -> None:
        self.note, self._note_left = f"{words}. Next level {_HURRY} sooner" if started else words, _NOTE
        self._penalty = _Words(f"{_HURRY} sooner", 18) if started else None
        self._app.audio.play("refusal")


def _paint_call(call: _Words, canvas: Canvas) -> None:
    panel(canvas, (-190, -46, 380, 92), line=GOLD, cut=20)
    canvas.stamp(headline(canvas, call.text, call.size, 330), (0, 0))


def _aged(words: _Words | None, seconds: float, life: float) -> _Words | None:
    if words:
        words.age += seconds
    return words if words and words.age < life else None
