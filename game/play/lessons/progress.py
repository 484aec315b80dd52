"""Which lessons the current profile has finished, and whether they have ever been offered."""

from collections.abc import Sequence

from game.play.lessons.lesson import Lesson
from game.play.save_store import SaveStore

_TOPIC = "lessons"
_WELCOME = "welcome"


def finished(saves: SaveStore) -> set[str]:
    kept = saves.progress(_TOPIC).get("finished")
    return {each for each in kept if isinstance(each, str)} if isinstance(kept, list) else set()


def finish(saves: SaveStore, lesson: Lesson) -> None:
    saves.keep_progress(_TOPIC, {**saves.progress(_TOPIC), "finished": sorted({*finished(saves), lesson.id})})


def next_up(saves: SaveStore, lessons: Sequence[Lesson]) -> Lesson | None:
    done = finished(saves)
    return next((lesson for lesson in lessons if lesson.id not in done), None)


def claim_welcome(saves: SaveStore) -> bool:
    """True the first time it is asked, and never again."""
    kept = saves.shared(_WELCOME)
    if kept.get("offered") is True:
        return False
    saves.keep_shared(_WELCOME, {**kept, "offered": True})
    return True


def played_first_match(saves: SaveStore) -> bool:
    return saves.progress(_TOPIC).get("first_match") is True


def finish_first_match(saves: SaveStore) -> None:
    saves.keep_progress(_TOPIC, {**saves.progress(_TOPIC), "first_match": True})
