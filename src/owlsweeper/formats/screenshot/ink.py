"""The mark in the middle of a tile: a digit, a flag, a mine, or only a pattern of the ground."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import compress, product
from operator import or_
from typing import NamedTuple

from owlsweeper.board.grid import Shape
from owlsweeper.formats.screenshot.glyphs import Glyph, glyph_of
from owlsweeper.formats.screenshot.lattice import SIDE, reach
from owlsweeper.formats.screenshot.pixels import Box
from owlsweeper.formats.screenshot.planes import Plane, bits_between, gaps, grey_of

Colour = tuple[int, int, int]

_FAINTEST = 12
"""Less contrast than this is the grain of the picture."""
_SMALLEST = 4
_AREA = SIDE * SIDE
_AS_MASK = bytes.maketrans(b"01", b"\0\xff")


class Ink(NamedTuple):
    box: Box
    """In samples of the tile."""
    colour: Colour
    contrast: int
    glyph: Glyph

    @property
    def height(self) -> int:
        return self.box.bottom - self.box.top

    @property
    def width(self) -> int:
        return self.box.right - self.box.left

    @property
    def is_centred(self) -> bool:
        left, top, right, bottom = self.box
        return max(abs(left + right - SIDE), abs(top + bottom - SIDE)) <= SIDE / 3


def ink_on(shape: Shape, colours: Sequence[bytes], ground: Colour) -> Ink | None:
    """The patches that differ from the ground and reach the middle (connected components)."""
    strength = grey_of(*map(gaps, colours, ground))
    contrast = sorted(compress(strength, _mask(_within(shape, 0.55))))[-5]
    if contrast < _FAINTEST:
        return None
    inked = bits_between(strength, contrast * 2 // 5, 255)
    clear = inked & ~_rim_lines(inked)
    bits = _joined(clear & _within(shape, 0.45), clear & _within(shape, 0.9))
    clipped = (bits & ~_within(shape, 0.8)).bit_count() > (
        2 * SIDE if shape == "square" else SIDE // 2
    )
    if clipped:  # it touches a rim that is not straight, and has taken that along
        bits = _joined(clear & _within(shape, 0.45), clear & _within(shape, 0.75))
    if not bits or max(_size(box := _box_round(bits))) < _SMALLEST:
        return None
    if _runs_through(inked, box):
        return Ink(Box(0, 0, 1, 1), ground, contrast, ())
    solid = _mask(bits & bits_between(strength, contrast * 3 // 4, 255) or bits)
    red, green, blue = (sum(compress(colour, solid)) // solid.count(255) for colour in colours)
    ink = Ink(box, (red, green, blue), contrast, _glyph(strength, contrast, bits, box))
    return _without_outline(ink, bits, grey_of(*colours), grey_of(*[bytes([c]) for c in ground])[0])


def _without_outline(ink: Ink, bits: int, grey: bytes, level: int) -> Ink:
    """A light digit with a dark outline or shadow, or the reverse, would read as one blot."""
    step = max(ink.contrast // 4, 1)
    light, dark = (
        bits & bits_between(grey, level + step, 255),
        bits & bits_between(grey, 0, level - step),
    )
    if 4 * min(light.bit_count(), dark.bit_count()) < bits.bit_count():
        return ink
    edge = bits & _grown(~bits & (1 << _AREA) - 1)
    inner = min(light, dark, key=lambda part: (part & edge).bit_count() / part.bit_count())
    box = _box_round(inner)
    if any(part < 0.65 * whole for part, whole in zip(_size(box), _size(ink.box), strict=True)):
        return ink
    strength = gaps(grey, level)
    only = (int.from_bytes(strength) & int.from_bytes(_mask(inner))).to_bytes(_AREA)
    return ink._replace(glyph=_glyph(only, max(only), inner, box))


def _glyph(strength: bytes, contrast: int, bits: int, box: Box) -> Glyph:
    alone = int.from_bytes(strength.translate(_ramp(contrast))) & int.from_bytes(
        _mask(_grown(bits))
    )
    return glyph_of(Plane(alone.to_bytes(_AREA), SIDE), box)


def _box_round(bits: int) -> Box:
    rows = [bits >> SIDE * (SIDE - 1 - v) & (1 << SIDE) - 1 for v in range(SIDE)]
    used, columns = [v for v, row in enumerate(rows) if row], reduce(or_, rows)
    right = SIDE + 1 - (columns & -columns).bit_length()
    return Box(SIDE - columns.bit_length(), used[0], right, used[-1] + 1)


def _size(box: Box) -> tuple[int, int]:
    return box.right - box.left, box.bottom - box.top


def _rim_lines(inked: int) -> int:
    """The rows and columns near the sides that are inked from end to end, or nearly."""
    return reduce(or_, [line for line in _lines() if (inked & line).bit_count() >= SIDE - 3], 0)


@cache
def _lines() -> list[int]:
    row, column = (1 << SIDE) - 1, sum(1 << SIDE * v for v in range(SIDE))
    outer = [*range(SIDE // 6), *range(SIDE - SIDE // 6, SIDE)]
    return [line for at in outer for line in (row << SIDE * at, column << at)]


def _runs_through(inked: int, box: Box) -> bool:
    """Whether it is a line of a frame, which would pass for a 1."""
    mask = _mask(inked)
    whole = any(0 not in mask[u::SIDE] for u in range(box.left, box.right))
    return whole and box.right - box.left < SIDE // 2


@cache
def _within(shape: Shape, limit: float) -> int:
    samples = product(range(SIDE), repeat=2)
    return int("".join("01"[reach(shape, u + 0.5, v + 0.5) < limit] for v, u in samples), 2)


def _mask(bits: int) -> bytes:
    return format(bits & (1 << _AREA) - 1, f"0{_AREA}b").encode().translate(_AS_MASK)


def _grown(bits: int) -> int:
    """No ink reaches the tile's outermost samples, so nothing wraps round."""
    bits |= bits << 1 | bits >> 1
    return bits | bits << SIDE | bits >> SIDE


def _joined(bits: int, through: int) -> int:
    while (more := _grown(bits) & through) != bits:
        bits = more
    return bits


@cache
def _ramp(contrast: int) -> bytes:
    """Faint ink and strong ink come out alike, and a soft edge stays soft."""
    return bytes([max(0, min(255, round(400 * v / contrast) - 70)) for v in range(256)])
