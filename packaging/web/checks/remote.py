"""A browser that is driven with no Playwright. Chromium's DevTools protocol and WebDriver BiDi ask in the same way."""

import itertools
import json
import subprocess
import time
from contextlib import contextmanager

from tab import PATIENCE
from websockets.sync.client import connect


class Remote:
    """A subclass can `evaluate` JavaScript and `press` a key."""

    def __init__(self, socket):
        self._socket, self._numbers = socket, itertools.count()

    def send(self, method, session=None, **params):
        question = {"id": next(self._numbers), "method": method, "params": params}
        self._socket.send(json.dumps(question | ({"sessionId": session} if session else {})))
        while (answer := json.loads(self._socket.recv(PATIENCE / 1000))).get("id") != question["id"]:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def await_title(self):
        self.until(lambda: self.evaluate("performance.getEntriesByName('title').length > 0"))

    def value(self, expression):
        """Of some Python, in which `app` is the running game."""
        code = f"import js; app = js.cassino.game.app; {expression}"
        return self.evaluate(f"cassino.python.runPython({json.dumps(code)})")

    def until(self, done, pressing=()):
        end = time.monotonic() + 2 * PATIENCE / 1000
        while not done():
            assert time.monotonic() < end, f"Still waiting. {self.evaluate('document.body.innerText')}"
            for key in pressing:
                self.press(key)
            time.sleep(1)


@contextmanager
def socket_of(command, told, address, **options):
    """Starts a browser. It writes to the file `told`, from which `address` works out where it listens."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            while process.poll() is None and not (told.exists() and told.read_text()):
                time.sleep(0.1)
            with connect(address(told.read_text()), max_size=None) as socket:
                yield socket
        finally:
            process.terminate()
