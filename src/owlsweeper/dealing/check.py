"""The quick check: how far rungs 1 and 2 get on a layout whose mines are known."""

from functools import lru_cache

from owlsweeper.board.bits import Bits
from owlsweeper.board.grid import Grid


@lru_cache(maxsize=16)
def _pairs(grid: Grid) -> list[tuple[int, list[int]]]:
    ring = [sign * step for step in grid.steps for sign in (1, -1)]
    gaps = sorted({a + b for a in [0, *ring] for b in ring} - {0}, key=lambda gap: gap not in ring)
    return [(gap, [s for s in ring if s != gap and s - gap not in ring]) for gap in gaps]


def _moved(bits: Bits, step: int) -> Bits:
    return bits << step if step > 0 else bits >> -step


def advance(grid: Grid, mines: Bits, unknown: Bits) -> Bits:
    around = grid.around
    while True:
        numbers = grid.all_bits & ~mines & ~unknown
        hot, cool = unknown & mines, unknown & ~mines
        proved = around(numbers & ~(around(hot) & around(cool))) & unknown
        if not proved:
            for gap, own in _pairs(grid):
                first = numbers & _moved(numbers, -gap)
                for step in own:
                    first &= ~(_moved(cool, -step) | _moved(hot, step - gap))
                for step in own:
                    proved |= (_moved(first, step) | _moved(first, gap - step)) & unknown
                if proved:
                    break
            else:
                return unknown
        unknown ^= proved
