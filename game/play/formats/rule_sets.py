"""Named house rules as the settings hold them. A faulty set costs only itself."""

from game.engine import Rules
from game.play.formats.values import decode
from game.play.rule_sets import RuleSet
from game.storage.document import DamagedError, Json


def read_sets(stored: Json) -> list[RuleSet]:
    return [_read(key, data) for key, data in stored.items()]


def _read(key: str, data: object) -> RuleSet:
    try:
        return RuleSet(key, decode(Rules, data, key))
    except DamagedError as error:
        return RuleSet(key, None, error.cause)
