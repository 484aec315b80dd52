"""Whose work the game stands on, over the title's sunset."""

import math
from collections.abc import Sequence

from game import __version__
from game.paths import ASSETS
from game.scenes.common.screen import Page
from game.text import Message, Text, verbatim
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, Font
from game.ui.widgets import Area, Column, Divider, Icon, Label, Panel, Paragraph, Row, Stack, Widget, grid

_ART = ASSETS / "title"
_HORIZON = 640

_Credit = tuple[str, Text]
LIBRARIES: Sequence[_Credit] = (
    ("Python · Pyodide · PyInstaller", Message("The language, everywhere")),
    ("pygame-ce · SDL", Message("Picture, sound and input")),
    ("PyTMX · polib", Message("Reading maps and translations")),
    ("resvg · Pillow", Message("Venue makers’ pictures")),
    ("FreeType · HarfBuzz", Message("The shapes of letters")),
    ("ICU · python-bidi", Message("Names in every script")),
    ("FindSystemFontsFilename", Message("Finding fonts for them")),
    ("platformdirs · filelock", Message("A safe place for saves")),
    ("LZ4 · tqdm", Message("Caching and progress bars")),
    ("Tcl/Tk · native-file-dialog", Message("Choosing a file")),
)
IN_A_BROWSER: Sequence[_Credit] = (
    *LIBRARIES[:3],
    ("FreeType", Message("The shapes of letters")),
    ("python-bidi", Message("Names in every script")),
    ("platformdirs", Message("A safe place for saves")),
    ("Pyodide", Message("Python in a browser")),
    ("Emscripten", Message("C in a browser")),
)
TYPEFACES = (
    ("Righteous", Font.DISPLAY, "Brian J. Bonislawsky"),
    ("Poppins", Font.BOLD, "The Poppins Project Authors"),
    ("FreeSans", Font.BODY, "GNU FreeFont"),
)


class Credits(Page):
    @property
    def moving(self) -> bool:
        return self.app.options.lively

    def content(self) -> Widget:
        return Widget()

    def build(self) -> Widget:
        roll = _roll(LIBRARIES if self.app.host.windowed else IN_A_BROWSER)
        return Stack([Area((70, 130, 640, 290), _billing()), Area((770, 56, 770, 770), roll), super().build()])

    def paint(self, canvas: Canvas) -> None:
        canvas.background("credits", _paint_sunset)
        age = self.age if canvas.options.lively else 0
        canvas.picture(svg.load(_ART / "liner.svg"), (420, _HORIZON + 44 + 3 * math.sin(age * 1.1)), 560)


def _billing() -> Widget:
    words = Message("The code, pictures, music and words were made for this game. Everyone you meet in it is invented.")
    return Column(
        [
            Icon(svg.load(_ART / "logo.svg"), 560),
            Label(Message("The Grand Tour").upper(), 30, CREAM, Font.DISPLAY, tracking=8),
            Label.capitals(Message("Version {version}", version=__version__), 17, GOLD),
            Paragraph(words, 21, align="centre", max_width=600, max_height=64),
        ],
        gap=6,
    )


def _roll(credited: Sequence[_Credit]) -> Widget:
    libraries = grid((_credit(name, Font.STRONG, 22, job) for name, job in credited), 2, (20, 9))
    faces = Row((_credit(name, font, 28, verbatim(maker)) for name, font, maker in TYPEFACES), gap=12)
    thanks = Message("With thanks to all who make these, and to everyone who has handed these card games down.")
    translations = Message("The translations are model-made, and have not been checked by native speakers.")
    licences = Message("Every build carries their licences, in {file}.", file="LICENCES.txt")
    return Panel(
        [
            Label.heading(Message("Credits"), 50, tracking=2, height=64),
            Divider(Message("Built with")),
            libraries,
            Divider(Message("Typefaces")),
            faces,
            Divider(),
            Paragraph(translations, 17, MUTED, align="centre", max_height=48),
            Paragraph(thanks, 19, LIGHT_BRASS, align="centre", max_height=56),
            Label(licences, 17, MUTED, Font.BODY),
        ],
        pad=(36, 22, 36, 26),
        justify="spread",
        cut=22,
    )


def _credit(name: str, font: Font, size: float, detail: Text) -> Widget:
    return Column([Label(verbatim(name), size, CREAM, font), Label(detail, 17, MUTED, Font.BODY)], grow=1)


def _paint_sunset(canvas: Canvas) -> None:
    canvas.clear(NIGHT)
    scenery(canvas, svg.load(_ART / "poster.svg"), (-1040, -260), bleed=True)
    x, y, width, height = canvas.bounds
    box = svg.grown((x, y, width, height), 4)
    shade = svg.linear("dusk", (0, 0), (0, 520), (0, NIGHT, 0.9), (0.7, NIGHT, 0.6), (1, NIGHT, 0))
    markup = shade + svg.rectangle(box, 0, paint("url(#dusk)"))
    for inset, line in ((18, 2), (25, 1)):
        markup += svg.chamfer(svg.grown(box, -inset), 22, paint(None, BRASS, line, 0.35 * line))
    scenery(canvas, Drawing(markup, box), box[:2])
    grain(canvas)
