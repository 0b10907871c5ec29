"""The owl's own way through a board, simplest move first.

This is the one module that is given a Board, and only so that it can open what has been proved.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from owlsweeper.board.bits import bits_of, indexes, lowest
from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError, TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.logic.census import Census
from owlsweeper.logic.finder import Finder
from owlsweeper.logic.frontier import Frontier
from owlsweeper.logic.hints import Hint
from owlsweeper.logic.patterns import PATTERNS
from owlsweeper.logic.proof import Move
from owlsweeper.logic.telling import tell
from owlsweeper.logic.words import counted, listed, times
from owlsweeper.logic.work import COUNTING, Work


@dataclass(frozen=True)
class Solution:
    patterns: dict[str, int]
    """How often each pattern was used, easiest first."""
    hardest_rung: int
    """0 if no move was made."""
    no_guess: bool | None
    """None if the board became too tangled to tell."""
    stuck: Position | None
    """Where logic ran out, with the proved mines flagged."""


class _Walk:
    """A game that the owl plays by itself."""

    def __init__(self, board: Board) -> None:
        self.board, grid = board, board.grid
        start = board.start or best_start(board)
        self.numbers = board.position(board.safe_bits).numbers
        opening = board.position(board.spread(grid.bit(start)))
        self.opened = indexes(opening.open_bits)
        self.across = opening.right_to_left and opening.is_won
        self.frontier = Frontier(opening, 0)
        self.work = Work(COUNTING)

    @property
    def is_won(self) -> bool:
        if self.board.right_to_left:
            return self.across
        return len(self.frontier.undecided) == self.frontier.mines_left

    def position(self) -> Position:
        return self.board.position(bits_of(self.opened), bits_of(self.frontier.mines))

    def moves(self) -> Iterator[Move]:
        """Each move, before it is played. Raises TooTangledError."""
        finder = Finder(self.frontier, lambda: Census(self.position(), self.work).certain())
        while not self.is_won and (move := finder.simplest()):
            yield move
            if move.mines:
                self.frontier.decide(move.mines, mine=True)
            if move.safe:
                self._open(list(move.safe))

    def _open(self, cells: list[int]) -> None:
        grid, numbers, undecided = self.board.grid, self.numbers, self.frontier.undecided
        shown = {cell: numbers[cell] for cell in cells}
        for cell in cells:
            if not numbers[cell]:
                for near in grid.beside[cell]:
                    if near in undecided and near not in shown:
                        shown[near] = numbers[near]
                        cells.append(near)
        self.frontier.reveal(shown)
        self.opened += cells
        if self.board.right_to_left:
            self.across = any(grid.cell_at[cell][0] == 0 for cell in cells)


def solve(board: Board) -> Solution:
    """Follow the owl from the board's start, or from the best one if it has none."""
    walk, used = _Walk(board), Counter[str]()
    no_guess: bool | None
    try:
        for move in walk.moves():
            used[move.pattern] += 1
        no_guess = walk.is_won
    except TooTangledError:
        no_guess = None
    return Solution(
        {pattern: used[pattern] for pattern in PATTERNS if used[pattern]},
        max([PATTERNS[pattern].rung for pattern in used], default=0),
        no_guess,
        None if no_guess else walk.position(),
    )


def moments(board: Board) -> Iterator[tuple[Position, Hint]]:
    """Each position of `solve`, with the proved mines flagged, and the owl's hint there."""
    walk = _Walk(board)
    try:
        for move in walk.moves():
            position = walk.position()
            yield position, tell(position, move, frozenset(walk.frontier.mines))
    except TooTangledError:
        return


def summing_up(solution: Solution) -> str:
    """The owl's note on a cleared board."""
    used = [
        f"{PATTERNS[pattern].name} ({times(count)})" for pattern, count in solution.patterns.items()
    ]
    if not (stuck := solution.stuck):
        return f"This board needed {listed(used)}." if used else "The first tap did it all."
    to_go = stuck.covered_bits.bit_count() - stuck.mine_count
    where = f"with {counted(to_go, 'safe ' + stuck.grid.cell_word)} still covered"
    if stuck.right_to_left:
        columns = min(x for x, _ in stuck.grid.cells(stuck.open_bits))
        where = f"{counted(columns, 'column')} short of the far side"
    ending = "it grew too tangled for me" if solution.no_guess is None else "logic ran out"
    if not used:
        return f"Straight after the first tap {ending}, {where}."
    return f"This board needed {listed(used)}. Then {ending}, {where}."


def best_start(board: Board) -> Cell:
    """A zero, one from which logic wins if there is one; failing that, any safe cell."""
    grid = board.grid
    allowed = board.safe_bits & (grid.right_bits if board.right_to_left else grid.all_bits)
    if not allowed:
        raise BadBoardError("every cell on the right edge holds a mine, so a crossing cannot start")
    zeros = board.zero_bits & allowed
    if not zeros:
        return grid.cell_at[lowest(allowed)]
    furthest: tuple[int, Cell] | None = None
    while zeros:
        start = grid.cell_at[lowest(zeros)]
        stuck = solve(replace(board, start=start)).stuck
        if not stuck:
            return start
        # A start that this one reached can get no further than this one did.
        zeros &= ~stuck.open_bits
        if not furthest or stuck.open_bits.bit_count() > furthest[0]:
            furthest = stuck.open_bits.bit_count(), start
    return furthest[1] if furthest else start
