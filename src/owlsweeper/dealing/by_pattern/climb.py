"""Boards for the Climb: each needs its step's pattern, and none that a later step teaches.

The method is rejection sampling. The quick solver throws most layouts out cheaply, and the owl's
whole solution judges the rest. Two patterns are too rare for plain draws, so they get a local
search: play a draw until rungs 1 and 2 stall, and then move mines among the cells still unknown.
No proof so far depends on those cells, so the way there stays as it was.

Unlike a level's, the board that a seed gives here is not promised from release to release.
"""

from collections.abc import Generator, Iterator
from itertools import islice, product

from owlsweeper.board.bits import Bits, bits_of, indexes
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell
from owlsweeper.board.rng import Rng
from owlsweeper.dealing.by_pattern.spotting import hard_moves, variations
from owlsweeper.dealing.candidates import drawn
from owlsweeper.dealing.course import ClimbStep
from owlsweeper.dealing.request import Request
from owlsweeper.solver.patterns import RUNGS
from owlsweeper.solver.solution import solve

_CELLS_A_SLICE = 20_000
"""A try takes time in step with the board's area. Tries on this many cells take about 30 ms."""
_SLICES_TO_HALFWAY = 4
"""No one can tell how near a random search is to its end, so progress only creeps towards 1."""
_REDRAWS = 40
"""Tries from one position. Fewer waste the work of reaching it; more mostly repeat its failures."""
_FEWEST_OPEN = 30
"""Open cells before a corner is planted. With fewer it sits by the first tap; more is slow."""
_ENDGAME_CELLS = range(12, 31)
"""With fewer cells left the same few layouts keep coming; with more, the counter seldom matters."""

_Tries = Iterator[tuple[Bits, Bits] | None]
"""Endless layouts, each with the cells known in it so far; None marks the work of a draw."""


def dealing_step(step: ClimbStep, start: Cell, seed: int) -> Generator[float, None, Board]:
    """A step's board from any first tap, in slices, yielding its progress from 0 towards 1.

    It has no budget and never refuses, since every step has such boards from every cell.
    """
    request = Request(step.level.grid, step.level.mines, start)
    rng = Rng("climb", seed)
    tries = {"2-2-2": _corners, "counting": _endgames}.get(step.pattern, _draws)(request, rng)
    slices = 0
    while True:
        for tried in filter(None, islice(tries, _CELLS_A_SLICE // request.grid.area)):
            if layout := _sieved(request, step, *tried, rng):
                board = request.board(layout)
                solution = solve(board)
                if solution.no_guess and {step.pattern} <= solution.patterns.keys() <= step.taught:
                    return board
        slices += 1
        yield slices / (slices + _SLICES_TO_HALFWAY)


def _sieved(request: Request, step: ClimbStep, layout: Bits, known: Bits, rng: Rng) -> Bits | None:
    """The layout or a variation of it, if that seems to suit the step."""
    solver, cells, rung = request.solver, request.grid.all_bits, RUNGS[step.pattern]
    if rung == 1:
        unknown = solver.by_singles(layout, cells ^ known, cells)
        safe = unknown & ~layout
        only_safe_cells_are_left = 0 < safe == unknown
        suits = only_safe_cells_are_left if step.pattern == "no-mines-left" else not safe
        return layout if suits else None
    if solver.has_coin_toss(layout):
        return None
    for move in hard_moves(request, layout, known, rung):
        if move.pattern not in step.taught:
            break
        if move.pattern == step.pattern:
            others = islice(variations(request, layout, move, rng), _REDRAWS)
            return next((other for other in others if solver.clears(other, move.known)), None)
    return None


def _draws(request: Request, rng: Rng) -> _Tries:
    while True:
        yield drawn(request, rng), request.start_bit


def _endgames(request: Request, rng: Rng) -> _Tries:
    """Draws that rungs 1 and 2 nearly clear, each with its last few mines drawn many times."""
    while True:
        yield None
        layout = drawn(request, rng)
        if request.has_coin_toss(layout):
            continue
        endgame = request.solver.unknown(layout, request.start_bit)
        if endgame.bit_count() in _ENDGAME_CELLS:
            mines, known = (layout & endgame).bit_count(), request.grid.all_bits ^ endgame
            for _ in range(_REDRAWS):
                varied = layout & ~endgame | rng.choose(endgame, mines)
                if not request.solver.clears(varied, known):
                    yield varied, known


def _corners(request: Request, rng: Rng) -> _Tries:
    """Draws that stall round a corner of the open cells, with a 2-2-2 planted there.

    . a a *     One a is made a mine, and one b, and each *. The unknown cells nearby are
    b 2 2       drawn again until rungs 1 and 2 still cannot get at the corner.
    b 2
    *
    """
    solver, cells = request.solver, request.grid.all_bits
    while True:
        yield None
        layout = drawn(request, rng)
        unknown = solver.unknown(layout, request.start_bit)
        opened = cells & ~unknown & ~layout
        if opened.bit_count() < _FEWEST_OPEN:
            continue
        if not (places := list(_open_corners(request, opened, unknown))):
            continue
        corner, across, down = rng.pick(places)
        top, side = ([corner + n * way for n in (1, 2, 3)] for way in (across, down))
        wall = bits_of([corner, *top, *side])
        # The cells out of sight are drawn too, so that the count nearby is free to change.
        loose = unknown & (solver.grow(solver.grow(wall)) | ~solver.grow(opened))
        rest, others = loose ^ wall, (layout & loose).bit_count() - 4
        if not 0 <= others <= rest.bit_count():
            continue
        for _ in range(_REDRAWS):
            planted = bits_of([rng.pick(top[:2]), top[2], rng.pick(side[:2]), side[2]])
            varied = layout & ~loose | planted | rng.choose(rest, others)
            left = solver.advance(varied, unknown, cells)
            if left & wall == wall:
                yield varied, cells ^ left


def _open_corners(request: Request, opened: Bits, unknown: Bits) -> Iterator[tuple[int, int, int]]:
    """Each place for the picture in `_corners`: its corner cell, and the steps across and down."""
    stride = request.grid.stride
    margin = 3 * stride  # Python has no negative shift
    for across, down in product((1, -1), (stride, -stride)):
        places = unknown
        for step in (across + down, 2 * across + down, across + 2 * down):
            places &= opened << margin >> margin + step
        for n, way in product((1, 2, 3), (across, down)):
            places &= unknown << margin >> margin + n * way
        for corner in indexes(places):
            yield corner, across, down
