"""Whether a row of sites looks like more of the board, going by the cells taken in so far.

What tells a row of cells from the frame beside it is its *seams*, the lines between one cell and
the next. A frame has lines that run with the row, but none that cross it once a cell:

    ==============      a frame
    | 1 |   | 2 |       a row of cells
"""

from dataclasses import dataclass, field
from math import dist

from owlsweeper.formats.screenshot.alphabet import is_digit
from owlsweeper.formats.screenshot.groups import apart
from owlsweeper.formats.screenshot.ink import Colour, Ink
from owlsweeper.formats.screenshot.lattice import Side, Site
from owlsweeper.formats.screenshot.tiles import Backing, Tile, Tiles, sides_of

Way = tuple[int, int]
"""Up, down, left or right, as a step."""

_ALIKE, _SAME_GROUND, _SAME_BACKING = 6, 18, 14
_NO_SEAM = 4
"""A change of no more levels of grey than this is only grain."""
_STRONG_INK = 30


@dataclass
class _Kind:
    """The cells on one colour of ground."""

    cells: int = 0
    digits: int = 0
    marks: list[Ink] = field(default_factory=list)
    backings: list[Backing] = field(default_factory=list)
    seams: dict[Side, list[int]] = field(default_factory=dict)
    """Between two cells of this colour, by direction."""


class Sample:
    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self._sides = sides_of(tiles.lattice.pitch.shape)
        self._kinds: dict[Colour, _Kind] = {}

    def add(self, site: Site) -> None:
        tile = self._tiles[site]
        ground = next((g for g in self._kinds if dist(g, tile.ground) < _ALIKE), tile.ground)
        kind = self._kinds.setdefault(ground, _Kind())
        kind.cells += 1
        for side in self._sides[::2] if kind.cells < 100 else ():
            if dist(self._beyond(site, side).ground, tile.ground) < 2 * _SAME_GROUND:
                kind.seams.setdefault(_axis(side), []).append(self._seam(site, side))
        if not any(dist(tile.backing, seen) < _ALIKE for seen in kind.backings):
            kind.backings.append(tile.backing)
        if tile.ink and tile.ink.is_centred:
            kind.digits += is_digit(tile.ink)
            if not any(apart(tile.ink, ink) < 1 for ink in kind.marks):
                kind.marks.append(tile.ink)

    def fit(self, row: list[Site], outward: Way) -> float:
        """From 0 for not at all, to 1 or more for surely. The seams must run the whole way out."""
        tiles, flanks = [self._tiles[site] for site in row], self._flanks(outward)
        seams = [
            min(self._seam(s, f, end) for f in flanks for end in ((0, 0), outward)) for s in row
        ]
        if self._is_page(tiles, seams):
            return 0
        fits = [self._fit_of(*pair, flanks[0], tiles) for pair in zip(tiles, seams, strict=True)]
        return sum(fits) / len(row)

    def is_sliver(self, row: list[Site], outward: Way) -> bool:
        """Whether the board's seams run on into a row that is not all there."""
        flanks, inward = self._flanks(outward), (-outward[0], -outward[1])
        usual = self._usual_seam(list(self._kinds.values()), flanks[0]) or 0
        seams = [min(self._seam(site, side, inward) for side in flanks) for site in row]
        return sum(seam > max(2 * _NO_SEAM, usual / 2) for seam in seams) > 0.6 * len(row)

    def _is_page(self, row: list[Tile], seams: list[int]) -> bool:
        """Covered cells may merge into one sheet. One like the open cells is the page behind."""
        ground = row[len(row) // 2].ground
        if max(seams) > _NO_SEAM or any(t.ink or dist(t.ground, ground) > _ALIKE for t in row):
            return False
        kinds = self._near(ground, _ALIKE)
        return 5 * sum(kind.digits for kind in kinds) >= sum(kind.cells for kind in kinds)

    def _fit_of(self, tile: Tile, seam: int, flank: Side, row: list[Tile]) -> float:
        ink, kinds = tile.ink, self._near(tile.ground, _SAME_GROUND)
        if ink and ink.is_centred:
            if any(apart(ink, seen) < 1 for kind in kinds for seen in kind.marks):
                return 1.5
            if is_digit(ink):
                return 0.8
        usual = self._usual_seam(kinds, flank)
        if usual is not None and seam + _NO_SEAM < usual / 2:
            return 0
        if any(dist(tile.backing, seen) < _SAME_BACKING for k in kinds for seen in k.backings):
            return 1
        if seam > _NO_SEAM and _recurs(tile, row):
            return 0.9
        if ink and ink.contrast > _STRONG_INK:
            return 0.5 if ink.is_centred and seam > _NO_SEAM else 0
        return 0.7 if kinds else 0.4

    def _usual_seam(self, kinds: list[_Kind], side: Side) -> int | None:
        """One of the weaker, since open and covered cells may share a colour."""
        seen = sorted([seam for kind in kinds for seam in kind.seams.get(_axis(side), ())])
        return seen[len(seen) // 6] if seen else None

    def _near(self, ground: Colour, within: float) -> list[_Kind]:
        return [kind for other, kind in self._kinds.items() if dist(other, ground) < within]

    def _flanks(self, outward: Way) -> list[Side]:
        """The sides that run outwards. Those of a hexagon on the left or right only lean so."""
        square_to = [s for s in self._sides if s[0] * outward[0] + s[1] * outward[1] == 0]
        return square_to or [s for s in self._sides if s[0] * outward[0] > 0 and s[1]]

    def _beyond(self, site: Site, side: Side) -> Tile:
        across, down = side
        return self._tiles[site[0] + across // 6, site[1] + (down > 0) - (down < 0)]

    def _seam(self, site: Site, side: Side, towards: Way = (0, 0)) -> int:
        """How much the grey changes on the way from a cell into its neighbour."""
        levels = self._tiles[site].profile(side, towards)
        levels += self._beyond(site, side).profile((-side[0], -side[1]), towards)
        return max(levels) - min(levels)


def _axis(side: Side) -> Side:
    return abs(side[0]), abs(side[1])


def _recurs(tile: Tile, row: list[Tile]) -> bool:
    alike = sum(dist(tile.backing, other.backing) < _SAME_BACKING for other in row)
    return alike > min(2, len(row) // 3)
