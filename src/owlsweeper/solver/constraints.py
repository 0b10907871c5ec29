"""A position as a constraint satisfaction problem.

Each covered cell is a variable, mine or safe. Each number beside an undecided cell is a constraint,
called a *clue*: so many mines among these cells. All the clues together are the *frontier*.

    a b c       the 1: one mine among {a, b}
    1 2 F       the 2: one mine among {a, b, c}, once the flag is proved

Numbers and cells are known by their index in the grid.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from owlsweeper.board.bits import Bits, indexes
from owlsweeper.board.grid import Grid
from owlsweeper.board.position import Position

Cells = frozenset[int]
Clue = tuple[Cells, int]
"""A number's undecided neighbours, and how many mines it still needs among them. Always
unpack it as `cells, need`: it is a bare tuple because every inner loop makes or reads one."""
Clues = dict[int, Clue]
Forced = tuple[Cells, Cells]
"""What some clues decide. Always unpack it as `safe, mines`; it is bare for the same reason."""

NO_CELLS: Cells = frozenset()


class Proved(NamedTuple):
    """What is decided on a whole board."""

    safe_bits: Bits
    mine_bits: Bits


def read_clues(position: Position, undecided: Bits, mines: Bits) -> Clues:
    """The clue of each number beside an undecided cell, given that `mines` are mines."""
    grid, shown = position.grid, position.numbers
    numbers = grid.around(undecided) & position.open_bits
    near = grid.around(numbers)
    beside = grid.beside
    unsettled = frozenset(indexes(undecided & near)).intersection
    found = frozenset(indexes(mines & near)).intersection
    return {
        number: (unsettled(beside[number]), shown[number] - len(found(beside[number])))
        for number in indexes(numbers)
    }


def cells_of(clues: Clues) -> Cells:
    return NO_CELLS.union(*[cells for cells, _ in clues.values()])


def group_cells(clues: Clues, among: Cells | None = None) -> dict[tuple[int, ...], list[int]]:
    """Cells that touch the same numbers are interchangeable; these are their groups, by numbers.

    It groups the cells of the clues, or else those `among`, in reading order.
    """
    touching: dict[int, tuple[int, ...]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching[cell] = (*touching[cell], number) if cell in touching else (number,)
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell in sorted(touching if among is None else among):
        groups.setdefault(touching.get(cell, ()), []).append(cell)
    return groups


@lru_cache(maxsize=16)
def two_steps(grid: Grid) -> tuple[int, ...]:
    """The steps from a number to all those that it could share a cell with."""
    one = [0, *grid.steps, *(-step for step in grid.steps)]
    return tuple(sorted({first + second for first in one for second in one} - {0}))


class Frontier:
    def __init__(self, position: Position, mines: Bits, safe: Bits = 0) -> None:
        """Start from a position in which these covered cells are already decided."""
        undecided = position.covered_bits & ~mines & ~safe
        self.grid = position.grid
        self.right_to_left = position.right_to_left
        self.shown = bytearray(position.numbers)
        self.clues = read_clues(position, undecided, mines)
        self.undecided = set(indexes(undecided))
        self.mines = set(indexes(mines))
        self.mine_count: int | None = position.mine_count
        """None where the total may not be used."""
        self.changed = set(self.clues)
        """The numbers whose clue has changed since this set was last emptied."""
        self.nearby = two_steps(self.grid)

    @property
    def mines_left(self) -> int | None:
        return None if self.mine_count is None else self.mine_count - len(self.mines)

    def partners(self, number: int) -> list[int]:
        """The other numbers that share a cell with this one, in order."""
        cells, _ = self.clues[number]
        others = self._numbers_beside(cells)
        others.remove(number)
        return sorted(others)

    def _numbers_beside(self, cells: Cells) -> set[int]:
        return self.clues.keys() & chain.from_iterable(map(self.grid.beside.__getitem__, cells))

    def in_reach(self, cells: Iterable[int]) -> Cells:
        """Those of these undecided cells that the rules let the player open."""
        if not self.right_to_left:
            return frozenset(cells)
        grid, clues = self.grid, self.clues
        return frozenset(
            cell
            for cell in cells
            if grid.cell_at[cell][0] == grid.width - 1
            or any(near in clues for near in grid.beside[cell])
        )

    def decide(self, cells: Iterable[int], *, mine: bool) -> None:
        """Take these undecided cells as mines, or as safe."""
        clues, decided = self.clues, frozenset(cells)
        self.undecided -= decided
        if mine:
            self.mines |= decided
        touched = self._numbers_beside(decided)
        self.changed |= touched
        for number in touched:
            before, need = clues[number]
            if after := before - decided:
                clues[number] = after, need - len(before) + len(after) if mine else need
            else:
                del clues[number]

    def reveal(self, shown: dict[int, int]) -> None:
        """Open these cells, each with its number."""
        self.decide(shown, mine=False)
        beside, undecided, mines = self.grid.beside, self.undecided, self.mines
        for cell, number in shown.items():
            self.shown[cell] = number
            if cells := undecided.intersection(beside[cell]):
                need = number - len(mines.intersection(beside[cell]))
                self.clues[cell] = frozenset(cells), need
                self.changed.add(cell)
