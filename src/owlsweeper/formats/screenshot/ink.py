"""The mark in the middle of a tile: a digit, a flag, a mine, or only a pattern of the ground."""

from collections.abc import Sequence
from functools import cache
from math import dist
from typing import NamedTuple

from owlsweeper.board.grid import Shape
from owlsweeper.formats.screenshot.alphabet import DIGITS, SURELY, digit_like, likeness
from owlsweeper.formats.screenshot.glyphs import Glyph, glyph_of
from owlsweeper.formats.screenshot.lattice import SIDE
from owlsweeper.formats.screenshot.masks import (
    Mask,
    box_round,
    grown,
    joined,
    only,
    picked,
    rim_lines,
    runs_through,
    within,
)
from owlsweeper.formats.screenshot.planes import Plane, bits_between, blurred, gaps, grey_of

Colour = tuple[int, int, int]

STRONG = 30
"""Ink with more contrast than this is no shine or texture."""
_FAINTEST = 12
"""Less contrast than this is the grain of the picture."""
_SMALLEST = 3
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

    def apart(self, other: "Ink") -> float:
        """Under 1 for the same mark."""
        return max(
            dist(self.glyph, other.glyph) / _SAME_GLYPH if self.glyph and other.glyph else 1,
            dist(self.colour, other.colour) / _SAME_COLOUR,
            abs(self.height - other.height) / _SAME_HEIGHT,
        )


def ink_on(shape: Shape, colours: Sequence[bytes], ground: Colour) -> Ink | None:
    """The patches that differ from the ground and reach the middle.

    The threshold has hysteresis: a faint stroke counts where it is joined to a strong one.
    """
    strength = grey_of(*map(gaps, colours, ground))
    if (contrast := _peak(shape, strength)) < _FAINTEST:
        return None
    grey, level = grey_of(*colours), grey_of(*[bytes([part]) for part in ground])[0]
    if _is_texture(shape, colours, contrast):
        return None
    solid = bits_between(strength, contrast * 3 // 5, 255)
    # A JPEG smears colour but keeps grey sharp, so grey alone is used where it shows all the mark.
    in_grey, middle = gaps(grey, level), solid & within(shape, 0.7)
    unseen = middle & bits_between(in_grey, 0, contrast // 4)
    if _peak(shape, in_grey) > 0.6 * contrast and 12 * unseen.bit_count() < middle.bit_count():
        strength, contrast = in_grey, _peak(shape, in_grey)
    strong, faint = (bits_between(strength, round(contrast * s), 255) for s in (0.5, 0.3))

    def ink_of(mask: Mask) -> Ink | None:
        if not mask:
            return None
        box = box_round(mask)
        width, height = box.right - box.left, box.bottom - box.top
        if max(width, height) < _SMALLEST:
            return None
        off_centre = max(abs(box.left + box.right - SIDE), abs(box.top + box.bottom - SIDE)) / 2
        if runs_through(strong, box):  # the line of a frame would pass for a 1
            off_centre = SIDE
        body = mask & solid or mask
        red, green, blue = (sum(only(colour, body)) // body.bit_count() for colour in colours)
        ink = Ink(width, height, off_centre, (red, green, blue), contrast, ())
        if not ink.is_centred:
            return ink
        glyphs = [
            _glyph(strength, contrast, grown(mask), mask),
            *_tones(grey, level, contrast, mask),
        ]
        return ink._replace(glyph=min(glyphs, key=_far_from_digits) if glyphs[1:] else glyphs[0])

    ink = ink_of(_clear_of_the_rim(shape, strong, faint))
    if ink and contrast > STRONG and not (ink.is_digit and _far_from_digits(ink.glyph) < SURELY):
        # A shine may have joined a digit to the rim. If so, the strongest ink stands free.
        core = joined(solid & within(shape, 0.4), solid & within(shape, 0.8))
        inner = None if core & ~within(shape, 0.7) else ink_of(core)
        if inner and inner.is_digit and _far_from_digits(inner.glyph) < SURELY:
            return inner if 2 * inner.width > 0.7 * inner.height else ink  # not a flag's pole
    return ink


def _is_texture(shape: Shape, colours: Sequence[bytes], contrast: int) -> bool:
    """A halftone or a dither is gone in a blur, and a stroke is not."""

    def spread(samples: bytes) -> int:
        middle = picked(samples, within(shape, 0.6))
        return max(middle) - min(middle)

    boldest = max(colours, key=spread)
    return spread(blurred(Plane(boldest, SIDE))) < max(_FAINTEST, contrast / 4) <= spread(boldest)


def _clear_of_the_rim(shape: Shape, strong: Mask, faint: Mask) -> Mask:
    """A mark that touches the rim would take it along. Then less is asked for, and less again."""
    unlined, outer = ~rim_lines(faint), ~within(shape, 0.8)

    def mark(inked: Mask, reach: float) -> Mask:
        return joined(
            strong & unlined & within(shape, 0.45), inked & unlined & within(shape, reach)
        )

    if ((mask := mark(faint, 0.9)) & outer).bit_count() < SIDE:
        return mask
    if ((mask := mark(strong, 0.9)) & outer).bit_count() < (SIDE if shape == "hex" else 2 * SIDE):
        return mask
    return mark(strong, 0.75)


def _far_from_digits(glyph: Glyph) -> float:
    return min([likeness(glyph)[digit] for digit in DIGITS])


def _peak(shape: Shape, strength: bytes) -> int:
    return sorted(picked(strength, within(shape, 0.55)))[-4]


def _tones(grey: bytes, level: int, contrast: int, mask: Mask) -> list[Glyph]:
    """A digit with an outline or a shadow reads as one blot, so each tone is tried alone."""
    step, whole = max(contrast // 3, 1), box_round(mask)
    parts = [mask & bits_between(grey, *ends) for ends in ((level + step, 255), (0, level - step))]
    if 5 * min(part.bit_count() for part in parts) < mask.bit_count():
        return []
    strength = gaps(grey, level)
    return [
        _glyph(strength, max(only(strength, part)), part, part)
        for part, box in zip(parts, map(box_round, parts), strict=True)
        # The pole of a flag is a tone of its own too, but a narrow one.
        if box.right - box.left > 0.6 * (whole.right - whole.left)
        and box.bottom - box.top > 0.7 * (whole.bottom - whole.top)
    ]


def _glyph(strength: bytes, contrast: int, kept: Mask, mask: Mask) -> Glyph:
    return glyph_of(Plane(only(strength.translate(_ramp(contrast)), kept), SIDE), box_round(mask))


@cache
def _ramp(contrast: int) -> bytes:
    """Faint ink and strong ink come out alike, and a soft edge stays soft."""
    return bytes([max(0, min(255, round(400 * v / contrast) - 70)) for v in range(256)])
