"""A tile is the picture of one site, resampled, and what is measured on it.

+--------+
| .    . |     the rim: a strip along each side, where bevels and lines are
|   2    |     the ink: whatever stands out near the middle
| .    . |     the ground: the colour of the plainest ring between the two
+--------+
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from math import dist, hypot
from operator import itemgetter

from owlsweeper.board.grid import Shape
from owlsweeper.screenshot.cells.alphabet import CLEARLY, DIGITS, SURELY, likeness
from owlsweeper.screenshot.cells.cutout import ink_on
from owlsweeper.screenshot.cells.envelope import mismatch_of
from owlsweeper.screenshot.cells.ground import (
    Samples,
    commonest,
    plainest_ring,
    rings_of,
    spread_of,
)
from owlsweeper.screenshot.cells.ink import STRONG, Colour, Ink
from owlsweeper.screenshot.cells.masks import Mask, disc, picked
from owlsweeper.screenshot.pixels import Box, Pixels
from owlsweeper.screenshot.planes import (
    Plane,
    Span,
    bits_between,
    channels,
    gaps,
    grey_of,
)
from owlsweeper.screenshot.spacing.lattice import BORDERS, SIDE, Lattice, Side, Site
from owlsweeper.screenshot.work import median

Backing = tuple[float, ...]
Pattern = tuple[float, ...]
"""Samples less their mean and scaled to length 1, for normalised cross-correlation."""
CloseUp = Callable[[], Sequence[bytes] | None]
"""Gives the middle of the cell as a tile of its own, if the picture has more detail to show."""

_BLOCK = 6
"""Tiles are resampled so many each way at a time, and only where they are wanted."""
_RIM = 4
"""How deep the rim is, in samples."""
_RIM_WEIGHT = 0.35
_SMALL = 12
"""A mark that keeps within so many samples is looked at again, from nearer."""
_CLOSE_UP = 0.65
"""The share of a cell that holds its mark and none of its rim."""


class Tile:
    def __init__(
        self, shape: Shape, colours: tuple[bytes, ...], close_up: CloseUp, turned: bool = False
    ) -> None:
        self._turned = turned
        self._shape, self._colours, self._close_up = shape, colours, close_up
        self._profiles: dict[tuple[Side, Side], list[int]] = {}
        self._ring = plainest_ring(shape, colours)
        self.ground = self._colour_of(self._ring)
        if self._ring is not rings_of(shape)[0]:
            # A fat digit fills a whole ring, and the true ground is outside it.
            self._try_ground(rings_of(shape)[-1], 2 * STRONG, "23568", SURELY)
        if spread_of(self._ring, colours) > STRONG:
            # Between a large digit and a shadow, no ring is plain.
            self._try_ground(commonest(shape, self._grey), STRONG, DIGITS, CLEARLY)

    @cached_property
    def ink(self) -> Ink | None:
        ink = self._ink_on(self.ground)
        if ink and ink.is_centred and max(ink.width, ink.height) + 2 * ink.off_centre < _SMALL:
            near = (closer := self._close_up()) and ink_on(
                "square", self._upright(closer), self.ground
            )
            if near and near.is_centred:
                return ink._replace(glyph=near.glyph, colour=near.colour, contrast=near.contrast)
        return ink

    @cached_property
    def pattern(self) -> Pattern:
        return self.pattern_at(0, 0)

    def pattern_at(self, across: int, down: int) -> Pattern:
        """The pattern of a disc that lies so many samples off the middle."""
        parts = [picked(colour, disc(_CLOSE_UP, across, down)) for colour in self._colours]
        means = [sum(part) / len(part) for part in parts]
        rises = [value - mean for part, mean in zip(parts, means, strict=True) for value in part]
        length = hypot(*rises) or 1
        return tuple([rise / length for rise in rises])

    @property
    def is_marked(self) -> bool:
        return self.ink is not None and self.ink.contrast > STRONG / 2

    def mismatch(self, other: "Tile") -> bytes:
        return mismatch_of(self._colours, other._colours)

    def colour_at(self, mask: Mask) -> Colour:
        return self._colour_of(partial(picked, mask=mask))

    def grey_at(self, mask: Mask) -> bytes:
        return picked(self._grey, mask)

    def where(self, colour: Colour, near: int) -> Mask:
        return bits_between(grey_of(*map(gaps, self._colours, colour)), 0, near)

    def _ink_on(self, ground: Colour) -> Ink | None:
        outline = "flat hex" if self._turned else self._shape
        return ink_on(outline, self._upright(self._colours), ground)

    def _upright(self, colours: Sequence[bytes]) -> Sequence[bytes]:
        return [Plane(c, SIDE).transposed().data for c in colours] if self._turned else colours

    def _colour_of(self, ring: Samples) -> Colour:
        red, green, blue = (median(ring(colour)) for colour in self._colours)
        return red, green, blue

    def _try_ground(self, samples: Samples, least: int, digits: str, near: float) -> None:
        """Takes the samples' colour for the ground, if one of `digits` then stands out on it."""
        ground = self._colour_of(samples)
        if dist(ground, self.ground) > least and not (self.ink and self.ink.is_surely_a_digit):
            ink = self._ink_on(ground)
            if ink and ink.glyph and min(likeness(ink.glyph)[digit] for digit in digits) < near:
                self._ring, self.ground, self.ink = samples, ground, ink

    @cached_property
    def _grey(self) -> bytes:
        return grey_of(*self._colours)

    def profile(self, side: Side, towards: Side = (0, 0)) -> list[int]:
        """The grey of the rim from outside in: half way along a side, or towards one end."""
        if (side, towards) not in self._profiles:
            strips = _strips(self._shape, side, towards)
            self._profiles[side, towards] = [_middling(strip(self._grey)) for strip in strips]
        return self._profiles[side, towards]

    @cached_property
    def backing(self) -> Backing:
        """All but the ink, as a point: tiles on the same backing lie close together."""
        level = median(self._ring(self._grey))
        rim = [grey - level for side in sides_of(self._shape) for grey in self.profile(side)]
        return (*self.ground, *[_RIM_WEIGHT * at for at in rim])


