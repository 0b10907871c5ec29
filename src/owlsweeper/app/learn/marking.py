"""Marking an answer in a position that was set for one pattern, and the owl's words on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl import advice
from owlsweeper.owl.english import chance_words
from owlsweeper.owl.explain.deduction import explain
from owlsweeper.owl.hint import Hint
from owlsweeper.owl.patterns import Pattern
from owlsweeper.owl.verdict import judge, judge_flag
from owlsweeper.solver.budget import TELLING, Budget
from owlsweeper.solver.constraints import Frontier
from owlsweeper.solver.counting.odds import check_possible, odds
from owlsweeper.solver.deduction.local import by_one, by_three, by_two
from owlsweeper.solver.deduction.proof import Argument, Deduction


@dataclass(frozen=True)
class Attempt:
    """What a gesture would do: one cell, or all those round a number."""

    cells: tuple[Cell, ...]
    flags: bool


@dataclass(frozen=True)
class Marking:
    is_certain: bool
    is_decided: bool
    """The cell is proved one way or the other."""
    remark: str
    """What is true of the player's cell."""
    proof: Hint
    """For a certain answer, its own proof, by the pattern that was set if that will do. For any
    other, a move of that pattern."""


def mark(position: Position, pattern: Pattern, attempt: Attempt) -> Marking:
    cell = attempt.cells[0]
    chance = odds(position)[cell]
    is_certain = chance == attempt.flags
    proof = _proof_by(pattern, position, cell)
    if is_certain and not proof:
        proof = (judge_flag(position, cell) if attempt.flags else judge(position, [cell])).hint
    remark = _remark(position.grid.cell_word, attempt, chance)
    return Marking(is_certain, chance in (0, 1), remark, proof or advice.hint(position))


def _remark(word: str, attempt: Attempt, chance: Fraction) -> str:
    if chance not in (0, 1):
        claim = "a mine" if attempt.flags else "safe"
        return (
            f"Nothing proves your {word} {claim}: its chance of a mine is {chance_words(chance)}."
        )
    if len(attempt.cells) > 1:
        return f"Your {word}s are certain to be {'mines' if chance else 'safe'}."
    return f"Your {word} is certain to be {'a mine' if chance else 'safe'}."


def _proof_by(pattern: Pattern, position: Position, cell: Cell) -> Hint | None:
    """A move of this pattern that decides the cell. A position may hold several."""
    hinted = advice.hint(position)
    if cell in hinted.safe + hinted.mines:
        return hinted
    frontier, index = Frontier(position, position.flag_bits), position.grid.index(cell)
    for move in _moves(frontier, pattern.rung):
        if move.pattern == pattern.id and index in move.safe | move.mines:
            return explain(Argument(position, move, frozenset(frontier.mines)))
    return None


def _moves(frontier: Frontier, rung: int) -> Iterator[Deduction]:
    """Every move of up to three numbers, in a position that has none on a lower rung."""
    for number in sorted(frontier.clues):
        if rung == 1:
            yield from by_one(frontier, number)
        elif rung == 2:
            yield from by_two(frontier, number)
        elif rung == 3:
            yield from by_three(frontier, number, Budget(TELLING))


def after(position: Position, attempt: Attempt) -> Position:
    """The position with a certain answer played."""
    if attempt.flags:
        return replace(position, flag_bits=position.flag_bits | position.grid.bits(attempt.cells))
    for cell in attempt.cells:
        position = _opened(position, cell)
    return position


def _opened(position: Position, cell: Cell) -> Position:
    """No mines are laid behind a position, so the cell shows the least number that fits.

    A blank comes last, since it would ask for its neighbours to open too.
    """
    grid = position.grid
    numbers, open_bits = bytearray(position.numbers), position.open_bits | grid.bit(cell)
    for number in (*range(1, len(grid.neighbours(cell)) + 1), 0):
        numbers[grid.index(cell)] = number
        opened = replace(position, open_bits=open_bits, numbers=bytes(numbers))
        try:
            check_possible(opened)
        except ImpossiblePositionError:
            continue
        break
    return opened
