"""The music, a piece to a file."""

from . import dining, klondike, lighthouse, london, naples, palace, riverboat, rush, title, train, train_boss, venice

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
    "train": train.PIECE,
    "train-boss": train_boss.PIECE,
    "dining": dining.PIECE,
}
