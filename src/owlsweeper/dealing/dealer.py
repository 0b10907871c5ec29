"""Laying the mines: try layouts until one keeps the rules, or refuse with the reason.

A seed's board is promised. Any change to the order of layouts, to the dice they use or to the
point where one way of finding them gives over to the next, breaks that promise.
"""

from collections.abc import Generator, Iterator

from owlsweeper.board.bits import Bits
from owlsweeper.board.board import Board
from owlsweeper.board.dice import Dice
from owlsweeper.board.errors import BadBoardError
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.dealing import layouts
from owlsweeper.dealing.effort import Effort, Search, finish, paced
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.dealing.limits import check_request, check_worth_trying, most_mines, refusal
from owlsweeper.dealing.repair import repair
from owlsweeper.dealing.request import Request

__all__ = ["check_request", "deal", "dealing", "most_mines"]

_STANDARD = frozenset((level.grid, level.mines) for level in LEVELS.values())
_EFFORT = 4_000_000
"""When to give up. The hardest board within reach takes about a quarter of this."""
_EFFORT_ON_SELECTION = 10_000_000
"""The same where a pattern has a fair chance; the rarest takes a tenth of this on average."""
_EFFORT_ON_DRAWS = 200_000
"""When plain draws give over to building and repair."""


def deal(
    grid: Grid,
    mines: int,
    start: Cell | None,
    seed: int,
    *,
    luck: bool = False,
    right_to_left: bool = False,
    needs: str | None = None,
    fiendish: bool = False,
) -> Board:
    """A board that logic wins from `start`, or with `luck` one whose mines fall at random.

    With no start it is the middle of the board, or of the right edge for a crossing.
    """
    request = Request(grid, mines, start, luck, right_to_left)
    return finish(_dealing(request, seed, needs, fiendish))


def dealing(
    grid: Grid,
    mines: int,
    start: Cell | None,
    seed: int,
    *,
    luck: bool = False,
    right_to_left: bool = False,
    needs: str | None = None,
    fiendish: bool = False,
) -> Generator[float, None, Board]:
    """`deal` in slices of about a twentieth of a second, yielding its progress from 0 to 1."""
    request = Request(grid, mines, start, luck, right_to_left)
    return (yield from _dealing(request, seed, needs, fiendish))


def _dealing(
    request: Request, seed: int, needs: str | None, fiendish: bool
) -> Generator[float, None, Board]:
    if type(seed) is not int:
        raise BadBoardError(f"a seed is a whole number, not {seed!r}")
    check_worth_trying(request)
    dice = Dice("deal", seed)
    if needs is not None or (fiendish and not request.luck):
        return request.board((yield from _select(request, dice, needs, fiendish)))
    layout = yield from paced(_search(request, dice), _EFFORT)
    if layout is None:
        raise refusal(request)
    return request.board(layout)


def _select(
    request: Request, dice: Dice, needs: str | None, fiendish: bool
) -> Generator[float, None, Bits]:
    from owlsweeper.dealing.selecting import Selection  # a plain deal has no use for the owl

    selection = Selection(request, needs, fiendish)
    candidates = _candidates(request, dice, only_draws=request.is_drawable or selection.is_hard)
    effort = _EFFORT_ON_SELECTION if request.is_drawable else _EFFORT
    layout = yield from paced(selection.search(candidates, dice), effort)
    if layout is None:
        raise selection.refusal()
    return layout


def _search(request: Request, dice: Dice) -> Search[Bits]:
    judging = Effort(request.cost)
    too_easy = None
    standard = (request.grid, request.mines) in _STANDARD
    for layout in _candidates(request, dice, only_draws=standard):
        if isinstance(layout, Effort):
            yield layout
            continue
        if request.can_be_won(layout):
            if not request.is_won_at_once(layout):
                return layout
            too_easy = layout
        yield judging
    # Every layout has been tried, so the first tap may clear the board, but never cross it.
    return None if request.right_to_left else too_easy


def _candidates(request: Request, dice: Dice, *, only_draws: bool) -> Iterator[Bits | Effort]:
    """Layouts to judge, the fairest kind first. It ends only once it has given them all."""
    if layouts.are_few(request):
        yield from layouts.every_layout(request, dice)
        return
    while only_draws:
        yield layouts.drawn(request, dice)
    if request.is_drawable or request.right_to_left:
        for _ in range(_EFFORT_ON_DRAWS // request.cost):
            yield layouts.drawn(request, dice)
    built = (layouts.built_crossings if request.right_to_left else layouts.cornered)(request, dice)
    while True:
        if request.is_drawable:
            yield next(built)
        if not request.luck:
            start = layouts.drawn(request, dice)
            repaired = yield from repair(request.check, start, request.tap, dice)
            yield Effort(request.cost) if repaired is None else repaired
