"""What was read from a picture."""

from dataclasses import dataclass

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot.orientation import UPRIGHT, Orientation
from owlsweeper.screenshot.pixels import Box


@dataclass(frozen=True)
class Screenshot:
    draft: Draft
    """With its cut edges and cells in doubt, and no total. A lost game's mines are covered."""
    box: Box
    """The box round the cells that were read."""
    looks: tuple[int, ...]
    """Row by row, a number for each cell. Cells that look alike have the same."""
    doubts: tuple[str, ...] = ()
    """Why cells are in doubt, where that can be said, as clauses for the player."""
    lost: bool = False
    exploded: Cell | None = None
    """The mine that went off, where it can be told from the others."""
    orientation: Orientation = UPRIGHT
    """How the draft lies to the picture. All but `box` is in the draft's rows and columns."""


class NoGridError(UnreadableError):
    """No board was found in the picture. A box drawn round it may help."""
