"""The records of positions that have no board behind them."""

from dataclasses import dataclass

from owlsweeper.app.notes import OwlNote
from owlsweeper.board.grid import Cell


@dataclass
class SavedPosition:
    """A position with no board behind it: one brought in, or a lesson's."""

    position: str
    name: str
    revision: str
    place: str
    said: OwlNote | None = None
    solved: bool = False
    flagging: bool = False
    odds_shown: bool = False
    played: Cell | None = None
    """In practice, the cell of the player's last answer."""
    answered: str | None = None
    """The position with a right answer played, while that is the one shown."""
    last_intent: str = ""
