"""The dealer's reach, and what it refuses without trying."""

from owlsweeper.board.errors import CannotDealError
from owlsweeper.board.grid import Grid
from owlsweeper.dealing.request import Request, check_count

_FEWEST_FOR_A_CROSSING = 3
_PERCENT_BY_SHORTER_SIDE = {2: 0, 3: 10, 4: 25}
_PERCENT = 40
_SMALL_AREA = 100


def most_mines(grid: Grid, *, luck: bool, right_to_left: bool = False) -> int:
    """The most mines that can be dealt wherever the first tap falls."""
    if luck:
        return grid.area - (grid.width if right_to_left else 1)
    percent = _PERCENT_BY_SHORTER_SIDE.get(min(grid.width, grid.height), _PERCENT)
    opening = 1 + 2 * len(grid.steps)
    return max(0, min(grid.area * percent // 100, (grid.area - opening) // 2))


def check_request(
    grid: Grid, mines: int, *, luck: bool = False, right_to_left: bool = False
) -> None:
    """Refuse what could not be dealt from every start. For a form, before the first tap."""
    check_count(mines)
    _check_width(grid, right_to_left)
    most = most_mines(grid, luck=luck, right_to_left=right_to_left)
    if mines > most:
        raise _too_many(grid, mines, most, luck, right_to_left)
    if right_to_left and mines < _FEWEST_FOR_A_CROSSING:
        raise CannotDealError(
            f"a crossing needs at least {_FEWEST_FOR_A_CROSSING} mines, or the first tap would win"
        )


def check_worth_trying(request: Request) -> None:
    """Refuse what is hopeless. From one known start, more than `most_mines` may be possible."""
    grid, mines = request.grid, request.mines
    _check_width(grid, request.right_to_left)
    if mines > request.room and not request.luck:
        x, y = request.start
        kept = "and a way across " if request.right_to_left else ""
        raise CannotDealError(
            f"with the opening at {x},{y} {kept}kept clear, a board of {grid.width} by "
            f"{grid.height} has room for {_mines(request.room)}, not {mines}"
        )
    crowded = grid.area > _SMALL_AREA and 2 * mines > grid.area and not request.luck
    if mines > request.room or crowded:
        raise refusal(request)


def refusal(request: Request) -> CannotDealError:
    """Why a search came to nothing."""
    grid, mines = request.grid, request.mines
    try:
        check_request(grid, mines, luck=request.luck, right_to_left=request.right_to_left)
    except CannotDealError as beyond_reach:
        return beyond_reach
    x, y = request.start
    return CannotDealError(
        f"no layout of {_mines(mines)} on {grid.width} by {grid.height} was found that can be won "
        f"from {x},{y}{'' if request.luck else ' without a guess'}; try another size or start"
    )


def _check_width(grid: Grid, right_to_left: bool) -> None:
    if right_to_left and grid.width < 3:
        raise CannotDealError("a crossing is at least 3 wide, or the first tap would win")


def _too_many(grid: Grid, mines: int, most: int, luck: bool, crossing: bool) -> CannotDealError:
    size = f"{grid.width} by {grid.height}"
    if luck:
        why = "a way across must be left" if crossing else "the first tap must be safe"
        return CannotDealError(f"{why}, so {size} takes at most {_mines(most)}, not {mines}")
    if not most:
        return CannotDealError(f"{size} is too narrow to be sure of a board with no guessing")
    return CannotDealError(
        f"{size} with {_mines(mines)} is too crowded to deal with no guessing; "
        f"the limit is {_mines(most)}"
    )


def _mines(count: int) -> str:
    return "1 mine" if count == 1 else f"{count} mines"
