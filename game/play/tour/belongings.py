"""What a profile has to choose from: faces, card backs and cloths, whether won or bought."""

from dataclasses import dataclass

from game.play.faces import FREE_FACES
from game.play.tour.tour import Tour
from game.play.tour.wares import Ware, WareKind, catalogue
from game.text import Text
from game.venues.pictures.picture import Art


@dataclass(frozen=True)
class Finery:
    """A card back or a cloth."""

    id: str  # a stamped venue's, or a ware's
    title: Text
    art: Art


def own_faces(tour: Tour) -> list[str]:
    return [*FREE_FACES, *(ware.name for ware in _own_wares(tour, WareKind.FACE))]


def own_finery(tour: Tour, kind: WareKind) -> list[Finery]:
    """It reads every stamped venue."""
    ids = (*(ware.id for ware in _own_wares(tour, kind)), *tour.progress.stamps)
    return [found for each in ids if (found := _finery(tour, kind, each))]


def in_use(tour: Tour, kind: WareKind) -> Finery | None:
    """None for each table's own, which also stands in for one that is not owned or has gone."""
    return _finery(tour, kind, tour.progress.back if kind is WareKind.BACK else tour.progress.cloth)


def put_in_use(tour: Tour, kind: WareKind, finery_id: str) -> None:
    back, cloth = tour.progress.back, tour.progress.cloth
    tour.use(*((finery_id, cloth) if kind is WareKind.BACK else (back, finery_id)))


def _own_wares(tour: Tour, kind: WareKind) -> list[Ware]:
    progress = tour.progress
    gifts = (gift for stop, gift in catalogue().gifts.items() if stop in progress.stamps)
    bought = (ware for ware in catalogue().wares if ware.id in progress.bought)
    return [ware for ware in (*gifts, *bought) if ware.kind is kind]


def _finery(tour: Tour, kind: WareKind, finery_id: str) -> Finery | None:
    if finery_id in tour.progress.stamps and (venue := tour.library.venue(finery_id)):
        art = venue.back if kind is WareKind.BACK else venue.cloth
        return Finery(venue.id, venue.title, art) if art else None
    wares = _own_wares(tour, kind) if finery_id else ()
    return next((Finery(ware.id, ware.title, ware.picture) for ware in wares if ware.id == finery_id), None)
