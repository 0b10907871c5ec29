"""The marks that are not digits: flags, question marks, and the mines that a lost game shows.

They come in too many shapes to know them all, so where they stand counts as much. A player plants
flags beside numbers. A lost game shows mines far from any, and each number then has all its own.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from math import dist
from typing import NamedTuple

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.cells.alphabet import CLEARLY, FLAG, MINE, QUESTION, SURELY, UNLIKE
from owlsweeper.screenshot.cells.ink import SAME_GLYPH, Colour
from owlsweeper.screenshot.cells.tiles import Tile
from owlsweeper.screenshot.meaning.clusters import Cluster
from owlsweeper.screenshot.meaning.looks import RARE
from owlsweeper.screenshot.meaning.naming import Naming

_OTHER_COLOUR, _OTHER_HUE = 45, 100
"""Less is a gradient of light. The second must also be more than a pointer's highlight."""
_NEARER = 0.1
"""A glyph that is by less than this nearer to one symbol than to another may be either."""
_STRAYS = 0.2
"""Players misplace up to this share of their flags."""
_DENSEST = 0.4
"""A mark on a greater share of the cells is how every covered cell is drawn."""


class Symbols(NamedTuple):
    flags: list[Cell]
    mines: list[Cell]
    questions: list[Cell]
    exploded: Cell | None
    unsure: list[Cell]
    """The cells of a symbol that may be another, or that may be no symbol at all."""


class _Numbers:
    def __init__(self, naming: Naming) -> None:
        self._grid, self._cut = naming.grid, naming.cut
        self.at = {cell: int(sign) for cell, sign in naming.cells().items() if sign != COVERED}

    def beside(self, cell: Cell) -> list[Cell]:
        return [other for other in self._grid.neighbours(cell) if other in self.at]

    def spare(self, marked: Iterable[Cell]) -> dict[Cell, int]:
        """For each number, how many more of these cells it touches than it has mines."""
        touched = Counter(number for cell in marked for number in self.beside(cell))
        return {c: touched[c] - mines for c, mines in self.at.items() if mines or touched[c]}

    def remote(self, cells: Iterable[Cell]) -> int:
        return sum(not self.beside(cell) for cell in cells)

    def too_many(self, marked: Collection[Cell]) -> set[Cell]:
        """Those of the marked cells that every number beside them could do without."""
        spare = self.spare(marked)
        return {c for c in marked if min(map(spare.__getitem__, self.beside(c)), default=0) > 0}

    def could_be_mines(self, cells: Collection[Cell]) -> bool:
        beside = {number for cell in cells for number in self.beside(cell)}
        over = sum(spare > 0 for spare in self.spare(cells).values())
        return over <= RARE + _STRAYS * len(beside) and len(cells) < _DENSEST * self._grid.area

    def are_all_mines(self, cells: Iterable[Cell]) -> bool:
        """The mine that went off may have no mark, and leave the numbers round it short."""
        last = {"right": self._grid.width - 1, "bottom": self._grid.height - 1}
        counts = [
            count
            for (x, y), count in self.spare(cells).items()
            if all(last.get(e, 0) != (x if e in ("left", "right") else y) for e in self._cut)
        ]
        short = sum(count < 0 for count in counts)
        return short <= min(2 * len(self._grid.steps), _STRAYS * len(counts))


def symbols_of(naming: Naming, tiles: Mapping[Cell, Tile]) -> Symbols:
    numbers, hidden = _Numbers(naming), tiles.keys() - naming.cells().keys()
    covered = [look for look, meaning in naming.meanings.items() if meaning == COVERED]
    asking = [k.cluster for k in covered if k.cluster and _is_question(k.cluster)]
    clusters = [k.cluster for k in covered if k.cluster and numbers.could_be_mines(k.cells)]
    clusters = [cluster for cluster in clusters if cluster not in asking]
    all_shown = numbers.are_all_mines([*_cells_of(clusters), *hidden])
    shown = [cluster for cluster in clusters if _is_mine(cluster, numbers, all_shown)]
    planted = [cluster for cluster in clusters if cluster not in shown]
    blanks = [look.cells for look in covered if not look.cluster]
    flags = _cells_of(planted) or _flagged_by_colour(blanks, numbers, tiles)
    unsure = _cells_of([one for one in asking if one.likeness[QUESTION] > UNLIKE])
    unsure += _cells_of([one for one in planted if _is_odd_flag(one, numbers)])
    # A board draws its flags in one way, so a second symbol may be a question mark.
    by_shape = sorted(planted, key=lambda one: (len(one.inks) < RARE, one.likeness[FLAG]))
    unsure += _cells_of([one for one in planted if dist(one.glyph, by_shape[0].glyph) > UNLIKE])
    mines = _cells_of(shown)
    red = [c for c in hidden if (ink := tiles[c].ink) and ink.is_centred and _is_red(ink.colour)]
    wrong = numbers.too_many([*_cells_of(clusters), *red])
    unopened = [cell for cell in tiles if cell not in numbers.at]
    odd = [c for c in _on_a_ground_of_their_own(unopened, tiles) if c not in wrong]
    on_red = [c for c in odd if _is_red(tiles[c].ground) and (all_shown or c in mines)]
    exploded = next((k[0] for k in (on_red, [c for c in odd if c in mines]) if len(k) == 1), None)
    if not mines or (len(mines) < RARE and not exploded):  # a blot or two are no lost game
        return Symbols(flags, [], _cells_of(asking), None, unsure + mines)
    # Where a wrong flag stood, the mine is drawn crossed out.
    crossed = [*{*_crossed(shown, wrong, numbers), *wrong.intersection(red)} - {exploded}]
    flags = [cell for cell in flags + crossed if cell != exploded]
    return Symbols(flags, mines, _cells_of(asking), exploded, unsure + crossed)


