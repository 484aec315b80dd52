"""A knockout's bracket: a column a round, with the cup over the final and the match for third place under it."""

from functools import cached_property

from pygame import FRect

from game.play.tournament.fixtures import Fixture, FixtureKind
from game.scenes.common.illustrations import draw_verdict
from game.scenes.common.tournaments import fixture_name, game_title
from game.scenes.tournament.chart import Chart
from game.scenes.tournament.pieces import art
from game.text import Message, in_context
from game.ui.canvas import Canvas
from game.ui.motion import between
from game.ui.ornaments import divider, rounded, tag
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font

_HEADINGS = 62  # their height
_GUTTER = 56
_LINE = 3


class BracketChart(Chart):
    @property
    def radius(self) -> float:
        return 26 if self.now.plan.rounds > 2 else 38

    def first_place(self, entrant: int) -> Point:
        return self._face_at(next(each for each in self.now.fixtures if entrant in each.players), entrant)

    def draw(self, canvas: Canvas) -> None:
        for column in self._columns:
            x, width = self._boxes[column[0].number].centerx, self._boxes[column[0].number].width
            divider(canvas, (x, self.rect.y + 10), width, fixture_name(self.now, column[0]))
            canvas.text(
                game_title(self.now.game_of(column[0])),
                (x, self.rect.y + 38),
                22,
                LIGHT_BRASS,
                Font.DISPLAY,
                width=width,
            )
        for column, later in zip(self._columns, self._columns[1:], strict=False):
            for place, fixture in enumerate(column):
                self._draw_line(canvas, fixture, later[place // 2], place % 2)
        self._draw_cup(canvas)
        for fixture in self.now.fixtures:
            self._draw_plate(canvas, fixture)
        for fixture in self.now.fixtures:
            for entrant in fixture.known:
                if self._on_show(fixture, entrant):
                    self._draw_entrant(canvas, fixture, entrant)

    @cached_property
    def _columns(self) -> list[list[Fixture]]:
        ladder = [each for each in self.now.fixtures if each.kind is not FixtureKind.THIRD_PLACE]
        return [[each for each in ladder if each.round == number] for number in range(self.now.plan.rounds)]

    @cached_property
    def _boxes(self) -> dict[int, FRect]:
        """By fixture."""
        area, rounds = self.rect, self.now.plan.rounds
        size = (area.width - _GUTTER * (rounds - 1)) / rounds, 4 * self.radius + 20
        boxes = {}
        for fixture in self.now.fixtures:
            column, box = self._columns[fixture.round], FRect((area.x + fixture.round * (size[0] + _GUTTER), 0), size)
            if fixture in column:
                box.centery = between(area.y + _HEADINGS, area.bottom, (column.index(fixture) + 0.5) / len(column))
            else:
                box.bottom = area.bottom
            boxes[fixture.number] = box
        return boxes

    def _on_show(self, fixture: Fixture, entrant: int | None) -> bool:
        """A bye takes nobody on until the draw is over."""
        return entrant in self.drawn and (self.settled or not fixture.round)

    def _row(self, fixture: Fixture, row: int) -> FRect:
        box = self._boxes[fixture.number]
        return FRect(box.x, box.y + row * box.height / 2, box.width, box.height / 2)

    def _face_at(self, fixture: Fixture, entrant: int) -> Point:
        row = self._row(fixture, fixture.players.index(entrant))
        return row.x + self.radius + 10, row.centery

    def _draw_line(self, canvas: Canvas, fixture: Fixture, later: Fixture, row: int) -> None:
        (x, y), (end, to) = self._boxes[fixture.number].midright, self._row(later, row).midleft
        colour, bend = BRASS if self.settled and later.players[row] is not None else SLATE, (x + end - _LINE) / 2
        canvas.fill((x, y - _LINE / 2, bend - x, _LINE), colour)
        canvas.fill((bend, min(y, to) - _LINE / 2, _LINE, abs(y - to) + _LINE), colour)
        canvas.fill((bend, to - _LINE / 2, end - bend, _LINE), colour)

    def _draw_cup(self, canvas: Canvas) -> None:
        final = self._boxes[self._columns[-1][0].number]
        room = final.top - self.rect.y - _HEADINGS
        canvas.picture(art("cup"), (final.centerx, final.top - room / 2 - 2), room * 0.84)

    def _draw_plate(self, canvas: Canvas, fixture: Fixture) -> None:
        box, is_next = self._boxes[fixture.number], self.settled and fixture == self.now.up_next
        rounded(canvas, box, 14, SLATE if is_next else NIGHT, GOLD if is_next else DARK_BRASS, 3 if is_next else 1.5)
        canvas.fill((box.x + 12, box.centery, box.width - 24, 1), NIGHT if is_next else SLATE)
        if fixture.kind is FixtureKind.THIRD_PLACE:
            divider(canvas, (box.centerx, box.y - 18), box.width, fixture_name(self.now, fixture))
        if fixture.is_bye:
            below = self._row(fixture, 1)
            canvas.text(Message("A bye, by lot"), below.center, 18, MUTED, Font.BODY, width=below.width - 20)
        for row, entrant in enumerate(fixture.players):
            if not self._on_show(fixture, entrant):
                area, across = self._row(fixture, row), 2 * self.radius - 8
                rounded(canvas, (area.x + 14, area.centery - across / 2, across, across), across, INK, SLATE, 1.5)
        if is_next:
            tag(
                canvas,
                in_context("match to be played", "Next").upper(),
                (box.right - 50, box.y),
                13,
                INK,
                GOLD,
                INK,
                96,
            )

    def _draw_entrant(self, canvas: Canvas, fixture: Fixture, entrant: int) -> None:
        result, (x, y) = self.now.result_of(fixture), self._face_at(fixture, entrant)
        showing, size = result and result.of(entrant), 8 + self.radius / 2
        won, lost = bool(result and showing is result.winner), bool(result and showing is result.loser)
        right, left = self._boxes[fixture.number].right - 16, x + self.radius + 10
        colour = GOLD if won else MUTED if lost else CREAM
        arrived = 1 if entrant in self.before.fixtures[fixture.number].players else self.share
        if result and result.conceded:
            draw_verdict(canvas, (right - 10, y), "tick" if won else "cross", GOLD if won else MUTED, size + 3)
            right -= size + 10
        elif showing:
            right -= canvas.text(showing.points, (right, y), size + 3, colour, Font.BOLD, "right", width=60) + 8
        canvas.text(self.name(entrant), (left, y), size, colour, align="left", width=right - left, opacity=arrived)
        if arrived < 1:
            earlier = [each for each in self.now.fixtures if each.round < fixture.round and entrant in each.players]
            start = self._face_at(earlier[-1], entrant)
            x, y = between(start[0], x, arrived), between(start[1], y, arrived)
        mood, ring = ("pleased", GOLD) if won else ("glum", SLATE) if lost else ("calm", BRASS)
        self.draw_face(canvas, entrant, (x, y), self.radius, mood, ring)
