"""Writing a board in a format chosen by name."""

from collections.abc import Callable

from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError, OwlsweeperError
from owlsweeper.formats.board_text import write_board_text
from owlsweeper.formats.code import write_code
from owlsweeper.formats.mbf import write_mbf
from owlsweeper.formats.tatham import write_tatham


def _write_opening(board: Board) -> str:
    if board.start is None:
        raise BadBoardError("this board has no start, so it has no opening position to write")
    return f"{board.position(board.spread(board.grid.bit(board.start)))}\n"


_WRITERS: dict[str, Callable[[Board], str | bytes]] = {
    "code": write_code,
    "text": write_board_text,
    "tatham": write_tatham,
    "mbf": write_mbf,
    "mbf-hex": lambda board: write_mbf(board).hex(" "),
    "svg": Board._repr_svg_,
    "mine": _write_opening,
}


def write_board(board: Board, format: str) -> str | bytes:
    if format not in _WRITERS:
        raise OwlsweeperError(f"the formats are {', '.join(_WRITERS)}; there is no {format!r}")
    return _WRITERS[format](board)
