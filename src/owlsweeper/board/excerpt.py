"""As much of a position as someone has brought: its total may be unknown, and its edges cut off.

Where an edge is cut off, the numbers along it touch cells that were not brought. Those are added as
a margin of covered cells, so the solver needs no notion of an edge that is not one:

    1 1 H       cut off at the top     ? ? ?
    0 1 H       is solved as           1 1 H
                                       0 1 H
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from owlsweeper.board.bits import Bits
from owlsweeper.board.errors import BadBoardError
from owlsweeper.board.grid import LONGEST_SIDE, Cell, Grid, grid_of
from owlsweeper.board.position import Position

Edge = Literal["top", "bottom", "left", "right"]
EDGES: tuple[Edge, ...] = ("top", "bottom", "left", "right")


class Margin(NamedTuple):
    """How many rows or columns are added at each edge."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0

    @classmethod
    def of(cls, grid: Grid, cut: Collection[Edge]) -> "Margin":
        # One more row on top would make the odd rows of hexagons even, and change who touches whom.
        rows = 2 if grid.shape == "hex" else 1
        return cls(rows * ("top" in cut), *[int(edge in cut) for edge in EDGES[1:]])

    def round(self, grid: Grid) -> Grid:
        width, height = grid.width + self.left + self.right, grid.height + self.top + self.bottom
        if max(width, height) > LONGEST_SIDE:
            raise BadBoardError(f"sides stop at {LONGEST_SIDE}, the cells beyond a cut included")
        return grid_of(grid.shape, width, height)


@dataclass(frozen=True)
class Excerpt:
    position: Position
    """With its margin. Its `mine_count` means nothing unless the excerpt `is_whole`."""
    has_total: bool
    margin: Margin
    margin_bits: Bits
    """In the other game, these cells may well be open."""

    @property
    def origin(self) -> Cell:
        """Where the first of the cells that were brought has come to lie."""
        return self.margin.left, self.margin.top

    def shown(self, cell: Cell) -> Cell:
        """Where one of the cells that were brought has come to lie."""
        return cell[0] + self.margin.left, cell[1] + self.margin.top

    @property
    def is_whole(self) -> bool:
        """Whether the total can be used. Past a cut edge, any number of the mines may lie."""
        return self.has_total and not self.margin_bits
