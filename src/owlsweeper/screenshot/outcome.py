"""From the chosen candidate to a `Screenshot`, with its flags, doubts and guesses."""

from dataclasses import replace

from owlsweeper.board.grid import Cell
from owlsweeper.formats.draft import COVERED, FLAG, Draft
from owlsweeper.screenshot import doubts
from owlsweeper.screenshot.candidate import Candidate
from owlsweeper.screenshot.cells.alphabet import CLEARLY, DIGITS
from owlsweeper.screenshot.meaning.naming import settle_blanks
from owlsweeper.screenshot.meaning.symbols import symbols_of
from owlsweeper.screenshot.orientation import Orientation
from owlsweeper.screenshot.screenshot import Screenshot
from owlsweeper.screenshot.work import Job, some

_MOST_GUESSED = 60
"""More spoilt cells than this are no pen stroke, and are left as they were read."""
_EXAMPLES = 4
_NO_LAYOUT = "no layout of mines fits these numbers, so some were misread"


def screenshot_of(candidate: Candidate) -> Job[Screenshot]:
    naming, tiles = candidate.best_naming, candidate.tiles
    doubtful = {*settle_blanks(naming, tiles), *doubts.doubtful_marks(naming)}
    doubtful.update(doubts.beside_faults(naming))
    yield candidate.work
    symbols = symbols_of(naming, tiles)
    spoilt = {
        *candidate.hidden,
        *(yield from doubts.unwitnessed(naming, symbols, candidate.witnesses)),
    }
    doubtful.update(spoilt, symbols.unsure, doubts.doubtful_numbers(naming, tiles))
    doubtful.update(doubts.doubtful_flags(naming, tiles, symbols))
    doubtful.update(doubts.doubtful_covers(naming, symbols, tiles))
    if doubts.may_be_a_dot(naming, tiles, symbols):
        doubtful.update(symbols.mines)
        symbols = symbols._replace(mines=[], exploded=None)
    if symbols.exploded:
        doubtful.discard(symbols.exploded)
        spoilt.discard(symbols.exploded)
    signs = dict.fromkeys(tiles, COVERED) | naming.cells() | dict.fromkeys(symbols.flags, FLAG)
    if naming.fits and len(spoilt) <= _MOST_GUESSED:
        yield from _guessing(
            candidate, signs, spoilt - {*symbols.mines, *set(symbols.flags) & set(candidate.hidden)}
        )
    draft = replace(_draft(candidate, signs), doubtful=tuple(c for c in tiles if c in doubtful))
    looks = {cell: number for number, look in enumerate(candidate.looks) for cell in look.cells}
    looks |= {cell: len(candidate.looks) + at for at, cell in enumerate(candidate.hidden)}
    box, turned = (
        candidate.extent.box(candidate.survey.tiles.lattice),
        candidate.survey.tiles.turned,
    )
    return Screenshot(
        draft,
        box.transposed() if turned else box,
        looks=tuple(looks[cell] for cell in tiles),
        doubts=(_NO_LAYOUT,) * (not naming.fits),
        lost=bool(symbols.mines),
        exploded=symbols.exploded,
        orientation=Orientation(turned, candidate.mirrored),
    )


def _guessing(candidate: Candidate, signs: dict[Cell, str], spoilt: set[Cell]) -> Job[None]:
    """Gives each spoilt cell the sign of the likest clean ones, of those that the rules allow.

    It stays in doubt, but the player then has only to confirm it.
    """
    looks, grid = candidate.looks, candidate.grid
    clean = [
        some(cells, _EXAMPLES) for k in looks if (cells := [c for c in k.cells if c not in spoilt])
    ]
    legible = {
        cell
        for look in looks
        for cell in look.cells
        if look.cluster and look.cluster.likeness.get(signs[cell], 1) < CLEARLY
    }
    unknown = spoilt - legible
    signs |= dict.fromkeys(unknown, COVERED)
    for cell in sorted(unknown):
        unknown.remove(cell)
        beside = {signs[other] for other in grid.neighbours(cell) if other not in unknown}
        # A zero opens its neighbours.
        barred = (COVERED + FLAG) * ("0" in beside) + "0" * bool(beside & {COVERED, FLAG})
        likest = sorted(clean, key=lambda cells: candidate.witnesses.distance(cell, cells))
        for sign in dict.fromkeys([*[signs[cells[0]] for cells in likest], *DIGITS]):
            if sign not in barred and _draft(candidate, signs | {cell: sign}).fits():
                signs[cell] = sign
                break
            yield candidate.work // 10
        yield candidate.work // 10


def _draft(candidate: Candidate, signs: dict[Cell, str]) -> Draft:
    grid = candidate.grid
    rows = ("".join([signs[x, y] for x in range(grid.width)]) for y in range(grid.height))
    return Draft(grid, tuple(rows), None, cut=candidate.best_naming.cut)
