"""One position under the owl's eye: what is proved there, and why."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, partial
from itertools import permutations

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.logic.census import Census
from owlsweeper.logic.finder import Finder, choose, leftmost, nearest, proofs_of
from owlsweeper.logic.frontier import NO_CELLS, Cells, Frontier
from owlsweeper.logic.hints import Guess, Hint
from owlsweeper.logic.moves import by_counter, by_one, by_three, by_two
from owlsweeper.logic.patterns import PATTERNS
from owlsweeper.logic.proof import Move
from owlsweeper.logic.settle import settle_pairs, settle_singles
from owlsweeper.logic.telling import tell
from owlsweeper.logic.work import COUNTING, TELLING, Work


class Study:
    """Counts the position at most once, and only if something asks for it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.work = Work(COUNTING)
        self.safe, self.mines = settle_singles(position)
        """The cells proved so far."""

    @cached_property
    def census(self) -> Census:
        # After a failure no work is left, so asking again fails at once.
        self.work.spend(0)
        return Census(self.position, self.work)

    @cached_property
    def certain(self) -> tuple[Bits, Bits]:
        """(safe, mines): all that the numbers and the counter prove. May be too tangled."""
        self.safe, self.mines = self.census.certain()
        return self.safe, self.mines

    def settle(self, cells: Bits) -> bool:
        """Prove what can be proved of these cells. False if the tangle leaves that in doubt."""
        if cells & ~self.safe & ~self.mines:
            try:
                self.safe, self.mines = self.certain
            except TooTangledError:
                self.safe, self.mines = settle_pairs(self.position, self.safe, self.mines)
                return not cells & ~self.safe & ~self.mines
        return True

    def frontier(self) -> Frontier:
        """The frontier as the player has it, with the flags that are proved counted as mines."""
        position = self.position
        self.settle(position.flag_bits)
        return Frontier(position, position.flag_bits & self.mines | position.blown_bits)

    def next_move(self, near: Cell | None, *, to_safe: bool) -> Hint | None:
        """The simplest move, or the simplest that opens a cell. May be too tangled."""
        position, frontier = self.position, self.frontier()
        finder = Finder(frontier, lambda: self.certain)
        earlier: list[Move] = []
        if to_safe and all(need for _, need in frontier.clues.values()):
            earlier += _take_plain_mines(frontier)
        while move := finder.simplest(near):
            # In a tangle, the finder may prove a flag that could not be settled beforehand.
            news = bits_of(move.mines) & ~position.flag_bits
            if move.safe or (news and not to_safe):
                return tell(position, move, frozenset(frontier.mines), earlier)
            if move.pattern == "no-room" and move.clues:
                earlier += _take_plain_mines(frontier)
            else:
                earlier.append(move)
                frontier.decide(move.mines, mine=True)
        return None

    def why(self, cells: Bits, near: Cell | None = None) -> Hint:
        """The simplest proof of any one of these cells: all proved safe, or all unflagged mines."""
        position, frontier = self.position, self.frontier()
        wanted = frozenset(indexes(cells))
        flagged = frozenset(frontier.mines)
        if moves := _first_rung(frontier, wanted):
            return tell(position, choose(frontier, moves, near), flagged)
        pairs = _moves_on(frontier, wanted, by_two)
        earlier = _take_plain_mines(frontier)
        moves = _first_rung(frontier, wanted)
        if pairs and not moves:
            return tell(position, choose(frontier, pairs, near), flagged)
        moves = (
            moves
            or _moves_on(frontier, wanted, by_two)
            or _third_rung(frontier, wanted)
            or proofs_of(frontier, wanted, bool(cells & self.mines), near)
        )
        return tell(position, choose(frontier, moves, near), frozenset(frontier.mines), earlier)

    def safest(self, near: Cell | None = None) -> Guess | None:
        """The cell in reach that is least likely to hold a mine; None if all are sure to."""
        position, grid = self.position, self.position.grid
        groups, beyond = self.census.chances
        if cells := indexes(self.census.beyond & position.reach_bits):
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


def _take_plain_mines(frontier: Frontier) -> list[Move]:
    """Decide the cells of every number with no room to spare, and return those moves."""
    moves = [move for number in sorted(frontier.clues) for move in by_one(frontier, number)]
    moves = [move for move in moves if move.mines]
    frontier.decide(NO_CELLS.union(*[move.mines for move in moves]), mine=True)
    return moves


def _around(frontier: Frontier, cells: Cells) -> list[int]:
    """The numbers on which a move that decides one of these cells could centre."""
    beside = frontier.grid.beside
    touching = {near for cell in cells for near in beside[cell] if near in frontier.clues}
    partners = {other for number in touching for other, _, _ in frontier.partners(number)}
    return sorted(touching | partners)


def _moves_on(
    frontier: Frontier, wanted: Cells, find: Callable[[Frontier, int], list[Move]]
) -> list[Move]:
    """The moves of one finder that decide a wanted cell."""
    moves = [move for number in _around(frontier, wanted) for move in find(frontier, number)]
    return [move for move in moves if wanted & (move.safe | move.mines) and _is_one_step(move)]


def _is_one_step(move: Move) -> bool:
    """Whether none of its numbers has a simpler move to make first, which its words would miss."""
    clues = move.clues.values()
    if len(clues) > 1 and any(need in (0, len(cells)) for cells, need in clues):
        return False
    return PATTERNS[move.pattern].rung < 3 or not any(
        need - allowed == len(cells - others) and cells != others
        for (cells, need), (others, allowed) in permutations(clues, 2)
    )


def _first_rung(frontier: Frontier, wanted: Cells) -> list[Move]:
    if moves := _moves_on(frontier, wanted, by_one):
        return moves
    counter = by_counter(frontier)
    return [counter] if counter and wanted & counter.cells else []


def _third_rung(frontier: Frontier, wanted: Cells) -> list[Move]:
    with suppress(TooTangledError):
        return _moves_on(frontier, wanted, partial(by_three, work=Work(TELLING)))
    return []
