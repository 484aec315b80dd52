"""The keys and pad buttons in the settings file. A bad one costs only itself."""

import unicodedata

from game.bindings import Changes, Scheme
from game.engine.errors import quoted
from game.text import Message, Text, any_of, verbatim

_ALSO_CALLED = {"esc": "escape", "return": "enter", " ": "space", "spacebar": "space", "select": "back"}


def decode_bindings(scheme: Scheme, data: object) -> tuple[Changes, list[Text]]:
    """The changes that can stand together, and why each of the others cannot."""
    if not isinstance(data, dict):
        return {}, [Message("{key} must be an object", key=scheme.setting)]
    changes: Changes = {}
    faults: list[Text] = []
    for written, value in data.items():
        job, name = written.strip().lower().replace(" ", "_"), _name(value)
        key = f"{scheme.setting}.{job}"
        if job not in scheme.defaults:
            faults.append(Message("{key} has nothing called {job}", key=scheme.setting, job=quoted(written)))
        elif name is not None and (scheme.allows(job, name) or name == scheme.defaults[job]):
            changes = scheme.changed(changes, {job: name})
        elif choices := scheme.confined.get(job):
            faults.append(Message("{key} must be {choices}", key=key, choices=any_of(map(verbatim, choices))))
        else:
            faults.append(Message("{key} cannot be {value}", key=key, value=quoted(value)))
    # A job that goes back to its default may clash with another in its turn.
    while job := next((job for job in reversed(changes) if scheme.rival(changes, job, changes[job])), ""):
        rival, key = scheme.rival(changes, job, changes[job]), f"{scheme.setting}.{job}"
        value = quoted(changes.pop(job))
        faults.append(Message("{key} cannot be {value}, which {rival} has", key=key, value=value, rival=quoted(rival)))
    return changes, faults


def _name(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    name = " ".join(unicodedata.normalize("NFC", value).lower().split()) or value
    return _ALSO_CALLED.get(name, name)
