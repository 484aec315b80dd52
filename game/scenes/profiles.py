"""Who is playing: switching, adding, renaming and deleting profiles."""

from functools import partial

from pygame import FRect

from game.play import words
from game.scenes.house import House
from game.scenes.name_entry import NameEntry
from game.scenes.question import Question
from game.scenes.screen import Sheet, row
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.theme import MUTED
from game.ui.widgets import Button, Option, Widget

_ACROSS = 3


class Profiles(Sheet):
    heading = "Who is playing?"

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.resume()

    def resume(self) -> None:
        keeper = self.house.keeper
        profiles = keeper.profiles
        box = self.centre(1040, 290 + 76 * -(-len(profiles) // _ACROSS))
        widgets: list[Widget] = []
        for start in range(0, len(profiles), _ACROSS):
            line = profiles[start : start + _ACROSS]
            width = 318 * len(line) - 14
            rects = row((box.centerx - width / 2, box.y + 124 + 76 * (start // _ACROSS), width, 62), len(line), 14)
            for rect, profile in zip(rects, line, strict=True):
                widgets.append(
                    Option(rect, profile.name, partial(self._switch, profile.id), chosen=profile == keeper.profile)
                )
        current = widgets[profiles.index(keeper.profile)]
        new, rename, delete, done = row(FRect(box.x + 50, box.bottom - 94, 940, 58), 4)
        widgets += [
            Button(new, "New profile", lambda: self.open(NameEntry(self.house, "A new profile", "", self._add))),
            Button(rename, "Rename", self._rename),
            Button(delete, "Delete", self._delete),
            Button(done, "Done", self.back, primary=True, shortcut=Action.BACK),
        ]
        self.focus.set(widgets, current)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        profile = self.house.keeper.profile
        figures = self.house.keeper.statistics(profile.id).overall
        about = f"{profile.name}: {words.counted(figures.wins, 'win')} of {figures.played} played"
        canvas.text(about, (self.box.centerx, self.box.bottom - 132), 21, MUTED, Font.BODY, width=900)

    def _switch(self, profile: str) -> None:
        self.house.keeper.switch(profile)
        self.resume()

    def _add(self, name: str) -> None:
        self.house.keeper.switch(self.house.keeper.add_profile(name).id)

    def _rename(self) -> None:
        profile = self.house.keeper.profile
        self.open(NameEntry(self.house, "Rename", profile.name, partial(self.house.keeper.rename, profile.id)))

    def _delete(self) -> None:
        profile = self.house.keeper.profile

        def delete() -> None:
            self.house.keeper.delete(profile.id)
            self.resume()

        warning = "Its statistics, progress and unfinished matches go with it, for good."
        self.open(Question(self.house, f"Delete {profile.name}?", warning, (("Keep it", None), ("Delete", delete))))
