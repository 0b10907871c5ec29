"""From pixels to a position: the pitch, the lattice, the board's extent, the looks, their names."""

from collections.abc import Generator
from itertools import islice

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import Grid, grid_of
from owlsweeper.formats.draft import COVERED, FLAG, Draft
from owlsweeper.formats.screenshot import extent as extents
from owlsweeper.formats.screenshot.lattice import lattice_of
from owlsweeper.formats.screenshot.looks import Look, looks_of
from owlsweeper.formats.screenshot.naming import Naming, doubtful_marks, naming_of, settle_blanks
from owlsweeper.formats.screenshot.pitch import SMALLEST_CELL, Lead, leads
from owlsweeper.formats.screenshot.pixels import Box, Pixels
from owlsweeper.formats.screenshot.planes import Plane, grey_of
from owlsweeper.formats.screenshot.screenshot import NoGridError, Screenshot
from owlsweeper.formats.screenshot.symbols import symbols_of
from owlsweeper.formats.screenshot.tiles import Tiles

_MOST_LEADS = 8
_NO_BOARD = (
    "no board with numbers on it was found in this picture. A screenshot reads best: "
    "a photograph taken at a slant cannot be read"
)


def reading(pixels: Pixels, box: Box | None = None) -> Generator[float, None, Screenshot]:
    """Yields its progress. `box` is one that the player drew round the board."""
    whole = Box(0, 0, pixels.width, pixels.height)
    box = box or whole
    if min(box.right - box.left, box.bottom - box.top) < 3 * SMALLEST_CELL:
        raise NoGridError("that is too small to hold a board")
    grey = Plane(grey_of(pixels.rgb[::3], pixels.rgb[1::3], pixels.rgb[2::3]), pixels.width)
    best: tuple[float, Screenshot | None] = (0, None)
    yield 0.1
    for tried, lead in enumerate(islice(leads(grey.cropped(box)), _MOST_LEADS)):
        lead = Lead(lead.pitch, lead.x + box.left, lead.y + box.top)
        tiles = Tiles(pixels, lattice_of(grey, lead), whole)
        attempt = _attempt(tiles)
        try:
            steps = 0
            while True:
                next(attempt)
                steps += 1
                if steps % 8 == 0:
                    yield 1 - 0.8 * 0.5 ** (tried + steps / (steps + 30))
        except StopIteration as stop:
            worth, found = stop.value
        if worth > best[0]:
            best = worth, found
        if found and worth >= 6 and len(found.doubtful) < worth / 4:
            break
    if best[1] is None:
        raise NoGridError(_NO_BOARD)
    return best[1]


def _attempt(tiles: Tiles) -> Generator[None, None, tuple[float, Screenshot | None]]:
    if extents.is_clutter(tiles):
        return 0, None
    extent, sample = yield from extents.growing(tiles)
    lattice = tiles.lattice
    sites = extent.rows(lattice)
    if len({len(row) for row in sites}) > 1 or min(len(sites), len(sites[0])) < 3:
        return 0, None
    grid = grid_of(lattice.pitch.shape, len(sites[0]), len(sites))
    cells = {(x, y): tiles[site] for y, row in enumerate(sites) for x, site in enumerate(row)}
    looks = looks_of(grid, cells)
    cut = [edge for edge in EDGES if extents.runs_off(tiles, extent, sample, edge)]
    flush = [edge for edge in EDGES if extents.in_sight(tiles, extent, edge) < 1.15]
    naming = _best_naming(grid, looks, cut, flush)
    doubtful = settle_blanks(naming, cells) + doubtful_marks(naming)
    numbers = [c for k, m in naming.meanings.items() if k.group and m != COVERED for c in k.cells]
    worth = len(set(numbers) - set(doubtful)) * (1 if naming.fits else 0.3)
    if not naming.fits and 3 * len(set(doubtful)) > len(numbers):
        return 0, None
    symbols = symbols_of(naming, cells)
    rows = [list(row) for row in naming.draft().rows]
    for x, y in symbols.flags:
        rows[y][x] = FLAG
    look_at = {cell: number for number, look in enumerate(looks) for cell in look.cells}
    return worth, Screenshot(
        Draft(grid, tuple(map("".join, rows)), None),
        lattice.box((extent.left, extent.top), (extent.right, extent.bottom)),
        tuple(look_at[cell] for cell in cells),
        tuple(cell for cell in cells if cell in set(doubtful)),
        naming.cut,
        (),
        bool(symbols.mines),
        symbols.exploded,
    )


def _best_naming(grid: Grid, looks: list[Look], cut: list[Edge], flush: list[Edge]) -> Naming:
    naming = naming_of(
        grid, looks, [edge for edge in EDGES if edge in cut or (cut and edge in flush)]
    )
    if naming.strain > 1:
        loose = naming_of(grid, looks, EDGES)
        if loose.strain < naming.strain - 1:
            for edge in EDGES:
                if edge not in cut and edge not in flush:
                    tighter = naming_of(grid, looks, [e for e in loose.cut if e != edge])
                    loose = tighter if tighter.strain <= loose.strain else loose
            return loose
    return naming
