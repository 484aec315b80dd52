"""The page that exports the saves, and takes a file to import: chosen, dropped on the window, or the last backup."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.host.files import NamedFile, NoPickerError, read_file
from game.host.jobs import BackgroundJob, Slices
from game.host.store import Store
from game.play.moving.exporting import Remembered, gather
from game.play.moving.importing import latest_backup, to_be_replaced
from game.play.moving.save_set import SaveSet, read_save_set
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Page, corner_button
from game.scenes.common.tile import Tile
from game.scenes.moving.pictures import paint_arrival, paint_departure
from game.scenes.moving.preview import ImportPreview
from game.storage.archive import ARCHIVE_LIMIT, ArchiveError, pack, shown
from game.text import BLANK, Message, Text, joined
from game.ui.theme import CREAM, LIGHT_BRASS, RIVAL
from game.ui.widgets import Column, Panel, Paragraph, Row, Widget

_T = TypeVar("_T")
_SUFFIX = ".zip"
_MOST_LEFT_OUT = 2  # that are named
_NOT_EXPORTED, _NOT_IMPORTED = Message("Nothing was exported."), Message("Nothing was imported.")


@dataclass(frozen=True)
class _Awaited(Generic[_T]):
    job: BackgroundJob[_T]
    then: Callable[[_T], None]
    failure: Text  # said before the cause


class MovingHouse(Page):
    heading = Message("Moving house")

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.news, self._bad = BLANK, False
        self._awaited: _Awaited[Any] | None = None
        self._backup = latest_backup(app.saves.store)

    @property
    def moving(self) -> bool:
        return self._awaited is not None  # jobs that take turns with the frames want many

    def state(self) -> object:
        return self.news

    def update(self, seconds: float) -> None:
        if (awaited := self._awaited) and awaited.job.done():
            self._awaited = None
            self._tell(BLANK)
            try:
                result = awaited.job.result()
            except (ArchiveError, NoPickerError, OSError) as error:
                self._tell(awaited.failure, _cause(error), bad=True)
            else:
                awaited.then(result)

    def leave(self) -> None:
        if self._awaited:
            self._awaited.job.cancel()

    def dropped(self, path: Path) -> None:
        self._fetch(self.app.host.start(partial(read_file, path, ARCHIVE_LIMIT + 1)), Message("Reading the file…"))

    def content(self) -> Widget:
        out = Message("Packs the settings, every profile with its scores and games, and your own venues into one file.")
        into = Message("Unpacks such a file here. You see what it will replace first, and a backup is kept.")
        tiles = [
            Tile(Message("Export"), self._export, caption=out, art=paint_departure, key="out", font_size=46, grow=1),
            Tile(Message("Import"), self._import, caption=into, art=paint_arrival, key="in", font_size=46, grow=1),
        ]
        hint = (
            Message("To import a file, you can also drop it on this window.")
            if self.app.host.windowed
            else Message("The same file works in any browser, and on any computer that has the game.")
        )
        words = Paragraph(self.news or hint, 23, CREAM if self.news else LIGHT_BRASS, align="centre", height=80)
        news = Panel(
            [words], finish="plain" if self.news else "dimmed", line=RIVAL if self._bad else LIGHT_BRASS, pad=(28, 6)
        )
        return Column([Row(tiles, gap=24, grow=1), news], gap=20, pad=(8, 16, 8, 8))

    def corner(self) -> Widget:
        if not self._backup:
            return Widget()
        return corner_button(Message("Undo the last import"), partial(self._restore, self._backup))

    def _tell(self, *sentences: Text, bad: bool = False) -> None:
        self.news, self._bad = joined(" ", sentences), bad

    def _await(self, job: BackgroundJob[_T], then: Callable[[_T], None], doing: Text, failure: Text) -> None:
        """It takes the place of any other, such as a dialog that was left open."""
        self.leave()
        self._awaited = _Awaited(job, then, failure)
        self._tell(doing)

    def _export(self) -> None:
        job = self.app.host.start(partial(_packed, self.app.saves.store, self.app.saves.remembered()))
        self._await(job, self._hand_over, Message("Packing…"), _NOT_EXPORTED)

    def _hand_over(self, packed: tuple[NamedFile, list[Text]]) -> None:
        file, left_out = packed

        def done(path: Path | None) -> None:
            where = (
                Message("Your saves are in {path}", path=path)
                if path
                else Message("Your saves are in {file}, among your downloads.", file=file.name)
            )
            more = Message("More was left out besides.") if left_out[_MOST_LEFT_OUT:] else BLANK
            self._tell(*left_out[:_MOST_LEFT_OUT], *filter(None, [more, where]), bad=bool(left_out))
            self.app.audio.play("prize")

        self._await(self.app.host.files.offer(file), done, Message("Packing…"), _NOT_EXPORTED)

    def _import(self) -> None:
        doing = Message("Choose the file that Export made.")
        self._fetch(self.app.host.files.ask(self.app.canvas.read(doing), _SUFFIX, ARCHIVE_LIMIT + 1), doing)

    def _restore(self, backup: str) -> None:
        store = self.app.saves.store
        job = self.app.host.start(lambda: NamedFile(backup, store.read(backup, ARCHIVE_LIMIT + 1) or b""))
        self._fetch(job, Message("Reading the file…"))

    def _fetch(self, job: BackgroundJob[Any], doing: Text) -> None:
        self._await(job, self._inspect, doing, _NOT_IMPORTED)

    def _inspect(self, file: NamedFile | None) -> None:
        saves = self.app.saves
        if file and not saves.can_import:
            self._tell(
                _NOT_IMPORTED, Message("The saves here cannot be changed, so they cannot be replaced."), bad=True
            )
        elif file:
            job = self.app.host.start(
                partial(_compared, saves.store, saves.remembered(), file.content, self.app.host.windowed)
            )
            refusal = Message("“{file}” was not imported, and nothing has changed.", file=shown(file.name))
            self._await(
                job, lambda sets: self.open(ImportPreview(self.app, *sets)), Message("Reading the file…"), refusal
            )


def _packed(store: Store, remembered: Remembered) -> Slices[tuple[NamedFile, list[Text]]]:
    gathered = yield from gather(store, remembered)
    file = NamedFile(f"cassino-saves-{gathered.saves.made}{_SUFFIX}", (yield from pack(gathered.saves)))
    return file, list(dict.fromkeys(gathered.left_out.values()))


def _compared(store: Store, remembered: Remembered, content: bytes, venues: bool) -> Slices[tuple[SaveSet, SaveSet]]:
    incoming = yield from read_save_set(content)
    if not venues:  # a browser cannot play them, and has no room
        incoming = incoming.without_venues()
    return (yield from to_be_replaced(store, remembered, incoming)).saves, incoming


def _cause(error: Exception) -> Text:
    match error:
        case ArchiveError():
            return error.cause
        case IsADirectoryError():
            return Message("That is a folder. Choose the zip file itself, or zip the folder again.")
        case OSError():
            return Message("A file could not be read or written ({cause}).", cause=error.strerror or str(error))
    return Message("This computer cannot show a list of files. Drop the file on this window instead.")
