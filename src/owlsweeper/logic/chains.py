"""Proofs from many numbers: which cells they force, and by how few of them."""

from collections.abc import Callable
from contextlib import suppress

from owlsweeper.board.errors import TooTangledError
from owlsweeper.logic.frontier import NO_CELLS, Clues, cells_of
from owlsweeper.logic.moves import chains_of
from owlsweeper.logic.proof import Move
from owlsweeper.logic.sweep import forced, split
from owlsweeper.logic.work import Work

_MOST_TRIED = 12


def parts_of(clues: Clues) -> list[Clues]:
    """The independent parts, smallest first, each in reading order."""
    parts = [sorted(part.numbers) for part in split(dict(sorted(clues.items())))]
    return [{number: clues[number] for number in part} for part in sorted(parts, key=len)]


def chains_in(part: Clues, work: Work) -> list[Move]:
    """Short chains in one part, none with a number to spare. Raises only before it has one."""
    moves: list[Move] = []
    try:
        for move in chains_of(part, work)[:_MOST_TRIED]:
            few = fewest_for(part, min(move.cells), work)
            few = _pare(few, lambda rest: any(forced(rest, work)))
            moves += chains_of(few, work)
    except TooTangledError:
        if not moves:
            raise
    return moves


def fewest_for(clues: Clues, cell: int, work: Work) -> Clues:
    """Numbers that force a cell, with none to spare; none at all if these clues do not force it."""

    def suffices(some: Clues) -> bool:
        safe, mines = forced(some, work)
        return cell in safe or cell in mines

    near: Clues = {}
    reached = NO_CELLS | {cell}
    while True:
        work.spend(1 + len(clues) // 8)
        ring = {n: clue for n, clue in clues.items() if n not in near and clue[0] & reached}
        if not ring:
            return {}
        near |= sorted(ring.items())
        if suffices(near):
            return _pare(near, suffices)
        reached = cells_of(ring)


def _pare(clues: Clues, suffices: Callable[[Clues], bool]) -> Clues:
    """Drop every number that can be spared, the last first."""
    with suppress(TooTangledError):
        for number in reversed(list(clues)):
            rest = {other: clue for other, clue in clues.items() if other != number}
            if suffices(rest):
                clues = rest
    return clues
