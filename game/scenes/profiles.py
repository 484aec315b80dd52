"""Who is playing: switching, adding, renaming and deleting profiles."""

from functools import partial

from pygame import FRect

from game.play import words
from game.scenes.common.app import GameApp
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.old_screen import Sheet, row
from game.scenes.common.question import Question
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Option, Widget
from game.ui.theme import MUTED

_ACROSS = 3


class Profiles(Sheet):
    heading = "Who is playing?"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        saves = self.app.saves
        profiles = saves.profiles
        box = self.centre(1040, 290 + 76 * -(-len(profiles) // _ACROSS))
        widgets: list[Widget] = []
        for start in range(0, len(profiles), _ACROSS):
            line = profiles[start : start + _ACROSS]
            width = 318 * len(line) - 14
            rects = row((box.centerx - width / 2, box.y + 124 + 76 * (start // _ACROSS), width, 62), len(line), 14)
            for rect, profile in zip(rects, line, strict=True):
                widgets.append(
                    Option(rect, profile.name, partial(self._switch, profile.id), chosen=profile == saves.profile)
                )
        current = widgets[profiles.index(saves.profile)]
        new, rename, delete, done = row(FRect(box.x + 50, box.bottom - 94, 940, 58), 4)
        widgets += [
            Button(new, "New profile", lambda: self.open(NameEntry(self.app, "A new profile", "", self._add))),
            Button(rename, "Rename", self._rename),
            Button(delete, "Delete", self._delete),
            Button(done, "Done", self.back, primary=True, shortcut=Action.BACK),
        ]
        self.focus.set(widgets, current)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        profile = self.app.saves.profile
        figures = self.app.saves.statistics(profile.id).overall
        about = f"{profile.name}: {words.counted(figures.wins, 'win')} of {figures.played} played"
        canvas.text(about, (self.box.centerx, self.box.bottom - 132), 21, MUTED, Font.BODY, width=900)

    def _switch(self, profile: str) -> None:
        self.app.saves.switch(profile)
        self.resume()

    def _add(self, name: str) -> None:
        self.app.saves.switch(self.app.saves.add_profile(name).id)

    def _rename(self) -> None:
        profile = self.app.saves.profile
        self.open(NameEntry(self.app, "Rename", profile.name, partial(self.app.saves.rename, profile.id)))

    def _delete(self) -> None:
        profile = self.app.saves.profile

        def delete() -> None:
            self.app.saves.delete(profile.id)
            self.resume()

        warning = "Its statistics, progress and unfinished matches go with it, for good."
        self.open(Question(self.app, f"Delete {profile.name}?", warning, (("Keep it", None), ("Delete", delete))))  # type: ignore[arg-type, unused-ignore]
