"""From pixels to a position: the pitch, the lattice, the board's extent, the looks, their names.

The likeliest pitch may be that of a line of text, or of a pattern. So several are tried, and the
one that shows the most numbers is kept.
"""

from collections.abc import Generator
from itertools import islice

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import FLAG, Draft
from owlsweeper.screenshot.bounds.extent import FEWEST_ROWS, Job, Survey, is_clutter
from owlsweeper.screenshot.candidate import Candidate, settling
from owlsweeper.screenshot.cells.tiles import Tiles
from owlsweeper.screenshot.doubts import (
    doubtful_flags,
    doubtful_marks,
    doubtful_numbers,
    doubts_about,
)
from owlsweeper.screenshot.meaning.naming import settle_blanks
from owlsweeper.screenshot.meaning.symbols import symbols_of
from owlsweeper.screenshot.pixels import Box, Pixels
from owlsweeper.screenshot.planes import Plane, grey_of
from owlsweeper.screenshot.plausibility import is_convincing, is_no_minesweeper, worth_of
from owlsweeper.screenshot.screenshot import NoGridError, Screenshot
from owlsweeper.screenshot.spacing.edges import SMALLEST_CELL
from owlsweeper.screenshot.spacing.lattice import lattice_of
from owlsweeper.screenshot.spacing.pitch import Lead, leads
from owlsweeper.solver.budget import Slicer

_MOST_LEADS, _LIKELY_LEADS = 8, 3
_LEAST_WORTH = 0.9
# Work, in a `Budget`'s units of about a microsecond.
_A_LEAD, _USUAL_WORK = 120_000, 300_000
_A_TRY = 1_400_000
"""After so much, no new lead is taken up, and an unlikely one is dropped."""
_A_LARGE_BOARD = 60_000_000
_NO_BOARD = (
    "no board with numbers was found in this picture; a photograph taken at a slant cannot be read"
)


def reading(pixels: Pixels, box: Box | None = None) -> Generator[float, None, Screenshot]:
    """Yields its progress. `box` is one that the player drew round the board."""
    left, top, right, bottom = box or (0, 0, pixels.width, pixels.height)
    area = Box(max(left, 0), max(top, 0), min(right, pixels.width), min(bottom, pixels.height))
    if min(area.right - area.left, area.bottom - area.top) < FEWEST_ROWS * SMALLEST_CELL:
        raise NoGridError(f"this {'box' if box else 'picture'} is too small to hold a board")
    grey = Plane(grey_of(pixels.rgb[::3], pixels.rgb[1::3], pixels.rgb[2::3]), pixels.width)
    yield 0.1
    best, most, pace = None, _LEAST_WORTH, _Pace()
    for tried, (pitch, x, y) in enumerate(islice(leads(grey.cropped(area)), _MOST_LEADS)):
        tiles = Tiles(pixels, lattice_of(grey, Lead(pitch, x + area.left, y + area.top)))
        limit = _A_LARGE_BOARD if tried < _LIKELY_LEADS else _A_TRY
        found = yield from pace.running(_candidate(tiles, box and area), limit)
        if found and (worth := worth_of(found) / (1 + tried / 2)) > most:
            best, most = found, worth
        if (found and is_convincing(found)) or pace.spent > _A_TRY:
            break
    if best is None or is_no_minesweeper(best, read := _screenshot(best)):
        raise NoGridError(_NO_BOARD)
    return read


class _Pace:
    """Turns the work that a job reports into progress, and gives up a job that passes a limit."""

    def __init__(self) -> None:
        self.spent, self._slicer = 0, Slicer()

    def running(
        self, job: Job[Candidate | None], limit: int
    ) -> Generator[float, None, Candidate | None]:
        try:
            while self.spent < limit:
                self.spent += (work := next(job))
                if self._slicer.is_due_after(work):
                    # How much there is to do is not known, so the progress only nears the end.
                    yield 1 - 0.7 * _USUAL_WORK / (_USUAL_WORK + self.spent)
        except StopIteration as stop:
            found: Candidate | None = stop.value
            return found
        return None


def _candidate(tiles: Tiles, box: Box | None) -> Job[Candidate | None]:
    yield _A_LEAD
    if is_clutter(tiles):
        return None
    survey = Survey(tiles, box)
    extent = yield from survey.growing()
    if min(extent.size(tiles.lattice)) < FEWEST_ROWS or not survey.known.may_be_a_board:
        return None
    return (yield from settling(survey, extent))


def _screenshot(candidate: Candidate) -> Screenshot:
    naming, tiles = candidate.best_naming, candidate.tiles
    doubtful: set[Cell] = {*settle_blanks(naming, tiles), *doubtful_marks(naming)}
    symbols = symbols_of(naming, tiles)
    doubtful.update(symbols.strange, candidate.scribbled, doubtful_numbers(naming, tiles))
    if not symbols.mines:
        doubtful.update(doubtful_flags(naming, tiles, symbols.flags))
    rows = [list(row) for row in naming.draft().rows]
    for x, y in symbols.flags:
        rows[y][x] = FLAG
    looks = {cell: number for number, look in enumerate(candidate.looks) for cell in look.cells}
    in_doubt = tuple(cell for cell in tiles if cell in doubtful)
    return Screenshot(
        Draft(candidate.grid, tuple(map("".join, rows)), None, cut=naming.cut, doubtful=in_doubt),
        candidate.extent.box(candidate.survey.tiles.lattice),
        looks=tuple(looks[cell] for cell in tiles),
        doubtful=in_doubt,
        cut=naming.cut,
        doubts=tuple(doubts_about(candidate)),
        lost=bool(symbols.mines),
        exploded=symbols.exploded,
    )
