"""Rebuild the game's sound, or measure what is shipped: python -m assets.source.sound --help."""

import argparse
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soundfile

from . import measure
from .effects import EFFECTS, effects
from .performance import perform
from .pieces import PIECES
from .voices import voices
from .waves import RATE, Wave

_ASSETS = Path(__file__).resolve().parents[2]
_SETS = {"effects": effects, "voices": voices}
_COMPRESSION = 0.55  # Vorbis quality 4.5


def _write(folder: Path, sounds: Iterable[tuple[str, Wave]]) -> None:
    folder.mkdir(exist_ok=True)
    for name, wave in sounds:
        draft = folder / f"{name}.part"
        with soundfile.SoundFile(draft, "w", RATE, 2, "VORBIS", format="OGG", compression_level=_COMPRESSION) as file:
            for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
                file.write(wave[start : start + RATE])
        draft.replace(draft.with_suffix(".ogg"))


def _report() -> None:
    print("| Piece | Seconds | LUFS | Spread, dB | Peak, dBFS | Seam |\n|---|--:|--:|--:|--:|--:|")
    for name in PIECES:
        paths = [*_ASSETS.glob(f"music/{name}.ogg"), *sorted(_ASSETS.glob(f"music/{name}-[0-9].ogg"))]
        stems = [soundfile.read(path)[0] for path in paths]
        for count, wave in enumerate(np.cumsum(stems, axis=0), 1):
            print(
                f"| {name}{f', {count} stems' if count > 1 else ''} | {len(wave) / RATE:.1f} "
                f"| {measure.loudness(wave):.1f} | {measure.loudness_spread(wave):.1f} "
                f"| {measure.peak(wave):.1f} | {measure.seam(wave):.2f} |"
            )
    peaks = [measure.peak(soundfile.read(path)[0]) for path in (_ASSETS / "sounds").glob("*.ogg")]
    size = sum(path.stat().st_size for path in _ASSETS.glob("*/*.ogg"))
    print(f"\n{len(peaks)} effects and voices, peaking at {max(peaks):.1f} dBFS. {size / 1e6:.1f} MB in all.")


def main() -> None:
    known = [*_SETS, *PIECES, *EFFECTS]
    parser = argparse.ArgumentParser("python -m assets.source.sound", description="Rebuild the game's sound.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"rebuild only these: {', '.join(known)}")
    parser.add_argument("--measure", action="store_true", help="rebuild nothing, and measure the decoded files")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"There is nothing called {unknown[0]!r}. Choose from: {', '.join(known)}.")
    if arguments.measure:
        _report()
        return
    for name in arguments.names or [*_SETS, *PIECES]:
        print(name, flush=True)
        if name in _SETS:
            _write(_ASSETS / "sounds", _SETS[name]())
        elif name in EFFECTS:
            _write(_ASSETS / "sounds", effects([name]))
        else:
            _write(_ASSETS / "music", perform(name, PIECES[name]))


if __name__ == "__main__":
    main()
