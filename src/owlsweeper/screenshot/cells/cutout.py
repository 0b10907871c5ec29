"""Cutting the ink out of a tile: the patches that differ from the ground and reach the middle.

The threshold has hysteresis: a faint stroke counts where it is joined to a strong one.
"""

from collections.abc import Sequence
from functools import cache

from owlsweeper.screenshot.cells.alphabet import far_from_digits
from owlsweeper.screenshot.cells.glyphs import Glyph, glyph_of
from owlsweeper.screenshot.cells.ink import Colour, Ink
from owlsweeper.screenshot.cells.masks import (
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
from owlsweeper.screenshot.planes import Plane, bits_between, blurred, gaps, grey_of
from owlsweeper.screenshot.spacing.lattice import SIDE, Outline

_FAINTEST = 12
"""Less contrast than this is the grain of the picture."""
_SMALLEST = 3
_WHOLE = 0.65
"""A tone that spans less of a mark, such as a flag's pole, would pass for a 1."""
_FAINT, _HALF, _SOLID = 0.3, 0.5, 0.6
"""Shares of a mark's contrast. Lower joins a digit to its rim, and higher breaks thin strokes."""
_HEART, _MIDDLE, _BODY, _RIM, _SEAM = 0.45, 0.55, 0.7, 0.8, 0.9
"""Shares of the way to a cell's sides. Every mark reaches the heart, and few reach the rim."""


def ink_on(shape: Outline, colours: Sequence[bytes], ground: Colour) -> Ink | None:
    strength = grey_of(*map(gaps, colours, ground))
    contrast = _peak(shape, strength)
    if contrast < _FAINTEST or _is_texture(shape, colours, contrast):
        return None
    cutter = _Cutter(shape, colours, ground, strength)
    return cutter.ink(cutter.clear_of_the_rim())


class _Cutter:
    def __init__(
        self, shape: Outline, colours: Sequence[bytes], ground: Colour, strength: bytes
    ) -> None:
        """`strength` is how far each sample is from the ground, in colour."""
        self._shape, self._colours = shape, colours
        self._grey, self._level = grey_of(*colours), grey_of(*[bytes([part]) for part in ground])[0]
        contrast = _peak(shape, strength)
        self._solid = bits_between(strength, int(_SOLID * contrast), 255)
        # A JPEG smears colour but keeps grey sharp, so grey is used where it shows all the mark.
        in_grey, middle = gaps(self._grey, self._level), self._solid & within(shape, _BODY)
        unseen = middle & bits_between(in_grey, 0, contrast // 4)
        shows_all = 12 * unseen.bit_count() < middle.bit_count()
        if _peak(shape, in_grey) > _SOLID * contrast and shows_all:
            strength, contrast = in_grey, _peak(shape, in_grey)
        self._strength, self._contrast = strength, contrast
        self._strong = bits_between(strength, round(_HALF * contrast), 255)
        self._faint = bits_between(strength, round(_FAINT * contrast), 255)

    def clear_of_the_rim(self) -> Mask:
        """The mark alone. If it touches the rim, only its strong ink, or else only its body."""
        shape = self._shape
        unlined, outer = ~rim_lines(self._faint), ~within(shape, _RIM)
        middle = self._strong & unlined & within(shape, _HEART)
        for inked, most in (
            (self._faint, SIDE),
            (self._strong, 2 * SIDE if shape == "square" else SIDE),
        ):
            mask = joined(middle, inked & unlined & within(shape, _SEAM))
            if (mask & outer).bit_count() < most:
                return mask
        return joined(middle, self._strong & unlined & within(shape, (_BODY + _RIM) / 2))

    def ink(self, mask: Mask) -> Ink | None:
        if not mask:
            return None
        box = box_round(mask)
        width, height = box.right - box.left, box.bottom - box.top
        if max(width, height) < _SMALLEST:
            return None
        off_centre = max(abs(box.left + box.right - SIDE), abs(box.top + box.bottom - SIDE)) / 2
        if runs_through(self._strong, box):  # the line of a frame would pass for a 1
            off_centre = SIDE
        body = mask & self._solid or mask
        red, green, blue = (sum(only(part, body)) // body.bit_count() for part in self._colours)
        ink = Ink(width, height, off_centre, (red, green, blue), self._contrast, ())
        if not ink.is_centred:
            return ink
        whole, tones = _glyph(self._strength, self._contrast, grown(mask), mask), self._tones(mask)
        return ink._replace(glyph=min([whole, *tones], key=far_from_digits) if tones else whole)

    def _tones(self, mask: Mask) -> list[Glyph]:
        """A digit with an outline or a shadow reads as one blot, so each tone is tried alone."""
        step, whole = max(self._contrast // 3, 1), box_round(mask)
        lighter = mask & bits_between(self._grey, self._level + step, 255)
        darker = mask & bits_between(self._grey, 0, self._level - step)
        if 5 * min(lighter.bit_count(), darker.bit_count()) < mask.bit_count():
            return []
        strength = gaps(self._grey, self._level)
        return [
            _glyph(strength, max(only(strength, tone)), tone, tone)
            for tone, box in ((lighter, box_round(lighter)), (darker, box_round(darker)))
            if box.right - box.left > _WHOLE * (whole.right - whole.left)
            and box.bottom - box.top > _WHOLE * (whole.bottom - whole.top)
        ]


def _is_texture(shape: Outline, colours: Sequence[bytes], contrast: int) -> bool:
    """A halftone or a dither is gone in a blur, and a stroke is not."""

    def spread(samples: bytes, mask: Mask) -> int:
        part = picked(samples, mask)
        return max(part) - min(part)

    middle, round_it = within(shape, _MIDDLE), within(shape, _RIM) & ~within(shape, _BODY)
    boldest = max(colours, key=lambda samples: spread(samples, middle))
    least = max(_FAINTEST, contrast / 4)
    is_all_over = min(spread(boldest, middle), spread(boldest, round_it)) >= least
    return is_all_over and spread(blurred(Plane(boldest, SIDE)), middle) < least


def _peak(shape: Outline, strength: bytes) -> int:
    return sorted(picked(strength, within(shape, _MIDDLE)))[-4]


def _glyph(strength: bytes, contrast: int, kept: Mask, mask: Mask) -> Glyph:
    return glyph_of(Plane(only(strength.translate(_ramp(contrast)), kept), SIDE), box_round(mask))


@cache
def _ramp(contrast: int) -> bytes:
    """Faint ink and strong ink come out alike, and a soft edge stays soft."""
    return bytes([max(0, min(255, round(400 * v / contrast) - 70)) for v in range(256)])
