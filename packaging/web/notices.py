"""The licence texts of all that the web build holds."""

from pathlib import Path

import downloads
from contents import PROJECT, WHEELS
from downloads import CACHE, packages, python, toolchain, unpacked
from pygame_wasm import NATIVE

_CHANGES = """\
pygame-ce {0.version} is one file here, base.cpython-313-wasm32-emscripten.so, which any other build of it may replace.
It is made from its published source by packaging/web/pygame_wasm.py in Cassino's source, which lists the changes.
SDL is altered too: {1} takes the place of its frame buffer.
Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
"""


def write_licences(file: Path, work: Path) -> None:
    emscripten = next(toolchain().glob("lib/emscripten-*"))
    pygame = unpacked(downloads.PYGAME)
    (changes := work / "changes.txt").write_text(_CHANGES.format(downloads.PYGAME, (NATIVE / "page.c").name))
    texts = {
        "Changes to pygame-ce and SDL": changes,
        f"pygame-ce {downloads.PYGAME.version}": pygame / "docs" / "LGPL.txt",
        "Python": toolchain() / "lib" / "python3.13" / "LICENSE.txt",
        "emscripten": emscripten / "LICENSE",
        "musl, in emscripten": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "libc++ and compiler-rt, in emscripten": emscripten / "system/lib/libcxx/LICENSE.TXT",
        f"Pyodide {downloads.PYODIDE.version}": Path("/usr/share/common-licenses/MPL-2.0"),
    }
    libraries = "python", "sdl2", "sdl2_gfx", "sdl2_image", "sdl2_mixer", "sdl2_ttf", "freetype", "freefont", "zlib"
    python(
        *(PROJECT / "packaging" / "licences.py", file, "--cache", CACHE / "licences", "--wheels", packages(*WHEELS)),
        *("--library", *libraries, "ogg", "vorbis", "bzip2", "ffi", "expat"),
        *(word for title, text in texts.items() for word in ("--text", title, text)),
    )
