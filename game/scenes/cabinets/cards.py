"""The sprites of a cabinet's cards. They glide to where the game has them, and it never waits for them."""

from collections.abc import Callable, Iterable

from game.engine import Build, Card
from game.engine.position import cards_in
from game.play.rush.layout import OVERFLOW, TablePlaces
from game.play.rush.tuning import RULES
from game.scenes.cabinets.cloth import CabinetCloth
from game.scenes.cabinets.fittings import ALARM, BACK
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_for
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.motion import ease_in_out, ease_out
from game.ui.ornaments import rounded, star_drawing
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.svg import Point
from game.ui.theme import INK, NIGHT, YOU, Font, mix
from game.venues.pictures.picture import Art


def back_in_use(app: GameApp) -> Art:
    return decor_for(app).back if app.tour.progress.back else BACK


class CabinetCards:
    """Every card is face up from the first, since it may be played before it lands."""

    def __init__(self, cloth: CabinetCloth, places: TablePlaces, back: Art, shoe: Pose, next_card: Card) -> None:
        """The house's next card lies on the `shoe`."""
        self._cloth, self._places, self._back, self._shoe = cloth, places, back, shoe
        self._cards: dict[Card, CardSprite] = {}
        self._next = _sprite(next_card, shoe)
        self._leaving: list[CardSprite] = []
        self._budget = RenderBudget()  # of the last frame
        for card in cards_in(places.places):
            self._bring(card, shoe)

    @property
    def moving(self) -> bool:
        return self._budget.ran_out or any(sprite.moving for sprite in self._sprites())

    def seal(self, place: int) -> Point:
        """Where a build has its value."""
        rect = self._cloth.cell(place)
        return rect.centerx, rect.bottom - 46

    def draw_table(self, canvas: Canvas, colour_of: Callable[[Build], str] = lambda _: YOU) -> None:
        budget = self._budget = RenderBudget()
        for sprite in (self._next, *self._leaving):
            sprite.draw(canvas, self._back, budget)
        for thing, place in self._places.places.items():
            if isinstance(thing, Build):
                colour = colour_of(thing)
                rounded(canvas, self._cloth.cell(place).inflate(-6, -8), 10, mix(colour, NIGHT, 0.75), colour, 2)
            for card in cards_in([thing]):
                self._cards[card].draw(canvas, self._back, budget, ALARM if place == OVERFLOW else None)
            if isinstance(thing, Build):
                for colour, size in ((INK, 76), (colour_of(thing), 70)):
                    canvas.picture(star_drawing(colour, 16, 0.88), self.seal(place), size)
                canvas.text(thing.value, self.seal(place), 40, INK, Font.BOLD, width=48)

    def _bring(self, card: Card, start: Pose) -> None:
        self._cards[card] = _sprite(card, start)

    def _drop(self, card: Card, next_card: Card) -> None:
        self._bring(card, self._shoe)
        self._next = CardSprite(self._shoe, face_of(RULES, next_card))
        self._next.face_up = True

    def _send_off(self, cards: Iterable[Card], goal: Pose) -> None:
        for order, card in enumerate(cards):
            sprite = self._cards.pop(card)
            sprite.aim(goal, 0.3 + 0.03 * min(order, 8), ease_in_out)
            self._leaving.append(sprite)

    def _glide(self, seconds: float) -> None:
        for thing, place in self._places.places.items():
            for card, pose in self._cloth.poses(thing, place):
                self._cards[card].aim(pose, 0.26, ease_out)
        for sprite in self._sprites():
            sprite.update(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.travelling]

    def _draw_backs(self, canvas: Canvas, hands: Iterable[Pose]) -> None:
        for pose in (self._shoe, *hands, *map(self._cloth.pose, self._places.places.values())):
            draw_card(canvas, self._back, pose.centre, pose.width, pose.angle)

    def _sprites(self) -> list[CardSprite]:
        return [self._next, *self._cards.values(), *self._leaving]


def _sprite(card: Card, pose: Pose) -> CardSprite:
    return CardSprite(pose, face_of(RULES, card), face_up=True)
