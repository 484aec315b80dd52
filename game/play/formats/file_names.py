"""What the saved files are called."""

from game.play.record import Occasion

SETTINGS_FILE = "settings.json"
PROFILES_FILE = "profiles.json"
UNFINISHED, FINISHED = "unfinished", "finished"


def unfinished_file(occasion: Occasion, profile: str) -> str:
    return f"{UNFINISHED}/local.json" if occasion is Occasion.LOCAL else f"{UNFINISHED}/{occasion}-{profile}.json"


def finished_file(match: str) -> str:
    return f"{FINISHED}/match-{match}.json"