def _cells_of(clusters: list[Cluster]) -> list[Cell]:
    return [cell for cluster in clusters for cell in cluster.inks]


def _crossed(shown: list[Cluster], wrong: set[Cell], numbers: _Numbers) -> list[Cell]:
    """The mines that look very unlike the usual one, or a little unlike it and are one too many."""
    right = [cluster for cluster in shown if not wrong.issuperset(cluster.inks)]
    usual = max(right or shown, key=lambda one: (numbers.remote(one.inks), len(one.inks)))
    colour = sorted(ink.colour for ink in usual.inks.values())[len(usual.inks) // 2]

    def difference(cell: Cell, cluster: Cluster) -> float:
        ink = cluster.inks[cell]
        return max(
            dist(ink.colour, colour) / _OTHER_COLOUR, dist(ink.glyph, usual.glyph) / SAME_GLYPH
        )

    return [
        cell
        for one in shown
        for cell in one.inks
        if dist(one.glyph, usual.glyph) > SAME_GLYPH
        or (cell in wrong and 2 * difference(cell, one) > 1)
    ]


def _is_question(cluster: Cluster) -> bool:
    far = cluster.likeness
    return far[QUESTION] < min(far[FLAG], far[MINE], UNLIKE + _NEARER / 2)


def _is_mine(cluster: Cluster, numbers: _Numbers, all_shown: bool) -> bool:
    far, cells = cluster.likeness, cluster.inks
    if not all_shown:  # some programs show only the one that went off
        return far[MINE] < min(SURELY, far[FLAG] - 2 * _NEARER) and len(cells) < RARE
    if numbers.remote(cells) > max(1, _STRAYS * len(cells)):
        return far[MINE] < far[FLAG] + 2 * _NEARER
    return far[MINE] < min(far[FLAG] - _NEARER, UNLIKE)


def _is_odd_flag(cluster: Cluster, numbers: _Numbers) -> bool:
    """Whether it looks like a mine, or neither looks like a flag nor stands where one would."""
    far, cells = cluster.likeness, cluster.inks
    is_misplaced = numbers.remote(cells) + len(numbers.too_many(cells)) > _STRAYS * len(cells)
    return far[MINE] < min(far[FLAG] - _NEARER, CLEARLY) or (far[FLAG] > UNLIKE and is_misplaced)


def _flagged_by_colour(
    blanks: list[list[Cell]], numbers: _Numbers, tiles: Mapping[Cell, Tile]
) -> list[Cell]:
    """Some programs flag a cell by giving it another colour. One alone may be under the pointer."""

    def hue(cell: Cell) -> list[float]:
        return [part - sum(tiles[cell].ground) / 3 for part in tiles[cell].ground]

    usual = hue(max(blanks, key=len)[0]) if blanks else []
    odd = [cell for cells in blanks for cell in cells if dist(hue(cell), usual) > _OTHER_HUE]
    return odd if len(odd) > 1 and not numbers.remote(odd) and numbers.could_be_mines(odd) else []


def _is_red(colour: Colour) -> bool:
    return colour[0] > max(colour[1:]) + _OTHER_COLOUR


def _on_a_ground_of_their_own(cells: list[Cell], tiles: Mapping[Cell, Tile]) -> list[Cell]:
    grounds = Counter(tiles[cell].ground for cell in cells)
    lone = [cell for cell in cells if grounds[tiles[cell].ground] == 1]
    return [
        c for c in lone if sum(dist(tiles[c].ground, one) < _OTHER_COLOUR for one in grounds) == 1
    ]
