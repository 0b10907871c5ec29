"""Cells whose marks look alike, by leader clustering: each joins the nearest, if it is near."""

from collections.abc import Mapping
from functools import cached_property
from math import hypot

from owlsweeper.board.grid import Cell
from owlsweeper.formats.screenshot.alphabet import DIGITS, digit_like, likeness
from owlsweeper.formats.screenshot.glyphs import Glyph
from owlsweeper.formats.screenshot.ink import Ink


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


def groups_of(inks: Mapping[Cell, Ink]) -> list[Group]:
    """The largest first."""
    groups: list[Group] = []
    for cell, ink in inks.items():
        near = min(groups, key=lambda group: group.ink.apart(ink), default=None)
        if near and near.ink.apart(ink) < 1:
            near.inks[cell] = ink
        else:
            groups.append(Group(cell, ink))
    return sorted(groups, key=lambda group: -len(group.inks))
