"""How far a mean of noisy values can be trusted."""

from math import sqrt
from statistics import fmean, stdev


def with_margin(values: list[float]) -> tuple[float, float]:
    """The mean and its 95% margin, which is infinite for a single value."""
    freedom = len(values) - 1
    if not freedom:
        return values[0], float("inf")
    students_t = {1: 12.71, 2: 4.30}.get(freedom) or 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 3.2 / freedom**3
    return fmean(values), students_t * stdev(values) / sqrt(len(values))
