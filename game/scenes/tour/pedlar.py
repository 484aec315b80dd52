"""The pedlar's caravan, where stars are spent."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.paths import ASSETS
from game.play.tour.purchases import Sale, WareOffer, stall_for
from game.play.tour.wares import WareKind
from game.scenes.common.app import GameApp
from game.scenes.common.screen import BACK, Screen, corner_button
from game.scenes.tour import caravan, marks
from game.scenes.tour.purchase import ODDMENT, PEDLAR, VOICE, Purchase, stars_to_spend, what_it_is
from game.scenes.tour.ware_pictures import finery_sample
from game.scenes.tour.widgets import star_row
from game.text import Message, Text
from game.ui import portrait, svg
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, PAPER, WIDTH, Font
from game.ui.widgets import (
    Anchor,
    Area,
    Column,
    Hotspot,
    Icon,
    Label,
    Painted,
    Panel,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    SpeechBubble,
    Stack,
    Widget,
)
from game.venues.pictures.picture import Art

CART = ASSETS / "tour" / "pedlar-cart.svg"

_SHELVES: Mapping[WareKind, Text] = {
    WareKind.FACE: Message("Faces"),
    WareKind.BACK: Message("Card backs"),
    WareKind.CLOTH: Message("Cloths"),
    WareKind.HOME: Message("Home games"),
}
_SCALE = 1.24  # of her portrait
_GREETS_FOR = 4  # real seconds in which a pointer that happens to lie on a ware does not interrupt her
_BLINKS_EVERY, _BLINK = 4.2, 0.14


class Pedlar(Screen):
    music = "title"
    guarded = True

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.stall = stall_for(app.tour)
        self._opened = app.clock

    @property
    def looked_at(self) -> WareOffer | None:
        return self.stall.offers.get(str(self.focus.identity))

    @property
    def said(self) -> Text:
        offer, greeting = self.looked_at, self.focus.by_pointer and self.app.clock < self._opened + _GREETS_FOR
        return offer.remark if offer and not greeting else self.stall.greeting

    def enter(self) -> None:
        self.app.audio.voice(VOICE)

    def resume(self) -> None:
        self.stall = stall_for(self.app.tour)

    def state(self) -> object:
        return self.focus.identity, self.said, self.app.stack.top is self

    def paint(self, canvas: Canvas) -> None:
        caravan.draw_caravan(canvas)
        offer = self.looked_at
        mood = "pleased" if offer and offer.sale is Sale.AFFORDABLE else "calm"
        blinking = canvas.options.lively and mood == "calm" and -self.app.clock % _BLINKS_EVERY < _BLINK
        width, height = portrait.SIZE
        at = caravan.HATCH.centerx, caravan.COUNTER + (height / 2 - portrait.TABLE_EDGE) * _SCALE - 8
        for part in (portrait.body(ODDMENT, mood, blinking), portrait.hands(ODDMENT)):
            canvas.picture(part, at, width * _SCALE)

    def build(self) -> Widget:
        hatch, tail = caravan.HATCH, ((60, 80), (112, 122), (104, 80))
        bubble = SpeechBubble(self.said, 22, tail=tail, pad=(18, 10))
        return Stack(
            [
                Anchor("center", (WIDTH / 2, 60), Label.heading(PEDLAR, 54, tracking=2), max_width=620),
                Area((hatch.x + 16, 180, hatch.width - 32, 164), bubble),
                Area((hatch.x, 786, hatch.width, 78), self._ticket()),
                Area(caravan.SHELVES, Column(map(self._shelf, _SHELVES))),
                Anchor("topleft", (110, 42), corner_button(BACK, self.back, shortcut=Action.BACK, first=True)),
                Anchor("midright", (WIDTH - 110, 67), self._purse(), max_width=380),
            ]
        )

    def _purse(self) -> Widget:
        if self.app.stack.top is not self:  # beneath a sheet it is drawn only once, and would be wrong after a sale
            return Widget()

        def figure(words: Text, stars: int, colour: str) -> Widget:
            return Column([Label(stars, 30, colour, Font.BOLD, height=34), Label.capitals(words, 13, tracking=1)])

        stall = self.stall
        figures = figure(Message("To spend"), stall.to_spend, GOLD), figure(Message("Earned"), stall.earned, CREAM)
        row = Row([Icon(marks.star(True), 44), *figures], gap=22)
        return Panel([row], finish="plain", cut=12, pad=(16, 7, 22, 7))

    def _ticket(self) -> Widget:
        offer = self.looked_at
        title, about = (offer.title, what_it_is(offer)) if offer else (Message("Mrs Oddment"), Message("Pedlar"))
        lines = Label.heading(title, 28, height=38), Label(about, 17, MUTED, Font.BODY)
        return Panel(lines, finish="plain", cut=12, pad=(14, 0), justify="centre")

    def _shelf(self, kind: WareKind) -> Widget:
        name = Paragraph(_SHELVES[kind], 17, INK, Font.STRONG, "centre", grow=1)
        card = Rounded([name], pad=(4, 2), radius=4, fill=CREAM, line=DARK_BRASS, width=104, height=62)
        sign = Column([card], justify="end", pad=(14, 0, 2, caravan.PLANK + 4))
        wares = (self._ware(offer) for offer in self.stall.offers.values() if offer.ware.kind is kind)
        return Row([sign, *wares], pad=(0, 0, 8, 0), height=caravan.SHELF)

    def _ware(self, offer: WareOffer) -> Widget:
        focused, key = offer is self.looked_at, offer.ware.id
        shown = Column([_sample(offer, focused)], justify="end", pad=(0, 0, 0, 12 if focused else 4), grow=1)
        face = Column([shown, Row([_price_tag(offer)], justify="centre", pad=(0, 2, 0, 3), height=caravan.PLANK)])
        look, on_sale = lambda: self.open(Purchase(self.app, key)), offer.sale is not Sale.NOT_YET
        return Hotspot(offer.title, look, face, face, key=key, reachable=True, enabled=on_sale, previews=True, grow=1)


def cart_button(app: GameApp, to_spend: int) -> Widget:
    """For the route map."""
    lines = Label(PEDLAR, 19, height=24), Label(stars_to_spend(to_spend), 15, GOLD, height=20)
    plate = Panel(lines, finish="plain", cut=9, pad=(14, 7))
    face = Column([Icon(svg.load(CART), 132), plate], gap=-8, align="centre")
    return Hotspot(PEDLAR, lambda: app.stack.push(Pedlar(app)), face, plate, reachable=True, aside=True)


def _sample(offer: WareOffer, focused: bool) -> Widget:
    ware, mood, ring = offer.ware, "pleased" if focused else "calm", GOLD if focused else BRASS
    if offer.venue and offer.venue.home_game:
        return Portrait(offer.venue.home_game.portrait, 53, mood, ring)
    if ware.kind is WareKind.HOME:
        return Painted(partial(_draw_letter, offer.title), width=108, height=78)
    if ware.kind is WareKind.FACE:
        return Portrait(ware.picture, 56, mood, ring)
    if ware.kind is WareKind.CLOTH:
        return finery_sample(ware.kind, ware.picture, 86)
    return Painted(partial(_draw_fan, ware.picture), height=112)


def _draw_fan(back: Art, canvas: Canvas, box: FRect) -> None:
    for step in (-1, 1, 0):
        draw_card(canvas, back, (box.centerx + 34 * step, box.centery + 3 * abs(step)), 80 - 10 * abs(step), 14 * step)


def _draw_letter(place: Text, canvas: Canvas, box: FRect) -> None:
    """An invitation that is still sealed."""
    whole, line = (0, 0, box.width, box.height), svg.paint(None, DARK_BRASS, 1.5)
    flap = svg.polygon([(2, 2), (box.width / 2, 36), (box.width - 2, 2)], line, closed=False)
    canvas.shape(svg.Drawing(svg.rectangle(whole, 4, svg.paint("#CDBB92")) + flap, whole), box.topleft)
    canvas.picture(marks.PADLOCK, (box.centerx, box.y + 32), 30)
    canvas.text(place, (box.centerx, box.bottom - 16), 15, INK, width=box.width + 8)


def _price_tag(offer: WareOffer) -> Widget:
    plate = partial(Rounded, pad=(8, 0), radius=6, justify="centre", thickness=1.5)
    if offer.sale is Sale.OWNED:
        mark = star_row(offer.stars, 22) if offer.stars else Icon(marks.TICK, 24)
        return plate([mark], fill=NIGHT, line=BRASS, min_width=58)
    within = offer.sale is Sale.AFFORDABLE
    star = Icon(marks.star(True, "#D98E12" if within else MUTED), 20)
    price = Row([star, Label(offer.ware.price, 21, INK if within else MUTED, Font.BOLD)], gap=5, justify="centre")
    return plate([price], fill=PAPER if within else NIGHT, line=LIGHT_BRASS if within else None, min_width=58)
