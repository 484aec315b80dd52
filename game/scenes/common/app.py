"""The running game, as every screen sees it: the app, with the player's files and the way to other screens."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

from pygame.event import Event

from game.engine.games import GAMES, Game
from game.host.interface import Host
from game.languages import Language, chosen
from game.limits import SMALLEST_WINDOW
from game.play.display_names import TITLE
from game.play.pad_claims import PadClaims
from game.play.record import Record
from game.play.save_store import SaveStore
from game.play.settings import SPEEDS, Settings
from game.play.tour.library import VenueLibrary
from game.play.tour.tour import Tour
from game.scenes.common.regulars import Regulars
from game.scenes.common.routes import Route, To, ToMatch, ToReview
from game.text import ENGLISH, Catalogue, Message
from game.text.catalogues import CatalogueError
from game.ui.actions import Action, FocusLost, Input, OutOfTurn, Press, Unplugged
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.canvas import DisplayOptions
from game.ui.reservation import Reservation
from game.ui.scene import Scene
from game.ui.window import Window
from game.venues.loading import load_venue

_LARGER_TEXT, _PHONES_TEXT = 1.2, 1.35


@runtime_checkable
class ShowsRecord(Protocol):
    def shown_record(self) -> Record | None: ...


class Usher(Protocol):
    """Says whose turn it is, at a table where people may have their own pads."""

    def reservation(self) -> Reservation: ...

    def overhear(self, given: Input) -> None:
        """From a device that the reservation does not admit."""

    def unplugged(self, pad: int) -> None:
        """Before its claim is released."""


class GameApp(App):
    def __init__(
        self,
        host: Host,
        window: Window,
        audio: Audio,
        saves: SaveStore,
        router: Callable[["GameApp", Route], Scene],
        games: Mapping[str, Game] = GAMES,
        system_languages: Sequence[str] = (),
        language: str | None = None,
    ) -> None:
        """`language` is for this run only, and gives way to any that is then chosen."""
        super().__init__(host, window, audio, DisplayOptions())
        self.saves = saves
        self.games = games  # those on offer, by name
        self.tour = Tour(VenueLibrary(load_venue, saves.folder), saves)
        self._router = router
        self.thinker = host.thinker
        self.opening: Record | None = None  # of a match whose screen is being made in this frame
        self.claims = PadClaims()
        self.regulars = Regulars()
        self.ushers: list[Usher] = []  # of the tables on the stack; only the last is asked
        self.language = Language()
        self._system_languages, self._for_this_run = system_languages, language
        self._upright: Scene | None = None  # the screen that last asked for the device to be turned
        if self.inputs.fit.phone:
            self.inputs.expect_finger()
        self._apply(saves.settings)

    @property
    def settings(self) -> Settings:
        return self.saves.settings

    @property
    def record(self) -> Record | None:
        """Of the match in play or on show, for a crash report."""
        shown = (scene.shown_record() for scene in reversed(self.stack.scenes) if isinstance(scene, ShowsRecord))
        return self.opening or next(filter(None, shown), None)

    def go(self, route: Route, instead_of: Scene | None = None) -> None:
        self.opening = route.record if isinstance(route, ToMatch | ToReview) else None
        scene = self._router(self, route)
        if instead_of:
            self.stack.replace(instead_of, scene)
        else:
            self.stack.push(scene)

    def change_settings(self, **changes: Any) -> None:
        """Applied at once, and kept."""
        self.saves.change_settings(replace(self.settings, **changes))
        if "language" in changes:
            self._for_this_run = None
        self._apply(self.settings)
        if "window_size" in changes:
            self.window.resize(self.settings.window_size)

    def end_import(self, succeeded: bool) -> None:
        """Take up the saves that are now in place. The window stays as it is: its size was chosen for this screen."""
        window = {name: getattr(self.settings, name) for name in ("window_size", "maximised", "full_screen")}
        self.saves.end_import(succeeded)
        self.saves.change_settings(replace(self.settings, **window))
        self.tour = Tour(VenueLibrary(load_venue, self.saves.folder), self.saves)
        self.claims, self.regulars = PadClaims(), Regulars()
        self._apply(self.settings)

    def advance(self, seconds: float, events: Iterable[Event]) -> None:
        window = self.window
        in_background, maximised = window.in_background, window.maximised
        self._reserve()
        self._follow_upright()
        super().advance(seconds, events)
        self._reserve()
        self.opening = None
        if window.in_background != in_background:
            self._set_volumes()
        if window.maximised != maximised:
            self.change_settings(maximised=window.maximised)
        for notice in (*self.saves.notices(), *self.inputs.notices()):
            self.notices.tell(notice)

    def handle(self, given: Input) -> None:
        meant = given.given if isinstance(given, OutOfTurn) else given
        if meant == Press(Action.FULL_SCREEN):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif meant == Press(Action.MUTE):
            self.change_settings(muted=not self.settings.muted)
            off, on = Message("Sound off"), Message("Sound on")
            self.notices.withdraw(off, on)
            self.notices.tell(off if self.settings.muted else on)
        elif isinstance(given, Unplugged):
            self._release(given.pad)
        elif isinstance(given, OutOfTurn) and self.ushers:
            self.ushers[-1].overhear(meant)
        else:
            super().handle(given)
        self._reserve()

    def resized(self) -> None:
        self._set_options(self.settings)
        if size := self.window.newly_chosen_size():
            self.saves.change_settings(replace(self.settings, window_size=size))

    def _follow_upright(self) -> None:
        """A touch screen as wide as a desktop's window has room for the table either way."""
        width, height = self.window.size
        upright = self.inputs.by_finger and width < min(height, SMALLEST_WINDOW[0])
        if self._upright not in self.stack.scenes:
            if upright and self.stack.scenes:
                self.handle(FocusLost())  # so that Rush comes back paused
                self.go(To.UPRIGHT)
                self._upright = self.stack.top
        elif not upright:
            self.stack.pop(self._upright)

    def _reserve(self) -> None:
        self.inputs.reservation = self.ushers[-1].reservation() if self.ushers else Reservation()

    def _release(self, pad: int) -> None:
        if self.ushers:
            self.ushers[-1].unplugged(pad)
        if owner := self.claims.release(pad):
            self.notices.tell(
                Message("{name}’s pad was unplugged. They can claim one again, or play without.", name=owner.name)
            )

    def _set_volumes(self) -> None:
        settings = self.settings
        muted = settings.muted or (settings.mute_in_background and self.window.in_background)
        self.audio.set_volumes(settings.music / 100, settings.effects / 100, muted)

    def _catalogue(self, language: Language) -> Catalogue:
        before, self.language = self.language, language
        try:
            return self.options.language if language.code == before.code else language.catalogue(self.host.cache)
        except CatalogueError as error:
            told = Message("{language} cannot be shown: {cause}", language=language.name, cause=str(error))
            self.notices.tell(told)
            return ENGLISH

    def _set_options(self, settings: Settings) -> None:
        options = replace(
            self.options,
            language=self._catalogue(chosen(self._for_this_run or settings.language, self._system_languages)),
            speed=SPEEDS[settings.speed],
            reduced_motion=settings.reduced_motion,
            text_scale=_PHONES_TEXT if self.inputs.fit.phone else _LARGER_TEXT if settings.larger_text else 1,
            four_colour=settings.four_colour,
            traditional_pack=settings.traditional_pack,
        )
        self.set_options(options)
        self.window.set_title(TITLE.translated(options.language))

    def _apply(self, settings: Settings) -> None:
        self._set_options(settings)
        self._set_volumes()
        self.inputs.bind(settings.keys, settings.buttons)
        self.window.set_full_screen(settings.full_screen)
        self.canvas.repainter.forget()  # that may clear the window without changing its size
