"""A maker's pictures look as their editor shows them, and read nothing but the venue's folder."""

import io
import os
import random
import re
import shutil
import subprocess
from contextlib import suppress

import pytest
from PIL import Image, ImageChops, ImageStat

from game.paths import ASSETS, LEVELS
from game.venues import limits
from game.venues.faults import VenueError
from game.venues.loading import load_venue
from game.venues.pictures.picture import MOODS
from tests.mangling import TIMES
from tests.venues.drawings import (
    A4,
    BLUE,
    CLEAR,
    FEATURES,
    GREEN,
    LINKED,
    RED,
    alike,
    bitmap,
    block,
    drawing,
    embedded,
    image,
    put,
    shown,
    text,
    venue_with,
    warnings_of,
)
from tests.venues.making import make
from tests.venues.test_refusals import spoilt

GUEST = (ASSETS / "people" / "guest.svg").read_text("utf-8")
FILLED = drawing(block("fill:red"))


def difference(one, other):
    """The mean over all channels, out of 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))).mean) / 4


@pytest.mark.parametrize("name", FEATURES)
def test_what_inkscape_writes_is_drawn(tmp_path, name):
    markup, left, right = FEATURES[name]
    venue = venue_with(tmp_path, {"stamp.svg": markup, **LINKED})
    stamp = shown(venue.stamp)
    assert (alike(stamp.getpixel((20, 100)), left), alike(stamp.getpixel((180, 100)), right)) == (True, True)
    assert not venue.warnings


@pytest.mark.skipif(not shutil.which("inkscape"), reason="Inkscape is not installed")
def test_drawings_saved_by_inkscape_match_its_own_export(tmp_path):
    drawings = {f"{name}.svg": markup for name, (markup, *_) in FEATURES.items()}
    put(make(tmp_path), {**drawings, **LINKED})
    subprocess.run(["inkscape", "--export-type=png,svg", "-w", "200", *drawings], cwd=tmp_path, capture_output=True)
    for name in FEATURES:
        (tmp_path / f"{name}_out.svg").replace(tmp_path / "stamp.svg")
        with Image.open(tmp_path / f"{name}.png") as theirs:
            assert difference(shown(load_venue(tmp_path).stamp), theirs.convert("RGBA")) < 2, name


@pytest.mark.parametrize("family", ["sans-serif", "Sans", "serif", "monospace", "Poppins", "'No Such Face'"])
def test_text_is_drawn_whatever_fonts_are_installed(tmp_path, family):
    venue = venue_with(tmp_path, {"stamp.svg": text(family)})
    left, _, right, _ = shown(venue.stamp).getbbox()
    assert left < 25 < 90 < right
    assert ("'No Such Face' is not installed" in warnings_of(venue)) == bool(venue.warnings) == ("Such" in family)


@pytest.mark.parametrize(
    ("page", "inked"),
    [
        (A4, (33, 0, 287, 360)),
        ('viewBox="0 0 0.5 0.5" width="4in" height="4in"', (0, 20, 320, 340)),
        ('width="100%" height="100%" viewBox="-10 -10 160 90"', (0, 90, 320, 270)),
        ('width="32" height="36" viewBox="junk"', (0, 0, 320, 360)),
    ],
)
def test_the_page_is_fitted_to_the_frame_and_what_is_off_it_is_not_shown(tmp_path, page, inked):
    everywhere = drawing('<rect x="-999" y="-999" width="3000" height="3000"/>', page=page)
    portrait = venue_with(tmp_path, {"cast/ada.svg": everywhere}).opponent("ada").portrait
    assert shown(portrait).getbbox() == pytest.approx(inked, abs=1)


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".png", bitmap((1, 1))),
        (".PNG", bitmap((900, 30), mode="P")),
        (".jpg", bitmap((300, 500), kind="JPEG", progressive=True)),
        (".jpeg", bitmap((64, 64), kind="JPEG", mode="CMYK")),
        (".svg", drawing('<rect width="210" height="297" fill="red"/>', page=A4)),
    ],
    ids=range(5),
)
def test_every_job_takes_every_format_at_any_size(tmp_path, suffix, content):
    jobs = "cast/ada", "cast/ada-figure", "backdrop", "cloth", "back", "stamp"
    venue = venue_with(tmp_path, {job + suffix: content for job in jobs})
    ada = venue.opponent("ada")
    assert not venue.warnings
    for picture in (ada.portrait, ada.figure, venue.stamp):
        assert any(alike(colour, RED) for _, colour in shown(picture).getcolors(9999))
    for picture in (venue.backdrop, venue.cloth):
        assert all(alike(colour, RED) for _, colour in shown(picture, scale=0.05).getcolors())
    assert (shown(venue.back).getpixel((0, 0)), alike(shown(venue.back).getpixel((2, 30)), RED)) == (CLEAR, True)
    assert shown(ada.figure).getbbox()[3] >= 122


def test_a_photograph_is_the_way_up_that_the_camera_was_held(tmp_path):
    photo, file, exif = Image.new("RGB", (80, 80), "blue"), io.BytesIO(), Image.Exif()
    photo.paste("red", (0, 0, 40, 80))
    exif[0x0112] = 6
    photo.save(file, "JPEG", exif=exif)
    stamp = shown(venue_with(tmp_path, {"stamp.jpg": file.getvalue()}).stamp)
    assert alike(stamp.getpixel((180, 20)), RED)
    assert alike(stamp.getpixel((20, 180)), BLUE)


def as_inkscape_saves(markup):
    ids = iter(range(9999))
    return re.sub(r"<(\w+)(?![^>]* id=) ", lambda tag: f'<{tag[1]} id="{tag[1]}{next(ids)}" ', markup)


def in_a_layer_with_other_moods_hidden(markup):
    markup = re.sub(r'id="((mood|eyes)-(?!calm)\w+)"', r'inkscape:label="\1" style="display:none"', markup)
    return markup.replace(">", '><g id="layer1">', 1).replace("</svg>", "</g></svg>")


@pytest.mark.parametrize("saved", [as_inkscape_saves, in_a_layer_with_other_moods_hidden])
def test_a_copy_of_our_portrait_keeps_its_moods_eyes_and_hands(tmp_path, saved):
    venue = venue_with(tmp_path, {"cast/ada.svg": saved(GUEST), "cast/max.svg": GUEST})
    copy, original = venue.opponent("ada").portrait, venue.host.portrait
    looks = [(f"mood-{mood}", f"eyes-{mood}") for mood in MOODS] + [("mood-calm", "eyes-shut")]
    faces = [shown(copy, *look).tobytes() for look in looks]
    assert faces == [shown(original, *look).tobytes() for look in looks]
    assert len(set(faces)) == len(looks)
    assert shown(copy, "hands", common=False).getbbox()[1] > 250
    assert not venue.warnings


def test_a_missing_mood_is_the_calm_one_and_a_clone_of_another_mood_is_drawn(tmp_path):
    moods = f'<g id="mood-calm">{block("fill:red")}</g><g id="Mood_Glum"><use xlink:href="#mood-calm" x="60"/></g>'
    portrait = venue_with(tmp_path, {"cast/ada.svg": drawing(moods)}).opponent("ada").portrait
    assert shown(portrait, "mood-pleased").getbbox() == (0, 20, 320, 340)
    assert shown(portrait, "mood-glum").getbbox() == (192, 20, 320, 340)
    assert not shown(portrait, "hands", common=False).getbbox()


def doubling(times):
    return "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(times))


@pytest.mark.parametrize(
    ("markup", "told"),
    [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text.*Convert to Text"),
        ('<text style="shape-inside:url(#a)">Hi</text>', "flowed text.*Convert to Text"),
        ('<meshgradient id="m"/>' + block("fill:url(#m)"), "mesh gradient.*PNG"),
        ('<hatch id="m"/>' + block("stroke:url(#m)"), "hatch.*pattern"),
        (block("vector-effect:non-scaling-stroke"), "hairline.*ordinary width"),
        ("<animate/>", "animation is not played"),
        ("<style>@import 'a.css';</style>", "imports.*not read"),
        ('<use xlink:href="other.svg#a"/>', "another file.*paste it"),
        ('<use xlink:href="#gone"/>', "clone.*is gone"),
        ('<g id="mood-happy"/>', "'mood-happy' is never shown.*mood-pleased"),
        ('<g id="eyes-shutt"/>', "meant as 'eyes-shut'"),
        (image("gone.png"), "'gone.png' is not drawn: the file is missing"),
        (image("ada.svg"), "nested too deeply"),
        (image("../cast.toml"), "not a PNG or JPEG"),
        (image(embedded(bitmap()[:60])), "embedded image 'image1' is not drawn: the image is damaged"),
        (image(embedded(bitmap((4097, 1)))), "4097x1; a side must be 1 to 4096"),
        ('<pattern id="p" width="9000" height="9000"/>' + block("fill:url(#p)"), "pattern 'p' is too large"),
        ('<g id="g0"/>' + doubling(30), "not used: it has over 200,000 shapes"),
        ('<g id="a"><use href="#a"/></g>', "not used: its clones are of each other"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_drawn_warns_with_the_mend(tmp_path, markup, told):
    venue = venue_with(tmp_path, {"cast/ada.svg": drawing(block("fill:red") + markup)})
    assert re.search(rf"ada\.svg: .*{told}", warnings_of(venue))


def test_a_drawing_with_nothing_on_its_page_warns(tmp_path):
    assert "stamp.svg: it is blank" in warnings_of(venue_with(tmp_path, {"stamp.svg": drawing(block("", 'x="200"'))}))


@pytest.mark.parametrize(
    "way",
    [
        lambda path: image("../secret.png"),
        lambda path: image("%2e%2e/secret.png"),
        lambda path: image(path),
        lambda path: image(path.as_uri()),
        lambda path: image("link.png"),
        lambda path: image("inner.svg"),
        lambda path: image(embedded(drawing(image(path)).encode(), "image/svg+xml")),
        lambda path: image(path).replace("xlink:href", 'xmlns:x="http://www.w3.org/1999/xlink" x:href'),
        lambda path: image(path).replace("<image", '<svg:image xmlns:svg="http://www.w3.org/2000/svg"'),
        lambda path: f'<filter id="f"><feImage href="{path}"/></filter>' + block("fill:none;filter:url(#f)"),
    ],
)
def test_a_picture_reads_nothing_outside_its_venue(tmp_path, way):
    secret, folder = put(tmp_path, {"secret.png": bitmap(colour=GREEN)}) / "secret.png", make(tmp_path / "venue")
    if "link.png" in way(secret):
        if os.name == "nt":
            pytest.skip("links need privileges on Windows")
        (folder / "link.png").symlink_to(secret)
    files = {"stamp.svg": drawing(block("fill:red") + way(secret)), "inner.svg": drawing(image(secret))}
    venue = venue_with(folder, files)
    assert shown(venue.stamp).getpixel((100, 100)) == RED
    assert "outside the venue's folder; copy it in" in warnings_of(venue)


def test_a_link_by_full_path_into_the_folder_is_followed(tmp_path):
    files = {"stamp.svg": drawing(image((tmp_path / "stamp.png").as_uri())), "stamp.png": bitmap()}
    venue = venue_with(tmp_path, files)
    assert (shown(venue.stamp).getpixel((100, 100)), venue.warnings) == (RED, ())


@pytest.mark.parametrize(("limit", "most"), [("ALL_PIXELS", 700_000), ("FOLDER_BYTES", 30_000), ("PICTURE_IMAGES", 3)])
def test_images_past_a_limit_are_left_out_and_the_venue_still_loads(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    files = {"cast/ada.svg": drawing(image("a.png") * 30), "cast/a.png": bitmap((400, 400)), "stamp.svg": FILLED}
    venue = venue_with(tmp_path, files)
    assert "'a.png' is not drawn: too many" in warnings_of(venue)
    assert shown(venue.stamp).getpixel((100, 100)) == RED


def test_an_embedded_photograph_may_make_a_drawing_longer_than_a_map(tmp_path):
    venue = venue_with(tmp_path, {"stamp.svg": drawing(image(embedded(bitmap() + bytes(limits.XML_BYTES))))})
    assert shown(venue.stamp).getpixel((100, 100)) == RED


@pytest.mark.parametrize("name", ["Backdrop.svg", "BACKDROP.SVG", "cast/Ada.svg", "Cast/ada.svg", "cast/zoe\u0308.svg"])
def test_capitals_in_a_file_name_do_not_matter(tmp_path, name):
    venue = venue_with(tmp_path, {name: FILLED})
    pictures = venue.backdrop, *(opponent.portrait for opponent in venue.opponents)
    assert (sum(hasattr(picture, "content") for picture in pictures), venue.warnings) == (1, ())


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ("back.svg back.png", "back.png: it is not used, because back.svg does the same job; remove one"),
        ("cast/eve.png", "eve.png: it is nobody's picture.*max, ada, zoë"),
        ("cast/adda.svg", "meant as cast/ada.svg"),
        ("cast/ada_figure.png", "meant as cast/ada-figure.png"),
        ("cast/ada-portrait.png", "meant as cast/ada.png"),
        ("ada.png", "meant as cast/ada.png"),
        ("portraits/ada.png", "meant as cast/ada.png"),
        ("cast/cloth.svg", "meant as cloth.svg"),
        ("background.png", "meant as backdrop.png"),
        ("backdorp.svg", "meant as backdrop.svg"),
        ("backdrop.svg.txt", "meant as backdrop.svg"),
        ("back.png.png", "meant as back.png"),
        ("card-back.png", "meant as back.png"),
        ("stamp.webp", "SVG, PNG or JPEG.*export it as stamp.png"),
        ("cast/ada.xcf", "export it as cast/ada.png"),
        ("cast.toml.txt", "cast.toml.txt: it is not read"),
        ("cast/cast.toml", "it is not read.*beside the map"),
        ("music.ogg", "not played"),
    ],
)
def test_a_file_that_is_nearly_one_of_ours_warns(tmp_path, names, told):
    venue = venue_with(tmp_path, {name: FILLED if ".svg" in name else bitmap() for name in names.split()})
    assert len(venue.warnings) == 1
    assert re.search(told, warnings_of(venue))


def test_files_of_the_makers_own_do_not_warn(tmp_path):
    names = "notes.txt", "back.png", "back.xcf", "props/table.png", "props/black.png", "cast/Thumbs.db", "cast/.ada.png"
    assert not venue_with(tmp_path, dict.fromkeys(names, bitmap())).warnings


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("back.png", b"", "not a PNG or JPEG"),
        ("back.png", bitmap()[:60], "damaged"),
        ("back.jpg", bitmap((5000, 2), kind="JPEG"), "5000x2"),
        ("Back.svg", "<svg", "not readable XML"),
    ],
    ids=range(4),
)
def test_a_faulty_file_that_earlier_versions_passed_over_costs_only_the_picture(tmp_path, name, content, told):
    venue = venue_with(tmp_path, {name: content})
    assert venue.back is None
    assert re.search(f"{name}: it is not used: .*{told}", warnings_of(venue))


def test_an_image_of_the_map_is_not_taken_for_table_art(tmp_path):
    venue = load_venue(put(make(tmp_path, ("palm.png", "back.png")), {"back.png": bitmap((20, 40))}))
    assert venue.back is None
    assert "back.png: the map draws it" in warnings_of(venue)


def test_our_own_art_is_left_to_the_quick_loader():
    assert load_venue(LEVELS / "london", thorough=False).cloth == LEVELS / "london" / "cloth.svg"


def test_fuzzed_pictures_give_a_venue_or_a_refusal(tmp_path):
    dice, exif = random.Random(2), Image.Exif()
    exif[0x0112] = 6
    files = [("cast/ada.svg", markup) for markup, *_ in FEATURES.values()] + [("cast/ada.svg", text())]
    files += [("back.png", bitmap(exif=exif)), ("back.jpg", bitmap(kind="JPEG", exif=exif))] * 8
    drawn = 0
    for _ in range(20 * TIMES):
        name, content = dice.choice(files)
        if isinstance(content, str):
            content = spoilt(spoilt(content, dice), dice)
        else:
            place = dice.randrange(min(200, len(content)))
            content = content[:place] + dice.randbytes(1) + content[place + 1 :]
        with suppress(VenueError):
            venue = venue_with(tmp_path, {name: content})
            picture = venue.back or venue.opponent("ada").portrait
            drawn += hasattr(picture, "content") and bool(shown(picture, "mood-glum"))
        (tmp_path / name).unlink()
    assert drawn > 5 * TIMES


def test_a_frames_size_may_be_typed_in_inkscapes_millimetres(tmp_path):
    page = 'width="2400mm" height="1000mm" viewBox="0 0 240 100"'
    venue = load_venue(put(make(tmp_path), {"cloth.svg": drawing(block("fill:red"), page=page)}))
    assert (venue.cloth.place, venue.warnings) == (pytest.approx((0, 0, 2400, 1000)), ())


def test_capitals_do_not_matter_in_what_a_map_or_a_drawing_links_to(tmp_path):
    make(tmp_path, ("floor.tsx", "Floor.TSX"), ("palm.png", "PALM.png"))
    linked = drawing('<image xlink:href="Art/Photo.PNG" width="100" height="100"/>')
    assert not load_venue(put(tmp_path, {"cloth.svg": linked, "art/photo.png": bitmap()})).warnings
