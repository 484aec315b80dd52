"""Daily runs, which are the same for everyone without a network."""

from datetime import date


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
