"""Debian's own Firefox, played by the keyboard. Playwright drives only a build of its own."""

import base64
import json
import os
from pathlib import Path

import pytest
from conftest import SIZE, installed
from remote import Remote, socket_of

_ESCAPE, _ENTER = "\ue00c", "\ue007"
_MOVES = "sum(len(each.moves) for match in app.saves.unfinished() for each in match.rounds)"


class Firefox(Remote):
    def __init__(self, socket):
        super().__init__(socket)
        self.send("session.new", capabilities={})
        self._tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self._tab, viewport=SIZE)

    def open(self, address):
        self.send("browsingContext.navigate", context=self._tab, url=address, wait="complete")
        self.await_title()

    def evaluate(self, code):
        answer = self.send("script.evaluate", expression=code, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"].get("value")

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.send(
            "input.performActions", context=self._tab, actions=[{"type": "key", "id": "keys", "actions": strokes}]
        )

    def keep_picture(self):
        if folder := os.environ.get("CASSINO_SCREENSHOTS"):
            picture = self.send("browsingContext.captureScreenshot", context=self._tab)["data"]
            Path(folder, "firefox.png").write_bytes(base64.b64decode(picture))


@pytest.fixture
def firefox(tmp_path):
    def address(told):
        return "ws://{ws_host}:{ws_port}/session".format(**json.loads(told))

    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')  # or it calls on its makers
    command = installed("firefox-esr"), "--headless", "--remote-debugging-port=0", "--profile", tmp_path
    told, home = tmp_path / "WebDriverBiDiServer.json", {**os.environ, "HOME": str(tmp_path)}
    with socket_of(command, told, address, env=home) as socket:
        yield Firefox(socket)


def test_it_opens_plays_and_remembers(firefox, server):
    firefox.open(server.address)
    firefox.until(lambda: firefox.value("len(app.stack.scenes) == 1"), pressing=[_ESCAPE])
    firefox.until(lambda: firefox.value("hasattr(app.stack.top, 'director')"), pressing=[_ENTER])
    firefox.until(lambda: firefox.value(_MOVES) >= 4, pressing=["1", "t"])
    firefox.keep_picture()
    moves = firefox.value(_MOVES)
    firefox.open(server.address)
    assert firefox.value(_MOVES) >= moves
