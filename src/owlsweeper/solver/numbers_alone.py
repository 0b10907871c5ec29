"""What the numbers prove when the total of mines cannot be used, and what a total would add."""

from functools import cached_property
from typing import NamedTuple

from owlsweeper.board.bits import indexes
from owlsweeper.solver.analysis import Analysis
from owlsweeper.solver.constraints import Frontier, Proved
from owlsweeper.solver.counting.ahead import full_count
from owlsweeper.solver.counting.component import coefficients
from owlsweeper.solver.counting.layouts import ComponentLayouts, sumset, totals


class Totals(NamedTuple):
    """Totals of mines, in order."""

    possible: list[int]
    settling: list[int]
    """Those under which some cell is certainly safe, or the board is cleared."""


class NumbersAlone(Analysis):
    """Never reads the position's `mine_count`, so what it proves holds under every total."""

    @cached_property
    def counted(self) -> ComponentLayouts:
        return full_count(ComponentLayouts, self.position, self.budget)

    @cached_property
    def certain(self) -> Proved:
        self.safe, self.mines = self.counted.certain_by_numbers()
        return Proved(self.safe, self.mines)

    def frontier(self) -> Frontier:
        frontier = super().frontier()
        frontier.mine_count = None
        return frontier

    def totals(self) -> Totals:
        """For a position in which the numbers alone prove no cell safe. May be too tangled.

        A cell is safe under each total that no layout with a mine in that cell reaches. The sets
        of totals are sumsets, held as bits and counted from the fewest mines that fit.
        """
        counted = self.counted
        free = counted.beyond.bit_count()
        # A component that always holds the same number of mines is alike under every total.
        stretchy = [component for component in counted.components if len(component.ways) > 1]
        possible = totals(stretchy, free)
        self.budget.spend(len(stretchy) * counted.stretch * (1 + possible.bit_length() // 2000))
        unsettled = totals(stretchy, free - 1) << 1 if free else possible
        for component in stretchy:
            others = totals([other for other in stretchy if other is not component], free)
            for mined in {mined for _, mined in component.groups}:
                unsettled &= sumset(others, coefficients(mined, component.width))
        if not counted.components:
            unsettled &= ~(1 << free)  # every covered cell is a mine
        return Totals(
            *[
                [counted.fewest + extra for extra in indexes(extras)]
                for extras in (possible, possible & ~unsettled)
            ]
        )
