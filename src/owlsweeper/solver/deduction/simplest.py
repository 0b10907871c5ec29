"""Which of all the certain moves is the simplest: the lowest rung that has one.

Each of the first three rungs keeps its deductions in a priority queue, and looks again only at the
numbers near a change, so following the owl through a whole board takes about linear time.

Seeds depend on which move is chosen, since Fiendish and `--needs` judge a board by its solution.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from heapq import heappop, heappush
from operator import itemgetter

from owlsweeper.board.bits import indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.solver.budget import PROVING, TELLING, Budget
from owlsweeper.solver.constraints import NO_CELLS, Cells, Clue, Frontier, Proved
from owlsweeper.solver.deduction.chains import chains_in, components_of, fewest_for
from owlsweeper.solver.deduction.local import by_counter, by_one, by_three, by_two
from owlsweeper.solver.deduction.mine_total import by_counting
from owlsweeper.solver.deduction.proof import Deduction
from owlsweeper.solver.patterns import RUNGS

# Among moves that are otherwise equal: a whole before its pairs, then the easier pattern.
_RANK = {pattern: rank for rank, pattern in enumerate(RUNGS)} | {"1-2-1": -2, "1-2-2-1": -1}

_SortKey = tuple[bool, int, int, int]


class SimplestFirst:
    """Finds one move after another, looking again only where the frontier has changed."""

    def __init__(self, frontier: Frontier, certain: Callable[[], Proved]) -> None:
        """`certain` makes a full count, so it is the last thing to be asked."""
        self.frontier = frontier
        self.certain = certain
        self.budget = Budget(PROVING)
        self._ones = _DeductionIndex(frontier, by_one, ())
        self._twos = _DeductionIndex(frontier, by_two, frontier.nearby)
        self._threes = _DeductionIndex(frontier, self._by_three, frontier.nearby)
        self._changed: set[int] = set()
        """The numbers that have changed since a move above rung 1 was last needed."""
        self._chains: dict[tuple[tuple[int, Clue], ...], list[Deduction]] = {}

    def simplest(self, near: Cell | None = None) -> Deduction | None:
        """The move that the owl would name; None where luck is needed. May be too tangled."""
        frontier = self.frontier
        self._ones.changed |= frontier.changed
        self._changed |= frontier.changed
        frontier.changed.clear()
        move = self._ones.best(near)
        if move and move.safe:
            return move
        counter = by_counter(frontier)
        if counter and (counter.safe or not move):
            return counter
        if move:
            return move
        self._twos.changed |= self._changed
        self._threes.changed |= self._changed
        self._changed.clear()
        return self._twos.best(near) or self._threes.best(near) or self._deep(near)

    def _by_three(self, frontier: Frontier, number: int) -> list[Deduction]:
        try:
            return by_three(frontier, number, self.budget)
        except TooTangledError:
            self._threes.changed.add(number)
            return []

    def _deep(self, near: Cell | None) -> Deduction | None:
        frontier = self.frontier
        if moves := self._shortest_chains():
            return best_of(frontier, moves, near)
        safe, mines = (frontier.undecided.intersection(indexes(bits)) for bits in self.certain())
        in_reach = frontier.in_reach(safe)
        if not (wanted := in_reach or frozenset(mines)):
            return None
        if self.budget.units < 0:
            # The search for chains was cut short, so the counter may have no component in this.
            return best_of(frontier, proofs_of(frontier, wanted, not in_reach, near), near)
        return best_of(frontier, by_counting(frontier, wanted, not in_reach, self.budget), near)

    def _shortest_chains(self) -> list[Deduction]:
        moves: list[Deduction] = []
        with suppress(TooTangledError):
            self.budget.spend(8 * len(self.frontier.clues))
            for component in components_of(self.frontier.clues):
                if len(component) > 3:
                    if (key := tuple(component.items())) not in self._chains:
                        self._chains[key] = chains_in(component, self.budget)
                    moves += self._chains[key]
        fewest = min([len(move.clues) for move in moves], default=0)
        return [move for move in moves if len(move.clues) == fewest]


def proofs_of(frontier: Frontier, wanted: Cells, mine: bool, near: Cell | None) -> list[Deduction]:
    """Moves that decide one of these certain cells, by numbers alone if they are enough."""
    first = min(nearest(frontier.grid, wanted, near) if near else wanted)
    budget = Budget(TELLING)
    with suppress(TooTangledError):
        for cell in [first, *sorted(wanted - {first})]:
            if clues := fewest_for(frontier.clues, cell, budget):
                return [Deduction.deciding("chain", clues, frozenset([cell]), mine)]
    return by_counting(frontier, frozenset([first]), mine, Budget(TELLING))


class _DeductionIndex:
    """The moves that one finder has at each number."""

    def __init__(
        self,
        frontier: Frontier,
        find: Callable[[Frontier, int], list[Deduction]],
        reach: Iterable[int],
    ) -> None:
        """A change to one number may change the moves of those `reach` steps away."""
        self.frontier, self.find, self.reach = frontier, find, tuple(reach)
        self.changed: set[int] = set()
        self.moves: dict[int, list[Deduction]] = {}
        self.queue: list[tuple[_SortKey, int, int, list[Deduction]]] = []
        self.entries = 0

    def best(self, near: Cell | None) -> Deduction | None:
        if self.changed:
            self._refresh()
        if not self.moves:
            return None
        if near:
            every = [move for number in sorted(self.moves) for move in self.moves[number]]
            return best_of(self.frontier, every, near)
        while True:
            _, number, _, moves = self.queue[0]
            if self.moves.get(number) is moves:
                return moves[0]
            heappop(self.queue)

    def _refresh(self) -> None:
        frontier, stale = self.frontier, self.changed
        if self.reach and len(stale) > len(frontier.clues) // 4:
            stale = {*frontier.clues, *self.moves}
        elif self.reach:
            near = stale.union([number + step for number in stale for step in self.reach])
            stale = near.intersection(frontier.clues) | near.intersection(self.moves)
        self.changed = set()
        clues, find = frontier.clues, self.find
        for number in sorted(stale):
            if number in clues and (moves := find(frontier, number)):
                if len(moves) > 1:
                    moves.sort(key=lambda move: _priority(frontier, move))
                self.moves[number] = moves
                self.entries += 1
                heappush(self.queue, (_priority(frontier, moves[0]), number, self.entries, moves))
            elif number in self.moves:
                del self.moves[number]


def _priority(frontier: Frontier, move: Deduction) -> _SortKey:
    """Cells to open first; in a crossing, those furthest left; then by pattern, then by place."""
    cells = move.safe or move.mines
    column = leftmost(frontier.grid, cells) if frontier.right_to_left else 0
    return (not move.safe, column, _RANK[move.pattern], min(cells))


def best_of(frontier: Frontier, moves: list[Deduction], near: Cell | None) -> Deduction:
    """The best of some moves on one rung."""
    keys = [_priority(frontier, move) for move in moves]
    # The first two parts of a key tell how well a move serves; `near` outweighs the others.
    aim = min(keys)[:2]
    ranked = sorted(zip(keys, moves, strict=True), key=itemgetter(0))
    moves = [move for key, move in ranked if key[:2] == aim]
    if not near:
        return moves[0]
    closest = nearest(frontier.grid, NO_CELLS.union(*[move.cells for move in moves]), near)
    return next(move for move in moves if move.cells & closest)


def leftmost(grid: Grid, cells: Iterable[int]) -> int:
    return min([grid.cell_at[cell][0] for cell in cells])


def nearest(grid: Grid, cells: Cells, near: Cell) -> Cells:
    """Those of some cells that are the fewest steps from `near`, and of them the straightest."""
    reached = ring = grid.bit(near)
    while not (found := cells.intersection(indexes(ring))):
        ring = grid.around(ring) & ~reached
        reached |= ring
    places = {cell: grid.cell_at[cell] for cell in found}
    away = {cell: (x - near[0]) ** 2 + (y - near[1]) ** 2 for cell, (x, y) in places.items()}
    least = min(away.values())
    return frozenset(cell for cell in found if away[cell] == least)
