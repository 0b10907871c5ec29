"""Cells whose marks look alike, by leader clustering: each joins the nearest, if it is near."""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice, product
from math import dist, hypot

from owlsweeper.board.grid import Cell
from owlsweeper.screenshot.cells.alphabet import (
    CLEARLY,
    MINE,
    digit_like,
    far_from_digits,
    likeness,
)
from owlsweeper.screenshot.cells.glyphs import Glyph
from owlsweeper.screenshot.cells.ink import STRONG, Ink
from owlsweeper.screenshot.cells.tiles import Pattern, Tile
from owlsweeper.screenshot.work import Job

_A_MARK = 50
"""The work of comparing two marks."""
_SAME_PATTERN, _OTHER_PATTERN = 0.5, 0.75
"""Distances between patterns, for correlations of 0.88 and 0.72. Between them, shape decides."""
_OTHER_DIGIT = 0.1
"""Two marks that each prefer their own digit by so much, in all, are not one mark and its noise."""
_ROUND, _TIE = 0.9, 0.04
"""A ring that is this wide for its height is a mine, by so much more than it is a zero."""


class Cluster:
    def __init__(self, cell: Cell, ink: Ink) -> None:
        self.ink = ink
        """The ink of its first cell, with which others are compared."""
        self.inks = {cell: ink}

    @cached_property
    def glyph(self) -> Glyph:
        """The mean glyph, in which the blemishes of single cells are lost."""
        total = [sum(part) for part in zip(*[ink.glyph for ink in self.inks.values()], strict=True)]
        length = hypot(*total) or 1
        return tuple([part / length for part in total])

    @cached_property
    def likeness(self) -> dict[str, float]:
        far = likeness(self.glyph)
        return far | {MINE: min(far[MINE], far["0"] - _TIE)} if self._is_ring else far

    @property
    def _is_ring(self) -> bool:
        """A mine with a light middle is like a zero, but as wide as it is high."""
        return self.ink.width > _ROUND * self.ink.height and likeness(self.glyph)["0"] < CLEARLY

    @property
    def digit(self) -> str | None:
        digit = digit_like(self.glyph)
        return None if digit == "0" and self._is_ring else digit


def clusters_of(tiles: Mapping[Cell, Tile]) -> Job[list[Cluster]]:
    """The clusters of the cells that have a mark, the largest first."""
    clusters: list[Cluster] = []
    for cell, tile in tiles.items():
        if (ink := tile.ink) and ink.is_centred:
            yield _A_MARK + 4 * len(clusters)
            near = min(clusters, key=lambda cluster: cluster.ink.apart(ink), default=None)
            if near and _belongs(tile, ink, near, tiles):
                near.inks[cell] = ink
            else:
                clusters.append(Cluster(cell, ink))
    clusters += [
        Cluster(cell, tile.ink)
        for cell, tile in tiles.items()
        if tile.ink and not tile.ink.is_centred and tile.ink.contrast > STRONG
    ]
    return sorted((yield from _merged(clusters, tiles)), key=lambda cluster: -len(cluster.inks))


def _belongs(tile: Tile, ink: Ink, cluster: Cluster, tiles: Mapping[Cell, Tile]) -> bool:
    """Badly cut marks are all alike, as blots. So their pixels have to agree as well."""
    if cluster.ink.apart(ink) >= 1 or _are_other_digits(cluster.ink, ink):
        return False
    return ink.is_surely_a_digit or _unlikeness([tile.pattern], cluster, tiles) < _OTHER_PATTERN


def _unlikeness(patterns: list[Pattern], cluster: Cluster, tiles: Mapping[Cell, Tile]) -> float:
    others = [tiles[cell].pattern for cell in islice(cluster.inks, 6)]
    return min([dist(pattern, other) for pattern in patterns for other in others])


def _are_other_digits(one: Ink, other: Ink) -> bool:
    """In one colour, a 5 and a 6 are nearly as alike as two 5s in a poor JPEG."""
    first, second = digit_like(one.glyph), digit_like(other.glyph)
    if not first or not second or first == second:
        return False
    far, other_far = likeness(one.glyph), likeness(other.glyph)
    return far[second] - far[first] + other_far[first] - other_far[second] > _OTHER_DIGIT


def _merged(clusters: list[Cluster], tiles: Mapping[Cell, Tile]) -> Job[list[Cluster]]:
    """A mark may have been cut out badly, or be lit otherwise. Its pixels still rise and fall with
    those of the others like it."""
    kept: list[Cluster] = []
    for cluster in sorted(clusters, key=_trust, reverse=True):
        yield _A_MARK * (10 + len(kept))
        if near := _twin(cluster, kept, tiles):
            keeps_its_ink = cluster.ink.is_centred and not near.ink.is_digit
            near.inks |= cluster.inks if keeps_its_ink else dict.fromkeys(cluster.inks, near.ink)
        elif cluster.ink.is_centred:
            kept.append(cluster)
    return kept


def _twin(cluster: Cluster, others: list[Cluster], tiles: Mapping[Cell, Tile]) -> Cluster | None:
    tile = tiles[next(iter(cluster.inks))]
    far = {other: _unlikeness([tile.pattern], other, tiles) for other in others}
    if near := [other for other in sorted(far, key=far.__getitem__)[:2] if far[other] < 1]:
        # The lattice may be a sample out, far from where it was found.
        moved = [tile.pattern_at(across, down) for across, down in product((-1, 0, 1), repeat=2)]
        far = {other: _unlikeness(moved, other, tiles) for other in near}
        twin = min(near, key=far.__getitem__)
        is_clear = cluster.ink.is_digit and far_from_digits(cluster.ink.glyph) < CLEARLY
        is_rival = is_clear and _are_other_digits(twin.ink, cluster.ink)
        if far[twin] < _SAME_PATTERN / (2 if is_rival else 1):
            return twin
    return None


def _trust(cluster: Cluster) -> tuple[bool, bool, int]:
    return cluster.ink.is_centred, cluster.ink.is_surely_a_digit, len(cluster.inks)
