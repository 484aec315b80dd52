"""Written by `python -m tests.ai.tune`, from self-play."""

from typing import Final

# For each kind of majority: how sharply a lead in cards tells, and the dealer's edge in cards.
MAJORITIES: Final = {"cards": (1.0, 1.5), "suit": (1.4, 0.5)}

# Hundredths, in the order of `evaluator.Features`.
FEATURES: Final = {
    "deals": (8, -126, 42, -55, -120, -9, 77, 106, -91, -50, -114, 35, 1, 77, 54, 20, 0),
    "draw": (2, -56, -67, -78, -121, -47, 37, 89, -56, -89, -114, 12, 35, 56, 138, -6, 0),
    "stacks": (1, -38, -40, -143, -104, 10, 81, 0, 0, 0, 0, 0, 0, 52, -9, 2, 52),
    "up or down": (3, -204, 59, -31, -89, 14, 49, 113, -91, -66, -113, 13, 32, 41, -30, -29, 0),
    "no builds": (8, -104, -12, -44, -72, 12, 85, 0, 0, 0, 0, 0, 16, 42, 49, 10, 0),
    "one group": (2, -77, 9, -35, -97, -6, 95, 0, 0, 0, 0, 0, 14, 51, 20, 1, 0),
    "no builds, between deals": (17, -79, -19, -42, -144, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "one group, between deals": (27, -69, -46, -13, -92, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "between deals": (11, -95, 34, -52, -101, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}
