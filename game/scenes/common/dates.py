"""Days and times, which each language writes in its own way."""

from datetime import date

from game.text import Message, Text, in_context

_MONTHS = (
    (Message("January"), in_context("short month", "Jan")),
    (Message("February"), in_context("short month", "Feb")),
    (Message("March"), in_context("short month", "Mar")),
    (Message("April"), in_context("short month", "Apr")),
    (Message("May"), in_context("short month", "May")),
    (Message("June"), in_context("short month", "Jun")),
    (Message("July"), in_context("short month", "Jul")),
    (Message("August"), in_context("short month", "Aug")),
    (Message("September"), in_context("short month", "Sep")),
    (Message("October"), in_context("short month", "Oct")),
    (Message("November"), in_context("short month", "Nov")),
    (Message("December"), in_context("short month", "Dec")),
)


def day_and_month(day: date) -> Text:
    return Message("{day} {month}", day=day.day, month=_MONTHS[day.month - 1][0])


def short_date(day: date) -> Text:
    return Message("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1][1], year=day.year)


def duration(seconds: int) -> Text:
    return Message("{minutes}:{seconds}", minutes=seconds // 60, seconds=f"{seconds % 60:02}")