class Tiles(dict[Site, Tile]):
    """The tile at each site, made on demand. Past the picture's edge, its last pixels repeat."""

    def __init__(self, pixels: Pixels, lattice: Lattice, turned: bool = False) -> None:
        """If `turned`, the pixels are the picture's transpose, and ink is transposed back."""
        self.pixels, self.lattice, self.turned = pixels, lattice, turned
        self._blocks: dict[tuple[int, int], list[Plane]] = {}
        self._distinct: dict[tuple[bytes, ...], Tile] = {}  # a crisp picture has few

    @property
    def distinct(self) -> int:
        return len(self._distinct)

    def __missing__(self, site: Site) -> Tile:
        (column, x), (row, y) = divmod(site[0], 2 * _BLOCK), divmod(site[1], _BLOCK)
        if (column, row) not in self._blocks:
            _, across, down = self.lattice.pitch
            left, top = self.lattice.centre((2 * _BLOCK * column - 1, _BLOCK * row - 0.5))
            self._blocks[column, row] = channels(
                self.pixels,
                Span(left, across / SIDE, _BLOCK * SIDE + SIDE // 2),
                Span(top, down / SIDE, _BLOCK * SIDE),
            )
        box = Box(x * SIDE // 2, y * SIDE, x * SIDE // 2 + SIDE, (y + 1) * SIDE)
        colours = tuple(plane.cropped(box).data for plane in self._blocks[column, row])
        if colours not in self._distinct:
            shape = self.lattice.pitch.shape
            self._distinct[colours] = Tile(
                shape, colours, partial(self._close_up, site), self.turned
            )
        self[site] = self._distinct[colours]
        return self[site]

    def _close_up(self, site: Site) -> list[bytes] | None:
        size = _CLOSE_UP * max(self.lattice.pitch.across, self.lattice.pitch.down)
        if size < SIDE * _CLOSE_UP:
            return None
        across, down = (Span(at - size / 2, size / SIDE, SIDE) for at in self.lattice.centre(site))
        return [plane.data for plane in channels(self.pixels, across, down)]


def _middling(values: Sequence[int]) -> int:
    """The interquartile mean: a dotted line counts, and the tip of a digit does not."""
    spare = len(values) // 4
    return sum(sorted(values)[spare : len(values) - spare]) // (len(values) - 2 * spare)


@cache
def sides_of(shape: Shape) -> list[Side]:
    return [(way * u, way * v) for (u, v), _, _ in BORDERS[shape] for way in (1, -1)]


@cache
def _strips(shape: Shape, side: Side, towards: Side) -> list[Samples]:
    """A line of samples at each depth, clear of the corners."""
    _, (du, dv), steps = BORDERS[shape][sides_of(shape).index(side) // 2]
    lean = du * towards[0] + dv * towards[1] if shape == "square" else 0
    tenths = range(4, 8) if lean > 0 else range(-7, -3) if lean < 0 else range(-6, 7)
    strips: list[Samples] = []
    for depth in range(_RIM):
        inward = 1 - (depth + 0.5) / (SIDE // 2)
        points = [
            (SIDE / 2 + side[0] * inward + du * t, SIDE / 2 + side[1] * inward + dv * t)
            for t in [steps * tenth / 10 for tenth in tenths]
        ]
        strips.append(itemgetter(*[int(v) * SIDE + int(u) for u, v in points if 0 <= v < SIDE]))
    return strips
