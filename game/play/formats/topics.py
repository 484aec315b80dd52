"""Reading a part of a saved topic, so that damage to it costs nothing else."""

import json
from collections.abc import Callable
from typing import TypeVar

from game.play.formats.values import decode
from game.storage.document import DamagedError, Json
from game.text import Text

_T = TypeVar("_T")


def read_or_set_aside(
    topic: Json, key: str, found: object, kind: type[_T], checked: Callable[[_T], _T], tell: Callable[[Text], object]
) -> _T | None:
    """What is damaged is added to the topic's `unreadable`, and `tell` is given the cause."""
    try:
        return checked(decode(kind, found, key))
    except DamagedError as error:
        earlier = topic.get("unreadable", [])
        topic["unreadable"] = [*(earlier if isinstance(earlier, list) else []), json.dumps({key: found})]
        tell(error.cause)
        return None
