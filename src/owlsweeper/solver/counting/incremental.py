"""Counting the layouts of a game's positions in turn, redoing only what each move touched.

Cells only ever open, so what is proved stays proved, and a component that no move has touched
keeps its count. The total joins the components through the product of their polynomials. That is
kept too: a component that changes is divided out of it, and its successors are multiplied in.

    components (2 + x) and (1 + 3x)       product 2 + 7x + 3x^2
    a move turns the first into (1 + x)   product (2 + 7x + 3x^2) / (2 + x) * (1 + x)

The cells *beyond* are the undecided ones that touch no number.
The results are those of `LayoutCount`, exactly.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, perm
from operator import mul

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.position import Position
from owlsweeper.solver.budget import Budget
from owlsweeper.solver.constraints import Cells, Clues, Frontier, Proved, cells_of
from owlsweeper.solver.counting.component import ComponentCount, coefficients, count_layouts, split
from owlsweeper.solver.counting.layouts import LayoutCount
from owlsweeper.solver.propagation import propagate_pairs
from owlsweeper.solver.rules import one_number_rule

_Polynomial = Sequence[int]
"""Its coefficients, lowest power first."""

_TERMS_PER_BLOCK = 24
"""Smaller blocks need more products of huge numbers. In larger ones, the small products grow."""
_SUPPOSED = -1
"""Stands for a number's index in the clue "no mine among these cells"."""


@dataclass(eq=False)
class _Counted:
    clues: Clues
    cells: Cells
    count: ComponentCount
    factor: tuple[int, ...]
    """Its polynomial in lowest terms, since only the ratios matter to other components."""


