"""The shape of a mark, as a histogram of oriented gradients (HOG).

The mark is scaled to one size. Each part of it then counts which way its outline faces there, and
that changes little with the typeface or the weight of the stroke. A 2 and a 5 have the same bars,
but their outlines face left and right in opposite corners.
"""

from functools import cache
from itertools import product
from math import atan2, hypot, pi, sqrt

from owlsweeper.formats.screenshot.pixels import Box
from owlsweeper.formats.screenshot.planes import Plane, Span

Glyph = tuple[float, ...]
"""Of length 1, so two glyphs lie from 0 to 1.4 apart by `math.dist`."""

_WIDE, _HIGH = 12, 16
_MARGIN = 2
_STRIDE = _WIDE + 2 * _MARGIN
_ZONES_ACROSS, _ZONES_DOWN, _WAYS = 3, 5, 8
_NARROWEST = 0.5
"""A mark narrower than this share of its height is not stretched: a 1 may be a plain bar."""


def glyph_of(ink: Plane, box: Box) -> Glyph:
    """`ink` runs from 0 to 255, and is 0 round the box."""
    high = box.bottom - box.top
    wide = max(box.right - box.left, high * _NARROWEST)
    high_enough = max(high, wide * _NARROWEST)
    scaled = ink.resampled(
        _span((box.left + box.right) / 2, wide, _WIDE),
        _span((box.top + box.bottom) / 2, high_enough, _HIGH),
    ).data
    counts = [0.0] * (_ZONES_ACROSS * _ZONES_DOWN * _WAYS)
    for at, zones in _zones():
        rise = (scaled[at + 1] - scaled[at - 1] + 8) // 16
        fall = (scaled[at + _STRIDE] - scaled[at - _STRIDE] + 8) // 16
        if rise or fall:
            way, next_way, size, next_size = _facing(rise, fall)
            for zone, share in zones:
                counts[zone + way] += share * size
                counts[zone + next_way] += share * next_size
    total = sum(counts) or 1
    return tuple([sqrt(count / total) for count in counts])


def _span(middle: float, size: float, samples: int) -> Span:
    step, all_samples = size / samples, samples + 2 * _MARGIN
    return Span(middle - step * all_samples / 2, step, all_samples)


@cache
def _facing(rise: int, fall: int) -> tuple[int, int, float, float]:
    """The two nearest of the eight ways, and how much of the gradient goes to each."""
    way, part = divmod(atan2(fall, rise) / (2 * pi) * _WAYS, 1)
    size = hypot(rise, fall)
    return int(way) % _WAYS, int(way + 1) % _WAYS, size * (1 - part), size * part


@cache
def _zones() -> list[tuple[int, list[tuple[int, float]]]]:
    """For each sample, its shares in the zones nearest to it."""

    def shares(at: int, samples: int, zones: int) -> list[tuple[int, float]]:
        place = min(max((at + 0.5) / (samples + 2) * zones - 0.5, 0), zones - 1)
        return [(z, 1 - abs(z - place)) for z in range(zones) if abs(z - place) < 0.9]

    return [
        (
            (y + _MARGIN - 1) * _STRIDE + x + _MARGIN - 1,
            [
                ((row * _ZONES_ACROSS + column) * _WAYS, down * across)
                for row, down in shares(y, _HIGH, _ZONES_DOWN)
                for column, across in shares(x, _WIDE, _ZONES_ACROSS)
            ],
        )
        for y, x in product(range(_HIGH + 2), range(_WIDE + 2))
    ]
