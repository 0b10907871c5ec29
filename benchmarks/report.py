"""What a benchmark reports, and how that is written down."""

import re
from collections.abc import Iterable
from typing import NamedTuple

HEADING = "| Work | Measured | Target | Met |\n|---|---|---|---|"


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool | None
    """None where a figure is only reported."""

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict} |"


def table(rows: Iterable[Row]) -> str:
    return "\n".join([HEADING, *map(str, rows)])


def with_figures(page: str, name: str, figures: str) -> str:
    """The page with new text between `<!-- NAME -->` and `<!-- /NAME -->`."""
    begin, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    if not (place := re.search(f"{begin}.*?{end}", page, re.DOTALL)):
        raise LookupError(f"the page has no place marked {begin} ... {end}")
    return f"{page[: place.start()]}{begin}\n{figures}\n{end}{page[place.end() :]}"
