"""The end of a round, counted line by line with the cards that earned the points."""

from collections.abc import Callable, Sequence
from itertools import count

from pygame import FRect

from game.engine import Match
from game.engine.games import Award
from game.engine.scoring import Tally
from game.play import words
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Prompt, Sheet, row
from game.scenes.common.routes import ToReview
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.lettering import Font
from game.ui.motion import FOREVER, clamp, swell
from game.ui.old_widgets import Button
from game.ui.ornaments import rounded, side_mark
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, SIDES, SLATE

_START = 0.3
_A_LINE = 0.7
_LAYING = 0.4  # of that, for its cards; then the points are added


Way = tuple[str, Callable[[], object], Action | None]


class ScoreSheet(Sheet):
    """A subclass says where the count leaves things, and offers the ways on."""

    def __init__(self, app: GameApp, match: Match, table: Tabletop) -> None:
        super().__init__(app)
        self.score = match.results[-1]
        self._rules, self._table = match.rules, table
        self._ticked = 0
        box = self.centre(1400, 810)
        self._columns = row((box.x + 330, 0, box.width - 370, 1), match.rules.sides, 12)

    @property
    def counted(self) -> int:
        """How many lines have had their points added."""
        return int(clamp((self.age - _START - _LAYING) / _A_LINE + 1, 0, len(self.score.tallies)))

    @property
    def settled(self) -> bool:
        return self.counted == len(self.score.tallies)

    @property
    def moving(self) -> bool:
        return self.age < _START + _A_LINE * (len(self.score.tallies) + 1)

    def offer(self, *ways: Way) -> None:
        """Buttons from the right, the main one first."""
        places = (FRect(self.box.right - 360 - 336 * place, self.box.bottom - 92, 320, 62) for place in count())
        self.focus.set(
            Button(rect, label, action, shortcut=shortcut, primary=label == ways[0][0], size=25)
            for rect, (label, action, shortcut) in zip(places, ways, strict=False)
        )

    def standing(self) -> str:
        raise NotImplementedError

    def prompts(self) -> Sequence[Prompt]:
        return super().prompts()[:2]

    def handle(self, given: Input) -> None:
        counting = not self.settled
        if isinstance(given, PointerDown | Press | AnyKey):
            self.age = FOREVER
        # While it counts, the key that hurries must not also turn the page.
        if not (counting and (isinstance(given, PointerDown) or given in (Press(Action.PICK), Press(Action.CONFIRM)))):
            super().handle(given)

    def update(self, seconds: float) -> None:
        if self.counted > self._ticked:
            self._ticked = self.counted
            self.app.audio.play("tick")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box, score = self.box, self.score
        step = min(84, 476 / len(score.tallies))
        for side, column in enumerate(self._columns):
            width = canvas.text(
                self._table.side_names[side],
                (column.centerx + 10, box.y + 124),
                26,
                SIDES[side],
                Font.DISPLAY,
                width=column.width - 40,
            )
            side_mark(canvas, side, (column.centerx - width / 2 - 8, box.y + 124), 16)
        for place, tally in enumerate(score.tallies):
            self._line(canvas, tally, place, FRect(box.x + 44, box.y + 152 + place * step, box.width - 88, step - 6))
        self._totals(canvas, box.y + 668)

    def _line(self, canvas: Canvas, tally: Tally, place: int, box: FRect) -> None:
        age = self.age - _START - place * _A_LINE
        canvas.text(
            words.line_title(tally.line),
            (box.x, box.centery - 11),
            23,
            CREAM if age > 0 else MUTED,
            align="left",
            width=276,
        )
        late = place >= len(self.score.counted)
        worth = "Too late: counted out" if late and age > 0 else words.line_worth(tally.line)
        canvas.text(worth, (box.x, box.centery + 14), 17, MUTED, Font.BODY, "left", width=276)
        for side, column in enumerate(self._columns):
            cell = FRect(column.x, box.y, column.width, box.height)
            points = 0 if late else self.score.counted[place][side]
            rounded(canvas, cell, 8, NIGHT, SIDES[side] if points and age > _LAYING else SLATE, 1.5)
            if age > 0:
                self._cards(canvas, tally, side, cell, clamp(age / _LAYING))
            if age > _LAYING:
                at, zoom = (cell.right - 38, cell.centery), swell(age - _LAYING, by=0.6)
                canvas.text(
                    f"+{points}" if points else "–", at, 30, GOLD if points else MUTED, Font.BOLD, width=66, zoom=zoom
                )

    def _cards(self, canvas: Canvas, tally: Tally, side: int, cell: FRect, share: float) -> None:
        cards, width = tally.cards[side], min(50, round(cell.height / 1.4) - 5)
        shown, left = round(len(cards) * share), cell.x + 10
        if len(tally.line.cards) > 4 or tally.line.award is Award.SWEEPS:
            canvas.text(str(shown), (left + 20, cell.centery), 25, SIDES[side], width=42)
            left += 46
        step = min(width + 4, (cell.right - 76 - left - width) / max(1, max(tally.counts) - 1))
        anonymous = len(tally.line.cards) == len(self._rules.pack)
        for place, card in enumerate(cards[:shown]):
            face = self._table.card_layer.back if anonymous else face_of(self._rules, card)
            draw_card(canvas, face, (left + width / 2 + place * step, cell.centery - 1), width)

    def _totals(self, canvas: Canvas, y: float) -> None:
        score, x = self.score, self.box.x + 44
        canvas.text(self._table.heading, (x, y), 30, LIGHT_BRASS, Font.DISPLAY, "left", width=276)
        since = self.age - _START - _LAYING - (self.counted - 1) * _A_LINE
        for side, column in enumerate(self._columns):
            gains = [line[side] for line in score.counted[: self.counted]]
            fresh = len(gains) == self.counted and any(gains[-1:])
            total, middle = score.before[side] + sum(gains), column.centerx + 20
            canvas.text(
                f"{score.before[side]} + {sum(gains)} =",
                (middle - 8, y),
                25,
                MUTED,
                align="right",
                width=column.width / 2 + 8,
            )
            canvas.text(
                str(total),
                (middle + 4, y),
                56,
                SIDES[side],
                Font.BOLD,
                "left",
                width=100,
                zoom=swell(since) if fresh else 1,
            )
        if self.settled:
            canvas.paragraph(self.standing(), (x, self.box.bottom - 94, 630, 66), 22, BRASS, Font.STRONG, middle=True)


class RoundScoreSheet(ScoreSheet):
    def __init__(self, app: GameApp, record: Record, match: Match, table: Tabletop, go_on: Callable[[], None]) -> None:
        super().__init__(app, match, table)
        self.heading = f"Round {match.round_number}"
        self._record, self._match, self._go_on = record, match, go_on
        label = "See the result" if record.decided(match) else "Next round"
        self.offer((label, self._leave, None), ("Review the round", self._review, Action.HINT))

    def back(self) -> None:
        self.focus.current = self.focus.widgets[0]

    def standing(self) -> str:
        return words.standing(self._match, self._table.side_names)

    def _leave(self) -> None:
        self.close()
        self._go_on()

    def _review(self) -> None:
        self.app.go(ToReview(self._record, self._match.round_number))
