"""How far apart the cells may be, each way, and whether they are squares or hexagons."""

from collections.abc import Iterator
from math import log, sqrt
from typing import NamedTuple

from owlsweeper.board.grid import Shape
from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.planes import Plane
from owlsweeper.screenshot.spacing.edges import Edges
from owlsweeper.screenshot.work import Job

_HEX_ROWS = sqrt(3)
"""How far two rows of regular hexagons reach, in widths of a cell."""
_SQUASHED, _MOST_OBLONG = 0.2, 0.8
"""How far hexagons, and squares, may be out of true, as the logarithm of a ratio."""
_HEX_BONUS, _OBLONG_COST = 1.5, 40
"""Hexagons repeat as oblongs too, and the rows of text as any shape, so true shapes come first."""
_LEAST_CELL, _LEAST_PEAK = 2.5, 1 / 6
"""Under a halftone, a pitch counts if it is so many periods long, with this share of its peak."""


class Pitch(NamedTuple):
    shape: Shape
    across: float
    down: float
    """From one row to the next."""


class Lead(NamedTuple):
    """A pitch that may be the board's, and the point round which it shows best."""

    pitch: Pitch
    x: float
    y: float
    turned: bool = False
    """The hexagons have flat tops, and `pitch` is that of the transposed picture."""


def leads(grey: Plane) -> Job[Iterator[Lead]]:
    """The pitches that a picture may have, the likeliest first, each worked out on demand."""
    plain = Edges(grey)
    tries = [(plain, lag, 2) for lag in plain.pitches]
    yield len(grey.data) // 15
    if period := plain.halftone:
        # Small cells repeat as a halftone does. But with a halftone taken out, larger cells remain.
        clean = Edges(grey, period)
        least = _LEAST_PEAK * plain.peaks[period]
        larger = [
            lag
            for lag, height in clean.pitches.items()
            if lag > _LEAST_CELL * period and height > least
        ]
        tries[:0] = [(clean, lag, period) for lag in larger[:2]]
        yield len(grey.data) // 15
    return _leads_from(grey, tries)


def _leads_from(grey: Plane, tries: list[tuple[Edges, int, int]]) -> Iterator[Lead]:
    second_best = []
    for edges, lag, step in tries:
        middle = edges.busiest(lag, min(4 * lag, grey.width, grey.height))
        best, *others = _leads_at(grey, middle, lag, step)
        yield best
        second_best += others
    yield from second_best


def _leads_at(grey: Plane, middle: tuple[float, float], lag: int, step: int) -> list[Lead]:
    """Rows are sought only above and below where the columns show best, since lines of text
    elsewhere would outweigh them."""
    left, top = (max(round(at - 3 * lag), 0) for at in middle)
    column = grey.cropped(Box(left, 0, min(left + 6 * lag, grey.width), grey.height))
    row = grey.cropped(Box(0, top, grey.width, min(top + 6 * lag, grey.height)))
    across, down = Edges(row, step), Edges(column.transposed(), step)
    return [Lead(pitch, *middle, turned) for pitch, turned in _pitches(lag, across, down)]


def _pitches(lag: int, across: Edges, down: Edges) -> list[tuple[Pitch, bool]]:
    """The two likeliest, each with whether it is turned."""
    ranked: dict[tuple[Shape, int, int], float] = {}
    for rows, height in down.pitches.items():
        # Every other row of hexagons is half a cell along, so they repeat after two.
        if abs(log(rows / lag / _HEX_ROWS)) < _SQUASHED and _is_staggered(across, lag, rows / 2):
            ranked["hex", rows, 0] = _HEX_BONUS * height
        elif columns := _flat_topped_columns(lag, rows, down):
            ranked["hex", rows, columns] = _HEX_BONUS * height
        elif (oblong := abs(log(rows / lag))) < _MOST_OBLONG:
            ranked["square", rows, 0] = height / (1 + _OBLONG_COST * oblong**2)
    if not any(shape == "square" and abs(rows - lag) <= 1 for shape, rows, _ in ranked):
        ranked["square", lag, 0] = 0

    def refined(shape: Shape, rows: int, columns: int) -> tuple[Pitch, bool]:
        wide, high = across.refined(lag), down.refined(rows)
        if columns:
            return Pitch(shape, high, wide / columns), True
        return Pitch(shape, wide, high / (2 if shape == "hex" else 1)), False

    return [refined(*key) for key in sorted(ranked, key=ranked.__getitem__, reverse=True)[:2]]


def _flat_topped_columns(lag: int, rows: int, down: Edges) -> int:
    """How many columns of hexagons with flat tops the lag spans, or 0 if there are none.

    Their slanting sides recur in every column, so they would otherwise pass for oblongs.
    """
    for columns in (1, 2):
        is_true = abs(log(2 * lag / columns / rows / _HEX_ROWS)) < _SQUASHED / 2
        if is_true and _is_staggered(down, rows, lag / columns):
            return columns
    return 0


def _is_staggered(across: Edges, pitch: int, row: float) -> bool:
    halfway = max(across.matches(lag, row) for lag in (pitch // 2, pitch // 2 + 1))
    return halfway > across.matches(pitch, row)
