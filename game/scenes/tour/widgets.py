"""The widgets and words that the tour's screens share."""

from collections.abc import Sequence

from pygame import FRect

from game.play.tour.progress import HeadToHead
from game.play.tour.tour import Stars
from game.scenes.tour import marks
from game.text import BLANK, Message, Text, counted
from game.ui.canvas import Canvas
from game.ui.portrait import token
from game.ui.svg import Drawing
from game.ui.theme import DARK_BRASS, GOLD, INK, MUTED, PAPER, WIDTH, Font
from game.ui.widgets import Anchor, Column, Divider, Icon, Label, Painted, Panel, Paragraph, Rounded, Row, Stack, Widget
from game.venues.venue import Opponent, Speech, VenueHost

KEEPSAKE = Message("Keepsake")
PASSPORT = Message("Passport")
SKIP = Message("Skip")
WORLD_CHAMPION = Message("Champion of the world").upper()
SPEAKER_RADIUS = 92
SPEECH_AT = (WIDTH / 2, 850)  # the middle of the panel's lower edge


def star_goals(opponent: Opponent) -> tuple[Text, ...]:
    return Message("Win the match"), *(feat.text for feat in opponent.challenge.feats)


def stars_won(stars: int, most: int) -> Text:
    return counted("{stars} of {n} star", "{stars} of {n} stars", most, stars=stars)


def rivals_beaten(beaten: int, rivals: int) -> Text:
    return Message("{beaten} of {rivals} beaten", beaten=beaten, rivals=rivals)


def won_and_lost(standing: HeadToHead) -> Text:
    return Message("Won {wins} · Lost {losses}", wins=standing.wins, losses=standing.losses)


def star_row(stars: Stars, size: float) -> Widget:
    return Row((Icon(marks.star(earned), size, width=size) for earned in stars), gap=size * 0.15, justify="centre")


def badged(plate: Widget, badge: Drawing | None, size: float) -> Widget:
    corner = badge and Painted(lambda canvas, rect: canvas.picture(badge, (rect.right - 4, rect.y + 2), size))
    return Stack([plate, corner])


def header(title: Text, subtitle: Text, tools: Sequence[Widget]) -> Widget:
    words = Label(title, 27, font=Font.DISPLAY, align="left"), Label.capitals(subtitle, align="left", tracking=1)
    plate = Panel(words, finish="plain", cut=12, pad=(18, 7, 18, 8), min_width=320)
    left, right = Anchor("topleft", (24, 14), plate), Anchor("topright", (WIDTH - 24, 14), Row(tools, gap=8, height=50))
    left.outward = right.outward = True
    return Stack([left, right])


def paper(words: Text, width: float = 480) -> Widget:
    """A letter, a telegram or a keepsake."""
    lines = [Divider(), Paragraph(words, 25, INK, align="centre", grow=1), Divider()]
    return Rounded(lines, radius=4, fill=PAPER, line=DARK_BRASS, pad=(36, 22), gap=16, width=width, min_height=240)


def speech_panel(speech: Speech, buttons: Sequence[Widget], stars: Stars = (), subject: Text = BLANK) -> Widget:
    """With no speaker, the words are about `subject`."""
    told = Label(subject, 30, GOLD, Font.DISPLAY, "left", height=44), Paragraph(speech.words, 23, middle=False)
    said: list[Widget] = [Column(told, pad=(18, 12, 0, 12), grow=1)]
    if speaker := speech.speaker:

        def face(canvas: Canvas, rect: FRect) -> None:  # it stands out above the panel
            token(canvas, speaker.portrait, (rect.centerx - 2, rect.bottom - 106), SPEAKER_RADIUS)

        beside = star_row(stars, 22)
        if isinstance(speaker, VenueHost) and speaker.explains:  # otherwise it is what they say
            beside = Paragraph(speaker.about, 16, MUTED, grow=1)
        name = Row([Label(speaker.name, 30, GOLD, Font.DISPLAY, max_width=400), beside], gap=20, height=44)
        words = Column([name, Paragraph(speech.words, 23, middle=False)], pad=(0, 12), grow=1)
        said = [Painted(face, width=188), words]
    answers = Column(buttons, gap=14, justify="centre", min_width=254, max_width=330)
    row = Row([*said, answers], gap=20, grow=1)
    return Panel([row], pad=(26, 0), cut=20, width=1140, min_height=160, max_height=210)


def on_sale(home_game: Opponent) -> Text:
    return Message("The pedlar sells a home game: {game}.", game=home_game.challenge.rules.game.title)
