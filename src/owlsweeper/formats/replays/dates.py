"""When a replay was played, in the spellings of the programs that record them."""

import re
from contextlib import suppress
from datetime import UTC, datetime

_SINCE_1970 = re.compile(r"([0-9]{10})(?:[0-9]{3}){0,2}")  # in seconds, milli- or microseconds
_CLOCK = r"(?:[. T](\d\d?):(\d\d?):(\d\d?))?"
_DAY_FIRST = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})" + _CLOCK)
_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)" + _CLOCK)


def date_in(text: str) -> str:
    """The date as `PlayedGame.played_at` has it. A file with no sound date is read without one."""
    if unix := _SINCE_1970.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC).replace(tzinfo=None).isoformat()
    if found := _DAY_FIRST.search(text):
        day, month, year, hour, minute, second = map(int, found.groups("0"))
    elif found := _YEAR_FIRST.search(text):
        year, month, day, hour, minute, second = map(int, found.groups("0"))
    else:
        return ""
    with suppress(ValueError):
        moment = datetime(year, month, day, hour, minute, second)
        return (moment if found[4] else moment.date()).isoformat()
    return ""
