"""A plain file server on this machine, with the game at an awkward path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

PROJECT = Path(__file__).resolve().parents[3]
BUILT = PROJECT / "dist" / "web"
PLACE = quote("/some where/jeu é/")


class Server:
    def __init__(self):
        self.folder = BUILT
        self.refused = ()  # how the names of files begin that are to be missing
        self.port = 0
        self.start()

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}{PLACE}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, owner, *request):
        self._owner = owner
        super().__init__(*request, directory=owner.folder)

    def translate_path(self, path):
        name = path.removeprefix(PLACE)
        return super().translate_path("nothing" if name == path or name.startswith(self._owner.refused) else name)

    def log_message(self, *line):
        pass
