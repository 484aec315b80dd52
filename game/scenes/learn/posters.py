"""The pictures on the Learn page."""

from pygame import FRect

from game.engine import Rules, parse_cards
from game.scenes.common.illustrations import FELT, draw_cloth, draw_fan
from game.scenes.learn.teacher import VERA
from game.text import verbatim
from game.ui import portrait, svg
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.ornaments import sunburst, tag
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, LIGHT_BRASS, NIGHT, PAPER, RED, RIVAL, WINE, YOU, mix

_CLASSIC = Rules.of("classic")
_SQUARE = (-170, -170, 340, 340)


def lessons(canvas: Canvas, box: FRect) -> None:
    _ground(canvas, box, "#B4502F", "#E08A3C")
    canvas.picture(portrait.body(VERA.portrait, "pleased"), (box.centerx, box.y + 190), 290)
    _table(canvas, box, "5C 3D 8H")
    tag(canvas, verbatim("5 + 3 = 8"), (box.centerx, box.bottom - 30), 22, LIGHT_BRASS)


def rule_book(canvas: Canvas, box: FRect) -> None:
    _ground(canvas, box, "#27457A", "#3D6DB0")
    page = 'd="M0 -62Q62 -104 138 -82L138 82Q62 60 0 102Z"'
    half = svg.polygon([(0, -56), (150, -72), (150, 96), (18, 106), (0, 114)], paint(WINE, BRASS, 2.5))
    half += svg.group(f"<path {page} {paint(mix(CREAM, DARK_BRASS, 0.35))}/>", 4, 6) + f"<path {page} {paint(PAPER)}/>"
    lines = "".join(
        f'<path d="M-122 {y}Q-66 {y - 14} -18 {y + 12}" {paint(None, RED if y < -50 else INK, 7 if y < -50 else 3)}/>'
        for y in range(-58, 62, 19)
    )
    ribbon = svg.polygon([(-5, -62), (5, -62), (9, 134), (0, 124), (-9, 134)], paint(GOLD))
    book = half + f'<g transform="scale(-1 1)">{half}</g>' + lines + ribbon
    _table(canvas, box, "AS 2S TD")
    canvas.shape(Drawing(book, _SQUARE), (box.centerx, box.y + 150))
    draw_card(canvas, face_of(_CLASSIC, parse_cards("KH")[0]), (box.centerx + 72, box.y + 144), 84, -4)


def puzzles(canvas: Canvas, box: FRect) -> None:
    _ground(canvas, box, "#5B2A5E", "#8B4590")
    _table(canvas, box, "9S 4H 6C TD")
    hook = 'd="M-52 -46C-52 -116 56 -116 56 -48C56 -2 0 -8 0 42" stroke-linecap="round"'
    for colour, down, width in ((INK, 6, 42), (GOLD, 0, 30)):
        mark = f"<path {hook} {paint(None, colour, width)}/>" + svg.circle((0, 96), width * 0.64, paint(colour))
        canvas.shape(Drawing(mark, _SQUARE), (box.centerx, box.y + 158 + down))


def review(canvas: Canvas, box: FRect) -> None:
    _ground(canvas, box, "#1B5568", "#2A8A96")
    _table(canvas, box, "7C 2H 9D")
    points = [(-74, 26), (-44, -8), (-14, 10), (14, 44), (44, -22), (72, -44)]
    glass = svg.polygon([(72, 72), (126, 126)], paint(None, DARK_BRASS, 26), closed=False)
    glass += svg.circle((0, 0), 104, paint(NIGHT, BRASS, 13)) + svg.circle((0, 0), 92, paint(None, LIGHT_BRASS, 1.5))
    glass += svg.polygon(points, paint(None, YOU, 6), closed=False)
    glass += "".join(svg.circle(at, 12 if at[1] > 40 else 8, paint(RIVAL if at[1] > 40 else CREAM)) for at in points)
    canvas.shape(Drawing(glass, _SQUARE), (box.centerx, box.y + 160))


def _ground(canvas: Canvas, box: FRect, colour: str, disc: str) -> None:
    draw_cloth(canvas, box, colour, rays=False)
    canvas.shape(Drawing(sunburst((0, 0), 140, disc), _SQUARE), (box.centerx, box.y + 164))


def _table(canvas: Canvas, box: FRect, cards: str) -> None:
    """The far edge of a table, with cards on it."""
    width, height = box.width, 170
    edge = f"M0 24Q{width / 2} -8 {width} 24"
    markup = svg.linear("felt", (0, 0), (0, height), (0, FELT, 1), (1, mix(FELT, NIGHT, 0.5), 1))
    markup += f'<path d="{edge}V{height}H0Z" {paint("url(#felt)")}/>'
    markup += "".join(f'<path d="{edge}" {paint(None, *line)}/>' for line in (("#6B3420", 14), (BRASS, 2)))
    canvas.shape(Drawing(markup, (0, -4, width, height + 4)), (box.x, box.bottom - height))
    draw_fan(canvas, _CLASSIC, parse_cards(cards), (box.centerx, box.bottom - 84), 88, 190)
