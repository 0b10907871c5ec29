"""Sorting a board's cells by their looks, and what each look may mean by its appearance alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist

from owlsweeper.board.grid import Cell, Grid
from owlsweeper.formats.draft import COVERED, FLAG
from owlsweeper.screenshot.cells.alphabet import CLEARLY, DIGITS, SURELY, SYMBOLS, UNLIKE
from owlsweeper.screenshot.cells.ink import STRONG
from owlsweeper.screenshot.cells.tiles import Backing, Tile
from owlsweeper.screenshot.meaning.blanks import Blanks, blanks_of, distance
from owlsweeper.screenshot.meaning.clusters import Cluster, clusters_of
from owlsweeper.screenshot.work import Job, some

RARE = 3
"""A look of fewer cells than this may be an accident, such as a pointer."""
SPOILT = 4
"""A rare look may be anything, from this rank on."""
_RANK, _LAST_RANK = 0.04, 9
"""So much further from a mark, a glyph is one rank less likely to be it. The last is ruled out."""
_NOT_ON_MINES = 3
"""By so many ranks is it less likely that some symbols are more than the numbers allow."""
_HINT, _SIGN = 0.1, 0.2
"""What weak and strong evidence besides shape count for, as distances between glyphs."""
_SAME_BACKING = 20
"""Less would part the colours of a checkerboard, and more would join open and covered cells."""
_SHINE = 40
"""Faint ink that is nearer than this to its ground in colour is a shine, and no dim flag."""
_DOT, _DIM = 0.45, 0.4
"""Ink with less than these shares of a digit's size, or of its contrast, may be an ornament."""
_GROUNDS = 12
"""So many numbers show the colours of an open cell."""


@dataclass(eq=False)
class Look:
    """Either a cluster of marks, or blank cells of one kind."""

    cells: list[Cell]
    costs: dict[str, int]
    """For each thing that it may be, by how many ranks that is less likely than the best.

    A flag stands for any symbol that is on a mine, which a `readings` search can check.
    """
    cluster: Cluster | None = None


def looks_of(grid: Grid, tiles: Mapping[Cell, Tile]) -> Job[list[Look]]:
    """The looks of a board: the marks and then the blanks, each with the largest first."""
    clusters = yield from clusters_of(tiles)
    digits = _clear_digits(clusters)
    clusters = [cluster for cluster in clusters if not _is_pattern(cluster, digits, tiles)]
    marked = {cell for cluster in clusters for cell in cluster.inks}
    backings = {cluster: [tiles[cell].backing for cell in cluster.inks] for cluster in clusters}
    numbers = [backing for cluster in digits.values() for backing in backings[cluster]]
    blanks = yield from blanks_of(
        grid, {c: tile.backing for c, tile in tiles.items() if c not in marked}
    )
    blanks = [part for kind in blanks for part in _parted(kind, numbers) if part]
    zeros = _likely_zeros(blanks, numbers)
    covered = next((list(kind.values()) for kind in blanks if kind is not zeros), [])
    return [
        *[Look(list(one.inks), _costs(one, digits, backings, covered), one) for one in clusters],
        # Covered always fits the numbers, so it is taken only where zero does not.
        *[Look(list(k), {"0": 0, COVERED: _LAST_RANK if k is zeros else 1}) for k in blanks],
    ]


def _parted(kind: Blanks, numbers: list[Backing]) -> tuple[Blanks, Blanks]:
    """A blur or a faint mine may link zeros to covered cells. Zeros share the numbers' ground."""
    grounds = {backing[:3] for backing in some(numbers, _GROUNDS)}
    far = {c: min([dist(b[:3], one) for one in grounds], default=0) for c, b in kind.items()}
    usual = sorted(far.values())[len(far) * 3 // 4]
    most = usual / 3 if usual > 2 * _SAME_BACKING else 0
    return (
        {cell: backing for cell, backing in kind.items() if far[cell] >= most},
        {cell: backing for cell, backing in kind.items() if far[cell] < most},
    )


def _likely_zeros(blanks: list[Blanks], numbers: list[Backing]) -> Blanks | None:
    """The kind that is most like the numbers, if clearly more so than some other."""
    far = [distance(kind.values(), numbers) for kind in blanks]
    common = [gap for gap, kind in zip(far, blanks, strict=True) if len(kind) >= RARE]
    return blanks[far.index(min(far))] if common and 1.5 * min(far) < max(common) else None


def _clear_digits(clusters: list[Cluster]) -> dict[str, Cluster]:
    """How this board draws each digit: the largest cluster that is clearly it."""
    found: dict[str, Cluster] = {}
    for cluster in clusters:
        if cluster.digit and cluster.likeness[cluster.digit] < CLEARLY:
            found.setdefault(cluster.digit, cluster)
    heights = sorted(cluster.ink.height for cluster in found.values() for _ in cluster.inks)
    return {
        d: one for d, one in found.items() if _is_about(one.ink.height, heights[len(heights) // 2])
    }


def _is_about(height: float, other: float) -> bool:
    return abs(height - other) <= 1 + other / 6


def _is_pattern(cluster: Cluster, digits: dict[str, Cluster], tiles: Mapping[Cell, Tile]) -> bool:
    """Whether the ink is only a shine, a texture or a dot."""
    if not digits or cluster in digits.values():
        return False
    ink, usual = cluster.ink, next(iter(digits.values())).ink
    if max(ink.height, ink.width) < _DOT * usual.height:
        return True
    if ink.contrast <= STRONG and not cluster.digit:
        return dist(ink.colour, tiles[next(iter(cluster.inks))].ground) < _SHINE
    is_dim = ink.contrast < _DIM * usual.contrast and min(cluster.likeness.values()) > CLEARLY
    # A dim flag is on a few cells, and a texture on many.
    return is_dim and (ink.contrast <= STRONG or 6 * len(cluster.inks) > len(tiles))


def _costs(
    cluster: Cluster,
    digits: dict[str, Cluster],
    backings: dict[Cluster, list[Backing]],
    covered: list[Backing],
) -> dict[str, int]:
    far = {digit: cluster.likeness[digit] for digit in DIGITS}
    far[FLAG] = like_a_symbol = min(UNLIKE, *[cluster.likeness[mark] for mark in SYMBOLS])
    others = {digit: other for digit, other in digits.items() if other is not cluster}
    for digit, other in others.items():
        # A board draws each digit in one way.
        far[digit] += max(-_HINT, min(_SIGN, dist(cluster.glyph, other.glyph) - SURELY))
    if others:
        # It also draws all its digits at one height, and on open cells.
        if not any(_is_about(cluster.ink.height, other.ink.height) for other in others.values()):
            far[FLAG] -= _SIGN
        to_open = min(distance(backings[cluster], backings[other]) for other in others.values())
        if to_open < _SAME_BACKING:
            far[FLAG] += _HINT
        elif distance(backings[cluster], covered) < min(_SAME_BACKING, to_open / 2):
            far[FLAG] -= _SIGN
    best = min(far.values())
    ranks = {meaning: round((value - best) / _RANK) for meaning, value in far.items()}
    if len(cluster.inks) < RARE:
        ranks = {
            m: min(rank, SPOILT + (m != FLAG) * min(rank // 4, SPOILT)) for m, rank in ranks.items()
        }
    costs = {meaning: rank for meaning, rank in ranks.items() if rank < _LAST_RANK}
    # A wrong flag or two is nothing strange.
    misplaced = 1 if len(cluster.inks) < RARE and like_a_symbol < CLEARLY else _NOT_ON_MINES
    return costs | {COVERED: costs.get(FLAG, _LAST_RANK) + misplaced}
