"""How far the board reaches, by region growing: a rectangle takes in the next row while that looks
like cells.

What tells a row of cells from the frame beside it is its *flanks*, the sides between one cell and the
next along the row. A frame has lines that run with the row, but none that cross it once a cell:

    ==============      a frame
    | 1 |   | 2 |       a row of cells
"""

from collections.abc import Generator
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import LONGEST_SIDE
from owlsweeper.formats.screenshot.alphabet import is_digit
from owlsweeper.formats.screenshot.groups import apart
from owlsweeper.formats.screenshot.ink import Colour, Ink
from owlsweeper.formats.screenshot.lattice import Lattice, Site
from owlsweeper.formats.screenshot.tiles import Tile, Tiles

Side = tuple[int, int]

WHOLE = 0.75
"""A cell is read if this much of it is in the picture."""
_ALIKE, _SAME_GROUND = 6, 16
_PLAIN = 4
"""Flanks that stand out by no more levels of grey than this are not there."""
_OUTWARD = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Extent(NamedTuple):
    """The outermost rows and columns of sites."""

    top: int
    bottom: int
    left: int
    right: int

    def rows(self, lattice: Lattice) -> list[list[Site]]:
        columns = range(self.left, self.right + 1)
        return [
            [(x, y) for x in columns if lattice.has((x, y))]
            for y in range(self.top, self.bottom + 1)
        ]

    def rim(self, lattice: Lattice, edge: Edge) -> list[Site]:
        """The sites along one edge."""
        at = getattr(self, edge)
        line = (
            self._replace(top=at, bottom=at)
            if _OUTWARD[edge][1]
            else self._replace(left=at, right=at)
        )
        return [site for row in line.rows(lattice) for site in row]

    def grown(self, lattice: Lattice, edge: Edge, times: int = 1) -> "Extent":
        across, down = _OUTWARD[edge]
        step = down + across * (2 if lattice.pitch.shape == "square" else 1)
        return self._replace(**{edge: getattr(self, edge) + times * step})


def in_sight(tiles: Tiles, extent: Extent, edge: Edge) -> float:
    """How much of the cells along an edge lies in the picture. It is over 1 where there is more."""
    _, across, down = tiles.lattice.pitch
    box = tiles.lattice.box((extent.left, extent.top), (extent.right, extent.bottom))
    past = (getattr(box, edge) - getattr(tiles.within, edge)) * sum(_OUTWARD[edge])
    return float(1 - past / (across if _OUTWARD[edge][0] else down))


