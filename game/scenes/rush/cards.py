"""The sprites of a run's cards. They glide to where the run has them, and it never waits for them."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.engine import Build, Card
from game.engine.position import Kind, Thing, cards_in
from game.play.rush import Run, tuning
from game.play.rush.events import Drew, Dropped, MoveMade, RunEvent
from game.play.rush.layout import OVERFLOW, Layout
from game.scenes.rush.cabinet import ALARM, JOKER, NEXT, SCORE, TABLE_AREA, cell, hand_pose, table_pose
from game.scenes.rush.gauges import CROWDED
from game.ui import images
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.motion import ease_in_out, ease_out, spring
from game.ui.ornaments import arrow, rounded, star_drawing, suit, tag
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.theme import BRASS, GOLD, INK, NIGHT, WINE, YOU, Font
from game.ui.widgets import DraggedCard
from game.venues.pictures.picture import Art

_TAKEN = Pose(SCORE[0], SCORE[1] + 58, 32)


class RunCards:
    def __init__(self, run: Run, back: Art) -> None:
        self._back = back
        self.layout = Layout(run)
        self._run = run
        self._cards = {card: _sprite(card, NEXT) for card in (*cards_in(run.table), *run.hand)}
        self._next = _sprite(run.next_card, NEXT)
        self._leaving: list[CardSprite] = []
        self._budget = RenderBudget()  # of the last frame

    @property
    def moving(self) -> bool:
        return self._budget.ran_out or any(sprite.moving for sprite in self._sprites())

    def follow(self, events: Sequence[RunEvent]) -> None:
        self.layout.follow(self._run)
        for event in events:
            match event:
                case MoveMade(offer) if offer.move.kind is Kind.TAKE:
                    for order, card in enumerate((*offer.move.targets, offer.move.card)):
                        sprite = self._cards.pop(card)
                        sprite.aim(_TAKEN, 0.3 + 0.03 * min(order, 8), ease_in_out)
                        self._leaving.append(sprite)
                case Drew(card):
                    slot = hand_pose(self.layout.hand.index(card))
                    self._cards[card] = _sprite(card, JOKER if card.is_joker else slot._replace(y=slot.y + 110))
                case Dropped(card):
                    self._cards[card] = _sprite(card, NEXT)
                    self._next = CardSprite(NEXT, face_of(tuning.RULES, self._run.next_card))
                    self._next.face_up = True

    def update(self, seconds: float, pointed: int, dragged: DraggedCard | None, lively: bool) -> None:
        for place, card in enumerate(self.layout.hand):
            pose = hand_pose(place)
            if place == pointed and dragged:
                dragged.settle()
                self._cards[card].aim(dragged.pose(116, lively), 0.07)
            else:
                self._cards[card].aim(pose._replace(y=pose.y - 16 * (place == pointed)), 0.2, spring)
        for thing, place in self.layout.places.items():
            for card, pose in _poses(thing, place):
                self._cards[card].aim(pose, 0.26, ease_out)
        for sprite in self._sprites():
            sprite.update(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.travelling]

    def draw_cloth(self, canvas: Canvas, held: bool) -> None:
        """Red when room is short, blue while the house is stopped or the clock `held`; and the next place's arrow."""
        run = self._run
        crowded = run.danger >= CROWDED
        if crowded or held or run.stopped_for:
            light = (WINE, ALARM, 240 if run.danger >= 1 else 165) if crowded else ("#1468C8", YOU, 115)
            canvas.layer(("rush cloth", light), TABLE_AREA, partial(_paint_cloth, *light))
        if (place := self.layout.next_place) != OVERFLOW:
            arrow(canvas, cell(place).center, 90, ALARM if crowded else BRASS, 44)

    def draw_backs(self, canvas: Canvas) -> None:
        """In place of the cards, while the clock is stopped."""
        hand = map(hand_pose, range(tuning.HAND))
        for pose in (NEXT, *hand, *map(table_pose, self.layout.places.values())):
            draw_card(canvas, self._back, pose.centre, pose.width, pose.angle)

    def draw_table(self, canvas: Canvas) -> None:
        budget = self._budget = RenderBudget()
        for sprite in (self._next, *self._leaving):
            sprite.draw(canvas, self._back, budget)
        for thing, place in self.layout.places.items():
            rect = cell(place)
            if isinstance(thing, Build):
                rounded(canvas, rect.inflate(-6, -8), 10, "#17435E", YOU, 2)
            for card in cards_in([thing]):
                self._cards[card].draw(canvas, self._back, budget, ALARM if place == OVERFLOW else None)
            if isinstance(thing, Build):
                at = (rect.centerx, rect.bottom - 46)
                for colour, size in ((INK, 76), (YOU, 70)):
                    canvas.picture(star_drawing(colour, 16, 0.88), at, size)
                canvas.text(thing.value, at, 40, INK, Font.BOLD, width=48)

    def draw_hand(self, canvas: Canvas, pointed: int) -> None:
        for place, card in sorted(enumerate(self.layout.hand), key=lambda each: each[0] == pointed):
            sprite = self._cards[card]
            sprite.draw(canvas, self._back, self._budget, GOLD if place == pointed else None)
            if prize := tuning.RULES.prize(card):
                tag(canvas, prize.name.upper(), (sprite.pose.x, sprite.pose.rect.bottom - 6), width=170)

    def _sprites(self) -> list[CardSprite]:
        return [self._next, *self._cards.values(), *self._leaving]


def paint_places(canvas: Canvas, colour: str = BRASS, thickness: float = 1.5) -> None:
    for place in range(tuning.MOST_THINGS):
        rect = table_pose(place).rect.inflate(-4, -4)
        rounded(canvas, rect, 9, NIGHT, opacity=0.3)
        rounded(canvas, rect, 9, None, colour, thickness, thickness / 3)
        suit(canvas, "D", rect.center, 14, colour)


def _paint_cloth(fill: str, line: str, alpha: int, canvas: Canvas) -> None:
    canvas.cover(images.rough_plate(canvas.size, 24, fill, alpha, line, 7))
    paint_places(canvas, line, 3)


def _sprite(card: Card, pose: Pose) -> CardSprite:
    """Face up from the first, since it may be played before it lands."""
    return CardSprite(pose, face_of(tuning.RULES, card), face_up=True)


def _poses(thing: Thing, place: int) -> Iterator[tuple[Card, Pose]]:
    if isinstance(thing, Card):
        yield thing, table_pose(place)
        return
    rect = cell(place).inflate(-14, -18)
    columns = 2 if len(thing.cards) <= 6 else 3 if len(thing.cards) <= 15 else 5
    width = round(rect.width / columns * 1.1)
    down = min(width * 0.42, 84 / math.ceil(len(thing.cards) / columns))
    for order, card in enumerate(thing.cards):
        row, column = divmod(order, columns)
        x = rect.x + width / 2 + column * (rect.width - width) / (columns - 1)
        yield card, Pose(x, rect.y + width * TALL / 2 + row * down, width)
