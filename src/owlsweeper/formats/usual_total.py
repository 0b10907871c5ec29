"""The totals of mines that usually go with a size: to offer to the player, never to assume."""

from dataclasses import replace

from owlsweeper.board.grid import Grid, hexagonal, square
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.formats.draft import Draft

_ELSEWHERE = [
    (square(8, 8), 10),  # Beginner on Windows before XP
    (hexagonal(8, 8), 10),
    (square(10, 8), 10),  # Google's three
    (square(18, 14), 40),
    (square(24, 20), 99),
]
_KNOWN = [*_ELSEWHERE, *[(level.grid, level.mines) for level in LEVELS.values()]]


def usual_totals(draft: Draft) -> list[int]:
    """The usual totals for the draft's size, upright or turned, that fit its numbers; sorted."""
    if draft.cut:
        return []
    totals = {mines for grid, mines in _KNOWN if _size(grid) == _size(draft.grid)}
    return [mines for mines in sorted(totals) if replace(draft, mines=mines).fits()]


def _size(grid: Grid) -> tuple[str, list[int]]:
    return grid.shape, sorted([grid.width, grid.height])
