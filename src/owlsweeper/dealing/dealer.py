"""Laying the mines."""

from collections.abc import Generator

from owlsweeper.board.board import Board
from owlsweeper.board.dice import Dice
from owlsweeper.board.errors import CannotDealError
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.dealing.check import advance


def most_mines(grid: Grid, *, luck: bool, right_to_left: bool = False) -> int:
    if luck:
        return grid.area - (grid.width if right_to_left else 1)
    return max(grid.area - 9, 0) * 2 // 5


def check_request(
    grid: Grid, mines: int, *, luck: bool = False, right_to_left: bool = False
) -> None:
    most = most_mines(grid, luck=luck, right_to_left=right_to_left)
    if not 0 <= mines <= most:
        raise CannotDealError(f"this board takes at most {most} mines, not {mines}")


def dealing(
    grid: Grid,
    mines: int,
    start: Cell | None,
    seed: int,
    *,
    luck: bool = False,
    right_to_left: bool = False,
    needs: str | None = None,
    fiendish: bool = False,
) -> Generator[float, None, Board]:
    check_request(grid, mines, luck=luck, right_to_left=right_to_left)
    if start is None:
        start = (grid.width - 1 if right_to_left else grid.width // 2, grid.height // 2)
    tap = grid.bit(start)
    free = grid.all_bits & ~tap & ~grid.around(tap)
    if free.bit_count() < mines:
        free = grid.all_bits & ~tap
    dice = Dice("deal", seed)
    for draw in range(1, 3000):
        board = Board(grid, dice.choose(free, mines), start, right_to_left)
        unknown = 0 if luck else advance(grid, board.mine_bits, grid.all_bits ^ tap)
        if right_to_left:
            way = grid.flood(tap, board.safe_bits) & board.safe_bits & ~unknown & grid.left_bits
            if way and not board.spread(tap) & grid.left_bits:
                return board
        elif not (unknown & board.mine_bits and unknown & board.safe_bits):
            return board
        if draw % 200 == 0:
            yield draw / 3000
    raise CannotDealError("no such board was found")


def deal(
    grid: Grid,
    mines: int,
    start: Cell | None,
    seed: int,
    *,
    luck: bool = False,
    right_to_left: bool = False,
    needs: str | None = None,
    fiendish: bool = False,
) -> Board:
    work = dealing(
        grid,
        mines,
        start,
        seed,
        luck=luck,
        right_to_left=right_to_left,
        needs=needs,
        fiendish=fiendish,
    )
    while True:
        try:
            next(work)
        except StopIteration as done:
            board: Board = done.value
            return board
