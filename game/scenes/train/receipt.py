"""The end of a table: what it paid, or the life that it cost."""

from collections.abc import Callable, Iterator

from game.play.train.ride import Ride, winnings
from game.play.train.sitting import Sitting
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import ResultScreen
from game.scenes.train.pieces import chips_by_mult, coins, lives
from game.text import Message, Text, counted, large_number, verbatim
from game.ui.theme import CREAM, GOLD, MUTED, RIVAL, WIDTH, Font
from game.ui.widgets import Anchor, Button, Column, Divider, Label, Panel, Paragraph, Portrait, Row, Stack, Widget

_TOP = 150


class Receipt(ResultScreen):
    guarded = True

    def __init__(self, app: GameApp, sitting: Sitting, ride: Ride, go_on: Callable[[], None]) -> None:
        """`ride` has been settled already."""
        won = Message("Boss beaten!") if sitting.terms.boss else Message("Fare paid!")
        super().__init__(app, won if sitting.won else Message("Short of the fare"), 104, (WIDTH / 2, _TOP - 4), 680)
        self._sitting, self._ride, self._go_on = sitting, ride, go_on
        app.audio.play("whistle" if sitting.won else "lose")
        if sitting.won:
            for x in (330, WIDTH - 330):  # clear of the figures
                self.confetti.burst((x, _TOP), 70 if sitting.terms.boss else 30, 700)

    def back(self) -> None:
        self._go_on()

    def build(self) -> Widget:
        sitting, ride = self._sitting, self._ride
        terms, (paid, tip) = sitting.terms, winnings(sitting)
        figures = (
            Label(large_number(sitting.score), 68, GOLD if sitting.won else RIVAL, Font.BOLD, "left"),
            Label(Message("Fare {fare}", fare=large_number(terms.fare)), 24, MUTED, align="left"),
        )
        face = Portrait(portrait_of(terms.who.face), 66, "glum" if sitting.won else "pleased")
        spare = counted("A tip, for {n} card to spare", "A tip, for {n} cards to spare", sitting.cards_to_play)
        money = (
            _line(Message("The table’s reward") if sitting.won else Message("For your trouble"), verbatim(f"+{paid}")),
            _line(spare, verbatim(f"+{tip}")) if tip else None,
            _line(Message("In your purse"), verbatim(ride.coins)),
        )
        loss = Row([lives(ride.lives, 54), Paragraph(self._loss(), 22, grow=1)], gap=20)
        onward = Message("See how it went") if ride.over else Message("To the dining car")
        items = (
            Row([face, Column(figures, justify="centre")], gap=28, justify="centre"),
            *self._best_take(),
            Divider(),
            None if sitting.won else loss,
            *(() if ride.over else money),
            Widget(height=4),
            Button(onward, self._go_on, primary=True, font_size=26, height=64),
        )
        return Anchor("midtop", (WIDTH / 2, _TOP), Panel(items, pad=(56, 70, 56, 36), gap=14, cut=24, width=720))

    def _best_take(self) -> Iterator[Widget]:
        if best := max(self._sitting.counts, key=lambda count: count.pay, default=None):
            name = Label(Message("Best take"), 24, CREAM, Font.BODY, "left", grow=1)
            yield Row([name, Stack([chips_by_mult(best.chips, best.mult, 26)], width=300)], gap=16)

    def _loss(self) -> Text:
        if not self._ride.lives:
            return Message("That was your last life.")
        if self._sitting.terms.boss:
            return Message("You lose a life, and must face the boss again.")
        return Message("You lose a life, and go on to the boss.")


def _line(words: Text, amount: Text) -> Widget:
    return Row([Label(words, 24, CREAM, Font.BODY, "left", grow=1), coins(amount, 30)], gap=16)
