"""Where the frozen game starts, and its worker too."""

import os
import sys

from game.host import worker


def fill_missing_streams() -> None:
    """A double-click may give none. The first file opened would take the place of one, and be written over."""
    while (handle := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(handle, True)
    os.close(handle)


if __name__ == "__main__":
    fill_missing_streams()
    if sys.argv[1:] == [worker.SERVE]:
        worker.serve()
    else:
        from game.cli import main

        sys.exit(main())
