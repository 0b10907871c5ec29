"""Where two tiles differ, allowing for either to lie a sample off (Birchfield and Tomasi).

A tile's envelope is the range of each sample and its eight neighbours. Two tiles differ only where
one leaves the other's envelope, so a blurred or shifted edge costs nothing:

    one tile     0   0   9   9   0   0   0   0
    another      0   4   9   4   0   0   7   0
    mismatch     0   0   0   0   0   0   7   0

All the samples are lanes of one integer, as in `planes.py`, with the top bit of each lane spare.
"""

from functools import lru_cache, reduce

from owlsweeper.screenshot.cells.masks import Mask, only
from owlsweeper.screenshot.planes import grey_of, scaled
from owlsweeper.screenshot.spacing.lattice import SIDE

SPECK = 4
"""A mismatch in fewer samples than this is the grain of a JPEG."""
_AREA = SIDE * SIDE
_PLANES = 8
"""Grey, red, green and blue, then their negatives, whose maximum is the others' minimum."""
_SPARE_BITS = int.from_bytes(b"\x80" * _AREA * _PLANES)
_NEGATIVE = bytes([127 - value % 128 for value in range(256)])


def mismatch_of(colours: tuple[bytes, ...], others: tuple[bytes, ...]) -> bytes:
    """For each sample of two tiles, in levels of grey."""
    if colours is others:
        return bytes(_AREA)
    (samples, highest), (other_samples, other_highest) = _envelope(colours), _envelope(others)
    gaps = _larger(_excess(samples, other_highest), _excess(other_samples, highest))
    for planes in (4, 2, 1):
        bits = 8 * _AREA * planes
        gaps = _larger(gaps >> bits, gaps & (1 << bits) - 1)
    return (2 * gaps).to_bytes(_AREA)


@lru_cache(maxsize=1024)
def _envelope(colours: tuple[bytes, ...]) -> tuple[int, int]:
    """A tile's samples, and the highest round each."""
    # A JPEG smears colour but keeps grey sharp, so colour counts for half.
    planes = [scaled(grey_of(*colours), 1 / 2), *[scaled(one, 1 / 4) for one in colours]]
    planes += [plane.translate(_NEGATIVE) for plane in planes]
    shifts = [across + SIDE * down for across in (-1, 0, 1) for down in (-1, 0, 1)]
    return _lanes(planes, 0), reduce(_larger, [_lanes(planes, shift) for shift in shifts])


def worst_of(mismatch: bytes, part: Mask) -> int:
    """The greatest mismatch in a part of a tile, specks aside."""
    return sorted(only(mismatch, part))[-SPECK]


def _lanes(planes: list[bytes], shift: int) -> int:
    """A plane wraps round, since beyond one side of a cell lies the opposite side of the next."""
    return int.from_bytes(b"".join([plane[shift:] + plane[:shift] for plane in planes]))


def _excess(lanes: int, other: int) -> int:
    """Subtraction that stops at 0. A lane keeps its spare bit unless it had to borrow."""
    rest = (lanes | _SPARE_BITS) - other
    kept = rest & _SPARE_BITS
    return rest & kept - (kept >> 7)


def _larger(lanes: int, other: int) -> int:
    return other + _excess(lanes, other)
