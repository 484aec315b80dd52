"""Pictures as Inkscape writes them, and their pixels as the game makes them."""

import base64
import io

from PIL import Image

from game.venues.loading import load_venue
from game.venues.pictures.painting import PictureView, pixels
from tests.venues.making import make

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
    'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"'
)
SQUARE = 'width="100mm" height="100mm" viewBox="0 0 100 100"'
A4 = 'width="210mm" height="297mm" viewBox="0 0 210 297"'


def drawing(markup, defs="", page=SQUARE, settings=""):
    return f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg {page} version="1.1" id="svg5" {NAMESPACES}>
<sodipodi:namedview id="namedview7" pagecolor="#0000ff" {settings}/><defs id="defs2">{defs}</defs>
<g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1">{markup}</g></svg>"""


def block(style, more=""):
    return f'<rect width="100" height="100" style="{style}" {more}/>'


def bitmap(size=(40, 40), colour=RED, kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).convert(mode).save(file, kind, **options)
    return file.getvalue()


def embedded(data, kind="image/png"):
    return f"data:{kind};base64,{base64.encodebytes(data).decode().replace(chr(10), '&#10;')}"


def image(link):
    return f'<image width="100" height="100" id="image1" preserveAspectRatio="none" xlink:href="{link}"/>'


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def venue_with(folder, files):
    return load_venue(put(make(folder), files))


def warnings_of(venue):
    return "\n".join(map(str, venue.warnings))


def shown(picture, *keep, common=True, scale=1):
    view = PictureView(picture, frozenset(keep), common)
    return pixels(view, (0, 0, *picture.frame[:2]), scale).convert("RGBA")


def alike(colour, other):
    return all(abs(a - b) <= 12 for a, b in zip(colour, other, strict=True))


_STOPS = '<stop offset="0" style="stop-color:red"/><stop offset="1" style="stop-color:blue"/>'
_HALF = '<rect width="50" height="100" fill="white"/>'
_ARROW = '<rect x="-5" y="-5" width="10" height="10" style="fill:context-stroke"/>'

# Each with its colours near the left edge and near the right, halfway down.
FEATURES = {
    "layer": (drawing(block("fill:red")), RED, RED),
    "hidden layer": (drawing(f'{block("fill:red")}<g style="display:none">{block("fill:blue")}</g>'), RED, RED),
    "page colour": (
        drawing('<rect width="50" height="99" fill="red"/>', settings='inkscape:pageopacity="1"'),
        RED,
        BLUE,
    ),
    "clone": (drawing('<rect id="a" width="20" height="99" fill="lime"/><use xlink:href="#a" x="80"/>'), GREEN, GREEN),
    "symbol": (drawing('<use xlink:href="#a"/>', f'<symbol id="a">{block("fill:lime")}</symbol>'), GREEN, GREEN),
    "linked gradient": (
        drawing(
            block("fill:url(#b)"),
            f'<linearGradient id="a">{_STOPS}</linearGradient>'
            '<linearGradient id="b" xlink:href="#a" x1="20" x2="80" gradientUnits="userSpaceOnUse"/>',
        ),
        RED,
        BLUE,
    ),
    "clip": (drawing(block("fill:red", 'clip-path="url(#a)"'), f'<clipPath id="a">{_HALF}</clipPath>'), RED, CLEAR),
    "mask": (drawing(block("fill:red", 'mask="url(#a)"'), f'<mask id="a">{_HALF}</mask>'), RED, CLEAR),
    "blur": (
        drawing(
            '<rect x="-20" y="20" width="70" height="60" style="fill:red;filter:url(#a)"/>',
            '<filter id="a" style="color-interpolation-filters:sRGB" x="-.3" y="-.3" width="1.6" height="1.6">'
            '<feGaussianBlur stdDeviation="4"/></filter>',
        ),
        RED,
        CLEAR,
    ),
    "blend": (drawing(block("fill:yellow") + block("fill:cyan;mix-blend-mode:multiply")), GREEN, GREEN),
    "pattern": (
        drawing(
            block("fill:url(#b)"),
            '<pattern id="a" patternUnits="userSpaceOnUse" width="2" height="1"><rect width="1" height="1" fill="red"/>'
            '</pattern><pattern id="b" xlink:href="#a" patternTransform="scale(25)"/>',
        ),
        RED,
        CLEAR,
    ),
    "marker": (
        drawing(
            '<path d="M50 50H85" style="stroke:blue;stroke-width:2;marker-end:url(#a)"/>',
            f'<marker id="a" orient="auto-start-reverse" style="overflow:visible">{_ARROW}</marker>',
        ),
        CLEAR,
        BLUE,
    ),
    "style sheet": (drawing('<rect class="a" width="99" height="99"/>', "<style>.a{fill:blue}</style>"), BLUE, BLUE),
    "embedded PNG": (drawing(image(embedded(bitmap()))), RED, RED),
    "embedded JPEG": (drawing(image(embedded(bitmap(kind="JPEG"), "image/jpeg"))), RED, RED),
    "embedded SVG": (drawing(image(embedded(drawing(block("fill:lime")).encode(), "image/svg+xml"))), GREEN, GREEN),
    "linked image": (drawing(image("art/my%20photo.png")), BLUE, BLUE),
    "linked drawing": (drawing(image("art/inner.svg")), BLUE, BLUE),
}
LINKED = {"art/my photo.png": bitmap(colour=BLUE), "art/inner.svg": drawing(block("fill:blue"))}


def text(family="sans-serif"):
    return drawing(
        f'<text xml:space="preserve" style="font-size:24px;font-family:{family};fill:red" x="8" y="55">'
        '<tspan sodipodi:role="line" x="8" y="55">Café</tspan></text>'
    )
