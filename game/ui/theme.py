"""The colours, the fonts, and the size of the stage on which every screen is laid out."""

from enum import Enum
from pathlib import Path

import fontpkg_poppins
import fontpkg_righteous
import pygame

WIDTH, HEIGHT = 1600, 900
STAGE = pygame.FRect(0, 0, WIDTH, HEIGHT)

INK = "#14202E"
NIGHT = "#0C1622"
SLATE = "#2A3D52"
MUTED = "#9DB0BE"
CREAM = "#F6EBD0"
PAPER = "#FCF7EA"
RED = "#C92F35"
WINE = "#8E1F33"
BRASS = "#D9A84E"
LIGHT_BRASS = "#F8DF9A"
DARK_BRASS = "#94662A"
GOLD = "#FFD253"
YOU = "#5CC4EE"
RIVAL = "#F26B4E"
SIDES = (YOU, RIVAL, "#A5DB6B", "#D3A2FF")

TWO_COLOURS = {"S": INK, "H": RED, "D": RED, "C": INK}
FOUR_COLOURS = {**TWO_COLOURS, "D": "#1468C8", "C": "#14783C"}
LATIN_COLOURS = {"S": "#24569A", "H": RED, "D": "#A86200", "C": "#22743A"}


class Font(Enum):
    __hash__ = object.__hash__  # Enum's own is slow, and every line of text is looked up by its font

    DISPLAY = Path(fontpkg_righteous.ROOT) / "files" / "Righteous-Regular.ttf"
    BODY = Path(fontpkg_poppins.ROOT) / "files" / "Poppins-Medium.ttf"
    STRONG = Path(fontpkg_poppins.ROOT) / "files" / "Poppins-SemiBold.ttf"
    BOLD = Path(fontpkg_poppins.ROOT) / "files" / "Poppins-Bold.ttf"


def mix(colour: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(other, share))
