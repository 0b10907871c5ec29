"""The totals of mines that usually go with a size: to offer to the player, never to assume."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from owlsweeper.board.errors import ImpossiblePositionError, TooTangledError
from owlsweeper.board.excerpt import Edge
from owlsweeper.board.grid import Cell, Grid, hexagonal, square
from owlsweeper.dealing.levels import CLIMB, LEVELS
from owlsweeper.formats.draft import FLAG, Draft
from owlsweeper.solver.budget import CHECKING, Budget
from owlsweeper.solver.counting.layouts import LayoutCount

# Not the Climb or Fiendish, whose sizes each go with several totals.
_PLAIN = [one for one in LEVELS.values() if one not in CLIMB and not one.fiendish]
_USUAL = [(square(8, 8), 10), (hexagonal(8, 8), 10), *[(one.grid, one.mines) for one in _PLAIN]]
_TOTALS = {(grid.shape, *sorted((grid.width, grid.height))): mines for grid, mines in _USUAL}


_ELSEWHERE = [
    (square(8, 8), 10),  # Beginner on Windows before XP
    (hexagonal(8, 8), 10),
    (square(10, 8), 10),  # Google's three
    (square(18, 14), 40),
    (square(24, 20), 99),
]
_KNOWN = [*_ELSEWHERE, *[(level.grid, level.mines) for level in LEVELS.values()]]


def usual_totals(draft: Draft) -> list[int]:
    """Those for its size, either way round, that its numbers allow; in order."""
    if draft.cut:
        return []
    totals = {mines for grid, mines in _KNOWN if _size(grid) == _size(draft.grid)}
    return [mines for mines in sorted(totals) if replace(draft, mines=mines).fits()]


def _size(grid: Grid) -> tuple[str, list[int]]:
    return grid.shape, sorted([grid.width, grid.height])


def total_for(grid: Grid) -> int | None:
    """Either way round."""
    return _TOTALS.get((grid.shape, *sorted((grid.width, grid.height))))


def usual_total(draft: Draft, cut: Collection[Edge], exploded: Cell | None) -> int | None:
    """None if the size is not known or not usual, or if the position tells against that total."""
    grid = draft.grid
    total = total_for(grid)
    if cut or total is None or "".join(draft.rows).count(FLAG) > total:
        return None
    try:
        position = replace(draft, mines=total).position()
    except ImpossiblePositionError:
        return None
    with suppress(TooTangledError):
        if (
            exploded
            and grid.bit(exploded) & LayoutCount(position, Budget(CHECKING)).certain().safe_bits
        ):
            return None
    return total
