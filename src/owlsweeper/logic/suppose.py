"""Proofs as a person would go about them: suppose the opposite, and follow it until it breaks."""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from owlsweeper.logic.bounds import covering, need_of, packing
from owlsweeper.logic.frontier import NO_CELLS, Clues, cells_of
from owlsweeper.logic.moves import alike
from owlsweeper.logic.proof import Link
from owlsweeper.logic.work import Work

_ENDINGS = ("broken", "clash", "too-many", "too-few")
_DEEPEST = 6


class NoProofError(Exception):
    """These numbers do not give the proof, or not in a way that a person could follow."""


@dataclass(frozen=True, slots=True)
class Scene:
    """What is still open at some point of a proof."""

    clues: Clues
    counter: tuple[int, int] | None = None
    """The mines and the undecided cells that are left, if the proof may use them."""

    def after(self, link: Link) -> "Scene":
        decided = link.safe | link.mines
        clues = {}
        for number, (cells, need) in self.clues.items():
            clue = cells - decided, need - len(cells & link.mines)
            if clue != (NO_CELLS, 0):
                clues[number] = clue
        if not self.counter:
            return Scene(clues)
        left, undecided = self.counter
        return Scene(clues, (left - len(link.mines), undecided - len(decided)))


def prove(scene: Scene, cell: int, mine: bool, work: Work) -> list[Link]:
    """The steps that show what a cell is. Only the last decides it."""
    links, known = _follow(scene, work, until=cell)
    if links and cell in links[-1].safe | links[-1].mines:
        return _needed(links[:-1], links[-1:], scene)
    suppose, therefore = taking("suppose", cell, not mine), taking("therefore", cell, mine)
    proof = [suppose, *_refute(known.after(suppose), work, _DEEPEST), therefore]
    return _needed(links, proof, scene)


def taking(kind: Literal["suppose", "therefore"], cell: int, mine: bool) -> Link:
    cells = frozenset([cell])
    return Link(kind, {}, mines=cells) if mine else Link(kind, {}, safe=cells)


def _refute(scene: Scene, work: Work, depth: int) -> list[Link]:
    """Steps from a scene that no layout fits to a contradiction."""
    links, stuck = _follow(scene, work)
    if _ends(links):
        return _needed(links[:-1], links[-1:], scene)
    if not stuck.clues or not depth:
        raise NoProofError
    cell, mine = _best_question(stuck, work)
    suppose, therefore = taking("suppose", cell, mine), taking("therefore", cell, not mine)
    rest = [suppose, *_refute(stuck.after(suppose), work, depth - 1), therefore]
    return _needed(links, rest + _refute(stuck.after(therefore), work, depth - 1), scene)


def _best_question(scene: Scene, work: Work) -> tuple[int, bool]:
    """The further supposition that breaks soonest, and whose opposite does too."""
    options = []
    for cell in map(min, alike(scene.clues, cells_of(scene.clues))):
        outcomes = []
        for mine in (True, False):
            links, stuck = _follow(scene.after(taking("suppose", cell, mine)), work)
            if _ends(links):
                length = len(_needed(links[:-1], links[-1:], scene))
            else:
                length = len(scene.clues) + 4 * len(stuck.clues) + 10
            outcomes.append((length, not mine))
        options.append((outcomes[0][0] + outcomes[1][0], cell, not min(outcomes)[1]))
    return min(options)[1:]


def _ends(links: list[Link]) -> bool:
    return bool(links) and links[-1].kind in _ENDINGS


def _follow(scene: Scene, work: Work, until: int | None = None) -> tuple[list[Link], Scene]:
    """Take plain steps until something breaks, or cell `until` is decided, or there is none."""
    links: list[Link] = []
    while link := _next_link(scene, work):
        links.append(link)
        if link.kind in _ENDINGS or until in link.safe | link.mines:
            break
        scene = scene.after(link)
    return links, scene


def _next_link(scene: Scene, work: Work) -> Link | None:
    clues = scene.clues
    work.spend(5 + 2 * len(clues))
    for number, (cells, need) in clues.items():
        if not 0 <= need <= len(cells):
            return Link("broken", {number: (cells, need)})
    if link := _too_many(scene, work):
        return link
    for number, (cells, need) in clues.items():
        if need in (0, len(cells)):
            safe, mines = (NO_CELLS, cells) if need else (cells, NO_CELLS)
            return Link("one", {number: (cells, need)}, safe, mines)
    return _too_few(scene, work) or _by_pairs(clues, work)


def _by_pairs(clues: Clues, work: Work) -> Link | None:
    work.spend(len(clues) ** 2 // 3)
    found = None
    for (small, (others, allowed)), (big, (cells, need)) in permutations(clues.items(), 2):
        if (slack := len(cells - others) + allowed - need) <= 0:
            pair = {small: clues[small], big: clues[big]}
            if slack:
                return Link("clash", pair)
            if not found and cells != others:
                found = Link("two", pair, others - cells, cells - others)
    return found


def _too_many(scene: Scene, work: Work) -> Link | None:
    if not scene.counter:
        return None
    left = scene.counter[0]
    apart = packing(scene.clues, work) if left >= 0 else {}
    return Link("too-many", apart, left=left) if need_of(apart) > left else None


def _too_few(scene: Scene, work: Work) -> Link | None:
    if not scene.counter:
        return None
    left, undecided = scene.counter
    cover = covering(scene.clues, work)
    missed = undecided - len(cells_of(cover))
    return (
        Link("too-few", cover, left=left, missed=missed) if need_of(cover) + missed < left else None
    )


def _needed(links: list[Link], rest: list[Link], scene: Scene) -> list[Link]:
    """Those of `links` that the rest of the proof stands on, and then the rest."""
    kinds = {link.kind for link in rest}
    if "too-few" in kinds:
        return links + rest
    watched = {cell for link in rest for number in link.clues for cell in scene.clues[number][0]}
    kept = []
    for link in reversed(links):
        if watched & (link.safe | link.mines) or (link.mines and "too-many" in kinds):
            kept.append(link)
            watched.update(*[scene.clues[number][0] for number in link.clues])
    return kept[::-1] + rest
