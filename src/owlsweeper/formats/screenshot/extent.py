"""How far the board reaches, by region growing: a rectangle takes in one row after another."""

from collections.abc import Generator
from typing import NamedTuple

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import LONGEST_SIDE
from owlsweeper.formats.screenshot.alphabet import is_digit
from owlsweeper.formats.screenshot.lattice import Lattice, Site
from owlsweeper.formats.screenshot.sample import Sample
from owlsweeper.formats.screenshot.tiles import Tiles

WHOLE = 0.75
"""A cell is read if this much of it is in the picture."""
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
            if row and sample.fit(row, _OUTWARD[edge]) >= least_fit:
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
    row = larger.rim(lattice, edge)
    return sample.is_sliver(row, _OUTWARD[edge]) or sample.fit(row, _OUTWARD[edge]) >= 0.8
