"""Moves that need the numbers and the counter together."""

from contextlib import suppress

from owlsweeper.board.errors import TooTangledError
from owlsweeper.logic.bounds import need_of, packing
from owlsweeper.logic.frontier import NO_CELLS, Cells, Frontier, cells_of
from owlsweeper.logic.moves import alike
from owlsweeper.logic.proof import Link, Move
from owlsweeper.logic.suppose import NoProofError, Scene, prove
from owlsweeper.logic.work import Work

_MOST_TRIED = 6
_LONGEST_PROOF = 12


def by_counting(frontier: Frontier, wanted: Cells, mine: bool, work: Work) -> list[Move]:
    """The plainest moves that decide some of these cells: all known to be mines, or all safe."""
    clues = dict(sorted(frontier.clues.items()))
    with suppress(TooTangledError):
        apart = packing(clues, work)
        if need_of(apart) == frontier.mines_left:
            rest = frontier.in_reach(frontier.undecided - cells_of(apart))
            if apart and rest & wanted:
                return [Move("used-up", apart, rest, NO_CELLS)]
    scene = Scene(clues, (frontier.mines_left, len(frontier.undecided)))
    moves = []
    for group in alike(clues, wanted)[:_MOST_TRIED]:
        links = _shortest_proof(scene, min(group), mine, work)
        used = {number: clues[number] for link in links for number in link.clues}
        moves.append(Move.deciding("counting", used if links else clues, group, mine, links))
    shortest = min([len(move.links) for move in moves if move.links], default=0)
    return [move for move in moves if len(move.links) == shortest]


def _shortest_proof(scene: Scene, cell: int, mine: bool, work: Work) -> list[Link]:
    """A proof from as few numbers as keep it short; none if it cannot be told in a few steps."""
    best: list[Link] = []
    with suppress(TooTangledError, NoProofError):
        best = prove(scene, cell, mine, work)
        used = {number for link in best for number in link.clues}
        for spare in sorted(used):
            rest = {number: scene.clues[number] for number in sorted(used - {spare})}
            with suppress(NoProofError):
                links = prove(Scene(rest, scene.counter), cell, mine, work)
                if len(links) <= len(best):
                    best, used = links, used - {spare}
    return best if len(best) <= _LONGEST_PROOF else []
