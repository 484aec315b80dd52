"""The effects of a run's events: sounds, sparks, points and banners. All are drawn beneath the cards."""

from dataclasses import dataclass
from functools import partial

from game.engine import Card
from game.engine.parts.vocabulary import SWEEP
from game.engine.position import Kind
from game.play.rush import CharmedRun, PricedMove, tuning
from game.play.rush.events import ComboChanged, Drew, Dropped, Ended, Fumbled, HouseStopped, LevelUp, MoveMade, RunEvent
from game.play.rush.pay import CountedMove
from game.scenes.cabinets.fittings import ALARM, draw_sign, ring
from game.scenes.common.app import GameApp
from game.scenes.rush.boss import boss_is_near
from game.scenes.rush.cabinet import BOSS, COMBO, JOKER, NAME, NEXT, RUSH, SCORE
from game.scenes.table.banners import Banners
from game.text import BLANK, Message, Text, counted, joined, number
from game.ui.canvas import Canvas
from game.ui.motion import Script, Steps, clamp, ease_out, spring
from game.ui.ornaments import headline, panel, tag
from game.ui.particles import Particles
from game.ui.svg import Point
from game.ui.theme import CREAM, GOLD, INK, YOU, Font

_SWEEP_SHIFT = (40, -196)  # up to the far row, which a sweep leaves empty
_POINTS_AT = (1250, 84)
_CALL, _POINTS = 1.5, 1.3
_NOTE, _BOSS_NOTE = 1.6, 3.0  # real seconds: a note has to be read at any speed
_PENALTY = tuning.WASTE_TICKS // tuning.TICKS_A_SECOND
_NOTES_OF_A_TAKE = 8


@dataclass
class _Caption:
    text: Text
    size: float
    detail: Text = BLANK
    age: float = 0.0


