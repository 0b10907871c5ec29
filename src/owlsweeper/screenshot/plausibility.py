"""How much a candidate is like a game of Minesweeper, and not text, a pattern or another game."""

from owlsweeper.formats.draft import COVERED, FLAG
from owlsweeper.screenshot.candidate import Candidate
from owlsweeper.screenshot.doubts import doubtful_marks
from owlsweeper.screenshot.meaning.looks import RARE
from owlsweeper.screenshot.screenshot import Screenshot
from owlsweeper.screenshot.spacing.lattice import SIDE

FEWEST_CELLS = 25
"""A smaller lattice turns up in any text, so it must be read without a single doubt."""
_LEAST_WORTH, _ENOUGH_WORTH = 0.9, 6
"""Three numbers that fit the rules may be a game, and six that touch are no accident."""
_HALVING_STRAIN = 12
_MOST_MARKS = 14
"""Eight digits and a game's symbols. Each further mark counts against a board."""
_MOST_TO_MEND = 30
"""Where no layout fits, a player would sooner type the position than correct more cells."""


def is_convincing(candidate: Candidate) -> bool:
    """At twice the true pitch the numbers may still fit, but they are small for their cells."""
    meanings = candidate.best_naming.meanings
    heights = (k.cluster.ink.height for k in meanings if k.cluster and meanings[k] != COVERED)
    return worth_of(candidate) >= _ENOUGH_WORTH and next(heights, 0) >= SIDE / 4


def is_worth_reading(candidate: Candidate) -> bool:
    """A game may show a single number, but then all else about it must be in order."""
    is_tidy = not candidate.best_naming.strain and candidate.grid.area >= FEWEST_CELLS
    return worth_of(candidate) > (0 if is_tidy else _LEAST_WORTH)


def worth_of(candidate: Candidate) -> float:
    """Its numbers, less for each sign that they are no Minesweeper's."""
    naming = candidate.best_naming
    if not naming.fits:
        # A misread cell spoils the numbers round it, and the rest count for little.
        return max(candidate.numbers - 8 * len(set(doubtful_marks(naming))), 0) / 4
    kinds = sum(look.cluster is not None for look in candidate.looks)
    return (
        candidate.numbers / (1 + naming.strain / _HALVING_STRAIN)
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
    signs = set("".join(read.draft.rows))
    if signs <= {"1", COVERED, FLAG} and candidate.numbers > RARE:
        return True  # on a false pitch, the lines between covered cells pass for 1s
    has_zeros = "0" in signs
    return 2 * doubtful > area or doubtful - RARE >= candidate.numbers * (3 if has_zeros else 1)
