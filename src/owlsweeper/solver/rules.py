"""The two rules of local reasoning. Propagation, hints and proofs all use these.

The one-number rule: a number that needs no mine has only safe cells, and one that needs a mine
for each of its cells has only mines.

The two-number rule (set difference). Two numbers that overlap cut their cells into three parts:

    small  [ a  b  c ]          needs 1
    big       [ b  c  d ]       needs 2

The shared cells b and c can hold no more than `small` needs, so `big` has room for at most
1 + 1 mines. Its *slack* is that room less its need. With none, its own cell d is a mine, the shared
cells hold all of `small`'s mines, and `small`'s own cell a is safe.

`propagation.propagate_singles` and `dealing/solvable.py` apply the same rules to a whole board at
once, as bit operations.
"""

from owlsweeper.solver.constraints import NO_CELLS, Clue, Forced


def one_number_rule(clue: Clue) -> Forced | None:
    cells, need = clue
    if need == 0:
        return cells, NO_CELLS
    return (NO_CELLS, cells) if need == len(cells) else None


def slack(small: Clue, big: Clue) -> int:
    """Below zero, the two numbers cannot both be met."""
    (others, allowed), (cells, need) = small, big
    return len(cells - others) + allowed - need


def two_number_rule(small: Clue, big: Clue) -> Forced | None:
    (others, allowed), (cells, need) = small, big
    # The middle test is `slack`, written out because this is the inner loop of solving.
    if need < allowed or need - allowed != len(cells - others) or cells == others:
        return None
    return others - cells, cells - others
