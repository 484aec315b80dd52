"""Finds what a translator could not mend: English that is no message, words cut short, and widgets that spill."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from game.languages import languages
from game.play.train.sitting import Swap
from game.scenes.credits import LIBRARIES, TYPEFACES
from game.ui import lettering
from game.ui.theme import STAGE
from game.ui.widgets import CardControl, Column, Control, Row
from game.venues.starter import STARTER
from tests.venues.making import CAST, MAP

# What the gallery's users type or make is shown as it is, and so is what is printed on a pad.
_USERS_WORDS = {"zo", "ann", "ben", "wolfgang", "amadeus", "cy", "di", "lb", "rb", "lt", "rt", "zl", "zr", "wasd"}
_INITIALS = r"\b(WWW|PIP|MAE|GUS|MEI|LEM|JO|Grandma’s rules)\b"  # in Rush's top ten, and a saved set
_NAMES = '"mapeditor" "org" "cast" "toml" "cassino check" "level" "my" "venue"'  # of files and commands
_CREDITED = {name for name, _ in LIBRARIES} | {each for name, _, maker in TYPEFACES for each in (name, maker)}
_CREDITED |= {language.name for language in languages()}
_USERS_FILES = (CAST + MAP + _NAMES + "".join(file.read_text("utf-8") for file in STARTER.glob("*.t*"))).lower()


@contextmanager
def proofreader(english=False):
    """Gives a list, which gains a fault for each faulty line of text when it is first drawn."""
    faults, cut, fit, render = [], set(), lettering.fit, lettering.render

    def fitting(text, *how):
        fitted = fit(text, *how)
        if fitted[0] != text:
            cut.add(fitted[0])
        return fitted

    def rendering(text, *how):
        words = set(re.findall("[a-z]{2,}", re.sub(r"\S*[/\\]\S{9,}|\S+\.(zip|txt)|" + _INITIALS, "", text).lower()))
        if text in cut:
            faults.append(f"cut short: {text}")
        if words - _USERS_WORDS and not english and text not in _CREDITED and not _is_makers(text, words):
            faults.append(f"not a message: {text}")
        return render(text, *how)

    with patch.object(lettering, "fit", fitting), patch.object(lettering, "render", rendering):
        yield faults


def _is_makers(text, words):
    """The side trip's own words, by themselves or in a message's blank."""
    runs = re.findall(r"[a-z][a-z ]*[a-z]", re.sub(r"[^ -~]", "|", text.lower()))
    return all(
        f'"{run}' in _USERS_FILES or f'{run}"' in _USERS_FILES or (" " in run and run in _USERS_FILES) for run in runs
    )


def spills(tree, room=STAGE):
    for widget in tree.walk():
        if (
            isinstance(widget, Control)
            and not isinstance(widget, CardControl)
            and not isinstance(widget.key, Swap)  # a hand card too
            and not room.contains(widget.rect.inflate(-2, -2))
        ):
            yield f"off the stage: {widget.label}"
        if isinstance(widget, Row | Column) and widget.children:
            whole, axis = widget.children[0].rect.unionall([child.rect for child in widget.children]), widget.axis
            if whole.size[axis] > widget.rect.size[axis] + 1:
                words = [each.label for each in widget.walk() if isinstance(each, Control)]
                yield f"spills from its {type(widget).__name__} at {widget.rect}: {words}"
