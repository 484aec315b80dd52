"""Who is playing: switching, adding, renaming and deleting profiles."""

from functools import partial

from game.play.display_names import person_name
from game.play.profiles import Profile
from game.scenes.common.dialogues import Question
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.screen import Sheet
from game.text import Message, counted
from game.ui.theme import MUTED, Font
from game.ui.widgets import Button, Column, Label, Option, Row, Widget

_ACROSS = 3


class Profiles(Sheet):
    heading = Message("Who is playing?")
    width = 1040

    def content(self) -> Widget:
        saves = self.app.saves
        options = [self._option(profile) for profile in saves.profiles]
        rows = (Row(options[at : at + _ACROSS], gap=14, justify="centre") for at in range(0, len(options), _ACROSS))
        figures = saves.statistics(saves.profile.id).overall
        record = counted(
            "{name}: {n} win of {played} played",
            "{name}: {n} wins of {played} played",
            figures.wins,
            name=person_name(saves.profile.name),
            played=figures.played,
        )
        buttons = (
            Button(Message("New profile"), self._ask_for_name, grow=1),
            Button(Message("Rename"), self._rename, grow=1),
            Button(Message("Delete"), self._delete, grow=1),
            self.back_button(Message("Done"), primary=True, grow=1),
        )
        about = Label(record, 21, MUTED, Font.BODY, height=60)
        return Column([*rows, about, Row(buttons, gap=16, height=58)], gap=14, pad=(0, 8, 0, 0))

    def _option(self, profile: Profile) -> Option:
        switch, chosen = partial(self.app.saves.switch, profile.id), profile == self.app.saves.profile
        name = person_name(profile.name)
        return Option(name, switch, key=profile.id, chosen=chosen, first=chosen, width=304, height=62)

    def _ask_for_name(self) -> None:
        self.open(NameEntry(self.app, Message("A new profile"), "", self._add))

    def _add(self, name: str) -> None:
        self.app.saves.switch(self.app.saves.add_profile(name).id)

    def _rename(self) -> None:
        profile = self.app.saves.profile
        self.open(NameEntry(self.app, Message("Rename"), profile.name, partial(self.app.saves.rename, profile.id)))

    def _delete(self) -> None:
        profile = self.app.saves.profile
        warning = Message("Its statistics, progress and unfinished matches go with it, for good.")
        answers = (Message("Keep it"), None), (Message("Delete"), partial(self.app.saves.delete, profile.id))
        self.open(Question(self.app, Message("Delete {name}?", name=person_name(profile.name)), warning, answers))
