"""What a player can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.bindings import Changes
from game.play.record import Setup
from game.text import Text, in_context

SPEEDS: Mapping[str, float] = {"slow": 0.6, "normal": 1.0, "fast": 1.7, "very fast": 3.0, "instant": float("inf")}
SPEED_NAMES: Mapping[str, Text] = {
    "slow": in_context("speed", "Slow"),
    "normal": in_context("speed", "Normal"),
    "fast": in_context("speed", "Fast"),
    "very fast": in_context("speed", "Very fast"),
    "instant": in_context("speed", "Instant"),
}
TALK: Mapping[str, Text] = {
    "chatty": in_context("talk", "Chatty"),
    "quiet": in_context("talk", "Quiet"),
    "silent": in_context("talk", "Silent"),
}


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # its code; None follows the system
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    traditional_pack: bool = True  # coins, cups, swords and clubs, in the games that have them
    larger_text: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] | None = None  # when not maximised; None suits it to the desktop
    maximised: bool = False
    warnings: bool = False  # before a move that leaves a sweep or a prize open
    tracker: bool = False  # of unseen cards
    confirm_moves: bool = False  # even a card's only sensible one
    sort_hand: bool = True
    hold_to_peek: bool = False
    talk: str = "chatty"
    music: int = 70  # per cent
    effects: int = 80
    muted: bool = False
    mute_in_background: bool = True
    keys: Changes = field(default_factory=dict)
    buttons: Changes = field(default_factory=dict)  # of a pad
    last_quick: Setup | None = None
    last_local: Setup | None = None
    rule_sets: dict[str, Any] = field(default_factory=dict)  # by name; see `game.play.rule_sets`
