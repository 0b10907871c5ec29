"""The pointer's path, which is most of a replay and which only a playback needs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from owlsweeper.game.played_game import Point


class LazyTrack(Sequence[Point]):
    """Stands for a tuple of points, and builds it at first use."""

    def __init__(self, build: Callable[[], Sequence[Point]]) -> None:
        self._build = build

    @cached_property
    def _points(self) -> tuple[Point, ...]:
        return tuple(self._build())

    def __getitem__(self, index: Any) -> Any:
        return self._points[index]

    def __iter__(self) -> Iterator[Point]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __eq__(self, other: object) -> bool:
        return other == self._points

    def __hash__(self) -> int:
        return hash(self._points)
