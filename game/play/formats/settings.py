"""The settings file, which people edit by hand: a bad key costs only itself."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.bindings import BUTTONS, KEYS
from game.engine.errors import quoted
from game.limits import LARGEST_WINDOW, SMALLEST_WINDOW
from game.play.formats.bindings import decode_bindings
from game.play.formats.records import checked_setup
from game.play.formats.rule_sets import read_sets
from game.play.formats.values import annotations, decode, encode, require
from game.play.record import Occasion, Setup
from game.play.settings import SPEEDS, TALK, Settings
from game.storage.document import VERSION, DamagedError, Json
from game.text import Message, Text, any_of, verbatim

# Only a setting that allows less than its type does needs a line here.
_ALLOWED: Mapping[str, Collection[object]] = {
    "speed": SPEEDS,
    "talk": TALK,
    "music": range(101),
    "effects": range(101),
}
_OCCASIONS: Mapping[str, Occasion] = {"last_quick": Occasion.QUICK, "last_local": Occasion.LOCAL}
_SCHEMES = {scheme.setting: scheme for scheme in (KEYS, BUTTONS)}
_MOST_FAULTS = 5


@dataclass(frozen=True)
class SettingsFile:
    settings: Settings = field(default_factory=Settings)
    unknown: Json = field(default_factory=dict)  # written back as they were
    faults: tuple[Text, ...] = ()


def encode_settings(file: SettingsFile) -> Json:
    return {**encode(file.settings), **file.unknown}


def decode_settings(data: Json) -> SettingsFile:
    kinds = annotations(Settings)
    good: dict[str, Any] = {}
    faults: list[Text] = []
    for key in filter(kinds.__contains__, data):
        if key in _SCHEMES:
            good[key], causes = decode_bindings(_SCHEMES[key], data[key])
            faults += [_default_in_use(cause) for cause in causes[:_MOST_FAULTS]]
            continue
        try:
            good[key] = _checked(key, decode(kinds[key], data[key], key))
        except DamagedError as error:
            if key in _OCCASIONS and isinstance(data[key], dict):  # the cause names a key inside it
                faults.append(
                    Message("Settings: in {key}, {cause}. The default is in use.", key=key, cause=error.cause)
                )
            else:
                faults.append(_default_in_use(error.cause))
    for faulty in [each for each in read_sets(Settings(**good).rule_sets) if each.fault][:_MOST_FAULTS]:
        faults.append(Message("Settings: {name} cannot be played: {cause}.", name=faulty.name, cause=faulty.fault))
    if "version" in data:
        faults.append(Message("Settings: version must be {version}.", version=VERSION))
    unknown = {key: value for key, value in data.items() if key not in kinds and key != "version"}
    for key in list(unknown)[:_MOST_FAULTS]:
        faults.append(Message("Settings: there is no setting called {key}.", key=quoted(key)))
    if len(unknown) > _MOST_FAULTS:
        faults.append(Message("Settings: and {more} more unknown.", more=len(unknown) - _MOST_FAULTS))
    return SettingsFile(Settings(**good), unknown, tuple(faults))


def _default_in_use(cause: Text) -> Text:
    return Message("Settings: {cause}. The default is in use.", cause=cause)


def _checked(key: str, value: Any) -> Any:
    if isinstance(value, Setup):
        require(value.occasion is _OCCASIONS[key], _not_one_of("occasion", [_OCCASIONS[key]]))
        return checked_setup(value)
    if key == "window_size" and value:
        fits = all(
            least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, value, LARGEST_WINDOW, strict=True)
        )
        require(fits, _out_of_range(key, list(SMALLEST_WINDOW), list(LARGEST_WINDOW)))
    if allowed := _ALLOWED.get(key):
        value = value.strip().lower() if isinstance(value, str) else value
        require(value in allowed, _not_one_of(key, allowed))
    return value


def _not_one_of(key: str, allowed: Collection[object]) -> Text:
    if isinstance(allowed, range):
        return _out_of_range(key, allowed[0], allowed[-1])
    return Message("{key} must be {choices}", key=key, choices=any_of(map(verbatim, allowed)))


def _out_of_range(key: str, least: object, most: object) -> Text:
    return Message("{key} must be from {least} to {most}", key=key, least=least, most=most)
