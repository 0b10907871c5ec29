"""One board's worth of cells, sorted and named. The rules also have a say in where it ends."""

from collections.abc import Collection, Generator
from functools import cached_property

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import grid_of
from owlsweeper.formats.draft import COVERED
from owlsweeper.formats.screenshot.extent import SHORTEST_SIDE, Extent, Survey
from owlsweeper.formats.screenshot.looks import looks_of
from owlsweeper.formats.screenshot.naming import Naming, naming_of

_CLEARLY = 2
"""By so much must the strain fall before the rules may move or open an edge."""


class Sighting:
    def __init__(self, survey: Survey, extent: Extent) -> None:
        self.survey, lattice = survey, survey.tiles.lattice
        cut = {edge for edge in EDGES if survey.runs_off(extent, edge)}
        self.extent, self._cut = _squared_off(survey, extent, cut)
        sites = self.extent.rows(lattice)
        self.mirrored = sites[0][0][0] > self.extent.left
        """Our first row of hexagons stands to the left, and in the picture it is the second."""
        self.grid = grid_of(lattice.pitch.shape, len(sites[0]), len(sites))
        self.tiles = {
            (x, y): survey.tiles[site]
            for y, row in enumerate(sites)
            for x, site in enumerate(row[::-1] if self.mirrored else row)
        }
        self.looks = looks_of(self.grid, self.tiles)
        self.flush = {edge for edge in EDGES if survey.in_sight(self.extent, edge) < 1.15}
        """The edges at which the picture ends too, so that nothing shows if the board goes on."""

    @cached_property
    def naming(self) -> Naming:
        """With the edges cut that are seen to be. Once one is, those that might be are as well."""
        return self._named(self._cut | self.flush if self._cut else ())

    @cached_property
    def loose_naming(self) -> Naming:
        """The same, or with more edges cut where the numbers along them ask for that."""
        if self.naming.strain < _CLEARLY:
            return self.naming
        cut, loose = set(EDGES), self._named(EDGES)
        if loose.strain > self.naming.strain - _CLEARLY:
            return self.naming
        for edge in EDGES:
            if edge not in self._cut | self.flush:
                tighter = self._named(cut - {edge})
                if tighter.strain <= loose.strain:
                    cut, loose = cut - {edge}, tighter
        self.unseen_cut = cut - self._cut - self.flush
        return loose

    unseen_cut: Collection[Edge] = ()
    """Edges that only the numbers show to be cut."""

    @property
    def numbers(self) -> int:
        """How many cells look like the number that they are taken for."""
        naming = self.loose_naming
        return sum(
            len(look.cells)
            for look, meaning in naming.meanings.items()
            if look.group and meaning not in (COVERED, "0") and naming.cost(look, meaning) < 4
        )

    def _named(self, cut: Collection[Edge]) -> Naming:
        other_side = {"left": "right", "right": "left"} if self.mirrored else {}
        return naming_of(self.grid, self.looks, [e for e in EDGES if other_side.get(e, e) in cut])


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


def settling(survey: Survey, extent: Extent) -> Generator[None, None, Sighting]:
    """Moves one unsure edge at a time, for as long as the numbers then fit clearly better."""
    best = Sighting(survey, extent)
    for _ in EDGES:
        if best.naming.strain < _CLEARLY or not any(
            look.group and look.group.digit for look in best.looks
        ):
            break
        moved = best
        for other in survey.alternatives(extent):
            yield
            if min(other.size(survey.tiles.lattice)) >= SHORTEST_SIDE:
                rival = Sighting(survey, other)
                if (
                    rival.naming.strain <= moved.naming.strain - _CLEARLY
                    and rival.numbers >= best.numbers - 1
                ):
                    moved, moved_extent = rival, other
        if moved is best:
            break
        best, extent = moved, moved_extent
    return best
