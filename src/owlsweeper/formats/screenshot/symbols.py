"""The marks that are not digits: flags, question marks, and the mines that a lost game shows."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import COVERED
from owlsweeper.formats.screenshot.alphabet import FLAG, MINE, QUESTION
from owlsweeper.formats.screenshot.groups import Group
from owlsweeper.formats.screenshot.naming import Naming
from owlsweeper.formats.screenshot.tiles import Tile


class Symbols(NamedTuple):
    flags: list[Cell]
    mines: list[Cell]
    exploded: Cell | None


def symbols_of(naming: Naming, tiles: Mapping[Cell, Tile]) -> Symbols:
    rows = naming.draft().rows
    numbers = {
        (x, y): int(c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != COVERED
    }
    groups = [k.group for k, meaning in naming.meanings.items() if k.group and meaning == COVERED]
    found: dict[str, list[Cell]] = {FLAG: [], MINE: [], QUESTION: []}
    for group in groups:
        beside: dict[Cell, int] = {}
        remote = 0
        for cell in group.inks:
            near = [other for other in naming.grid.neighbours(cell) if other in numbers]
            remote += not near
            for number in near:
                beside[number] = beside.get(number, 0) + 1
        outnumbered = sum(count > numbers[number] for number, count in beside.items())
        if outnumbered > 2 + len(beside) // 5 or 2 * len(group.inks) > naming.grid.area:
            continue  # so many are no mines: it is how every covered cell is drawn
        found[_kind(group, remote / len(group.inks))] += group.inks
    mines = found[MINE]
    return Symbols(found[FLAG], mines, _odd_one(mines, tiles))


def _kind(group: Group, remote: float) -> str:
    """Flags come in too many shapes to know them all, but a player plants them beside numbers."""
    far = group.likeness
    if far[QUESTION] < min(far[FLAG], far[MINE], 0.5):
        return QUESTION
    is_mine = far[MINE] < far[FLAG] - 0.1 or (
        remote > 0.25 and len(group.inks) > 2 and far[MINE] < far[FLAG] + 0.15
    )
    return MINE if is_mine else FLAG


def _odd_one(mines: list[Cell], tiles: Mapping[Cell, Tile]) -> Cell | None:
    """The only mine on a ground of its own."""
    odd = [
        cell
        for cell in mines
        if sum(dist(tiles[cell].ground, tiles[other].ground) < 45 for other in mines) == 1
    ]
    return odd[0] if len(odd) == 1 and len(mines) != 2 else None
