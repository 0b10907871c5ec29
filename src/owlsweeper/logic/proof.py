"""A move and its proof, before they are put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from owlsweeper.logic.frontier import NO_CELLS, Cells, Clues


@dataclass(frozen=True, slots=True)
class Link:
    """One step of a proof that supposes something and follows it to a contradiction."""

    kind: Literal[
        "suppose",  # `safe` or `mines` holds the one cell
        "therefore",  # the opposite of the latest supposition that is still open
        "one",  # what a number gives
        "two",  # what a pair gives, the smaller number first
        "broken",  # a number has too many mines, or too little room
        "clash",  # the second number needs more than the first allows it
        "too-many",  # numbers with no cell in common need more mines than are left
        "too-few",  # numbers, and the cells that they miss, cannot hold the mines that are left
    ]
    clues: Clues
    """The numbers that it uses, as they stand at that point."""
    safe: Cells = NO_CELLS
    mines: Cells = NO_CELLS
    left: int = 0
    """Where the counter is used, the mines that are left at that point."""
    missed: int = 0
    """Where the counter is used, how many undecided cells touch none of `clues`."""


@dataclass(slots=True)
class Move:
    pattern: str
    clues: Clues
    """The numbers that prove it. Of two, the smaller is first; of three, the middle is second."""
    safe: Cells
    mines: Cells
    links: tuple[Link, ...] = ()
    """The proof, if finding the move took finding that."""

    @classmethod
    def deciding(
        cls, pattern: str, clues: Clues, cells: Cells, mine: bool, links: Sequence[Link] = ()
    ) -> "Move":
        """A move whose cells are all mines, or all safe."""
        safe, mines = (NO_CELLS, cells) if mine else (cells, NO_CELLS)
        return cls(pattern, clues, safe, mines, tuple(links))

    @property
    def cells(self) -> Cells:
        """The cells that make the move worth playing."""
        return self.safe or self.mines
