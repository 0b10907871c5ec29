"""The limit of work. The core has no clock, so effort is counted, and alike on every host."""

from owlsweeper.board.errors import TooTangledError

# A unit stands for about a microsecond of CPython, and at most a hundred bytes kept.
COUNTING = 2_600_000
"""For counting the layouts of one position."""
CHECKING = 300_000
"""For making sure that a position is possible, when nothing else needs the count."""
PROVING = 900_000
"""For finding a proof of rung 3 or 4."""
TELLING = 400_000
"""For putting that proof into steps."""
SOLVING = 8_000_000
"""For all the proofs of rungs 3 and 4 on the way through one board."""


class Work:
    def __init__(self, units: int) -> None:
        self.units = units

    def spend(self, units: int) -> None:
        self.units -= units
        if self.units < 0:
            raise TooTangledError("this position is too tangled to count exactly")
