"""A tab that is hidden behind another. Playwright tells each of its pages that it is in front, so it is not used."""

import time

import pytest
from conftest import FLAGS
from remote import Remote, socket_of

_CODES = {"Escape": ("Escape", 27), "t": ("KeyT", 84)}
_SOUND = "cassino.python._module.SDL2.audioContext.state"
_TICKS = "app.stack.scenes[1].run.ticks"


class Chromium(Remote):
    def open(self, address):
        self.tab = self.send("Target.createTarget", url=address)["targetId"]
        self._session = self.send("Target.attachToTarget", targetId=self.tab, flatten=True)["sessionId"]
        self.await_title()

    def evaluate(self, code):
        answer = self.send("Runtime.evaluate", self._session, expression=code)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def press(self, key):
        code, number = _CODES[key]
        for kind in ("keyDown", "keyUp"):
            self.send(
                "Input.dispatchKeyEvent", self._session, type=kind, key=key, code=code, windowsVirtualKeyCode=number
            )


@pytest.fixture
def chromium(chromium_options, tmp_path):
    flags = [*FLAGS, "--headless", "--remote-debugging-port=0", "--window-size=1280,900", f"--user-data-dir={tmp_path}"]
    flags += [] if chromium_options["chromium_sandbox"] else ["--no-sandbox"]
    command, told = [chromium_options["executable_path"], *flags, "about:blank"], tmp_path / "DevToolsActivePort"
    with socket_of(command, told, lambda text: "ws://127.0.0.1:{}{}".format(*text.split())) as socket:
        yield Chromium(socket)


def test_it_stops_rush_and_its_sound(chromium, server):
    chromium.open(server.address)
    chromium.until(lambda: chromium.value("len(app.stack.scenes) == 1"), pressing=["Escape"])
    chromium.value("from game.scenes.rush.scene import RunScene; app.stack.push(RunScene(app))")
    chromium.until(lambda: chromium.value(_TICKS) > 0 and chromium.evaluate(_SOUND) == "running", pressing=["t"])

    chromium.send("Target.createTarget", url="about:blank")
    chromium.until(lambda: chromium.evaluate("document.hidden") and chromium.evaluate(_SOUND) == "suspended")
    before = chromium.value(_TICKS)
    time.sleep(3)
    chromium.send("Target.activateTarget", targetId=chromium.tab)
    chromium.until(lambda: chromium.evaluate(_SOUND) == "running")
    time.sleep(1)
    assert (chromium.value("type(app.stack.top).__name__"), chromium.value(_TICKS)) == ("RunPause", before)
    chromium.until(lambda: chromium.value(_TICKS) > before, pressing=["Escape"])
