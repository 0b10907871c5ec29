"""The answer to "could I have known?", for the mine that ended another game."""

from dataclasses import replace
from typing import NamedTuple

from owlsweeper.board.excerpt import Excerpt
from owlsweeper.board.grid import Cell
from owlsweeper.owl import answer
from owlsweeper.owl.explain.deduction import explain, reworded
from owlsweeper.owl.guess_words import forced_title
from owlsweeper.owl.hint import Hint
from owlsweeper.owl.verdict import judge
from owlsweeper.solver.numbers_alone import NumbersAlone
from owlsweeper.solver.verdict import VerdictKind

_KNOWN, _FORCED = "You could have known", forced_title(worse=False)


class Hindsight(NamedTuple):
    kind: VerdictKind
    """Never "certain": a mine on a cell that is proved safe shows a misreading, so "unknown"."""
    hint: Hint


def hindsight(excerpt: Excerpt, mine: Cell) -> Hindsight:
    """`mine` is counted with the margin. Raises ImpossiblePositionError if nothing fits."""
    position = excerpt.position
    if not position.open_bits:
        return Hindsight("forced-guess", Hint("Nothing was open yet.", _FORCED))
    if excerpt.is_whole:
        judged = judge(position, [mine])
        kind, hint = judged.kind, judged.hint
    else:
        kind, hint = _by_numbers_alone(excerpt, mine)
    if kind == "certain":
        blame = "a cell is misread" + (", or the total is wrong" if excerpt.is_whole else "")
        text = f"As this stands, the {position.grid.cell_word} that went off was safe. So {blame}."
        return Hindsight("unknown", Hint(text, "Something is amiss", position=position))
    return Hindsight(kind, replace(hint, title=_KNOWN) if kind == "proved-mine" else hint)


def _by_numbers_alone(excerpt: Excerpt, mine: Cell) -> tuple[VerdictKind, Hint]:
    """With no total there are no chances, but what the numbers prove still holds."""
    position, word = excerpt.position, excerpt.position.grid.cell_word
    bit = position.grid.bit(mine)
    analysis = NumbersAlone(replace(position, flag_bits=position.flag_bits & ~bit))
    is_settled = analysis.settle(bit)
    if bit & analysis.mines:
        opening = f"That {word} was certain to be a mine."
        return "proved-mine", reworded(explain(analysis.why(bit)), "", opening, about=[mine])
    heading, hint = answer.answer(excerpt)
    if bit & analysis.safe:
        return "certain", hint
    if not is_settled:
        return "unknown", Hint("This is too tangled for me to judge that move.", "Too tangled")
    opening = "The numbers alone did not show that mine."
    if heading == answer.NO:
        opening = f"The numbers alone did not show that mine, but they proved another {word} safe."
        return "needless-guess", reworded(hint, "You had a safe move", opening, about=[mine])
    if heading == answer.YES:
        return "forced-guess", reworded(hint, _FORCED, opening, about=[mine])
    if heading == answer.NEEDS_TOTAL:
        heading = "It takes the total"
    return "unknown", reworded(hint, heading, opening, about=[mine])
