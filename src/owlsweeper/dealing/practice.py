"""Fresh positions for the lessons."""

from collections.abc import Iterator
from itertools import islice

from owlsweeper.board.bits import Bits
from owlsweeper.board.dice import Dice
from owlsweeper.board.grid import Shape, grid_of
from owlsweeper.board.position import Position
from owlsweeper.dealing.layouts import drawn
from owlsweeper.dealing.request import Request
from owlsweeper.dealing.spotting import pattern_on, spot
from owlsweeper.logic.patterns import Pattern
from owlsweeper.logic.solution import moments, solve

_SIDE = 7
_MINES_BY_RUNG = {1: (9, 11), 2: (10, 13), 3: (15, 17), 4: (10, 13)}
"""The crowds in which each rung's patterns arise most often."""
_DRAWS_A_START = 10
_PLAIN_DRAWS = 100
_LUCKY_TAPS = 3
_FEWEST_OPEN = 9
"""With less to look at there is nothing to find, and the same few positions keep coming."""
_MOST_DRAWS = 20_000


def practice(pattern: str, shape: Shape, seed: int) -> Position:
    """A small position, its proved mines flagged, in which the owl would name this pattern."""
    wanted = pattern_on(shape, pattern)
    dice = Dice("practice", seed)
    for tried, (request, layout) in enumerate(islice(_games(shape, wanted, dice), _MOST_DRAWS)):
        if wanted.rung == 1:
            position = _any_moment(request, layout, wanted, dice)
        else:
            lucky_taps = 0 if tried < _PLAIN_DRAWS else _LUCKY_TAPS
            position = _first_moment(request, layout, wanted, lucky_taps, dice)
        if position and position.open_bits.bit_count() >= _FEWEST_OPEN:
            return position
    return wanted.example(shape)


def _games(shape: Shape, pattern: Pattern, dice: Dice) -> Iterator[tuple[Request, Bits]]:
    grid = grid_of(shape, _SIDE, _SIDE)
    while True:
        start = dice.below(_SIDE), dice.below(_SIDE)
        mines = dice.pick(_MINES_BY_RUNG[pattern.rung])
        request = Request(grid, mines, start, luck=False, right_to_left=False)
        for _ in range(_DRAWS_A_START):
            yield request, drawn(request, dice)


def _any_moment(request: Request, layout: Bits, pattern: Pattern, dice: Dice) -> Position | None:
    board = request.board(layout)
    if pattern.id not in solve(board).patterns:
        return None
    return dice.pick([position for position, hint in moments(board) if hint.pattern == pattern.id])


def _first_moment(
    request: Request, layout: Bits, pattern: Pattern, lucky_taps: int, dice: Dice
) -> Position | None:
    """Some patterns, on hexagons above all, hardly arise but after a lucky guess or two."""
    grid, known = request.grid, request.tap
    while not (sighting := spot(request, layout, known, pattern)) or sighting.pattern != pattern.id:
        unknown = request.check.advance(layout, grid.all_bits ^ known, grid.all_bits)
        known = grid.all_bits ^ unknown
        guesses = grid.around(known & ~layout) & unknown & ~layout
        if not (lucky_taps and guesses):
            return None
        known |= dice.choose(guesses, 1)
        lucky_taps -= 1
    return sighting.position
