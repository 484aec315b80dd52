"""The end of a match: who won, round by round, and the offer of a rematch or a review."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine import Match
from game.play import words
from game.play.finish import Need, Standing
from game.play.record import Record
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.routes import ToReview
from game.scenes.common.screen import ResultScreen
from game.scenes.table.score_sheet import Way
from game.scenes.table.tabletop import Tabletop
from game.text import BLANK, Message, Text, joined, verbatim
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.ornaments import star_drawing
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, SIDES, WIDTH, Font
from game.ui.widgets import Anchor, Button, Column, Divider, Label, Painted, Panel, Row, SideName, Stack, Tag, Widget

_TOP = 170
_ROUNDS_SHOWN = 6


def review_button(app: GameApp, record: Record) -> Button | None:
    """For a finished match. It opens the last round in which a card was played, if there is one."""
    played = [number for number, each in enumerate(record.rounds, 1) if each.moves]
    if not played:
        return None
    return Button(Message("Review"), partial(app.go, ToReview(record, played[-1])), shortcut=Action.LOG, grow=1)


class MatchResult(ResultScreen):
    guarded = True

    def __init__(
        self,
        table: Tabletop,
        record: Record,
        match: Match,
        rematch: Callable[[], None] | None,
        leave: Callable[[], None],
        onward: Way | None = None,
        note: Text = BLANK,
    ) -> None:
        """`onward` goes before the rematch, as the main way on; with no rematch, it is the way out too."""
        self.record, self.match, self.winner = record, match, record.winner(match)
        self._table, self._rematch, self._leave, self._onward = table, rematch, leave, onward
        self.note = note  # what comes of the result
        if record.series:
            self.note = Message("Matches won: {tally}", tally=joined(" – ", record.series_after(match)))
        super().__init__(table.app, self.verdict, 124, (WIDTH / 2, _TOP - 12))
        cheered = self.winner in {match.rules.side_of(seat) for seat in record.setup.people}
        self.app.audio.play("win" if cheered else "lose")
        for x in (400, 1200) if cheered else ():
            self.confetti.burst((x, 200), 80, 1100)

    @property
    def verdict(self) -> Text:
        if self.winner is None:
            return Message("A tie") if self.record.conceded is None else Message("Match conceded")
        return words.victory(self._table.sides[self.winner])

    def back(self) -> None:
        self._leave()

    def build(self) -> Widget:
        rules = self.match.rules
        rule = [Divider(), Tag(self.note, 22)] if self.note else [Divider(rules.game.title)]
        finish = next((need for need in ShownRound.of(self.match, ()).needs if need.side == self.winner), None)
        onward, main = self._onward, partial(Button, primary=True, font_size=26)
        rematch = partial(Button if onward else main, shortcut=Action.RESTART, grow=1)
        buttons = (
            main(onward.label, onward.action, grow=1) if onward else None,
            rematch(Message("Rematch"), self._rematch) if self._rematch else None,
            review_button(self.app, self.record),
            self.back_button(Message("Leave the table"), grow=1) if self._rematch else None,
        )
        items = (
            Row(
                (self._side(side, finish) for side in range(rules.sides)),
                gap=16,
                width=min(1080, 440 * rules.sides),
                grow=1,
            ),
            Stack(rule, width=900, height=52),
            Row(buttons, gap=20, width=1080 if onward and self._rematch else 900, height=64),
        )
        panel = Panel(items, pad=(40, 80, 40, 32), cut=24, width=1160, height=660 + self.app.inputs.fit.more_than(64))
        return Anchor("midtop", (WIDTH / 2, _TOP), panel)

    def _side(self, side: int, finish: Need | None) -> Widget:
        """A winner by the finish may have the lower score, so its badge says how it won."""
        won, starts = side == self.winner, self.record.setup.head_starts
        how = finish.brief if finish and finish.standing is Standing.WON else Message("Winner")
        badge = Tag((how if won else Message("Conceded")).upper(), 17, INK, GOLD if won else MUTED, INK)
        terms = [verbatim(result.after[side] - result.before[side]) for result in self.match.results]
        if starts and starts[side]:
            terms.insert(0, Message("{points} head start", points=starts[side]))
        if len(terms) > _ROUNDS_SHOWN:
            terms[:-_ROUNDS_SHOWN] = [verbatim("…")]
        items = (
            Painted(partial(self._draw_faces, side), height=194),
            Stack([badge if won or side == self.record.conceded else None], height=40),
            SideName(side, self._table.sides[side].name, 34, CREAM, Font.DISPLAY, mark=18, height=60),
            Label(self.match.scores[side], 92, SIDES[side], Font.BOLD, height=76),
            Label(joined(" + ", terms), 21, BRASS, height=44) if len(terms) > 1 else None,
        )
        return Column(items, grow=1)

    def _draw_faces(self, side: int, canvas: Canvas, rect: FRect) -> None:
        seats, won = self.match.rules.seats_of(side), side == self.winner
        for place, seat in enumerate(seats):
            at = (rect.centerx + (place - (len(seats) - 1) / 2) * 196, rect.y + 116)
            if won:
                canvas.picture(star_drawing(GOLD, 20, 0.84), at, 244)
            token(canvas, self._table.sitters[seat].portrait, at, 94, "pleased" if won else "glum", SIDES[side])
