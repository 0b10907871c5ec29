"""The record of one game, in play or finished."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.saves.decoding import require
from owlsweeper.app.saves.player import CLIMBED, Terms
from owlsweeper.app.saves.storage import ARCHIVE
from owlsweeper.board.grid import Cell

Help = Literal["hint", "odds", "take-back", "seen"]

_MOVES = re.compile(r"(?:[orfqpb]\d{1,3},\d{1,3}@\d{1,15} )*")


@dataclass
class SavedGame:
    """One go at one board."""

    level: str
    terms: Terms
    name: str
    """Tells this go from all others."""
    revision: str
    last_intent: str = ""
    step: int | None = None
    day: str | None = None
    """Today's date, on a board of Today."""
    on_time: bool = False
    mines: str | None = None
    """Hex digits, a bit a cell, row by row; None until the mines are laid."""
    start: Cell | None = None
    moves: str = ""
    clock: int = 0
    clicks: int = 0
    helps: list[Help] = field(default_factory=list)
    mine_hit: bool = False
    """On this board, in this go or an earlier one."""
    counted: bool = False
    """This board has been cleared, in this go or an earlier one."""
    number: int | None = None
    """Its place in the archive, once it has ended."""
    ended: tuple[Literal["won", "lost"], str] | None = None
    """How and on what date."""
    flagging: bool = False
    odds_shown: bool = False
    said: OwlNote | None = None
    summing_up_due: bool = False
    """The board is won, and the owl has yet to add its summing-up to the note."""
    played_on: str = ""
    """If it was taken up from a review, the level of that game."""

    def __post_init__(self) -> None:
        require(_MOVES.fullmatch(self.moves), "its moves cannot be read")
        require((self.mines is None) == (self.start is None), "its mines have no start")
        require(self.clock >= 0 and self.clicks >= 0, "its clock is below zero")
        require((self.level == "climb") == (self.step is not None), "its step is out of place")
        require(self.step is None or 1 <= self.step < CLIMBED, "its step is not on the Climb")
        require((self.level == "today") == (self.day is not None), "its day is out of place")
        for day in (self.day, self.ended and self.ended[1]):
            if day is not None:
                date.fromisoformat(day)
        for cell, _ in self.said.marks if self.said else ():
            self.terms.grid.index(cell)


def game_key(number: int) -> str:
    return f"{ARCHIVE}game/{number}"
