"""The sprites of a bout's cards."""

import math
from collections.abc import Sequence

from game.engine import Build, Kind
from game.engine.position import cards_in
from game.play.rush.events import Dropped
from game.play.rush.layout import TablePlaces
from game.play.scramble.bout import Bout
from game.play.scramble.events import BoutEvent, Recalled, Refilled, SeatMoved
from game.play.scramble.sight import CardKey
from game.play.scramble.tuning import SETTING_TICKS
from game.scenes.cabinets.cards import CabinetCards
from game.scenes.cabinets.fittings import lamps, ring
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.scenes.scramble.plan import CabinetPlan
from game.scenes.scramble.preview import draw_badge
from game.ui.canvas import Canvas
from game.ui.motion import spring
from game.ui.sprite import Pose
from game.ui.theme import GOLD
from game.venues.pictures.picture import Art

_FUSE = 14  # lamps round a build that is setting


class BoutCards(CabinetCards):
    def __init__(self, bout: Bout, lineup: Lineup, plan: CabinetPlan, back: Art) -> None:
        self.layout = TablePlaces(bout.table)
        super().__init__(plan.cloth, self.layout, back, plan.shoe, bout.next_card)
        self._bout, self._lineup, self._berths = bout, lineup, plan.berths
        for seat in bout.seats:
            for card in seat.hand:
                self._bring(card, plan.shoe)

    def follow(self, events: Sequence[BoutEvent]) -> None:
        self.layout.arrange(self._bout.table)
        for event in events:
            match event:
                case SeatMoved(seat, offer) if offer.move.kind is Kind.TAKE:
                    self._send_off((*offer.move.targets, offer.move.card), Pose(*self._berths[seat].face, 32))
                case Recalled(thing):
                    self._send_off(cards_in([thing]), self._shoe._replace(width=32))
                case Refilled(seat, place, card):
                    pose = self._berths[seat].pose(place)
                    self._bring(card, pose._replace(y=pose.y + 40))
                case Dropped(card):
                    self._drop(card, self._bout.next_card)

    def update(self, seconds: float) -> None:
        for berth, seat in zip(self._berths, self._bout.seats, strict=True):
            for place, card in enumerate(seat.cards):
                if card:
                    self._cards[card].aim(berth.pose(place), 0.25, spring)
        self._glide(seconds)

    def draw_things(self, canvas: Canvas) -> None:
        """A build has its owner's colour and shape, and a fuse of lamps until it has set."""
        self.draw_table(canvas, lambda build: self._owner(build).colour)
        for thing, place in self.layout.places.items():
            if isinstance(thing, Build):
                left = math.ceil(_FUSE * self._bout.setting.get(thing, 0) / SETTING_TICKS)
                lamps(canvas, ring(self.seal(place), _FUSE, 41)[:left], GOLD, 22)
                rect = self._cloth.cell(place)
                draw_badge(canvas, self._owner(thing).side, (rect.left + 20, rect.bottom - 24), 34)

    def draw_hand(self, canvas: Canvas, seat: int, aim: CardKey | None) -> None:
        """A person's card is dim if playing it would waste it, or if it has to wait."""
        sight, sitter = self._bout.sight(seat), self._lineup.seats[seat]
        for place, card in enumerate(sight.cards):
            if card:
                glow = sitter.colour if aim and aim.place == place else None
                dim = sitter.who.is_person and not glow and (not (lit := sight.moves(place).lit) or lit.wasted)
                self._cards[card].draw(canvas, self._back, self._budget, glow, dim)

    def draw_backs(self, canvas: Canvas) -> None:
        """In place of the cards, while the clock is stopped."""
        hands = zip(self._berths, self._bout.seats, strict=True)
        self._draw_backs(
            canvas, (berth.pose(at) for berth, seat in hands for at, card in enumerate(seat.cards) if card)
        )

    def _owner(self, build: Build) -> ScrambleSeat:
        return self._lineup.seats[build.owner or 0]
