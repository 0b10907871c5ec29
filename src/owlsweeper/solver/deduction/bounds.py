"""Bounds on the mines that some clues hold, in a form that a player can add up.

    P: 1 among {a, b}     Q: 1 among {b, c}     R: 2 among {c, d, e}

Set packing gives the fewest: P and R share no cell, so there are at least 1 + 2 mines. Set cover
gives the most: P and R touch all five cells, so there are at most 1 + 2. Both are found exactly, by
dynamic programming over the cells that are taken and still matter.
"""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from owlsweeper.solver.budget import Budget
from owlsweeper.solver.constraints import NO_CELLS, Cells, Clues
from owlsweeper.solver.counting.component import split


class _Score(NamedTuple):
    """How good a choice of numbers is; higher is better."""

    bound: int
    simplicity: int
    """Among equal bounds, what makes a choice easier to see."""
    brevity: int


class _Choice(NamedTuple):
    score: _Score
    numbers: tuple[int, ...]


_Gain = Callable[[Cells, int, Cells], _Score | None]


def need_of(clues: Clues) -> int:
    return sum([need for _, need in clues.values()])


def packing(clues: Clues, budget: Budget) -> Clues:
    """Numbers with no cell in common that need as many mines as can be, on as few cells."""

    def gain(cells: Cells, need: int, taken: Cells) -> _Score | None:
        return _Score(need, -len(cells), -1) if cells.isdisjoint(taken) else None

    return _choose(clues, gain, budget)


def covering(clues: Clues, budget: Budget) -> Clues:
    """Numbers whose needs fall as far short as can be of the cells that they touch."""

    def gain(cells: Cells, need: int, taken: Cells) -> _Score | None:
        fresh = len(cells - taken)
        return _Score(fresh - need, len(cells) - fresh, -fresh) if fresh > need else None

    return _choose(clues, gain, budget)


def _choose(clues: Clues, gain: _Gain, budget: Budget) -> Clues:
    """The best choice of numbers, remembering only the taken cells still in question."""
    budget.spend(8 * len(clues))
    order = [number for part in split(clues) for number in part.numbers]
    last_use = {cell: number for number in order for cell in clues[number][0]}
    best: dict[Cells, _Choice] = {NO_CELLS: _Choice(_Score(0, 0, 0), ())}
    for number in order:
        budget.spend(8 + 4 * len(best))
        cells, need = clues[number]
        done = {cell for cell in cells if last_use[cell] == number}
        options = []
        for taken, choice in best.items():
            options.append((taken - done, choice))
            if more := gain(cells, need, taken):
                score = _Score(*map(add, choice.score, more))
                options.append(((taken | cells) - done, _Choice(score, (*choice.numbers, number))))
        best = {}
        for taken, choice in options:
            if taken not in best or choice.score > best[taken].score:
                best[taken] = choice
    return {number: clues[number] for number in sorted(best[NO_CELLS].numbers)}
