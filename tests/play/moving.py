"""Save folders to move, and the steps of moving them without a screen."""

import shutil
from contextlib import closing
from pathlib import Path

from game.host.jobs import run_now
from game.host.store import FileStore
from game.play.moving.exporting import gather
from game.play.save_store import SaveStore
from game.storage.archive import pack

SAMPLE = Path(__file__).parents[1] / "samples" / "version-1"


def done(slices):
    return run_now(lambda: slices).result()


def sample_folder(path):
    return shutil.copytree(SAMPLE, path)


def gathered(folder):
    with closing(SaveStore(FileStore(folder))) as saves:
        return done(gather(saves.store, saves.remembered()))


def exported(folder):
    return done(pack(gathered(folder).saves))


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
