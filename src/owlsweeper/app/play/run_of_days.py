"""Which boards of Today are cleared, and the run of days."""

from datetime import date, timedelta
from typing import Literal

from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.tallies import Year

_DAY = timedelta(days=1)


def _year(saves: Saves, day: date) -> Year:
    return saves.get_or_new(f"year/{day.year}", Year)


def state(saves: Saves, day: date) -> Literal["cleared", "late", "open"]:
    return _year(saves, day).days.get(day.isoformat(), "open")


def note_cleared(saves: Saves, day: date, *, on_time: bool) -> None:
    """A board is on time if it was begun on its own date."""
    _year(saves, day).days.setdefault(day.isoformat(), "cleared" if on_time else "late")


def length(saves: Saves, today: date) -> int:
    """The days in the run, which lasts until a whole day has gone by without its board."""
    day = today if state(saves, today) == "cleared" else today - _DAY
    days = 0
    while state(saves, day) == "cleared":
        days, day = days + 1, day - _DAY
    return days
