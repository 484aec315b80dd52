"""Keeping memory low without costing a frame."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_MB = 2**20


class GarbageCollector:
    """A full garbage collection takes longer than a frame, so from now on it waits for `collect`."""

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
        self._glibc = ctypes.CDLL(None) if platform.system() == "Linux" else None
        if not hasattr(self._glibc, "gnu_get_libc_version"):
            self._glibc = None
        if self._glibc:
            # Left to itself glibc keeps the room of freed pictures, once over for each thread: some 140 MB.
            for option, value in ((_M_ARENA_MAX, 1), (_M_MMAP_THRESHOLD, _MB // 4), (_M_TRIM_THRESHOLD, 4 * _MB)):
                self._glibc.mallopt(option, value)

    def collect(self, thorough: bool) -> None:
        """Of what is new since the last, unless `thorough`: going through everything again takes several frames."""
        if thorough:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        self.trim()

    def trim(self) -> None:
        if self._glibc:
            self._glibc.malloc_trim(0)
