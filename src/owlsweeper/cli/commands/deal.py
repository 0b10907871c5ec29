"""`owlsweeper deal`."""

import json
import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator

from owlsweeper.board.board import Board
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.grid import grid_of
from owlsweeper.cli.boards import for_people, json_members
from owlsweeper.cli.options import add_board_output, board_format, cell, integer
from owlsweeper.cli.output import Output
from owlsweeper.dealing.dealer import dealing
from owlsweeper.dealing.levels import LEVELS, Level
from owlsweeper.dealing.request import Request

_LEVEL_NAMES = (
    "easy, medium, hard, today, fiendish, climb-1 to climb-20, beginner, intermediate, expert, "
    "hex-beginner, hex-intermediate, hex-expert, or a size such as 30x16x99 or hex-30x16x99"
)
# Later boards of a run take seeds far apart, so that the runs of seeds 1 and 2 share no board.
_NEXT_SEED = 1 << 128


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("level", metavar="LEVEL", help=_LEVEL_NAMES)
    add("--start", type=cell, metavar="X,Y", help="the first cell opened (default: the middle)")
    add("--seed", type=integer(), metavar="N", help="the same seed deals the same boards")
    add("--count", type=integer(1), default=1, metavar="N", help="how many boards to deal")
    add("--date", metavar="YYYY-MM-DD", help="the date for today (default: the local date)")
    add("--luck", action="store_true", help="lay mines at random, so a guess may be needed")
    add("--no-opening", action="store_true", help="with --luck, only the first cell is safe")
    add("--right-to-left", action="store_true", help="deal a crossing from the right edge")
    add("--needs", metavar="PATTERN", help="a pattern that the solution must use")
    add_board_output(parser)


def run(options: Namespace) -> None:
    name, format = options.level.strip().lower(), board_format(options)
    written = _writer(format, as_json=options.json)
    with Output("Dealing", format) as output:
        boards = _days(options) if name == "today" else _dealt(_level(name), options, output)
        for done, board in enumerate(boards, 1):
            output.write(written(board))
            output.progress(done / options.count)


def _writer(format: str | None, *, as_json: bool) -> Callable[[Board], str | bytes]:
    if as_json:
        encode = json.JSONEncoder(check_circular=False).encode
        return lambda board: encode(json_members(board))
    if not format:
        return for_people
    from owlsweeper.formats.write import write_board  # only now, for a quicker start

    return lambda board: write_board(board, format)


def _level(name: str) -> Level:
    if name in LEVELS:
        return LEVELS[name]
    size = re.fullmatch(r"(hex-)?(\d{1,12})x(\d{1,12})x(\d{1,12})", name)
    if not size:
        raise OwlsweeperError(f"there is no level {name[:40]!r}: choose {_LEVEL_NAMES}")
    grid = grid_of("hex" if size[1] else "square", int(size[2]), int(size[3]))
    return Level("Custom", grid, int(size[4]))


def _dealt(level: Level, options: Namespace, output: Output) -> Iterator[Board]:
    if options.date is not None:
        raise OwlsweeperError("--date goes only with the level today")
    seed = int.from_bytes(os.urandom(16), "big") if options.seed is None else options.seed
    request = Request(
        level.grid,
        level.mines,
        options.start,
        luck=options.luck,
        right_to_left=options.right_to_left,
        needs=options.needs,
        fiendish=level.fiendish,
        opening=not options.no_opening,
    )
    for done in range(options.count):
        work = dealing(request, seed + done * _NEXT_SEED)
        yield output.follow(work, done / options.count, 1 / options.count)


def _days(options: Namespace) -> Iterator[Board]:
    """The boards of a date and of the days that follow. A seed has no say in them."""
    from datetime import date, timedelta

    from owlsweeper.dealing.daily import today

    for option in ("luck", "no_opening", "right_to_left", "needs"):
        if getattr(options, option) not in (None, False):
            flag = "--" + option.replace("_", "-")
            raise OwlsweeperError(f"today's board depends on the date alone, so it takes no {flag}")
    try:
        if options.date is not None and not re.fullmatch(r"\d{4}-\d\d-\d\d", options.date):
            raise ValueError("write it as YYYY-MM-DD")
        first = date.today() if options.date is None else date.fromisoformat(options.date)
    except ValueError as error:
        raise OwlsweeperError(f"{options.date[:40]!r} is not a date: {error}") from None
    if options.count - 1 > (date.max - first).days:
        raise OwlsweeperError(f"the calendar stops at {date.max}")
    for done in range(options.count):
        board = today(first + timedelta(done))
        if board.start and options.start not in (None, board.start):
            x, y = board.start
            raise OwlsweeperError(f"today's board starts at {x},{y} for everyone: drop --start")
        yield board
