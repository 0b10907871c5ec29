"""Counting the layouts that fit some clues, without listing them.

Clues that share no cell, even by way of others, are independent *parts*. Cells that touch the
same numbers are alike and form a *group*. A sweep takes a part's groups one by one, and remembers
only the *state*: what the numbers that it has begun, and not yet finished, still need.

A state is one integer with five bits for each such number. A *tally* is one integer too, with a
field for each count of mines, so that adding two tallies is one sum and joining two is one product.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

from owlsweeper.logic.frontier import Cells, Clues
from owlsweeper.logic.work import Work

_Stage = tuple[list[int], int, int, int]
"""A group's cells, and as states: the needs of the numbers that begin with it, a 1 for each number
that it touches, and the room that every number has left after it."""
_Link = tuple[int, int, int, int, int]
"""From a state to the next; the mines that this lays in the group, and in how many ways; and how
many fields it moves a tally along."""

_SMALL_PART = 60
_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]


@dataclass(slots=True)
class Part:
    numbers: list[int]
    stages: list[_Stage]


@dataclass(slots=True)
class Tally:
    """The layouts of one part."""

    fewest: int
    ways: list[int]
    """How many layouts have `fewest` mines, how many have one more, and so on."""
    groups: list[tuple[list[int], int]]
    """Each group's cells, with the tally of the layouts in which a given one of them is a mine."""
    every: int
    """The tally of all layouts."""
    width: int
    """The bits in each field of these tallies."""


def split(clues: Clues) -> Iterator[Part]:
    """The independent parts, each with its groups in an order that keeps few numbers unfinished."""
    groups = _groups(clues)
    groups_of: dict[int, list[tuple[int, ...]]] = {number: [] for number in clues}
    for numbers in groups:
        for number in numbers:
            groups_of[number].append(numbers)
    place: dict[int, int] = {}
    for number in clues:
        if number in place:
            continue
        part, rooms = Part([], []), 0
        room: dict[int, int] = {}
        free: list[int] = []
        while True:
            for numbers in groups_of[number]:
                if not (cells := groups.pop(numbers, None)):
                    continue
                begun = touched = 0
                for near in numbers:
                    if near not in place:
                        place[near] = free.pop() if free else 1 << 5 * len(room)
                        own, need = clues[near]
                        room[near] = len(own)
                        rooms += len(own) * place[near]
                        begun += need * place[near]
                        part.numbers.append(near)
                    touched += place[near]
                for near in numbers:
                    room[near] -= len(cells)
                    if not room[near]:
                        del room[near]
                        free.append(place[near])
                rooms -= len(cells) * touched
                part.stages.append((cells, begun, touched, rooms))
            if not room:
                break
            number = min(room, key=room.__getitem__)
        yield part


def _groups(clues: Clues) -> dict[tuple[int, ...], list[int]]:
    touching: dict[int, tuple[int, ...]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching[cell] = (*touching[cell], number) if cell in touching else (number,)
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell in sorted(touching):
        groups.setdefault(touching[cell], []).append(cell)
    return groups


def _links(part: Part, work: Work) -> list[list[_Link]]:
    """For each stage, the links from the states that can be reached."""
    every = []
    states = {0}
    for cells, begun, touched, rooms in part.stages:
        choices = _CHOICES[len(cells)]
        work.spend(4 + len(states) * len(choices))
        # A number given too many mines, or left too little room, borrows and so sets its top bit.
        top_bits = touched << 4
        links, reached = [], set()
        for state in states:
            after = state + begun
            for mines, ways in choices:
                if not (after | rooms - after) & top_bits:
                    links.append((state, after, mines, ways, mines))
                    reached.add(after)
                after -= touched
        every.append(links)
        states = reached
    return every


def forced(clues: Clues, work: Work) -> tuple[Cells, Cells]:
    """(safe, mines): the cells on which all layouts of these clues agree. Some layout must fit."""
    safe: list[int] = []
    mines: list[int] = []
    for part in split(clues):
        work.spend(5 + 4 * len(part.stages))
        alive = {0}
        for stage, links in zip(part.stages[::-1], _links(part, work)[::-1], strict=True):
            counts = {count for _, after, count, _, _ in links if after in alive}
            alive = {state for state, after, _, _, _ in links if after in alive}
            if counts == {0}:
                safe += stage[0]
            elif counts == {len(stage[0])}:
                mines += stage[0]
    return frozenset(safe), frozenset(mines)


def tally(part: Part, work: Work) -> Tally | None:
    """Count a part's layouts; None if there is none."""
    links = _links(part, work)
    if not links[-1]:
        return None
    size = sum([len(stage[0]) for stage in part.stages])
    # A field must hold the count of layouts, times the cells of a group.
    base, width = (0, size + 4) if size <= _SMALL_PART else _tighten(links, work)
    endings = _endings(links, width, work)
    every = endings.pop()[0]
    empty = ((every & -every).bit_length() - 1) // width
    groups = []
    beginnings = {0: 1}
    for (cells, _, _, _), stage_links in zip(part.stages, links, strict=True):
        later, earlier, beginnings, mined = endings.pop(), beginnings, {}, 0
        if base:
            product = max(earlier.values()).bit_length() * max(later.values()).bit_length()
            work.spend(len(stage_links) * product // 1_000_000)
        for state, after, mines, ways, along in stage_links:
            if after in later:
                so_far = earlier[state] * ways << along * width
                beginnings[after] = beginnings.get(after, 0) + so_far
                if mines:
                    mined += mines * so_far * later[after]
        groups.append((cells, (mined >> empty * width) // len(cells)))
    every >>= empty * width
    return Tally(base + empty, fields(every, width), groups, every, width)


def _endings(links: list[list[_Link]], width: int, work: Work) -> list[dict[int, int]]:
    """From the last stage back to the first, the tally of the ways to finish from each state."""
    endings = [{0: 1}]
    for stage_links in reversed(links):
        later = endings[-1]
        earlier: dict[int, int] = {}
        for state, after, _, ways, along in stage_links:
            if after in later:
                earlier[state] = earlier.get(state, 0) + (later[after] * ways << along * width)
        endings.append(earlier)
        if len(earlier) > 8 or width > _SMALL_PART:
            work.spend(len(earlier) * (700 + max(earlier.values()).bit_length()) // 800)
    return endings


def _tighten(links: list[list[_Link]], work: Work) -> tuple[int, int]:
    """Shorten a large part's tallies. Returns its fewest mines, and the bits that a field needs.

    Dead ends are dropped, and a link moves a tally only by the mines that it adds to the fewest.
    """
    fewest_after, layouts_after = {0: 0}, {0: 1}
    for stage in reversed(range(len(links))):
        live = [link for link in links[stage] if link[1] in fewest_after]
        work.spend(len(live))
        fewest: dict[int, int] = {}
        layouts: dict[int, int] = {}
        for state, after, mines, ways, _ in live:
            total = mines + fewest_after[after]
            fewest[state] = min(total, fewest.get(state, total))
            layouts[state] = layouts.get(state, 0) + ways * layouts_after[after]
        links[stage] = [
            (state, after, mines, ways, mines + fewest_after[after] - fewest[state])
            for state, after, mines, ways, _ in live
        ]
        fewest_after, layouts_after = fewest, layouts
    return fewest_after[0], layouts_after[0].bit_length() + 4


def fields(packed: int, width: int) -> list[int]:
    mask = (1 << width) - 1
    return [packed >> shift & mask for shift in range(0, packed.bit_length(), width)]
