"""What is proved in one position, and by which argument. It works out only what is asked."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import permutations

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.solver.budget import COUNTING, TELLING, Budget
from owlsweeper.solver.constraints import NO_CELLS, Cells, Frontier, Proved
from owlsweeper.solver.counting.ahead import full_count
from owlsweeper.solver.counting.layouts import LayoutCount
from owlsweeper.solver.deduction.local import by_counter, by_one, by_three, by_two
from owlsweeper.solver.deduction.proof import Argument, Deduction
from owlsweeper.solver.deduction.simplest import (
    SimplestFirst,
    best_of,
    leftmost,
    nearest,
    proofs_of,
)
from owlsweeper.solver.patterns import RUNGS
from owlsweeper.solver.propagation import propagate_pairs, propagate_singles
from owlsweeper.solver.rules import one_number_rule, two_number_rule


@dataclass(frozen=True)
class Guess:
    cell: Cell
    chance: Fraction
    """The exact chance of a mine there."""


class Analysis:
    """Counts the position at most once, and only if something asks for it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.budget = Budget(COUNTING)
        self.safe, self.mines = propagate_singles(position)
        """The cells proved so far."""

    @cached_property
    def layouts(self) -> LayoutCount:
        return full_count(LayoutCount, self.position, self.budget)

    @cached_property
    def certain(self) -> Proved:
        """All that the numbers and the counter prove. Raises TooTangledError."""
        self.safe, self.mines = self.layouts.certain()
        return Proved(self.safe, self.mines)

    def settle(self, cells: Bits) -> bool:
        """Prove what can be proved of these cells. False if some are too tangled to decide."""
        if cells & ~self.safe & ~self.mines:
            try:
                self.safe, self.mines = self.certain
            except TooTangledError:
                self.safe, self.mines = propagate_pairs(self.position, self.safe, self.mines)
                return not cells & ~self.safe & ~self.mines
        return True

    def frontier(self) -> Frontier:
        """The frontier as the player has it, with the flags that are proved counted as mines."""
        position = self.position
        self.settle(position.flag_bits)
        return Frontier(position, position.flag_bits & self.mines | position.blown_bits)

    def next_move(self, near: Cell | None, *, to_safe: bool) -> Argument | None:
        """The simplest move, or the simplest that opens a cell. May be too tangled."""
        position, frontier = self.position, self.frontier()
        finder = SimplestFirst(frontier, lambda: self.certain)
        earlier: list[Deduction] = []
        if to_safe and all(need for _, need in frontier.clues.values()):
            earlier += _take_plain_mines(frontier)
        while move := finder.simplest(near):
            # In a tangle, the finder may prove a flag that could not be settled beforehand.
            news = bits_of(move.mines) & ~position.flag_bits
            if move.safe or (news and not to_safe):
                return Argument(position, move, frozenset(frontier.mines), earlier)
            if move.pattern == "no-room" and move.clues:
                earlier += _take_plain_mines(frontier)
            else:
                earlier.append(move)
                frontier.decide(move.mines, mine=True)
        return None

    def why(self, cells: Bits, near: Cell | None = None, *, anywhere: bool = False) -> Argument:
        """The simplest proof of any one of these cells: all proved safe, or all unflagged mines.

        With `anywhere`, a crossing's reach is ignored.
        """
        position, frontier = self.position, self.frontier()
        if anywhere:
            position, frontier.right_to_left = replace(position, right_to_left=False), False
        wanted = frozenset(indexes(cells))
        flagged = frozenset(frontier.mines)
        if moves := _first_rung(frontier, wanted):
            return Argument(position, best_of(frontier, moves, near), flagged)
        pairs = _moves_on(frontier, wanted, by_two)
        earlier = _take_plain_mines(frontier)
        moves = _first_rung(frontier, wanted)
        if pairs and not moves:
            return Argument(position, best_of(frontier, pairs, near), flagged)
        moves = (
            moves
            or _moves_on(frontier, wanted, by_two)
            or _third_rung(frontier, wanted)
            or proofs_of(frontier, wanted, bool(cells & self.mines), near)
        )
        return Argument(
            position, best_of(frontier, moves, near), frozenset(frontier.mines), earlier
        )

    def safest(self, near: Cell | None = None) -> Guess | None:
        """The cell in reach that is least likely to hold a mine; None if all are sure to."""
        position, grid = self.position, self.position.grid
        groups, beyond = self.layouts.chances
        if cells := indexes(self.layouts.beyond & position.reach_bits):
            groups = [*groups, (cells, beyond)]
        best = min([chance for _, chance in groups], default=Fraction(1))
        if best == 1:
            return None
        tied = frozenset(cell for cells, chance in groups if chance == best for cell in cells)
        tied = tied.difference(indexes(position.flag_bits)) or tied
        if position.right_to_left:
            column = leftmost(grid, tied)
            tied = frozenset(cell for cell in tied if grid.cell_at[cell][0] == column)
        if near:
            tied = nearest(grid, tied, near)
        # A cell with few neighbours is the likeliest to open an area.
        cell = min(tied, key=lambda cell: (len(grid.beside[cell]), cell))
        return Guess(grid.cell_at[cell], best)


def _take_plain_mines(frontier: Frontier) -> list[Deduction]:
    """Decide the cells of every number with no room to spare, and return those moves."""
    moves = [move for number in sorted(frontier.clues) for move in by_one(frontier, number)]
    moves = [move for move in moves if move.mines]
    frontier.decide(NO_CELLS.union(*[move.mines for move in moves]), mine=True)
    return moves


def _around(frontier: Frontier, cells: Cells) -> list[int]:
    """The numbers on which a move that decides one of these cells could centre."""
    beside = frontier.grid.beside
    touching = {near for cell in cells for near in beside[cell] if near in frontier.clues}
    partners = {other for number in touching for other in frontier.partners(number)}
    return sorted(touching | partners)


def _moves_on(
    frontier: Frontier, wanted: Cells, find: Callable[[Frontier, int], list[Deduction]]
) -> list[Deduction]:
    """The moves of one finder that decide a wanted cell."""
    moves = [move for number in _around(frontier, wanted) for move in find(frontier, number)]
    return [move for move in moves if wanted & (move.safe | move.mines) and _is_one_step(move)]


def _is_one_step(move: Deduction) -> bool:
    """Whether none of its numbers has a simpler move to make first, which its words would miss."""
    clues = move.clues.values()
    if len(clues) > 1 and any(map(one_number_rule, clues)):
        return False
    return RUNGS[move.pattern] < 3 or not any(
        two_number_rule(small, big) for small, big in permutations(clues, 2)
    )


def _first_rung(frontier: Frontier, wanted: Cells) -> list[Deduction]:
    if moves := _moves_on(frontier, wanted, by_one):
        return moves
    counter = by_counter(frontier)
    return [counter] if counter and wanted & counter.cells else []


def _third_rung(frontier: Frontier, wanted: Cells) -> list[Deduction]:
    with suppress(TooTangledError):
        return _moves_on(frontier, wanted, partial(by_three, budget=Budget(TELLING)))
    return []
