"""The marks that are not digits: flags, question marks, and the mines that a lost game shows.

They come in too many shapes to know them all, so where they stand counts as much. A player plants
flags beside numbers. A lost game shows mines far from any, and each number then has all its own.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from math import dist, hypot
from typing import NamedTuple

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.cells.alphabet import CLEARLY, FLAG, MINE, QUESTION, UNLIKE
from owlsweeper.screenshot.cells.ink import Colour
from owlsweeper.screenshot.cells.tiles import Tile
from owlsweeper.screenshot.meaning.clusters import Cluster
from owlsweeper.screenshot.meaning.naming import Naming

_TINTED, _OTHER_COLOUR, _OTHER_HUE = 20, 45, 100
_OTHER_GLYPH = 0.36


class Symbols(NamedTuple):
    flags: list[Cell]
    mines: list[Cell]
    exploded: Cell | None
    questions: list[Cell]
    unsure: list[Cell]
    """The cells of a symbol that may be another, or that may be no symbol at all."""


class _Numbers:
    def __init__(self, naming: Naming) -> None:
        rows, self._grid = enumerate(naming.draft().rows), naming.grid
        self._at = {(x, y): int(c) for y, row in rows for x, c in enumerate(row) if c != COVERED}

    def may_be_covered(self, cell: Cell) -> bool:
        return cell not in self._at

    def beside(self, cell: Cell) -> list[Cell]:
        return [other for other in self._grid.neighbours(cell) if other in self._at]

    def spare(self, marked: Iterable[Cell]) -> dict[Cell, int]:
        """For each number, how many more of these cells it touches than it has mines."""
        touched = Counter(number for cell in marked for number in self.beside(cell))
        return {
            cell: touched[cell] - mines
            for cell, mines in self._at.items()
            if mines or touched[cell]
        }

    def remote(self, cells: Iterable[Cell]) -> int:
        return sum(not self.beside(cell) for cell in cells)

    def is_one_too_many(self, cell: Cell, spare: Mapping[Cell, int]) -> bool:
        beside = self.beside(cell)
        return bool(beside) and all(spare.get(number, 0) > 0 for number in beside)

    def could_be_mines(self, cells: Collection[Cell]) -> bool:
        """Else the mark is how every covered cell is drawn. A few flags may be wrong."""
        beside = {number for cell in cells for number in self.beside(cell)}
        over = sum(spare > 0 for spare in self.spare(cells).values())
        return over <= 3 + len(beside) // 5 and 5 * len(cells) < 2 * self._grid.area


def symbols_of(naming: Naming, tiles: Mapping[Cell, Tile]) -> Symbols:
    numbers = _Numbers(naming)
    covered = [look for look, meaning in naming.meanings.items() if meaning == COVERED]
    clusters = [k.cluster for k in covered if k.cluster and numbers.could_be_mines(k.cells)]
    asking = [k.cluster for k in covered if k.cluster and _is_question(k.cluster)]
    questions = [cell for cluster in asking for cell in cluster.inks]
    clusters = [cluster for cluster in clusters if cluster not in asking]
    marked = [cell for cluster in clusters for cell in cluster.inks]
    spare = numbers.spare(marked)
    # The mine that went off may have no mark, and leave eight numbers short.
    hidden = tiles.keys() - naming.cells().keys()
    whole = [
        count
        for cell, count in numbers.spare([*marked, *hidden]).items()
        if not _is_on_a_cut(cell, naming)
    ]
    all_shown = sum(count < 0 for count in whole) <= min(8, len(whole) // 5)
    shown = [cluster for cluster in clusters if _is_mine(cluster, numbers, all_shown)]
    blanks = [look.cells for look in covered if not look.cluster]
    flags, strange = _flags_among([one for one in clusters if one not in shown], blanks, tiles)
    flags = flags or _flagged_by_colour(blanks, numbers, tiles)
    strange += [c for one in asking if one.likeness[QUESTION] > UNLIKE for c in one.inks]
    strange += [
        c for one in clusters if one not in shown and _is_odd_flag(one, numbers) for c in one.inks
    ]
    if not shown:
        return Symbols(flags, [], None, questions, strange)
    right = [
        one for one in shown if not all(numbers.is_one_too_many(cell, spare) for cell in one.inks)
    ]
    usual = max(
        right or shown, key=lambda cluster: (numbers.remote(cluster.inks), len(cluster.inks))
    )
    mines = [cell for cluster in shown for cell in cluster.inks]
    odd = _on_a_ground_of_their_own([c for c in tiles if numbers.may_be_covered(c)], tiles)
    odd = [
        c
        for c in odd
        if (c in mines or (all_shown and _is_red(tiles[c].ground)))
        and not numbers.is_one_too_many(c, spare)
    ]
    coloured = [cell for cell in odd if hypot(*_hue(tiles[cell].ground)) > _OTHER_HUE]
    exploded = next((cells[0] for cells in (odd, coloured) if len(cells) == 1), None)
    # Where a flag stood, the mine is drawn crossed out.
    colour = sorted(ink.colour for ink in usual.inks.values())[len(usual.inks) // 2]
    crossed = [
        cell
        for cluster in shown
        for cell, ink in cluster.inks.items()
        if dist(cluster.glyph, usual.glyph) > _OTHER_GLYPH
        or (
            (dist(ink.colour, colour) > _TINTED or dist(ink.glyph, usual.glyph) > _OTHER_GLYPH / 2)
            and numbers.is_one_too_many(cell, spare)
        )
    ]
    # The cross may reach the rim, which hides the cell.
    crossed += [
        cell
        for cell in hidden
        if (ink := tiles[cell].ink)
        and ink.is_centred
        and _is_red(ink.colour)
        and not ink.is_digit
        and min(spare.get(number, 0) for number in [cell, *numbers.beside(cell)]) == 0
    ]
    flags, strange = (
        [c for c in cells if c != exploded] for cells in (flags + crossed, strange + crossed)
    )
    return Symbols(flags, mines, exploded, questions, strange)


def _is_odd_flag(cluster: Cluster, numbers: _Numbers) -> bool:
    """Whether it neither looks like a flag nor stands where a player would put one."""
    far, cells = cluster.likeness, cluster.inks
    spare = numbers.spare(cells)
    misplaced = numbers.remote(cells) + sum(numbers.is_one_too_many(c, spare) for c in cells)
    return far[MINE] < min(far[FLAG] - 0.1, CLEARLY) or (
        far[FLAG] > UNLIKE and 5 * misplaced > len(cells)
    )


def _flagged_by_colour(
    blanks: list[list[Cell]], numbers: _Numbers, tiles: Mapping[Cell, Tile]
) -> list[Cell]:
    """Some programs flag a cell by giving it another colour. One alone may be under the pointer."""
    usual = _hue(tiles[max(blanks, key=len)[0]].ground) if blanks else ()
    odd = [c for cells in blanks for c in cells if dist(_hue(tiles[c].ground), usual) > _OTHER_HUE]
    return odd if len(odd) > 1 and not numbers.remote(odd) and numbers.could_be_mines(odd) else []


def _is_red(colour: Colour) -> bool:
    red, green, blue = colour
    return red > max(green, blue) + _OTHER_COLOUR


def _hue(colour: Colour) -> tuple[float, ...]:
    """Less its grey, since light may fall across a board."""
    return tuple(part - sum(colour) / 3 for part in colour)


def _flags_among(
    clusters: list[Cluster], blanks: list[list[Cell]], tiles: Mapping[Cell, Tile]
) -> tuple[list[Cell], list[Cell]]:
    """The cells with flags, and those that have neither the usual mark nor a covered ground."""
    flags: list[Cell] = []
    strange: list[Cell] = []
    for cluster in clusters:
        one, usual = (tiles[next(iter(each.inks))] for each in (cluster, clusters[0]))
        is_flag = min(dist(cluster.glyph, clusters[0].glyph), cluster.likeness[FLAG]) < UNLIKE + 0.1
        is_flag |= dist(one.backing, usual.backing) < _TINTED
        is_flag |= any(dist(one.ground, tiles[c].ground) < _TINTED for k in blanks for c in k)
        (flags if is_flag or len(cluster.inks) > 2 else strange).extend(cluster.inks)
    return flags, strange


def _is_on_a_cut(cell: Cell, naming: Naming) -> bool:
    (x, y), grid = cell, naming.grid
    on = {
        "top": y == 0,
        "bottom": y == grid.height - 1,
        "left": x == 0,
        "right": x == grid.width - 1,
    }
    return any(on[edge] for edge in naming.cut)


def _is_question(cluster: Cluster) -> bool:
    far = cluster.likeness
    return far[QUESTION] < min(far[FLAG], far[MINE], UNLIKE + 0.05)


def _is_mine(cluster: Cluster, numbers: _Numbers, all_shown: bool) -> bool:
    far, cells = cluster.likeness, cluster.inks
    if not all_shown:
        return far[MINE] < min(0.3, far[FLAG] - 0.2) and len(cells) < 3
    if numbers.remote(cells) > max(1, len(cells) / 5):
        return far[MINE] < far[FLAG] + 0.2
    return far[MINE] < min(far[FLAG] - 0.1, UNLIKE)


def _on_a_ground_of_their_own(cells: list[Cell], tiles: Mapping[Cell, Tile]) -> list[Cell]:
    grounds = Counter(tiles[cell].ground for cell in cells)
    lone = [cell for cell in cells if grounds[tiles[cell].ground] == 1]
    return [
        c for c in lone if sum(dist(tiles[c].ground, one) < _OTHER_COLOUR for one in grounds) == 1
    ]
