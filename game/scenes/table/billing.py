"""The head-to-head record, billed over the cloth like a prize fight while the first cards are shuffled and dealt."""

from collections.abc import Iterable, Sequence

from game.engine.events import Event, Played
from game.play.head_to_head import HEAD_TO_HEAD_TOPIC, Rivalries, Rivalry, Team
from game.play.parties import Party
from game.play.record import Setup
from game.play.save_store import SaveStore
from game.scenes.table.scene import Overlay
from game.text import Message, Text, counted, verbatim
from game.ui.theme import BRASS, CREAM, MUTED, NIGHT, SIDES, SLATE, Font
from game.ui.widgets import (
    Area,
    Column,
    Divider,
    Label,
    Panel,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    SideName,
    Widget,
    grid,
)

_HEADING = Message("Head to head")
_TOP, _HEIGHT = 340, 288  # between the names and the curtain
_DASH = verbatim("–")


class Billing(Overlay):
    """It asks for no press and holds nothing up.

    As soon as a hand or a move is shown it gives up the cloth for the corner, and it goes with a person's first move.
    """

    def __init__(self, saves: SaveStore, setup: Setup) -> None:
        statistics = {profile.id: saves.statistics(profile.id) for profile in saves.profiles}
        record = Rivalries(setup, saves.shared(HEAD_TO_HEAD_TOPIC), statistics)
        self._sides, self._people = record.of_sides(), record.of_people()
        self._setup, self._side_of = setup, setup.rules.side_of
        self._on_cloth = self._in_sight = bool(self._people)

    def update(self, seconds: float) -> None:
        if self.table.tabletop.cards.near is not None or self.table.animator.presenting:
            self._on_cloth = False

    def shown(self, event: Event) -> None:
        if isinstance(event, Played):
            self._on_cloth, self._in_sight = False, self._in_sight and event.seat not in self._setup.people

    def state(self) -> object:
        return self._on_cloth, self._in_sight

    def widgets(self) -> Iterable[Widget]:
        tabletop = self.table.tabletop
        if self._on_cloth:
            frame = tabletop.cards.grid.frame.inflate(6, 0)
            bill = Panel([Divider(_HEADING, height=28), *self._bill()], gap=6, pad=(24, 14, 24, 20), cut=18)
            yield Area((frame.x, _TOP, frame.width, _HEIGHT), bill)
        elif self._in_sight and not tabletop.note:
            items = Label.capitals(_HEADING, height=26), self._in_brief()
            yield Area(tabletop.layout.corner, Panel(items, pad=(10, 4, 10, 10), finish="plain", cut=12))

    def _bill(self) -> Sequence[Widget]:
        """Two sides have the top of the bill. Wherever there are more than two people, each two have a ticket."""
        sides, people = self._sides, self._people
        if sides and len(people) == 1:
            return [self._main_bout(sides, 76)]
        if sides:
            return self._main_bout(sides, 46), Row((_ticket(self._bout(each, 22)) for each in people), gap=10)
        if len(people) == 3:
            return [Row((_ticket(self._bout(each, 44), *self._small_print(each)) for each in people), gap=12, grow=1)]
        return [grid((_ticket(self._bout(each, 42)) for each in people), 3, (12, 8), grow=1)]

    def _in_brief(self) -> Widget:
        if self._sides:
            return self._bout(self._sides, 38 if len(self._people) == 1 else 21, grow=1)
        columns = len(self._people) // 3
        return grid((self._bout(each, 22 - 4 * columns) for each in self._people), columns, (18, 2), grow=1)

    def _main_bout(self, rivalry: Rivalry, radius: float) -> Widget:
        def corner(place: int) -> Widget:
            team = rivalry.teams[place]
            name = SideName(self._side_of(team[0]), self._name(team), 28, CREAM, Font.DISPLAY, mark=16, height=40)
            return Column([self._faces(rivalry, place, radius), name], gap=4, justify="centre", grow=1)

        played = Label(_played(rivalry), 20, MUTED, Font.BODY, height=30)
        middle = Column([self._score(rivalry, 44 + radius * 0.75), played], justify="centre", width=320)
        return Row([corner(0), middle, corner(1)], gap=10, grow=1)

    def _bout(self, rivalry: Rivalry, radius: float, grow: float = 0) -> Widget:
        first, second = (self._faces(rivalry, place, radius) for place in (0, 1))
        return Row([first, self._score(rivalry, 8 + radius * 0.75, grow=1), second], gap=4, grow=grow)

    def _small_print(self, rivalry: Rivalry) -> Sequence[Widget]:
        one, other = (self._name(team) for team in rivalry.teams)
        names = Paragraph(Message("{one} v {other}", one=one, other=other), 21, CREAM, Font.STRONG, "centre", height=56)
        return names, Label(_played(rivalry), 17, MUTED, Font.BODY)

    def _score(self, rivalry: Rivalry, size: float, grow: float = 0) -> Widget:
        first, second = (
            Label(wins, size, SIDES[self._side_of(team[0])], Font.BOLD)
            for team, wins in zip(rivalry.teams, rivalry.wins, strict=True)
        )
        return Row([first, Label(_DASH, size * 0.6, BRASS), second], gap=size / 8, justify="centre", grow=grow)

    def _faces(self, rivalry: Rivalry, place: int, radius: float) -> Widget:
        """Whoever leads is pleased about it."""
        team, sitters = rivalry.teams[place], self.table.tabletop.sitters
        mood = "pleased" if rivalry.wins[place] > rivalry.wins[1 - place] else "calm"
        faces = (Portrait(sitters[seat].portrait, radius, mood, SIDES[self._side_of(seat)]) for seat in team)
        return Row(faces, gap=radius / 6, justify="centre")

    def _name(self, team: Team) -> Text:
        return Party(tuple(self.table.tabletop.sitters[seat].name for seat in team)).name


def _ticket(*items: Widget) -> Widget:
    return Rounded(items, pad=(12, 6), radius=12, fill=NIGHT, line=SLATE, justify="centre", grow=1)


def _played(rivalry: Rivalry) -> Text:
    if not rivalry.played:
        return Message("This is their first match")
    return counted("after {n} match", "after {n} matches", rivalry.played)
