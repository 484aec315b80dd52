"""For a screen that comes up in the middle of quick presses, which were not meant for it."""


class Deafness:
    """It lasts for a while, and then until the presses have stopped. All its times are in real seconds."""

    def __init__(self, at_first: float, quiet: float) -> None:
        self._left, self._quiet = at_first, quiet

    @property
    def over(self) -> bool:
        return self._left <= 0

    def update(self, elapsed: float) -> None:
        self._left -= elapsed

    def swallows(self) -> bool:
        """Asked of each press: whether to ignore it. One that is ignored makes the deafness last."""
        if not self.over:
            self._left = max(self._left, self._quiet)
        return not self.over
