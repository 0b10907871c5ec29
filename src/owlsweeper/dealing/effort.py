"""The core has no clock, so a search counts its own work, and gives up alike on every host."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_SLICE = 50_000


class Effort(NamedTuple):
    cost: int
    """Work just done, in units of very roughly a microsecond of CPython."""
    done: float = 0.0
    """The share of the board that is finished, where a search can tell."""


Search = Generator[Effort, None, T | None]


def paced(search: Search[T], limit: int) -> Generator[float, None, T | None]:
    """Run a search, yielding its progress after each slice. None if it reaches the limit."""
    spent, pause, progress = 0, _SLICE, 0.0
    while spent < limit:
        try:
            cost, done = next(search)
        except StopIteration as stop:
            found: T | None = stop.value
            return found
        spent += cost
        if pause <= spent < limit:
            pause = spent + _SLICE
            progress = max(progress, done, spent / limit)
            yield progress
    return None


def finish(work: Generator[object, None, T]) -> T:
    """Run a generator to its end, for its result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
