"""What the house's players say at the table."""

import tomllib
from collections.abc import Mapping
from functools import cache

from game.data_text import shipped_text
from game.paths import ASSETS
from game.text import Text
from game.venues.venue import Cue

HOUSE_TALK = ASSETS / "people" / "talk.toml"


@cache
def house_lines() -> Mapping[str, Mapping[Cue, tuple[Text, ...]]]:
    """By face."""
    return {
        face: {Cue(cue): tuple(shipped_text(face, line) for line in lines) for cue, lines in cues.items()}
        for face, cues in tomllib.loads(HOUSE_TALK.read_text(encoding="utf-8")).items()
    }
