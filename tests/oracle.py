"""A slow, plain Minesweeper solver that imports nothing from the product.

A grid is anything with `shape`, `width` and `height`. `shown` maps each open cell to its number.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb


@cache
def _cells(width, height):
    return tuple((x, y) for y in range(height) for x in range(width))


def cells(grid):
    return list(_cells(grid.width, grid.height))


@cache
def _neighbours(shape, width, height, cell):
    x, y = cell
    if shape == "square":
        near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    else:
        left = x if y % 2 else x - 1
        near = [(x - 1, y), (x + 1, y)] + [(left + dx, y + dy) for dy in (-1, 1) for dx in (0, 1)]
    return frozenset((a, b) for a, b in near if 0 <= a < width and 0 <= b < height)


def neighbours(grid, cell):
    return _neighbours(grid.shape, grid.width, grid.height, cell)


def reveal(grid, mines, shown, taps):
    """Open safe cells into `shown`, spreading zeros. Returns `shown`."""
    waiting = list(taps)
    while waiting:
        cell = waiting.pop()
        assert cell not in mines, f"{cell} is a mine"
        if cell not in shown:
            shown[cell] = len(neighbours(grid, cell) & mines)
            if not shown[cell]:
                waiting += neighbours(grid, cell)
    return shown


def seen(position):
    """`shown`, read from a product position's friendly side."""
    numbers = {cell: position.number(cell) for cell in cells(position.grid)}
    return {cell: number for cell, number in numbers.items() if number is not None}


def layouts(grid, shown, total):
    """Every set of mines that fits, by trying them all. For tiny positions."""
    covered = [cell for cell in cells(grid) if cell not in shown]
    for chosen in map(frozenset, combinations(covered, total)):
        if all(len(neighbours(grid, cell) & chosen) == n for cell, n in shown.items()):
            yield chosen


def rules(grid, shown, known=frozenset(), only=None):
    """(undecided cells, mines among them) for each number, or for those in `only`."""
    found = set()
    for cell in shown if only is None else only:
        covered = neighbours(grid, cell).difference(shown)
        if undecided := covered - known:
            found.add((undecided, shown[cell] - len(covered & known)))
    return found


def fillings(some_rules):
    """Every set of mines on the rules' cells that satisfies them all."""
    waiting, decided, partial = sorted(some_rules, key=lambda r: sorted(r[0])), set(), [frozenset()]
    while waiting:
        rule = min(waiting, key=lambda r: (not r[0] & decided, len(r[0] - decided)))
        waiting.remove(rule)
        group, need = rule
        fresh = sorted(group - decided)
        partial = [
            mines.union(more)
            for mines in partial
            if (lacking := need - len(mines & group)) >= 0
            for more in combinations(fresh, lacking)
        ]
        decided |= group
    return partial


def proved_by(grid, shown, numbers, known=frozenset()):
    """(safe, mines) that these numbers alone prove, given the `known` mines."""
    some = rules(grid, shown, known, numbers)
    ways = fillings(some)
    touched = frozenset().union(*(group for group, _ in some))
    return touched.difference(*ways), touched.intersection(*ways)


def _parts(all_rules):
    parts = []
    for rule in all_rules:
        joined = [part for part in parts if any(rule[0] & other[0] for other in part)]
        parts = [part for part in parts if part not in joined] + [{rule}.union(*joined)]
    return parts


def _times(tallies):
    product = Counter({0: 1})
    for tally in tallies:
        before, product = product, Counter()
        for a, x in before.items():
            for b, y in tally.items():
                product[a + b] += x * y
    return product


def odds(grid, shown, total, known=frozenset()):
    """Each covered cell's exact chance, by listing the fillings of each part of the frontier."""
    parts = _parts(rules(grid, shown, known))
    ways = [fillings(part) for part in parts]
    touched = [frozenset().union(*(group for group, _ in part)) for part in parts]
    rest = set(cells(grid)).difference(shown, known, *touched)
    tallies = [Counter(map(len, listed)) for listed in ways]

    def completions(tally, spare, mines):
        return sum(n * comb(spare, mines - k) for k, n in tally.items() if k <= mines)

    left = total - len(known)
    everything = completions(_times(tallies), len(rest), left)
    chances = dict.fromkeys(known, Fraction(1))
    for i, listed in enumerate(ways):
        others = _times(tallies[:i] + tallies[i + 1 :])
        weight = {k: completions(others, len(rest), left - k) for k in tallies[i]}
        for cell in touched[i]:
            chances[cell] = Fraction(sum(weight[len(m)] for m in listed if cell in m), everything)
    if rest:
        chance = Fraction(completions(_times(tallies), len(rest) - 1, left - 1), everything)
        chances.update(dict.fromkeys(rest, chance))
    return chances


def simple_moves(grid, shown, total, known=frozenset(), only=None):
    """(safe, mines) from single numbers or the counter; failing those, from pairs of numbers."""
    some = rules(grid, shown, known, only)
    undecided = frozenset(cells(grid)).difference(shown, known)
    safe, mines = set(), set()
    for group, need in [*some, (undecided, total - len(known))]:
        if need == 0:
            safe |= group
        elif need == len(group):
            mines |= group
    if safe or mines:
        return safe, mines
    touching = {}
    for rule in some:
        for cell in rule[0]:
            touching.setdefault(cell, []).append(rule)
    for a, needs_a in some:
        for b, needs_b in {rule for cell in a for rule in touching[cell]}:
            if needs_a - needs_b == len(a - b):
                mines |= a - b
                safe |= b - a
    return safe, mines


def clears(grid, mines, start, *, deep=False, crossing=False):
    """Whether logic wins from `start`: by one or two numbers, or with `deep` by any proof."""
    mines = frozenset(mines)
    shown, known = reveal(grid, mines, {}, [tuple(start)]), frozenset()
    spent = set()  # the numbers that have nothing left to say
    while True:
        if (
            any(x == 0 for x, _ in shown)
            if crossing
            else len(shown) + len(mines) == len(cells(grid))
        ):
            return True
        spent |= {n for n in shown.keys() - spent if neighbours(grid, n).difference(shown) <= known}
        for exact in (False, True) if deep else (False,):
            if exact:
                chances = odds(grid, shown, len(mines), known)
                free = {cell for cell, chance in chances.items() if chance == 0}
                found = {cell for cell, chance in chances.items() if chance == 1} - known
            else:
                free, found = simple_moves(grid, shown, len(mines), known, shown.keys() - spent)
            if crossing:
                free = {cell for cell in free if in_reach(grid, shown, cell)}
            if free or found:
                break
        else:
            return False
        assert found <= mines
        known |= found
        reveal(grid, mines, shown, free)


def in_reach(grid, shown, cell):
    return cell[0] == grid.width - 1 or any(near in shown for near in neighbours(grid, cell))


def three_bv(grid, mines):
    mines, shown, taps = frozenset(mines), {}, 0
    safe = [cell for cell in cells(grid) if cell not in mines]
    for cell in sorted(safe, key=lambda cell: bool(neighbours(grid, cell) & mines)):
        if cell not in shown:
            reveal(grid, mines, shown, [cell])
            taps += 1
    return taps
