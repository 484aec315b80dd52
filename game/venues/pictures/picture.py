"""A picture as it was when its venue was read, and the frame that it is shown in."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

PictureBox = tuple[float, float, float, float]
Outline = tuple[int, int, int, int, int]  # a box that a picture is cut to, and the radius of its corners

PART = "data-cassino-part"  # the attribute that marks a portrait's moods, eyes and hands
MOODS = ("calm", "pleased", "shocked", "glum")
PARTS = (*(f"mood-{mood}" for mood in MOODS), *(f"eyes-{look}" for look in (*MOODS, "shut")), "hands")


class PictureFrame(NamedTuple):
    width: int
    height: int
    filled: bool = False  # a picture of another shape is trimmed to fill it, rather than fitted inside
    floor: int = 0  # what a picture that is too short stands on; otherwise it is centred
    outline: Outline | None = None

    def place(self, width: float, height: float, photograph: bool = False) -> PictureBox:
        """Where a picture of this shape goes. A `photograph` fills the frame, keeping more of its top."""
        zoom = (max if self.filled or photograph else min)(self.width / width, self.height / height)
        width, height = width * zoom, height * zoom
        top = max(0, self.floor - height) if self.floor else (self.height - height) / (4 if photograph else 2)
        return (self.width - width) / 2, top, width, height


PORTRAIT = PictureFrame(320, 360)
MEDALLION: Outline = 8, 13, 304, 304, 152  # for a photograph as a portrait
FIGURE = PictureFrame(80, 130, floor=122)
TABLE_ART = {
    "backdrop": PictureFrame(2400, 640, filled=True),
    "cloth": PictureFrame(2400, 1000, filled=True),
    "back": PictureFrame(200, 280, filled=True, outline=(0, 0, 200, 280, 14)),
    "stamp": PictureFrame(200, 200),
}


@dataclass(frozen=True)
class Picture:
    """It holds all that it shows, so no later edit can spoil it, and an edited file makes an unequal one."""

    file: Path
    frame: PictureFrame
    place: PictureBox  # in the frame
    outline: Outline | None
    digest: bytes  # of `content`
    content: bytes | str = field(compare=False, repr=False)  # a PNG or JPEG; or an SVG that names no file
    parts: frozenset[str] = frozenset()


Art = Path | Picture
"""One of the game's own SVG files, or a maker's picture."""