class IncrementalCount:
    """Give it one game's positions in order: each must have every open cell of the one before."""

    def __init__(self, position: Position) -> None:
        self.safe, self.mines = 0, position.blown_bits
        """The cells proved so far. Some of the safe ones may have been opened since."""
        self._position = position
        self._frontier = Frontier(position, self.mines)
        self._component_at: dict[int, _Counted] = {}
        self._uncounted: set[int] = set()
        """The numbers that belong to no counted component."""
        self._fewest = 0
        """The fewest mines that the counted components can hold between them."""
        self._factors = Counter[tuple[int, ...]]()
        """The factors of the counted components."""
        self._product: _Polynomial = [1]
        self._in_product = Counter[tuple[int, ...]]()
        """The factors of `_product`, which catches up only when a chance is asked for."""

    def settle(self, position: Position, cells: Bits, budget: Budget) -> bool:
        """Prove what can be proved of these cells. False if a tangle leaves that in doubt.

        If any of them stays undecided, `safe` and `mines` hold all that the position proves.
        """
        opened = indexes(position.open_bits ^ self._position.open_bits)
        self._position = position
        self._uncount(opened)
        self._frontier.reveal({cell: position.numbers[cell] for cell in opened})
        self._learn(Proved(0, position.blown_bits))
        if cells & ~self.safe & ~self.mines:
            try:
                self._recount(budget)
                if cells & ~self.safe & ~self.mines and not self._counter_is_idle():
                    budget.spend(position.grid.area // 2)
                    self._learn(LayoutCount(position, budget).certain())
                    self._recount(budget)
            except TooTangledError:
                self._learn(propagate_pairs(position, self.safe & ~position.open_bits, self.mines))
                return not cells & ~self.safe & ~self.mines
        return True

    def chance(self, cells: Bits, budget: Budget) -> Fraction:
        """The chance of a mine in any of these undecided cells. Call `settle` on them first."""
        asked, at = frozenset(indexes(cells)), self._component_at
        touched = {at[cell] for cell in asked if cell in at}
        asked_beyond = len(asked.difference(at))
        every: _Polynomial = [1]
        clear: _Polynomial = [1]
        for component in touched:
            every = _multiplied(every, component.count.ways)
            clear = _multiplied(clear, _ways_with_safe(component, asked & component.cells, budget))
        if len(every) == 1 and not asked_beyond:  # a fixed count of mines owes nothing to the rest
            return 1 - Fraction(clear[0], every[0])
        others = self._product_without(touched)
        budget.spend(len(others) * (2 + len(others) // 300))
        every, clear = _multiplied(others, every), _multiplied(others, clear)
        return 1 - _share_of_layouts(clear, every, self._beyond, self._spare, asked_beyond)

    @property
    def _beyond(self) -> int:
        """How many undecided cells touch no number."""
        return len(self._frontier.undecided) - len(self._component_at)

    @property
    def _spare(self) -> int:
        """The mines left to place once every component holds its fewest."""
        return self._position.mine_count - len(self._frontier.mines) - self._fewest

    def _counter_is_idle(self) -> bool:
        """Whether the total surely proves nothing.

        That is so if any one component can hold any of its counts, and the others and the cells
        beyond can still make up the total, with a mine and a safe cell among those beyond.
        """
        stretch = sum([(len(factor) - 1) * many for factor, many in self._factors.items()])
        longest, beyond = max(map(len, self._factors), default=1) - 1, self._beyond
        if not longest and not beyond:
            return True
        return longest <= beyond and longest < self._spare < beyond + stretch - longest

    def _learn(self, proved: Proved) -> None:
        """Decide these cells, and then all that single numbers decide."""
        frontier = self._frontier
        self._decide(indexes(proved.safe_bits & ~self.safe), mine=False)
        self._decide(indexes(proved.mine_bits & ~self.mines), mine=True)
        while frontier.changed:
            self._uncounted.add(number := frontier.changed.pop())
            if number in frontier.clues and (forced := one_number_rule(frontier.clues[number])):
                safe, mines = forced
                self._decide(safe or mines, mine=bool(mines))

    def _decide(self, cells: Collection[int], *, mine: bool) -> None:
        self._uncount(cells)
        self._frontier.decide(cells, mine=mine)
        if mine:
            self.mines |= bits_of(cells)
        else:
            self.safe |= bits_of(cells)

    def _uncount(self, cells: Iterable[int]) -> None:
        """Forget the count of each component that holds one of these cells."""
        for cell in cells:
            if component := self._component_at.get(cell):
                self._fewest -= component.count.fewest
                self._factors[component.factor] -= 1
                if not self._factors[component.factor]:
                    del self._factors[component.factor]
                self._uncounted.update(component.clues)
                for own in component.cells:
                    del self._component_at[own]

    def _recount(self, budget: Budget) -> None:
        """Counts all that is uncounted. Repeats, since deciding a cell may split its component."""
        known = self._frontier.clues
        while self._uncounted:
            self._uncounted = {number for number in self._uncounted if number in known}
            self._uncount([cell for number in self._uncounted for cell in known[number][0]])
            clues = {number: known[number] for number in sorted(self._uncounted)}
            budget.spend(10 * len(clues))
            safe = mines = 0
            for component in split(clues):
                count = count_layouts(component, budget)
                assert count  # the game's own mines are one layout
                for cells, mined in count.groups:
                    safe |= bits_of(cells) if not mined else 0
                    mines |= bits_of(cells) if mined == count.every else 0
                self._keep({number: clues[number] for number in component.numbers}, count)
            self._learn(Proved(safe, mines))

    def _keep(self, clues: Clues, count: ComponentCount) -> None:
        common = gcd(*count.ways)
        factor = tuple([ways // common for ways in count.ways])
        component = _Counted(clues, cells_of(clues), count, factor)
        self._fewest += count.fewest
        self._factors[factor] += 1
        self._component_at |= dict.fromkeys(component.cells, component)
        self._uncounted.difference_update(clues)

    def _product_without(self, components: set[_Counted]) -> _Polynomial:
        wanted = self._factors - Counter([component.factor for component in components])
        del wanted[1,]
        for factor in (self._in_product - wanted).elements():
            self._product = _divided(self._product, factor)
        for factor in (wanted - self._in_product).elements():
            self._product = _multiplied(self._product, factor)
        self._in_product = wanted
        return self._product


def _share_of_layouts(
    some: _Polynomial, every: _Polynomial, beyond: int, spare: int, spared: int
) -> Fraction:
    """The share of all layouts that are among `some`, and leave `spared` cells beyond safe.

    A term with `extra` mines weighs C(beyond, spare - extra). Horner's rule sums them by the ratio
    of each binomial to the one before. It goes by blocks, so that most of its products are small.
    """
    # Past these limits, the cells beyond cannot make up the total.
    extras = range(max(0, spare - beyond), min(len(every) - 1, spare) + 1)
    part, whole, scale = 0, 0, 1
    for start in range(0, len(extras), _TERMS_PER_BLOCK):
        block_part, block_whole, up, down = 0, 0, 1, 1
        for extra in extras[start : start + _TERMS_PER_BLOCK]:
            safe = beyond - spare + extra
            block_part = block_part * safe + some[extra] * (perm(safe, spared) * up)
            block_whole = block_whole * safe + every[extra] * up
            up, down = up * (spare - extra), down * safe
        part, whole = part * down + block_part * scale, whole * down + block_whole * scale
        scale *= up
    return Fraction(part, whole * perm(beyond, spared))


def _ways_with_safe(component: _Counted, cells: Cells, budget: Budget) -> _Polynomial:
    """Like `component.count.ways`, but only of the layouts in which these cells are safe."""
    count = component.count
    if len(cells) == 1:
        mined = next(mined for group, mined in count.groups if not cells.isdisjoint(group))
        ways = coefficients(count.every - mined, count.width)
    else:
        (supposing,) = split({**component.clues, _SUPPOSED: (cells, 0)})
        spared = count_layouts(supposing, budget, by_cell=False)
        ways = [0] * (spared.fewest - count.fewest) + spared.ways if spared else []
    return ways + [0] * (len(count.ways) - len(ways))


def _multiplied(long: _Polynomial, short: _Polynomial) -> _Polynomial:
    product = [0] * (len(long) + len(short) - 1)
    for power, factor in enumerate(short):
        end = power + len(long)
        product[power:end] = [a + b * factor for a, b in zip(product[power:end], long, strict=True)]
    return product


def _divided(product: _Polynomial, factor: _Polynomial) -> _Polynomial:
    """Long division, from the lowest power. The factor must be one of the product's."""
    lowest, higher = factor[0], factor[:0:-1]
    quotient = [0] * len(higher)
    for term in product[: len(product) - len(higher)]:
        quotient.append((term - sum(map(mul, higher, quotient[-len(higher) :]))) // lowest)
    return quotient[len(higher) :]
