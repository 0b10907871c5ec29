"""From pixels to a position: the pitch, the lattice, the board's extent, the looks, their names.

The likeliest pitch may be that of a line of text, or of a pattern. So several are tried, and the
one that shows the most numbers is kept.
"""

from collections.abc import Generator, Iterator
from itertools import islice

from owlsweeper.screenshot.bounds.extent import FEWEST_ROWS, Survey, is_clutter
from owlsweeper.screenshot.candidate import Candidate, settling
from owlsweeper.screenshot.cells.tiles import Tiles
from owlsweeper.screenshot.outcome import screenshot_of
from owlsweeper.screenshot.pixels import Box, Pixels
from owlsweeper.screenshot.planes import Plane, grey_of
from owlsweeper.screenshot.plausibility import (
    FEWEST_CELLS,
    is_convincing,
    is_no_minesweeper,
    is_worth_reading,
    worth_of,
)
from owlsweeper.screenshot.screenshot import NoGridError, Screenshot
from owlsweeper.screenshot.spacing.edges import SMALLEST_CELL
from owlsweeper.screenshot.spacing.lattice import lattice_of
from owlsweeper.screenshot.spacing.pitch import Lead, leads
from owlsweeper.screenshot.work import Job
from owlsweeper.solver.budget import Slicer

_LIKELY_LEADS, _LEADS_OF_A_HALF, _MORE_LEADS = 4, 2, 4
_A_LEAD, _A_LEAD_PIXEL, _USUAL_WORK = 100_000, 2.5, 600_000
_MOST_SEARCH = 2_000_000
"""The work after which a picture is refused, unless what is being read is plainly a board."""
_MOST_GROWTH = 900_000
"""The same for one lead. It takes in all of Expert as a JPEG, where no two tiles are the same."""
_NO_BOARD = "no board with numbers was found in this picture: "
_NO_GRID = f"no upright grid of cells, {SMALLEST_CELL} pixels or wider, could be made out"
_NO_NUMBER = "it has a grid, but no number could be made out in its cells"
_NO_GAME = "it has a grid, but the marks in its cells could not be read as a Minesweeper's"


def reading(pixels: Pixels, box: Box | None = None) -> Generator[float, None, Screenshot]:
    """Yields its progress. `box` is one that the player drew round the board."""
    left, top, right, bottom = box or (0, 0, pixels.width, pixels.height)
    area = Box(max(left, 0), max(top, 0), min(right, pixels.width), min(bottom, pixels.height))
    if min(area.right - area.left, area.bottom - area.top) < FEWEST_ROWS * SMALLEST_CELL:
        raise NoGridError(f"this {'box' if box else 'picture'} is too small to hold a board")
    search, slicer = _Search(pixels, area, is_boxed=box is not None), Slicer()
    job = search.running()
    try:
        while True:
            search.spent += (work := next(job))
            if slicer.is_due_after(work):
                # How much there is to do is not known, so the progress only nears the end.
                yield search.spent / (_USUAL_WORK + search.spent)
    except StopIteration as stop:
        found: Screenshot = stop.value
        return found


class _Search:
    def __init__(self, pixels: Pixels, area: Box, *, is_boxed: bool) -> None:
        self._pixels, self._area, self._box = pixels, area, area if is_boxed else None
        self._cause = _NO_GRID
        self._ranked: list[tuple[float, Candidate]] = []
        self.spent = 0

    def running(self) -> Job[Screenshot]:
        rgb = self._pixels.rgb
        grey = Plane(grey_of(rgb[::3], rgb[1::3], rgb[2::3]), self._pixels.width)
        yield len(grey.data) // 20
        yield from self._trying(grey)
        for _, best in sorted(self._ranked, key=lambda pair: -pair[0]):
            read = yield from screenshot_of(best)
            if not is_no_minesweeper(best, read):
                return read
        raise NoGridError(_NO_BOARD + self._cause)

    def _trying(self, grey: Plane) -> Job[None]:
        """Another window may outweigh the board, so each half of the area has a turn as well."""
        found_in: dict[Box, Iterator[Lead]] = {}
        turns = [
            (self._area, _LIKELY_LEADS),
            *[(half, _LEADS_OF_A_HALF) for half in _halves(self._area)],
            (self._area, _MORE_LEADS),
        ]
        tried = 0
        for part, count in turns:
            if part not in found_in:
                found_in[part] = yield from leads(grey.cropped(part))
            for pitch, x, y in islice(found_in[part], count):
                yield _A_LEAD + round(_A_LEAD_PIXEL * pitch.across * pitch.down)
                lattice = lattice_of(grey, Lead(pitch, x + part.left, y + part.top))
                found = yield from self._following(Tiles(self._pixels, lattice))
                tried += 1
                if found and is_worth_reading(found):
                    self._ranked.append((worth_of(found) / (1 + tried), found))
                if (found and is_convincing(found)) or self.spent > _MOST_SEARCH:
                    return

    def _following(self, tiles: Tiles) -> Job[Candidate | None]:
        if is_clutter(tiles):
            return None
        survey = Survey(tiles, self._box)
        extent = yield from survey.growing(most=min(_MOST_GROWTH, _MOST_SEARCH - self.spent))
        width, height = extent.size(tiles.lattice)
        if min(width, height) < FEWEST_ROWS or survey.is_given_up:
            return None
        found = (yield from settling(survey, extent)) if survey.known.digits else None
        if self._cause == _NO_GRID and width * height >= FEWEST_CELLS:
            self._cause = _NO_GAME if found else _NO_GRID if survey.known.digits else _NO_NUMBER
        return found


def _halves(area: Box) -> list[Box]:
    x, y = (area.left + area.right) // 2, (area.top + area.bottom) // 2
    if area.right - area.left > area.bottom - area.top:
        return [area._replace(right=x), area._replace(left=x)]
    return [area._replace(bottom=y), area._replace(top=y)]
