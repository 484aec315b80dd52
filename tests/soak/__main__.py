"""Send seeded random input through every scene: python -m tests.soak"""

import argparse
import faulthandler
import sys
import traceback

from tqdm import tqdm

from tests.soak.run import episode, every_scene, starts

HANG = 300  # seconds for one episode


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--each", type=int, default=1500, help="events an episode")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--episode", nargs=3, metavar=("PART", "SCREEN", "SEED"), help="repeat one that failed")
    given = parser.parse_args()
    if given.episode:
        part, screen, seed = given.episode
        episode(part, int(screen), int(seed), given.each)
        return 0
    reached, faults, seed, sent = set(), 0, given.seed * 1_000_000, 0
    places = starts()
    part, screen = next(places)
    with tqdm(total=given.events, unit=" events", disable=None) as bar:
        while sent < given.events and faults < 20:
            seed += 1
            faulthandler.dump_traceback_later(HANG, exit=True)
            try:
                monkey = episode(part, screen, seed, given.each)
            except Exception:
                monkey, faults = False, faults + 1
                bar.write(
                    f"{traceback.format_exc()}Repeat it with --each {given.each} --episode {part} {screen} {seed}\n"
                )
            if monkey:
                sent += monkey.events
                reached |= monkey.reached
                bar.update(monkey.events)
            part, screen = places.send(monkey)
    print(f"{sent} events, {faults} faults")
    for title, scenes in (("Reached", reached), ("Not reached", every_scene() - reached)):
        print(f"{title}: {', '.join(sorted(scene.__name__ for scene in scenes)) or 'none'}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