class RunEffects:
    def __init__(self, app: GameApp, run: CharmedRun) -> None:
        self.note = BLANK  # what a mistake cost, or a boss's rule
        self._app, self._run = app, run
        self._note_left, self._combo = 0.0, run.combo  # the combo as last shown, which a mistake comes before
        self._sparks, self._sweep, self._sounds = Particles(), Banners(SWEEP.cry), Script()
        self._call: _Caption | None = None
        self._points: _Caption | None = None
        self._penalty: _Caption | None = None

    @property
    def moving(self) -> bool:
        shown = self.note or self._call or self._points or self._penalty
        return bool(shown) or self._sparks.moving or self._sweep.moving or self._sounds.busy

    def show(self, event: RunEvent) -> None:
        play = self._app.audio.play
        match event:
            case MoveMade(offer):
                self._played(offer)
            case Fumbled(card, kind):
                self._show_mistake(_fumble(card, kind), Message("The combo is halved"))
            case ComboChanged(before, after):
                self._combo = after
                if after > before:
                    self._cheer_combo(after)
            case HouseStopped(ticks):
                seconds = ticks // tuning.TICKS_A_SECOND
                detail = counted("The house stops for {n} second", "The house stops for {n} seconds", seconds)
                self._sweep.sweep(detail, YOU, SCORE)
                play("sweep")
            case Drew(card) if card.is_joker:
                self._sparks.burst(JOKER.centre, 24, 600)
                self._announce(Message("JOKER!"), 62, "clinch")
            case Dropped(_, top_up):
                play("deal" if top_up else "drop")
            case LevelUp() if boss := self._run.boss:
                self.note = Message("{name}: {rule}", name=boss.name, rule=boss.rule.says)
                self._note_left = _BOSS_NOTE
                self._sparks.burst(BOSS.midbottom, 30, 900, (ALARM, GOLD), suits=False)
                play("last-deal")
                self._app.audio.voice(boss.face.rpartition("/")[2])
            case LevelUp(level):
                self._announce(Message("LEVEL {level}", level=level), 52, "level-up")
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
            self.note = BLANK

    def preload(self, canvas: Canvas) -> None:
        self._sweep.preload(canvas)

    def draw(self, canvas: Canvas, playing: bool) -> None:
        lively, free = canvas.options.lively, not boss_is_near(self._run)  # a boss's plate has the name's place
        if free and not (playing and self._call):
            draw_sign(canvas, RUSH, NAME, 0.41)
        if not playing:
            return
        self._sparks.draw(canvas)
        if free and (call := self._call):
            zoom = spring(call.age / 0.25) if lively else 1
            plate = canvas.layer_image(("rush call", call.text), (-210, -62, 420, 124), partial(_paint_call, call))
            canvas.stamp(plate, NAME, zoom)
        self._sweep.draw_over(canvas.moved(_SWEEP_SHIFT))
        if points := self._points:
            at = (_POINTS_AT[0], _POINTS_AT[1] - 26 * ease_out(points.age / _POINTS) * lively)
            zoom = spring(points.age / 0.2)
            fade = clamp(6 * (_POINTS - points.age))
            for colour, depth in ((INK, 4), (GOLD, 0)):
                place = (at[0] + depth / 2, at[1] + depth)
                canvas.text(points.text, place, points.size, colour, Font.DISPLAY, width=250, opacity=fade, zoom=zoom)
            tag(canvas, points.detail, (_POINTS_AT[0] - 10, 136), 17, CREAM, INK, GOLD, 310)
        if penalty := self._penalty:
            tag(canvas, penalty.text, (NEXT.x, 519), penalty.size, INK, ALARM, INK, 240)

    def _played(self, offer: PricedMove) -> None:
        move = offer.move
        self.note = BLANK
        if move.kind is not Kind.TAKE:
            self._app.audio.play(move.kind.value)
            if offer.wasted:
                self._show_mistake(self._why_wasted(), Message("The combo is lost"))
            return
        cards = (move.card, *move.targets)
        self._sounds = Script()
        self._sounds.add(self._rising_notes(min(len(cards), _NOTES_OF_A_TAKE)))
        size = min(74, 26 + 8 * len(str(offer.points)))
        self._points = _Caption(Message("+{points}", points=number(offer.points)), size, _reckoning(offer))
        self._burst(_POINTS_AT, min(24, 2 * len(cards) + offer.combo // 2))
        named = [(tuning.RULES.points(card), prize.name) for card in cards if (prize := tuning.RULES.prize(card))]
        if named:
            worth, name = max(named)
            self._announce(name.upper(), 36 + 13 * worth, "big-prize" if worth > 1 else "prize")
            self._burst(NAME, 18 * worth)

    def _cheer_combo(self, combo: int) -> None:
        self._sparks.burst(ring(COMBO, tuning.TOP_COMBO)[combo - 1], 8, 260, (GOLD, CREAM), suits=False)
        if combo % 5 == 0:
            self._announce(Message("COMBO ×{combo}", combo=combo), 44 + combo // 2, "star")

    def _rising_notes(self, cards: int) -> Steps:
        for step in range(cards):
            self._app.audio.play("take", step)
            yield 0.07

    def _burst(self, at: Point, sparks: int) -> None:
        self._sparks.burst(at, sparks, 380 + 12 * sparks)

    def _announce(self, text: Text, size: float, sound: str) -> None:
        """Of those that come together, the largest is shown."""
        if not self._call or self._call.age > 0 or size > self._call.size:
            self._call = _Caption(text, size)
        self._app.audio.play(sound)

    def _why_wasted(self) -> Text:
        if (boss := self._run.boss) and boss.wastes_trails:
            return Message("Wasted: {name} allows no trails", name=boss.name)
        return Message("Wasted: your hand had a take")

    def _show_mistake(self, words: Text, to_combo: Text) -> None:
        """One that comes before the first move is free."""
        started = self._run.started
        cost = counted("Next level {n} second sooner", "Next level {n} seconds sooner", _PENALTY)
        if self._run.asleep_for:  # there is room for one cost, and the cabinet shows the other
            cost = Message("Your charms fall asleep")
        said = [words, to_combo if self._combo > 1 else BLANK, cost] if started else [words]
        self.note, self._note_left = joined(". ", said), _NOTE
        self._penalty = _Caption(counted("{n} second sooner", "{n} seconds sooner", _PENALTY), 18) if started else None
        self._app.audio.play("refusal")


def _reckoning(offer: PricedMove) -> Text:
    if not isinstance(offer, CountedMove) or not offer.count:
        return BLANK
    chips, mult = number(offer.count.chips), number(offer.count.mult)
    return Message("{chips} chips × {mult} mult × {combo}", chips=chips, mult=mult, combo=offer.combo)


def _fumble(card: Card, kind: Kind) -> Text:
    return {
        Kind.TAKE: Message("Fumble: {card} cannot take", card=card.name),
        Kind.BUILD: Message("Fumble: {card} cannot build", card=card.name),
        Kind.TRAIL: Message("Fumble: {card} cannot trail", card=card.name),
    }[kind]


def _paint_call(call: _Caption, canvas: Canvas) -> None:
    panel(canvas, (-190, -46, 380, 92), line=GOLD, cut=20)
    canvas.stamp(headline(canvas, call.text, call.size, 330), (0, 0))


def _aged(words: _Caption | None, seconds: float, life: float) -> _Caption | None:
    if words:
        words.age += seconds
    return words if words and words.age < life else None
