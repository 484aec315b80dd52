"""What is written down when the game fails, for a player to send in."""

import itertools
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.play.formats.records import SavedMatch
from game.play.formats.values import encode
from game.play.record import Record
from game.storage import disk
from game.storage.document import to_bytes

_LONGEST_TRACEBACK = 200_000


def write_report(folder: Path, error: BaseException, record: Record | None) -> Path | None:
    """Where it went: under the folder, or failing that the temp folder. None if neither would take it."""
    head = f"Cassino {__version__}\nPython {platform.python_version()} on {platform.platform()}\n"
    trace = "".join(traceback.format_exception(error))[:_LONGEST_TRACEBACK]
    content = f"{head}\n{trace}\nMatch record:\n".encode("utf-8", "backslashreplace") + _match(record)
    with suppress(OSError, ValueError):
        return _write(folder / "reports", content)
    with suppress(OSError):
        return _write(Path(tempfile.mkdtemp(prefix="cassino-")), content)
    return None


def _match(record: Record | None) -> bytes:
    try:
        return to_bytes(encode(SavedMatch(int(time.time() * 1000), record))) if record else b"none\n"
    except (TypeError, ValueError):  # the record may be the very thing that is wrong
        return ascii(record).encode()


def _write(folder: Path, content: bytes) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    paths = (folder / f"report-{stamp}-{number}.txt" for number in itertools.count(1))
    path = next(path for path in paths if not path.exists())
    disk.write(path, content)
    return path
