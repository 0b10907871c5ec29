"""A decoded picture. The page or Pillow decodes the file, and the reader takes it from here."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

MOST_PIXELS = 4_200_000
"""A decoder shrinks a larger picture to this, which holds a phone's screen as it is."""


class Box(NamedTuple):
    """In pixels from the top left. `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def transposed(self) -> "Box":
        return Box(self.top, self.left, self.bottom, self.right)


@dataclass(frozen=True)
class Pixels:
    width: int
    height: int
    rgb: bytes
    """Three bytes a pixel, row by row. What was transparent lies on white."""

    def transposed(self) -> "Pixels":
        rgb, line = bytearray(len(self.rgb)), 3 * self.height
        for x, colour in product(range(self.width), range(3)):
            column = self.rgb[3 * x + colour :: 3 * self.width]
            rgb[x * line + colour : (x + 1) * line : 3] = column
        return Pixels(self.height, self.width, bytes(rgb))
