"""Bytes that are slow to make, kept between launches. Losing any of them costs only the time to make them again."""

import hashlib
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

import lz4.frame

from game.host.threads import ThreadPool

_LIMIT = 200_000_000  # bytes
_AFTER_CLEARING = 0.8  # of the limit, so that the folder is not listed again for every file
_OURS = "[0-9a-f]" * 32 + ".lz4"


class DiskCache:
    """A file that is damaged or half written fails its checksum, and counts as missing."""

    def __init__(self, folder: Path, limit: int = _LIMIT) -> None:
        self._folder, self._limit = folder, limit
        self._writer = ThreadPool("cache", 1)
        self._room = 0  # known only once the folder has been listed

    def get(self, key: str) -> bytearray | None:
        file = self._file(key)
        try:
            data: bytearray = lz4.frame.decompress(file.read_bytes(), return_bytearray=True)
        except (OSError, RuntimeError):
            return None
        with suppress(OSError):
            os.utime(file)  # the files used longest ago go first
        return data

    def put(self, key: str, data: bytes) -> None:
        self._writer.start(partial(self._write, key, data))

    def close(self) -> None:
        """After what has been put is written."""
        self._writer.start(lambda: None).wait()
        self._writer.close()

    def _file(self, key: str) -> Path:
        return self._folder / f"{hashlib.blake2b(key.encode(), digest_size=16).hexdigest()}.lz4"

    def _write(self, key: str, data: bytes) -> None:
        packed = lz4.frame.compress(data, content_checksum=True)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if len(packed) > self._room:
                self._clear(len(packed))
            if len(packed) <= self._room:
                self._room -= len(packed)
                self._file(key).write_bytes(packed)

    def _clear(self, wanted: int) -> None:
        facts = {file: file.stat() for file in self._folder.glob(_OURS)}
        self._room = self._limit - sum(each.st_size for each in facts.values())
        if self._room < wanted <= self._limit:
            for file in sorted(facts, key=lambda file: facts[file].st_mtime_ns):
                if self._room >= max(wanted, self._limit * (1 - _AFTER_CLEARING)):
                    break
                file.unlink()
                self._room += facts[file].st_size
