"""The owl's own way through a board, simplest move first.

This is the one module that is given a Board, and only so that it can open what has been proved.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from owlsweeper.board.bits import Bits, bits_of, indexes, lowest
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
from owlsweeper.logic.words import counted
from owlsweeper.logic.work import COUNTING, PROVING, SOLVING, Work

_FINDING_A_START = 2 * SOLVING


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

    def __init__(self, board: Board, taps: Bits = 0) -> None:
        """Begin with these cells open, or else with the board's start."""
        self.board = board
        self.numbers = board.position(board.safe_bits).numbers
        taps = taps or board.grid.bit(board.start or best_start(board))
        opening = board.position(board.spread(taps))
        self.opened = indexes(opening.open_bits)
        self.across = opening.right_to_left and opening.is_won
        self.frontier = Frontier(opening, 0)
        self.work = Work(SOLVING)

    @property
    def is_won(self) -> bool:
        if self.board.right_to_left:
            return self.across
        return len(self.frontier.undecided) == self.frontier.mines_left

    def position(self) -> Position:
        return self.board.position(bits_of(self.opened), bits_of(self.frontier.mines))

    def moves(self) -> Iterator[Move]:
        """Each move, before it is played. Raises TooTangledError."""
        finder = Finder(self.frontier, self._certain)
        while not self.is_won and (move := finder.simplest()):
            yield move
            if move.mines:
                self.frontier.decide(move.mines, mine=True)
            if move.safe:
                self._open(list(move.safe))
            if finder.work.units < PROVING:
                self.work.spend(PROVING - finder.work.units)
                finder.work = Work(PROVING)

    def wins(self) -> bool:
        with suppress(TooTangledError):
            for _ in self.moves():
                pass
        return self.is_won

    def _certain(self) -> tuple[Bits, Bits]:
        work = Work(COUNTING)
        certain = Census(self.position(), work).certain()
        self.work.spend(COUNTING - work.units)
        return certain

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
    """The owl's note on a cleared board: its patterns, hardest first, and where logic ran out."""
    used = [
        f"{PATTERNS[pattern].name}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}{count:,}"
        for pattern, count in reversed(solution.patterns.items())
    ]
    needed = f"The patterns it needed: {'; '.join(used)}."
    if not (stuck := solution.stuck):
        return needed if solution.patterns else "The first tap did it all."
    to_go = stuck.covered_bits.bit_count() - stuck.mine_count
    where = f"with {counted(to_go, 'safe ' + stuck.grid.cell_word)} still covered"
    if stuck.right_to_left:
        columns = min(x for x, _ in stuck.grid.cells(stuck.open_bits))
        where = f"{counted(columns, 'column')} short of the far side"
    ending = "it grew too tangled for me" if solution.no_guess is None else "logic ran out"
    if not solution.patterns:
        return f"Straight after the first tap {ending}, {where}."
    return f"{needed} Then {ending}, {where}."


def best_start(board: Board) -> Cell:
    """A zero, one from which logic wins if there is one; failing that, any safe cell."""
    grid = board.grid
    allowed = board.safe_bits & (grid.right_bits if board.right_to_left else grid.all_bits)
    if not allowed:
        raise BadBoardError("every cell on the right edge holds a mine, so a crossing cannot start")
    zeros, openings = board.zero_bits & allowed, []
    while zeros:
        opening = board.spread(zeros & -zeros)
        openings.append((-opening.bit_count(), lowest(zeros)))
        zeros &= ~opening
    starts = [start for _, start in sorted(openings)] or [lowest(allowed)]
    winner = _first_winner(board, starts) if len(starts) > 1 else None
    return grid.cell_at[starts[0] if winner is None else winner]


def _first_winner(board: Board, starts: list[int]) -> int | None:
    """The first of these starts from which logic wins.

    Where logic fails from several starts opened together it fails from each, and from any cell
    that it reached on the way. So starts are ruled out a batch at a time.
    """
    batches, hopeless, work = [starts[1:], starts[:1]], 0, _FINDING_A_START
    while batches and work > 0:
        if batch := [start for start in batches.pop() if not hopeless >> start & 1]:
            walk = _Walk(board, bits_of(batch))
            if not walk.wins():
                hopeless |= bits_of(walk.opened)
            elif len(batch) == 1:
                return batch[0]
            else:
                batches += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]
            work -= board.grid.area + 20 * len(walk.opened) + SOLVING - walk.work.units
    return None
