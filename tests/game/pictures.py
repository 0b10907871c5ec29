from owlsweeper.board.board import Board
from owlsweeper.board.grid import grid_of


def board_from(picture, shape="square", *, right_to_left=False):
    """From rows with `*` for a mine, and perhaps `S` for the start."""
    rows = picture.split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return Board.from_mines(
        grid_of(shape, len(rows[0]), len(rows)),
        [cell for cell, sign in signs.items() if sign == "*"],
        next((cell for cell, sign in signs.items() if sign == "S"), None),
        right_to_left=right_to_left,
    )
