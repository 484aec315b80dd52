"""Words that are read from a data file: ours are translated, and a maker's stay as they were typed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.paths import LEVELS
from game.text import BLANK, Text, in_context, verbatim

ToText = Callable[[str], Text]


def shipped_text(context: str, words: str) -> Text:
    """The one message whose template is not a literal. The context tells a translator whose words they are."""
    return in_context(context, words) if words else BLANK


def text_from(source: Path) -> ToText:
    """For a venue's folder, a person in it, or a file: its path in `levels` is the context, as in "london/tilly"."""
    if not source.is_relative_to(LEVELS):
        return verbatim
    return partial(shipped_text, source.relative_to(LEVELS).as_posix())
