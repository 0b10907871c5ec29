"""Was that move certain? It is judged on the position before it, whatever came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from owlsweeper.board.bits import Bits, indexes, lowest
from owlsweeper.board.errors import TooTangledError
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.logic.census import Census
from owlsweeper.logic.hints import Hint
from owlsweeper.logic.study import Study
from owlsweeper.logic.telling import reworded
from owlsweeper.logic.words import chance_words

_NEVER, _ALWAYS = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Verdict:
    kind: Literal["certain", "proved-mine", "needless-guess", "forced-guess", "unknown"]
    hint: Hint
    """What to show on the position before the move."""
    chance: Fraction | None = None
    """The chance that the move had of meeting a mine."""
    best: Fraction | None = None
    """The lowest chance of any cell in reach."""


_UNKNOWN = Verdict(
    "unknown", Hint("This position is too tangled for me to judge that move.", "Too tangled")
)


def is_certain(position: Position, cells: Sequence[Cell]) -> bool | None:
    """Whether all these cells are proved safe; None if the position is too tangled to tell."""
    if not position.open_bits:
        return True
    study, bits = Study(position), position.grid.bits(cells) & position.covered_bits
    if not study.settle(bits) and not bits & study.mines:
        return None
    return not bits & ~study.safe


def judge(position: Position, cells: Sequence[Cell]) -> Verdict:
    """The verdict on opening these cells: one tap, or all of an opening-round."""
    bits = position.grid.bits(cells) & position.covered_bits
    if not position.open_bits or not bits:
        text = "Those were open already." if position.open_bits else "The first tap is always safe."
        return Verdict("certain", Hint(text, "Certain"), _NEVER, _NEVER)
    study, word = _study(position, bits), position.grid.cell_word
    settled = study.settle(bits)
    if bits & position.blown_bits:
        blown = tuple(position.grid.cells(bits & position.blown_bits))
        text = "That mine had already gone off once."
        return Verdict("proved-mine", Hint(text, "A proved mine", mines=blown), _ALWAYS)
    if mines := bits & study.mines:
        opening = f"That {word} was certain to be a mine."
        proof = reworded(_as_safe(study.why(mines)), "A proved mine", opening)
        return Verdict("proved-mine", proof, _ALWAYS)
    if not settled:
        return _UNKNOWN
    if not bits & ~study.safe:
        return Verdict("certain", _as_safe(study.why(bits)), _NEVER, _NEVER)
    try:
        return _judge_guess(study, bits & ~study.safe)
    except TooTangledError:
        return _UNKNOWN


def judge_flag(position: Position, cell: Cell) -> Verdict:
    """The verdict on flagging a covered cell: "certain" only if it is a proved mine."""
    bit, word = position.grid.bit(cell), position.grid.cell_word
    study = _study(position, bit)
    if bit & position.open_bits:
        return Verdict("needless-guess", Hint(f"That {word} is open.", "Not a mine"), _NEVER)
    if bit & position.blown_bits:
        return Verdict("certain", Hint("That mine went off.", "Certain", mines=(cell,)), _ALWAYS)
    if not study.settle(bit):
        return _UNKNOWN
    if bit & study.mines:
        return Verdict("certain", _as_safe(study.why(bit)), _ALWAYS)
    if bit & study.safe:
        proof = reworded(_as_safe(study.why(bit)), "Not a mine", f"That {word} is safe.")
        return Verdict("needless-guess", proof, _NEVER)
    try:
        chance = _chance(study, bit)
    except TooTangledError:
        return _UNKNOWN
    text = f"Nothing settles that {word} yet: its chance of a mine is {chance_words(chance)}."
    kind: Literal["needless-guess", "forced-guess"]
    kind = "needless-guess" if study.safe & position.reach_bits else "forced-guess"
    return Verdict(kind, Hint(text, "Not proved"), chance)


def _study(position: Position, judged: Bits) -> Study:
    # A flag on the very cell in question must not count towards its own proof.
    return Study(replace(position, flag_bits=position.flag_bits & ~judged))


def _as_safe(hint: Hint) -> Hint:
    """A verdict is not advice on flags, so a safe cell is shown as safe, flagged or not."""
    safe = sorted(hint.safe + hint.unflag, key=lambda cell: cell[::-1])
    return replace(hint, safe=tuple(safe), unflag=())


def _judge_guess(study: Study, bits: Bits) -> Verdict:
    position = study.position
    chance, near = _chance(study, bits), position.grid.cell_at[lowest(bits)]
    taken = f"chance of a mine was {chance_words(chance)}"
    if study.safe & position.reach_bits and (move := study.next_move(near, to_safe=True)):
        opening = f"That was a guess: the {taken}. A certain move stood elsewhere, now marked."
        proof = reworded(_as_safe(move), "A needless guess", opening)
        return Verdict("needless-guess", proof, chance, _NEVER)
    guess = study.safest(near)
    best = guess.chance if guess else _ALWAYS
    word, reach = position.grid.cell_word, " in reach" if position.right_to_left else ""
    text = f"No {word}{reach} was sure to be safe, so you had to guess. Your {taken}"
    if chance <= best:
        text += ", and there was none better."
    elif chance_words(best) == chance_words(chance):
        text += "; the marked one was safer by a hair."
    else:
        text += f"; the best, marked here, was {chance_words(best)}."
    return Verdict("forced-guess", Hint(text, "A forced guess", guess=guess), chance, best)


def _chance(study: Study, bits: Bits) -> Fraction:
    """The chance that some cell of the set holds a mine."""
    clear, passed = _ALWAYS, 0
    for cell in indexes(bits):
        census = Census(study.position, study.work, safe=passed) if passed else study.census
        clear *= 1 - census.chance_at(cell)
        if not clear:
            break
        passed |= 1 << cell
    return 1 - clear
