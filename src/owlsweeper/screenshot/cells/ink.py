"""The mark in the middle of a tile: a digit, a flag, a mine, or only a pattern of the ground."""

from math import dist
from typing import NamedTuple

from owlsweeper.screenshot.cells.alphabet import SURELY, digit_like, far_from_digits
from owlsweeper.screenshot.cells.glyphs import Glyph
from owlsweeper.screenshot.spacing.lattice import SIDE

Colour = tuple[int, int, int]

STRONG = 30
"""Ink with more contrast than this is no shine or texture."""
_SAME_GLYPH, _SAME_COLOUR, _SAME_HEIGHT = 0.36, 60, 3.5


class Ink(NamedTuple):
    """Its sizes are in samples of the tile."""

    width: float
    height: float
    off_centre: float
    colour: Colour
    contrast: int
    glyph: Glyph
    """Empty unless it is centred."""

    @property
    def is_centred(self) -> bool:
        """Whether it may be a mark. Faint ink all over the cell is a texture."""
        if self.contrast > STRONG:
            return self.off_centre <= SIDE / 4.5
        return self.off_centre <= SIDE / 6 and self.width < 0.6 * SIDE

    @property
    def is_digit(self) -> bool:
        upright = self.height >= max(SIDE / 7, 0.7 * self.width) and self.off_centre <= SIDE / 6
        return upright and self.is_centred and digit_like(self.glyph) is not None

    @property
    def is_surely_a_digit(self) -> bool:
        return self.is_digit and far_from_digits(self.glyph) < SURELY

    def apart(self, other: "Ink") -> float:
        """Under 1 for the same mark."""
        return max(
            dist(self.glyph, other.glyph) / _SAME_GLYPH if self.glyph and other.glyph else 1,
            dist(self.colour, other.colour) / _SAME_COLOUR,
            abs(self.height - other.height) / _SAME_HEIGHT,
        )
