"""The quick check: how far rungs 1 and 2 get on a layout whose mines are known.

Knowing the mines, it never counts. Call an unknown cell *hot* if it holds a mine, else *cool*.
One number settles its cells exactly when they are all hot or all cool. Two numbers settle their
*own* cells (those that the other does not touch) exactly when one's are all hot and the other's
all cool. A move never spoils another, so the order of moves does not change where they end.

This is the dealer's inner loop. It writes `(a | b) ^ b` for `a & ~b`, which takes twice as long.
"""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from owlsweeper.board.bits import Bits
from owlsweeper.board.grid import Grid

_WINDOW_BITS = 2600
_WINDOW_ROWS = 24
_SHARED_ROWS = 8


class Window(NamedTuple):
    """A run of whole rows. A step there costs the same however tall the board is."""

    shift: int
    """The index of its first cell; its sets are moved down by this much."""
    cells: Bits
    readable: Bits
    """The cells whose neighbours are all in the window."""
    goal: Bits
    """The cells that no later window sees well."""


class _Pair(NamedTuple):
    """Two numbers `gap` apart. Their own cells are given as places in `Check.ring`."""

    gap: int
    first: tuple[int, ...]
    second: tuple[int, ...]


class Check:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.grow = _grower(grid)
        self.reach = reach = grid.steps[-1]
        steps = [sign * step for step in grid.steps for sign in (1, -1)]
        self.ring = [reach + step for step in steps]
        """Steps to the neighbours, each made positive by adding `reach`."""

        def own(gap: int) -> tuple[int, ...]:
            return tuple(i for i, s in enumerate(steps) if s != gap and s - gap not in steps)

        gaps = sorted({a + b for a in (0, *steps) for b in steps if a + b > 0})
        pairs = [_Pair(gap, own(gap), own(-gap)) for gap in gaps]
        fewest = min(len(pair.first) for pair in pairs)
        self._side_by_side = [pair for pair in pairs if len(pair.first) == fewest]
        self._further = [pair for pair in pairs if len(pair.first) > fewest]
        self._windows: dict[int, list[Window]] = {}

    def unknown(self, mines: Bits, known: Bits) -> Bits:
        """The cells that the numbers leave unknown, starting from a tap or other known cells."""
        unknown = self.grid.all_bits ^ known
        windows = self.windows(known)
        left_as = [0] * len(windows)
        before = 0
        while unknown != before:
            before = unknown
            for i, (shift, cells, readable, _) in enumerate(windows):
                if (here := unknown >> shift & cells) and here != left_as[i]:
                    left_as[i] = self.advance(mines >> shift & cells, here, readable)
                    unknown ^= (here ^ left_as[i]) << shift
        return unknown

    def clears(self, mines: Bits, known: Bits) -> bool:
        """Whether the numbers leave only mines, or only cells that the counter frees."""
        unknown = self.unknown(mines, known)
        return unknown & mines in (0, unknown)

    def advance(self, mines: Bits, unknown: Bits, readable: Bits) -> Bits:
        """What is left of `unknown` once the numbers in `readable` have no more to say."""
        safe = (readable | mines) ^ mines
        while True:
            unknown = self.by_singles(mines, unknown, readable)
            hot = unknown & mines
            cool = unknown ^ hot
            if not (hot and cool and (proved := self._by_pairs((safe | cool) ^ cool, hot, cool))):
                return unknown
            unknown = (unknown | proved) ^ proved

    def by_singles(self, mines: Bits, unknown: Bits, readable: Bits) -> Bits:
        """As `advance`, one number at a time."""
        grow = self.grow
        safe = (readable | mines) ^ mines
        hot = unknown & mines
        cool = unknown ^ hot
        while True:
            mute = grow(hot) | cool
            opened = grow((safe | mute) ^ mute) & cool
            cool ^= opened
            mute = grow(cool)
            found = grow((safe | mute) ^ mute) & hot
            hot ^= found
            if not (opened or found):
                return hot | cool

    def _by_pairs(self, numbers: Bits, hot: Bits, cool: Bits) -> Bits:
        ring, reach = self.ring, self.reach
        # Both sets ride in one integer, far enough apart that no shift mixes them.
        apart = (numbers | hot | cool).bit_length() + 4 * reach
        both = (cool | hot << apart) << reach
        seen = [both >> step for step in ring]
        for pairs in (self._side_by_side, self._further):
            proved = 0
            for gap, first, second in pairs:
                ours = theirs = 0
                for i in first:
                    ours |= seen[i]
                for i in second:
                    theirs |= seen[i]
                theirs >>= gap
                # If nothing spoils it either way round, they have no own cells left to prove.
                spoilt_one_way = (ours | theirs >> apart) ^ (theirs | ours >> apart)
                if moves := spoilt_one_way & numbers & numbers >> gap:
                    for i in first:
                        proved |= moves << ring[i]
                    moves <<= gap
                    for i in second:
                        proved |= moves << ring[i]
            if proved:
                return proved >> reach
        return 0

    def has_toss_up(self, mines: Bits) -> bool:
        """Whether a mine and the safe cell next to it could swap with no number the wiser.

        No logic clears such a layout, and finding that out here costs a fortieth of a check.
        """
        safe = self.grid.all_bits ^ mines
        raised = safe << self.reach
        seen = [raised >> step for step in self.ring]
        for gap, first, second in self._side_by_side:
            ours = theirs = 0
            for i in first:
                ours |= seen[i]
            for i in second:
                theirs |= seen[i]
            witnessed = ours | theirs >> gap
            if (mines & safe >> gap | safe & mines >> gap | witnessed) != witnessed:
                return True
        return False

    def windows(self, known: Bits) -> list[Window]:
        """Overlapping windows over the board: from a known cell's downwards, then upwards."""
        row = bisect(self.grid.row_starts, known.bit_length() - 1) - 1
        if row not in self._windows:
            self._windows[row] = _windows(self.grid, row)
        return self._windows[row]


