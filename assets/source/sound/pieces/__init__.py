"""The music, a piece to a file."""

from . import klondike, lighthouse, london, naples, palace, riverboat, rush, title, venice

PIECES = {
    "title": title.PIECE,
    "rush": rush.PIECE,
    "london": london.PIECE,
    "riverboat": riverboat.PIECE,
    "naples": naples.PIECE,
    "palace": palace.PIECE,
    "klondike": klondike.PIECE,
    "lighthouse": lighthouse.PIECE,
    "venice": venice.PIECE,
}
