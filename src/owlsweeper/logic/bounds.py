"""The fewest and the most mines that some clues can hold, in a way that a player can add up."""

from collections.abc import Callable

from owlsweeper.logic.frontier import NO_CELLS, Cells, Clues
from owlsweeper.logic.sweep import split
from owlsweeper.logic.work import Work

_Score = tuple[int, int, int]
_Gain = Callable[[Cells, int, Cells], _Score | None]


def need_of(clues: Clues) -> int:
    return sum([need for _, need in clues.values()])


def packing(clues: Clues, work: Work) -> Clues:
    """Numbers with no cell in common that need as many mines as can be, on as few cells."""

    def gain(cells: Cells, need: int, taken: Cells) -> _Score | None:
        return (need, -len(cells), -1) if cells.isdisjoint(taken) else None

    return _choose(clues, gain, work)


def covering(clues: Clues, work: Work) -> Clues:
    """Numbers whose needs fall as far short as can be of the cells that they touch."""

    def gain(cells: Cells, need: int, taken: Cells) -> _Score | None:
        fresh = len(cells - taken)
        return (fresh - need, len(cells) - fresh, -fresh) if fresh > need else None

    return _choose(clues, gain, work)


def _choose(clues: Clues, gain: _Gain, work: Work) -> Clues:
    """The best choice of numbers, by a sweep that remembers the taken cells still in question."""
    work.spend(8 * len(clues))
    order = [number for part in split(clues) for number in part.numbers]
    last_use = {cell: number for number in order for cell in clues[number][0]}
    best: dict[Cells, tuple[_Score, tuple[int, ...]]] = {NO_CELLS: ((0, 0, 0), ())}
    for number in order:
        work.spend(8 + 4 * len(best))
        cells, need = clues[number]
        done = {cell for cell in cells if last_use[cell] == number}
        options = []
        for taken, (score, chosen) in best.items():
            options.append((taken - done, score, chosen))
            if more := gain(cells, need, taken):
                total = (score[0] + more[0], score[1] + more[1], score[2] + more[2])
                options.append(((taken | cells) - done, total, (*chosen, number)))
        best = {}
        for taken, score, chosen in options:
            if taken not in best or score > best[taken][0]:
                best[taken] = score, chosen
    return {number: clues[number] for number in sorted(best[NO_CELLS][1])}
