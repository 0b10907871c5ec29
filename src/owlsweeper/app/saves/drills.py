"""The records of practice and the Drill."""

from dataclasses import dataclass, field
from datetime import date

from owlsweeper.app.saves.decoding import require
from owlsweeper.board.grid import Cell, Shape
from owlsweeper.solver.patterns import RUNGS

PRACTICE = "study/practice"
LATEST_DRILL = "drill/latest"


def history_key(shape: Shape) -> str:
    return f"drill/history/{shape}"


@dataclass(frozen=True)
class Attempt:
    """What a gesture would do: open or flag one cell, or all those round a number."""

    cells: tuple[Cell, ...]
    flags: bool


@dataclass
class Exercise:
    """A position in which to find a move, and how far the player has got with it."""

    pattern: str
    """The simplest pattern in the position. A drill replaces it by the one that was used."""
    position: str
    name: str
    revision: str
    last_intent: str = ""
    attempt: Attempt | None = None
    """The player's last answer, unless a hint has come since."""
    shown: int = 0
    """How often the owl has shown the move, for a hint or after a wrong answer."""
    solved: bool = False
    clock: int = 0
    """In a drill, its milliseconds, with the penalty if the move was shown."""

    def __post_init__(self) -> None:
        require(self.pattern in RUNGS, "it has no such pattern")
        require(self.clock >= 0, "its clock is below zero")

    @property
    def is_over(self) -> bool:
        """Whether a drill may go on to the next."""
        return self.shown > 0 or self.solved


@dataclass
class SavedPractice:
    exercise: Exercise
    flagging: bool = False
    why: bool = False
    """It is solved, and the player has asked for the proof."""


@dataclass
class SavedDrill:
    shape: Shape
    questions: list[Exercise]
    best_before: int | None = None
    """The time to beat, in milliseconds."""
    flagging: bool = False

    def __post_init__(self) -> None:
        require(self.questions, "it has no positions")

    @property
    def clock(self) -> int:
        return sum(question.clock for question in self.questions)

    @property
    def misses(self) -> int:
        return sum(question.shown > 0 for question in self.questions)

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
        least = [min(times, default=-1) for times in self.times.values()]
        require(min(least, default=0) >= 0, "a pattern has no time, or one below zero")
