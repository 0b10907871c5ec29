"""A whole board as `deal` and `inspect` print it. Thousands may pass a second, so it is cheap."""

from functools import lru_cache
from itertools import compress

from owlsweeper.board.bits import TO_LANES
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Grid
from owlsweeper.board.plurals import typed_count
from owlsweeper.formats.bitstring import layout_of
from owlsweeper.formats.code import write_code


def as_json(board: Board, more: str = "") -> str:
    """`more` is further members, already written."""
    grid = board.grid
    start = "[{}, {}]".format(*board.start) if board.start else "null"
    mines = ", ".join(compress(_pairs(grid), layout_of(board).encode().translate(TO_LANES)))
    aim = ', "right_to_left": true' if board.right_to_left else ""
    return (
        f'{{"grid": "{grid.shape}", "width": {grid.width}, "height": {grid.height}, '
        f'"start": {start}, "mines": [{mines}], "code": "{write_code(board)}"{aim}{more}}}'
    )


@lru_cache(maxsize=4)
def _pairs(grid: Grid) -> list[str]:
    return [f"[{x}, {y}]" for y in range(grid.height) for x in range(grid.width)]


def size_words(board: Board) -> str:
    grid, mines = board.grid, typed_count(board.mine_count, "mine")
    return f"{grid.width} by {grid.height} {grid.cell_word}s, {mines}"


def for_people(board: Board) -> str:
    grid = board.grid
    facts = [size_words(board)]
    facts.append("start {},{}".format(*board.start) if board.start else "no start")
    if board.right_to_left:
        facts.append("right to left")
    rows = str(board).split("\n")
    if grid.shape == "hex":
        rows = [" " * (y % 2) + " ".join(row) for y, row in enumerate(rows)]
    return "\n".join([", ".join(facts), *rows, f"Code: {write_code(board)}"])
