"""The venue behind the table, the cloth, and the people sitting across it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from pygame import FRect

from game.scenes.common.decor import BACKDROP_CORNER, CLOTH_CORNER, Decor, Sitter
from game.scenes.table.layout import CAPTIONS_TOP, TableLayout
from game.text import BLANK, Text, joined
from game.ui import portrait, svg
from game.ui.canvas import Canvas
from game.ui.draw_list import Blend
from game.ui.motion import FOREVER
from game.ui.ornaments import arrow, side_drawing, sunburst
from game.ui.renderer import Image
from game.ui.scenery import grain, once, scenery, vignette
from game.ui.svg import Box, Drawing, paint
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, NIGHT, PAPER, SIDES, WIDTH, Font, mix
from game.ui.widgets import (
    Anchor,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    SideName,
    SpeechBubble,
    Widget,
)

_BLINK = 0.13
_OWN_RADIUS = 68
_FAR_SIDE = FRect(0, 0, WIDTH, CAPTIONS_TOP + 42)  # a taller caption grows upwards
_TAIL = Drawing(svg.polygon([(14, 0), (26, 40), (52, 40)], paint(PAPER)), (12, -2, 44, 44))


@dataclass
class _Expression:
    blink_in: float
    mood: str = "calm"
    mood_left: float = 0.0


class TableRoom:
    def __init__(self, decor: Decor, sitters: Sequence[Sitter], layout: TableLayout) -> None:
        self.decor = decor
        self.turn: int | None = None
        self.speech: tuple[int, Text] | None = None
        self._sitters = sitters
        self._layout = layout
        self._dice = random.Random(2)
        self._faces = {seat: _Expression(self._dice.uniform(2, 5)) for seat in layout.across}
        self._own = _Expression(FOREVER)  # the viewer's
        self._speech_left = 0.0
        self._framed: Box | None = None

    def react(self, seat: int, mood: str, seconds: float = 2.2) -> None:
        face = self._faces.get(seat, self._own)
        face.mood, face.mood_left = mood, seconds

    @property
    def own_mood(self) -> str:
        return self._own.mood

    def say(self, seat: int, words: Text) -> None:
        if seat in self._faces:
            self.speech, self._speech_left = (seat, words), 2.2 + len(words) / 18

    def update(self, real_seconds: float) -> None:
        for face in (*self._faces.values(), self._own):
            face.mood_left -= real_seconds
            face.blink_in -= real_seconds
            if face.mood_left <= 0:
                face.mood = "calm"
            if face.blink_in < -_BLINK:
                face.blink_in = self._dice.uniform(2.5, 6)
        self._speech_left -= real_seconds
        if self._speech_left <= 0:
            self.speech = None

    def background(self, canvas: Canvas) -> Image:
        return canvas.background_image((self.decor, self._layout), self._paint)

    def draw_background(self, canvas: Canvas) -> None:
        canvas.background((self.decor, self._layout), self._paint)

    def draw_frame(self, canvas: Canvas, frame: FRect) -> None:
        """The brass line round the table's cards. The last one stays while that of a new size is being made."""
        if not canvas.has(self.background(canvas)):
            return
        if self._draw_line(canvas, box := (frame.x, frame.y, frame.width, frame.height)):
            self._framed = box
        elif self._framed:
            self._draw_line(canvas, self._framed)

    def draw_people(self, canvas: Canvas) -> None:
        for seat, face in self._faces.items():
            body = self._body(canvas, seat, face.mood, blinking=face.blink_in < 0 and face.mood == "calm")
            canvas.blit(body, self._box(seat)[:2])

    def likely(self, canvas: Canvas) -> Iterator[Image]:
        """The faces that people may pull."""
        for seat, mood in product(range(len(self._sitters)), ("pleased", "shocked", "glum")):
            if seat in self._faces:
                yield self._body(canvas, seat, mood)
            else:
                ring = SIDES[self._layout.rules.side_of(seat)]
                yield portrait.token_image(self._sitters[seat].portrait, _OWN_RADIUS, mood, ring)

    def own_place(self, seat: int) -> Widget:
        """The viewer's face and name, on the near side."""
        side, sitter = self._layout.rules.side_of(seat), self._sitters[seat]

        named = SideName(side, sitter.about or sitter.name, 18, CREAM, mark=14, height=30)
        line = GOLD if seat == self.turn else SIDES[side]
        plate = Rounded([named], pad=(13, 0), radius=15, fill=INK, line=line, max_width=self._layout.corner.width)
        face = Portrait(sitter.portrait, _OWN_RADIUS, self.own_mood, SIDES[side])
        return Anchor("center", self._layout.corner.center, Column([face, plate], gap=-12, align="centre"))

    def draw_hands(self, canvas: Canvas, seats: Sequence[int]) -> None:
        for seat in seats:
            hands = portrait.hands(self._sitters[seat].portrait)
            canvas.layer(hands, self._box(seat), partial(self._paint_part, seat, hands))

    def name_plates(self, captions: Mapping[int, Text]) -> Iterator[Widget]:
        """A seat's caption takes the place of its name, or goes under that of a lone opponent."""
        for seat in self._faces:
            side, sitter = self._layout.rules.side_of(seat), self._sitters[seat]
            line = GOLD if seat == self.turn else SIDES[side]
            plate: Widget
            if len(self._faces) == 1:
                name = Label(sitter.name, 32, CREAM, Font.DISPLAY, height=42)
                about = SideName(side, sitter.about, 17, MUTED, Font.BODY, mark=14)
                plate = Panel(
                    [name, about], pad=(14, 6, 14, 8), finish="plain", line=line, min_width=232, max_width=310
                )
                yield Anchor("topright", (624, 146), plate)
                if seat in captions:
                    yield Anchor("topright", (624, 234), _caption(side, captions[seat], 326))  # clear of the feats
            elif seat in captions:
                room = self._layout.seat_width - 30  # clear of the next seat's arrow
                plate = _caption(side, captions[seat], room, 66 if self._layout.fit.phone else 42)
                yield Anchor("midtop", (self._layout.figure(seat, portrait.CARDS)[0], CAPTIONS_TOP), plate, _FAR_SIDE)
            else:
                words = joined(" · ", (sitter.name, sitter.about if len(self._faces) < 4 else BLANK))
                named = SideName(side, words, 18, CREAM, mark=14, height=30)
                plate = Rounded(
                    [named],
                    pad=(13, 0),
                    radius=15,
                    fill=INK,
                    line=line,
                    max_width=224 if len(self._faces) == 4 else 300,
                )
                yield Anchor("midtop", (self._layout.figure(seat, portrait.CARDS)[0], CAPTIONS_TOP), plate)
            if seat == self.turn:
                yield Painted(partial(_point_at, plate))

    def bubbles(self) -> Iterator[Widget]:
        if not self.speech:
            return
        seat, words = self.speech
        x, y = self._layout.figure(seat, (160, 172))
        if len(self._faces) == 1:
            tail = (4, y - 156), (-65, y - 100), (34, y - 120)
            yield Anchor(
                "topleft", (x + 155, 44), SpeechBubble(words, 24, pad=(16, 8), tail=tail, width=340, height=112)
            )
        else:  # over the held cards, since beside the speaker is someone else's face
            said = Paragraph(words, 22, INK, align="centre", grow=1)
            yield Painted(lambda canvas, _: canvas.shape(_TAIL, (x, 194)))
            bubble = Rounded([said], pad=(21, 3), radius=22, fill=PAPER, max_width=640, height=66)
            yield Anchor("midtop", (x, 232), bubble, FRect(304, 0, 988, 400))

    def _draw_line(self, canvas: Canvas, box: Box) -> bool:
        """It is laid into a copy of the cloth, so that it costs one opaque blit."""

        def painter(patch: Canvas) -> None:
            markup = svg.chamfer(box, 26, paint(NIGHT, opacity=0.14))
            markup += svg.chamfer(box, 26, paint(None, BRASS, 1.6, 0.6))
            markup += svg.chamfer(svg.grown(box, -7), 23, paint(None, BRASS, 1, 0.25))
            patch.blit(self.background(canvas), canvas.bounds.topleft)
            scenery(patch, Drawing(markup, svg.grown(box, 2)), svg.grown(box, 2)[:2])

        return canvas.patch(("frame", self.decor, self._layout), svg.grown(box, 2), painter)

    def _box(self, seat: int) -> Box:
        scale = self._layout.figure_scale
        return (*self._layout.figure(seat, (0, 0)), portrait.SIZE[0] * scale, portrait.SIZE[1] * scale)

    def _body(self, canvas: Canvas, seat: int, mood: str, blinking: bool = False) -> Image:
        body = portrait.body(self._sitters[seat].portrait, mood, blinking)
        painter = partial(self._paint_body, seat, body)
        return canvas.layer_image((body, self.decor.cloth), self._box(seat), painter, trim=True)

    def _paint_part(self, seat: int, part: Drawing, canvas: Canvas) -> None:
        canvas.blit(once(part, self._layout.figure_scale), self._box(seat)[:2])

    def _paint_body(self, seat: int, body: Drawing, canvas: Canvas) -> None:
        box = self._box(seat)
        self._paint_part(seat, body, canvas)
        canvas.blit(
            canvas.layer_image(self.decor.cloth, box, partial(self._paint_cover, box)), box[:2], blend=Blend.CUT_OUT
        )

    def _paint_cover(self, box: Box, canvas: Canvas) -> None:
        """The table's outline in black, to cut out of whoever sits behind it."""
        on_cloth = box[0] - CLOTH_CORNER[0], box[1] - CLOTH_CORNER[1], *box[2:]
        canvas.blit(once(svg.load(self.decor.cloth).cut(on_cloth)), box[:2])
        canvas.clear((0, 0, 0, 255), Blend.MASK)

    def _paint(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)
        scenery(canvas, svg.load(self.decor.backdrop), BACKDROP_CORNER, bleed=True)
        for seat in self._faces:
            scale = self._layout.figure_scale
            colour = "#1F6E70" if len(self._faces) == 1 else mix(SIDES[self._layout.rules.side_of(seat)], INK, 0.55)
            disc = Drawing(sunburst((0, 0), 154 * scale, colour), svg.grown((0, 0, 0, 0), 158 * scale))
            canvas.shape(disc, self._layout.figure(seat, (160, 165)))
        scenery(canvas, svg.load(self.decor.cloth), CLOTH_CORNER, bleed=True, upward=False)
        vignette(canvas)
        grain(canvas)


def _caption(side: int, move: Text, room: float, height: float = 42) -> Widget:
    told = Paragraph(move, 17, INK, Font.STRONG, "centre", max_height=height)
    row = Row([Icon(side_drawing(side), 14), told], gap=7, min_height=30)
    return Rounded([row], pad=(10, 0), radius=15, fill=PAPER, line=SIDES[side], max_width=room)


def _point_at(plate: Widget, canvas: Canvas, _: FRect) -> None:
    arrow(canvas, (plate.rect.x - 15, plate.rect.centery), 0, GOLD, 22)
