"""One board's worth of cells, sorted and named. The rules also have a say in where it ends."""

from collections.abc import Collection
from functools import cached_property

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import Cell, grid_of
from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.bounds.cut_edges import cut_edges
from owlsweeper.screenshot.bounds.extent import FEWEST_ROWS, Extent, Survey
from owlsweeper.screenshot.meaning.looks import SPOILT, Look, looks_of
from owlsweeper.screenshot.meaning.naming import MOST_WORK, Naming, naming_of
from owlsweeper.screenshot.meaning.overlays import A_COMPARISON, Witnesses
from owlsweeper.screenshot.orientation import Orientation
from owlsweeper.screenshot.work import Job, filtering

_MOST_LOOKS, _CELLS_A_LOOK = 45, 20
"""A board with a pen stroke has so many looks, and one more for so many cells. Text has more."""
_MOST_HIDDEN = 0.5
"""Where more of the cells have no witness, they are not the cells of a board."""
_NO_ROW = 2 / 3
"""An edge row with more of its cells hidden is a toolbar, and not under a pen stroke."""
_ALL_THERE = 0.9
"""At a cut edge, a row with less of it in the picture may have lost part of its digits."""
_CLEARLY = 2
"""By so much must the strain fall before the rules may call an edge cut."""
_LONE_NUMBER = 0.3
"""What a number counts for if it touches no other, as none does at half the true pitch."""


class Candidate:
    """The cells within one extent. `_sorting` fills in what takes long."""

    looks: list[Look]
    witnesses: Witnesses
    hidden: list[Cell]
    """The cells that something lies over, which are in no look."""
    naming: Naming
    """The naming with those edges cut that the picture shows to be."""

    def __init__(self, survey: Survey, extent: Extent, cut: set[Edge]) -> None:
        self.survey, lattice = survey, survey.tiles.lattice
        self.extent, self.seen_cut = _squared_off(survey, extent, cut)
        sites = self.extent.rows(lattice)
        self.mirrored = sites[0][0][0] > self.extent.left
        """Our first row of hexagons stands to the left, and in the picture it is the second."""
        self.grid = grid_of(lattice.pitch.shape, len(sites[0]), len(sites))
        self.tiles = {
            (x, y): survey.tiles[site]
            for y, row in enumerate(sites)
            for x, site in enumerate(row[::-1] if self.mirrored else row)
        }

    @cached_property
    def loose_naming(self) -> Naming:
        """`naming`, or one with more edges cut where the numbers along them ask for that."""
        if self.naming.strain < _CLEARLY:
            return self.naming
        cut, loose = set(EDGES), self.named(EDGES)
        if loose.strain > self.naming.strain - _CLEARLY:
            return self.naming
        for edge in EDGES:
            if edge not in self.seen_cut:
                tighter = self.named(cut - {edge})
                if tighter.strain <= loose.strain:
                    cut, loose = cut - {edge}, tighter
        return loose

    @cached_property
    def best_naming(self) -> Naming:
        return self.loose_naming.unforced()

    @property
    def unseen_cut(self) -> set[Edge]:
        """Edges that only the numbers show to be cut."""
        return {self._other_side(edge) for edge in self.loose_naming.cut} - self.seen_cut

    @property
    def work(self) -> int:
        """The work of one search for a naming."""
        return 50 * self.grid.area + (MOST_WORK if self.naming.strain >= _CLEARLY else 0)

    @property
    def numbers(self) -> float:
        """How many cells look like the number that they are taken for."""
        naming = self.best_naming
        cells = {
            cell
            for look, meaning in naming.meanings.items()
            if look.cluster
            and meaning not in (COVERED, "0")
            and naming.cost(look, meaning) < SPOILT
            for cell in look.cells
        }
        return sum(
            1 if cells.intersection(self.grid.neighbours(c)) else _LONE_NUMBER for c in cells
        )

    def named(self, cut: Collection[Edge]) -> Naming:
        return naming_of(self.grid, self.looks, [e for e in EDGES if self._other_side(e) in cut])

    def _other_side(self, edge: Edge) -> Edge:
        """The board's name for an edge of the picture, and the reverse."""
        return Orientation(mirrored=self.mirrored).in_draft(edge)


def _sorting(survey: Survey, extent: Extent, cut: Collection[Edge] = ()) -> Job[Candidate | None]:
    """The candidate within an extent, or None if its cells are too various for a board."""
    seen = yield from cut_edges(survey, extent)
    one = Candidate(survey, extent, {*seen, *cut})
    one.looks = yield from looks_of(one.grid, one.tiles)
    if len(one.looks) > _MOST_LOOKS + one.grid.area / _CELLS_A_LOOK:
        return None
    one.witnesses = Witnesses(one.grid.shape, one.tiles, one.looks)
    one.hidden = yield from filtering(one.witnesses.is_hidden, one.tiles, A_COMPARISON)
    if len(one.hidden) > _MOST_HIDDEN * one.grid.area:
        return None
    if hidden := set(one.hidden):
        clear = {cell: tile for cell, tile in one.tiles.items() if cell not in hidden}
        one.looks = yield from looks_of(one.grid, clear)
    one.naming = one.named(one.seen_cut)
    yield one.work * (len(EDGES) if one.naming.strain >= _CLEARLY else 1)  # with its loose naming
    return one


def _squared_off(survey: Survey, extent: Extent, cut: set[Edge]) -> tuple[Extent, set[Edge]]:
    """Rows of hexagons must be of one length. Half a column that is over counts as cut off."""
    lattice = survey.tiles.lattice
    if lattice.pitch.shape == "square":
        return extent, cut
    if not lattice.has((extent.left, extent.top)):
        if "top" in cut:
            extent = extent.grown(lattice, "top", -1)
        elif "left" in cut or (extent.right - extent.left) % 2 == 0:
            extent, cut = extent.grown(lattice, "left", -1), cut | {"left"}
    if (extent.right - extent.left) % 2 == 0:
        extent, cut = extent.grown(lattice, "right", -1), cut | {"right"}
    return extent, cut


def candidate_in(survey: Survey, extent: Extent) -> Job[Candidate | None]:
    """Without any edge row that is not all in the picture, or that is mostly hidden."""
    whole = yield from _sorting(survey, extent)
    if whole is None:
        return None
    extent, lattice = whole.extent, survey.tiles.lattice
    odd = list(whole.hidden)
    if whole.naming.strain >= _CLEARLY:
        # Blank cells that lie only along the border, and that the rules object to, are the page.
        border = set(whole.grid.cells(whole.grid.border_bits))
        odd += [c for k in whole.looks if not k.cluster and border >= {*k.cells} for c in k.cells]
    hidden = {whole.tiles[cell] for cell in odd}
    cut = [edge for edge in whole.seen_cut if survey.in_sight(extent, edge) < _ALL_THERE]
    for edge in EDGES:
        row = [survey.tiles[site] in hidden for site in whole.extent.along(lattice, edge)]
        if edge in cut or sum(row) > _NO_ROW * len(row):
            is_half = edge not in cut and lattice.pitch.shape == "hex" and edge in ("left", "right")
            extent = extent.grown(lattice, edge, -2 if is_half else -1)
    if extent == whole.extent or min(extent.size(lattice)) < FEWEST_ROWS:
        return whole
    return (yield from _sorting(survey, extent, cut))
