"""How much a venue may ask for. Each is checked before the memory is taken."""

from game.venues.faults import VenueError

MAP_TILES = 512  # a side
MAP_AREA = 65_536  # in tiles; beyond it, the floor's grid would be too coarse for a doorway
MAP_PIXELS = 16_384  # a side
TILE_PIXELS = (4, 1024)
LAYERS = 128
CELLS = 2_000_000  # of all tile layers and chunks, empty or not
PLACED_TILES = 100_000
TILESETS = 64
KNOWN_TILES = 65_536
FRAMES = 256
OBJECTS = 2000
LIGHTS = 100
COLLISION_CORNERS = 4000
COLLISION_BLOCKS = 5000  # rectangles of collision tiles
OPPONENTS = 8
SCENES = 24
SCENE_LINES = 8
THINGS = 12

XML_BYTES = 2 * 2**20  # a map, a tileset or an SVG
INHERITED_BYTES = 4 * 2**20  # from templates and tiles, counted at every use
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
PICTURE_PIXELS = 170_000_000  # for `check-level --picture`: the room, and again what is drawn on it

NAME_LETTERS = 28
LINE_LETTERS = 80
IDEA_LETTERS = 110
SPEECH_LETTERS = 160
KEEPSAKE_LETTERS = 240


def at_most(count: float, limit: int, what: str) -> None:
    if count > limit:
        raise VenueError(f"too many {what}: {count:,.0f}, and the limit is {limit:,}")
