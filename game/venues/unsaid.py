"""Words in cast.toml that no player would ever read as they were meant."""

import re
from collections import Counter

from game.engine.errors import quoted
from game.venues.cast_file import CastTable, listed_in
from game.venues.faults import warn
from game.venues.venue import Cue, Opponent, Person

_PRIZE = "{prize}"


def warn_of_unsaid(person: Person, table: CastTable, has_rivals: bool, knockout: bool = False) -> None:
    for key in table:
        lines = [(line["says"] if isinstance(line, dict) else line).strip() for line in listed_in(table, key)]
        for line, times in Counter(filter(None, lines)).items():
            if times > 1:
                warn(f"{key} has {quoted(line)} {times} times, and it is said once; reword or remove the others")
            for blank in re.findall(r"\{\s*[^\W\d]\w*\s*\}", line):
                if blank != _PRIZE or key not in tuple(Cue):
                    warn(f"{blank[:30]} in {key} is shown as typed; the one blank is {_PRIZE}, in lines at the table")
    if not isinstance(person, Opponent):
        return
    if person.locked and not ((person.challenge.champion or knockout) and has_rivals):
        warn("locked is never said, as only a champion waits for others to be beaten; remove it, or make them one")
    rules = person.challenge.rules
    if person.lines[Cue.LAST_DEAL] and rules.deals == 1 and not rules.draw:
        warn(f"{Cue.LAST_DEAL} is never said, as this game has only one deal; remove it")
    if not rules.game.building.has_builds:
        for cue in filter(person.lines.get, (Cue.BUILD, Cue.STEAL, Cue.ROBBED)):
            warn(f"{cue} is never said, as this game has no builds; remove it")
    if not person.challenge.signature:
        for cue in filter(person.lines.get, (Cue.SIGNATURE, Cue.SIGNATURE_LOST)):
            warn(f"{cue} is never said, as they have no signature; give them the property signature, or remove it")
