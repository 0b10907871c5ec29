"""The reader counts its work and does not time it, so that every host reads a picture alike."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")
_Number = TypeVar("_Number", int, float)
Job = Generator[int, None, _Item]
"""Yields the work of each step, in a `Budget`'s units of about a microsecond."""


def filtering(keep: Callable[[_Item], bool], items: Iterable[_Item], work: int) -> Job[list[_Item]]:
    """`filter`, as a job in which each item costs so much."""
    kept = []
    for item in items:
        yield work
        if keep(item):
            kept.append(item)
    return kept


def some(items: Sequence[_Item], about: int) -> Sequence[_Item]:
    """A few that stand for all. The stride is odd, so as to take both colours of a checkerboard."""
    return items[:: len(items) // about | 1]


def median(values: Iterable[_Number]) -> _Number:
    """The upper one. `statistics` would add itself and `random` to the site's download."""
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
