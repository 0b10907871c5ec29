"""Pattern matching: the certain moves that one, two or three numbers give.

Every finder takes one number and gives the moves that centre on it. Each assumes that the finders
before it have nothing to offer there.
"""

from dataclasses import replace
from itertools import combinations

from owlsweeper.solver.budget import Budget
from owlsweeper.solver.constraints import NO_CELLS, Cells, Clues, Frontier, group_cells
from owlsweeper.solver.counting.component import forced
from owlsweeper.solver.deduction.proof import Deduction
from owlsweeper.solver.patterns import shapes_of
from owlsweeper.solver.rules import one_number_rule, two_number_rule


def by_one(frontier: Frontier, number: int) -> list[Deduction]:
    clue = frontier.clues[number]
    if forced := one_number_rule(clue):
        safe, mines = forced
        return [Deduction("all-found" if safe else "no-room", {number: clue}, safe, mines)]
    return []


def by_counter(frontier: Frontier) -> Deduction | None:
    left = frontier.mines_left
    if left == 0:
        safe = frontier.in_reach(frontier.undecided)
        return Deduction("no-mines-left", {}, safe, NO_CELLS) if safe else None
    if left == len(frontier.undecided):
        return Deduction("no-room", {}, NO_CELLS, frozenset(frontier.undecided))
    return None


def by_two(frontier: Frontier, big: int) -> list[Deduction]:
    """Where `big` can only just get its mines, with all that a smaller number allows it."""
    clue, moves = frontier.clues[big], []
    for small in frontier.partners(big):
        other = frontier.clues[small]
        if forced := two_number_rule(other, clue):
            moves.append(
                _whole(frontier, small, big)
                or Deduction(_pair_name(frontier, small, big), {small: other, big: clue}, *forced)
            )
    return moves


def _pair_name(frontier: Frontier, small: int, big: int) -> str:
    (cells, need), beside = frontier.clues[big], frontier.grid.beside
    shared = cells & frontier.clues[small][0]
    if len(shared) > 2:
        return "triangle"
    if need > 2:
        return "big-and-small"
    first, last = min(shared), max(shared)
    in_a_gap = small in beside[big] and last not in beside[first]
    if need == 1 and in_a_gap and frontier.grid.shape in shapes_of("hole"):
        return "hole"
    as_shown = (frontier.shown[small], frontier.shown[big]) == (1, need)
    return f"1-{need}" if as_shown else f"1-{need}-reduced"


def _whole(frontier: Frontier, small: int, big: int) -> Deduction | None:
    """The 1-2-1 or 1-2-2-1 that begins with this pair, if there is one."""
    (_, small_need), (_, big_need) = frontier.clues[small], frontier.clues[big]
    if (small_need, big_need) != (1, 2) or small not in frontier.grid.beside[big]:
        return None
    for name, needs in (("1-2-1", [1, 2, 1]), ("1-2-2-1", [1, 2, 2, 1])):
        line = [small + (big - small) * place for place in range(len(needs))]
        clues = {number: frontier.clues[number] for number in line if number in frontier.clues}
        if [need for _, need in clues.values()] != needs:
            continue
        cells = [cells for cells, _ in clues.values()]
        first, last = cells[1] - cells[0], cells[-2] - cells[-1]
        mines = first | last
        if (
            len(cells[1]) == len(cells[-2]) == 3
            and len(first) == len(last) == 1
            and [len(own & mines) for own in cells] == needs
        ):
            return Deduction(
                name, dict(sorted(clues.items())), NO_CELLS.union(*cells) - mines, mines
            )
    return None


def by_three(frontier: Frontier, middle: int, budget: Budget) -> list[Deduction]:
    """The moves of `middle` and two numbers that overlap it.

    Three numbers prove something only by weighing two against the third, unless they form a ring
    in which each two share a cell of their own. Rings are rare, and are simply counted.

        first  [ a  b  c ]                  shared out: `middle` needs all that the two allow
        middle    [ b  c  d  e  f ]         it, and its own cell d as well
        last               [ e  f  g ]      squeezed: even with mines at a and g, the two put
                                            in all that `middle` needs, so d is safe
    """
    clues = frontier.clues
    cells, need = clues[middle]
    sides = []
    for side in frontier.partners(middle):
        own, needs = clues[side]
        sides.append((side, own & cells, own - cells, needs))
    budget.spend(6 + len(sides) ** 2 // 2)
    moves = []
    for one, other in combinations(sides, 2):
        (first, first_in, first_out, first_need), (last, last_in, last_out, last_need) = one, other
        excess = first_need + last_need - need
        own, common = cells - first_in - last_in, first_in & last_in
        shared_out = excess == -len(own)
        squeezed = excess == len(first_out) + len(last_out) + len(common)
        ring = middle < first and first_in != common != last_in and first_out & last_out
        if not (shared_out or squeezed or ring):
            continue
        three = {first: clues[first], middle: clues[middle], last: clues[last]}
        outer = first_out | last_out
        if not (shared_out or squeezed) or (common and not shared_out):
            moves += chains_of(three, budget)
        elif own or outer or common:
            safe, mines = (outer | common, own) if shared_out else (own, outer)
            move = Deduction("shared-out" if shared_out else "squeeze", three, safe, mines)
            moves += _named(frontier, move, budget)
    return moves


_CORNERS = {("shared-out", 1, 3, 1): "1-3-1", ("squeeze", 2, 2, 2): "2-2-2"}


def _named(frontier: Frontier, move: Deduction, budget: Budget) -> list[Deduction]:
    """The move as a known corner, or as chains on a grid where it is too rare to earn a name."""
    if frontier.grid.shape not in shapes_of(move.pattern):
        return chains_of(move.clues, budget)
    first, middle, last = move.clues
    (ones, one_need), (cells, need), (others, other_need) = move.clues.values()
    name = _CORNERS.get((move.pattern, one_need, need, other_need))
    beside = frontier.grid.beside[middle]
    turns = first in beside and last in beside and middle - first != last - middle
    if name and turns and len(cells) == 5 and len(cells - ones - others) == 1:
        return [replace(move, pattern=name)]
    return [move]


def chains_of(clues: Clues, budget: Budget) -> list[Deduction]:
    """A chain for each group of cells that these clues force, the safe ones first."""
    safe, mines = forced(clues, budget)
    opening = [Deduction("chain", clues, group, NO_CELLS) for group in alike(clues, safe)]
    return opening + [Deduction("chain", clues, NO_CELLS, group) for group in alike(clues, mines)]


def alike(clues: Clues, cells: Cells) -> list[Cells]:
    """The cells in groups, so that one proof serves a whole group."""
    return [frozenset(group) for group in group_cells(clues, cells).values()]
