"""How much a venue may ask for. Each is checked before the memory is taken."""

from game.venues.faults import VenueError

MAP_TILES = 100  # a side
MAP_PIXELS = 8192  # a side
TILE_PIXELS = (8, 512)
LAYERS = 64
PLACED_TILES = 50_000
TILESETS = 32
KNOWN_TILES = 32_768
FRAMES = 64
OBJECTS = 2000
LIGHTS = 100
COLLISION_CORNERS = 4000
OPPONENTS = 8

XML_BYTES = 2 * 2**20  # a map, a tileset or an SVG
XML_DEPTH = 32
CAST_BYTES = 256 * 2**10
IMAGE_BYTES = 16 * 2**20
FOLDER_BYTES = 64 * 2**20  # all the files that a venue reads
IMAGE_PIXELS = 4096  # a side
ALL_PIXELS = 64_000_000  # all images together, and again all props and lights at the size they are drawn
DRAWN_PIXELS = 500_000_000  # every placed tile and prop, however they overlap
PICTURE_IMAGES = 500  # all that a venue's pictures link to or embed
DRAWN_SHAPES = 200_000  # in one SVG, with every clone counted
CLONE_DEPTH = 100

NAME_LETTERS = 28
LINE_LETTERS = 80
SPEECH_LETTERS = 160


def at_most(count: float, limit: int, what: str) -> None:
    if count > limit:
        raise VenueError(f"too many {what}: {count:,.0f}, and the limit is {limit:,}")
