"""In a browser no installed font can be opened, so the browser itself draws whatever the game's own fonts cannot."""

import math
from typing import Any

import pygame

_ASCENT, _HEIGHT = 1.2, 1.7  # by the size: room for stacked marks


class PageFont:
    """As much of `pygame.Font` as lettering uses."""

    def __init__(self, size: int, bold: bool, right_to_left: bool) -> None:
        self._size = size
        self._style = f"{600 if bold else 500} {size}px sans-serif"
        self._direction = "rtl" if right_to_left else "ltr"
        self._ruler = self._pen(1, 1)

    def get_ascent(self) -> int:
        return math.ceil(self._size * _ASCENT)

    def size(self, text: str) -> tuple[int, int]:
        return math.ceil(self._ruler.measureText(text).width), math.ceil(self._size * _HEIGHT)

    def render(self, text: str, antialias: bool, colour: str) -> pygame.Surface:
        size = self.size(text)
        pen = self._pen(*size)
        pen.fillStyle = colour
        pen.fillText(text, 0, self.get_ascent())
        return pygame.image.frombytes(pen.getImageData(0, 0, *size).data.to_bytes(), size, "RGBA")

    def _pen(self, width: int, height: int) -> Any:
        import js

        pen = js.OffscreenCanvas.new(width, height).getContext("2d")
        pen.font, pen.direction, pen.textAlign = self._style, self._direction, "left"
        return pen
