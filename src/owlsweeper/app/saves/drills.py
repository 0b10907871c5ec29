"""The Drill's records. Like those of `records.py`, their fields are the save format."""

from dataclasses import dataclass, field
from datetime import date

from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.positions import SavedPosition
from owlsweeper.board.grid import Shape
from owlsweeper.solver.patterns import RUNGS

LATEST_DRILL = "drill/latest"


def history_key(shape: Shape) -> str:
    return f"drill/history/{shape}"


@dataclass
class Question:
    """One position of a drill."""

    pattern: str
    """The simplest there; or once it is found, the one that the player used."""
    saved: SavedPosition
    clock: int = 0
    """Milliseconds, with the penalty if it was missed."""
    missed: bool = False
    """It took a hint or a wrong answer."""

    def __post_init__(self) -> None:
        if self.pattern not in RUNGS or self.clock < 0:
            raise DamagedError("it has no such pattern, or its clock is below zero")

    @property
    def is_over(self) -> bool:
        return self.missed or self.saved.solved


@dataclass
class SavedDrill:
    shape: Shape
    questions: list[Question]
    best_before: int | None = None
    """The time to beat, in milliseconds."""

    def __post_init__(self) -> None:
        if not self.questions:
            raise DamagedError("it has no positions")

    @property
    def clock(self) -> int:
        return sum(question.clock for question in self.questions)

    @property
    def misses(self) -> int:
        return sum(question.missed for question in self.questions)

    @property
    def done(self) -> int:
        """How many questions are over. They are taken in order."""
        return sum(question.is_over for question in self.questions)

    @property
    def is_over(self) -> bool:
        return self.done == len(self.questions)


@dataclass
class DrillHistory:
    """What the drills on one grid have shown of the player."""

    best: tuple[int, str] | None = None
    """Milliseconds and date."""
    times: dict[str, list[int]] = field(default_factory=dict)
    """By pattern, the clocks of its last few questions, oldest first."""

    def __post_init__(self) -> None:
        if self.best:
            date.fromisoformat(self.best[1])
        if any(min(times, default=-1) < 0 for times in self.times.values()):
            raise DamagedError("a pattern has no time, or one below zero")
