"""What may have been misread. On a wrong reading that looks sure, the owl calls a mine safe."""

from collections.abc import Collection, Iterator, Mapping
from math import dist

from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.candidate import Candidate
from owlsweeper.screenshot.cells.alphabet import DIGITS, FLAG, SYMBOLS, UNLIKE
from owlsweeper.screenshot.cells.tiles import Tile
from owlsweeper.screenshot.meaning.blanks import distance
from owlsweeper.screenshot.meaning.looks import Look
from owlsweeper.screenshot.meaning.naming import Naming

_MANY = 4
"""Of so many numbers along an edge that was cut, one would be short of a mine."""
_ODD_BACKING = 30
_CLOSE = 1
"""Another meaning within so many ranks is as good."""


def doubts_about(candidate: Candidate) -> Iterator[str]:
    """All but the doubts about single cells."""
    naming, survey = candidate.best_naming, candidate.survey
    if not naming.fits:
        yield "no layout of mines fits these numbers, so some were misread"
    if candidate.mirrored:
        yield "its rows are staggered the other way from ours, so it is shown mirrored"
    unsure = [
        e for e in EDGES if e in candidate.unseen_cut or survey.is_unsure(candidate.extent, e)
    ]
    if unsure:
        yield f"it is not clear where the board ends, at the {' and the '.join(unsure)}"
    elif not naming.cut and any(
        0 < _numbers_along(naming, edge) < _MANY for edge in candidate.flush
    ):
        yield "the picture is cropped close, so the board may go on beyond it"


def _numbers_along(naming: Naming, edge: Edge) -> int:
    rows = naming.draft().rows
    lines = (
        rows
        if edge in ("top", "bottom")
        else ["".join(column) for column in zip(*rows, strict=True)]
    )
    return sum(cell not in ("0", COVERED) for cell in lines[0 if edge in ("top", "left") else -1])


def doubtful_flags(
    naming: Naming, tiles: Mapping[Cell, Tile], flags: Collection[Cell]
) -> list[Cell]:
    """A flag stands on a covered cell. One that stands on an open one may be an unknown digit."""
    cells, doubtful = naming.cells(), []
    covered = [t.backing for c, t in tiles.items() if cells[c] == COVERED and c not in flags]
    opened = [t.backing for c, t in tiles.items() if cells[c] != COVERED]
    for look in naming.meanings:
        if look.cluster and look.cells[0] in flags and look.cluster.likeness[FLAG] > UNLIKE:
            backings = [tiles[cell].backing for cell in look.cells]
            if 2 * distance(backings, opened) < distance(backings, covered):
                doubtful += look.cells
    return doubtful


def doubtful_numbers(naming: Naming, tiles: Mapping[Cell, Tile]) -> list[Cell]:
    """A number stands on an open cell. On a covered one, a 2 may well be a question mark."""
    meanings, doubtful = naming.meanings, []
    blanks = [look for look in meanings if not look.cluster and meanings[look] == COVERED]
    covered = [tiles[cell].backing for look in blanks for cell in look.cells]
    for look in meanings:
        if look.cluster and meanings[look] != COVERED and len(look.cells) > 1:
            backings = [tiles[cell].backing for cell in look.cells]
            usual = [sorted(part)[len(part) // 2] for part in zip(*backings, strict=True)]
            doubtful += [
                cell
                for cell, backing in zip(look.cells, backings, strict=True)
                if dist(backing, usual) > max(_ODD_BACKING, 3 * distance([backing], covered))
            ]
    return doubtful


def doubtful_marks(naming: Naming) -> list[Cell]:
    """Those that are unlike what they were taken for, or that could as well be something else."""
    doubtful: list[Cell] = []
    for look, meaning in naming.meanings.items():
        if not look.cluster:
            continue
        cost = naming.cost(look, meaning)
        rivals = [
            m for m in DIGITS + COVERED if m != meaning and naming.cost(look, m) <= cost + _CLOSE
        ]
        far = look.cluster.likeness
        unlike = min(far[mark] for mark in (SYMBOLS if meaning == COVERED else meaning)) > UNLIKE
        unlike &= meaning != COVERED or len(look.cells) < 3  # symbols come in all shapes
        overruled = cost > _CLOSE and (len(look.cells) < 3 or meaning == COVERED)
        if unlike or overruled or any(_fits(naming, look, rival) for rival in rivals):
            doubtful += look.cells
        elif meaning != COVERED:
            doubtful += look.cluster.strays(meaning)
    return doubtful + naming.at_fault()


def _fits(naming: Naming, look: Look, meaning: str) -> bool:
    draft = naming.draft({look: meaning})
    if meaning == COVERED:  # that always fits the numbers, but a zero would have opened them
        beside = [other for cell in look.cells for other in naming.grid.neighbours(cell)]
        return all(draft.rows[y][x] != "0" for x, y in beside)
    return draft.fits()
