"""Cells whose marks look alike, by leader clustering: each joins the nearest, if it is near."""

from collections.abc import Mapping
from functools import cached_property
from math import dist, hypot

from owlsweeper.board.grid import Cell
from owlsweeper.formats.screenshot.alphabet import DIGITS, digit_like, likeness
from owlsweeper.formats.screenshot.glyphs import Glyph
from owlsweeper.formats.screenshot.ink import Ink

_SAME_GLYPH = 0.36
_SAME_COLOUR = 70


class Group:
    def __init__(self, cell: Cell, ink: Ink) -> None:
        self.ink = ink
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


def groups_of(inks: Mapping[Cell, Ink]) -> list[Group]:
    """The largest first."""
    groups: list[Group] = []
    for cell, ink in inks.items():
        near = min(groups, key=lambda group: apart(group.ink, ink), default=None)
        if near and apart(near.ink, ink) < 1:
            near.inks[cell] = ink
        else:
            groups.append(Group(cell, ink))
    return sorted(groups, key=lambda group: -len(group.inks))


def apart(one: Ink, other: Ink) -> float:
    """Under 1 for the same mark."""
    return max(
        dist(one.glyph, other.glyph) / _SAME_GLYPH,
        dist(one.colour, other.colour) / _SAME_COLOUR,
        abs(one.height - other.height) / 3.5,
    )
