"""How much a candidate is like a game of Minesweeper, and not text, a pattern or another game."""

from owlsweeper.formats.draft import COVERED
from owlsweeper.screenshot.candidate import Candidate
from owlsweeper.screenshot.doubts import doubtful_marks
from owlsweeper.screenshot.screenshot import Screenshot
from owlsweeper.screenshot.spacing.lattice import SIDE

_ENOUGH_NUMBERS = 6
"""So many numbers that fit the rules are no accident."""
FEWEST_CELLS, _MOST_TO_MEND = 25, 30
_LEAST_WORTH = 0.9
_MOST_MARKS = 14


def is_convincing(candidate: Candidate) -> bool:
    """At twice the true pitch the numbers may still fit, but they are small for their cells."""
    meanings = candidate.best_naming.meanings
    heights = (k.cluster.ink.height for k in meanings if k.cluster and meanings[k] != COVERED)
    return worth_of(candidate) >= _ENOUGH_NUMBERS and next(heights, 0) >= SIDE / 4


def is_worth_reading(candidate: Candidate) -> bool:
    """A game may show a single number, but then all else about it must be in order."""
    is_tidy = not candidate.best_naming.strain and candidate.grid.area >= FEWEST_CELLS
    return worth_of(candidate) > (0 if is_tidy else _LEAST_WORTH)


def worth_of(candidate: Candidate) -> float:
    """Its numbers, less for each sign that they are no Minesweeper's."""
    naming = candidate.best_naming
    if not naming.fits:
        return max(candidate.numbers - 8 * len(set(doubtful_marks(naming))), 0) / 4
    kinds = sum(look.cluster is not None for look in candidate.looks)
    return (
        candidate.numbers / (1 + naming.strain / 12)
        - max(kinds - _MOST_MARKS, 0)
        - 2 * len(candidate.unseen_cut)
    )


def is_no_minesweeper(candidate: Candidate, read: Screenshot) -> bool:
    """A sudoku, a calendar or a chessboard has a lattice too, and can be made to fit in part."""
    area, doubtful = candidate.grid.area, len(read.draft.doubtful)
    if area < FEWEST_CELLS and doubtful:
        return True
    if not candidate.best_naming.fits and doubtful > _MOST_TO_MEND:
        return True
    has_zeros = "0" in "".join(read.draft.rows)
    return 2 * doubtful > area or doubtful - 2 > candidate.numbers * (3 if has_zeros else 1)
