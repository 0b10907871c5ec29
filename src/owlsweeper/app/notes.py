"""The owl's note, with its marks and its drawing."""

from dataclasses import dataclass, field

from owlsweeper.board.grid import Cell
from owlsweeper.owl.hint import MarkKind

SavedFrame = dict[str, list[int]]


@dataclass
class OwlNote:
    """The owl's note with its marks, kept so that a reload shows the same."""

    title: str
    text: str
    pattern: str | None = None
    marks: list[tuple[Cell, MarkKind]] = field(default_factory=list)
    steps: list[tuple[str, list[Cell]]] = field(default_factory=list)
    goes_on: bool = False
    """Hint, pressed again, goes on to a safe cell."""
    figures: list[tuple[str, str]] = field(default_factory=list)
    """A win's figures as they stood then: labels and values."""
    drawing: list[SavedFrame] = field(default_factory=list)
    """A frame for each step, as app/frames.py packs them."""
    followed: bool = False
    """The player has begun on its move."""
