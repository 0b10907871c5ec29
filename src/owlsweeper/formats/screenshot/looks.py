"""Sorting a board's cells by their looks, and what each look may mean by its appearance alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.formats.draft import COVERED
from owlsweeper.formats.screenshot.alphabet import DIGITS, FLAG, MINE, QUESTION, UNLIKE
from owlsweeper.formats.screenshot.blanks import Blanks, blanks_of
from owlsweeper.formats.screenshot.groups import Group, groups_of
from owlsweeper.formats.screenshot.tiles import Tile

_RANK = 0.04
"""So much further from a mark, a glyph is one rank less likely to be it."""
_CLEAR = 0.42
"""A glyph this near to a digit is one, unless the rules object."""
_LAST_RANK = 9
_SPOILT = 4
_NO_MINES = 3
"""The ranks by which it is less likely that the marks of a group are not all on mines."""


@dataclass(eq=False)
class Look:
    cells: list[Cell]
    costs: dict[str, int]
    """For each thing that it may be, a digit or covered, how many ranks it is behind the best."""
    group: Group | None = None
    blanks: Blanks | None = None


def looks_of(grid: Grid, tiles: Mapping[Cell, Tile]) -> list[Look]:
    inks = {cell: tile.ink for cell, tile in tiles.items() if tile.ink and tile.ink.is_centred}
    groups = groups_of(inks)
    digits = _clear_digits(groups)
    groups = [group for group in groups if not _is_pattern(group, digits, grid, len(inks))]
    looks = [Look(list(g.inks), _costs(g, digits, tiles), group=g) for g in groups]
    marked = {cell for group in groups for cell in group.inks}
    backings = {cell: tile.backing for cell, tile in tiles.items() if cell not in marked}
    numbers = [tiles[cell].backing for group in digits.values() for cell in group.inks]
    kinds = blanks_of(grid, backings)
    most_open = min(kinds, key=lambda kind: kind.distance_to(numbers), default=None)
    for kind in kinds:
        # Covered always fits the numbers, so it is taken only where zero does not.
        cost = _SPOILT + 2 if kind is most_open and len(kinds) > 1 else 1
        looks.append(Look(list(kind.backings), {"0": 0, COVERED: cost}, blanks=kind))
    return looks


def _clear_digits(groups: list[Group]) -> dict[str, Group]:
    """How this board draws each digit: the largest group that is clearly it."""
    found: dict[str, Group] = {}
    for group in groups:
        if group.digit and group.likeness[group.digit] < _CLEAR:
            found.setdefault(group.digit, group)
    heights = sorted(group.ink.height for group in found.values() for _ in group.inks)
    return {d: g for d, g in found.items() if _is_about(g.ink.height, heights[len(heights) // 2])}


def _is_about(height: int, other: int) -> bool:
    return abs(height - other) <= 1 + other / 6


def _is_pattern(group: Group, digits: dict[str, Group], grid: Grid, inked: int) -> bool:
    """Whether the ink is only a shine or a texture."""
    if not digits or group in digits.values():
        return False
    usual = max(digits.values(), key=lambda other: len(other.inks)).ink
    faint = group.ink.contrast < 0.4 * usual.contrast and min(group.likeness.values()) > _CLEAR
    return faint or max(group.ink.height, group.ink.width) < 0.45 * usual.height


def _costs(group: Group, digits: dict[str, Group], tiles: Mapping[Cell, Tile]) -> dict[str, int]:
    far = {digit: group.likeness[digit] for digit in DIGITS}
    covered = min(UNLIKE, *[group.likeness[mark] for mark in (FLAG, MINE, QUESTION)])
    others = {digit: other for digit, other in digits.items() if other is not group}
    for digit, other in others.items():
        # A board draws each digit in one way.
        far[digit] += max(-0.1, min(0.2, dist(group.glyph, other.glyph) - 0.33))
    if others:
        if not any(_is_about(group.ink.height, other.ink.height) for other in others.values()):
            covered -= 0.2
        backing = tiles[next(iter(group.inks))].backing
        if any(dist(backing, tiles[next(iter(o.inks))].backing) < 20 for o in others.values()):
            covered += 0.1
    far[FLAG] = covered
    best = min(far.values())
    ranks = {meaning: round((value - best) / _RANK) for meaning, value in far.items()}
    costs = {meaning: rank for meaning, rank in ranks.items() if rank < _LAST_RANK}
    # One or two cells may be spoilt by a pointer, but a larger group is what it looks like.
    if len(group.inks) < 3:
        costs[FLAG] = min(ranks[FLAG], _SPOILT)
    costs[COVERED] = costs.get(FLAG, _LAST_RANK) + _NO_MINES
    return costs
