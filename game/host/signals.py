"""Being told to stop: by Ctrl-C, by a closed terminal, or by the system as it shuts down."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class StopRequest:
    """Notes a signal for the loop to act on, so that neither a frame nor a save is cut short."""

    def __init__(self) -> None:
        self.made = False
        _on_stop(self._note)

    def _note(self, number: int, _: FrameType | None) -> None:
        if self.made and number == signal.SIGINT:  # a second Ctrl-C does not wait
            raise KeyboardInterrupt
        self.made = True


def until_stopped(show_box: Callable[[], object]) -> None:
    """For a message box, under which Python cannot act on a signal. Everything must have been saved."""
    _on_stop(signal.SIG_DFL)
    if sys.platform != "linux":
        show_box()
        return
    # Here SDL leaves the box to a further process, which would outlive this one. A group of their own ends together.
    if (child := os.fork()) == 0:
        try:
            os.setpgid(0, 0)
            show_box()
        finally:
            os._exit(0)

    def end(*_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)

    with suppress(OSError):  # whichever of the two runs first makes the group
        os.setpgid(child, child)
    _on_stop(end)
    os.waitpid(child, 0)


def _on_stop(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> None:
    for number in _STOPS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, handler)
