"""What a benchmark reports, and how that is written down."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool | None
    """None where a figure is only reported."""

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict} |"


HEADING = "| Work | Measured | Target | Met |\n|---|---|---|---|"


def table(rows: Iterable[Row]) -> str:
    return "\n".join([HEADING, *map(str, rows)])
