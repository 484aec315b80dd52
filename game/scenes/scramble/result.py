"""The result of a bout, and of the match once that is decided."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.scramble.results import BOUTS_TO_WIN, BoutFigures, BoutResult, bouts_won, match_winner, totals
from game.scenes.cabinets.fittings import artwork, border, lamps
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Prompt, ResultScreen
from game.scenes.scramble.caps import start_shortcut
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.text import Message, Text, counted, number
from game.ui.canvas import Canvas
from game.ui.devices import CardPress, Gear, Poke, Signal, card_buttons
from game.ui.ornaments import star_drawing, tag
from game.ui.portrait import token
from game.ui.theme import CREAM, GOLD, INK, MUTED, SLATE, WIDTH, Font
from game.ui.widgets import (
    Anchor,
    Button,
    Column,
    Divider,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    SideName,
    Stack,
    Tag,
    Widget,
)

_DEAF = 0.8  # real seconds in which a card's button is still meant for the card
_CANNONS = ((130, 330), (1470, 330), (200, 680), (1400, 680))
_LEAVE = "leave"
_LINES: Sequence[tuple[Text, Callable[[BoutFigures], int]]] = (
    (Message("Steals"), lambda figures: figures.steals),
    (Message("Sweeps"), lambda figures: figures.sweeps),
    (Message("Builds taken"), lambda figures: figures.builds),
    (Message("Most cards at once"), lambda figures: figures.biggest_take),
)


class BoutOver(ResultScreen):
    guarded = True

    def __init__(
        self,
        app: GameApp,
        lineup: Lineup,
        bouts: Sequence[BoutResult],
        next_bout: Callable[[], None],
        rematch: Callable[[], None] | None,
        leave: Callable[[], None],
    ) -> None:
        champion = match_winner(bouts)
        self._decided, self._winner = champion is not None, bouts[-1].winner if champion is None else champion
        name = lineup.seats[self._winner].name
        words = (
            Message("{name} wins the match!", name=name)
            if self._decided
            else Message("{name} wins the bout!", name=name)
        )
        super().__init__(app, words, 92, (WIDTH / 2, 76), 1400)
        self._lineup, self._bouts = lineup, bouts
        self._next_bout, self._rematch, self._leave = next_bout, rematch, leave
        self._deaf_until = app.clock + _DEAF
        self._figures = [totals(bouts if self._decided else bouts[-1:], seat) for seat in range(len(lineup.seats))]

    def enter(self) -> None:
        winner = self._lineup.seats[self._winner]
        self.app.audio.play("win" if self._decided else "clinch")
        for at in _CANNONS[: 4 if self._decided else 2]:
            self.confetti.burst(at, 45, 800, (winner.colour, winner.colour, GOLD, CREAM))

    def hear(self, signal: Signal) -> bool:
        """Of the cards' keys and buttons, only a pad's Choose and Back work the menu."""
        if isinstance(signal, CardPress | Poke) and self.app.clock < self._deaf_until:
            return True
        if not isinstance(signal, CardPress):
            return False
        return signal.handset.gear is not Gear.PAD or card_buttons(signal.handset.make)[signal.place] not in "ab"

    def prompts(self) -> Sequence[Prompt]:
        return super().prompts()[:2]

    def back(self) -> None:
        """Back is a card's button too, so it only goes to the way out."""
        self.focus.move_to(_LEAVE)

    def build(self) -> Widget:
        cards = Row(map(self._card, range(len(self._lineup.seats))), gap=26, align="end")
        return Stack(
            [
                Anchor("center", (WIDTH / 2, 152), Tag(self._verdict(), 21, CREAM, INK, GOLD), max_width=1400),
                Anchor("midbottom", (WIDTH / 2, 750), cards),
                Anchor("midtop", (WIDTH / 2, 776), Row(self._buttons(), gap=22)),
            ]
        )

    def _verdict(self) -> Text:
        bouts, scores = self._bouts, sorted(each.score for each in self._bouts[-1].figures)
        if self._decided and bouts_won(bouts, self._winner) < BOUTS_TO_WIN:
            return Message("Three bouts had three winners, so their points in all decide it.")
        if self._decided:
            return counted("These are the totals of {n} bout.", "These are the totals of {n} bouts.", len(bouts))
        if scores[-1] == scores[-2]:
            return Message("It was still a tie after overtime, so lots were drawn.")
        margin = scores[-1] - scores[-2]
        return counted("It was won by {margin} point.", "It was won by {margin} points.", margin, margin=number(margin))

    def _buttons(self) -> list[Widget]:
        button = partial(Button, min_width=300, height=64, font_size=26)
        onward = partial(button, primary=True, shortcut=start_shortcut(self.app.inputs))
        if not self._decided:
            first, way_out = onward(Message("Next bout"), partial(self._go_on, self._next_bout)), Message("Leave")
        elif self._rematch:
            first, way_out = onward(Message("Rematch"), partial(self._go_on, self._rematch)), Message("Change players")
        else:
            return [onward(Message("Continue"), self._leave, key=_LEAVE)]
        return [first, button(way_out, self._leave, key=_LEAVE)]

    def _go_on(self, deal: Callable[[], None]) -> None:
        self.close()
        deal()

    def _card(self, at: int) -> Widget:
        seat, figures, won = self._lineup.seats[at], self._figures[at], at == self._winner
        stars = [GOLD if star < bouts_won(self._bouts, at) else SLATE for star in range(BOUTS_TO_WIN)]
        items = [
            Painted(partial(_paint_face, seat, won), height=196 if won else 140),
            SideName(seat.side, seat.name, 30, font=Font.DISPLAY, mark=22, height=42),
            Label(number(figures.score), 54 if won else 44, GOLD if won else CREAM, Font.BOLD, height=62),
            Row((Icon(star_drawing(colour), 42) for colour in stars), gap=8, justify="centre"),
            Divider(),
            Column(self._line(label, measure(figures), max(map(measure, self._figures))) for label, measure in _LINES),
        ]
        panel = Panel(items, line=GOLD if won else seat.colour, pad=(28, 22, 28, 24), gap=4, cut=20, width=330)
        return Stack([panel, Painted(_paint_lamps) if won else None])

    def _line(self, label: Text, figure: int, best: int) -> Widget:
        """The best figure of each line has a star."""
        top = 0 < figure == best
        star = Icon(star_drawing(GOLD), 20) if top else None
        name = Label(label, 19, CREAM if top else MUTED, Font.BODY, "left", grow=1)
        return Row(
            [name, star, Label(figure, 24, GOLD if top else CREAM, Font.BOLD, "right", width=34)], gap=4, height=34
        )


def _paint_face(seat: ScrambleSeat, won: bool, canvas: Canvas, box: FRect) -> None:
    radius = 78 if won else 64
    centre = box.centerx, box.bottom - radius - 4
    token(canvas, seat.portrait, centre, radius, "pleased" if won else "glum", seat.colour)
    if won:
        canvas.picture(artwork("scramble-crown"), (centre[0] - 22, centre[1] - radius - 6), 92, -14)
    if seat.handicap > 1:
        words = Message("Points ×{times}", times=seat.handicap)
        tag(canvas, words, (box.centerx, box.bottom - 12), 17, INK, seat.colour, INK, box.width)


def _paint_lamps(canvas: Canvas, box: FRect) -> None:
    lamps(canvas, border(box), GOLD)
