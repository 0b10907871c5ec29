"""The exact chance of a mine under each covered cell."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import compress

from owlsweeper.board.bits import TO_LANES, Bits
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.board.position import Position
from owlsweeper.solver.budget import CHECKING, COUNTING, Budget
from owlsweeper.solver.counting.ahead import full_count
from owlsweeper.solver.counting.layouts import LayoutCount

_NEVER, _ALWAYS = Fraction(0), Fraction(1)


def odds(position: Position) -> dict[Cell, Fraction]:
    """The exact chance of a mine under each covered cell, in reading order.

    Every layout that fits the numbers and the total counts alike. Flags are not taken on trust.
    Raises ImpossiblePositionError if none fits, and TooTangledError past the limit of work.
    """
    layouts = full_count(LayoutCount, position, Budget(COUNTING))
    groups, beyond = layouts.chances
    places = _places(position.grid)
    chances = dict.fromkeys(compress(places, _as_mask(position.covered_bits)), beyond)
    for bits, chance in ((layouts.safe, _NEVER), (layouts.mines, _ALWAYS)):
        for cell in compress(places, _as_mask(bits)):
            chances[cell] = chance
    for cells, chance in groups:
        for index in cells:
            chances[places[index]] = chance
    return chances


def check_possible(position: Position) -> None:
    """Raise ImpossiblePositionError, with the cause, if no layout fits.

    A position too tangled to check in a moment is taken to be possible.
    """
    with suppress(TooTangledError):
        LayoutCount(position, Budget(CHECKING), by_cell=False)


# Picking cells out of a list is several times as fast as Grid.cells on sets as full as these.
@lru_cache(maxsize=4)
def _places(grid: Grid) -> list[Cell]:
    return [grid.cell_at.get(index, (-1, -1)) for index in range(grid.span)]


def _as_mask(bits: Bits) -> bytes:
    return bin(bits)[:1:-1].encode().translate(TO_LANES)
