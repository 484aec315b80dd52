"""The game in a tab. The scripts in scripts.py run inside it, and ask this for real clicks and keys."""

import base64
import io
import json
import os
import zipfile
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path

from server import PROJECT

HERE = Path(__file__).parent
PATIENCE = 60_000  # milliseconds

_INSTALL = """(bytes) => {
  const { python } = cassino;
  python.unpackArchive(Uint8Array.fromBase64(bytes), "zip", { extractDir: "/checks" });
  python.runPython("import sys; sys.path.append('/checks'); import scripts");
}"""
_BEGIN = """(call) => {
  const next = () => new Promise((resolve) => (globalThis.request = resolve));
  globalThis.ask = (what) => new Promise((resolve) => { request(what); globalThis.reply = () => (resolve(), next()); });
  const first = next();
  cassino.python.runPythonAsync(`scripts.run(${call})`).then(
    (value) => request(JSON.stringify(["return", value])),
    (error) => request(JSON.stringify(["raise", error.message])),
  );
  return first;
}"""


@cache
def _test_code():
    """The desktop's own test player and its helpers, and the scripts."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in (PROJECT / "tests").rglob("*.py"):
            if not file.name.startswith("test_"):
                archive.write(file, file.relative_to(PROJECT))
        for name in ("scripts.py", "page_player.py"):
            archive.write(HERE / name, name)
    return base64.b64encode(content.getvalue()).decode()


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors = []
        self._installed = False
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self):
        self.page.goto(self.address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_function("performance.getEntriesByName('title').length || !again.hidden")
        assert self.page.is_hidden("#cover"), self.page.inner_text("#cover") + self.report()
        self._installed = False
        return self

    def report(self):
        return self.page.evaluate("report.href && fetch(report.href).then((file) => file.text())")

    def value(self, expression):
        """Of some Python, in which `app` is the running game."""
        code = f"import js, json; app = js.cassino.game.app; json.dumps({expression})"
        return json.loads(self.page.evaluate("(code) => cassino.python.runPython(code)", code))

    def until(self, expression):
        for _ in range(PATIENCE // 100):
            if self.value(f"bool({expression})"):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"Still waiting for {expression}{self.report()}")

    @property
    def scene(self):
        return self.value("type(app.stack.top).__name__")

    @property
    def notices(self):
        return " ".join(self.value("list(app.notices.waiting)"))

    def do(self, script, *arguments):
        """Run one of the scripts to its end."""
        if not self._installed:
            self.page.evaluate(_INSTALL, _test_code())
            self._installed = True
        kind, *details = json.loads(self.page.evaluate(_BEGIN, repr((script, *arguments))))
        while kind not in ("return", "raise"):
            (self._finger if kind == "finger" else attrgetter(kind)(self.page))(*details)
            kind, *details = json.loads(self.page.evaluate("reply()"))
        assert kind == "return", details[0] + self.report()
        return json.loads(details[0])

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def _finger(self, kind, x, y):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def keep_picture(self, name):
        if folder := os.environ.get("CASSINO_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
