"""The question before a new match replaces an unfinished one."""

from collections.abc import Callable

from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.question import Question


def ask_to_start_over(app: GameApp, record: Record, then: Callable[[Record], object]) -> None:
    """`then` gets the new match, or the unfinished one if the player would rather go on with that."""
    old = app.saves.unfinished_like(record.setup)
    if old is None:
        then(record)
        return
    words = f"You have an unfinished match: {summary(old)}. A new one takes its place."
    answers = (("Go back", None), ("Continue it", lambda: then(old)), ("Start over", lambda: then(record)))
    app.stack.push(Question(app, "Start over?", words, answers))


def summary(record: Record) -> str:
    setup = record.setup
    sides = " v ".join(setup.side_name(side) for side in range(setup.rules.sides))
    return f"{setup.rules.game.title}, round {max(1, len(record.rounds))}, {sides}"
