"""Written by `python -m tests.ai.tune`, from self-play."""

from typing import Final

# For each kind of majority: how sharply a lead in cards tells, and the dealer's edge in cards.
MAJORITIES: Final = {"cards": (1.0, 1.5), "suit": (1.4, 0.5)}

# Hundredths, in the order of `evaluator.Features`.
FEATURES: Final = {
    "deals": (8, -126, 42, -55, -120, -9, 77, 106, -91, -50, -114, 35, 1, 77, 54, 20, 0),
    "draw": (2, -56, -67, -78, -121, -47, 37, 89, -56, -89, -114, 12, 35, 56, 138, -6, 0),
    "stacks": (1, -38, -40, -143, -104, 10, 81, 0, 0, 0, 0, 0, 0, 52, -9, 2, 52),
    "up or down": (8, -126, 42, -55, -120, -9, 77, 106, -91, -50, -114, 35, 1, 77, 54, 20, 0),
    "no builds": (0, -70, 0, -30, -110, 0, 50, 0, 0, 0, 0, 0, 0, 50, 10, 0, 0),
    "one group": (0, -70, 0, -10, -110, 0, 50, 0, 0, 0, 0, 0, 0, 50, 0, 0, 0),
    "no builds, between deals": (11, -95, 34, -52, -101, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "one group, between deals": (11, -95, 34, -20, -101, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "between deals": (11, -95, 34, -52, -101, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}
