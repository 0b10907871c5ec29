"""The verdict on each move of a game in turn, without the owl's notes, which take far longer."""

from fractions import Fraction
from typing import Literal, NamedTuple

from owlsweeper.board.bits import Bits
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.position import Position
from owlsweeper.game.game import Game, Move
from owlsweeper.solver.budget import COUNTING, Budget
from owlsweeper.solver.constraints import Proved
from owlsweeper.solver.counting.incremental import IncrementalCount
from owlsweeper.solver.verdict import VerdictKind

MoveVerdict = VerdictKind | Literal["first", "wrong-flag", "unproved-flag", "unjudged"]

# Work, in a budget's units. A game has an allowance that grows with every move, so that one
# tangle after another cannot hold the review up for hours.
_ALLOWED_AT_FIRST = 4 * COUNTING
_ALLOWED_A_CELL = 40


class Ruling(NamedTuple):
    verdict: MoveVerdict
    chance: Fraction | None = None
    """For a move that opened cells without proof, its chance of meeting a mine."""
    doubted_bits: Bits = 0
    """The cells that it opened without proof."""
    forced: bool = False
    """No safe cell could be proved. A wrong flag can be forced too: some guess by flagging."""
    worse: bool | None = None
    """For a forced guess that was weighed, whether there was a better one."""


class Umpire:
    """Rules on a game's moves in order. What is proved stays proved, so most take no work."""

    def __init__(self, *, peek: bool) -> None:
        self._peek = peek
        self._count: IncrementalCount | None = None
        self._allowance = _ALLOWED_AT_FIRST
        self.work = 0
        """What the last ruling cost."""

    @property
    def proved(self) -> Proved:
        """The cells proved so far. Some of the safe ones may have been opened since."""
        return Proved(self._count.safe, self._count.mines) if self._count else Proved(0, 0)

    def ruling_on(self, game: Game, move: Move) -> Ruling:
        """The ruling on a move about to be played. Flags are judged only with `peek`."""
        grid = game.board.grid
        self.work = 0
        self._allowance += _ALLOWED_A_CELL * grid.area
        if not game.open_bits:
            return Ruling("first" if move.opens else "unjudged")
        count = self._count = self._count or IncrementalCount(game.position)
        if move.opens:
            cells, proved = game.aimed_at(move), count.safe
        elif move.kind == "flag" and self._peek:
            cells, proved = grid.bit(move.cell), count.mines
        else:
            return Ruling("unjudged")
        if cells & proved == cells:
            return Ruling("certain")
        allowed = max(min(COUNTING, self._allowance), 0)
        budget = Budget(allowed)
        if move.opens:
            ruling = _on_opening(count, game.position, cells, budget)
        else:
            ruling = _on_flagging(count, game, cells, budget)
        self.work = allowed - max(budget.units, 0)
        self._allowance -= self.work
        return ruling


def _on_opening(count: IncrementalCount, position: Position, cells: Bits, budget: Budget) -> Ruling:
    settled = count.settle(position, cells, budget)
    doubted = cells & ~count.safe
    if cells & count.mines:
        return Ruling("proved-mine", Fraction(1), doubted)
    if not doubted:
        return Ruling("certain")
    try:
        chance = count.chance(doubted, budget) if settled else None
    except TooTangledError:
        chance = None
    if chance is None:
        return Ruling("unknown", None, doubted)
    forced = not count.safe & position.reach_bits
    return Ruling("forced-guess" if forced else "needless-guess", chance, doubted, forced)


def _on_flagging(count: IncrementalCount, game: Game, bit: Bits, budget: Budget) -> Ruling:
    position = game.position
    settled = count.settle(position, bit, budget)
    if bit & game.board.safe_bits:
        return Ruling("wrong-flag", forced=settled and not count.safe & (position.reach_bits | bit))
    if bit & count.mines:
        return Ruling("certain")
    return Ruling("unproved-flag" if settled else "unknown")
