"""A tile is the picture of one site, resampled, and what is measured on it.

+--------+
| .    . |     the rim: a strip along each side, where bevels and lines are
|   2    |     the ink: whatever stands out near the middle
| .    . |     the ground: the median colour between the two
+--------+
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import product
from operator import itemgetter

from owlsweeper.board.grid import Shape
from owlsweeper.formats.screenshot.ink import Colour, Ink, ink_on
from owlsweeper.formats.screenshot.lattice import SIDE, SIDES, Lattice, Site, reach
from owlsweeper.formats.screenshot.pixels import Box, Pixels
from owlsweeper.formats.screenshot.planes import Plane, Span, channels, grey_of

Samples = Callable[[bytes], Sequence[int]]
"""Picks some of a tile's samples."""

_BLOCK = 6
"""Tiles are resampled so many each way at a time, and only where they are wanted."""
_RIM = 4
"""How deep the rim is, in samples."""
_RIM_WEIGHT = 0.35


class Tile:
    def __init__(self, shape: Shape, colours: Sequence[bytes]) -> None:
        self._shape, self._colours = shape, colours
        red, green, blue = (_median(_ground(shape)(colour)) for colour in colours)
        self.ground: Colour = (red, green, blue)
        self.grey = grey_of(bytes([red]), bytes([green]), bytes([blue]))[0]

    @cached_property
    def ink(self) -> Ink | None:
        return ink_on(self._shape, self._colours, self.ground)

    @cached_property
    def rim(self) -> dict[tuple[int, int], list[float]]:
        """By the middle of each side: how much lighter than the ground it is, from outside in."""
        grey = grey_of(*self._colours)
        return {
            side: [_median(strip(grey)) - self.grey for strip in strips]
            for side, strips in _strips(self._shape).items()
        }

    @cached_property
    def backing(self) -> tuple[float, ...]:
        """All but the ink, as a point: tiles on the same backing lie close together."""
        return (*self.ground, *[_RIM_WEIGHT * at for side in self.rim.values() for at in side])


class Tiles(dict[Site, Tile]):
    """Past `within`, the picture's last row or column is taken to go on."""

    def __init__(self, pixels: Pixels, lattice: Lattice, within: Box) -> None:
        self.pixels, self.lattice, self.within = pixels, lattice, within
        self._blocks: dict[tuple[int, int], list[Plane]] = {}
        self._tile = cache(Tile)  # a crisp picture has few that differ

    def __missing__(self, site: Site) -> Tile:
        (column, x), (row, y) = divmod(site[0], 2 * _BLOCK), divmod(site[1], _BLOCK)
        if (column, row) not in self._blocks:
            _, across, down = self.lattice.pitch
            left, top = self.lattice.centre((2 * _BLOCK * column - 1, _BLOCK * row - 0.5))
            self._blocks[column, row] = channels(
                self.pixels,
                self.within,
                Span(left, across / SIDE, _BLOCK * SIDE + SIDE // 2),
                Span(top, down / SIDE, _BLOCK * SIDE),
            )
        box = Box(x * SIDE // 2, y * SIDE, x * SIDE // 2 + SIDE, (y + 1) * SIDE)
        colours = tuple(plane.cropped(box).data for plane in self._blocks[column, row])
        self[site] = self._tile(self.lattice.pitch.shape, colours)
        return self[site]


def _median(values: Sequence[int]) -> int:
    return sorted(values)[len(values) // 2]


@cache
def _ground(shape: Shape) -> Samples:
    samples = product(range(SIDE), repeat=2)
    return itemgetter(
        *[v * SIDE + u for v, u in samples if 0.58 < reach(shape, u + 0.5, v + 0.5) < 0.8]
    )


@cache
def _strips(shape: Shape) -> dict[tuple[int, int], list[Samples]]:
    """For the middle two thirds of each side, a line of samples at each depth."""
    strips: dict[tuple[int, int], list[Samples]] = {}
    for ((mid_u, mid_v), (du, dv), steps), way in product(SIDES[shape], (1, -1)):
        strips[way * mid_u, way * mid_v] = []
        for depth in range(_RIM):
            inward = way * (1 - (depth + 0.5) / (SIDE // 2))
            points = [
                (SIDE / 2 + mid_u * inward + du * t, SIDE / 2 + mid_v * inward + dv * t)
                for t in [steps * tenth / 10 for tenth in range(-6, 7)]
            ]
            inside = [int(v) * SIDE + int(u) for u, v in points if 0 <= v < SIDE]
            strips[way * mid_u, way * mid_v].append(itemgetter(*inside))
    return strips
