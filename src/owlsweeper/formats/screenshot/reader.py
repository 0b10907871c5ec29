"""From pixels to a position: the pitch, the lattice, the board's extent, the looks, their names.

The likeliest pitch may be that of a line of text, or of a pattern. So several are tried, and the
one that shows the most numbers is kept.
"""

from collections.abc import Generator
from itertools import islice

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import FLAG, Draft
from owlsweeper.formats.screenshot.doubts import doubtful_flags, doubtful_marks, doubts_about
from owlsweeper.formats.screenshot.extent import SHORTEST_SIDE, Job, Survey, is_clutter
from owlsweeper.formats.screenshot.lattice import SIDE, lattice_of
from owlsweeper.formats.screenshot.naming import settle_blanks
from owlsweeper.formats.screenshot.pitch import SMALLEST_CELL, Lead, leads
from owlsweeper.formats.screenshot.pixels import Box, Pixels
from owlsweeper.formats.screenshot.planes import Plane, grey_of
from owlsweeper.formats.screenshot.screenshot import NoGridError, Screenshot
from owlsweeper.formats.screenshot.sighting import Sighting, settling
from owlsweeper.formats.screenshot.symbols import symbols_of
from owlsweeper.formats.screenshot.tiles import Tiles
from owlsweeper.solver.budget import Slicer

_MOST_LEADS = 8
# In a `Budget`'s units, of about a microsecond.
_A_LEAD, _USUAL_WORK = 120_000, 300_000
_A_TRY = 1_400_000
"""After so much, no new lead is taken up, and an unlikely one is dropped."""
_A_LARGE_BOARD = 60_000_000
_FEWEST_NUMBERS, _FEWEST_CELLS, _MOST_TO_MEND = 0.9, 25, 30
_ENOUGH_NUMBERS = 6
"""So many numbers that fit the rules are no accident, and no other pitch is tried."""
_NO_BOARD = (
    "no board with numbers was found in this picture; a photograph taken at a slant cannot be read"
)


def reading(pixels: Pixels, box: Box | None = None) -> Generator[float, None, Screenshot]:
    """Yields its progress. `box` is one that the player drew round the board."""
    left, top, right, bottom = box or (0, 0, pixels.width, pixels.height)
    area = Box(max(left, 0), max(top, 0), min(right, pixels.width), min(bottom, pixels.height))
    if min(area.right - area.left, area.bottom - area.top) < SHORTEST_SIDE * SMALLEST_CELL:
        raise NoGridError(f"this {'box' if box else 'picture'} is too small to hold a board")
    grey = Plane(grey_of(pixels.rgb[::3], pixels.rgb[1::3], pixels.rgb[2::3]), pixels.width)
    yield 0.1
    best, most, pace = None, 0.0, _Pace()
    for tried, (pitch, x, y) in enumerate(islice(leads(grey.cropped(area)), _MOST_LEADS)):
        tiles = Tiles(pixels, lattice_of(grey, Lead(pitch, x + area.left, y + area.top)))
        found = yield from pace.running(
            _sighting(tiles, box and area), _A_LARGE_BOARD if tried < 3 else _A_TRY
        )
        if found and (worth := _worth(found) / (1 + tried / 2)) > most:
            best, most = found, worth
        if (found and _is_enough(found)) or pace.spent > _A_TRY:
            break
    if (
        best is None
        or most < _FEWEST_NUMBERS
        or _is_no_minesweeper(best, read := _screenshot(best))
    ):
        raise NoGridError(_NO_BOARD)
    return read


class _Pace:
    """Turns the work that a job reports into progress, and gives up a job that passes a limit."""

    def __init__(self) -> None:
        self.spent, self._slicer = 0, Slicer()

    def running(
        self, job: Job[Sighting | None], limit: int
    ) -> Generator[float, None, Sighting | None]:
        try:
            while self.spent < limit:
                self.spent += (work := next(job))
                if self._slicer.is_due_after(work):
                    # How much there is to do is not known, so the progress only nears the end.
                    yield 1 - 0.7 * _USUAL_WORK / (_USUAL_WORK + self.spent)
        except StopIteration as stop:
            found: Sighting | None = stop.value
            return found
        return None


def _sighting(tiles: Tiles, box: Box | None) -> Job[Sighting | None]:
    yield _A_LEAD
    if is_clutter(tiles):
        return None
    survey = Survey(tiles, box)
    extent = yield from survey.growing()
    if min(extent.size(tiles.lattice)) < SHORTEST_SIDE or not survey.sample.may_be_a_board:
        return None
    return (yield from settling(survey, extent))


def _is_enough(sighting: Sighting) -> bool:
    """At twice the true pitch the numbers may still fit, but they are small for their cells."""
    heights = (k.group.ink.height for k in sighting.looks if k.group and k.group.digit)
    return _worth(sighting) >= _ENOUGH_NUMBERS and next(heights, 0) >= SIDE / 4


def _worth(sighting: Sighting) -> float:
    """Its numbers, less for each sign that they are no Minesweeper's."""
    naming = sighting.loose_naming
    if not naming.fits:
        return max(sighting.numbers - 8 * len(set(doubtful_marks(naming))), 0) / 4
    kinds = sum(look.group is not None for look in sighting.looks)
    return (
        sighting.numbers / (1 + naming.strain / 12)
        - max(kinds - 14, 0)
        - 2 * len(sighting.unseen_cut)
    )


def _is_no_minesweeper(sighting: Sighting, read: Screenshot) -> bool:
    """A sudoku, a calendar or a chessboard has a lattice too, and can be made to fit in part."""
    area, doubtful = sighting.grid.area, len(read.doubtful)
    if area < _FEWEST_CELLS and doubtful:
        return True
    if not sighting.loose_naming.fits and doubtful > _MOST_TO_MEND:
        return True
    has_zeros = "0" in "".join(read.draft.rows)
    return 2 * doubtful > area or (doubtful > sighting.numbers and not has_zeros)


def _screenshot(sighting: Sighting) -> Screenshot:
    naming, tiles = sighting.loose_naming, sighting.tiles
    doubtful: set[Cell] = {*settle_blanks(naming, tiles), *doubtful_marks(naming)}
    symbols = symbols_of(naming, tiles)
    doubtful.update(symbols.strange)
    if not symbols.mines:
        doubtful.update(doubtful_flags(naming, tiles, symbols.flags))
    rows = [list(row) for row in naming.draft().rows]
    for x, y in symbols.flags:
        rows[y][x] = FLAG
    looks = {cell: number for number, look in enumerate(sighting.looks) for cell in look.cells}
    return Screenshot(
        Draft(sighting.grid, tuple(map("".join, rows)), None),
        sighting.extent.box(sighting.survey.tiles.lattice),
        looks=tuple(looks[cell] for cell in tiles),
        doubtful=tuple(cell for cell in tiles if cell in doubtful),
        cut=naming.cut,
        doubts=tuple(doubts_about(sighting)),
        lost=bool(symbols.mines),
        exploded=symbols.exploded,
    )
