"""Starting a match, and the question before it replaces an unfinished one."""

from collections.abc import Callable

from game.play.display_names import seat_name
from game.play.parties import Party, sides_of
from game.play.record import Occasion, Record, Setup
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import ToMatch
from game.text import Message, Text, joined
from game.ui.scene import Scene


def start_match(app: GameApp, record: Record, instead_of: Scene | None = None) -> None:
    ask_to_start_over(app, record, lambda chosen: app.go(ToMatch(chosen), instead_of))


def ask_to_start_over(app: GameApp, record: Record, then: Callable[[Record], object]) -> None:
    """`then` gets the new match, or the unfinished one if the player would rather go on with that."""
    old = app.saves.unfinished_like(record.setup)
    if old is None:
        then(record)
        return
    words = Message("You have an unfinished match: {match}. A new one takes its place.", match=summary(old))
    answers = (
        (Message("Go back"), None),
        (Message("Continue it"), lambda: then(old)),
        (Message("Start over"), lambda: then(record)),
    )
    app.stack.push(Question(app, Message("Start over?"), words, answers))


def summary(record: Record) -> Text:
    stage = Message("round {number}", number=max(1, len(record.rounds)))
    return joined(", ", [record.setup.rules.game.title, stage, versus(record.setup)])


def versus(setup: Setup, first: int = 0) -> Text:
    """The sides by name, beginning with this one."""
    sides = sides_of(setup.rules, [Party((seat_name(seat),)) for seat in setup.seats])
    listed, *others = (side.name for side in sides[first:] + sides[:first])
    for name in others:
        listed = Message("{one} v {other}", one=listed, other=name)
    return listed


def occasion_name(occasion: Occasion) -> Text:
    return {
        Occasion.QUICK: Message("Quick game"),
        Occasion.LOCAL: Message("Local players"),
        Occasion.TOUR: Message("Grand Tour"),
    }[occasion]
