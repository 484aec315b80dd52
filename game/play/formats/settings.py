"""The settings file, which people edit by hand: each key stands or falls alone."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from game.engine.errors import quoted
from game.limits import LARGEST_WINDOW, SMALLEST_WINDOW
from game.play.formats.records import checked_setup
from game.play.formats.values import annotations, decode, encode, require
from game.play.record import Occasion, Setup
from game.play.settings import SPEEDS, TALK, Settings
from game.storage.document import VERSION, DamagedError, Json

# Only a setting that allows less than its type does needs a line here.
_ALLOWED: dict[str, Collection[object]] = {
    "speed": SPEEDS,
    "talk": TALK,
    "music": range(101),
    "effects": range(101),
}
_OCCASIONS = {"last_quick": Occasion.QUICK, "last_local": Occasion.LOCAL}
_MOST_FAULTS = 5


@dataclass(frozen=True)
class SettingsFile:
    settings: Settings = field(default_factory=Settings)
    unknown: Json = field(default_factory=dict)  # written back as they were
    faults: tuple[str, ...] = ()  # for the player


def encode_settings(file: SettingsFile) -> Json:
    return {**encode(file.settings), **file.unknown}


def decode_settings(data: Json) -> SettingsFile:
    kinds = annotations(Settings)
    good, faults = {}, []
    for key in filter(kinds.__contains__, data):
        try:
            good[key] = _checked(key, decode(kinds[key], data[key], key))
        except DamagedError as error:
            fault = str(error) if str(error).startswith(key) else f"in {key}, {error}"
            faults.append(f"Settings: {fault}. The default is in use.")
    if "version" in data:
        faults.append(f"Settings: version must be {VERSION}.")
    unknown = {key: value for key, value in data.items() if key not in kinds and key != "version"}
    faults += [f"Settings: there is no setting called {quoted(key)}." for key in list(unknown)[:_MOST_FAULTS]]
    if len(unknown) > _MOST_FAULTS:
        faults.append(f"Settings: and {len(unknown) - _MOST_FAULTS} more unknown.")
    return SettingsFile(Settings(**good), unknown, tuple(faults))


def _checked(key: str, value: Any) -> Any:
    if isinstance(value, Setup):
        require(value.occasion is _OCCASIONS[key], f"occasion must be {_OCCASIONS[key]}")
        return checked_setup(value)
    if key == "window_size":
        fits = all(
            least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, value, LARGEST_WINDOW, strict=True)
        )
        require(fits, f"{key} must be from {list(SMALLEST_WINDOW)} to {list(LARGEST_WINDOW)}")
    if allowed := _ALLOWED.get(key):
        value = value.strip().lower() if isinstance(value, str) else value
        require(value in allowed, f"{key} must be {_listed(allowed)}")
    return value


def _listed(allowed: Collection[object]) -> str:
    if isinstance(allowed, range):
        return f"from {allowed[0]} to {allowed[-1]}"
    *others, last = map(str, allowed)
    return f"{', '.join(others)} or {last}"
