"""Who is playing: switching, adding, renaming and deleting profiles, and changing their faces."""

from functools import partial

from game.play.display_names import person_name
from game.play.profiles import Profile
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.dialogues import Question
from game.scenes.common.face_picker import FaceOffer, change_face, offer_face
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.screen import Sheet
from game.text import Message, counted
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Button, Column, Hotspot, Label, Portrait, Rounded, Row, Widget

_ACROSS = 3


class Profiles(Sheet):
    heading = Message("Who is playing?")
    width = 1160

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._just_added = False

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
            Button(Message("Change face"), partial(change_face, self.app), grow=1),
            Button(Message("Delete"), self._delete, grow=1),
            self.back_button(Message("Done"), primary=True, grow=1),
        )
        about = Label(record, 21, MUTED, Font.BODY, height=60)
        return Column([*rows, about, Row(buttons, gap=16, height=58)], gap=14, pad=(0, 8, 0, 0))

    def state(self) -> object:
        return self.focus.identity

    def _option(self, profile: Profile) -> Widget:
        name, chosen = person_name(profile.name), profile == self.app.saves.profile
        focused = self.focus.identity == profile.id
        face = Portrait(portrait_of(profile.face), 38, "pleased" if chosen else "calm")
        words = Label(name, 24, INK if chosen else GOLD if focused else CREAM, align="left", grow=1)
        fill, line = LIGHT_BRASS if chosen else NIGHT, GOLD if focused else SLATE
        plate = Rounded([Row([face, words], gap=14)], pad=(10, 7), radius=12, fill=fill, line=line, width=344)
        return Hotspot(name, partial(self._switch, profile.id), plate, key=profile.id, first=chosen, reachable=True)

    def _switch(self, profile_id: str) -> None:
        self.app.saves.switch(profile_id)
        offer_face(self.app)

    def resume(self) -> None:
        """A new profile's face is asked for once its name has been."""
        if self._just_added:
            self._just_added = False
            self.open(FaceOffer(self.app))

    def _ask_for_name(self) -> None:
        self.open(NameEntry(self.app, Message("A new profile"), "", self._add))

    def _add(self, name: str) -> None:
        self.app.saves.switch(self.app.saves.add_profile(name).id)
        self._just_added = True

    def _rename(self) -> None:
        profile = self.app.saves.profile
        self.open(NameEntry(self.app, Message("Rename"), profile.name, partial(self.app.saves.rename, profile.id)))

    def _delete(self) -> None:
        profile = self.app.saves.profile
        warning = Message("Its statistics, progress and unfinished matches go with it, for good.")
        answers = (Message("Keep it"), None), (Message("Delete"), partial(self._remove, profile.id))
        self.open(Question(self.app, Message("Delete {name}?", name=person_name(profile.name)), warning, answers))

    def _remove(self, profile_id: str) -> None:
        self.app.saves.delete(profile_id)
        offer_face(self.app)
