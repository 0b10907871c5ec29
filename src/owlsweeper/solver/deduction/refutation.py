"""Proof by contradiction, as a person goes about it: suppose the opposite, and follow it through.

    P: 1 among {a, b}     Q: 1 among {b, c}     R: 1 among {a, c, d}
    Suppose a is a mine. Then b is safe (P), so c is a mine (Q), and R has two. So a is safe.

This is DPLL search: propagate the local rules, and where they stall, suppose something more.
Steps that the contradiction does not rest on are dropped afterwards.
"""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple

from owlsweeper.solver.budget import Budget
from owlsweeper.solver.constraints import NO_CELLS, Clues, cells_of
from owlsweeper.solver.deduction.bounds import covering, need_of, packing
from owlsweeper.solver.deduction.local import alike
from owlsweeper.solver.deduction.proof import Inference
from owlsweeper.solver.rules import one_number_rule, slack, two_number_rule

_ENDINGS = ("broken", "clash", "too-many", "too-few")
_DEEPEST = 6


class NoProofError(Exception):
    """These numbers do not give the proof, or not in a way that a person could follow."""


class Remainder(NamedTuple):
    """How many mines, and how many undecided cells, are left on the whole board."""

    mines: int
    undecided: int


@dataclass(frozen=True, slots=True)
class ProofState:
    """What is still open at some point of a proof."""

    clues: Clues
    counter: Remainder | None = None
    """Given if the proof may use the counter."""

    def after(self, inference: Inference) -> "ProofState":
        decided = inference.safe | inference.mines
        clues = {}
        for number, (cells, need) in self.clues.items():
            clue = cells - decided, need - len(cells & inference.mines)
            if clue != (NO_CELLS, 0):
                clues[number] = clue
        if not self.counter:
            return ProofState(clues)
        left, undecided = self.counter
        return ProofState(clues, Remainder(left - len(inference.mines), undecided - len(decided)))


def prove(state: ProofState, cell: int, mine: bool, budget: Budget) -> list[Inference]:
    """The steps that show what a cell is. Only the last decides it."""
    inferences, known = _follow(state, budget, until=cell)
    if inferences and cell in inferences[-1].safe | inferences[-1].mines:
        return _needed(inferences[:-1], inferences[-1:], state)
    suppose, therefore = taking("suppose", cell, not mine), taking("therefore", cell, mine)
    proof = [suppose, *_refute(known.after(suppose), budget, _DEEPEST), therefore]
    return _needed(inferences, proof, state)


def taking(kind: Literal["suppose", "therefore"], cell: int, mine: bool) -> Inference:
    cells = frozenset([cell])
    return Inference(kind, {}, mines=cells) if mine else Inference(kind, {}, safe=cells)


def _refute(state: ProofState, budget: Budget, depth: int) -> list[Inference]:
    """Steps from a state that no layout fits to a contradiction."""
    inferences, stuck = _follow(state, budget)
    if _ends(inferences):
        return _needed(inferences[:-1], inferences[-1:], state)
    if not stuck.clues or not depth:
        raise NoProofError
    cell, mine = _best_question(stuck, budget)
    suppose, therefore = taking("suppose", cell, mine), taking("therefore", cell, not mine)
    rest = [suppose, *_refute(stuck.after(suppose), budget, depth - 1), therefore]
    return _needed(inferences, rest + _refute(stuck.after(therefore), budget, depth - 1), state)


def _best_question(state: ProofState, budget: Budget) -> tuple[int, bool]:
    """The further supposition that breaks soonest, and whose opposite does too."""
    options = []
    for cell in map(min, alike(state.clues, cells_of(state.clues))):
        if_mine, if_safe = (_length_if(state, cell, mine, budget) for mine in (True, False))
        options.append((if_mine + if_safe, cell, if_mine <= if_safe))
    _, cell, mine = min(options)
    return cell, mine


def _length_if(state: ProofState, cell: int, mine: bool, budget: Budget) -> int:
    """The steps from a supposition to a contradiction; a high estimate if the rules stall."""
    inferences, stuck = _follow(state.after(taking("suppose", cell, mine)), budget)
    if _ends(inferences):
        return len(_needed(inferences[:-1], inferences[-1:], state))
    return len(state.clues) + 4 * len(stuck.clues) + 10


def _ends(inferences: list[Inference]) -> bool:
    return bool(inferences) and inferences[-1].kind in _ENDINGS


def _follow(
    state: ProofState, budget: Budget, until: int | None = None
) -> tuple[list[Inference], ProofState]:
    """Take plain steps until something breaks, or cell `until` is decided, or there is none."""
    inferences: list[Inference] = []
    while inference := _next_inference(state, budget):
        inferences.append(inference)
        if inference.kind in _ENDINGS or until in inference.safe | inference.mines:
            break
        state = state.after(inference)
    return inferences, state


def _next_inference(state: ProofState, budget: Budget) -> Inference | None:
    clues = state.clues
    budget.spend(5 + 2 * len(clues))
    for number, (cells, need) in clues.items():
        if not 0 <= need <= len(cells):
            return Inference("broken", {number: (cells, need)})
    if inference := _too_many(state, budget):
        return inference
    for number, clue in clues.items():
        if forced := one_number_rule(clue):
            return Inference("one", {number: clue}, *forced)
    return _too_few(state, budget) or _by_pairs(clues, budget)


def _by_pairs(clues: Clues, budget: Budget) -> Inference | None:
    budget.spend(len(clues) ** 2 // 3)
    found = None
    for small, big in permutations(clues, 2):
        if (spare := slack(clues[small], clues[big])) <= 0:
            pair = {small: clues[small], big: clues[big]}
            if spare:
                return Inference("clash", pair)
            if not found and (forced := two_number_rule(*pair.values())):
                found = Inference("two", pair, *forced)
    return found


def _too_many(state: ProofState, budget: Budget) -> Inference | None:
    if not state.counter:
        return None
    left = state.counter.mines
    apart = packing(state.clues, budget) if left >= 0 else {}
    return Inference("too-many", apart, left=left) if need_of(apart) > left else None


def _too_few(state: ProofState, budget: Budget) -> Inference | None:
    if not state.counter:
        return None
    left, undecided = state.counter
    cover = covering(state.clues, budget)
    missed = undecided - len(cells_of(cover))
    return (
        Inference("too-few", cover, left=left, missed=missed)
        if need_of(cover) + missed < left
        else None
    )


def _needed(
    inferences: list[Inference], rest: list[Inference], state: ProofState
) -> list[Inference]:
    """Those of `inferences` that the rest of the proof stands on, and then the rest."""
    kinds = {inference.kind for inference in rest}
    if "too-few" in kinds:
        return inferences + rest
    watched = {
        cell for inference in rest for number in inference.clues for cell in state.clues[number][0]
    }
    kept = []
    for inference in reversed(inferences):
        if watched & (inference.safe | inference.mines) or (
            inference.mines and "too-many" in kinds
        ):
            kept.append(inference)
            watched.update(*[state.clues[number][0] for number in inference.clues])
    return kept[::-1] + rest
