"""Build the game for a browser: a folder that any file server can host. See docs/browser.md."""

import argparse
import gzip
import json
import shutil
from pathlib import Path
from string import Template

import contents
from contents import PROJECT, Tree, zipped
from downloads import PYODIDE, BuildError, digest, packages, python, say, scratch, unpacked
from notices import write_licences

OUTPUT = PROJECT / "dist" / "web"

_PAGE = Path(__file__).parent / "page"
_ICON = PROJECT / "assets" / "title" / "icon.svg"
_ICON_SIZES = 192, 512
_RUNTIME = {"loader": "pyodide.mjs", "runtime": "pyodide.asm.js", "wasm": "pyodide.asm.wasm"}


def build(work: Path) -> Tree:
    """Every file but three is named by its content, so a page can only ever load those of its own version."""
    site: Tree = {}

    def add(label: str, content: bytes) -> dict[str, object]:
        # Not .gz, which some servers would declare as an encoding for the browser to undo.
        name = f"files/{label}-{digest(content)}.bin"
        site[name] = gzip.compress(content, mtime=0)
        return {"name": name, "size": len(site[name])}

    pygame = contents.pygame(work / "pygame")
    say("Packing")
    game, extras = contents.game(work / "game")
    core = {label: (unpacked(PYODIDE) / name).read_bytes() for label, name in _RUNTIME.items()}
    core |= {
        "library": zipped(contents.standard_library(work / "library")),
        "pygame": zipped(pygame),
        "game": zipped(game),
    }
    release = {
        "pyodide": json.loads((unpacked(PYODIDE) / "pyodide-lock.json").read_bytes())["info"],
        "core": {label: add(label, content) for label, content in core.items()},
        "extras": {path: add(Path(path).stem, zipped(tree)) for path, tree in sorted(extras.items())},
    }
    write_licences(work / "LICENCES.txt", work)
    return site | _page(release, work) | {"LICENCES.txt": (work / "LICENCES.txt").read_bytes()}


def _page(release: dict[str, object], work: Path) -> Tree:
    files = {file.name: file.read_bytes() for file in sorted(_PAGE.iterdir())} | _icons(work)
    service_worker = files.pop("service-worker.js")  # it can serve only from its own folder down
    folder = f"page-{digest(release, files)}"
    listed = [{"name": f"{folder}/{name}"} for name in (*files, "release.js")]
    files["release.js"] = f"export default {json.dumps({**release, 'page': listed}, indent=2)};\n".encode()
    page = Template(files["index.html"].decode())
    files["index.html"] = page.safe_substitute(page=folder, words=_words(work)).encode()
    inside = {f"{folder}/{name}": content for name, content in files.items()}
    return inside | {"service-worker.js": service_worker, "index.html": files["index.html"]}


def _words(work: Path) -> str:
    """The loading screen's in each language, as JSON that is safe inside a script. It is shown before Python starts."""
    python(Path(__file__).with_name("page_words.py"), work / "game", work / "words.json")
    return (work / "words.json").read_text("utf-8").replace("<", "\\u003c")


def _icons(work: Path) -> Tree:
    script = (
        "import sys; tools, svg, png, size = sys.argv[1:]; sys.path.append(tools); from resvg_py import svg_to_bytes;"
    )
    script += "open(png, 'wb').write(svg_to_bytes(svg_path=svg, width=int(size)))"
    icons = {"icon.svg": _ICON.read_bytes()}
    for size in _ICON_SIZES:
        python("-c", script, packages("resvg-py==0.5.0"), _ICON, work / "icon.png", str(size))
        icons[f"icon-{size}.png"] = (work / "icon.png").read_bytes()
    return icons


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        with scratch() as work:
            site = build(work)
    except BuildError as error:
        raise SystemExit(f"The web build failed. {error}") from None
    shutil.rmtree(OUTPUT, ignore_errors=True)
    for name, content in site.items():
        (OUTPUT / name).parent.mkdir(parents=True, exist_ok=True)
        (OUTPUT / name).write_bytes(content)
    say(f"Built {OUTPUT}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
