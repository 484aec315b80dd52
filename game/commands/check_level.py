"""`cassino check-level`: read venues as the game would, and say what is in them or what is wrong."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.paths import LEVELS
from game.play.tour.library import route
from game.play.tour.seating import terms
from game.text.catalogues import CatalogueError
from game.venues.faults import Fault, VenueError, locating_faults
from game.venues.finding import find_venues
from game.venues.loading import load_venue
from game.venues.story import VenueStory
from game.venues.translations import HOME, write_catalogue
from game.venues.venue import Venue


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="cassino check-level",
        description="Check a venue made in Tiled. Prints a summary, or exits 1 naming each file, object and cause.",
    )
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="a venue's folder or .tmx (default: all shipped venues)"
    )
    parser.add_argument(
        "--picture",
        type=Path,
        metavar="FILE.png",
        help="write one venue's room as the game draws it, without people or lighting, at the map's own size",
    )
    parser.add_argument(
        "--translate",
        type=_language,
        metavar="CODE",
        help="make or update one venue's locale/CODE.po, for its words in a language such as it or es",
    )
    options = parser.parse_args(arguments)
    paths = [venue for given in options.paths or [LEVELS / stop.id for stop in route()] for venue in _venues_in(given)]
    if options.picture and len(paths) != 1:
        parser.error(f"--picture draws one venue, not {len(paths)}; name its folder or .tmx")
    if options.picture and options.picture.suffix.lower() != ".png":
        parser.error("--picture writes a PNG; give a file name that ends in .png")
    if options.translate and (len(paths) != 1 or paths[0].resolve().is_relative_to(LEVELS)):
        parser.error("--translate is for one venue of your own; name its folder or .tmx")
    broken = 0
    for path in paths:
        try:
            venue = load_venue(path)
            print(*_summary(venue), *_warnings(venue.warnings), sep="\n", flush=True)
            if options.picture:
                _write_picture(venue, options.picture)
            if options.translate:
                _write_catalogue(venue, options.translate)
        except VenueError as error:
            broken += 1
            print(error, *_warnings(error.warnings), sep="\n", file=sys.stderr)
    return 1 if broken else 0


def _warnings(warnings: Sequence[Fault]) -> list[str]:
    return [f"warning: {fault}" for fault in warnings]


def _write_picture(venue: Venue, file: Path) -> None:
    from game.ui.room_painter import save_picture  # only now that loading has hushed pygame's greeting

    with locating_faults(file):
        if file.resolve() in venue.files:
            raise VenueError("the venue uses this file; give the picture another name")
        try:
            save_picture(venue.room, file)
        except OSError as error:
            raise VenueError(f"it cannot be written: {error.strerror}") from None


def _language(text: str) -> str:
    if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", text):
        raise argparse.ArgumentTypeError("a language's code is like it, es or pt_BR")
    return text


def _write_catalogue(venue: Venue, code: str) -> None:
    file = venue.file.parent / HOME / f"{code}.po"
    with locating_faults(file):
        try:
            print("{}: {} of {} lines are translated".format(file, *write_catalogue(venue, file)))
        except (OSError, UnicodeDecodeError, CatalogueError) as error:
            raise VenueError(f"it is left as it is: {error}") from None


def _venues_in(path: Path) -> list[Path]:
    try:
        return find_venues(path) or [path]
    except VenueError:
        return [path]  # loading it says why it cannot be read


def _summary(venue: Venue) -> Iterator[str]:
    room = venue.room
    sprites = (*room.ground, *room.props, *room.overhead)
    yield f"{venue.id}: OK. {venue.title}, playing {venue.game.title}"
    yield (
        f"  {room.size[0]}x{room.size[1]} pixels; tiles {len(sprites) - len(room.props)}, props {len(room.props)}, "
        f"animated {sum(sprite.animated for sprite in sprites)}, lights {len(room.lights)}, "
        f"collision shapes {len(room.obstacles)}"
    )
    if room.furniture:
        yield f"  furniture, which people pass behind: {', '.join(room.furniture)}"
    if venue.host:
        yield f"  host {venue.host.id}: {venue.host.name}"
    if venue.knockout:
        yield f"  knockout: {', then '.join(opponent.id for opponent in venue.opponents)}"
    for opponent in venue.matches:
        challenge = opponent.challenge
        facts = [f"level {challenge.level}", challenge.style, f"lines {sum(map(len, opponent.lines.values()))}"]
        role = "champion" if challenge.champion else "visitor" if opponent in venue.visitors else "regular"
        who = "home game" if opponent is venue.home_game else f"{role} {opponent.id}"
        yield f"  {who}: {opponent.name}, {', '.join(filter(None, facts))}"
        game = [challenge.rules.game.title] if challenge.rules.game.name != venue.game.name else []
        yield f"    match: {'; '.join([*game, *(term.title for term in terms(venue, opponent, challenge.clock))])}"
        if challenge.signature:
            yield f"    signature: {challenge.signature.title}. {challenge.signature.rule}"
        if challenge.after:
            yield f"    after the puzzle {challenge.after}"
        yield f"    feats: {'; '.join(feat.text for feat in challenge.feats)}"
    yield from _story(venue.story)


def _story(story: VenueStory) -> Iterator[str]:
    for scene in story.scenes:
        when = f"{scene.moment} {scene.subject}".strip()
        yield f"  scene {scene.id}: {scene.title}, when {when}, lines {len(scene.lines)}"
    for thing in story.things:
        yield f"  thing {thing.id}: {thing.name}" + (f", which hides {thing.hides.title}" if thing.hides else "")
    for puzzle in story.puzzles.values():
        yield f"  puzzle {puzzle.id}: {puzzle.title}, lead {puzzle.lead}"
