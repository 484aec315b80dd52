"""Written by `python -m tests.ai.tune`, from self-play."""

# For each kind of majority: how sharply a lead in cards tells, and the dealer's edge in cards.
MAJORITIES = {"cards": (1.0, 1.0), "suit": (1.5, 0.0)}

# Hundredths, in the order of `judge.Features`.
PROSPECTS = {
    "deals": (9, -80, -16, -58, -141, -13, 66, 113, -93, -56, -118, -21, 2, 72, 58, 15, 0),
    "draw": (21, -114, -26, -62, -41, -58, 11, 81, -18, -78, -114, -13, 41, 65, 154, -1, 0),
    "stacks": (-10, 22, -64, -93, -71, 3, 94, 0, 0, 0, 0, 0, 22, 38, -21, -4, 83),
    "between deals": (21, -152, 77, -53, -91, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}
