"""Every card in sight, kept in step with the picture of the round."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.engine import Card, Rules
from game.engine.cards import RANKS, SUITS
from game.engine.position import Table, Thing, cards_in
from game.play.shown_round import ShownRound
from game.scenes.table.build_shape import groups_of
from game.scenes.table.grid import Grid
from game.scenes.table.layout import TableLayout
from game.scenes.table.scoring import Scoring
from game.ui.canvas import Canvas
from game.ui.cards import Face, card_image
from game.ui.fit import Fit
from game.ui.motion import FOREVER, ease_in_out, ease_out, spring
from game.ui.ornaments import rounded
from game.ui.renderer import Image
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.svg import Point
from game.ui.theme import GOLD
from game.venues.pictures.picture import Art


@dataclass(frozen=True)
class Highlights:
    """How the cards are singled out."""

    card: Card | None = None  # picked in the hand
    things: Collection[Thing] = ()  # picked on the table
    hover: Thing | None = None
    dragged_to: Pose | None = None
    colour: str = GOLD
    landing: Card | None = None  # shown faintly where a trail would put it


@dataclass
class CardLayer:
    shown_round: ShownRound
    layout: TableLayout
    back: Art
    near: int | None = None  # the seat whose hand is on the near side
    open_seats: Collection[int] = ()  # whose cards are face up across the table
    sort_hands: bool = False  # those that are face up
    scoring: Scoring = field(default_factory=Scoring)
    highlights: Highlights = field(default_factory=Highlights)

    def __post_init__(self) -> None:
        self.ducking = False  # the near hand makes way for a sweep
        self.making_way: tuple[Card | None, float] = None, 0  # all of it but this card, by so much, for chips
        self.held_up: CardSprite | None = None  # a card being shown before it is played
        self.loose: list[CardSprite] = []  # in no hand and not on the table: the shuffle
        self.leaving: dict[CardSprite, int] = {}  # captured, with the side that they go to
        self.sharpening = False  # some cards still wait for a picture of their new size
        self._arranged: tuple[int, Table | None] = 0, None  # the number of turns, and the table after them
        self._fit: Fit | None = None  # that the grid was made for
        self._follow_table()
        stock = self.layout.pile(None)
        self.hands = [[self._sprite(card, stock, held=True) for card in hand] for hand in self.shown_round.hands]
        self.table = {card: self._sprite(card, pose, face_up=True) for card, pose in self.grid.poses.items()}
        self.update(1)

    @property
    def moving(self) -> bool:
        return self.sharpening or bool(self.leaving) or any(sprite.moving for sprite in self._sprites())

    def hand(self, seat: int | None) -> list[CardSprite]:
        """From left to right. A hand that is face down stays as it was dealt, since its order would tell."""
        if seat is None:
            return []
        if not self.sort_hands or not (seat == self.near or seat in self.open_seats):
            return self.hands[seat]
        rules = self.shown_round.rules
        return sorted(self.hands[seat], key=lambda each: _rank_order(rules, each.face.card) if each.face else ())

    def rects(self) -> dict[Thing, FRect]:
        """What can be picked: the things on the table, and then the near hand from left to right."""
        hand = self.hand(self.near)
        found: dict[Thing, FRect] = dict(self.grid.rects)
        for place, sprite in enumerate(hand):
            if sprite.face:
                rest = self.layout.hand(place, len(hand), self.grid.crowded).rect
                found[sprite.face.card] = rest if self.highlights.dragged_to else rest.union(sprite.goal.rect)
        return found

    def deal(self, seat: int, card: Card | None) -> None:
        self.hands[seat].append(self._sprite(card, self.layout.pile(None), held=True))

    def lay(self, card: Card) -> None:
        self.table[card] = self._sprite(card, self.layout.pile(None))

    def draw_from(self, seat: int, card: Card) -> CardSprite:
        """Take a card out of a hand, face up."""
        hand = self.hands[seat]
        sprite = next((each for each in hand if each.face and each.face.card == card), hand[len(hand) // 2])
        hand.remove(sprite)
        sprite.face, sprite.face_up = self._face(card, held=True), True
        return sprite

    def put_down(self, sprite: CardSprite, card: Card, stays: bool) -> None:
        """A card that stays on the table counts as a table card from now on."""
        self.table[card], sprite.face = sprite, self._face(card, held=not stays)

    def capture(self, cards: Iterable[Card], side: int) -> list[CardSprite]:
        """Lift cards off the table. They wait where they are until they are sent to the pile."""
        sprites = [self.table.pop(card) for card in cards]
        self.leaving.update(dict.fromkeys(sprites, side))
        return sprites

    def bring_to_front(self, sprite: CardSprite) -> None:
        """Of those that have been captured."""
        self.leaving = {sprite: self.leaving[sprite], **self.leaving}

    def send(self, sprite: CardSprite, seconds: float, via: Point) -> None:
        sprite.aim(self.layout.pile(self.leaving[sprite]), seconds, ease_in_out, via)

    def hide_near_hand(self) -> None:
        if self.near is not None:
            hand = self.hands[self.near]
            for place, sprite in enumerate(hand):
                sprite.hide()
                if self.sort_hands:  # where a card set off from would tell how high the others are
                    sprite.aim(self.layout.hand(place, len(hand), self.grid.crowded), 0)
                    sprite.update(FOREVER)
        self.near = None

    def update(self, seconds: float) -> None:
        self._follow_table()
        for seat, hand in enumerate(self.hands):
            for place, sprite in enumerate(self.hand(seat)):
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
        for seat in range(len(self.hands)):
            for sprite in self.hand(seat):
                if seat != self.near:
                    sprite.draw(canvas, self.back, budget)

    def draw_table(self, canvas: Canvas, budget: RenderBudget) -> None:
        """The cards that lie still."""
        highlights = self.highlights
        for card in self.grid.poses:
            if (sprite := self.table.get(card)) and not _in_flight(sprite):
                glow = highlights.colour if card in highlights.things else None
                sprite.draw(canvas, self.back, budget, glow)
        if highlights.landing and highlights.landing not in self.grid.poses:
            self._draw_landing(canvas, highlights.landing)

    def draw_near(self, canvas: Canvas, budget: RenderBudget) -> None:
        """The near hand, and whatever is in the air."""
        hand, highlights = self.hand(self.near), self.highlights
        picked = [sprite for sprite in hand if sprite.face and sprite.face.card == highlights.card]
        carried = picked if highlights.dragged_to else []
        flying = (self.table[card] for card in self.grid.poses if card in self.table and _in_flight(self.table[card]))
        for sprite in (*(each for each in hand if each not in carried), *flying, *self.loose, *reversed(self.leaving)):
            sprite.draw(canvas, self.back, budget, highlights.colour if sprite in picked else None)
        for sprite in (*carried, *filter(None, [self.held_up])):
            sprite.draw(canvas, self.back, budget, highlights.colour)
        self.sharpening = budget.ran_out

    def likely(self, canvas: Canvas) -> Iterator[Image]:
        """The pictures that the near hand will need once a card has left it."""
        hand = self.hand(self.near)
        for place, pair in enumerate(pairwise(hand)):
            pose = self.layout.hand(place, len(hand) - 1, self.grid.crowded)
            for face in (sprite.face for sprite in pair if sprite.face):
                yield card_image(canvas, face, pose.width, pose.angle)

    def _follow_table(self) -> None:
        """Through every table of the round, so that the places are the same however this moment was reached."""
        shown, (turns, _) = self.shown_round, self._arranged
        fit = self.layout.fit if self.layout.fit.phone else None
        if fit != self._fit:
            self._fit, self._arranged, turns = fit, (0, None), 0
        if self._arranged != (now := (len(shown.history), shown.table)):
            if not turns:
                self.grid = Grid(partial(groups_of, shown.rules), fit)
            self.grid.arrange(*(turn.table for turn in shown.history[turns:]), shown.table)
            self._arranged = now

    def _draw_landing(self, canvas: Canvas, card: Card) -> None:
        pose = self.grid.landing(card)
        if pose.rect.collidelist(list(self.grid.rects.values())) >= 0:
            return  # the others have yet to make room, and on top of them it would look like a build
        face = self._face(card)
        canvas.stamp(card_image(canvas, face, pose.width), pose.centre, opacity=0.45)
        rounded(canvas, pose.rect.inflate(4, 4), pose.width * 0.08, None, self.highlights.colour, 2.5)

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
            lift = 0 if not card else 8 * (card in (highlights.card, highlights.hover))
            drop = max(110 * self.ducking, self.making_way[1] * (card != self.making_way[0]))
            _glide(sprite, pose._replace(y=pose.y - lift * (0.6 if self.grid.crowded else 1) + drop))

    def _face(self, card: Card, held: bool = False) -> Face:
        return self.scoring.face(self.shown_round.rules, card, held)

    def _sprite(self, card: Card | None, pose: Pose, face_up: bool = False, held: bool = False) -> CardSprite:
        return CardSprite(pose, self._face(card, held) if card else None, face_up)

    def _sprites(self) -> list[CardSprite]:
        held = [sprite for hand in self.hands for sprite in hand]
        return [*held, *self.table.values(), *self.loose, *self.leaving, *filter(None, [self.held_up])]


def _rank_order(rules: Rules, card: Card) -> tuple[float, ...]:
    """By what it counts as, a court by the most; then come the courts that only pair, and jokers."""
    value = (max if card.rank in RANKS[10:] else min)(rules.hand_values(card), default=math.inf)
    return card.is_joker, value, RANKS.find(card.rank), SUITS.find(card.suit)


def _glide(sprite: CardSprite, goal: Pose) -> None:
    if goal != sprite.goal:
        hop = abs(goal.x - sprite.pose.x) + abs(goal.y - sprite.pose.y) < 45
        sprite.aim(goal, 0.22 if hop else 0.34, spring if hop else ease_out)


def _in_flight(sprite: CardSprite) -> bool:
    return abs(sprite.goal.x - sprite.pose.x) + abs(sprite.goal.y - sprite.pose.y) > 20
