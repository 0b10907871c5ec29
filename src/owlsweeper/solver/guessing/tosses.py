"""Coin tosses: pairs of layouts that no number, shown or still to come, can tell apart.

    | F F
    | a 3       Moving the mine from a to b changes no number. One of the two layouts will be lost
    | b 3       whenever the toss is made, so making it now costs nothing, and may teach something.
    | F F

A *swap* moves mines from some cells to as many others.
The cells whose number it would change are its *witnesses*. In a layout where every witness is a
mine, the swap is a coin toss. Opening one of its cells, or a witness, settles it. So part of such a
cell's risk is one that would have to be run anyway.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from owlsweeper.board.bits import Bits, indexes
from owlsweeper.board.grid import Grid
from owlsweeper.board.position import Position
from owlsweeper.solver.constraints import NO_CELLS, Cells
from owlsweeper.solver.guessing.parts import Part
from owlsweeper.solver.guessing.recount import Recount, Weights


class Swap(NamedTuple):
    one: Cells
    other: Cells
    witnesses: Cells
    """Only the undecided ones: the rest are proved mines."""

    @property
    def cells(self) -> Cells:
        return self.one | self.other


class Tosses:
    """The coin tosses that each cell would settle. A swap is counted only when it is asked for."""

    def __init__(self, weights: Weights, found: Iterable[Swap]) -> None:
        self.weights = weights
        self.at: dict[int, list[Swap]] = {}
        for swap in found:
            for cell in swap.cells | swap.witnesses:
                self.at.setdefault(cell, []).append(swap)
        self._counted: dict[Swap, int] = {}

    def lost_anyway(self, cell: int) -> int:
        """About how much of the weight that mines a cell would be lost to coin tosses.

        It is all of that weight only where the cell is never mined but as half of a toss.
        """
        if cell not in self.at:
            return 0
        mined, here = self.weights.mined_at(cell), self.at[cell]
        own = max([self._weight(swap) for swap in here if cell in swap.cells], default=0)
        seen = max([self._weight(swap) for swap in here if cell in swap.witnesses], default=0)
        # The two may count the same layouts.
        return own if own == mined else min(own + seen, mined * 9 // 10)

    def settled_by(self, cell: int) -> Cells:
        """The cells of the likeliest toss that it would settle, if there is one."""
        swap = max(self.at.get(cell, ()), key=self._weight, default=None)
        return swap.cells if swap and self._weight(swap) else NO_CELLS

    def _weight(self, swap: Swap) -> int:
        if swap not in self._counted:
            self._counted[swap] = _tossed(swap, self.weights)
        return self._counted[swap]


def swaps(position: Position, weights: Weights) -> Iterator[Swap]:
    """Those of two neighbours, of a square of four, and of any piece with just two layouts."""
    grid, part = position.grid, weights.part
    undecided, opened = part.bits, position.open_bits
    for one, other, witnesses in _shapes(grid):
        # Each set holds the places where the shape could lie, for the whole board at once:
        # those where it fits, and those where at least so many of its witnesses are undecided.
        fits, one_unsure, two_unsure, three_unsure = undecided, 0, 0, 0
        for step in one | other:
            fits &= _shifted(undecided, step)
        for step in witnesses:
            fits &= ~_shifted(opened, step)
            unsure = _shifted(undecided, step)
            three_unsure |= two_unsure & unsure
            two_unsure |= one_unsure & unsure
            one_unsure |= unsure
        # Three cells are too seldom all mines to be worth a count.
        for at in indexes(fits & ~three_unsure):
            weights.budget.spend(5)
            placed = [frozenset([at + step for step in steps]) for steps in (one, other, witnesses)]
            yield Swap(placed[0], placed[1], placed[2] & part.cells)
    for piece in part.pieces:
        if piece.count.ways == [2]:
            cells = sorted(piece.cells)
            layout, _ = Part([piece], NO_CELLS, piece.count.fewest).list_layouts(weights.budget)
            one = frozenset([cells[place] for place in indexes(layout)])
            other = piece.cells - one
            if part.cells.isdisjoint(_witnesses(grid, one, other)):
                yield Swap(one, other, NO_CELLS)


def _tossed(swap: Swap, weights: Weights) -> int:
    """The weight of the layouts in which the swap is a coin toss, with the mines on one side."""
    piece = weights.part.piece_at.get(min(swap.one))
    if piece and piece.cells == swap.cells and piece.count.ways == [2] and not swap.witnesses:
        return weights.total // 2
    mines = swap.one | swap.witnesses
    weight, _ = Recount(weights, mines | swap.other, swap.other).count(len(mines))
    return weight


@lru_cache(maxsize=16)
def _shapes(grid: Grid) -> list[Swap]:
    """The small swaps, as steps from their first cell."""
    sides = [({0}, {step}) for step in grid.steps]
    sides.append(({0, grid.stride + 1}, {1, grid.stride}))
    frozen = [(frozenset(one), frozenset(other)) for one, other in sides]
    return [Swap(one, other, _witnesses(grid, one, other)) for one, other in frozen]


def _witnesses(grid: Grid, one: Cells, other: Cells) -> Cells:
    steps = [*grid.steps, *[-step for step in grid.steps]]
    change = Counter([cell + step for cell in one for step in steps])
    change.subtract([cell + step for cell in other for step in steps])
    return frozenset([cell for cell, by in change.items() if by]) - one - other


def _shifted(bits: Bits, step: int) -> Bits:
    """The places from which this step lands in the set."""
    return bits >> step if step >= 0 else bits << -step
