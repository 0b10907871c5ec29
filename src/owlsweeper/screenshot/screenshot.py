"""What was read from a picture."""

from dataclasses import dataclass

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.excerpt import Edge
from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot.pixels import Box


@dataclass(frozen=True)
class Screenshot:
    draft: Draft
    """With no total. A lost game is as it stood before the end, so its mines are covered."""
    box: Box
    """Round the cells that were read."""
    looks: tuple[int, ...]
    """Row by row, a number for each cell. Cells that look alike have the same."""
    doubtful: tuple[Cell, ...] = ()
    """The cells that may have been misread."""
    cut: tuple[Edge, ...] = ()
    """The edges at which the board runs off the picture."""
    doubts: tuple[str, ...] = ()
    """What else is unsure, such as where the board ends. Each is a clause for the player."""
    lost: bool = False
    exploded: Cell | None = None
    """The mine that went off, where it can be told from the others."""


class NoGridError(UnreadableError):
    """No board was found in the picture. A box drawn round it may help."""
