"""What the owl draws on the board at one step of a note. Painters add nothing of their own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from owlsweeper.board.grid import Cell

Shade = Literal["hatched", "dotted"]
ContradictionKind = Literal["too-many-mines", "too-little-room"]


class Need(NamedTuple):
    """A number less its proved flags and pencilled mines. Below zero, it has too many."""

    x: int
    y: int
    mines: int


@dataclass(frozen=True)
class Group:
    """Covered cells that are shaded as one region. None of them is pencilled."""

    cells: tuple[Cell, ...]
    least: int
    most: int
    """`least` and `most` bound the mines that the cells hold, given the flags and the pencil."""
    shade: Shade
    """The words call the group by this. The two groups of a frame differ, and may overlap."""

    @property
    def label(self) -> str:
        """As in "1", "≤1", "≥2"."""
        if self.least == self.most:
            return str(self.least)
        return f"≥{self.least}" if self.least else f"≤{self.most}"


@dataclass(frozen=True)
class Contradiction:
    """Where a supposition breaks."""

    number: Cell | None
    """The number that cannot be met, or None if it is the counter."""
    fault: ContradictionKind


@dataclass(frozen=True)
class Frame:
    """The whole drawing at one step. Cells are listed in reading order."""

    numbers: tuple[Cell, ...] = ()
    """The numbers in use at this step: "highlighted". No other number is."""
    boxed: Cell | None = None
    """One of `numbers`, where two show the same figure: "the boxed 1", "the other 1"."""
    needs: tuple[Need, ...] = ()
    """One for each number in the whole proof that already touches a known or pencilled mine."""
    groups: tuple[Group, ...] = ()
    pencil_mines: tuple[Cell, ...] = ()
    pencil_safe: tuple[Cell, ...] = ()
    """All that is supposed or derived so far. A cell with a mark below shows just that mark."""
    supposed: tuple[Cell, ...] = ()
    """The pencil marks that are suppositions, the earliest first."""
    outlined: tuple[Cell, ...] = ()
    """Covered cells that the words call "outlined": mostly the newest pencil marks."""
    broken: Contradiction | None = None
    mines_left: int | None = None
    """Where the step uses the counter: all mines, less proved flags and pencilled mines."""
    safe: tuple[Cell, ...] = ()
    """The note's marks, each from the step that concludes it. These are "ringed"."""
    mines: tuple[Cell, ...] = ()
    unflag: tuple[Cell, ...] = ()
    """Wrong flags: "crossed out"."""
    guess: Cell | None = None
