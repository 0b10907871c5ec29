"""The Climb as a course: each step's board size, and the pattern that it teaches.

`by_pattern/climb.py` deals the boards. The levels `climb-N` share only their sizes with these.
"""

from typing import NamedTuple

from owlsweeper.dealing.levels import CLIMB, Level

_SINGLE_NUMBERS = ("all-found", "no-room")
_PATTERNS = (
    *(*_SINGLE_NUMBERS, "no-mines-left", "1-1"),
    *("1-2", "1-2-1", "1-2-2-1", "1-1-reduced"),
    *("1-2-reduced", "hole", "triangle", "big-and-small"),
    *("1-3-1", "2-2-2", "shared-out", "squeeze"),
    *("chain", "chain", "used-up", "counting"),
)
"""A row for each board size, in the order of the lessons. Twenty steps share nineteen patterns, so
the chain, which is a method and has no one shape, comes twice."""


class ClimbStep(NamedTuple):
    number: int
    """From 1."""
    level: Level
    pattern: str
    """The ID of a pattern that the owl's solution of this step's board uses."""

    @property
    def taught(self) -> frozenset[str]:
        """All that the board may need. Even step 1 needs both ways to read a single number."""
        return frozenset([*_SINGLE_NUMBERS, *_PATTERNS[: self.number]])


COURSE = tuple(
    ClimbStep(number, level, pattern)
    for number, (level, pattern) in enumerate(zip(CLIMB, _PATTERNS, strict=True), 1)
)
