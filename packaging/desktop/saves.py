"""The saves that a build is checked with: a side trip with pictures of its own, and a match there against Master."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PIL import Image

from game.host.jobs import BackgroundJob, Slices, run_now
from game.host.store import FileStore
from game.play.formats.records import decode_match
from game.play.lessons.progress import claim_welcome
from game.play.moving.exporting import gather
from game.play.record import Record
from game.play.save_store import SaveStore
from game.play.tour.library import VenueLibrary
from game.play.tour.tour import Tour
from game.storage.archive import pack
from game.storage.document import from_bytes
from game.venues.loading import load_venue

MATCH_FILE = "unfinished/tour-1.json"
NAME = "美玲 שרה"  # one script needs an installed font, and the other is read from the right
BACKDROP, PORTRAIT = (255, 0, 255), (0, 255, 0)  # colours that the game has nowhere else

MASTER = 5
# The game's own loader of SVG drops patterns, so this is seen only if resvg draws it.
_BACKDROP = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2400 640">
<pattern id="p" width="40" height="40" patternUnits="userSpaceOnUse">
<path d="M0 0h40v40H0z" fill="rgb{BACKDROP}"/></pattern>
<rect width="2400" height="640" fill="url(#p)"/></svg>"""


def move_in(home: Path) -> None:
    """As after a first visit, so that the game opens on its title. Nothing moves unless a key is pressed."""
    with closing(SaveStore(FileStore(home))) as saves:
        saves.change_settings(replace(saves.settings, reduced_motion=True, speed="very fast", talk="silent"))
        saves.set_face(saves.profile.id, saves.profile.face)
        claim_welcome(saves)


def exported(home: Path) -> bytes:
    move_in(home)
    with closing(SaveStore(FileStore(home))) as saves:
        saves.rename(saves.profile.id, NAME)
        library = VenueLibrary(load_venue, home)
        _make_venue(library.copy_starter())
        library.look_again()
        (venue,) = library.side_trips()
        tour, opponent = Tour(library, saves), venue.opponent("jade")
        assert opponent
        setup = tour.setup(venue, opponent)
        seats = setup.seats[0], replace(setup.seats[1], level=MASTER, style="")
        record = Record.new(replace(setup, seats=seats, round_limit=None), seed=1)
        tour.enter(venue)
        saves.save(record, record.replay())
        job: BackgroundJob[bytes] = run_now(lambda: _packed(saves))
        return job.result()


def record_in(content: bytes) -> Record:
    return decode_match(from_bytes(content)).record


def _make_venue(folder: Path) -> None:
    (folder / "backdrop.svg").write_text(_BACKDROP, "utf-8")
    (folder / "cast" / "jade.svg").unlink()
    Image.new("RGB", (320, 360), PORTRAIT).save(folder / "cast" / "jade.jpg")
    (folder / "story.toml").unlink()
    cast = folder / "cast.toml"
    cast.write_text(cast.read_text("utf-8").replace('"Jade"', f'"{NAME}"'), "utf-8")
    folder.rename(folder.with_name("Café des Amis"))


def _packed(saves: SaveStore) -> Slices[bytes]:
    return (yield from pack((yield from gather(saves.store, saves.remembered())).saves))
