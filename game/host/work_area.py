"""The part of the desktop that taskbars and docks leave free. SDL knows it, but pygame does not pass it on."""

import ctypes
import sys

import pygame


def work_area() -> pygame.Rect:
    """Of the main screen, once the display has been started."""
    area = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    whole, free = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
    try:
        # Both names lead to the copy of SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        if sdl.SDL_GetDisplayBounds(0, whole) or sdl.SDL_GetDisplayUsableBounds(0, free):
            return area
    except (OSError, AttributeError):
        return area
    if list(free) == list(whole):
        return area.move(whole[0], whole[1])
    return pygame.Rect(*free).clip(*whole) or area
