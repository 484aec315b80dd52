"""Pictures that are drawn once and blitted many times."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class SurfaceCache:
    """Keeps the most recently used, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pinned: dict[str, Hashable] = {}  # the keys of pictures that are never let go, by slot

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Surface | None:
        if surface := self._kept.get(key):
            self._kept.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._kept[key] = surface
        self._room -= surface.width * surface.height
        for pinned in self.pinned.values():
            self.get(pinned)
        while self._room < 0 and len(self._kept) > 1 + max(1, len(self.pinned)):
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height
        return surface
