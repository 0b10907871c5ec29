"""Reading a paste, by generate and test: list the possible readings, and keep those that fit.

1. `trimmings` removes what can never be a cell, such as code fences.
2. `block` finds the rows, and `surroundings` must account for every other line.
3. `cuts` decides which rectangle of the rows is the board. If two fit, it asks.
4. `whole_board` tests whether the cells show every mine.
5. `signs` decides what each sign means. If two meanings fit, it asks.
"""

from collections.abc import Mapping
from functools import partial

from owlsweeper.board.board import Board
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.paste.cells import sign_in
from owlsweeper.formats.paste.cuts import cut_from
from owlsweeper.formats.paste.signs import Paste
from owlsweeper.formats.paste.trimmings import plain_lines
from owlsweeper.formats.paste.whole_board import Wanted, as_whole_board
from owlsweeper.formats.questions import meaning_named
from owlsweeper.formats.text import plain_text


def read_paste(
    text: str, wanted: Wanted, mines: int | None, signs: Mapping[str, str]
) -> Board | Draft | None:
    """The board or position in the text, or None if it has no rows."""
    answers = {sign_in(plain_text(sign).upper()): meaning_named(signs[sign]) for sign in signs}
    paste = cut_from(
        list(plain_lines(text)), partial(Paste, mines=mines, answers=answers, text=text)
    )
    return (as_whole_board(paste, wanted) or paste.draft()) if paste else None
