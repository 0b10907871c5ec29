"""Constraint propagation: apply the local rules until nothing changes, keeping no proofs.

1 a 1 b     The 1 on the left has one cell, so a is a mine.
            That meets the other 1, so b is safe.
"""

from owlsweeper.board.bits import Bits, bits_of, lowest
from owlsweeper.board.errors import ContradictionError
from owlsweeper.board.grid import Grid
from owlsweeper.board.position import Position
from owlsweeper.solver.constraints import Forced, Frontier, Proved
from owlsweeper.solver.rules import one_number_rule, two_number_rule

_Digits = tuple[Bits, ...]
"""A count for every cell, in binary: the set of cells where each of its four digits is 1."""

_DIGIT_OF = [bytes(b"01"[value >> place & 1] for value in range(256)) for place in range(4)]
_MOST_ROUNDS = 1000


def propagate_singles(position: Position, safe: Bits = 0, mines: Bits = 0) -> Proved:
    """The cells given, and what the one-number rule adds.

    The rule is written again here as bit operations, for the whole board at once. Every count
    begins with it, and it settles most cells before any clue has to be built.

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
        raise ContradictionError(grid.cell_at[lowest(wrong)])
    return Proved(covered & ~maybe, mines)


def _differs(grid: Grid, bits: Bits, shown: _Digits) -> Bits:
    """The cells whose count of neighbours in the set is not the one shown.

    A bit-sliced adder: each shift lays one neighbour of every cell over it, and four integers
    hold the four binary digits of every cell's sum. Each turn adds two opposite neighbours.
    """
    ones = twos = fours = eights = 0
    for step in grid.steps:
        after, before = bits << step, bits >> step
        either = after ^ before
        two = after & before | ones & either
        four = twos & two
        eights |= fours & four
        ones, twos, fours = ones ^ either, twos ^ two, fours ^ four
    return ones ^ shown[0] | twos ^ shown[1] | fours ^ shown[2] | eights ^ shown[3]


def propagate_pairs(position: Position, safe: Bits, mines: Bits) -> Proved:
    """The cells given, and what single numbers and pairs of them add."""
    frontier = Frontier(position, mines, safe)
    freed: list[int] = []
    while frontier.changed:
        numbers, frontier.changed = sorted(frontier.changed), set()
        for number in numbers:
            if number in frontier.clues and (forced := _follows_from(frontier, number)):
                new_safe, new_mines = forced
                frontier.decide(new_safe, mine=False)
                frontier.decide(new_mines, mine=True)
                frontier.changed.add(number)
                freed += new_safe
    return propagate_singles(position, safe | bits_of(freed), bits_of(frontier.mines))


def _follows_from(frontier: Frontier, number: int) -> Forced | None:
    clue = frontier.clues[number]
    if forced := one_number_rule(clue):
        return forced
    for partner in frontier.partners(number):
        other = frontier.clues[partner]
        if forced := two_number_rule(other, clue) or two_number_rule(clue, other):
            return forced
    return None
