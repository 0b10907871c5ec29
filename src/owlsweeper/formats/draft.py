"""A position as it was read: plain data, which may lack its total or be impossible."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace

from owlsweeper.board.bits import Bits
from owlsweeper.board.errors import (
    ImpossiblePositionError,
    TooTangledError,
    UnreadableError,
)
from owlsweeper.board.excerpt import Edge, Excerpt, Margin
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.board.plurals import typed_count
from owlsweeper.board.position import Position
from owlsweeper.formats.bitstring import bits_from
from owlsweeper.solver.budget import CHECKING, Budget

COVERED, FLAG, NUMBERS = "H", "F", "0123456789"
BEYOND = "?"
"""A cell past an edge that is cut off."""


class NoTotalError(UnreadableError):
    """The position is readable, but nothing says how many mines it has."""


@dataclass(frozen=True)
class Draft:
    grid: Grid
    rows: tuple[str, ...]
    """A digit, `H` or `F` for each cell."""
    mines: int | None
    """All mines, flagged ones included."""
    lines: tuple[int, ...] = field(default=(), compare=False)
    """The line of text that each row came from, if any."""
    doubts: tuple[str, ...] = field(default=(), compare=False)
    """How it may have been misread, to go with the news that it is impossible."""
    cut: tuple[Edge, ...] = ()
    """The edges beyond which the board may go on."""
    doubtful: tuple[Cell, ...] = ()
    """Cells that may have been misread. They stand in `rows` as read, but no proof uses them."""

    @classmethod
    def of(cls, position: Position) -> "Draft":
        return cls(position.grid, tuple(position.picture()), position.mine_count)

    def with_total(self, mines: int | None) -> "Draft":
        """A total can be given or confirmed, but not overruled."""
        if self.mines is None:
            return replace(self, mines=mines)
        if mines not in (None, self.mines):
            raise UnreadableError(
                f"the position says that it has {typed_count(self.mines, 'mine')} in all, "
                f"not {mines}"
            )
        return self

    def position(self) -> Position:
        """The position, checked. Raises NoTotalError or ImpossiblePositionError."""
        if self.mines is None:
            self._check_numbers()
            raise NoTotalError(
                "the total of mines is missing: add a line such as 'Mines: 10', "
                "flagged ones included"
            )
        return self._checked(Budget(CHECKING))

    def check(self, cut: Collection[Edge] = ()) -> None:
        """Raises ImpossiblePositionError if no layout fits. With no total, any total will do."""
        self._checked(Budget(CHECKING), cut)

    def fits(self, budget: Budget | None = None, cut: Collection[Edge] = ()) -> bool:
        try:
            self._checked(budget or Budget(CHECKING), cut)
        except ImpossiblePositionError:
            return False
        return True

    def excerpt(self, cut: Collection[Edge] = ()) -> Excerpt:
        """Its cells, unchecked, with a margin beyond each edge that is cut off."""
        margin = Margin.of(self.grid, cut)
        grid = margin.round(self.grid)
        rows = [BEYOND * margin.left + row + BEYOND * margin.right for row in self.rows]
        cells = (BEYOND * grid.width * margin.top + "".join(rows)).ljust(grid.area, BEYOND)

        def where(wanted: str) -> Bits:
            return bits_from(grid, "".join(["1" if cell in wanted else "0" for cell in cells]))

        numbers = bytearray(grid.span)
        for index, cell in zip(grid.cell_at, cells, strict=True):
            if cell in NUMBERS:
                numbers[index] = int(cell)
        position = Position(grid, self.mines or 0, where(NUMBERS), bytes(numbers), where(FLAG))
        return Excerpt(position, self.mines is not None, margin, where(BEYOND) if cut else 0)

    def _checked(self, budget: Budget, cut: Collection[Edge] = ()) -> Position:
        """A position too tangled to count within the budget gets the benefit of the doubt."""
        from owlsweeper.solver.counting import layouts  # a board needs no solver loaded

        excerpt = self.excerpt(cut)
        count = layouts.LayoutCount if excerpt.is_whole else layouts.ComponentLayouts
        try:
            self._check_numbers()
            if excerpt.position.mine_count < 0:
                raise ImpossiblePositionError(f"the total of mines cannot be {self.mines}")
            with suppress(TooTangledError):
                count(excerpt.position, budget)
        except ImpossiblePositionError as error:
            doubts = f" ({'; '.join(self.doubts)})" if self.doubts else ""
            raise ImpossiblePositionError(f"{error}{doubts}") from None
        return excerpt.position

    def _check_numbers(self) -> None:
        most = 2 * len(self.grid.steps)
        for y, row in enumerate(self.rows):
            for number in NUMBERS[most + 1 :]:
                if number in row:
                    place = f"line {self.lines[y]}" if self.lines else f"row {y + 1}"
                    raise ImpossiblePositionError(
                        f"{place} has {'an' if number == '8' else 'a'} {number}, but a "
                        f"{self.grid.cell_word} has {'six' if most == 6 else 'eight'} neighbours"
                    )

    def __str__(self) -> str:
        """As `.mine` text, whose header is `WxH` where there is no total."""
        grid, total = self.grid, "" if self.mines is None else f"x{self.mines}"
        shape = " hex" if grid.shape == "hex" else ""
        return "\n".join([f"{grid.width}x{grid.height}{total}{shape}", *self.rows])
