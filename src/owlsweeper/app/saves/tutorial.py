"""The record of how far the player has come in Learn to play."""

from dataclasses import dataclass
from typing import Literal

TUTORIAL = "study/tutorial"

Slip = Literal[
    "early", "mine", "safe", "flag-on", "unproved", "later", "open", "flagged", "too-few", "marked"
]
"""Why a gesture was not played. learn/tutorial_script.py has the sentence for each."""


@dataclass
class SavedTutorial:
    name: str
    revision: str
    last_intent: str = ""
    board: int = 0
    step: int = 0
    """Which of this board's steps is on show."""
    moves: str = ""
    """Those made on this board, as in move_text.py."""
    flagging: bool = False
    slip: Slip | None = None
    hinted_after: int | None = None
    """How many moves had been made when the player last asked for a hint."""
