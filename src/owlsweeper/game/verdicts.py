"""The verdict on each move of a game in turn, without the owl's notes, which take far longer."""

from fractions import Fraction
from typing import Literal, NamedTuple

from owlsweeper.board.bits import Bits
from owlsweeper.game.game import Game, Move
from owlsweeper.owl.verdict import weigh_forced
from owlsweeper.solver.analysis import Analysis
from owlsweeper.solver.budget import COUNTING, Budget
from owlsweeper.solver.verdict import VerdictKind, analysis_for, on_flagging, on_opening

MoveVerdict = VerdictKind | Literal["first", "wrong-flag", "unproved-flag", "unjudged"]

# Work, in a budget's units. A game has an allowance that grows with every move, so that one
# tangle after another cannot hold the review up for hours.
_ALLOWED_AT_FIRST = 4 * COUNTING
_ALLOWED_A_CELL = 40
_CELLS_A_UNIT = 2
"""For setting up a position, which no budget is charged for."""


class Ruling(NamedTuple):
    verdict: MoveVerdict
    chance: Fraction | None = None
    """For a move that opened cells without proof, its chance of meeting a mine."""
    doubted_bits: Bits = 0
    """The cells that it opened without proof."""
    forced: bool = False
    """No cell was certain. A fast player may guess by a flag, and then open round it."""
    worse: bool | None = None
    """For a forced guess that was weighed, whether there was a better one."""


class Umpire:
    """Is shown a game's moves in order. What is proved stays proved, so most take no work."""

    def __init__(self, *, peek: bool, weigh: bool = True) -> None:
        self._peek, self._weigh = peek, weigh
        self._safe = self._mines = 0
        self._allowance = _ALLOWED_AT_FIRST
        self.work = 0
        """What the last ruling cost."""

    def ruling_on(self, game: Game, move: Move) -> Ruling:
        """On a move about to be played. Flags are judged only with `peek`."""
        grid = game.board.grid
        self.work = 0
        self._allowance += _ALLOWED_A_CELL * grid.area
        if not game.open_bits:
            return Ruling("first" if move.opens else "unjudged")
        if move.opens:
            cells, proved = game.aimed_at(move), self._safe
        elif move.kind == "flag" and self._peek:
            cells, proved = grid.bit(move.cell), self._mines
        else:
            return Ruling("unjudged")
        if cells & proved == cells:
            return Ruling("certain")
        analysis = analysis_for(game.position, cells)
        allowed = max(min(COUNTING, self._allowance), 0)
        analysis.budget = Budget(allowed)
        if move.opens:
            ruling = self._on_opening(analysis, cells)
        else:
            ruling = _on_flagging(analysis, cells, wrong=bool(cells & game.board.safe_bits))
        self._safe |= analysis.safe
        self._mines |= analysis.mines
        self.work += grid.area // _CELLS_A_UNIT + allowed - max(analysis.budget.units, 0)
        self._allowance -= self.work
        return ruling

    def _on_opening(self, analysis: Analysis, cells: Bits) -> Ruling:
        verdict = on_opening(analysis, cells)
        forced, worse = verdict.kind == "forced-guess", None
        if forced and self._weigh and self._allowance > 0:
            weighed = weigh_forced(analysis, cells, verdict)
            self.work, worse = weighed.work, weighed.worse
        return Ruling(verdict.kind, verdict.chance, cells & ~analysis.safe, forced, worse)


def _on_flagging(analysis: Analysis, bit: Bits, *, wrong: bool) -> Ruling:
    kind = on_flagging(analysis, bit).kind
    if wrong:
        return Ruling("wrong-flag", forced=kind == "forced-guess")
    return Ruling(kind if kind in ("certain", "unknown") else "unproved-flag")
