"""What unknown signs can mean: a best-first search, pruned by the rules of the game.

    a a a       If `b` is zero, `a` has to be covered, or the 1s have no mine.
    1 1 1       If `b` is covered, `a` is either. So there are three readings,
    b b b       and the ranks of the candidates say which come first.

A sign is anything that can be hashed: a character of a paste, or a look in a screenshot. A meaning
is a cell of a `Draft`, or `BEYOND`, which may hold a mine but need not be covered.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import chain, count, pairwise
from typing import Generic, NamedTuple, TypeVar

from owlsweeper.board.bits import Bits
from owlsweeper.board.excerpt import Edge
from owlsweeper.board.grid import Grid
from owlsweeper.formats.bitstring import bits_from
from owlsweeper.formats.draft import BEYOND, COVERED, FLAG, Draft
from owlsweeper.solver.budget import CHECKING, Budget

Sign = TypeVar("Sign", bound=Hashable)
Ranks = Sequence[str]
"""A sign's candidates, likeliest first. `("F", "H0")` is a flag, or else covered or zero alike."""


class Interpretation(NamedTuple, Generic[Sign]):
    cost: int
    """The sum of its meanings' ranks, where a sign's likeliest meaning has rank 0."""
    meanings: dict[Sign, str]


def readings(
    grid: Grid,
    rows: Sequence[Sequence[Sign]],
    candidates: Mapping[Sign, Ranks],
    mines: int | None = None,
    *,
    cut: tuple[Edge, ...] = (),
    distinct: bool = False,
    work: int = 4 * CHECKING,
) -> Iterator[Interpretation[Sign]]:
    """Each reading that some layout of mines fits, cheapest first.

    A sign with several candidates must also look like play: a zero has opened its neighbours, and
    flags outnumber no number, nor the total. A sign with one is taken at its word, since players
    do leave wrong flags. With `distinct`, a sign with several shares its meaning with no other.

    Past the edges in `cut` the board goes on, so a number there may count mines out of sight.

    Raises TooTangledError once it has spent `work`, in a `Budget`'s units.
    """
    budget, cells = Budget(work), list(chain(*rows))
    budget.spend(len(candidates) * grid.area // 20)
    where = {
        sign: bits_from(grid, "".join(["1" if cell == sign else "0" for cell in cells]))
        for sign in candidates
    }
    unsure = {sign for sign, ranks in candidates.items() if len("".join(ranks)) > 1}
    guessed = sum(where[sign] for sign in unsure)
    order = sorted(where, key=lambda sign: (sign in unsure, -where[sign].bit_count()))

    @cache
    def is_possible(unflagged: str) -> bool:
        drawn = dict(zip(order, unflagged, strict=True)).__getitem__
        check = Budget(CHECKING)
        picture = tuple("".join(map(drawn, row)) for row in rows)
        fits = Draft(grid, picture, mines, cut=cut).fits(check)
        budget.spend(100 + grid.area + CHECKING - max(check.units, 0))
        return fits

    turn, queue = count(1), [(0, 0, "")]  # of equal costs, the newest first: it is the deepest
    while queue:
        cost, _, chosen = heappop(queue)
        budget.spend(40 + grid.area // 100)
        shown = dict.fromkeys(COVERED + FLAG + "0", 0)
        for sign, meaning in zip(order, chosen, strict=False):
            shown[meaning] = shown.get(meaning, 0) | where[sign]
        if not _looks_like_play(grid, shown, guessed, mines, whole=not cut):
            continue
        if len(chosen) < len(order):
            sign = order[len(chosen)]
            taken = chosen if distinct and sign in unsure else ""
            for rank, meanings in enumerate(candidates[sign]):
                for meaning in [one for one in reversed(meanings) if one not in taken]:
                    heappush(queue, (cost + rank, -next(turn), chosen + meaning))
        elif is_possible(chosen.replace(FLAG, COVERED).replace(BEYOND, COVERED)):
            yield Interpretation(cost, dict(zip(order, chosen, strict=True)))


def _looks_like_play(
    grid: Grid, shown: dict[str, Bits], guessed: Bits, mines: int | None, *, whole: bool
) -> bool:
    """Cheap tests that prune the search. `shown` has the cells of each meaning chosen so far."""
    zeros, covered, flags = shown["0"], shown[COVERED], shown[FLAG] & guessed
    if grid.around(zeros & guessed) & covered or grid.around(zeros) & covered & guessed:
        return False
    if mines is not None and flags.bit_count() > mines:
        return False
    numbers = {int(meaning): bits for meaning, bits in shown.items() if meaning.isdigit()}
    room, flagged = (
        _with_at_least(grid, grid.all_bits - sum(numbers.values())),
        _with_at_least(grid, flags),
    )
    if whole and any(bits & ~room[n] for n, bits in numbers.items()):
        return False  # a number has too few neighbours left for its mines
    return not any(bits & flagged[n + 1] for n, bits in numbers.items())


def _with_at_least(grid: Grid, bits: Bits) -> list[Bits]:
    """For each count from 0 to 10, the cells with at least so many neighbours in the set."""
    least = [grid.all_bits] + [0] * 10
    for step in grid.steps:
        for near in (bits << step, bits >> step):
            least[1:] = [more | fewer & near for fewer, more in pairwise(least)]
    return least