class Sample:
    """What the cells taken in so far are like, by the colour of their ground."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self._kinds: dict[Colour, _Kind] = {}

    def add(self, site: Site) -> None:
        tile = self._tiles[site]
        ground = next((g for g in self._kinds if dist(g, tile.ground) < _ALIKE), tile.ground)
        kind = self._kinds.setdefault(ground, _Kind())
        kind.cells += 1
        for side in tile.rim:
            if dist(self._beyond(site, side).ground, tile.ground) < _SAME_GROUND:
                kind.seams.setdefault(_axis(side), []).append(self._seam(site, side))
        if tile.ink and is_digit(tile.ink):
            if not any(apart(tile.ink, ink) < 1 for ink in kind.digits):
                kind.digits.append(tile.ink)
        elif tile.ink and not tile.ink.is_centred:
            kind.patterned += 1

    def fit(self, row: list[Site], edge: Edge) -> float:
        """How much a row looks like cells: 0 for not at all, and 1 or more for surely."""
        tiles = [self._tiles[site] for site in row]
        sides = _flanks(tiles[0], edge)
        seams = [min(self._seam(site, side) for side in sides) for site in row]
        if _is_one_sheet(tiles, seams):
            # Covered cells may merge into one sheet. One like the open cells is the page behind.
            alike = self._near(tiles[0].ground, _ALIKE)
            if not alike or any(kind.digits for kind in alike):
                return 0
        fits = [
            self._fit_of(tile, seam, sides, tiles) for tile, seam in zip(tiles, seams, strict=True)
        ]
        return sum(fits) / len(row)

    def _fit_of(self, tile: Tile, seam: float, sides: list[Side], row: list[Tile]) -> float:
        ink, kinds = tile.ink, self._near(tile.ground, _SAME_GROUND)
        if ink and not ink.is_centred and ink.contrast > 30:
            if 4 * sum(kind.patterned for kind in kinds) <= sum(kind.cells for kind in kinds):
                return 0
        if ink and is_digit(ink):
            return 2 if any(apart(ink, seen) < 1 for kind in kinds for seen in kind.digits) else 0.8
        if not kinds:
            return 0.9 if seam > _PLAIN and _recurs(tile, row) else 0.4
        # The weaker seams, since open and covered cells may share a colour.
        seen = sorted(seam for kind in kinds for seam in kind.seams.get(_axis(sides[0]), ()))
        return float(not seen or seam + _PLAIN >= seen[len(seen) // 6] / 2)

    def _near(self, ground: Colour, within: float) -> list["_Kind"]:
        return [kind for other, kind in self._kinds.items() if dist(other, ground) < within]

    def _beyond(self, site: Site, side: Side) -> Tile:
        across, down = side
        rows = (down > 0) - (down < 0)
        return self._tiles[site[0] + across // 6, site[1] + rows]

    def _seam(self, site: Site, side: Side) -> float:
        """How much the grey changes on the way from a cell into its neighbour."""
        here, there = self._tiles[site], self._beyond(site, side)
        levels = [
            *[here.grey + level for level in here.rim[side]],
            *[there.grey + level for level in there.rim[-side[0], -side[1]]],
        ]
        return max(levels) - min(levels)


@dataclass
class _Kind:
    cells: int = 0
    patterned: int = 0
    """How many have ink that is no mark."""
    digits: list[Ink] = field(default_factory=list)
    seams: dict[Side, list[float]] = field(default_factory=dict)
    """Between two cells of this ground, by direction."""


def _axis(side: Side) -> Side:
    return abs(side[0]), abs(side[1])


def _flanks(tile: Tile, edge: Edge) -> list[Side]:
    out_x, out_y = _OUTWARD[edge]
    # A square's are square to the edge. A hexagon's nearest to that lean outwards.
    return [s for s in tile.rim if s[0] * out_x + s[1] * out_y == 0] or [
        s for s in tile.rim if s[0] * out_x > 0 and s[1]
    ]


def _is_one_sheet(row: list[Tile], seams: list[float]) -> bool:
    plain = [
        seam <= _PLAIN and not tile.ink and dist(tile.ground, row[0].ground) < _ALIKE
        for tile, seam in zip(row, seams, strict=True)
    ]
    return all(plain)


def _recurs(tile: Tile, row: list[Tile]) -> bool:
    return sum(dist(tile.backing, other.backing) < 12 for other in row) > min(2, len(row) // 3)


def is_clutter(tiles: Tiles) -> bool:
    """Whether the lattice lies over text or the like, where no two cells are alike."""
    inks = [tiles[site].ink for row in Extent(-1, 1, -3, 3).rows(tiles.lattice) for site in row]
    strong = [ink for ink in inks if ink and ink.contrast > 30]
    odd = [
        ink
        for ink in strong
        if not is_digit(ink) and sum(ink.box == other.box for other in strong) == 1
    ]
    return 2 * len(odd) > len(inks)


def growing(tiles: Tiles, least_fit: float = 0.6) -> Generator[None, None, tuple[Extent, Sample]]:
    """From the lattice's origin outwards."""
    lattice, sample = tiles.lattice, Sample(tiles)
    extent = Extent(-1, 1, -2, 2)
    for edge in EDGES:
        if in_sight(tiles, extent, edge) < WHOLE:
            extent = extent.grown(lattice, edge, -1)
    for row in extent.rows(lattice):
        for site in row:
            sample.add(site)
    grew = True
    while grew:
        grew = False
        for edge in EDGES:
            larger = extent.grown(lattice, edge)
            if in_sight(tiles, larger, edge) < WHOLE or _is_too_large(larger):
                continue
            row = larger.rim(lattice, edge)
            if row and sample.fit(row, edge) >= least_fit:
                extent, grew = larger, True
                for site in row:
                    sample.add(site)
                yield
    return extent, sample


def _is_too_large(extent: Extent) -> bool:
    return max(extent.bottom - extent.top, (extent.right - extent.left) // 2) >= LONGEST_SIDE - 3


def runs_off(tiles: Tiles, extent: Extent, sample: Sample, edge: Edge) -> bool:
    """Whether a sliver of the next row is to be seen, at the picture's edge or a window's."""
    lattice, larger = tiles.lattice, extent.grown(tiles.lattice, edge)
    seen = in_sight(tiles, larger, edge)
    if seen < 0.15:
        return False
    return sample.fit(larger.rim(lattice, edge), edge) >= 0.6
