"""A position drawn for a terminal. Marks differ in shape, so colour only adds to them."""

import textwrap
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.screenshot.orientation import UPRIGHT, Orientation

_CELLS_AROUND_MARKS = 4
_WIDEST_PROSE = 80
_NUMBER_STYLES = ("dim", "blue", "green", "red", "magenta", "yellow", "cyan", "bold", "bold")


class CellText(NamedTuple):
    signs: str
    """Exactly three characters."""
    style: str


SAFE = CellText("( )", "bold green")
MINE = CellText("<*>", "bold red")
IN_DOUBT = CellText(" ? ", "reverse")


class Numbering(NamedTuple):
    """How the user's file numbers the cells of the solver's position.

    The two differ where a margin was added beyond a cut, or a picture was turned or mirrored.
    """

    origin: Cell = (0, 0)
    """Where the file's cell 0,0 lies in the position."""
    orientation: Orientation = UPRIGHT

    def of(self, cell: Cell) -> Cell:
        x, y = cell[0] - self.origin[0], cell[1] - self.origin[1]
        x = -x if self.orientation.mirrored else x
        return (y, x) if self.orientation.turned else (x, y)


AS_IS = Numbering()


class Canvas:
    """Draws to suit standard output's width and colours. No text is ever read as Rich markup."""

    def __init__(self, numbering: Numbering = AS_IS) -> None:
        from rich.console import Console  # only now, since --json needs no Rich

        self._numbering = numbering
        console = Console()
        self._coloured = bool(console.color_system) and not (
            console.no_color or console.legacy_windows
        )
        self._columns = console.width if console.is_terminal else None

    def paint(self, text: str, style: str) -> str:
        return _styled(text, style) if self._coloured else text

    def prose(self, text: str, lead: str = "") -> str:
        """Wrapped for a terminal, and left whole for a pipe."""
        if self._columns is None:
            return lead + text
        width = max(min(self._columns, _WIDEST_PROSE), 20)
        indent = " " * len(lead)
        return textwrap.fill(text, width, initial_indent=lead, subsequent_indent=indent)

    def board(
        self,
        position: Position,
        marks: Mapping[Cell, CellText],
        *,
        roomy: bool = False,
        crop: bool = False,
        close_up: Sequence[Cell] = (),
    ) -> str:
        """The board with rulers. If too wide, it comes in strips, or with `crop` cut to its marks.

        With `close_up`, only those cells and their neighbours are shown.
        """
        grid = position.grid
        in_file, (turned, mirrored) = self._numbering.of, self._numbering.orientation
        width = grid.height if turned else grid.width
        pitch = 4 if roomy or grid.shape == "hex" or width > 100 else 3
        fit = width if self._columns is None else max((self._columns - 6) // pitch, 5)
        xs, ys = range(grid.width), range(grid.height)
        if close_up or (crop and marks and width > fit):
            cells, margin = (close_up, 1) if close_up else (list(marks), _CELLS_AROUND_MARKS)
            xs = _span_around([x for x, _ in cells], xs, margin)
            ys = _span_around([y for _, y in cells], ys, margin)
        xs = xs[::-1] if mirrored else xs
        table = [[(x, y) for y in ys] for x in xs] if turned else [[(x, y) for x in xs] for y in ys]
        rows = position.picture()

        def is_shifted(cell: Cell) -> bool:
            return grid.shape == "hex" and cell[1] % 2 != mirrored

        def text(cells: Sequence[Cell], shifted: bool) -> str:
            """Those of the cells that are shifted, or those that are not."""
            signs = (
                self.paint(*marks.get((x, y)) or _plain(rows[y][x]))
                if is_shifted((x, y)) == shifted
                else "   "
                for x, y in cells
            )
            return (" " * (pitch - 3)).join(signs)

        lines = []
        for at in range(0, len(table[0]), fit):
            strip = [row[at : at + fit] for row in table]
            ruler = "".join(f"{in_file(cell)[0]:^3}".ljust(pitch) for cell in strip[0])
            lines += ["", self.paint(f"    {ruler.rstrip()}", "dim")]
            for row in strip:
                label = self.paint(f"{in_file(row[0])[1]:>3}", "dim")
                if turned:  # every other column stands half a cell lower, on a line of its own
                    lines += [f"{label} {text(row, False)}", f"    {text(row, True)}"]
                else:
                    shifted = is_shifted(row[0])
                    lines.append(f"{label} {'  ' * shifted}{text(row, shifted)}")
        return "\n".join(line.rstrip() for line in lines[1:])

    def places(self, cells: Sequence[Cell], most: int = 12) -> str:
        listed = "  ".join(f"{x},{y}" for x, y in map(self._numbering.of, cells[:most]))
        return listed + (f"  and {len(cells) - most} more" if len(cells) > most else "")


@cache
def _styled(text: str, style: str) -> str:
    from rich.color import ColorSystem
    from rich.style import Style

    return Style.parse(style).render(text, color_system=ColorSystem.STANDARD)


def _plain(sign: str) -> CellText:
    if sign == "H":
        return CellText(" # ", "none")
    if sign == "F":
        return CellText(" F ", "bold red")
    return CellText(f" {sign.replace('0', '.')} ", _NUMBER_STYLES[int(sign)])


def _span_around(marked: list[int], whole: range, margin: int) -> range:
    return whole[max(min(marked) - margin, 0) : max(marked) + margin + 1]
