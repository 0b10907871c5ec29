"""Cells with no mark are covered or zero, and may differ by no more than a bevel.

A zero opens all its neighbours, so two blank cells that touch are of one kind. How much such pairs
differ is thus how much one kind may vary, by a checkerboard, a gradient or the grain of a JPEG.
Patches of touching cells that differ by no more than that are joined (single-linkage clustering).
"""

from collections.abc import Iterable, Mapping, Sequence
from math import dist

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.formats.screenshot.tiles import Backing

_COMPARED = 40
"""So many cells stand for a larger number."""


class Blanks:
    """Cells that are all covered or all zero."""

    def __init__(self, backings: dict[Cell, Backing]) -> None:
        self.backings = backings

    def distance_to(self, others: Iterable[Backing]) -> float:
        """From a middling one of these to the nearest of the others."""
        theirs = _some(list(others))
        if not theirs:
            return float("inf")
        nearest = [min([dist(a, b) for b in theirs]) for a in _some(list(self.backings.values()))]
        return sorted(nearest)[len(nearest) // 2]


def blanks_of(grid: Grid, backings: Mapping[Cell, Backing]) -> list[Blanks]:
    """The largest first."""
    touching = {
        cell: {n: dist(backing, backings[n]) for n in grid.neighbours(cell) if n in backings}
        for cell, backing in backings.items()
    }
    gaps = sorted(gap for near in touching.values() for gap in near.values()) or [0]
    patches = _patches(touching, 12 + 3 * gaps[len(gaps) * 3 // 4])
    nearest = sorted(min(near.values()) for near in touching.values() if near) or [0]
    tolerance = 4 + 2 * nearest[len(nearest) * 9 // 10]
    kinds: list[Blanks] = []
    for cells in sorted(patches, key=len, reverse=True):
        patch = Blanks({cell: backings[cell] for cell in cells})
        far = [patch.distance_to(kind.backings.values()) for kind in kinds]
        if far and min(far) < tolerance:
            kinds[far.index(min(far))].backings |= patch.backings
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


def _some(backings: Sequence[Backing]) -> Sequence[Backing]:
    # An odd stride takes both colours of a checkerboard.
    return backings[:: len(backings) // _COMPARED | 1]
