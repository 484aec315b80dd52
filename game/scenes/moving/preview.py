"""What an import will replace, beside what it brings."""

from game.play.display_names import person_name
from game.play.formats.file_names import FINISHED, UNFINISHED
from game.play.moving.save_set import SaveSet
from game.play.profiles import Roster
from game.scenes.common.app import GameApp
from game.scenes.common.dates import short_date
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import Sheet
from game.scenes.moving.unpacking import Unpacking
from game.storage.archive import shown
from game.text import Message, Text, all_of, counted, number, verbatim
from game.ui.theme import BRASS, GOLD, MUTED, RIVAL, Font
from game.ui.widgets import Button, Column, Divider, Label, Panel, Paragraph, Portrait, Row, Widget, grid

_MOST_NAMED = 3  # venues


class ImportPreview(Sheet):
    heading = Message("Replace the saves here?")
    guarded = True
    width = 1440
    margins = (40, 12, 40, 30)

    def __init__(self, app: GameApp, here: SaveSet, incoming: SaveSet) -> None:
        super().__init__(app)
        self._incoming = incoming
        arriving = Message("In the file, from {day}", day=short_date(incoming.made))
        self._sides = [
            (Message("Here now, to be replaced"), Message("Venues of the same name"), RIVAL, here, here.roster),
            (arriving, Message("Your own venues"), BRASS, incoming, incoming.roster),
        ]

    def content(self) -> Widget:
        words = Message(
            "The settings are replaced too, and any other venues here stay."
            " A backup is kept: “Undo the last import” brings it back."
        )
        if not self.app.host.windowed:
            words = Message(
                "The settings are replaced too. Your own venues are left out, as a browser cannot open them."
                " A backup is kept: “Undo the last import” brings it back."
            )
        buttons = [
            self.back_button(Message("Keep what is here"), min_width=340, height=64),
            Button(Message("Replace"), self._replace, primary=True, min_width=340, height=64),
        ]
        sides = Row((_side(*side) for side in self._sides), gap=24)
        return Column([sides, Paragraph(words, 21, align="centre"), Row(buttons, gap=24, justify="centre")], gap=20)

    def _replace(self) -> None:
        """Every other scene goes first, so that whatever it keeps on leaving is in the backup."""
        self.app.stack.replace(self.app.stack.scenes[0], Unpacking(self.app, self._incoming))


def _side(title: Text, venues: Text, line: str, saves: SaveSet, roster: Roster) -> Widget:
    columns = 3 if len(roster.profiles) > 6 else 2
    people = grid((_person(roster, key) for key in roster.profiles), columns, (10, 10))
    facts = (
        (Message("Unfinished matches"), number(saves.count(UNFINISHED))),
        (Message("Matches to review"), number(saves.count(FINISHED))),
        (venues, _venues(saves.venues)),
    )
    rows = (
        Row(
            [
                Label(name, 21, MUTED, Font.BODY, "left"),
                Paragraph(value, 21, GOLD, Font.STRONG, "right", grow=1, max_height=56),
            ],
            gap=20,
        )
        for name, value in facts
    )
    items = [Label.heading(title, 28), people, Widget(grow=1), Divider(), *rows]
    return Panel(items, finish="plain", line=line, gap=10, pad=(24, 18), grow=1)


def _person(roster: Roster, key: str) -> Widget:
    profile, played = roster.profile(key), roster.career(key).statistics.overall.played
    name = Label(person_name(profile.name), 21, align="left")
    record = Label(counted("{n} match", "{n} matches", played), 17, MUTED, Font.BODY, "left")
    return Row([Portrait(portrait_of(profile.face), 28), Column([name, record], justify="centre", grow=1)], gap=10)


def _venues(venues: list[str]) -> Text:
    named = [verbatim(shown(venue)) for venue in venues[:_MOST_NAMED]]
    more = [counted("{n} more", "{n} more", len(venues) - _MOST_NAMED)] if venues[_MOST_NAMED:] else []
    return all_of([*named, *more]) if venues else number(0)
