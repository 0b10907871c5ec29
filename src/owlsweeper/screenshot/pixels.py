"""A decoded picture. The page or Pillow decodes the file, and the reader takes it from here."""

from dataclasses import dataclass
from typing import NamedTuple

MOST_PIXELS = 4_200_000
"""A decoder shrinks a larger picture to this, which holds a phone's screen as it is."""


class Box(NamedTuple):
    """In pixels from the top left. `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True)
class Pixels:
    width: int
    height: int
    rgb: bytes
    """Three bytes a pixel, row by row. What was transparent lies on white."""
