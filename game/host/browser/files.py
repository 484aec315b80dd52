"""The player's files in a browser: out as a download, and in by the file picker."""

from pathlib import Path

from game.host.browser.page import Errand, ErrandJob, WebPage, value_of
from game.host.files import NamedFile
from game.host.jobs import BackgroundJob, run_now


class PageFiles:
    def __init__(self, page: WebPage) -> None:
        self._page = page

    def offer(self, file: NamedFile) -> BackgroundJob[Path | None]:
        """A browser never tells where a download went."""
        self._page.download(file.name, file.content)
        return run_now(lambda: None)

    def ask(self, title: str, suffix: str, limit: int) -> BackgroundJob[NamedFile | None]:
        return ErrandJob(self._page.choose_file(suffix, limit), _chosen)


def _chosen(errand: Errand) -> NamedFile | None:
    if (chosen := value_of(errand)) is None:
        return None
    name, content = chosen
    return NamedFile(name, bytes(content))
