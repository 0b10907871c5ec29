"""All that follows from one number at a time, or two, with no thought for how it is told."""

from owlsweeper.board.bits import Bits, bits_of, lowest
from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.grid import Grid
from owlsweeper.board.position import Position
from owlsweeper.logic.frontier import NO_CELLS, Cells, Frontier

_Digits = tuple[Bits, ...]
"""A count for every cell, in binary: the set of cells where each of its four digits is 1."""

_DIGIT_OF = [bytes(b"01"[value >> place & 1] for value in range(256)) for place in range(4)]
_MOST_ROUNDS = 1000


def contradiction(grid: Grid, number: int) -> ImpossiblePositionError:
    x, y = grid.cell_at[number]
    where = f"{x},{y} (column {x + 1}, row {y + 1})"
    return ImpossiblePositionError(f"the numbers contradict each other near {where}")


def settle_singles(position: Position, safe: Bits = 0, mines: Bits = 0) -> tuple[Bits, Bits]:
    """(safe, mines): those given, and what single numbers add, on the whole board at once.

    Raises if a number is left with no undecided cell and the wrong count of mines.
    """
    grid, opened, covered = position.grid, position.open_bits, position.covered_bits
    backwards = position.numbers[::-1]
    shown = tuple([int(backwards.translate(digit), 2) for digit in _DIGIT_OF])
    maybe = covered & ~safe
    mines |= position.blown_bits
    # A round gains one link of a chain. Whoever counts the clues that are left gets the rest.
    for _ in range(_MOST_ROUNDS):
        mines |= grid.around(opened & ~_differs(grid, maybe, shown)) & maybe
        unmet = opened & _differs(grid, mines, shown)
        freed = grid.around(opened & ~unmet) & maybe & ~mines
        if not freed:
            break
        maybe ^= freed
    if wrong := unmet & ~grid.around(maybe & ~mines):
        raise contradiction(grid, lowest(wrong))
    return covered & ~maybe, mines


def _differs(grid: Grid, bits: Bits, shown: _Digits) -> Bits:
    """The cells whose count of neighbours in the set is not the one shown."""
    ones = twos = fours = eights = 0
    for step in grid.steps:
        after, before = bits << step, bits >> step
        either = after ^ before
        two = after & before | ones & either
        four = twos & two
        eights |= fours & four
        ones, twos, fours = ones ^ either, twos ^ two, fours ^ four
    return ones ^ shown[0] | twos ^ shown[1] | fours ^ shown[2] | eights ^ shown[3]


def settle_pairs(position: Position, safe: Bits, mines: Bits) -> tuple[Bits, Bits]:
    """(safe, mines): those given, and what single numbers and pairs of them add."""
    frontier = Frontier(position, mines, safe)
    freed: list[int] = []
    while frontier.changed:
        numbers, frontier.changed = sorted(frontier.changed), set()
        for number in numbers:
            if number in frontier.clues:
                now_safe, now_mines = _follows_from(frontier, number)
                if now_safe or now_mines:
                    frontier.decide(now_safe, mine=False)
                    frontier.decide(now_mines, mine=True)
                    frontier.changed.add(number)
                    freed += now_safe
    return settle_singles(position, safe | bits_of(freed), bits_of(frontier.mines))


def _follows_from(frontier: Frontier, number: int) -> tuple[Cells, Cells]:
    cells, need = frontier.clues[number]
    if need == 0:
        return cells, NO_CELLS
    if need == len(cells):
        return NO_CELLS, cells
    for _, others, other_need in frontier.partners(number):
        if cells != others:
            if need - other_need == len(cells - others):
                return others - cells, cells - others
            if other_need - need == len(others - cells):
                return cells - others, others - cells
    return NO_CELLS, NO_CELLS
