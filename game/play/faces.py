"""The faces that people play under. Each is `assets/people/ID.svg`."""

from collections.abc import Collection, Mapping

from game.text import Text, in_context

FREE_FACES: Mapping[str, Text] = {
    "explorer": in_context("face", "The Explorer"),
    "aviator": in_context("face", "The Aviator"),
    "musician": in_context("face", "The Musician"),
    "botanist": in_context("face", "The Botanist"),
    "sailor": in_context("face", "The Sailor"),
    "flapper": in_context("face", "The Flapper"),
    "chef": in_context("face", "The Chef"),
    "reporter": in_context("face", "The Reporter"),
    "detective": in_context("face", "The Detective"),
    "cyclist": in_context("face", "The Cyclist"),
    "boxer": in_context("face", "The Boxer"),
    "scholar": in_context("face", "The Scholar"),
}
FACES: Mapping[str, Text] = {
    **FREE_FACES,
    "pirate": in_context("face", "The Pirate"),
    "strongwoman": in_context("face", "The Strongwoman"),
    "stargazer": in_context("face", "The Stargazer"),
    "automaton": in_context("face", "The Automaton"),
    "fox": in_context("face", "The Fox"),
    "ghost": in_context("face", "The Ghost"),
}


def spare_face(taken: Collection[str] = (), start: int = 0) -> str:
    """The first free face from `start` on that nobody has, if there is one."""
    free = list(FREE_FACES)
    ring = free[start % len(free) :] + free[: start % len(free)]
    return next((face for face in ring if face not in taken), ring[0])
