"""What a player can set."""

from dataclasses import dataclass

from game.play.record import Setup

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.7, "very fast": 3.0, "instant": float("inf")}
TALK = ("chatty", "quiet", "silent")


@dataclass(frozen=True)
class Settings:
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    larger_text: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    warnings: bool = False  # before a move that leaves a sweep or a prize open
    tracker: bool = False  # of unseen cards
    hold_to_peek: bool = False
    talk: str = "chatty"
    music: int = 70  # per cent
    effects: int = 80
    muted: bool = False
    last_quick: Setup | None = None
    last_local: Setup | None = None
