"""Arithmetic on whole rows of pixels, with no loop over the pixels themselves.

A plane is bytes, row by row. Read as one long integer, a row can be added to another or scaled in a
single step, so long as no sum outgrows its lane (SIMD within a register):

    lanes of 16 bits     | 0, 200 | 0, 17 | ...   times 64
                       + | 0, 100 | 0, 21 | ...   times 192
    the high bytes       | 125    | 20    | ...   are the weighted mean of the two rows
"""

from functools import cache, lru_cache
from math import ceil, floor
from typing import NamedTuple

from owlsweeper.screenshot.pixels import Box, Pixels


class Span(NamedTuple):
    """Equal steps along one axis of a picture, in pixels."""

    start: float
    step: float
    samples: int


class Plane(NamedTuple):
    data: bytes
    width: int

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    def transposed(self) -> "Plane":
        data, width = self
        return Plane(b"".join([data[x::width] for x in range(width)]), self.height)

    def cropped(self, box: Box) -> "Plane":
        data, width = self
        starts = range(box.top * width, box.bottom * width, width)
        rows = [data[start + box.left : start + box.right] for start in starts]
        return Plane(b"".join(rows), box.right - box.left)

    def rows_resampled(self, span: Span) -> "Plane":
        """Each new row is the mean of those that it covers. Past the ends, the last row goes on."""
        data, width = self
        last, wide = self.height - 1, bytearray(2 * width)
        half = int.from_bytes(b"\x80\0" * width, "little")
        rows, held, lanes = [], -1, 0
        for weights in _weights(span):
            total = half
            for y, weight in weights:
                if (y := 0 if y < 0 else last if y > last else y) != held:
                    wide[::2] = data[y * width : (y + 1) * width]
                    held, lanes = y, int.from_bytes(wide, "little")
                total += lanes * weight
            rows.append(total.to_bytes(2 * width, "little")[1::2])
        return Plane(b"".join(rows), width)

    def resampled(self, across: Span, down: Span) -> "Plane":
        return self.rows_resampled(down).transposed().rows_resampled(across).transposed()


@lru_cache(maxsize=512)
def _weights(span: Span) -> list[list[tuple[int, int]]]:
    """For each step, the pixels under it and their shares of 256."""
    reach, found = max(span.step, 1), []
    for index in range(span.samples):
        low = span.start + (index + 0.5) * span.step - reach / 2
        shares, given = [], 0
        for at in range(floor(low), ceil(low + reach)):
            so_far = round(256 * min(at + 1 - low, reach) / reach)
            shares.append((at, so_far - given))
            given = so_far
        found.append(shares)
    return found


def scaled(data: bytes, share: float) -> bytes:
    return data.translate(_scaled(share))


@cache
def _scaled(share: float) -> bytes:
    return bytes([int(value * share) for value in range(256)])


def grey_of(red: bytes, green: bytes, blue: bytes) -> bytes:
    shares = zip((red, green, blue), (0.3, 0.5, 0.2), strict=True)
    total = sum(int.from_bytes(data.translate(_scaled(share))) for data, share in shares)
    return total.to_bytes(len(red))


def gaps(data: bytes, level: int) -> bytes:
    """How far each byte is from a level."""
    return data.translate(_gaps_from(level))


@cache
def _gaps_from(level: int) -> bytes:
    return bytes([abs(value - level) for value in range(256)])


def blurred(plane: Plane) -> bytes:
    """The mean of each three by three. The outermost pixels come out wrong."""
    data = plane.data
    for step in (1, plane.width):
        thirds = data.translate(_scaled(1 / 3))
        shifted = (thirds, thirds[step:] + thirds[:step], thirds[-step:] + thirds[:-step])
        data = sum(map(int.from_bytes, shifted)).to_bytes(len(data))
    return data


def slopes(data: bytes, offset: int) -> bytes:
    """Half the rise to each byte from the one `offset` before it, plus 128."""
    halves = data.translate(_scaled(0.5))
    return _less(halves, halves[:offset] + halves[:-offset])


def _less(halves: bytes, others: bytes) -> bytes:
    """The difference of each two bytes, plus 128 so that none borrows from the next."""
    level = int.from_bytes(b"\x80" * len(halves))
    return (level + int.from_bytes(halves) - int.from_bytes(others)).to_bytes(len(halves))


def bits_between(data: bytes, least: int, most: int) -> int:
    """A bit for each byte, the first one highest, that is set where the byte is in the range."""
    return int(data.translate(_digits(least, most)), 2)


@cache
def _digits(least: int, most: int) -> bytes:
    return bytes([b"01"[least <= value <= most] for value in range(256)])


def channels(pixels: Pixels, across: Span, down: Span) -> list[Plane]:
    """The red, green and blue of a part of the picture, resampled."""
    left, right = _covered(across, pixels.width)
    top, bottom = _covered(down, pixels.height)
    part = Plane(pixels.rgb, 3 * pixels.width).cropped(Box(3 * left, top, 3 * right, bottom))
    columns = part.rows_resampled(down._replace(start=down.start - top)).transposed()
    # A column's three colours now lie end to end, so they are resampled as one row.
    by_pixel = Plane(columns.data, 3 * down.samples)
    data = by_pixel.rows_resampled(across._replace(start=across.start - left)).transposed().data
    size = across.samples * down.samples
    return [Plane(data[c * size : (c + 1) * size], across.samples) for c in range(3)]


def _covered(span: Span, size: int) -> tuple[int, int]:
    first = min(max(floor(span.start) - 1, 0), size - 1)
    return first, min(max(ceil(span.start + span.step * span.samples) + 1, first + 1), size)
