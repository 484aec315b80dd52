"""Measure the running game: python -m tests.benchmark [frames] [launch] [rest] [memory] [clicks]"""

import argparse
import multiprocessing

from tests.benchmarks import clicks, frames, process

PARTS = {
    "frames": frames.main,
    "launch": process.launch,
    "rest": process.rest,
    "memory": process.memory,
    "clicks": clicks.main,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"unknown part {min(unknown)!r}")
    for name in chosen:
        # A process each, so that none inherits another's memory.
        part = multiprocessing.get_context("spawn").Process(target=PARTS[name])
        part.start()
        part.join()


if __name__ == "__main__":
    main()
