"""The labels round a hand: under each card its key and what that plays, and above it the build, if that is another."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.engine import Build, Kind
from game.play.rush import PricedMove
from game.play.rush.tuning import HAND
from game.play.scramble import tuning
from game.play.scramble.bout import Bout
from game.play.scramble.sight import CardKey
from game.scenes.cabinets.fittings import ALARM, artwork
from game.scenes.scramble.caps import draw_cap
from game.scenes.scramble.controls import BoutControls
from game.scenes.scramble.lineup import ScrambleSeat
from game.scenes.scramble.plan import Berth
from game.text import BLANK, Message, Text, in_context, number
from game.ui.canvas import Canvas
from game.ui.devices import Devices, Intent
from game.ui.ornaments import panel, rounded
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, PAPER, RED, SLATE, Font

ICE = "#C4ECFF"


class MoveLabel(NamedTuple):
    verb: Text
    detail: Text = BLANK
    fill: str = NIGHT
    ink: str = MUTED
    line: str = SLATE


def label_of(offer: PricedMove | None, seat: int, handicap: int) -> MoveLabel:
    if not offer:
        return MoveLabel(in_context("verb", "Wait"))
    if offer.move.kind is Kind.BUILD:
        return MoveLabel(in_context("verb", "Build"), number(offer.move.value), CREAM, INK, INK)
    if offer.wasted:
        sheltered = handicap >= tuning.SHELTERED
        return MoveLabel(in_context("verb", "Keep")) if sheltered else MoveLabel(in_context("verb", "Waste"), ink=ALARM)
    if offer.move.kind is Kind.TRAIL:
        return MoveLabel(in_context("verb", "Trail"), BLANK, SLATE, CREAM, MUTED)
    points = Message("+{points}", points=number(offer.points * handicap))
    if any(isinstance(thing, Build) and thing.owner != seat for thing in offer.outcome.things):
        return MoveLabel(in_context("verb", "Steal"), points, RED, PAPER, GOLD)
    return MoveLabel(in_context("verb", "Take"), points, GOLD, INK, INK)


@dataclass(frozen=True)
class HandLabels:
    bout: Bout
    number: int
    seat: ScrambleSeat
    berth: Berth
    controls: BoutControls
    devices: Devices

    def draw(self, canvas: Canvas, aim: CardKey | None) -> None:
        """A computer shows only the move that it is aiming at."""
        player, sight = self.bout.seats[self.number], self.bout.sight(self.number)
        if player.frozen_for:
            self._draw_ice(canvas, player.frozen_for / tuning.FREEZE_TICKS)
            return
        if player.owed:
            self._draw_wait(canvas, player.owed[0], 1 - player.draw_in / tuning.DRAW_TICKS)
        if not self.seat.who.is_person:
            if aim and (offer := sight.offer(aim)):
                self._draw_move(canvas, aim.place, label_of(offer, self.number, player.handicap))
            return
        for place, card in enumerate(sight.cards):
            moves = sight.moves(place)
            label = label_of(moves.lit, self.number, player.handicap) if card else MoveLabel(BLANK)
            self._draw_move(canvas, place, label)
            if moves.build and moves.build is not moves.lit:
                self._draw_build(canvas, place, moves.build.move.value, aim == CardKey(place, build=True))

    def _draw_move(self, canvas: Canvas, place: int, label: MoveLabel) -> None:
        box = self.berth.move_label(place)
        rounded(canvas, box, 10, label.fill, label.line, 2)
        room = self._draw_cap(canvas, box, CardKey(place), 34)
        y = room.centery - 10 * bool(label.detail)
        canvas.text(label.verb.upper(), (room.centerx, y), 15 if label.detail else 17, label.ink, width=room.width)
        canvas.text(label.detail, (room.centerx, y + 19), 20, label.ink, Font.BOLD, width=room.width)

    def _draw_build(self, canvas: Canvas, place: int, value: int, aimed: bool) -> None:
        box = self.berth.build_label(place)
        rounded(canvas, box, 9, CREAM if aimed else NIGHT, CREAM, 1.5)
        room = self._draw_cap(canvas, box, CardKey(place, build=True), 22)
        words = Message("Build {value}", value=value)
        fits = canvas.text_width(words, 13) <= room.width * canvas.options.text_scale
        canvas.text(words if fits else value, room.center, 17, INK if aimed else CREAM, width=room.width)

    def _draw_cap(self, canvas: Canvas, box: FRect, key: CardKey, size: float) -> FRect:
        """Returns the room that is left for words."""
        used = margin = (box.height - size) / 2
        if handset := self.seat.handset:
            fill = PAPER if self.controls.just_pressed(self.number, key) else self.seat.colour
            intent, left = Intent.BUILD if key.build else Intent.PLAY, (box.x + margin, box.centery)
            used += draw_cap(canvas, self.devices, handset, key.place, intent, left, size, fill)
        return FRect(box.x + used, box.y, box.width - used - 2, box.height)

    def _draw_wait(self, canvas: Canvas, place: int, share: float) -> None:
        """The place that the next card is coming to fills up."""
        rect = self.berth.pose(place).rect.inflate(-16, -16)
        if (height := rect.height * share) >= 1:
            canvas.fill((rect.x, rect.bottom - height, rect.width, height), SLATE)

    def _draw_ice(self, canvas: Canvas, share: float) -> None:
        hand, frost = self.berth.hand, artwork("scramble-frost")
        rounded(canvas, hand, 14, ICE, PAPER, 3, 0.6)
        for place in range(HAND):
            for y, size in ((hand.top + 26, 34), (hand.bottom - 28, 42)):
                canvas.picture(frost.coloured(PAPER), (self.berth.column(place).centerx, y), size, 15 * place)
        plate = FRect(0, 0, 400, 96).move_to(center=hand.center)
        panel(canvas, plate, line=ICE)
        canvas.text(Message("FROZEN"), (plate.centerx, plate.y + 28), 32, ICE, Font.DISPLAY, width=360, tracking=2)
        canvas.text(Message("Another card could take"), (plate.centerx, plate.y + 58), 17, CREAM, width=360)
        canvas.fill((plate.x + 30, plate.bottom - 21, max(1, 340 * share), 7), ICE)
