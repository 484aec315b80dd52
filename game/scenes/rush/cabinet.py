"""Rush's cabinet: its name, its medals, and where things are on it."""

from pygame import FRect

from game.play.rush.targets import Medal
from game.play.rush.tuning import HAND
from game.scenes.cabinets.cloth import CabinetCloth
from game.scenes.cabinets.fittings import artwork
from game.text import Message
from game.ui.sprite import Pose
from game.ui.svg import Drawing

RUSH = Message("Rush")
CLOTH = CabinetCloth((800, 352))
TABLE_AREA = CLOTH.area
SCORE = (800, 82)
NAME = (212, 64)
NEXT = Pose(160, 310, 100)
COMBO = (1440, 310)
JOKER = Pose(68, 850, 60, -8)
TIME = (1532, 850)
BUTTONS = FRect(132, 810, 1336, 90)  # between those two
BOSS = FRect(14, 10, 496, 122)
RACK = FRect(48, 609, 239, 186)
CHASE = FRect(1313, 609, 239, 186)
SUMS_Y = 564

_HAND_CARD, _HAND_STEP = 146, 236


def hand_pose(place: int) -> Pose:
    return Pose(TABLE_AREA.centerx + (place - (HAND - 1) / 2) * _HAND_STEP, 708, _HAND_CARD)


def medal_drawing(medal: Medal) -> Drawing:
    return artwork(f"medal-{medal}")
