"""Sets of a tile's samples, each as one integer with the top left sample as its highest bit."""

from functools import cache, reduce
from itertools import compress, product
from math import hypot
from operator import or_

from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.spacing.lattice import SIDE, Outline, reach

Mask = int

_AREA = SIDE * SIDE
_ROWS = [((1 << SIDE) - 1) << SIDE * (SIDE - 1 - v) for v in range(SIDE)]
_COLUMNS = [sum(1 << SIDE * v for v in range(SIDE)) << SIDE - 1 - u for u in range(SIDE)]
_NEAR_A_SIDE = [
    line for lines in (_ROWS, _COLUMNS) for line in lines[: SIDE // 6] + lines[-SIDE // 6 :]
]
_AS_BYTES = bytes.maketrans(b"01", b"\0\xff")


@cache
def within(shape: Outline, limit: float) -> Mask:
    """The samples that lie no further out than this share of the way to the sides."""
    samples = product(range(SIDE), repeat=2)
    return int("".join("01"[reach(shape, u + 0.5, v + 0.5) < limit] for v, u in samples), 2)


@cache
def disc(limit: float, across: int, down: int) -> Mask:
    """The samples within a circle, whose centre is so many samples off the middle."""
    samples = product(range(1 - SIDE, SIDE, 2), repeat=2)
    return int(
        "".join("01"[hypot(u - 2 * across, v - 2 * down) < limit * SIDE] for v, u in samples), 2
    )


def strip(way: tuple[int, int], first: int, last: int) -> Mask:
    """Some of the lines of samples that are met on going through a tile that way."""
    lines = (_COLUMNS if way[0] else _ROWS)[:: sum(way)]
    return sum(lines[first:last])


def only(samples: bytes, mask: Mask) -> bytes:
    """The samples, with 0 for those outside the mask."""
    return (int.from_bytes(samples) & int.from_bytes(_as_bytes(mask))).to_bytes(_AREA)


def picked(samples: bytes, mask: Mask) -> bytes:
    return bytes(compress(samples, _as_bytes(mask)))


def _as_bytes(mask: Mask) -> bytes:
    return format(mask & (1 << _AREA) - 1, f"0{_AREA}b").encode().translate(_AS_BYTES)


def grown(mask: Mask) -> Mask:
    """The mask dilated by a sample. One that touches a side wraps round to the other."""
    mask |= mask << 1 | mask >> 1
    return mask | mask << SIDE | mask >> SIDE


def joined(mask: Mask, through: Mask) -> Mask:
    """A flood fill."""
    while (more := grown(mask) & through) != mask:
        mask = more
    return mask


def box_round(mask: Mask) -> Box:
    columns = [u for u, column in enumerate(_COLUMNS) if mask & column]
    rows = [v for v, row in enumerate(_ROWS) if mask & row]
    return Box(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)


def rim_lines(mask: Mask) -> Mask:
    """The rows and columns near the sides that the mask fills from end to end, or nearly."""
    return reduce(or_, [line for line in _NEAR_A_SIDE if (mask & line).bit_count() > SIDE - 3], 0)


def runs_through(mask: Mask, box: Box) -> bool:
    """Whether a narrow box holds part of a line that goes from the tile's top to its bottom."""
    columns = _COLUMNS[box.left : box.right]
    return len(columns) < SIDE // 2 and any(mask & column == column for column in columns)
