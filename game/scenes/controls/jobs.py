"""What a player calls each job that a key can do."""

from collections.abc import Mapping

from game.bindings import HAND_JOBS
from game.text import Message, Text, in_context

_MOVES = Message("Moves the focus, or walks. The arrows, D-pad and left stick always do too.")

# Each with its name and its description.
GETTING_ABOUT: Mapping[str, tuple[Text, Text]] = {
    "up": (Message("Move up"), _MOVES),
    "down": (Message("Move down"), _MOVES),
    "left": (Message("Move left"), _MOVES),
    "right": (Message("Move right"), _MOVES),
    "pick": (in_context("job", "Pick"), Message("Presses whatever has the focus, and picks table cards.")),
    "confirm": (in_context("job", "Confirm"), Message("Plays the move on show, or goes ahead. Enter always does too.")),
    "back": (Message("Go back"), Message("Puts the cards back, or leaves a screen. Esc always does too.")),
    "next": (in_context("job", "Next"), Message("Goes to the next button, or person in a venue. Tab always does too.")),
    "menu": (Message("Pause"), Message("Opens the menu during a game.")),
}
SHORTCUTS: Mapping[str, tuple[Text, Text]] = {
    "build": (in_context("job", "Build"), Message("Builds with the chosen card.")),
    "trail": (in_context("job", "Trail"), Message("Lays the chosen card on the table.")),
    "hint": (Message("Hint"), Message("Shows Master’s move. In Rush, changes the value of a build.")),
    "undo": (Message("Undo"), Message("Takes a move back.")),
    "log": (Message("Move log"), Message("Lists the moves of this round. On the tour, opens the passport.")),
    "peek": (Message("Lift the curtain"), Message("Shows your hand, among friends at one screen.")),
    "restart": (Message("Restart"), Message("Starts a rematch, a puzzle or a run again.")),
    "mute": (Message("Mute"), Message("Turns the sound off and on, from anywhere.")),
    "full_screen": (Message("Full screen"), Message("Fills the screen or goes back to a window, from anywhere.")),
}
_NAMES: Mapping[str, Text] = {
    **{job: name for job, (name, _) in {**GETTING_ABOUT, **SHORTCUTS}.items()},
    **dict.fromkeys(HAND_JOBS, Message("Choose a hand card")),
    **dict.fromkeys(("erase", "delete"), Message("Erase")),
    "home": Message("Go to the start"),
    "end": Message("Go to the end"),
    "page_up": Message("Previous page"),
    "page_down": Message("Next page"),
}


def name_of(job: str) -> Text:
    return _NAMES[job]
