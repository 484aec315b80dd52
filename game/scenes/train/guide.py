"""How to play the Night Train, on one sheet."""

from game.play.train import tuning
from game.scenes.common.screen import Sheet
from game.text import Message, in_context
from game.ui.theme import GOLD, Font
from game.ui.widgets import Column, Label, Paragraph, Row, Widget, grid

_RATES = tuning.RATES
_TOPICS = (
    (
        in_context("verb", "Take"),
        Message(
            "Your card takes table cards that match it (a pair) or add up to it (a sum), as many groups as you like."
            " Ace is 1, jack 11, queen 12, king 13."
        ),
    ),
    (
        in_context("verb", "Build"),
        Message(
            "Add your card to table cards to make a value that you hold, and take them later."
            " Your opponent may steal or raise the build meanwhile."
        ),
    ),
    (
        in_context("verb", "Trail"),
        Message("Lay a card down, and take nothing. Before your turn the house tops the table up to five."),
    ),
    (
        Message("Swap"),
        Message("Change a card for a new one. It costs no turn, but you have only a few swaps at each table."),
    ),
    (
        Message("Chips"),
        Message(
            "Each card is {chips} chips. The prizes are the aces and 2♠, with {prize} more, and 10♦, with {big} more.",
            chips=_RATES.card_chips,
            prize=_RATES.prize_chips,
            big=2 * _RATES.prize_chips,
        ),
    ),
    (
        Message("Mult"),
        Message(
            "Each table card taken adds {card}, and each build {build} more. A sweep, which clears the table,"
            " gives ×{sweep}. A take pays chips × mult.",
            card=_RATES.table_card_mult,
            build=_RATES.build_mult,
            sweep=_RATES.sweep_times,
        ),
    ),
    (
        Message("The fare"),
        Message(
            "Make it within three deals, or lose a life. Make it early for a tip."
            " A boss must be beaten before you go on."
        ),
    ),
    (
        Message("Charms"),
        Message(
            "Spend your coins in the dining car. Five charms fit, and those of a family reward the same takes."
            " Whatever multiplies is counted last, and rounds up."
        ),
    ),
)


class TrainGuide(Sheet):
    heading = Message("How to play")
    width = 1320

    def content(self) -> Widget:
        topics = (
            Column([Label(name, 27, GOLD, Font.DISPLAY, "left"), Paragraph(words, 21, middle=False, height=104)], gap=2)
            for name, words in _TOPICS
        )
        close = Row([self.back_button(Message("Close"), min_width=240)], justify="centre")
        return Column([grid(topics, 2, (50, 4)), close], gap=10)
