"""Where the cells lie, once their pitch is known.

A *site* is a place on the lattice, whether or not the board reaches it. Its x counts half cells, so
that both shapes go by one rule (doubled coordinates):

    squares    0,0   2,0   4,0        hexagons    0,0   2,0   4,0
               0,1   2,1   4,1                       1,1   3,1   5,1
"""

from functools import cache
from itertools import product
from math import hypot
from typing import Literal, NamedTuple

from owlsweeper.board.grid import Shape
from owlsweeper.screenshot.planes import Plane, Span, slopes
from owlsweeper.screenshot.spacing.pitch import Lead, Pitch

Site = tuple[int, int]
Side = tuple[int, int]
"""A side of a cell, as the way to its middle from the centre, in samples."""
Outline = Shape | Literal["flat hex"]
"""The shape of a cell, as it lies when its digit is upright."""

SIDE = 24
"""A cell is resampled to so many samples each way."""
_HALF = SIDE // 2
_PATCH = 10
"""The side of the patch that the phase is taken from, in cells."""
_AXES = (2, 0), (0, 2)
_RING_WEIGHT = 0.2
_STEEPNESS = bytes([int(4 * min(abs(value - 128), 16) ** 0.5) for value in range(256)])
"""By the root, so that a faint line in every cell counts beside a bold digit in some."""


class Border(NamedTuple):
    """A side and how it runs. The opposite side runs the same way."""

    side: Side
    along: tuple[int, int]
    steps: int
    """How many times `along` leads from the middle to a corner."""


BORDERS = {
    "square": (Border((12, 0), (0, 2), 6), Border((0, 12), (2, 0), 6)),
    "hex": (Border((12, 0), (0, 2), 4), Border((6, -12), (3, 2), 2), Border((6, 12), (-3, 2), 2)),
}


class Lattice(NamedTuple):
    pitch: Pitch
    x: float
    y: float
    """The centre of site 0,0, which lies on the board."""

    def centre(self, site: tuple[float, float]) -> tuple[float, float]:
        return self.x + site[0] * self.pitch.across / 2, self.y + site[1] * self.pitch.down

    def has(self, site: Site) -> bool:
        return (site[0] + (site[1] if self.pitch.shape == "hex" else 0)) % 2 == 0


def reach(shape: Outline, u: float, v: float) -> float:
    """How far out a point of a cell lies, given in samples: 0 at the centre and 1 on the sides."""
    u, v = abs(u - _HALF), abs(v - _HALF)
    u, v = (v, u) if shape == "flat hex" else (u, v)
    return max(u / _HALF, v / _HALF if shape == "square" else (v + u * 2 / 3) / 16)


def lattice_of(grey: Plane, lead: Lead) -> Lattice:
    """The cells of a patch are folded onto one, which is symmetric about its centre.

    It is also symmetric about its corners and the middles of its sides. The centre is the one round
    which the sides cross the least, since they run along lines or through plain ground. A ring
    just inside them counts too, for cells that are round.
    """
    pitch, x, y, _ = lead
    columns, rows = _patch(x, pitch.across, grey.width), _patch(y, pitch.down, grey.height)
    patch = grey.resampled(columns, rows)
    ways = {*_AXES, *[border.along for border in BORDERS[pitch.shape]]}
    folds = {way: _folded(patch, way, pitch.shape) for way in ways}

    def at(fold: list[list[int]], centre: tuple[float, float], du: int, dv: int) -> int:
        row, v = divmod(round(centre[1]) + dv, SIDE)
        return fold[v][
            (round(centre[0]) + du + (_HALF * row if pitch.shape == "hex" else 0)) % SIDE
        ]

    def crossed(centre: tuple[float, float]) -> float:
        total = _RING_WEIGHT * sum(at(folds[way], centre, *p) for way in _AXES for p in _ring(way))
        for border, points in _outline(pitch.shape).items():
            along, through = folds[border.along], folds[(0, 2) if border.along[0] else (2, 0)]
            for du, dv, weight in points:
                total += weight * (at(along, centre, du, dv) - at(through, centre, du, dv) / 3)
        return total

    u = _mirror([sum(column) for column in zip(*folds[2, 0], strict=True)], pitch.shape == "hex")
    v = _mirror([sum(row) for row in folds[0, 2]], False)
    step = _HALF // 2 if pitch.shape == "hex" else _HALF
    u, v = min(product([u + more for more in range(0, SIDE, step)], (v, v + _HALF)), key=crossed)
    first = Lattice(pitch, columns.start + u * columns.step, rows.start + v * rows.step)
    row = round((y - first.y) / pitch.down)
    odd = not first.has((0, row))
    return Lattice(pitch, *first.centre((2 * round((x - first.x) / pitch.across) + odd, row)))


def _mirror(changes: list[int], staggered: bool) -> float:
    """Where a profile of changes, which wraps round, is most nearly its own mirror image."""
    if staggered:
        changes = [a + b for a, b in zip(changes, changes[_HALF:], strict=False)]
    size = len(changes)
    fit = [
        sum(a * changes[(twice - at) % size] for at, a in enumerate(changes))
        for twice in range(size)
    ]
    best = max(range(size), key=fit.__getitem__)
    before, at, after = fit[best - 1], fit[best], fit[(best + 1) % size]
    bend = 2 * at - before - after
    # A change is stored at the second of its two samples, half a sample past where it lies.
    return (best + ((after - before) / (2 * bend) if bend else 0)) / 2 - 0.5


def _patch(middle: float, pitch: float, size: int) -> Span:
    cells = max(min(_PATCH, int(size / pitch)), 1)
    start = max(min(middle - cells * pitch / 2, size - cells * pitch), 0)
    return Span(start, pitch / SIDE, cells * SIDE)


def _folded(patch: Plane, way: tuple[int, int], shape: Shape) -> list[list[int]]:
    """At each sample of a cell, the change in one direction, summed over all the cells."""
    width = patch.width
    change = slopes(patch.data, way[0] + way[1] * width).translate(_STEEPNESS)
    fold = [[0] * SIDE for _ in range(SIDE)]
    for y in range(2, patch.height):
        row = change[y * width : (y + 1) * width]
        stagger = _HALF * (y // SIDE) if shape == "hex" else 0
        sums = [sum(row[(u + stagger) % SIDE :: SIDE]) for u in range(SIDE)]
        fold[y % SIDE] = [a + b for a, b in zip(fold[y % SIDE], sums, strict=True)]
    return fold


@cache
def _ring(way: tuple[int, int]) -> list[tuple[int, int]]:
    """The samples between a digit and the rim of even a round cell."""
    points = product(range(-_HALF, _HALF), repeat=2)
    return [(u, v) for u, v in points if 7 <= hypot(u + 0.5 - way[0] / 2, v + 0.5 - way[1] / 2) < 9]


@cache
def _outline(shape: Shape) -> dict[Border, list[tuple[int, int, float]]]:
    """For each side, the samples on and beside it, which weigh less towards the corners."""
    outline = {}
    for border in BORDERS[shape]:
        (mid_u, mid_v), (du, dv), steps = border
        length, points = du * du + dv * dv, []
        for u, v in product(range(-SIDE, SIDE), repeat=2):
            # A change is stored at the second of its two samples, whose middle is at a half.
            off_u, off_v = u + 0.5 - du / 2 - mid_u, v + 0.5 - dv / 2 - mid_v
            along = abs(off_u * du + off_v * dv) / length / steps
            aside = abs(off_u * dv - off_v * du) / length**0.5 / 4
            if along < 1 and aside < 1:
                points.append((u, v, (1 - along) * (1 - aside)))
        outline[border] = points
    return outline
