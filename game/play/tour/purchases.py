"""How each of the pedlar's wares stands for the current profile."""

from dataclasses import dataclass
from enum import Enum, auto

from game.play.tour.tour import Stars, Tour
from game.play.tour.wares import Ware, WareKind, catalogue
from game.text import Text
from game.venues.venue import Venue


class Sale(Enum):
    NOT_YET = auto()  # a home game whose champion is unbeaten
    TOO_DEAR = auto()
    AFFORDABLE = auto()
    OWNED = auto()


@dataclass(frozen=True)
class WareOffer:
    ware: Ware
    title: Text
    sale: Sale
    venue: Venue | None = None  # of a home game, once it is on sale
    stars: Stars = ()  # won at it

    @property
    def remark(self) -> Text:
        """What the pedlar says of it."""
        return catalogue().patter.not_yet if self.sale is Sale.NOT_YET else self.ware.pitch


@dataclass(frozen=True)
class Stall:
    earned: int
    to_spend: int
    offers: dict[str, WareOffer]  # by ware
    greeting: Text


def stall_for(tour: Tour) -> Stall:
    """It reads every open stop's map."""
    earned, to_spend, patter = tour.stars_earned, tour.stars_to_spend, catalogue().patter
    offers = {ware.id: _offer(tour, ware, to_spend) for ware in catalogue().wares}
    greeting = patter.greetings[sum(stop.id in tour.progress.stamps for stop in tour.library.stops)]
    if all(offer.sale is Sale.OWNED for offer in offers.values()):
        greeting = patter.sold_out
    return Stall(earned, to_spend, offers, greeting if earned else patter.penniless)


def _offer(tour: Tour, ware: Ware, to_spend: int) -> WareOffer:
    progress = tour.progress
    sale = Sale.OWNED if ware.id in progress.bought else Sale.AFFORDABLE if ware.price <= to_spend else Sale.TOO_DEAR
    if ware.kind is not WareKind.HOME:
        return WareOffer(ware, ware.title, sale)
    venue = tour.library.venue(ware.name) if ware.name in progress.stamps else None
    if venue and (home := venue.home_game):
        return WareOffer(ware, home.challenge.rules.game.title, sale, venue, tour.stars(venue, home))
    return WareOffer(ware, next(stop.place for stop in tour.library.stops if stop.id == ware.name), Sale.NOT_YET)
