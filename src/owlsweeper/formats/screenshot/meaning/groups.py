"""Cells whose marks look alike, by leader clustering: each joins the nearest, if it is near."""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from math import dist, hypot, sqrt

from owlsweeper.board.grid import Cell
from owlsweeper.formats.screenshot.cells.alphabet import DIGITS, digit_like, likeness
from owlsweeper.formats.screenshot.cells.glyphs import Glyph
from owlsweeper.formats.screenshot.cells.ink import Ink
from owlsweeper.formats.screenshot.cells.tiles import Tile

_SAME_PIXELS = 0.14
"""The root mean square of the differences, as a share of the contrast."""


class Group:
    def __init__(self, cell: Cell, ink: Ink) -> None:
        self.ink = ink
        """The first, which leads it."""
        self.inks = {cell: ink}

    @cached_property
    def glyph(self) -> Glyph:
        """The mean, in which the blemishes of single cells are lost."""
        total = [sum(part) for part in zip(*[ink.glyph for ink in self.inks.values()], strict=True)]
        length = hypot(*total) or 1
        return tuple([part / length for part in total])

    @property
    def likeness(self) -> dict[str, float]:
        return likeness(self.glyph)

    @property
    def digit(self) -> str | None:
        return digit_like(self.glyph)

    def strays(self, digit: str) -> list[Cell]:
        """The cells that by themselves are clearly more like another digit."""
        far = {cell: likeness(ink.glyph) for cell, ink in self.inks.items()}
        return [cell for cell in far if min(far[cell][d] for d in DIGITS) < far[cell][digit] - 0.08]


def groups_of(tiles: Mapping[Cell, Tile]) -> list[Group]:
    """Of the cells that have a mark, the largest first."""
    groups: list[Group] = []
    for cell, tile in tiles.items():
        if (ink := tile.ink) and ink.is_centred:
            near = min(groups, key=lambda group: group.ink.apart(ink), default=None)
            if near and near.ink.apart(ink) < 1 and not _are_other_digits(near.ink, ink):
                near.inks[cell] = ink
            else:
                groups.append(Group(cell, ink))
    groups.sort(key=lambda group: -len(group.inks))
    digits = [group for group in groups if group.ink.is_digit]
    return [group for group in groups if group in digits or not _joins(group, digits, tiles)]


def _are_other_digits(one: Ink, other: Ink) -> bool:
    """In one colour, a 5 and a 6 are nearly as alike as two 5s in a poor JPEG."""
    first, second = digit_like(one.glyph), digit_like(other.glyph)
    if not first or not second or first == second:
        return False
    far, other_far = likeness(one.glyph), likeness(other.glyph)
    return far[second] - far[first] + other_far[first] - other_far[second] > 0.1


def _joins(group: Group, digits: list[Group], tiles: Mapping[Cell, Tile]) -> bool:
    """A digit may have been cut out badly. Its pixels are still those of the others like it."""
    middle = tiles[next(iter(group.inks))].middle

    def unlike(other: Group) -> float:
        nearest = min([dist(middle, tiles[cell].middle) for cell in islice(other.inks, 8)])
        return nearest / sqrt(len(middle)) / other.ink.contrast

    near = min(digits, key=unlike, default=None)
    if near is None or unlike(near) > _SAME_PIXELS:
        return False
    near.inks |= dict.fromkeys(group.inks, near.ink)
    return True
