"""The sizes of window that the game is made for."""

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 4320)
