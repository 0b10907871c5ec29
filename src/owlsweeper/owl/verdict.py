"""The solver's verdict on a move, with the owl's note on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from owlsweeper.board.bits import Bits, lowest
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl.english import chance_words
from owlsweeper.owl.explain.deduction import as_wrong_flag, explain, reworded
from owlsweeper.owl.hint import Hint
from owlsweeper.solver.analysis import Analysis
from owlsweeper.solver.verdict import Verdict, analysis_for, on_flagging, on_opening

if TYPE_CHECKING:
    from owlsweeper.owl.guess import WeighedGuess

_NEVER = Fraction(0)
_TOO_TANGLED = Hint(
    "This position is too tangled for me to judge that move.", "Too tangled", kind="tangled"
)


@dataclass(frozen=True)
class Judgement(Verdict):
    hint: Hint = field(kw_only=True)
    """What to show on the position before the move."""
    worse: bool = field(default=False, kw_only=True)
    """It was a forced guess, and there was a better one."""


def judge(position: Position, cells: Sequence[Cell]) -> Judgement:
    """The verdict on opening these cells: one tap, or all of a chord."""
    bits = position.grid.bits(cells) & position.covered_bits
    if not position.open_bits or not bits:
        text = "Those were open already." if position.open_bits else "The first tap is always safe."
        return Judgement("certain", _NEVER, _NEVER, hint=Hint(text, "Certain"))
    analysis = analysis_for(position, bits)
    verdict = on_opening(analysis, bits)
    try:
        if verdict.kind == "forced-guess":
            weighed = weigh_forced(analysis, bits, verdict)
            return Judgement(**vars(verdict), hint=weighed.note, worse=weighed.worse)
        return Judgement(
            **vars(verdict), hint=_note_on_opening(analysis, bits, verdict).on(position)
        )
    except TooTangledError:
        return Judgement("unknown", hint=_TOO_TANGLED)


def judge_flag(position: Position, cell: Cell) -> Judgement:
    """The verdict on flagging a cell."""
    bit, word = position.grid.bit(cell), position.grid.cell_word
    analysis = analysis_for(position, bit)
    if bit & position.open_bits:
        return Judgement("needless-guess", _NEVER, hint=Hint(f"That {word} is open.", "Not a mine"))
    verdict = on_flagging(analysis, bit)
    if verdict.chance is None:
        hint = _TOO_TANGLED
    elif bit & position.blown_bits:
        hint = Hint("That mine went off.", "Certain", mines=(cell,))
    elif verdict.kind == "certain":
        hint = explain(analysis.why(bit))
    elif not verdict.chance:
        # The proof is drawn with the flag, if it stands there, so that it is crossed out.
        proof = explain(replace(analysis.why(bit), position=position))
        hint = as_wrong_flag(proof, f"A flag on that {word} is wrong.", about=[cell])
    else:
        chance = chance_words(verdict.chance)
        text = f"Nothing settles that {word} yet: its chance of a mine is {chance}."
        hint = Hint(text, "Not proved")
    return Judgement(**vars(verdict), hint=hint.on(position))


def _note_on_opening(analysis: Analysis, bits: Bits, verdict: Verdict) -> Hint:
    position, grid = analysis.position, analysis.position.grid
    if blown := bits & position.blown_bits:
        text = "That mine had already gone off once."
        return Hint(text, "A proved mine", mines=tuple(grid.cells(blown)))
    if verdict.kind == "proved-mine":
        opening = f"That {grid.cell_word} was certain to be a mine."
        proof = explain(analysis.why(bits & analysis.mines))
        tapped = [cell for cell in grid.cells(bits) if cell in proof.mines]
        return reworded(proof, "A proved mine", opening, about=tapped[:1])
    if verdict.kind == "certain":
        return explain(analysis.why(bits))
    near = grid.cell_at[lowest(bits & ~analysis.safe)] if verdict.chance else None
    if not (verdict.chance and near and (move := analysis.next_move(near, to_safe=True))):
        return _TOO_TANGLED
    opening = (
        f"That was a guess: the chance of a mine was {chance_words(verdict.chance)}. "
        "There was a sure move elsewhere."
    )
    return reworded(explain(move), "A needless guess", opening, about=[near])


def weigh_forced(analysis: Analysis, bits: Bits, verdict: Verdict) -> "WeighedGuess":
    """How a move whose verdict is "forced-guess" compares with the best guess."""
    # Only now: most games end without a forced guess, and the site starts sooner.
    from owlsweeper.owl.guess import WeighedGuess, weigh_guess
    from owlsweeper.owl.guess_words import forced_title, had_to_guess, on_safest

    assert verdict.chance is not None and verdict.best is not None
    position, cells = analysis.position, analysis.position.grid.cells(bits)
    if len(cells) == 1 and (weighed := weigh_guess(position, cells[0])):
        return weighed
    # A chord makes several guesses at once, so only its risk can be compared.
    word, riskier = position.grid.cell_word, verdict.chance > verdict.best
    text = f"{had_to_guess(verdict.chance)} {on_safest(word, verdict.chance, verdict.best)}"
    safest = analysis.safest(cells[0]) if riskier else None
    hint = Hint(text, forced_title(worse=riskier), guess=safest, position=position, kind="guess")
    return WeighedGuess(riskier, exact=False, wins=None, note=hint, work=0)
