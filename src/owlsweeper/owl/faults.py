"""Why a position cannot be, with the numbers that are to blame."""

from contextlib import suppress
from typing import NamedTuple

from owlsweeper.board.errors import ContradictionError, TooTangledError, WrongTotalError
from owlsweeper.board.excerpt import Excerpt
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl.english import capital, spelt, spelt_count
from owlsweeper.solver.budget import CHECKING, Budget
from owlsweeper.solver.counting.layouts import ComponentLayouts, LayoutCount
from owlsweeper.solver.faults import Crowded, contradictions, crowded


class Fault(NamedTuple):
    title: str
    text: str
    numbers: tuple[Cell, ...] = ()
    """The numbers to strike out on the board; empty if the total is at fault."""


def fault_in(excerpt: Excerpt) -> Fault | None:
    """The simplest reason why no layout fits; None if one does, or if it is too tangled to say.

    A cell in doubt is never blamed, and what was read there is never the reason.
    """
    position = excerpt.position
    if found := crowded(position):
        return _crowded(excerpt, found)
    try:
        with suppress(TooTangledError):
            (LayoutCount if excerpt.uses_total else ComponentLayouts)(position, Budget(CHECKING))
    except ContradictionError as error:
        return _contradiction(position, error)
    except WrongTotalError as error:
        return Fault("The total cannot be", f"Flagged mines included, {error}.")
    return None


def _contradiction(position: Position, error: ContradictionError) -> Fault:
    """Falls back on the words of `error` if the numbers at fault are too tangled to find."""
    cores, cell_at = contradictions(position), position.grid.cell_at
    numbers = tuple([cell_at[number] for core in cores for number in core])
    text = "No layout of mines meets all the struck-out numbers. Check them and the cells beside."
    return Fault("These numbers disagree", text if cores else f"{capital(str(error))}.", numbers)


def _crowded(excerpt: Excerpt, found: list[Crowded]) -> Fault:
    position = excerpt.position
    grid, word = position.grid, position.grid.cell_word
    number, room = found[0]
    shown, neighbours = position.numbers[number], 2 * len(grid.steps)
    cause = f"touches {'only ' * bool(room)}{spelt_count(room, f'covered {word}')}"
    if grid.around(1 << number) & excerpt.unknown_bits:
        cause = f"touches only {spelt_count(room, word)} that could hold a mine"
    if shown > neighbours:
        cause = f"is too high: a {word} has {spelt(neighbours)} neighbours"
    numbers = tuple([grid.cell_at[one.number] for one in found])
    if len(found) == 1:
        return Fault("This number cannot be", f"The struck-out {shown} {cause}.", numbers)
    text = f"Each struck-out number lacks room for its mines: the topmost {shown} {cause}."
    return Fault("These numbers cannot be", text, numbers)
