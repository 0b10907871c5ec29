"""The owl's summing-up of a whole board."""

from owlsweeper.owl.english import listed, spelt_count, times_words
from owlsweeper.owl.patterns import PATTERNS
from owlsweeper.solver.solution import Solution


def summing_up(solution: Solution) -> str:
    """The owl's note on a cleared board: its patterns, hardest first, and where logic ran out."""
    needed = _patterns_needed(solution.patterns) if solution.patterns else ""
    if not (stuck := solution.stuck):
        return needed or "The first tap did it all."
    to_go = stuck.covered_bits.bit_count() - stuck.mine_count
    where = f"with {spelt_count(to_go, 'safe ' + stuck.grid.cell_word)} still covered"
    if stuck.right_to_left:
        columns = min(x for x, _ in stuck.grid.cells(stuck.open_bits))
        where = f"{spelt_count(columns, 'column')} short of the far side"
    ending = "it grew too tangled for me" if solution.no_guess is None else "logic ran out"
    if not needed:
        return f"Straight after the first tap {ending}, {where}."
    return f"{needed} Then {ending}, {where}."


def _patterns_needed(patterns: dict[str, int]) -> str:
    """`patterns` runs from the easiest."""
    *easier, hardest = patterns
    times = times_words(patterns[hardest])
    which = "hardest" if easier else "only"
    lead = f"The {which} pattern that this board needed was {PATTERNS[hardest].name}, {times}."
    others = [
        f"{PATTERNS[pattern].name}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}{patterns[pattern]:,}"
        for pattern in reversed(easier)
    ]
    return f"{lead} It also took {listed(others)}." if others else lead
