"""Written by `python -m tests.ai.tune`, from self-play."""

# For each kind of majority: how sharply a lead in cards tells, and the dealer's edge in cards.
MAJORITIES = {"cards": (1.0, 1.0), "suit": (1.5, 0.3)}

# Hundredths, in the order of `judge.Features`.
PROSPECTS = {
    "deals": (0, -50, -20, -20, -90, 30, 40, 110, -100, -20, -80, 10, 30, 20, 5, 0, 0),
    "draw": (0, -50, -20, -20, -90, 30, 40, 110, -100, -20, -80, 10, 60, 20, 5, 0, 0),
    "stacks": (0, -50, -20, -20, -90, 30, 40, 0, 0, 0, 0, 0, 50, 20, 5, 0, 100),
    "between deals": (0, -40, -20, -20, -90, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}
