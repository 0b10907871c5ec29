"""Today's board, which depends on the date alone.

The method is rejection sampling: draw layouts from the date until the one-number and two-number
rules clear one.

Every date must give the same board in every release. So this module has its own randomness and a
frozen copy of the rules, apart from `solver/rules.py` and `solvable.py`: those may learn more, and
a rule that cleared one more layout would change a day's board. Change nothing here, constants
included, that could change a board.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from hashlib import shake_128
from itertools import count, product

from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell, square

_WIDTH, _HEIGHT, _MINES = 12, 20, 45
_START = (6, 10)
_CELLS = [(x, y) for y in range(_HEIGHT) for x in range(_WIDTH)]

_CellSet = frozenset[Cell]


@lru_cache(maxsize=4)
def today(day: date) -> Board:
    """The first of the date's layouts that one number or two, and the counter, will clear."""
    beside = {cell: _within(1, cell) for cell in _CELLS}
    free = [cell for cell in _CELLS if cell != _START and cell not in beside[_START]]
    mines = next(mines for mines in _layouts(day, free) if _clears(mines, beside))
    return Board.from_mines(square(_WIDTH, _HEIGHT), mines, _START)


def _layouts(day: date, free: list[Cell]) -> Iterator[_CellSet]:
    """Each cell draws a lot, and the lowest lots are the mines."""
    for attempt in count():
        name = f"owlsweeper today {day.year:04}-{day.month:02}-{day.day:02} {attempt}"
        stream = shake_128(name.encode()).digest(8 * len(free))
        lots = sorted((stream[8 * i : 8 * i + 8], cell) for i, cell in enumerate(free))
        yield frozenset(cell for _, cell in lots[:_MINES])


def _within(distance: int, cell: Cell) -> _CellSet:
    x, y = cell
    columns = range(max(x - distance, 0), min(x + distance + 1, _WIDTH))
    rows = range(max(y - distance, 0), min(y + distance + 1, _HEIGHT))
    return frozenset(product(columns, rows)) - {cell}


def _clears(mines: _CellSet, beside: dict[Cell, _CellSet]) -> bool:
    unknown = set(_CELLS) - {_START}
    numbers = {_START}
    while not (unknown <= mines or unknown.isdisjoint(mines)):
        groups = {number: group for number in numbers if (group := beside[number] & unknown)}
        proved = _by_one_number(groups, mines) or _by_two_numbers(groups, mines)
        if not proved:
            return False
        unknown -= proved
        numbers = groups.keys() | (proved - mines)
    return True


def _by_one_number(groups: dict[Cell, _CellSet], mines: _CellSet) -> set[Cell]:
    alike = [group for group in groups.values() if group <= mines or group.isdisjoint(mines)]
    return set().union(*alike)


def _by_two_numbers(groups: dict[Cell, _CellSet], mines: _CellSet) -> set[Cell]:
    proved: set[Cell] = set()
    for number, ours in groups.items():
        for other in _within(2, number) & groups.keys():
            theirs = groups[other]
            if ours - theirs <= mines and mines.isdisjoint(theirs - ours):
                proved |= ours ^ theirs
    return proved
