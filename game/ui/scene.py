"""Scenes, and the stack that they stand in."""

from pathlib import Path

from game.engine.definition import Game
from game.ui.actions import Input
from game.ui.canvas import Canvas
from game.ui.devices import Signal


class Scene:
    opaque = True  # otherwise it floats over a dimmed picture of the scenes beneath
    music: str | None = None  # None leaves the music as it is
    typing = False  # whether it takes text
    numbered = False  # whether digits choose its cards
    guarded = False  # whether to ignore the second half of a double click or press that opened it
    age = 0.0  # show time since it was pushed

    @property
    def moving(self) -> bool:
        """Whether it needs every frame."""
        return False

    @property
    def game(self) -> Game | None:
        """The game whose cards it names. None leaves that to a scene that it floats over."""
        return None

    def hear(self, signal: Signal) -> bool:
        """For a scene that tells devices apart. If it returns True, the same press does not come to `handle`."""
        return False

    def handle(self, given: Input) -> None:
        pass

    def dropped(self, path: Path) -> None:
        """A file has been dropped on the window."""

    def update(self, seconds: float) -> None:
        """`seconds` is show time. Real time is `App.elapsed`."""

    def lay_out(self, canvas: Canvas) -> None:
        """Called before every input and every drawing."""

    def refresh(self) -> None:
        """What it shows may have changed."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """It has joined the stack, and any scene that it replaces has left."""

    def pause(self) -> None:
        """Another scene has come on top."""

    def hide(self) -> None:
        """Another scene has filled the window."""

    def resume(self) -> None:
        """It is on top again."""

    def leave(self) -> None:
        """It has left the stack."""


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        """From the topmost opaque scene up."""
        floor = max((place for place, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[floor:]

    @property
    def game(self) -> Game | None:
        return next((scene.game for scene in reversed(self.visible) if scene.game), None)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.pause()
        self.scenes.append(scene)
        scene.enter()

    def pop(self, down_to: Scene | None = None) -> None:
        """Remove the top scene; or the given one and all above it."""
        self._remove(down_to or self.top)
        if self.scenes:
            self.top.refresh()
            self.top.resume()

    def replace(self, old: Scene, new: Scene) -> None:
        """All above `old` go too."""
        self._remove(old)
        self.scenes.append(new)
        new.enter()

    def _remove(self, scene: Scene) -> None:
        while scene in self.scenes:
            self.scenes.pop().leave()