@lru_cache(maxsize=16)
def check_for(grid: Grid) -> Check:
    return Check(grid)


def _grower(grid: Grid) -> Callable[[Bits], Bits]:
    """A function that adds a set's neighbours to it, leaving stray bits off the board.

    A cell with its neighbours is a point smeared along a few lines in turn, which takes half
    the shifts of `Grid.around`.
    """
    down, up, back = grid.steps[-2], grid.stride, grid.steps[-1] - grid.stride

    def grow(bits: Bits) -> Bits:
        bits |= bits + bits
        bits |= bits << down
        bits |= bits >> up
        return bits | bits >> back if back else bits

    return grow


def _windows(grid: Grid, row: int) -> list[Window]:
    starts = (*grid.row_starts, grid.span)

    def rows(top: int, bottom: int) -> Bits:
        return grid.all_bits & (1 << starts[bottom]) - (1 << starts[top])

    def inner(top: int, bottom: int, margin: int) -> Bits:
        return rows(top + margin if top else 0, bottom - margin if bottom < grid.height else bottom)

    step = max(_WINDOW_ROWS, _WINDOW_BITS // grid.stride) - _SHARED_ROWS
    many = max(1, -((_SHARED_ROWS - grid.height) // step))
    tops = [(grid.height - _SHARED_ROWS) * i // many for i in range(many + 1)]
    spans = [(tops[i], tops[i + 1] + _SHARED_ROWS) for i in range(many)]
    home = next(
        i for i, span in enumerate(spans) if inner(*span, _SHARED_ROWS // 2) & rows(row, row + 1)
    )
    windows, later = [], 0
    for top, bottom in reversed(spans[home:] + spans[:home][::-1]):
        shift, cells = starts[top], rows(top, bottom)
        readable, goal = inner(top, bottom, 1), cells & ~later
        windows.append(Window(shift, cells >> shift, readable >> shift, goal >> shift))
        later |= inner(top, bottom, 2)
    return windows[::-1]
