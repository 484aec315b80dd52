"""What comes with a stamp."""

from game.play.tour.belongings import in_use, put_in_use
from game.play.tour.tour import Tour
from game.play.tour.wares import WareKind, catalogue
from game.scenes.tour.ware_pictures import finery_sample
from game.text import Message
from game.ui.theme import BRASS, GOLD, Font
from game.ui.widgets import Button, Column, Label, Paragraph, Row, Widget
from game.venues.venue import Venue


def stamp_prize(tour: Tour, venue: Venue) -> Widget:
    """The champion's gift; or on a side trip, its own back and cloth."""
    gift = catalogue().gifts.get(venue.id)
    if not gift:
        return _side_trip_prize(venue)
    used = (back := in_use(tour, gift.kind)) is not None and back.id == gift.id
    label = Message("In use") if used else Message("Use it now")
    use = Button(
        label,
        lambda: put_in_use(tour, gift.kind, gift.id),
        key=gift.id,
        enabled=not used,
        font_size=19,
        height=42,
        minor=True,
    )
    told = Message("A gift from {name}. This room’s back and cloth are yours too.", name=venue.opponents[-1].name)
    lines = Label(gift.title, 28, GOLD, Font.DISPLAY, "left"), Paragraph(told, 19, BRASS, grow=1), Row([use])
    return Row([finery_sample(gift.kind, gift.picture, 160, 3), Column(lines, gap=2, grow=1)], gap=26, grow=1)


def _side_trip_prize(venue: Venue) -> Widget:
    items, told = [], Message("{venue} is won.", venue=venue.title)
    if venue.back:
        items.append(finery_sample(WareKind.BACK, venue.back, 146, 3))
        told = Message("A card back to use anywhere. Choose in your passport.")
    if venue.cloth:
        items.append(finery_sample(WareKind.CLOTH, venue.cloth, 124))
        both = Message("A card back and cloth to use anywhere. Choose in your passport.")
        told = both if venue.back else Message("A cloth to use anywhere. Choose in your passport.")
    return Row([*items, Paragraph(told, 21, BRASS, grow=1)], gap=23, grow=1)
