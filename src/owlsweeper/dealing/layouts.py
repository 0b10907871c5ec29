"""Ways to come by a layout that may answer a request. The dealer judges each one."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.dice import Dice
from owlsweeper.dealing.request import Request

_FEW = 3000


def are_few(request: Request) -> bool:
    """Whether there are few enough layouts to try them all."""
    cells = request.free.bit_count()
    fewer = min(request.mines, cells - request.mines)
    return fewer < 7 and comb(cells, fewer) <= _FEW  # the first test saves a huge product


def every_layout(request: Request, dice: Dice) -> Iterator[Bits]:
    """Each layout once, in random order."""
    cells = indexes(request.free)
    safe = len(cells) - request.mines
    waiting = list(combinations(cells, min(safe, request.mines)))
    while waiting:
        chosen = bits_of(waiting.pop(dice.below(len(waiting))))
        yield request.free ^ chosen if safe < request.mines else chosen


def drawn(request: Request, dice: Dice) -> Bits:
    """Any layout, each exactly as likely."""
    return dice.choose(request.free, request.mines)


def cornered(request: Request, dice: Dice) -> Bits:
    """A layout with a mine by a corner, which can stop the first tap clearing a sparse board."""
    grid = request.grid
    corners = grid.bits((x, y) for x in (0, grid.width - 1) for y in (0, grid.height - 1))
    mine = dice.choose(grid.around(corners) & request.free or request.free, 1)
    return mine | dice.choose(request.free ^ mine, request.mines - 1)


def built_crossing(request: Request, dice: Dice) -> Bits:
    """A layout with a way across, however crowded, and a fenced opening, however sparse."""
    free = request.free & ~_way_across(request, dice)
    fence = _fence(request, free, dice)
    return fence | dice.choose(free ^ fence, request.mines - fence.bit_count())


def _way_across(request: Request, dice: Dice) -> Bits:
    """A random walk to the left edge, with as many steps aside as the mines leave room for."""
    grid = request.grid
    detours = request.room - request.mines
    cell, way = request.start, request.tap
    while x := cell[0]:
        steps = [near for near in grid.neighbours(cell) if near[0] < x + (detours > 0)]
        cell = dice.pick([near for near in steps if not way & grid.bit(near)])
        detours -= cell[0] == x
        way |= grid.bit(cell)
    return way


def _fence(request: Request, free: Bits, dice: Dice) -> Bits:
    """A few mines that put a number on each neighbour of the start, so that no zero spreads."""
    around = request.grid.around
    fence = 0
    while fence.bit_count() < request.mines:
        zeros = request.opening & ~around(fence)
        touched = {
            at: (around(1 << at) & zeros).bit_count() for at in indexes(around(zeros) & free)
        }
        if not touched:
            break
        most = max(touched.values())
        fence |= 1 << dice.pick([at for at, many in touched.items() if many == most])
    return fence
