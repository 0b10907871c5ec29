"""Small pieces of English that must be right for every count."""

from collections.abc import Sequence
from fractions import Fraction

from owlsweeper.board.plurals import plural

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LARGEST_READABLE = 1000
"""The largest denominator of a chance that is written as a fraction."""

LONGEST_STEP = 170
"""About as many characters as a phone shows of a note at once."""


def spelt(count: int) -> str:
    return _SMALL[count] if count < len(_SMALL) else f"{count:,}"


def spelt_count(count: int, noun: str) -> str:
    """As in "one mine", "two mines", "12 mines"."""
    return f"{spelt(count)} {plural(count, noun)}"


def times_words(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{spelt(count)} times")


def are(count: int) -> str:
    return "is" if count == 1 else "are"


def are_mines(count: int) -> str:
    return "is a mine" if count == 1 else "are mines"


def ringed_are_safe(count: int, cell_word: str) -> str:
    return f"the ringed {plural(count, cell_word)} {are(count)} safe"


def all_of(count: int) -> str:
    """As in "both", "all three". The count is at least two."""
    return "both" if count == 2 else f"all {spelt(count)}"


def all_its(count: int, noun: str) -> str:
    """As in "its mine", "both its mines", "all three of its mines"."""
    return {1: f"its {noun}", 2: f"both its {noun}s"}.get(count, f"{all_of(count)} of its {noun}s")


def all_are_mines(count: int) -> str:
    return "that is a mine" if count == 1 else f"{all_of(count)} are mines"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def seconds_words(milliseconds: int) -> str:
    """As in "12.3 s", and "0.25 s" for what is under a second."""
    return f"{milliseconds / 1000:,.{1 if milliseconds >= 1000 else 2}f} s"


def chance_words(chance: Fraction) -> str:
    """As in "2 in 13 (15%)", or "about 15.4%" where the exact fraction is too long to read."""
    if chance.denominator == 1:
        return f"{100 * chance.numerator}%"
    if chance.denominator <= _LARGEST_READABLE:
        percent = round(100 * chance)
        rounded = f"{percent}%" if 0 < percent < 100 else _tenths(chance)
        return f"{chance.numerator} in {chance.denominator} ({rounded})"
    if chance < Fraction(1, 1000):
        return "under 0.1%"
    return "over 99.9%" if chance > Fraction(999, 1000) else f"about {_tenths(chance)}"


def _tenths(chance: Fraction) -> str:
    whole, tenth = divmod(round(1000 * chance), 10)
    return f"{whole}.{tenth}%"


def time_words(milliseconds: int, *, minutes: bool = False) -> str:
    """A time to the hundredth, never rounded up past what the timer showed."""
    seconds, hundredths = divmod(milliseconds // 10, 100)
    if minutes and seconds >= 60:
        return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
    return f"{seconds}.{hundredths:02} s"
