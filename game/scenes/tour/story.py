"""Scenes of the story, a line at a time, over their venue's backdrop."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.play.display_names import person_name
from game.play.tour.story import Episode, as_told
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at, portrait_of
from game.scenes.common.screen import Prompt, Screen
from game.scenes.tour.widgets import SKIP, paper
from game.text import Message, Text
from game.ui import images, portrait, svg
from game.ui.actions import Action, Device, Input, Press
from game.ui.canvas import Canvas
from game.ui.cards import card_image, face_of
from game.ui.motion import ease_out
from game.ui.ornaments import sunburst
from game.ui.scenery import grain, scenery, vignette
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, SLATE, WIDTH, Font
from game.ui.widgets import Anchor, Button, Column, Hotspot, Icon, Label, Panel, Paragraph, Row, Stack, Tool, Widget
from game.venues.story import TRAVELLER, Speaker, StoryLine

_NEXT = Message("Next")

_LEDGE = 624  # the speakers stand behind it
_SIDES = (330, WIDTH - 330)
_SPEAKING, _LISTENING = 1.75, 1.45  # a portrait's zoom
_STEP_UP = 0.22  # seconds


class StoryScreen(Screen):
    """A scene counts as seen once it has been read to its end or skipped."""

    guarded = True

    def __init__(self, app: GameApp, episodes: Sequence[Episode]) -> None:
        super().__init__(app, menu=False)
        self._episodes = episodes
        self._lines = [(episode, place) for episode in episodes for place in range(len(episode.scene.lines))]
        self._at, self._since_line = 0, 0.0

    @property
    def episode(self) -> Episode:
        return self._lines[self._at][0]

    @property
    def line(self) -> StoryLine:
        return self.episode.scene.lines[self._lines[self._at][1]]

    @property
    def words(self) -> Text:
        return as_told(self.app.tour, self.episode.venue, self.line)[0]

    @property
    def moving(self) -> bool:
        return self._since_line < _STEP_UP

    def enter(self) -> None:
        self.show(0)

    def prompts(self) -> Sequence[Prompt]:
        pad = self.app.inputs.device is Device.PAD
        return (Action.PICK if pad else Action.CONFIRM, _NEXT), (Action.BACK, SKIP)

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.PICK | Action.CONFIRM | Action.RIGHT):
                self.advance()
            case Press(Action.LEFT):
                self.show(max(0, self._at - 1))
            case Press(Action.BACK | Action.MENU):
                self.back()
            case Press():
                pass
            case _:
                self.focus.handle(given)

    def back(self) -> None:
        for episode in self._episodes:
            self.app.tour.mark_done(episode.venue, episode.deed)
        self.close()

    def advance(self) -> None:
        if self._at + 1 == len(self._lines):
            self.back()
            return
        if self._lines[self._at + 1][0] is not self.episode:
            self.app.tour.mark_done(self.episode.venue, self.episode.deed)
        self.show(self._at + 1)

    def show(self, at: int) -> None:
        self._at, self._since_line = at, 0
        if self.line.written or self.line.card or self.line.face_down:
            self.app.audio.play("rustle" if self.line.written else "flip")
        if self.line.who in ("", TRAVELLER) or self.line.written:
            self.app.audio.play("menu-move")
        else:
            self.app.audio.voice(self.line.who)

    def update(self, seconds: float) -> None:
        self._since_line += seconds

    def state(self) -> object:
        return self._at

    def build(self) -> Widget:
        note = Anchor("center", (WIDTH / 2, 360), paper(self.words)) if self.line.written else None
        skip = Anchor(
            "topright", (WIDTH - 24, 18), Tool(SKIP, self.back, shortcut=Action.BACK, height=50), outward=True
        )
        panel = Anchor("midbottom", (WIDTH / 2, 850), self._panel())
        return Stack([Hotspot(Message("Read on"), self.advance, backdrop=True), self.title_plate(), note, panel, skip])

    def title_plate(self) -> Widget | None:
        venue, scene = self.episode
        words = Label.capitals(venue.title, tracking=1), Label.heading(scene.title, 34)
        plate = Panel(words, finish="plain", cut=12, pad=(34, 10, 34, 8), min_width=360, max_width=900)
        return Anchor("midtop", (WIDTH / 2, 18), plate)

    def paint(self, canvas: Canvas) -> None:
        backdrop = decor_at(self.app, self.episode.venue).backdrop
        canvas.background(("story", backdrop), partial(_paint_stage, svg.load(backdrop)))
        risen = ease_out(self._since_line / _STEP_UP) if canvas.options.lively else 1
        for x, line in zip(_SIDES, self._on_stage(), strict=True):
            if line:
                self._draw_speaker(canvas, line, x, risen)
        if card := self.line.card:
            face = face_of(Rules.of("classic"), card)
            canvas.stamp(card_image(canvas, face, 220, -5), (WIDTH / 2, 370 - 14 * risen))
        elif self.line.face_down:
            back = self.episode.venue.back or decor_at(self.app, None).back
            canvas.stamp(card_image(canvas, back, 220, 5), (WIDTH / 2, 370 - 14 * risen))

    def speaker(self, who: str) -> Speaker:
        if who != TRAVELLER:
            return self.episode.venue.story.speakers[who]
        profile = self.app.saves.profile
        return Speaker(who, person_name(profile.name), portrait_of(profile.face))

    def mood_of(self, line: StoryLine) -> str:
        return as_told(self.app.tour, self.episode.venue, line)[1]

    def _on_stage(self) -> list[StoryLine | None]:
        """The latest line from the left, and from the right. The traveller, if they speak at all, has the left."""
        lines = self.episode.scene.lines
        spoken = [line.who for line in lines if line.who]
        left = TRAVELLER if TRAVELLER in spoken else next(iter(spoken), "")
        sides: list[StoryLine | None] = [StoryLine(left, self.words) if left == TRAVELLER else None, None]
        for line in lines[: self._lines[self._at][1] + 1]:
            if line.who:
                sides[line.who != left] = line
        # Whoever has written is there only while their letter is read.
        return [None if line and line.written and line is not self.line else line for line in sides]

    def _draw_speaker(self, canvas: Canvas, line: StoryLine, x: float, risen: float) -> None:
        art, mood = self.speaker(line.who).portrait, self.mood_of(line)
        speaking = line is self.line
        if line.written:
            portrait.token(canvas, art, (x + (40 if x > WIDTH / 2 else -40), 360), 150, mood, GOLD)
            return
        zoom = _SPEAKING if speaking else _LISTENING
        width, height = portrait.SIZE[0], portrait.TABLE_EDGE
        if speaking:
            disc = Drawing(sunburst((0, 0), 150, "#1F6E70"), (-156, -156, 312, 256))
            canvas.blit(images.drawn(disc, zoom), (x - 156 * zoom, _LEDGE - 256 * zoom), risen)
        sunk = 14 * (1 - risen) if speaking else 0
        box = FRect(x - width * zoom / 2, _LEDGE - height * zoom, width * zoom, height * zoom)
        body = images.drawn(portrait.body(art, mood).cut((0, 0, width, height)), zoom)
        canvas.blit(body, (box.x, box.y + sunk), crop=(0, 0, box.width, box.height - sunk))

    def _panel(self) -> Widget:
        line, (episode, place) = self.line, self._lines[self._at]
        speaker = self.speaker(line.who) if line.who else None
        said: list[Widget] = [Paragraph(self.words, 27, LIGHT_BRASS, grow=1)]
        if line.written:
            sender = Message("From {name}", name=speaker.name) if speaker else Message("You read it twice.")
            said = [Paragraph(sender, 27, LIGHT_BRASS, grow=1)]
        elif speaker:
            name = Label(speaker.name, 30, GOLD, Font.DISPLAY, "left", height=44)
            said = [name, Paragraph(self.words, 26, CREAM, middle=False, grow=1)]
        dots = (
            Icon(_dot(GOLD if each == place else MUTED if each < place else SLATE), 12)
            for each in range(len(episode.scene.lines))
        )
        label = self.last_label if self._at + 1 == len(self._lines) else _NEXT
        button = Button(label, self.advance, key=_NEXT, primary=True, shortcut=Action.CONFIRM, height=58)
        onward = Column([button, Row(dots, gap=10, justify="centre")], gap=18, justify="centre", min_width=230)
        row = Row([Column(said, pad=(0, 16), grow=1), onward], gap=30, grow=1)
        return Panel([row], pad=(40, 0, 30, 0), cut=20, width=1320, height=200)

    @property
    def last_label(self) -> Text:
        return Message("Continue")


def _dot(colour: str) -> Drawing:
    return Drawing(svg.star((0, 0), 6, paint(colour), 4, 0.7), (-6, -6, 12, 12))


def _paint_stage(backdrop: Drawing, canvas: Canvas) -> None:
    canvas.clear(NIGHT)
    scenery(canvas, backdrop, (-400, _LEDGE - 600), bleed=True)
    x, y, width, height = canvas.bounds
    markup = svg.radial("ledge", (WIDTH / 2, _LEDGE), 950, (0, "#1F6E70", 1), (1, "#101B30", 1))
    markup += svg.rectangle((x, y, width, height), 0, paint(NIGHT, opacity=0.28))
    markup += svg.rectangle((x - 8, _LEDGE + 3, width + 16, height), 0, paint("url(#ledge)", BRASS, 6))
    scenery(canvas, Drawing(markup, (x, y, width, height)), (x, y))
    vignette(canvas)
    grain(canvas)
