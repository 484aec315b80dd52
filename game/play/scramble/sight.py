"""What the screen shows one player between two changes: their cards, and the move that each would play."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from game.engine import Build, Card, Kind, Move, Position
from game.play.charms.charm import Kit
from game.play.rush import PricedMove
from game.play.rush.offers import best_take, biggest_build, trail_of
from game.play.rush.pay import price

_NO_CHARMS = Kit()


@dataclass(frozen=True)
class CardKey:
    """A place in a hand, and whether its build is asked for."""

    place: int
    build: bool = False


@dataclass(frozen=True)
class CardMoves:
    lit: PricedMove | None = None  # its take, or else its build, or else a trail
    build: PricedMove | None = None
    waiting: bool = False  # its take has a build of the player's own in it that has not set


@dataclass(frozen=True)
class Sight:
    position: Position
    cards: tuple[Card | None, ...]  # by place
    combo: int
    setting: frozenset[Build]  # the player's own
    rivals: tuple[Card, ...] = field(compare=False)  # all that the other hands hold
    _moves: dict[int, CardMoves] = field(default_factory=dict, compare=False, repr=False)

    def moves(self, place: int) -> CardMoves:
        """Worked out once, so it may be asked every frame."""
        if place not in self._moves:
            card = self.cards[place]
            self._moves[place] = self._moves_of(card) if card else CardMoves()
        return self._moves[place]

    def offer(self, key: CardKey) -> PricedMove | None:
        moves = self.moves(key.place)
        return moves.build if key.build else moves.lit

    def offers(self) -> dict[CardKey, PricedMove]:
        """Every move on show, once."""
        found = {}
        for place in range(len(self.cards)):
            moves = self.moves(place)
            if moves.lit:
                found[CardKey(place)] = moves.lit
            if moves.build and moves.build is not moves.lit:
                found[CardKey(place, build=True)] = moves.build
        return found

    def richest(self) -> CardKey | None:
        """The take that pays most, or else the largest build, among the lit moves."""
        lit = {key: offer for key, offer in self.offers().items() if not key.build and offer.move.kind != Kind.TRAIL}
        return max(lit, key=lambda key: (lit[key].points, len(lit[key].move.targets)), default=None)

    def price(self, move: Move) -> PricedMove:
        """Raises `IllegalMoveError` unless it is legal. A take that has to wait does not make a trail a waste."""
        offer = price(self.position, move, _NO_CHARMS, self.combo)
        return replace(offer, wasted=False) if offer.wasted and self.setting and not self._can_take else offer

    @cached_property
    def _can_take(self) -> bool:
        takes = (best_take(self.position, card) for card in self.position.hand)
        return any(take and not self._must_wait(take) for take in takes)

    def _must_wait(self, take: Move) -> bool:
        return any(build.cards[0] in take.targets for build in self.setting)

    def _moves_of(self, card: Card) -> CardMoves:
        """Only those on show are priced, since every move changes the sights of up to sixteen cards."""
        take, biggest = best_take(self.position, card), biggest_build(self.position, card)
        build = self.price(biggest) if biggest else None
        if take:
            return CardMoves(None, build, waiting=True) if self._must_wait(take) else CardMoves(self.price(take), build)
        if build:
            return CardMoves(build, build)
        trail = trail_of(self.position, card)
        return CardMoves(self.price(trail) if trail else None)
