"""What is written down when the game fails, for a player to send in."""

import itertools
import platform
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from game import __version__
from game.host.store import Store
from game.play.formats.records import SavedMatch
from game.play.formats.values import encode
from game.play.record import Record
from game.storage.document import to_bytes

_LONGEST_TRACEBACK = 200_000


def write_report(
    open_store: Callable[[Path], Store], folder: Path, error: BaseException, record: Record | None
) -> Path | None:
    """Where it went: under the folder, or failing that the temp folder. None if neither would take it."""
    system = f"{platform.system()} {platform.release()} {platform.machine()}"  # platform.platform() starts a process
    head = f"Cassino {__version__}\nPython {platform.python_version()} on {system}\n"
    trace = "".join(traceback.format_exception(error))[:_LONGEST_TRACEBACK]
    content = f"{head}\n{trace}\nMatch record:\n".encode("utf-8", "backslashreplace") + _match(record)
    with suppress(OSError, ValueError):
        return _write(open_store(folder / "reports"), content)
    with suppress(OSError):
        return _write(open_store(Path(tempfile.mkdtemp(prefix="cassino-"))), content)
    return None


def _match(record: Record | None) -> bytes:
    try:
        return to_bytes(encode(SavedMatch(int(time.time() * 1000), record))) if record else b"none\n"
    except (TypeError, ValueError):  # the record may be the very thing that is wrong
        return ascii(record).encode()


def _write(store: Store, content: bytes) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (f"report-{stamp}-{number}.txt" for number in itertools.count(1))
    with closing(store):
        name = next(name for name in names if store.read(name, 0) is None)
        store.write(name, content)
    return store.path / name
