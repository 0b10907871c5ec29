"""The mark in the middle of a tile: a digit, a flag, a mine, or only a pattern of the ground."""

from math import dist
from typing import NamedTuple

from owlsweeper.screenshot.cells.alphabet import SURELY, digit_like, far_from_digits
from owlsweeper.screenshot.cells.glyphs import Glyph
from owlsweeper.screenshot.spacing.lattice import SIDE

Colour = tuple[int, int, int]

STRONG = 30
"""Ink with more contrast than this is no shine or texture."""
SAME_GLYPH, _SAME_COLOUR, _SAME_HEIGHT = 0.36, 60, 3.5
"""Two cuts of one mark differ by less, even in a JPEG. More would join a 5 to a 6."""
_OFF_CENTRE, _FAR_OFF_CENTRE = SIDE / 6, SIDE / 4.5
"""A digit lies no further from the middle than the first, and a flag than the second."""
_LOWEST, _SQUATTEST, _WIDEST_FAINT = SIDE / 7, 0.7, 0.6 * SIDE
"""A digit's least height, also as a share of its width; and the widest faint mark."""


class Ink(NamedTuple):
    """A mark as it was cut out. Sizes are in samples of the tile."""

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
            return self.off_centre <= _FAR_OFF_CENTRE
        return self.off_centre <= _OFF_CENTRE and self.width < _WIDEST_FAINT

    @property
    def is_digit(self) -> bool:
        upright = self.height >= max(_LOWEST, _SQUATTEST * self.width)
        return (
            upright
            and self.off_centre <= _OFF_CENTRE
            and self.is_centred
            and digit_like(self.glyph) is not None
        )

    @property
    def is_surely_a_digit(self) -> bool:
        return self.is_digit and far_from_digits(self.glyph) < SURELY

    def apart(self, other: "Ink") -> float:
        """How much two marks differ, which is under 1 if they are the same."""
        return max(
            dist(self.glyph, other.glyph) / SAME_GLYPH if self.glyph and other.glyph else 1,
            dist(self.colour, other.colour) / _SAME_COLOUR,
            abs(self.height - other.height) / _SAME_HEIGHT,
        )
