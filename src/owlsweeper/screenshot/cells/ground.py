"""Which samples of a tile show its ground: a ring between the mark and the rim, as a rule."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import itemgetter

from owlsweeper.board.grid import Shape
from owlsweeper.screenshot.spacing.lattice import SIDE, reach

Samples = Callable[[bytes], Sequence[int]]
"""Picks some of a tile's samples."""

_PLAIN = 10
"""A ring whose colours spread no further than this is plain."""


def spread_of(samples: Samples, colours: Sequence[bytes]) -> int:
    ordered = [sorted(samples(colour)) for colour in colours]
    return max([values[len(values) * 7 // 8] - values[len(values) // 8] for values in ordered])


def commonest(shape: Shape, grey: bytes) -> Samples:
    """The third of the samples that are closest in grey (the shorth, a robust mode)."""
    places = sorted(_between_rings(shape), key=grey.__getitem__)
    third = len(places) // 3
    first = min(range(2 * third), key=lambda at: grey[places[at + third]] - grey[places[at]])
    return itemgetter(*places[first : first + third])


@cache
def _between_rings(shape: Shape) -> list[int]:
    return [at for places in _places_of_rings(shape)[:-1] for at in places]


def plainest_ring(shape: Shape, colours: Sequence[bytes]) -> Samples:
    """A large digit reaches far out, and a wide gap far in. The innermost that will do."""
    spreads = []
    for ring in rings_of(shape):
        spreads.append(spread_of(ring, colours))
        if spreads[-1] <= _PLAIN:
            break
    enough = 1.3 * min(spreads) + _PLAIN
    return next(
        ring for ring, spread in zip(rings_of(shape), spreads, strict=False) if spread <= enough
    )


@cache
def rings_of(shape: Shape) -> list[Samples]:
    return [itemgetter(*places) for places in _places_of_rings(shape)]


def _places_of_rings(shape: Shape) -> list[list[int]]:
    """From half way out to just inside the sides."""
    samples = list(product(range(SIDE), repeat=2))
    steps = [int(reach(shape, u + 0.5, v + 0.5) * SIDE / 2) for v, u in samples]
    wanted = range(SIDE // 4, SIDE // 2 - 1)
    return [[at for at, step in enumerate(steps) if step == ring] for ring in wanted]
