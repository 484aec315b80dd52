"""Where things are on Scramble's cabinet. Two players sit side by side, and any more take the far corners."""

from dataclasses import dataclass
from functools import cache

from pygame import FRect

from game.play.rush.tuning import HAND
from game.play.scramble.sight import CardKey
from game.scenes.cabinets.cloth import CabinetCloth
from game.text import Message
from game.ui.fit import Fit
from game.ui.sprite import Pose
from game.ui.svg import Point
from game.ui.theme import WIDTH

SCRAMBLE = Message("Scramble")

_DIALS = 645  # either side of the middle


@dataclass(frozen=True)
class Berth:
    """One player's part of the screen."""

    box: FRect
    hand: FRect  # the cards, and their labels above and below
    card_width: float
    face: Point
    name: FRect
    score: FRect
    points: Point  # for those of a take
    tokens: Point  # the middle of the row that has the combo and the bouts won
    rail: Point  # for the sum of the move that is aimed at
    handicap: Point

    def column(self, place: int) -> FRect:
        width = self.hand.width / HAND
        return FRect(self.hand.x + place * width, self.hand.y, width, self.hand.height)

    def pose(self, place: int) -> Pose:
        return Pose(self.column(place).centerx, self.hand.centery - 8, self.card_width)

    def build_label(self, place: int) -> FRect:
        return self.column(place).inflate(-6, 0).move_to(height=30)

    def move_label(self, place: int) -> FRect:
        return self.column(place).inflate(-8, 0).move_to(height=46).move_to(bottom=self.hand.bottom)

    def key_at(self, at: Point, fit: Fit) -> CardKey | None:
        """A build's label is small for a finger, so it reaches beyond its edges: mostly upwards, to spare the card."""
        for place in range(HAND):
            label = self.build_label(place).inflate(6, 20).move(0, -4)
            label.height, label.bottom = max(label.height, fit.tip), label.bottom
            if label.collidepoint(at):
                return CardKey(place, build=True)
            if self.column(place).inflate(0, 12).collidepoint(at):
                return CardKey(place)
        return None


@dataclass(frozen=True)
class CabinetPlan:
    cloth: CabinetCloth
    berths: tuple[Berth, ...]
    sign: Point | None  # where there is room for it

    @property
    def shoe(self) -> Pose:
        return Pose(WIDTH / 2 - _DIALS, self.cloth.centre[1] - 30, 100)

    @property
    def clock(self) -> Point:
        return WIDTH / 2 + _DIALS, self.shoe.y


@cache
def plan_for(players: int) -> CabinetPlan:
    if players == 2:
        return CabinetPlan(CabinetCloth((WIDTH / 2, 340)), (_wide(10), _wide(808)), (WIDTH / 2, 66))
    berths = tuple(_narrow(right=bool(seat % 2), far=seat > 1) for seat in range(players))
    return CabinetPlan(CabinetCloth((WIDTH / 2, 450)), berths, (1200, 122) if players == 3 else None)


def _wide(x: float) -> Berth:
    box = FRect(x, 556, 782, 338)
    name, score = FRect(x + 112, 572, 240, 34), FRect(x + 520, 572, 236, 66)
    hand, rail = FRect(x + 39, 642, 704, 244), (box.centerx + (130 if x < WIDTH / 2 else -130), 546)
    return Berth(
        box,
        hand,
        112,
        (x + 62, 602),
        name,
        score,
        (x + 430, 610),
        (x + 232, 622),
        rail,
        (score.right - 12, score.top - 2),
    )


def _narrow(right: bool, far: bool) -> Berth:
    box = FRect(808 if right else 10, 4 if far else 662, 782, 234)
    middle, y = box.right - 112 if right else box.x + 112, box.y
    hand = FRect(box.x + (12 if right else 218), y + 7, 552, 220)
    name, score = FRect(middle - 98, y + 100, 196, 30), FRect(middle - 98, y + 130, 196, 54)
    rail = (hand.centerx, box.bottom + 11 if far else y - 11)
    return Berth(
        box, hand, 94, (middle, y + 58), name, score, (middle, y + 112), (middle, y + 204), rail, (middle + 72, y + 34)
    )
