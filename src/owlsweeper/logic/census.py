"""All the layouts of a position: the parts' tallies, joined by the counter."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from operator import mul

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.errors import ImpossiblePositionError, counted
from owlsweeper.board.position import Position
from owlsweeper.logic.frontier import read_clues
from owlsweeper.logic.settle import contradiction, settle_pairs, settle_singles
from owlsweeper.logic.sweep import Tally, fields, split, tally
from owlsweeper.logic.work import Work

# On a frontier with more numbers than this, settling pairs first saves more than it costs.
_LONG_FRONTIER = 120


class Census:
    """Raises if no layout fits, or if the count would pass the limit of work."""

    def __init__(self, position: Position, work: Work, *, safe: Bits = 0) -> None:
        """Count the layouts, or only those that leave the cells of `safe` free."""
        grid, covered = position.grid, position.covered_bits
        safe, mines = settle_singles(position, safe)
        numbers = grid.around(covered & ~safe & ~mines) & position.open_bits
        if numbers.bit_count() > _LONG_FRONTIER:
            work.spend(25 * numbers.bit_count())
            safe, mines = settle_pairs(position, safe, mines)
        undecided = covered & ~safe & ~mines
        self.work = work
        self.safe, self.mines = safe, mines
        """The cells that were settled before counting."""
        self.beyond = undecided & ~grid.around(position.open_bits)
        """The cells that touch no number."""
        self.tallies: list[Tally] = []
        clues = read_clues(position, undecided, mines)
        for number, (cells, need) in clues.items():
            if not 0 <= need <= len(cells):
                raise contradiction(grid, number)
        for part in split(clues):
            if not (counted := tally(part, work)):
                raise contradiction(grid, part.numbers[0])
            self.tallies.append(counted)
        fewest = mines.bit_count() + sum([part.fewest for part in self.tallies])
        self.spare = position.mine_count - fewest
        """The mines that are over when every part holds its fewest."""
        self.stretch = sum([len(part.ways) - 1 for part in self.tallies])
        """How many more than their fewest the parts can hold."""
        if not self._counter_is_idle():
            self._check_total(fewest)

    def _counter_is_idle(self) -> bool:
        """Whether the cells beyond can make up the total, whatever the parts hold."""
        return self.stretch <= self.spare <= self.beyond.bit_count()

    def _check_total(self, fewest: int) -> None:
        extras = totals(self.tallies, self.beyond.bit_count())
        if self.spare < 0 or not extras >> self.spare & 1:
            allowed = [fewest + extra for extra in indexes(extras)]
            raise ImpossiblePositionError(_wrong_total(allowed, fewest + self.spare))

    def certain(self) -> tuple[Bits, Bits]:
        """(safe, mines): every covered cell on which all layouts agree."""
        safe: list[int] = []
        mines: list[int] = []
        if self._counter_is_idle():
            for part in self.tallies:
                for cells, mined in part.groups:
                    if mined in (0, part.every):
                        (mines if mined else safe).extend(cells)
            none_beyond = self.spare == 0
            all_beyond = self.spare - self.stretch == self.beyond.bit_count()
        else:
            groups, beyond = self.chances
            for cells, chance in groups:
                if chance.denominator == 1:
                    (mines if chance else safe).extend(cells)
            none_beyond, all_beyond = beyond == 0, beyond == 1
        return (
            self.safe | bits_of(safe) | self.beyond * none_beyond,
            self.mines | bits_of(mines) | self.beyond * all_beyond,
        )

    def chance_at(self, cell: int) -> Fraction:
        if (self.safe | self.mines) >> cell & 1:
            return Fraction(self.mines >> cell & 1)
        groups, beyond = self.chances
        return next((chance for cells, chance in groups if cell in cells), beyond)

    @cached_property
    def chances(self) -> tuple[list[tuple[list[int], Fraction]], Fraction]:
        """The chance of a mine in a cell of each group, and in a cell beyond."""
        groups: list[tuple[list[int], Fraction]] = []
        stretchy = []
        for part in self.tallies:
            if len(part.ways) > 1:
                stretchy.append(part)
            else:
                groups += [(cells, Fraction(mined, part.every)) for cells, mined in part.groups]
        layouts, extra_mines = 1, 0
        for part, weights in self._weigh(stretchy, self._ways_beyond()):
            weighed = list(map(mul, part.ways, weights))
            layouts = sum(weighed)
            extra_mines += sum(map(mul, weighed, range(len(weighed))))
            known: dict[int, Fraction] = {}
            for cells, mined in part.groups:
                if mined not in known:
                    weight = sum(map(mul, fields(mined, part.width), weights))
                    known[mined] = Fraction(weight, layouts)
                groups.append((cells, known[mined]))
            self.work.spend(len(known) * (3 + layouts.bit_length() ** 2 // 300_000))
        beyond = self.beyond.bit_count() or 1
        return groups, Fraction(self.spare * layouts - extra_mines, layouts * beyond)

    def _ways_beyond(self) -> list[int]:
        """For each count of extra mines in the parts, the ways to lay the others beyond.

        Only their ratios matter, and those are far smaller than the binomials themselves.
        """
        cells, spare = self.beyond.bit_count(), self.spare
        first, last = max(0, spare - cells), min(self.stretch, spare)
        self.work.spend((last - first) ** 2 // 40)
        ways = 1
        for extra in range(first, last):
            ways *= cells - spare + extra + 1
        weights = [0] * (self.stretch + 1)
        for extra in range(first, last + 1):
            weights[extra] = ways
            ways = ways * (spare - extra) // (cells - spare + extra + 1)
        return weights

    def _weigh(self, parts: list[Tally], weights: list[int]) -> Iterator[tuple[Tally, list[int]]]:
        """Each part, with the ways to lay all other mines for each count of extra mines in it."""
        if len(parts) == 1:
            yield parts[0], weights
        elif parts:
            half = len(parts) // 2
            yield from self._weigh(parts[:half], self._absorb(parts[half:], weights))
            yield from self._weigh(parts[half:], self._absorb(parts[:half], weights))

    def _absorb(self, parts: list[Tally], weights: list[int]) -> list[int]:
        """The weights of what is left once these parts, too, count among the other mines."""
        for part in parts:
            ways, span = part.ways, len(part.ways)
            size = max(weights).bit_length() * (60 + part.width)
            self.work.spend(len(weights) * (1 + span * size // 600_000))
            weights = [
                sum(map(mul, ways, weights[extra : extra + span]))
                for extra in range(len(weights) - span + 1)
            ]
        return weights


def totals(tallies: list[Tally], free_cells: int) -> Bits:
    """The counts of mines, over their fewest, that these parts and some free cells can hold."""
    extras = (2 << free_cells) - 1
    for part in tallies:
        before, extras = extras, 0
        for extra, ways in enumerate(part.ways):
            if ways:
                extras |= before << extra
    return extras


def _wrong_total(allowed: list[int], total: int) -> str:
    fewest, most = allowed[0], allowed[-1]
    if fewest == most:
        return f"the numbers allow {counted(most, 'mine')}, not {total}"
    if fewest < total < most:
        below = max(count for count in allowed if count < total)
        above = min(count for count in allowed if count > total)
        return f"the numbers allow {below} or {above} mines, not {total}"
    joint = "or" if len(allowed) == 2 else "to"
    return f"the numbers allow {fewest} {joint} {most} mines, not {total}"
