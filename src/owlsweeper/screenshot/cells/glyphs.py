"""The shape of a mark, as a histogram of oriented gradients (HOG).

The mark is scaled to one size. Each part of it then counts which way its outline faces there, and
that changes little with the typeface or the weight of the stroke. A 2 and a 5 have the same bars,
but their outlines face left and right in opposite corners.
"""

from functools import cache
from itertools import product
from math import atan2, hypot, pi, sqrt
from struct import unpack

from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.planes import Plane, Span, slopes

Glyph = tuple[float, ...]
"""Of length 1, so two glyphs lie from 0 to 1.4 apart by `math.dist`."""

_WIDE, _HIGH = 12, 16
_MARGIN = 2
_STRIDE = _WIDE + 2 * _MARGIN
_ZONES_ACROSS, _ZONES_DOWN, _WAYS = 3, 5, 8
_BINS, _LANE = _ZONES_ACROSS * _ZONES_DOWN * _WAYS, 32
_FIRST = (_MARGIN - 1) * (_STRIDE + 1)
_LEVEL = 16
_COARSELY = bytes([(slope + 4) // 8 for slope in range(256)])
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
    across, down = (slopes(scaled, step).translate(_COARSELY) for step in (2, 2 * _STRIDE))
    # A slope is stored at the second of its two samples.
    facings = map(_facing, across[_FIRST + 1 :], down[_FIRST + _STRIDE :])
    total = sum(
        [facing * zones for facing, zones in zip(facings, _zones(), strict=False) if facing]
    )
    counts = unpack(f"<{_BINS}I", total.to_bytes(4 * _BINS, "little"))
    whole = sum(counts) or 1
    return tuple([sqrt(count / whole) for count in counts])


def _span(middle: float, size: float, samples: int) -> Span:
    step, all_samples = size / samples, samples + 2 * _MARGIN
    return Span(middle - step * all_samples / 2, step, all_samples)


@cache
def _facing(across: int, down: int) -> int:
    """A gradient shared between the two nearest of the eight ways, with a lane for each way."""
    rise, fall = across - _LEVEL, down - _LEVEL
    way, part = divmod(atan2(fall, rise) / (2 * pi) * _WAYS, 1)
    shares = ((int(way), 1 - part), (int(way) + 1, part))
    return sum(
        round(32 * hypot(rise, fall) * share) << _LANE * (at % _WAYS) for at, share in shares
    )


@cache
def _zones() -> list[int]:
    """For each sample, its shares in the nearest zones. Times a facing, that fills their bins."""

    def shares(at: int, samples: int, zones: int) -> list[tuple[int, float]]:
        place = min(max((at + 0.5) / (samples + 2) * zones - 0.5, 0), zones - 1)
        return [(zone, 1 - abs(zone - place)) for zone in range(zones) if abs(zone - place) < 1]

    return [
        sum(
            round(64 * down * across) << _LANE * _WAYS * (row * _ZONES_ACROSS + column)
            for row, down in shares(y, _HIGH, _ZONES_DOWN)
            for column, across in shares(x, _WIDE, _ZONES_ACROSS)
        )
        for y, x in product(range(_HIGH + 2), range(_STRIDE))
    ]
