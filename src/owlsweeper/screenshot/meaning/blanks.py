"""Cells with no mark are covered or zero, and may differ by no more than a bevel.

A zero opens all its neighbours, so two blank cells that touch are of one kind. How much such pairs
differ is thus how much one kind may vary, by a checkerboard, a gradient or the grain of a JPEG.
Patches of touching cells that differ by no more than that are joined (single-linkage clustering).
"""

from collections.abc import Iterable, Mapping
from math import dist, inf

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.screenshot.cells.tiles import Backing
from owlsweeper.screenshot.work import Job, median, some

Blanks = dict[Cell, Backing]
"""Cells that are all covered or all zero."""

_PATCH = 12
"""Touching cells may differ by this, and by thrice what most such pairs do, within one patch."""
_LEAST_VARIETY, _MOST_VARIETY = 4, 20
"""How far patches of one kind may differ. More would join zeros to a faintly bevelled cover."""
_COMPARED = 40
"""So many cells stand for a larger number."""


def distance(these: Iterable[Backing], those: Iterable[Backing]) -> float:
    """The median, over `these`, of the distance to the nearest of `those`."""
    others = some(list(those), _COMPARED)
    chosen = some(list(these), _COMPARED)
    return median(min([dist(one, other) for other in others], default=inf) for one in chosen)


def blanks_of(grid: Grid, backings: Mapping[Cell, Backing]) -> Job[list[Blanks]]:
    """The kinds of blank cell, the largest first."""
    touching = {
        cell: {n: dist(backing, backings[n]) for n in grid.neighbours(cell) if n in backings}
        for cell, backing in backings.items()
    }
    yield 10 * len(touching)
    gaps = sorted(gap for near in touching.values() for gap in near.values()) or [0]
    patches = _patches(touching, _PATCH + 3 * gaps[len(gaps) * 3 // 4])
    nearest = sorted(min(near.values()) for near in touching.values() if near) or [0]
    tolerance = min(_LEAST_VARIETY + 2 * nearest[len(nearest) * 3 // 4], _MOST_VARIETY)
    kinds: list[Blanks] = []
    for cells in sorted(patches, key=len, reverse=True):
        patch = {cell: backings[cell] for cell in cells}
        far = [distance(patch.values(), kind.values()) for kind in kinds]
        yield 10 * len(cells) + 30 * len(kinds)
        if far and min(far) < tolerance:
            kinds[far.index(min(far))] |= patch
        else:
            kinds.append(patch)
    return kinds


def _patches(touching: Mapping[Cell, Mapping[Cell, float]], most: float) -> list[list[Cell]]:
    """A cell that differs from its neighbours by more, as one under the pointer, stands alone."""
    patches, seen = [], set()
    for first in touching:
        if first not in seen:
            seen.add(first)
            patch = [first]
            for cell in patch:
                more = [n for n, gap in touching[cell].items() if gap <= most and n not in seen]
                seen.update(more)
                patch += more
            patches.append(patch)
    return patches
