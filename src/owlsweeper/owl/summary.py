"""The owl's summing-up of a whole board."""

from dataclasses import dataclass

from owlsweeper.board.board import Board
from owlsweeper.board.plurals import plural
from owlsweeper.owl.english import listed, spelt_count, times_words
from owlsweeper.owl.patterns import PATTERNS
from owlsweeper.solver.solution import Solution

_MOST_PARTS = 4
"""Counts in the sentence. More would push a win's note over the board on a phone."""


@dataclass
class Summary:
    """The counts that a summing-up is made from. They are slow to find, so a game stores them."""

    patterns: dict[str, int]
    """How often each pattern was needed, easiest first."""
    left: int | None = None
    """Where logic ran out, if it did: the safe cells left, or in a crossing the columns."""
    tangled: bool = False
    """Logic may not have run out: the position grew too tangled to tell."""

    def __post_init__(self) -> None:
        counts = [*self.patterns.values(), self.left or 0]
        if not self.patterns.keys() <= PATTERNS.keys() or min(counts) < 0:
            raise ValueError("it counts patterns that no board needs")

    @classmethod
    def of(cls, solution: Solution) -> "Summary":
        if not (stuck := solution.stuck):
            return cls(solution.patterns)
        left = stuck.covered_bits.bit_count() - stuck.mine_count
        if stuck.right_to_left:
            left = min(x for x, _ in stuck.grid.cells(stuck.open_bits))
        return cls(solution.patterns, left, tangled=solution.no_guess is None)


def summing_up(summary: Summary, board: Board) -> str:
    """The owl's note on a cleared board: its patterns, hardest first, and where logic ran out."""
    needed = _patterns_needed(summary.patterns) if summary.patterns else ""
    if summary.left is None:
        return needed or "The first move did it all."
    where = f"with {spelt_count(summary.left, 'safe ' + board.grid.cell_word)} still covered"
    if board.right_to_left:
        where = f"{spelt_count(summary.left, 'column')} short of the far side"
    ending = "it grew too tangled for me" if summary.tangled else "logic ran out"
    if not needed:
        return f"Straight after the first move {ending}, {where}."
    return f"{needed} Then {ending}, {where}."


def _patterns_needed(patterns: dict[str, int]) -> str:
    """One sentence. `patterns` runs from the easiest, and only the hardest few are named."""
    counts = list(reversed(patterns.items()))
    parts = [f"“{PATTERNS[name].name}” {times_words(count)}" for name, count in counts]
    if len(parts) > _MOST_PARTS:
        rest = sum(count for _, count in counts[_MOST_PARTS - 1 :])
        parts[_MOST_PARTS - 1 :] = [f"simpler ones {times_words(rest)}"]
    return f"This board needed the {plural(len(parts), 'pattern')} {listed(parts)}."
