"""Which lessons the current profile has finished, and whether they have ever been offered."""

from collections.abc import Sequence

from game.play.keeper import Keeper
from game.play.lessons.lesson import Lesson

_TOPIC = "lessons"
_WELCOME = "welcome"


def finished(keeper: Keeper) -> set[str]:
    kept = keeper.progress(_TOPIC).get("finished")
    return {each for each in kept if isinstance(each, str)} if isinstance(kept, list) else set()


def finish(keeper: Keeper, lesson: Lesson) -> None:
    keeper.keep_progress(_TOPIC, {**keeper.progress(_TOPIC), "finished": sorted({*finished(keeper), lesson.id})})


def next_up(keeper: Keeper, lessons: Sequence[Lesson]) -> Lesson | None:
    done = finished(keeper)
    return next((lesson for lesson in lessons if lesson.id not in done), None)


def claim_welcome(keeper: Keeper) -> bool:
    """True the first time it is asked, and never again."""
    kept = keeper.shared(_WELCOME)
    if kept.get("offered") is True:
        return False
    keeper.keep_shared(_WELCOME, {**kept, "offered": True})
    return True
