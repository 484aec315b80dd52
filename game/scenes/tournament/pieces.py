"""What the tournament's screens have in common: the cup, the entrants' looks and a few words."""

from game.engine.games import GAMES
from game.paths import ASSETS
from game.play.record import Seat
from game.play.tournament.plan import SCRAMBLE, Length
from game.scenes.common.decor import portrait_of
from game.text import Message, Text
from game.ui import svg
from game.ui.canvas import DisplayOptions
from game.ui.svg import Drawing
from game.ui.theme import BRASS, GOLD
from game.ui.widgets import Portrait

HALL = Message("Hall of winners")
METALS = (GOLD, "#D5DEE6", "#E09A62")  # by place


def art(name: str) -> Drawing:
    return svg.load(ASSETS / "table" / f"tournament-{name}.svg")


def face(seat: Seat, radius: float, mood: str = "calm", ring: str = BRASS) -> Portrait:
    return Portrait(portrait_of(seat.face), radius, mood, ring)


def game_blurb(game: str, options: DisplayOptions) -> Text:
    if game == SCRAMBLE:
        return Message("There are no turns, and hands are open. Whoever takes first gets the cards.")
    return options.worded_for(GAMES[game], GAMES[game].blurb)


def length_name(length: Length) -> Text:
    return {
        Length.ONE_ROUND: Message("One round"),
        Length.SHORT: Message("Short matches"),
        Length.FULL: Message("Full matches"),
    }[length]
