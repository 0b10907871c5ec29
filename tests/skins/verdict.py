"""Marking the reader's answer to a picture against the true board."""

from itertools import product

from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.grid import Cell
from owlsweeper.board.jobs import finish
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot.decoder import decode
from owlsweeper.screenshot.reader import reading
from owlsweeper.screenshot.screenshot import Screenshot
from tests.skins.truth import Truth

RIGHT = ("right", "right with doubt")
"""Every cell is right but for flags and unclear cells, and few others are in doubt."""
SOUND = (*RIGHT, "too much doubt", "wrong with doubt", "refused")
"""Whatever is wrong is in doubt or cut off, so no hint can be wrong."""
VERDICTS = (*SOUND, "a wrong flag", "confidently wrong")
_MOST_DOUBT = 0.1
"""A reading is of little use with more than this share of its clear cells in doubt."""


def verdict_on(file: bytes, truth: Truth | None) -> str:
    """One of `VERDICTS`. A picture with no board has no truth, so any reading of it is wrong."""
    try:
        return verdict_of(finish(reading(decode(file))), truth)
    except UnreadableError:
        return "refused"


def verdict_of(read: Screenshot, truth: Truth | None) -> str:
    draft = read.draft
    if truth is None or draft.grid.shape != truth.shape:
        return "confidently wrong"
    errors = unmarked_errors(draft, truth)
    if errors:
        return "a wrong flag" if set(errors.values()) <= {"FH", "HF"} else "confidently wrong"
    got, true = _signs(draft.rows), _signs(truth.position)
    if got.keys() != true.keys() or any(
        got[cell] != true[cell] and got[cell] + true[cell] not in ("FH", "HF")
        for cell in got.keys() - truth.unclear
    ):
        return "wrong with doubt"
    if len(set(draft.doubtful) - set(truth.unclear)) > _MOST_DOUBT * len(got):
        return "too much doubt"
    return "right with doubt" if draft.doubtful or set(draft.cut) - set(truth.cut) else "right"


def unmarked_errors(draft: Draft, truth: Truth) -> dict[Cell | str, str]:
    """The wrong cells that are not in doubt, as "read, true", and the edges that should be cut.

    A reading may hold only part of the board, so it is laid wherever it has the fewest.
    """
    true, sure = _signs(truth.position), _signs(draft.rows)
    for cell in draft.doubtful:
        del sure[cell]
    spare_x, spare_y = len(truth.rows[0]) - draft.grid.width, len(truth.rows) - draft.grid.height

    def errors_at(left: int, top: int) -> dict[Cell | str, str]:
        pairs = {(x, y): sign + true.get((x + left, y + top), "-") for (x, y), sign in sure.items()}
        beyond = {"left": left, "top": top, "right": spare_x - left, "bottom": spare_y - top}
        return {cell: pair for cell, pair in pairs.items() if pair[0] != pair[1]} | {
            edge: "not cut"
            for edge, lines in beyond.items()
            if (lines > 0 or edge in truth.cut) and edge not in draft.cut
        }

    places = [range(min(spare, 0) - 1, max(spare, 0) + 2) for spare in (spare_x, spare_y)]
    return min((errors_at(*place) for place in product(*places)), key=len)


def _signs(rows: tuple[str, ...]) -> dict[Cell, str]:
    return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
