"""The ways in which people and their programs change a file without changing what it says."""

import re

from hypothesis import strategies as st

from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


SAVINGS = {
    "as it is": lambda text: text,
    "bytes": str.encode,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "doubled carriage returns": lambda text: text.replace("\n", "\r\r\n"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 1),
    "no last line end": lambda text: text.rstrip("\n"),
    "blank lines round it": lambda text: f"\n \n{text}\n  \n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": each_line(lambda line: line + "  "),
    "indented": each_line(lambda line: "    " + line),
    "capitals": str.upper,
    "small letters": str.lower,
    "a title": lambda text: "My game from Tuesday\n\n" + text,
    "a dated title": lambda text: "Saved 2024-05-18 12:30:45\n" + text,
    "an underlined title": lambda text: "Stuck again!\n============\n" + text,
    "comments": lambda text: "# Exported: 2022-05-18\n# Source: somewhere\n" + text,
    "a question below": lambda text: text + "\nAny ideas? Thanks\n",
    "a code fence": lambda text: f"```text\n{text}```\n",
    "a NUL in the title": lambda text: ("My game\0 from Tuesday\n" + text).encode(),
    "a DOS end mark": lambda text: (text + "\x1a").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "full-width signs": lambda text: re.sub("[!-~]", lambda m: chr(ord(m[0]) + 0xFEE0), text),
    "a mark left in a paste": lambda text: "\ufeff" + text,
    "a title in a code page": lambda text: ("Caf\xe9 game\n" + text).encode("cp1252"),
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "big-endian with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


@st.composite
def boards(draw, shapes=("square", "hex"), longest=12):
    """Any board at all, from empty to all but full, with or without a start and a crossing."""
    sides = st.integers(2, longest)
    grid = grid_of(draw(st.sampled_from(shapes)), draw(sides), draw(sides))
    chance = draw(st.randoms(use_true_random=True))
    cells = list(grid.cell_at.values())
    crossing = draw(st.booleans())
    start = chance.choice([cell for cell in cells if not crossing or cell[0] == grid.width - 1])
    cells.remove(start)
    mines = chance.sample(cells, int(len(cells) * draw(st.sampled_from([0.2, 0.1, 0.4, 0, 1]))))
    return Board.from_mines(
        grid, mines, draw(st.sampled_from([start, None])), right_to_left=crossing
    )


@st.composite
def positions(draw, shapes=("square", "hex")):
    """A position from real play: zeros have spread, and flags may be wrong."""
    board = draw(boards(shapes, longest=7))
    grid, chance = board.grid, draw(st.randoms(use_true_random=True))
    taps = [cell for cell in grid.cells(board.safe_bits) if chance.random() < 0.3]
    opened = board.spread(grid.bits(taps))
    flags = [cell for cell in grid.cells(grid.all_bits & ~opened) if chance.random() < 0.2]
    return Board(grid, board.mine_bits).position(opened, grid.bits(flags))
