"""pygame-ce, with SDL and FreeType inside it, as one module for Pyodide. No registry has a wheel of that."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from downloads import (
    CACHE,
    FREETYPE,
    OGG,
    PYGAME,
    SDL,
    SDL_IMAGE,
    SDL_MIXER,
    SDL_TTF,
    VORBIS,
    BuildError,
    digest,
    run,
    say,
    scratch,
    toolchain,
    unpacked,
)

NATIVE = Path(__file__).parent / "native"
SOURCES = PYGAME, SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, FREETYPE, OGG, VORBIS

_MODULE = "base.cpython-313-wasm32-emscripten.so"
_PYODIDE_ABI = "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"
# emscripten turns SSE2 into WebAssembly's own vector instructions.
_SIMD = "-msimd128", "-msse2", "-DSDL_DISABLE_IMMINTRIN_H", "-DSDL_DISABLE_MMINTRIN_H", "-include", "emmintrin.h"
_SDL_FOLDERS = """
    . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file filesystem/emscripten haptic
    haptic/dummy hidapi joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten power
    power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer
    timer/unix video video/dummy video/emscripten video/yuv2rgb
"""
_FREETYPE_FILES = """
    autofit/autofit base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
    base/ftsynth base/ftsystem cache/ftcache psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype
"""
_VORBIS_FILES = """
    analysis bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy registry res0
    sharedbook smallft synthesis vorbisfile window
"""
_PYGAME_FILES = """
    base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives simd_surface_fill_avx2 simd_surface_fill_sse2 simd_transform_sse2
