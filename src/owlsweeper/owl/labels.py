"""Where a group's label goes, and how its pieces are tied together, on the page and in SVG."""

from itertools import product
from math import dist
from typing import NamedTuple

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.board.position import Position
from owlsweeper.owl.drawing import Frame, Group

_MOST_TIED = 4
"""A larger group is plainly a region, and ties would only clutter it."""
_LONGEST_TIE = 2.9
"""In cell widths. A longer line would run across cells that have nothing to do with it."""
_MOST_TRIED = 100
"""Cells tried for a label. A group may be most of a large board, and trying all would be slow."""


class Tie(NamedTuple):
    one: Cell
    other: Cell
    bowed: bool
    """A cell lies squarely between the ends, and its number must not be struck through."""


def label_between(frame: Frame, group: Group, position: Position) -> tuple[Cell, Cell]:
    """The two cells that a group's label lies across, so that it plainly counts for the group.

    Where it would spill over a slanting side, or meet a mark, one cell is given twice. In a group
    of several pieces it goes on the thickest.
    """
    grid, cells = position.grid, set(group.cells)
    taken = {*frame.safe, *frame.mines, *position.flags}
    shared = {cell for other in frame.groups if other != group for cell in other.cells}
    onward = [(1, 0), (0, 1)] if grid.shape == "square" else [(1, 0)]
    pairs = [
        ((x, y), other)
        for (x, y), (right, down) in product(group.cells[:_MOST_TRIED], [*onward, (0, 0)])
        if (other := (x + right, y + down)) in cells
    ]

    def drawbacks(pair: tuple[Cell, Cell]) -> tuple[int, ...]:
        beside = {grid.cell_at[near] for cell in pair for near in grid.beside[grid.index(cell)]}
        on_a_mark, in_one_cell = not taken.isdisjoint(pair), pair[0] == pair[1]
        return on_a_mark, in_one_cell, len(shared.intersection(pair)), -len(beside & cells)

    return min(pairs, key=drawbacks)


def ties(group: Group, grid: Grid) -> list[Tie]:
    """Lines to draw, so that a group in pieces is seen to be one.

    Prim's spanning tree, less the cells that share a side and so need no line.
    """

    def length(pair: tuple[Cell, Cell]) -> float:
        if grid.shape == "square":
            return dist(*pair)
        return dist(*[(x + y % 2 / 2, y * 0.866) for x, y in pair])

    if len(group.cells) > _MOST_TIED:
        return []
    joined, apart, tree = [group.cells[0]], list(group.cells[1:]), []
    while apart:
        tree.append(pair := min(product(joined, apart), key=length))
        joined.append(pair[1])
        apart.remove(pair[1])
    # Two steps in one direction make a length whose square is 4, or 8 on a diagonal.
    return [
        Tie(*pair, bowed=round(length(pair) ** 2) % 4 == 0)
        for pair in tree
        if 1 < length(pair) <= _LONGEST_TIE
    ]
