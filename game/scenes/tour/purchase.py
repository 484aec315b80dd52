"""One of the pedlar's wares, taken down to be looked at, bought and used."""

from collections.abc import Mapping
from functools import partial

from game.engine.definition import Game
from game.paths import ASSETS
from game.play.tour.belongings import in_use, put_in_use
from game.play.tour.purchases import Sale, WareOffer, stall_for
from game.play.tour.wares import WareKind, catalogue
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.tour.mode import card_away
from game.scenes.tour.ware_pictures import preview
from game.scenes.tour.widgets import star_row
from game.text import Message, Text, counted, in_context
from game.ui.canvas import Canvas
from game.ui.particles import Particles
from game.ui.theme import GOLD, MUTED, WIDTH, Font
from game.ui.widgets import Button, Column, Label, Paragraph, Portrait, Row, SpeechBubble, Stack, Widget

PEDLAR = Message("Mrs Oddment’s")
ODDMENT = ASSETS / "tour" / "pedlar.svg"
VOICE = "pedlar"

_KINDS: Mapping[WareKind, Text] = {
    WareKind.FACE: Message("A face to play under"),
    WareKind.BACK: Message("A card back for any table"),
    WareKind.CLOTH: Message("A cloth for any table"),
    WareKind.HOME: Message("Learn a new game, for three more stars"),
}


def stars_to_spend(stars: int) -> Text:
    return counted("{n} star to spend", "{n} stars to spend", stars)


def what_it_is(offer: WareOffer) -> Text:
    home = offer.venue and offer.venue.home_game
    return Message("At home with {name}", name=home.name) if home else _KINDS[offer.ware.kind]


class Purchase(Sheet):
    """Buying takes a press on a button that never starts with the focus."""

    guarded = True
    width = 1240

    def __init__(self, app: GameApp, ware_id: str, just_bought: bool = False) -> None:
        super().__init__(app)
        stall = stall_for(app.tour)
        self.offer, self._to_spend, self._just_bought = stall.offers[ware_id], stall.to_spend, just_bought
        self.heading = self.offer.title
        self._home = self.offer.venue and self.offer.venue.home_game
        self._confetti = Particles()
        if just_bought and app.options.lively:
            self._confetti.burst((WIDTH / 2 - 270, 380), 70, 900)

    @property
    def moving(self) -> bool:
        return self._confetti.moving

    @property
    def game(self) -> Game | None:
        return self._home.challenge.rules.game if self._home else None

    @property
    def said(self) -> Text:
        ware, patter = self.offer.ware, catalogue().patter
        owned = ware.sold if self._just_bought or self._home else patter.owned
        return {Sale.OWNED: owned, Sale.TOO_DEAR: patter.too_dear}.get(self.offer.sale, ware.pitch)

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds * 0.6)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def content(self) -> Widget:
        offer = self.offer
        mood = "pleased" if self._just_bought else "glum" if offer.sale is Sale.TOO_DEAR else "calm"
        bubble = SpeechBubble(self.said, 21, tail=((4, -14), (-24, 12), (4, 14)), pad=(14, 8), grow=1)
        lines = [
            Row([Portrait(ODDMENT, 64, mood), bubble], gap=24, height=150),
            Label(what_it_is(offer), 24, GOLD, Font.DISPLAY, height=56),
            Paragraph(self._about(), 19, MUTED, align="centre", grow=1),
            star_row(offer.stars, 34) if offer.stars else None,
            Paragraph(self._reckoning(), 20, align="centre", height=64),
            Row(self._buttons(), gap=14, height=66),
        ]
        picture = Stack([preview(self.app, offer.ware, offer.venue)], width=590, height=440)
        return Row([picture, Column(lines, grow=1)], gap=34, pad=(0, 6, 0, 6), height=490)

    def _about(self) -> Text:
        if game := self.game:
            return Message("{blurb} The champion teaches you, and there are three stars to win.", blurb=game.blurb)
        return Message(
            "What you buy is yours for good, and waits in your passport. "
            "Spending never lowers the stars you have earned."
        )

    def _reckoning(self) -> Text:
        price, stars = self.offer.ware.price, self._to_spend
        if self.offer.sale is Sale.OWNED:
            return counted("You have {n} star to spend.", "You have {n} stars to spend.", stars)
        if price > stars:
            return counted("You need {n} more star.", "You need {n} more stars.", price - stars)
        return counted("It would leave you {n} star to spend.", "It would leave you {n} stars to spend.", stars - price)

    def _buttons(self) -> list[Widget]:
        main, sale = partial(Button, primary=True, grow=1.3), self.offer.sale
        if sale is not Sale.OWNED:
            buy = counted("Buy for {n} star", "Buy for {n} stars", self.offer.ware.price)
            away = self.back_button(Message("Not today"), first=True, grow=1)
            return [away, main(buy, self._buy, enabled=sale is Sale.AFFORDABLE)]
        if self._home:
            use = main(in_context("a match", "Play"), self._challenge, first=True)
        elif self._in_use:
            use = main(Message("In use"), self.close, enabled=False)
        else:
            use = main(Message("Use it now"), self._use, first=True)
        return [self.back_button(grow=1), use]

    @property
    def _in_use(self) -> bool:
        ware = self.offer.ware
        if ware.kind is WareKind.FACE:
            return self.app.saves.profile.face == ware.name
        finery = in_use(self.app.tour, ware.kind)
        return finery is not None and finery.id == ware.id

    def _buy(self) -> None:
        app, ware = self.app, self.offer.ware
        app.tour.buy(ware.id, ware.price)
        app.audio.play("buy")
        app.audio.voice(VOICE)
        app.stack.replace(self, Purchase(app, ware.id, just_bought=True))

    def _use(self) -> None:
        app, ware = self.app, self.offer.ware
        if ware.kind is WareKind.FACE:
            app.saves.set_face(app.saves.profile.id, ware.name)
        else:
            put_in_use(app.tour, ware.kind, ware.id)
        app.notices.tell(Message("Now in use: {ware}", ware=ware.title))
        self.close()

    def _challenge(self) -> None:
        if self.offer.venue and self._home:
            self.app.stack.replace(self, card_away(self.app, self.offer.venue, self._home))
