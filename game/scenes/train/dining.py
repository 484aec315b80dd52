"""The dining car, where charms are bought and sold and cards are marked."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import IllegalMoveError
from game.play.charms.charm import Charm, Family
from game.play.train import tuning
from game.play.train.ride import Goods, Ride
from game.scenes.common.charms import charm_card, charmed_face
from game.scenes.common.decor import portrait_of
from game.scenes.common.dialogues import Question
from game.scenes.common.screen import Sheet
from game.scenes.train.aboard import Aboard, CarScreen
from game.scenes.train.pieces import STEWARD, coins
from game.text import BLANK, Message, Text, counted, joined, large_number
from game.ui import portrait
from game.ui.actions import Action
from game.ui.app import DOUBLE_PRESS
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.particles import Particles
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, RIVAL, SLATE, Font
from game.ui.widgets import (
    Anchor,
    Area,
    Button,
    Column,
    Label,
    Painted,
    Panel,
    PanelButton,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    SpeechBubble,
    Stack,
    Widget,
)

_FIRST_VISIT = Message("Charms make your takes pay more, for the rest of the run. Fares climb, so do buy one.")
_GREETINGS = (
    Message("The soup is off. The charms are not."),
    Message("Charms of one family reward the same takes. Most families agree on less."),
    Message("I buy back at half price, with no questions and one eyebrow."),
    Message("Those that grow are best bought young."),
    Message("Adding carries one to the library. Beyond it, one multiplies."),
    Message("Have you read the next rule? I always read the next rule."),
    Message("We are running to time. I cannot account for it."),
)
_BOUGHT, _SOLD = Message("An excellent choice."), Message("I shall find it a good home.")
_ALL_FOUR = Message("These four, for the rest of the run.")
_TERMS = {
    Family.BUILDS: Message("You make a build now, and take it later."),
    Family.SWEEPS: Message("A sweep is a take that clears the table."),
    Family.SUMS: Message("A sum is table cards that add up to yours."),
    Family.PAIRS: Message("A pair is a table card that matches yours."),
    Family.PRIZES: Message("The prizes are the aces, 2♠ and 10♦."),
}
_COUNTER = 470  # the top of the table that he stands behind


class DiningCar(CarScreen):
    music = "dining"
    scenery = "dining"

    def __init__(self, aboard: Aboard) -> None:
        super().__init__(aboard)
        ride = aboard.ride
        new = ride.tables == 1 and not aboard.book.history.done("runs")
        self.said: Text = _FIRST_VISIT if new else _GREETINGS[(ride.seed + ride.tables) % len(_GREETINGS)]
        self._mood = "calm"
        self._earlier: list[Ride] = []  # to take back a purchase or a sale
        self._restocked_at = -math.inf
        self._sparks = Particles()

    @property
    def moving(self) -> bool:
        return self._sparks.moving

    def update(self, seconds: float) -> None:
        self._sparks.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._sparks.draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = portrait.body(STEWARD, self._mood).cut((0, 0, portrait.SIZE[0], portrait.TABLE_EDGE))
        canvas.shape(body, (40, _COUNTER - portrait.TABLE_EDGE))

    def content(self) -> Widget:
        ride, tail = self.ride, ((130, 70), (150, 112), (176, 70))
        shelf = Row((self._goods(place, goods) for place, goods in enumerate(ride.shelf)), gap=12)
        price = counted("{n} coin", "{n} coins", ride.restock_price)
        restock = Button(Message("New stock"), self._restock, caption=price, shortcut=Action.RESTART, font_size=21)
        restock.enabled, restock.on_refusal, restock.min_width = ride.coins >= ride.restock_price, self._restock, 260
        undo = Button(Message("Take back"), self._take_back, shortcut=Action.UNDO, font_size=21, min_width=220)
        heading = Panel([Label.heading(Message("The Dining Car"), 44, height=60)], pad=(50, 6), cut=18)
        return Stack(
            [
                Anchor("midtop", (900, 26), heading),
                Area((30, 40, 350, 150), SpeechBubble(self.said, 21, pad=(16, 8), tail=tail)),
                Area((30, 500, 350, 206), self._next_boss()),
                Area((400, 122, 1160, 500), shelf),
                Area((400, 634, 1160, 72), Row([undo if self._earlier else None, restock], gap=14, justify="end")),
            ]
        )

    def buttons(self) -> Widget:
        ride = self.ride
        where = Message("To the boss") if ride.at_boss else Message("To carriage {number}", number=ride.carriage)
        return Button(
            Message("Move on"), self._move_on, caption=where, primary=True, font_size=28, width=290, height=88
        )

    def charm_footer(self, charm: Charm) -> Widget:
        return Label(counted("Sells for {n} coin", "Sells for {n} coins", charm.resale), 18, GOLD)

    def press_charm(self, charm: Charm) -> None:
        sell = counted("Sell for {n} coin", "Sell for {n} coins", charm.resale)
        answers = (Message("Keep it"), None), (sell, partial(self._deal, lambda: self.ride.selling(charm.id), _SOLD))
        grown = charm.grown_to(self.ride.grown.get(charm.id, 0))
        loss = (
            Message("It has grown to {amount}, which selling loses.", amount=grown)
            if charm.id in self.ride.grown
            else BLANK
        )
        self.open(Question(self.app, charm.name, joined(" ", (charm.says, loss)), answers))

    def _next_boss(self) -> Widget:
        terms = self.ride.boss_terms(self.ride.carriage)
        fare = Message("Fare {fare}", fare=large_number(terms.fare))
        names = Label.capitals(Message("Next boss"), align="left"), Label(fare, 24, CREAM, Font.BOLD, "left")
        who = Row(
            [Portrait(portrait_of(terms.who.face), 36, ring=RIVAL), Column(names, justify="centre", grow=1)], gap=14
        )
        rule = (
            Label(terms.rule.name, 21, RIVAL, Font.DISPLAY, "left"),
            Paragraph(terms.rule.says, 20, middle=False, grow=1),
        )
        return Panel([who, *rule], pad=(18, 14), gap=4, finish="plain")

    def _goods(self, place: int, goods: Goods) -> Widget:
        ride, price = self.ride, self.ride.price(goods)
        if goods.sold:
            return Rounded([Label.capitals(Message("Sold"), 22, MUTED, grow=1)], radius=14, opacity=0.7, grow=1)

        def face(focused: bool) -> Widget:
            lit = focused and price <= ride.coins
            colour = INK if lit else GOLD if price <= ride.coins else RIVAL
            tag = Rounded(
                [coins(price, 30, colour)], pad=6, fill=GOLD if lit else NIGHT, line=GOLD if focused else SLATE
            )
            cards = Painted(partial(self._paint_marked, goods), width=190, height=146) if goods.rank else None
            card = charm_card(goods.charm, across=116, picture=cards)
            term = _ALL_FOUR if goods.rank else _TERMS.get(goods.charm.family, BLANK)
            note = Paragraph(term, 16, MUTED, align="centre", max_height=52) if term else None
            return Column([card, note, tag], pad=(10, 14, 10, 12), gap=6)

        return PanelButton(goods.charm.name, partial(self._buy, place), build=face, key=goods, grow=1)

    def _paint_marked(self, goods: Goods, canvas: Canvas, box: FRect) -> None:
        kit = replace(self.ride.kit, marks=dict.fromkeys(goods.cards, goods.charm))
        for place, card in enumerate(goods.cards):
            offset = place - 1.5
            at = box.centerx + offset * 31, box.centery + abs(offset) * 4
            draw_card(canvas, charmed_face(tuning.RULES, kit, card), at, 88, offset * 7)

    def _buy(self, place: int) -> None:
        ride, goods = self.ride, self.ride.shelf[place]
        if goods.rank or len(ride.charms) < tuning.SLOTS:
            self._deal(lambda: ride.buying(place), _BOUGHT)
            return

        def exchange(old: Charm) -> None:
            self._deal(lambda: ride.selling(old.id).buying(place), _BOUGHT)

        if ride.coins + max(charm.resale for charm in ride.kit.charms) < ride.price(goods):
            exchange(max(ride.kit.charms, key=lambda charm: charm.resale))  # to be told how far short it is
        else:
            self.open(MakingRoom(self.aboard, goods, exchange))

    def _restock(self) -> None:
        if self.app.clock - self._restocked_at < DOUBLE_PRESS:  # it cannot be taken back
            return
        if self._deal(self.ride.restocking, Message("Fresh from the van.")):
            self._restocked_at = self.app.clock
            self._earlier.clear()

    def _deal(self, change: Callable[[], Ride], thanks: Text) -> bool:
        try:
            changed = change()
        except IllegalMoveError as error:
            self.said, self._mood = error.reason, "glum"
            self.app.audio.play("refusal")
            return False
        self._earlier.append(self.ride)
        self.aboard.keep(changed)
        self.said, self._mood = thanks, "pleased"
        self.app.audio.play("buy" if thanks is _BOUGHT else "coin")
        if thanks is _BOUGHT and (control := self.focus.current):
            self._sparks.burst(control.rect.center, 30, 700, (GOLD, CREAM), suits=False)
        return True

    def _take_back(self) -> None:
        self.aboard.keep(self._earlier.pop())
        self.said, self._mood = Message("It never happened."), "calm"

    def _move_on(self) -> None:
        self.aboard.move_on(self, self.ride.leaving_dining_car())


class MakingRoom(Sheet):
    guarded = True
    heading = Message("Which will you sell to make room?")
    width = 1420

    def __init__(self, aboard: Aboard, goods: Goods, exchange: Callable[[Charm], None]) -> None:
        super().__init__(aboard.app)
        self._ride, self._goods, self._exchange = aboard.ride, goods, exchange

    def content(self) -> Widget:
        new = self._goods.charm
        about = Paragraph(joined(": ", (new.name, new.says)), 22, GOLD, align="centre")
        keep = Row([self.back_button(Message("Keep them all"), first=True, min_width=320)], justify="centre")
        return Column([about, Row(map(self._held, self._ride.kit.charms), gap=12, height=430), keep], gap=18)

    def _held(self, charm: Charm) -> Widget:
        ride = self._ride
        enough = ride.coins + charm.resale >= ride.price(self._goods)

        def face(focused: bool) -> Widget:
            sell = counted("Sell for {n} coin", "Sell for {n} coins", charm.resale)
            words = Label(sell if enough else Message("Not enough"), 20, GOLD if enough else MUTED)
            return Column([charm_card(charm, ride.grown.get(charm.id, 0)), words], pad=14, gap=8)

        return PanelButton(charm.name, partial(self._choose, charm), build=face, enabled=enough, grow=1)

    def _choose(self, charm: Charm) -> None:
        self.close()
        self._exchange(charm)
