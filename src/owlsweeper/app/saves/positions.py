"""The records of positions that have no board behind them."""

from dataclasses import dataclass, field

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.saves.decoding import require
from owlsweeper.board.excerpt import Edge, Margin
from owlsweeper.board.grid import Cell, Grid, Shape, grid_of


@dataclass
class SavedReading:
    """What is known of the picture that a draft was read from. The picture itself is not saved."""

    picture: str
    """The name under which the page may still hold it."""
    box: tuple[int, int, int, int]
    """Where the draft's cells lie in it: left, top, right and bottom."""
    looks: str
    """Row by row, the same letter for cells that look alike, and "." for one like no other."""
    doubtful: list[Cell] = field(default_factory=list)
    doubts: str = ""
    """What else is unsure."""
    lost: bool = False
    exploded: Cell | None = None


@dataclass
class SavedDraft:
    """A position as it was typed or read. It may lack its total, or be impossible."""

    shape: Shape
    width: int
    height: int
    cells: str
    """Row by row: a digit, H or F."""
    mines: int | None = None
    """All of them, flagged ones included."""
    by_counter: bool = False
    """The player gave the total as the other game's counter shows it."""
    cut: list[Edge] = field(default_factory=list)
    doubts: str = ""
    """What was guessed in reading it from a paste."""
    reading: SavedReading | None = None
    assumes_total: bool = False
    """The player has given no total, so `mines` is the usual one for its size, if that fits."""

    def __post_init__(self) -> None:
        require(len(self.cells) == self.grid.area, "its cells do not fit its board")
        require(not self.cells.strip("HF0123456789"), "it holds an unknown sign")
        Margin.of(self.grid, self.cut).round(self.grid)  # raises if the margin does not fit
        if reading := self.reading:
            require(len(reading.looks) == len(self.cells), "its looks do not fit its board")
            self.grid.bits([*reading.doubtful, reading.exploded or (0, 0)])  # raises if outside

    @property
    def grid(self) -> Grid:
        return grid_of(self.shape, self.width, self.height)

    @property
    def rows(self) -> tuple[str, ...]:
        starts = range(0, len(self.cells), self.width)
        return tuple([self.cells[start : start + self.width] for start in starts])

    @property
    def flags(self) -> int:
        return self.cells.count("F")


@dataclass
class SavedPosition:
    """A position with no board behind it: one brought in, or a lesson's."""

    position: str
    name: str
    revision: str
    place: str
    said: OwlNote | None = None
    solved: bool = False
    flagging: bool = False
    odds_shown: bool = False
    played: Cell | None = None
    """In practice, the cell of the player's last answer."""
    answered: str | None = None
    """The position with a right answer played, while that is the one shown."""
    draft: SavedDraft | None = None
    """Where there is one, it stands in for `position`."""
    earlier: list[SavedDraft] = field(default_factory=list)
    """For Undo, the latest last."""
    brush: str = ""
    corrected: Cell | None = None
    """The cell just set, while the editor offers the same for those that look like it."""
    overlaid: bool = False
    """The editor shows the picture in place of the board."""
    last_intent: str = ""
