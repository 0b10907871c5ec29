"""Dates and messages, in words."""

from datetime import date

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def month_words(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def date_words(day: date) -> str:
    return f"{day.day} {month_words(day)}"


def short_date(day: str, *, year: bool = True) -> str:
    read = date.fromisoformat(day)
    return f"{read.day} {_MONTHS[read.month - 1][:3]}" + (f" {read.year}" if year else "")


def sentence(message: str) -> str:
    """An error's message, fit to stand alone."""
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
