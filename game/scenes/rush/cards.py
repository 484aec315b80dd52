"""The sprites of a run's cards, and the light on its cloth."""

from collections.abc import Sequence

from game.engine.position import Kind
from game.play.rush import CharmedRun, tuning
from game.play.rush.events import Drew, Dropped, MoveMade, RunEvent
from game.play.rush.layout import OVERFLOW, Layout
from game.scenes.cabinets.cards import CabinetCards
from game.scenes.cabinets.fittings import ALARM
from game.scenes.common.charms import charmed_face
from game.scenes.rush.boss import SKIPPED
from game.scenes.rush.cabinet import CLOTH, JOKER, NEXT, SCORE, hand_pose
from game.scenes.rush.gauges import CROWDED
from game.ui.canvas import Canvas
from game.ui.motion import spring
from game.ui.ornaments import arrow, tag
from game.ui.sprite import Pose
from game.ui.theme import BRASS, GOLD, INK, WINE, YOU
from game.ui.widgets import DraggedCard
from game.venues.pictures.picture import Art

_TAKEN = Pose(SCORE[0], SCORE[1] + 58, 32)


class RunCards(CabinetCards):
    def __init__(self, run: CharmedRun, back: Art) -> None:
        self.layout = Layout(run)
        super().__init__(CLOTH, self.layout, back, NEXT, run.next_card)
        self._run = run
        for card in run.hand:
            self._bring(card, NEXT)

    def follow(self, events: Sequence[RunEvent]) -> None:
        self.layout.follow(self._run)
        for event in events:
            match event:
                case MoveMade(offer) if offer.move.kind is Kind.TAKE:
                    self._send_off((*offer.move.targets, offer.move.card), _TAKEN)
                case Drew(card):
                    slot = hand_pose(self.layout.hand.index(card))
                    self._bring(card, JOKER if card.is_joker else slot._replace(y=slot.y + 110))
                case Dropped(card):
                    self._drop(card, self._run.next_card)

    def update(self, seconds: float, pointed: int, dragged: DraggedCard | None, lively: bool) -> None:
        for place, card in enumerate(self.layout.hand):
            pose = hand_pose(place)
            if place == pointed and dragged:
                dragged.settle(seconds)
                self._cards[card].aim(dragged.pose(116, lively), 0.07)
            else:
                self._cards[card].aim(pose._replace(y=pose.y - 16 * (place == pointed)), 0.2, spring)
        rules = self._run.position.rules
        for card, sprite in self._cards.items():
            sprite.face = charmed_face(rules, self._run.kit, card, held=card in self._run.hand)
        self._glide(seconds)

    def draw_cloth(self, canvas: Canvas, held: bool) -> None:
        """Red when room is short, blue while the house is stopped or the clock `held`; and the next place's arrow."""
        run = self._run
        crowded = run.danger >= CROWDED
        if crowded or held or run.stopped_for:
            light = (WINE, ALARM, 240 if run.danger >= 1 else 165) if crowded else ("#1468C8", YOU, 115)
            CLOTH.draw_light(canvas, *light)
        if (place := self.layout.next_place) != OVERFLOW:
            arrow(canvas, CLOTH.cell(place).center, 90, ALARM if crowded else BRASS, 44)

    def draw_backs(self, canvas: Canvas) -> None:
        """In place of the cards, while the clock is stopped."""
        self._draw_backs(canvas, map(hand_pose, range(tuning.HAND)))

    def draw_hand(self, canvas: Canvas, pointed: int) -> None:
        for place, card in sorted(enumerate(self.layout.hand), key=lambda each: each[0] == pointed):
            sprite = self._cards[card]
            sprite.draw(canvas, self._back, self._budget, GOLD if place == pointed else None)
            foot = sprite.pose.x, sprite.pose.rect.bottom - 6
            if self._run.kit.voids(card):
                tag(canvas, SKIPPED, foot, 14, INK, ALARM, INK, 170)
            elif prize := tuning.RULES.prize(card):
                tag(canvas, prize.name.upper(), foot, width=170)
