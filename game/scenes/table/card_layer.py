"""Every card in sight, kept in step with the picture of the round."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from pygame import FRect

from game.engine import Card
from game.engine.position import Thing, cards_in
from game.play.shown_round import ShownRound
from game.scenes.table.grid import Grid
from game.scenes.table.layout import TableLayout
from game.ui.canvas import Canvas
from game.ui.cards import card_image, face_of
from game.ui.motion import ease_in_out, ease_out, spring
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.svg import Point
from game.ui.theme import GOLD


@dataclass(frozen=True)
class Highlights:
    """How the cards are singled out."""

    card: Card | None = None  # picked in the hand
    things: Collection[Thing] = ()  # picked on the table
    lit: Collection[Thing] | None = None  # if given, the rest of the table is dimmed
    hover: Thing | None = None
    dragged_to: Pose | None = None
    colour: str = GOLD


@dataclass
class CardLayer:
    shown_round: ShownRound
    layout: TableLayout
    back: Path
    near: int | None = None  # the seat whose hand is on the near side
    open_seats: Collection[int] = ()  # whose cards are face up across the table
    highlights: Highlights = field(default_factory=Highlights)

    def __post_init__(self) -> None:
        self.grid = Grid()
        self.ducking = False  # the near hand makes way for a sweep
        self.held_up: CardSprite | None = None  # a card being shown before it is played
        self.loose: list[CardSprite] = []  # in no hand and not on the table: the shuffle
        self.leaving: dict[CardSprite, int] = {}  # captured, with the side that they go to
        self.sharpening = False  # some cards still wait for a picture of their new size
        self.grid.arrange(self.shown_round.table)
        stock = self.layout.pile(None)
        self.hands = [[self._sprite(card, stock) for card in hand] for hand in self.shown_round.hands]
        self.table = {card: self._sprite(card, pose, face_up=True) for card, pose in self.grid.poses.items()}
        self.update(1)

    @property
    def moving(self) -> bool:
        return self.sharpening or bool(self.leaving) or any(sprite.moving for sprite in self._sprites())

    def rects(self) -> dict[Thing, FRect]:
        """What can be picked: the near hand, and the things on the table."""
        hand = [] if self.near is None else self.hands[self.near]
        found: dict[Thing, FRect] = dict(self.grid.rects)
        for place, sprite in enumerate(hand):
            if sprite.face:
                rest = self.layout.hand(place, len(hand), self.grid.crowded).rect
                found[sprite.face.card] = rest if self.highlights.dragged_to else rest.union(sprite.goal.rect)
        return found

    def deal(self, seat: int, card: Card | None) -> None:
        self.hands[seat].append(self._sprite(card, self.layout.pile(None)))

    def lay(self, card: Card) -> None:
        self.table[card] = self._sprite(card, self.layout.pile(None))

    def draw_from(self, seat: int, card: Card) -> CardSprite:
        """Take a card out of a hand, face up."""
        hand = self.hands[seat]
        sprite = next((each for each in hand if each.face and each.face.card == card), hand[len(hand) // 2])
        hand.remove(sprite)
        sprite.face, sprite.face_up = face_of(self.shown_round.rules, card), True
        return sprite

    def capture(self, cards: Iterable[Card], side: int) -> list[CardSprite]:
        """Lift cards off the table. They wait where they are until they are sent to the pile."""
        sprites = [self.table.pop(card) for card in cards]
        self.leaving.update(dict.fromkeys(sprites, side))
        return sprites

    def send(self, sprite: CardSprite, seconds: float, via: Point) -> None:
        sprite.aim(self.layout.pile(self.leaving[sprite]), seconds, ease_in_out, via)

    def hide_near_hand(self) -> None:
        if self.near is not None:
            for sprite in self.hands[self.near]:
                sprite.hide()
        self.near = None

    def update(self, seconds: float) -> None:
        self.grid.arrange(self.shown_round.table)
        for seat, hand in enumerate(self.hands):
            for place, sprite in enumerate(hand):
                self._hold(sprite, seat, place, len(hand))
        raised = cards_in([*self.highlights.things, *filter(None, [self.highlights.hover])])
        for card, sprite in self.table.items():
            if pose := self.grid.poses.get(card):
                sprite.face_up = True
                _glide(sprite, pose._replace(y=pose.y - 6 * (card in raised)))
        for sprite in self._sprites():
            sprite.update(seconds)
        piles = self.layout.pile
        self.leaving = {sprite: side for sprite, side in self.leaving.items() if sprite.pose != piles(side)}

    def draw_far_hands(self, canvas: Canvas, budget: RenderBudget) -> None:
        for seat, hand in enumerate(self.hands):
            for sprite in hand:
                if seat != self.near:
                    sprite.draw(canvas, self.back, budget)

    def draw_table(self, canvas: Canvas, budget: RenderBudget) -> None:
        """The cards that lie still."""
        highlights = self.highlights
        lit = None if highlights.lit is None else cards_in([*highlights.lit, *highlights.things])
        for card in self.grid.poses:
            if (sprite := self.table.get(card)) and not _in_flight(sprite):
                glow = highlights.colour if card in highlights.things else None
                sprite.draw(canvas, self.back, budget, glow, lit is not None and card not in lit)

    def draw_near(self, canvas: Canvas, budget: RenderBudget) -> None:
        """The near hand, and whatever is in the air."""
        hand = [] if self.near is None else self.hands[self.near]
        picked = [sprite for sprite in hand if sprite.face and sprite.face.card == self.highlights.card]
        flying = (self.table[card] for card in self.grid.poses if card in self.table and _in_flight(self.table[card]))
        for sprite in (*(each for each in hand if each not in picked), *flying, *self.loose, *reversed(self.leaving)):
            sprite.draw(canvas, self.back, budget)
        for sprite in (*picked, *filter(None, [self.held_up])):
            sprite.draw(canvas, self.back, budget, self.highlights.colour)
        self.sharpening = budget.ran_out

    def preload(self, canvas: Canvas) -> None:
        """Make one picture that the near hand will need once a card has left it."""
        hand = [] if self.near is None else self.hands[self.near]
        for place, pair in enumerate(pairwise(hand)):
            pose = self.layout.hand(place, len(hand) - 1, self.grid.crowded)
            for face in (sprite.face for sprite in pair if sprite.face):
                if not canvas.has(image := card_image(canvas, face, pose.width, pose.angle)):
                    canvas.preload(image)
                    return

    def _hold(self, sprite: CardSprite, seat: int, place: int, number: int) -> None:
        if seat != self.near and seat in self.layout.across:
            sprite.face_up = seat in self.open_seats and sprite.face is not None
            _glide(sprite, self.layout.fan(seat, place, number, seat in self.open_seats))
            return
        highlights, card = self.highlights, sprite.face.card if sprite.face else None
        pose = self.layout.hand(place, number, self.grid.crowded)
        sprite.face_up = True
        if card and card == highlights.card and highlights.dragged_to:
            sprite.aim(highlights.dragged_to, 0.07)
        else:
            lift = 0 if not card else 30 if card == highlights.card else 14 * (card == highlights.hover)
            _glide(sprite, pose._replace(y=pose.y - lift * (0.6 if self.grid.crowded else 1) + 110 * self.ducking))

    def _sprite(self, card: Card | None, pose: Pose, face_up: bool = False) -> CardSprite:
        return CardSprite(pose, face_of(self.shown_round.rules, card) if card else None, face_up)

    def _sprites(self) -> list[CardSprite]:
        held = [sprite for hand in self.hands for sprite in hand]
        return [*held, *self.table.values(), *self.loose, *self.leaving, *filter(None, [self.held_up])]


def _glide(sprite: CardSprite, goal: Pose) -> None:
    if goal != sprite.goal:
        hop = abs(goal.x - sprite.pose.x) + abs(goal.y - sprite.pose.y) < 45
        sprite.aim(goal, 0.22 if hop else 0.34, spring if hop else ease_out)


def _in_flight(sprite: CardSprite) -> bool:
    return abs(sprite.goal.x - sprite.pose.x) + abs(sprite.goal.y - sprite.pose.y) > 20
