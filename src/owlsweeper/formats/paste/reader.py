"""Reading a paste, by generate and test.

1. `trimmings` and `labels` take off what can never be a cell.
2. `block` finds the rows, and `surroundings` must account for every other line.
3. `cuts` lists the ways to cut the rows to a rectangle, and keeps the first that can be read.
4. `signs` settles what the signs mean, or asks.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError, UnreadableError
from owlsweeper.formats.draft import COVERED, FLAG, Draft
from owlsweeper.formats.paste.block import CellBlock
from owlsweeper.formats.paste.cells import BLANK, COUNTS, sign_in
from owlsweeper.formats.paste.cuts import cut_from
from owlsweeper.formats.paste.labels import without_labels
from owlsweeper.formats.paste.signs import MINES, Paste
from owlsweeper.formats.paste.trimmings import plain_lines
from owlsweeper.formats.questions import meaning_named
from owlsweeper.formats.rows import board_in, runs_of
from owlsweeper.formats.text import plain_text


def read_paste(text: str, mines: int | None, signs: Mapping[str, str]) -> list[Board | Draft]:
    """What the text can be taken for, the likeliest first; nothing if it has no rows."""
    answers = {sign_in(plain_text(sign).upper()): meaning_named(signs[sign]) for sign in signs}
    lines = without_labels(list(plain_lines(text)))
    paste = cut_from(lines, partial(Paste, mines=mines, answers=answers, text=text))
    if not paste:
        return []
    if paste.signs & paste.answers.keys() or paste.block.heading.cut:
        return [paste.draft()]
    return _as_bare_board(paste) or _as_numbered_board(paste) or [paste.draft()]


def _as_bare_board(paste: Paste) -> list[Board | Draft]:
    """Mines and one other sign are a board. Where they are a position too, the total decides."""
    block, signs, mine = paste.block, paste.signs, paste.mine_sign() or "*"
    also_position = signs == {"0"} or (BLANK in signs and block.separator)
    empty = (signs == {"."} and not paste.total) or (signs == {"0"} and paste.total is None)
    if not (empty or paste.mine_sign()):
        return []
    if also_position and paste.total not in (None, block.cells.count(mine)):
        return []
    _refuse_several(block, mine)
    board = board_in(block.grid, block.rows, mine, block.heading.mines)
    return [board, paste.draft()] if also_position else [board]


def _refuse_several(block: CellBlock, mine: str) -> None:
    """Blank lines mean nothing, unless they part boards with one size and one count of mines."""
    parts = ["".join(row.text for row in run) for run in runs_of(block.rows)]
    (cells, mines), *unlike = {(len(part), part.count(mine)) for part in parts}
    if parts[1:] and not (unlike or block.heading.height) and mines and cells > block.grid.width:
        raise UnreadableError(
            f"this looks like {len(parts)} boards: give one at a time, or take out the blank lines"
        )


def _as_numbered_board(paste: Paste) -> list[Board | Draft]:
    """Where one sign's cells make every number true, the rows are a board, and a finished game."""
    unnumbered, sized = paste.signs - COUNTS, paste.block.heading.width
    for mine in sorted(unnumbered - set("0HF?!.-_" + BLANK)) if len(unnumbered) < 3 else ():
        zero = "".join(unnumbered - {mine}) or "0"
        board = _board_if_true(paste, mine, zero)
        if not board or (mine == "9" and sized):
            continue
        if mine in MINES + "9":
            return [board, replace(paste, answers={mine: FLAG, zero: "0"}).draft()]
        # Any other sign may be the covered cells of a game, and is if some lie out of sight.
        unseen = board.mine_bits & ~board.grid.around(board.safe_bits)
        if not unseen and zero not in MINES + "HX#?F!":
            draft = replace(paste, answers={mine: COVERED, zero: "0"}).draft()
            return [draft, board] if draft.mines is not None or sized else [board, draft]
    return []


def _board_if_true(paste: Paste, mine: str, zero: str) -> Board | None:
    with suppress(UnreadableError, BadBoardError):
        board = board_in(paste.block.grid, paste.block.rows, mine, paste.total)
        shown = "".join(board.position(board.safe_bits).picture())
        if shown.translate({ord("0"): zero, ord(COVERED): mine}) == paste.block.cells:
            return board
    return None
