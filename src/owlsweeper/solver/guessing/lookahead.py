"""Ranking guesses where the layouts are too many to list: expectimax, two moves deep.

A guess scores its chance of being safe, times the mean worth of what it could show. A number that
frees a cell is worth nearly 1; one that frees none is worth the safety of the next guess.

    safe 4 in 5; then half the time a safe move, and otherwise another guess at 9 in 10
    score = 0.8 * (0.5 * 1 + 0.5 * 0.9) = 0.76

A score ranks guesses, and is no chance of winning. Counts are exact integers. Scores are floats,
made by the four operations alone and in a fixed order, so they agree on every machine.
(`sum` would not: Python 3.12 changed how it adds floats.)
"""

from dataclasses import dataclass
from fractions import Fraction

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.position import Position
from owlsweeper.solver.budget import Budget
from owlsweeper.solver.constraints import Cells
from owlsweeper.solver.guessing.parts import Part
from owlsweeper.solver.guessing.recount import Recount, RecountedOdds, Weights
from owlsweeper.solver.guessing.tosses import Tosses, swaps


@dataclass(frozen=True)
class Prospect:
    """What opening one cell would lead to."""

    cell: int
    score: float
    outlook: float
    """The mean worth of what it could show."""
    progress: Fraction
    """If it is safe, the chance that some cell is then certainly safe, or the game won."""
    dead: bool
    """It shows the same number whenever it is safe."""


