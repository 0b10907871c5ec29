"""One board's worth of cells, sorted and named. The rules also have a say in where it ends."""

from collections.abc import Collection
from functools import cached_property

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import grid_of
from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.bounds.extent import FEWEST_ROWS, Extent, Job, Survey
from owlsweeper.screenshot.meaning.looks import looks_of
from owlsweeper.screenshot.meaning.naming import MOST_WORK, Naming, naming_of
from owlsweeper.screenshot.meaning.scribbles import under_strokes

_MIRRORED: dict[Edge, Edge] = {"left": "right", "right": "left"}
_MOST_LOOKS = 45
_ALL_THERE = 0.9
_CLEARLY = 2
"""By so much must the strain fall before the rules may move or open an edge."""


class Candidate:
    def __init__(self, survey: Survey, extent: Extent) -> None:
        self.survey, lattice = survey, survey.tiles.lattice
        cut = {edge for edge in EDGES if survey.runs_off(extent, edge)}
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
        self.looks = looks_of(self.grid, self.tiles)
        self.scribbled = under_strokes(self.tiles, self.looks)
        if self.scribbled:
            self.tiles |= self.scribbled
            self.looks = looks_of(self.grid, self.tiles)
        self.flush = {edge for edge in EDGES if survey.is_flush(extent, edge)}

    @cached_property
    def naming(self) -> Naming:
        """With the edges cut that are seen to be. Once one is, those that might be are as well."""
        return self._named(self.seen_cut | self.flush if self.seen_cut else ())

    @cached_property
    def loose_naming(self) -> Naming:
        """The same, or with more edges cut where the numbers along them ask for that."""
        if self.naming.strain < _CLEARLY:
            return self.naming
        cut, loose = set(EDGES), self._named(EDGES)
        if loose.strain > self.naming.strain - _CLEARLY:
            return self.naming
        for edge in EDGES:
            if edge not in self.seen_cut | self.flush:
                tighter = self._named(cut - {edge})
                if tighter.strain <= loose.strain:
                    cut, loose = cut - {edge}, tighter
        return loose

    @cached_property
    def best_naming(self) -> Naming:
        return self.loose_naming.unforced(len(self.scribbled))

    @property
    def unseen_cut(self) -> set[Edge]:
        """Edges that only the numbers show to be cut."""
        return (
            {self._other_side(edge) for edge in self.loose_naming.cut} - self.seen_cut - self.flush
        )

    @property
    def work(self) -> int:
        return 150 * self.grid.area + (MOST_WORK if self.naming.strain >= _CLEARLY else 0)

    @property
    def numbers(self) -> float:
        """How many cells look like the number that they are taken for."""
        naming = self.best_naming
        cells = {
            cell
            for look, meaning in naming.meanings.items()
            if look.cluster and meaning not in (COVERED, "0") and naming.cost(look, meaning) < 4
            for cell in look.cells
        }
        # At half the true pitch, no two numbers touch.
        return sum(1 if cells.intersection(self.grid.neighbours(c)) else 0.3 for c in cells)

    def _named(self, cut: Collection[Edge]) -> Naming:
        return naming_of(self.grid, self.looks, [e for e in EDGES if self._other_side(e) in cut])

    def _other_side(self, edge: Edge) -> Edge:
        """The board's name for an edge of the picture, and the reverse."""
        return _MIRRORED.get(edge, edge) if self.mirrored else edge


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


def settling(survey: Survey, extent: Extent) -> Job[Candidate | None]:
    """Moves one unsure edge at a time, for as long as the numbers then fit clearly better."""
    best = Candidate(survey, extent)
    if len(best.looks) > _MOST_LOOKS + best.grid.area / 20:
        return None
    yield best.work
    for _ in range(2):
        if best.naming.strain < _CLEARLY:
            break
        rivals = []
        for other in (yield from survey.alternatives(best.extent)):
            rivals.append(Candidate(survey, other))
            yield rivals[-1].work
        # Any row at fault can be cut off, but that mends nothing.
        rivals = [rival for rival in rivals if rival.seen_cut <= best.seen_cut]
        rival = min(rivals, key=lambda one: one.naming.strain, default=best)
        if rival.naming.strain > best.naming.strain - _CLEARLY or rival.numbers < best.numbers - 1:
            break
        best = rival
    yield best.work * (3 if best.naming.strain >= _CLEARLY else 0)  # for its loose naming
    return _without_slivers(best)


def _without_slivers(candidate: Candidate) -> Candidate:
    """Of a board that runs off the picture, only the whole cells are read."""
    survey, extent = candidate.survey, candidate.extent
    for edge in EDGES if candidate.loose_naming.cut else ():
        if survey.in_sight(extent, edge) < _ALL_THERE:
            extent = extent.grown(survey.tiles.lattice, edge, -1)
    is_board = min(extent.size(survey.tiles.lattice)) >= FEWEST_ROWS
    return Candidate(survey, extent) if is_board and extent != candidate.extent else candidate
