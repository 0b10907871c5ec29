"""Sorting a board's cells by their looks, and what each look may mean by its appearance alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.formats.draft import COVERED, FLAG
from owlsweeper.formats.screenshot.cells.alphabet import CLEARLY, DIGITS, SYMBOLS, UNLIKE
from owlsweeper.formats.screenshot.cells.ink import STRONG
from owlsweeper.formats.screenshot.cells.tiles import Backing, Tile
from owlsweeper.formats.screenshot.meaning.blanks import Blanks, blanks_of, distance
from owlsweeper.formats.screenshot.meaning.groups import Group, groups_of

_SAME_BACKING = 20
_RANK = 0.04
"""So much further from a mark, a glyph is one rank less likely to be it."""
_LAST_RANK = 9
_SPOILT = 4
"""One or two cells may be anything under a pointer, at this rank."""
_NOT_ON_MINES = 3
"""By so many ranks is it less likely that some symbols are more than the numbers allow."""


@dataclass(eq=False)
class Look:
    """Either a group of marks, or blank cells of one kind."""

    cells: list[Cell]
    costs: dict[str, int]
    """For each thing that it may be, by how many ranks that is less likely than the best.

    A flag stands for any symbol that is on a mine, which a `readings` search can check.
    """
    group: Group | None = None


def looks_of(grid: Grid, tiles: Mapping[Cell, Tile]) -> list[Look]:
    """The marks first, and of each sort the largest first."""
    groups = groups_of(tiles)
    digits = _clear_digits(groups)
    groups = [group for group in groups if not _is_pattern(group, digits, grid)]
    marked = {cell for group in groups for cell in group.inks}
    blanks = blanks_of(grid, {c: tile.backing for c, tile in tiles.items() if c not in marked})
    backings = {group: [tiles[cell].backing for cell in group.inks] for group in groups}
    numbers = [backing for group in digits.values() for backing in backings[group]]
    zeros = _likely_zeros(blanks, numbers)
    covered = next((list(kind.values()) for kind in blanks if kind is not zeros), [])
    return [
        *[Look(list(g.inks), _costs(g, digits, backings, covered), g) for g in groups],
        # Covered always fits the numbers, so it is taken only where zero does not.
        *[Look(list(k), {"0": 0, COVERED: _LAST_RANK if k is zeros else 1}) for k in blanks],
    ]


def _likely_zeros(blanks: list[Blanks], numbers: list[Backing]) -> Blanks | None:
    """The kind that is most like the numbers, if clearly more so than some other."""
    far = [distance(kind.values(), numbers) for kind in blanks]
    return blanks[far.index(min(far))] if far and 1.5 * min(far) < max(far) else None


def _clear_digits(groups: list[Group]) -> dict[str, Group]:
    """How this board draws each digit: the largest group that is clearly it."""
    found: dict[str, Group] = {}
    for group in groups:
        if group.digit and group.likeness[group.digit] < CLEARLY:
            found.setdefault(group.digit, group)
    heights = sorted(group.ink.height for group in found.values() for _ in group.inks)
    return {d: g for d, g in found.items() if _is_about(g.ink.height, heights[len(heights) // 2])}


def _is_about(height: float, other: float) -> bool:
    return abs(height - other) <= 1 + other / 6


def _is_pattern(group: Group, digits: dict[str, Group], grid: Grid) -> bool:
    """Whether the ink is only a shine, a texture or a dot."""
    if not digits or group in digits.values():
        return False
    ink, usual = group.ink, next(iter(digits.values())).ink
    if max(ink.height, ink.width) < 0.45 * usual.height:
        return True
    is_dim = ink.contrast < 0.4 * usual.contrast and min(group.likeness.values()) > CLEARLY
    # A dim flag is on a few cells, and a shine on many.
    return is_dim and (ink.contrast <= STRONG or 6 * len(group.inks) > grid.area)


def _costs(
    group: Group,
    digits: dict[str, Group],
    backings: dict[Group, list[Backing]],
    covered: list[Backing],
) -> dict[str, int]:
    far = {digit: group.likeness[digit] for digit in DIGITS}
    far[FLAG] = min(UNLIKE, *[group.likeness[mark] for mark in SYMBOLS])
    others = {digit: other for digit, other in digits.items() if other is not group}
    for digit, other in others.items():
        # A board draws each digit in one way.
        far[digit] += max(-0.1, min(0.2, dist(group.glyph, other.glyph) - 0.33))
    if others:
        # It also draws all its digits at one height, and on open cells.
        if not any(_is_about(group.ink.height, other.ink.height) for other in others.values()):
            far[FLAG] -= 0.2
        to_open = min(distance(backings[group], backings[other]) for other in others.values())
        if to_open < _SAME_BACKING:
            far[FLAG] += 0.1
        elif distance(backings[group], covered) < min(_SAME_BACKING, to_open / 2):
            far[FLAG] -= 0.2
    best = min(far.values())
    ranks = {meaning: round((value - best) / _RANK) for meaning, value in far.items()}
    if len(group.inks) < 3:
        ranks = {m: min(rank, _SPOILT + (m != FLAG) * (rank // 4)) for m, rank in ranks.items()}
    costs = {meaning: rank for meaning, rank in ranks.items() if rank < _LAST_RANK}
    return costs | {COVERED: costs.get(FLAG, _LAST_RANK) + _NOT_ON_MINES}