class Lookahead:
    """Clearing one part. Every method raises TooTangledError once its budget is spent."""

    FEWEST_LOOKED_AT = 3
    STILL_STUCK = 0.3
    """How much of the next guess's risk is left by each safe cell, which may lead nowhere."""

    def __init__(self, position: Position, part: Part, budget: Budget) -> None:
        self.position, self.part, self.budget = position, part, budget
        budget.spend(len(part.cells) // 4)
        self.weights = Weights(part, budget)
        self._near: dict[int, Cells] = {}
        self._flagged = frozenset(indexes(position.flag_bits & part.bits))
        # In a crossing, a coin toss can be walked round.
        self.tosses = Tosses(
            self.weights, () if position.right_to_left else swaps(position, self.weights)
        )

    def best(self, *, tosses_first: bool = True) -> tuple[Prospect, list[int]]:
        """The guess that scores highest, and the cells that it was weighed against.

        If the budget ends after the first few, the safest, it is the best of those.
        """
        cells = self._candidates()
        free = [cell for cell in cells if self.is_free(cell)]
        cells = (free if tosses_first else cells[len(free) :]) or cells
        best: Prospect | None = None
        for looked, cell in enumerate(cells):
            try:
                prospect = self._prospect(cell, best.score if best else -1.0)
            except TooTangledError:
                if not best or looked < self.FEWEST_LOOKED_AT:
                    raise
                return best, cells[:looked]
            if prospect and not self._can_wait(prospect):
                best = prospect
        return best or self.prospect(cells[0]), cells

    def is_free(self, cell: int) -> bool:
        """Whether all its risk is that of a coin toss, which must be made some time."""
        return self.tosses.lost_anyway(cell) == self.weights.mined_at(cell)

    def nearness(self, cell: int) -> float:
        """How near it is to the goal. In clearing a board, no cell is nearer than another."""
        return 1.0

    def prospect(self, cell: int) -> Prospect:
        prospect = self._prospect(cell, -1.0)
        assert prospect
        return prospect

    def safety(self, cell: int) -> float:
        """Its chance of being safe, leaving out the layouts that a coin toss would lose anyway."""
        total = self.weights.total
        return (total - self.weights.mined_at(cell)) / (total - self.tosses.lost_anyway(cell))

    def near(self, cell: int) -> Cells:
        """Its undecided neighbours."""
        if (cells := self._near.get(cell)) is None:
            cells = self._near[cell] = self.part.cells.intersection(self.position.grid.beside[cell])
        return cells

    def _order(self, cell: int) -> tuple[float, bool, int, int]:
        """Of equal scores the first wins, so a flagged cell comes after others that are as safe."""
        return -self.safety(cell), cell in self._flagged, len(self.near(cell)), cell

    def _can_wait(self, prospect: Prospect) -> bool:
        """Whether a guess is best left for later: a dead cell's number would tell nothing new."""
        return prospect.dead and not self.is_free(prospect.cell)

    def _candidates(self) -> list[int]:
        cells = [*self.weights.mined, *self._kinds_beyond()]
        self.budget.spend(3 * len(cells))
        return sorted(cells, key=self._order)

    def _kinds_beyond(self) -> list[int]:
        """One of each kind of cell beyond: two with like neighbours have like prospects."""
        grid = self.position.grid
        beyond = self.part.bits & ~grid.around(self.position.open_bits)
        rim = beyond & (grid.around(grid.all_bits & ~beyond) | grid.border_bits)
        self.budget.spend(3 * rim.bit_count())
        kinds: dict[tuple[Cells, int, bool], int] = {}
        for cell in sorted(indexes(rim), key=self._flagged.__contains__):
            near = self.near(cell)
            kinds.setdefault((near - self.part.beyond, len(near), cell in self.tosses.at), cell)
        return list(kinds.values())

    def _prospect(self, cell: int, floor: float) -> Prospect | None:
        """None as soon as its score is sure to be no more than `floor`."""
        weights, safety, near = self.weights, self.safety(cell), self.near(cell)
        if safety <= floor:
            return None
        recount = Recount(weights, near | {cell}, frozenset([cell]))
        safe = left = weights.total - weights.mined_at(cell)
        expected = sum([weights.mined_at(other) for other in near]) / weights.total
        outlook, progress, shown = 0.0, 0, 0
        # The likeliest numbers come first, so that a poor guess is soon dropped.
        for mines in sorted(range(len(near) + 1), key=lambda mines: abs(mines - expected)):
            weight, count = recount.count(mines)
            if not (count and weight):
                continue
            worth, frees = self._worth(cell, recount.odds(count))
            outlook += weight / safe * worth
            progress += weight * frees
            shown += 1
            left -= weight
            if safety * (outlook + left / safe) <= floor:
                return None
            if not left:
                break
        return Prospect(cell, safety * outlook, outlook, Fraction(progress, safe), shown == 1)

    def _worth(self, opened: int, odds: RecountedOdds) -> tuple[float, bool]:
        """The worth of the position after a guess, and whether it has a safe move or is won."""
        safe = [cell for risk, cells in odds.groups if not risk for cell in cells if cell != opened]
        decided = {cell for risk, cells in odds.groups if risk in (0, 1) for cell in cells}
        undecided = sorted([group for group in odds.groups if 0 < group[0] < 1])
        if not odds.beyond or (not undecided and odds.beyond == 1):
            return 1.0, True
        # A cell with no undecided neighbour is dead: it is neither a next guess nor a way on.
        living = (risk for risk, cells in undecided for cell in cells if self.near(cell) - decided)
        risk = min(next(living, 1.0), odds.beyond)
        if risk == 1:
            risk = undecided[0][0]
        for cell in safe:
            if self.near(cell) - decided:
                risk *= self.STILL_STUCK
        return 1 - risk, bool(safe)


class CrossingLookahead(Lookahead):
    """Reaching the left edge. A position is worth its best next step, less for each step to go."""

    STEP = 0.97
    """The worth of a cell, as a share of that of one a step nearer the left edge."""
    MOST_CANDIDATES = 10

    def __init__(self, position: Position, part: Part, safe_bits: Bits, budget: Budget) -> None:
        """`part` holds all the undecided cells, and `safe_bits` those proved but out of reach."""
        super().__init__(position, part, budget)
        grid = position.grid
        self._safe_bits, self._reach_bits = safe_bits, position.reach_bits
        self._nearness: dict[int, float] = {}
        unseen = part.bits | safe_bits
        ring, nearness = grid.left_bits & unseen, 1.0
        while ring:
            budget.spend(3 + grid.area // 300 + ring.bit_count() // 2)
            self._nearness |= dict.fromkeys(indexes(ring), nearness)
            unseen &= ~ring
            ring, nearness = grid.around(ring) & unseen, nearness * self.STEP

    def nearness(self, cell: int) -> float:
        """1 on the left edge, less with each step from it, and 0 if proved mines bar the way."""
        return self._nearness.get(cell, 0.0)

    def _candidates(self) -> list[int]:
        cells = sorted(indexes(self._reach_bits & self.part.bits), key=self._order)
        ahead = sorted(cells[1:], key=lambda cell: -self.safety(cell) * self.nearness(cell))
        return [cells[0], *ahead[: self.MOST_CANDIDATES]]

    def _can_wait(self, prospect: Prospect) -> bool:
        return False

    def _worth(self, opened: int, odds: RecountedOdds) -> tuple[float, bool]:
        grid = self.position.grid
        risks = {cell: risk for risk, cells in odds.groups for cell in cells}
        safe = self._safe_bits | bits_of([cell for cell, risk in risks.items() if not risk])
        if not odds.beyond:
            safe |= self.part.bits & ~bits_of(risks)
        reach = grid.flood(self._reach_bits, safe)
        self.budget.spend(20 + len(risks) + grid.area // 100)
        if reach & safe & grid.left_bits:
            return 1.0, True
        freed = indexes(reach & safe & ~(1 << opened))
        stuck = self.STILL_STUCK if any(map(self.nearness, freed)) else 1.0
        worths = [
            (1 - stuck * risk) * self.nearness(cell)
            for cell in indexes(reach & ~safe)
            if (risk := risks.get(cell, odds.beyond)) < 1
        ]
        return max(worths, default=0.0), bool(freed)