"""
_NOT_HERE = r"#if !defined\(__EMSCRIPTEN__\)"
_EDITS = (  # a source, one of its files, a pattern, and what takes its place
    # pygame's vector routines for blending, filling and scaling are several times as fast as its plain ones.
    (PYGAME, "src_c/alphablit.c", _NOT_HERE, "#if 1"),
    (PYGAME, "src_c/surface_fill.c", _NOT_HERE, "#if 1"),
    (PYGAME, "src_c/transform.c", _NOT_HERE, "#if 1"),
    (PYGAME, "src_c/simd_transform_sse2.c", r"pg_\w+_at_runtime_but_uncompiled", r"transform_\g<0>"),  # defined twice
    # WebAssembly stops at a call with too few arguments.
    (PYGAME, "src_c/window.c", r"(window_dealloc\(pgWindowObject \*self), PyObject \*\w+", r"\1"),
    # Pictures and sounds are loaded from memory, as on a desktop.
    (PYGAME, "src_c/rwobject.c", r"#if __EMSCRIPTEN__", "#if 0"),
    # Pads: the module is compiled, but never registered.
    (
        PYGAME,
        "src_c/base.c",
        r'#pragma message "WARNING: pygame._sdl2.*',
        'extern PyObject *PyInit_controller(void);\nload_submodule("pygame._sdl2", PyInit_controller(), "controller");',
    ),
    # Keys are heard anywhere on the page, so that its text field can have the focus.
    (PYGAME, "src_c/base.c", r'SDL_SetHint\("SDL_EMSCRIPTEN_KEYBOARD_ELEMENT", "1"\);', ""),
    (FREETYPE, "include/freetype/config/ftoption.h", r"#define FT_CONFIG_OPTION_USE_(ZLIB|LZW)\n", ""),
)

Compilation = tuple[Path, tuple[str, ...]]  # a C file, and its own flags


def built_pygame() -> Path:
    """The folder of the package. It is made again only when a source or this recipe changes."""
    recipe = [file.read_bytes() for file in (Path(__file__), *sorted(NATIVE.rglob("*.[ch]")))]
    package = CACHE / f"pygame-wasm-{digest(SOURCES, *recipe)}"
    if not package.exists():
        with scratch() as work:
            for source in SOURCES:
                shutil.copytree(unpacked(source), work / source.package, symlinks=True)
            for source, name, pattern, replacement in _EDITS:
                _edit(work / source.package / name, pattern, replacement)
            say("Compiling pygame-ce and SDL, which takes a few minutes")
            _link(_compiled(work, _compilations(work)), work / PYGAME.package / "src_py" / _MODULE)
            (work / PYGAME.package / "src_py").rename(package)
    return package


def _compilations(work: Path) -> Iterator[Compilation]:
    pygame, sdl, image, mixer, ttf, freetype, ogg, vorbis = (work / source.package for source in SOURCES)

    def each(files: Iterable[Path], *flags: str) -> Iterator[Compilation]:
        shared = (f"-I{library}/include" for library in (sdl, image, mixer, freetype, ogg, vorbis))
        flags = (*flags, *shared, f"-I{ttf}", f"-I{NATIVE}")
        return ((file, flags) for file in files)

    numbers = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.version.split("."), strict=True)
    yield from each(
        (pygame / "src_c" / f"{name}.c" for name in _PYGAME_FILES.split()),
        *("-DBUILD_STATIC=1", "-DNO_SDL2", "-DSDL_HasSSE2=page_has_vectors", *_SIMD),
        *(*(f"-DPG_{part}_VERSION={number}" for part, number in numbers), '-DPG_VERSION_TAG=""'),
        *(f"-I{_python_headers(work)}", f"-I{pygame}/src_c", f"-I{pygame}/src_c/include"),
    )
    theirs = (file for folder in _SDL_FOLDERS.split() for file in sorted((sdl / "src" / folder).glob("*.c")))
    yield from each(
        (file for file in theirs if file.name != "SDL_emscriptenframebuffer.c"),
        *("-Demscripten_get_device_pixel_ratio=page_pixel_ratio", "-msimd128"),
    )
    yield from each([NATIVE / "page.c"], f"-I{sdl}/src", f"-I{sdl}/src/video/emscripten", "-msimd128")
    yield from each(
        sorted(image.glob("src/IMG*.c")), "-DUSE_STBIMAGE", "-DLOAD_BMP", "-DLOAD_PNG", "-DLOAD_SVG", "-msimd128"
    )
    yield from each(
        sorted([*mixer.glob("src/*.c"), *mixer.glob("src/codecs/*.c")]),
        *("-DMUSIC_WAV", "-DMUSIC_OGG", f"-I{mixer}/src", f"-I{mixer}/src/codecs", "-msimd128"),
    )
    # SDL_mixer's own decoder cannot begin in the middle of a piece, which game/ui/ogg.py needs in order to pause.
    yield from each(
        [*sorted(ogg.glob("src/*.c")), *(vorbis / "lib" / f"{name}.c" for name in _VORBIS_FILES.split())], "-msimd128"
    )
    yield from each([ttf / "SDL_ttf.c"], "-DTTF_USE_HARFBUZZ=0")
    yield from each(
        (freetype / "src" / f"{name}.c" for name in _FREETYPE_FILES.split()),
        *("-DFT2_BUILD_LIBRARY", f'-DFT_CONFIG_MODULES_H="{NATIVE / "freetype_modules.h"}"'),
    )


def _python_headers(work: Path) -> Path:
    """Those of the toolchain's Python, with the sizes of a 32-bit machine."""
    folder = work / "python"
    shutil.copytree(toolchain() / "include" / "python3.13", folder)
    narrower = "SIZEOF_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)|ALIGNOF_(?:LONG|SIZE_T)"
    _edit(folder / "pyconfig.h", rf"(#define (?:{narrower})) 8", r"\1 4")
    lacking = r"HAVE_GCC_ASM_FOR_\w+|HAVE_GCC_UINT128_T|PY_HAVE_PERF_TRAMPOLINE|WITH_MIMALLOC"
    _edit(folder / "pyconfig.h", rf"#define ({lacking}) 1", "")
    return folder


def _edit(file: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, replacement, file.read_text("utf-8"))
    if not count:
        raise BuildError(f"{file.name} no longer holds {pattern!r}, so {Path(__file__).name} needs mending")
    file.write_text(text, "utf-8")


def _compiled(work: Path, compilations: Iterable[Compilation]) -> list[Path]:
    def compile_one(number: int, compilation: Compilation) -> Path:
        file, flags = compilation
        made = work / f"{number}-{file.stem}.o"
        usual = "-O3", "-fPIC", "-w", "-DNDEBUG", "-fwrapv-pointer", f"-ffile-prefix-map={work}=.", *_PYODIDE_ABI
        run("emcc", "-c", *usual, *flags, file, "-o", made)
        return made

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda numbered: compile_one(*numbered), enumerate(compilations)))


def _link(objects: list[Path], module: Path) -> None:
    run("embuilder", "--pic", "build", "libhtml5")
    html5 = Path(run("em-config", "CACHE").strip()) / "sysroot/lib/wasm32-emscripten/pic/libhtml5.a"
    # Above -O1 the linker calls on binaryen, and conda-forge pairs this emscripten with too old a one.
    flags = "-O1", "-g0", "-Wl,--strip-debug", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-sWASM_BIGINT"
    run("emcc", *flags, *_PYODIDE_ABI, *objects, html5, "-o", module)
