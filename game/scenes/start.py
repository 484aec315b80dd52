"""Sitting down to a match, new or unfinished."""

from collections.abc import Callable

from game.play.record import Occasion, Record
from game.scenes.house import House
from game.scenes.question import Question
from game.scenes.table.scene import TableScene
from game.ui.scene import Scene

_OCCASIONS = {Occasion.QUICK: "Quick game", Occasion.LOCAL: "Local players", Occasion.TOUR: "Grand Tour"}


def start_match(house: House, record: Record, instead_of: Scene | None = None) -> None:
    """Asks first if that would replace an unfinished one."""
    ask_to_start_over(house, record, lambda chosen: sit_down(house, chosen, instead_of))


def ask_to_start_over(house: House, record: Record, then: Callable[[Record], object]) -> None:
    """`then` gets the new match, or the unfinished one if the player would rather go on with that."""
    old = house.keeper.unfinished_like(record.setup)
    if old is None:
        then(record)
        return
    words = f"You have an unfinished match: {summary(old)}. A new one takes its place."
    answers = (("Go back", None), ("Continue it", lambda: then(old)), ("Start over", lambda: then(record)))
    house.stack.push(Question(house, "Start over?", words, answers))


def sit_down(house: House, record: Record, instead_of: Scene | None = None) -> None:
    table = TableScene(house, record)
    if instead_of:
        house.stack.replace(instead_of, table)
    else:
        house.stack.push(table)


def occasion_name(record: Record) -> str:
    return _OCCASIONS[record.setup.occasion]


def summary(record: Record) -> str:
    setup = record.setup
    sides = " v ".join(setup.side_name(side) for side in range(setup.rules.sides))
    return f"{setup.rules.game.title}, round {max(1, len(record.rounds))}, {sides}"
