"""The answer to "could I have known?", for the mine that ended another game."""

from dataclasses import replace
from typing import NamedTuple

from owlsweeper.board.excerpt import Excerpt
from owlsweeper.board.grid import Cell
from owlsweeper.owl.answer import Unknown, analysis_of, answer, explain_known
from owlsweeper.owl.explain.deduction import reworded
from owlsweeper.owl.guess_words import forced_title
from owlsweeper.owl.hint import Hint
from owlsweeper.owl.verdict import judge
from owlsweeper.solver.verdict import VerdictKind

_KNOWN, _FORCED = "You could have known", forced_title(worse=False)


class Hindsight(NamedTuple):
    kind: VerdictKind
    """Never "certain": a mine on a provably safe cell means a misreading, which is "unknown"."""
    hint: Hint
    waits_for: Unknown | None = None
    """What to ask the player for next, as in a `Finding`."""


def hindsight(excerpt: Excerpt, mine: Cell) -> Hindsight:
    """`mine` includes the margin's offset. Raises ImpossiblePositionError if nothing fits."""
    position = excerpt.position
    if position.grid.bit(mine) & excerpt.doubt_bits:
        text = "I am not sure which mine went off, so I cannot judge that move."
        return Hindsight("unknown", Hint(text, "It depends on what is in doubt"), "doubt")
    if not position.open_bits and not excerpt.unknown_bits:
        return Hindsight("forced-guess", Hint("Nothing was open yet.", _FORCED))
    return _by_chances(excerpt, mine) if excerpt.is_whole else _by_what_is_known(excerpt, mine)


def _by_chances(excerpt: Excerpt, mine: Cell) -> Hindsight:
    judged = judge(excerpt.position, [mine])
    if judged.kind == "certain":
        return _misread(excerpt)
    title = _KNOWN if judged.kind == "proved-mine" else judged.hint.title
    return Hindsight(judged.kind, replace(judged.hint, title=title))


def _by_what_is_known(excerpt: Excerpt, mine: Cell) -> Hindsight:
    """With something unknown there are no chances, but what is proved still holds."""
    position, word = excerpt.position, excerpt.position.grid.cell_word
    bit = position.grid.bit(mine)
    unflagged = replace(position, flag_bits=position.flag_bits & ~bit)
    analysis = analysis_of(replace(excerpt, position=unflagged))
    is_settled = analysis.settle(bit)
    if bit & analysis.mines:
        opening = f"That {word} was certain to be a mine."
        proof = explain_known(excerpt, analysis.why(bit))
        return Hindsight("proved-mine", reworded(proof, _KNOWN, opening, about=[mine]))
    if bit & analysis.safe:
        return _misread(excerpt)
    if not is_settled:
        text = "This is too tangled for me to judge that move."
        return Hindsight("unknown", Hint(text, "Too tangled", kind="tangled"))
    finding = answer(excerpt)
    if finding.kind == "guess" and excerpt.uses_total:  # every cell in doubt is a proved mine
        return _by_chances(excerpt, mine)
    known = "What is known" if excerpt.unknown_bits else "The numbers alone"
    opening = f"{known} did not show that mine."
    kind: VerdictKind = "unknown"
    title = finding.heading
    if finding.kind == "safe":
        kind, title = "needless-guess", "You had a safe move"
        opening = f"{known} did not show that mine, but proved another {word} safe."
    elif finding.kind == "guess":
        kind, title = "forced-guess", _FORCED
    return Hindsight(kind, reworded(finding.hint, title, opening, about=[mine]), finding.waits_for)


def _misread(excerpt: Excerpt) -> Hindsight:
    position = excerpt.position
    blame = "a cell is misread" + (", or the total is wrong" if excerpt.uses_total else "")
    text = f"As this stands, the {position.grid.cell_word} that went off was safe. So {blame}."
    return Hindsight("unknown", Hint(text, "Something is amiss", position=position))
