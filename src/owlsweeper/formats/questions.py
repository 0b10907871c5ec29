"""The question that a reader asks about a sign, and the words that answer it."""

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.draft import COVERED, FLAG
from owlsweeper.formats.text import quoted

NO_CELL = "-"
MEANINGS = {COVERED: "covered", "0": "zero", FLAG: "flag", NO_CELL: "frame"}
"""The answer that names each meaning. A frame is any rule, border or label: not cells at all."""
ROW_END = "end"
"""Stands for the sign in a question about the empty cell after the last separator of each row."""

_IN_WORDS = {"covered": "a covered cell", "zero": "a zero", "flag": "a flag", "frame": "a frame"}


class AmbiguousSignError(UnreadableError):
    """A sign could mean several things. Read again with `signs={error.sign: meaning}`."""

    def __init__(self, sign: str, meanings: tuple[str, ...], line: int, cell: int) -> None:
        super().__init__(sign, meanings, line, cell)
        self.sign, self.meanings, self.line, self.cell = sign, meanings, line, cell

    def __str__(self) -> str:
        *others, last = [_IN_WORDS[meaning] for meaning in self.meanings]
        return (
            f"line {self.line}, cell {self.cell}: {sign_name(self.sign)} could be "
            f"{', '.join(others)} or {last}"
        )


def sign_name(sign: str) -> str:
    if sign == ROW_END:
        return "with no size above the rows, the empty end of each row"
    return quoted(sign) if sign.strip() else "an empty cell"


def meaning_named(answer: str) -> str:
    for meaning, name in MEANINGS.items():
        if name == answer:
            return meaning
    raise UnreadableError(f"a sign is one of {', '.join(MEANINGS.values())}, not {quoted(answer)}")
