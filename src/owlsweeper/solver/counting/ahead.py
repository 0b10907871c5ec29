"""Counting a position ahead of time, in slices, so that a host can show progress.

A full count may take seconds, and it happens deep inside a hint, a verdict or the odds, which are
plain functions. So a host may first run `counting_ahead`, and they then find the count done. They
give the same results either way.
"""

from collections.abc import Generator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple, TypeVar

from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.position import Position
from owlsweeper.solver.budget import COUNTING, Budget, Slicer
from owlsweeper.solver.counting.layouts import ComponentLayouts, LayoutCount

_Count = TypeVar("_Count", bound=ComponentLayouts)


class _Counted(NamedTuple):
    position: Position
    """Without its flags, which no count reads."""
    layouts: ComponentLayouts
    is_tangled: bool
    units_left: int


_latest: dict[type[ComponentLayouts], _Counted] = {}
"""A cache of one position for each kind of count."""


def counting_ahead(position: Position, *, with_total: bool) -> Generator[float, None, None]:
    """Yields its progress. Raises ImpossiblePositionError if no layout fits."""
    kind = LayoutCount if with_total else ComponentLayouts
    layouts, budget, is_tangled = object.__new__(kind), Budget(COUNTING), True

    def work() -> Generator[None, None, None]:
        nonlocal is_tangled
        yield from layouts.counting(position, budget)
        is_tangled = False
        if isinstance(layouts, LayoutCount):
            layouts.chances = yield from layouts.weighing()

    slicer, units = Slicer(), budget.units
    with suppress(TooTangledError):
        for _ in work():
            spent, units = units - budget.units, budget.units
            if slicer.is_due_after(spent):
                yield 1 - units / COUNTING
    _latest[kind] = _Counted(replace(position, flag_bits=0), layouts, is_tangled, budget.units)


def full_count(kind: type[_Count], position: Position, budget: Budget) -> _Count:
    """`kind(position, budget)`, from the cache if it is there. Give a fresh budget of COUNTING."""
    budget.spend(0)  # a budget that has run out fails at once
    done = _latest.get(kind)
    if not done or done.position != replace(position, flag_bits=0):
        return kind(position, budget)
    budget.units = done.units_left
    if done.is_tangled:
        raise TooTangledError
    layouts = copy(done.layouts)
    assert isinstance(layouts, kind)
    layouts.budget = budget
    return layouts
