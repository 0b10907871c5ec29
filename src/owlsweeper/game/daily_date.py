"""Which date's Today a board is. A board code does not say, so the dates are tried in turn.

Dealing every date would take a minute. But a Today is one of its date's first few layouts, whose
mines are the fifth of the cells that drew the lowest random numbers, or *lots* (see
`dealing/daily.py`, which never changes). So a short hash rules a layout out as soon as one of the
board's first mines has a high lot in it. Only a date that is not ruled out is dealt and compared.
"""

from collections.abc import Generator
from datetime import date, timedelta
from hashlib import shake_128
from operator import itemgetter

from owlsweeper.board.board import Board
from owlsweeper.dealing.daily import today
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.solver.budget import Slicer

EARLIEST = date(2020, 1, 1)
"""Years before the first release, since the calendar offers earlier days too."""
_AHEAD = timedelta(days=2)
"""From UTC-11 to UTC+14 is 25 hours, so a friend's date can be two days on."""
_START = (6, 10)
_LAYOUTS_A_DATE = 48
"""About one layout in four is kept, so one date in a million needs more."""
_MINES_TRIED = 14
_LOW_LOT = 112
"""A lot's first byte. A mine's is about 50 at most, and this is nine standard deviations above."""
_BYTES_A_LOT = 8


def finding_date(board: Board, own_date: date) -> Generator[float, None, date | None]:
    """The date whose Today this is, if anyone can have played it yet. Yields its progress."""
    level, grid = LEVELS["today"], board.grid
    if (grid, board.mine_count, board.right_to_left) != (level.grid, level.mines, False):
        return None
    if board.start not in (None, _START):
        return None
    opening = grid.bit(_START) | grid.around(grid.bit(_START))
    if board.mine_bits & opening:
        return None
    drawing = grid.cells(grid.all_bits ^ opening)
    lots = [_BYTES_A_LOT * n for n, cell in enumerate(drawing) if cell in board.mines]
    lots_of_mines, length = itemgetter(*lots[:_MINES_TRIED]), lots[_MINES_TRIED]
    latest, slicer = own_date + _AHEAD, Slicer()
    days = (latest - min(EARLIEST, own_date - _AHEAD)).days + 1
    for back in range(days):
        day = latest - timedelta(days=back)
        name = f"owlsweeper today {day} %d".encode()
        for attempt in range(_LAYOUTS_A_DATE):
            drew_low = max(lots_of_mines(shake_128(name % attempt).digest(length))) < _LOW_LOT
            if drew_low and today(day).mines == board.mines:
                return day
        if slicer.is_due_after(2 * _LAYOUTS_A_DATE):
            yield back / days
    return None
