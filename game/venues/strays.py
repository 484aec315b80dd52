"""Files that a venue did not read, though their names say that they were meant for it."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from game.venues.faults import warn
from game.venues.folder import VenueFolder, plain_name
from game.venues.pictures.picture import TABLE_ART
from game.venues.pictures.reading import SUFFIXES

_OTHER_IMAGES = (".gif", ".webp", ".bmp", ".tif", ".tiff", ".svgz", ".heic", ".avif", ".jfif", ".jxl", ".tga", ".pdf")
_WORKING_FILES = (".xcf", ".psd", ".kra", ".ora", ".ai", ".ase", ".aseprite", ".afdesign")
_SOUNDS = (".ogg", ".mp3", ".wav", ".flac", ".m4a", ".opus")
_ALSO_CALLED = {"background": "backdrop", "tablecloth": "cloth", "felt": "cloth", "cardback": "back"}
_FORMATS = "SVG, PNG or JPEG"


def warn_of_strays(folder: VenueFolder, map_file: Path, people: Sequence[str]) -> None:
    """Once everything has been read."""
    jobs = [*TABLE_ART, *(f"cast/{person}{kind}" for person in people for kind in ("", "-figure"))]
    for name, file in folder.listing.items():
        if file not in folder.used and (cause := _why_unread(name, jobs, folder, map_file)):
            warn(cause, folder.path / name)


def _why_unread(name: str, jobs: Sequence[str], folder: VenueFolder, map_file: Path) -> str:
    home, _, last = plain_name(name).rpartition("/")
    stem, suffixes = last.partition(".")[0], Path(last).suffixes
    suffix = suffixes[-1] if suffixes else ""
    if suffix == ".tmx" and not home:
        return f"a venue has one map, and this one's is {map_file.name}; give each map a folder of its own"
    if suffix == ".toml" or (stem == "cast" and suffix in ("", ".txt", ".json", ".yaml", ".yml", ".ini", ".rtf")):
        return "it is not read; the people's words are in cast.toml, beside the map, and scenes in story.toml"
    if suffix in _SOUNDS:
        return "it is not played, as a venue has no sounds of its own; remove it"
    if suffix and not {*SUFFIXES, *_OTHER_IMAGES, *_WORKING_FILES} & {*suffixes}:
        return ""
    job = _job_meant(home, stem, jobs)
    if not job:
        people = ", ".join(each.removeprefix("cast/") for each in jobs[len(TABLE_ART) :: 2])
        nobody = home == "cast" and suffix not in _WORKING_FILES
        return f"it is nobody's picture; name it after one of the map's people: {people}" if nobody else ""
    done = any(file in folder.used for each in SUFFIXES for file in folder.named_like(job + each))
    if done and (suffix in _WORKING_FILES or home not in ("", "cast")):
        return ""
    if suffix in _OTHER_IMAGES + _WORKING_FILES:
        return f"a picture is {_FORMATS}, so it is not used; export it as {job}.png"
    ours = next((each for each in reversed(suffixes) if each in SUFFIXES), ".png")
    return f"it is not used; if it is meant as {job}{ours}, give it that name{' and remove the other' * done}"


def _job_meant(home: str, stem: str, jobs: Sequence[str]) -> str:
    """Away from the map and the cast, where tiles and props are kept, only the very name counts."""
    names = {_letters(job.rpartition("/")[2]): job for job in jobs}
    given = _letters(stem).replace("portrait", "").removesuffix("copy").rstrip("0123456789") or _letters(stem)
    if home not in ("", "cast"):
        return names.get(_letters(stem), "")
    close = get_close_matches(_ALSO_CALLED.get(given, given), names, 1, 0.65 if home else 0.8)
    return names.get(_letters(stem)) or (names[close[0]] if close else "")


def _letters(name: str) -> str:
    return "".join(letter for letter in plain_name(name) if letter not in " _-()")
