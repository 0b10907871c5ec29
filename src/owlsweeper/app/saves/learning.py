"""What the player has learned. It is a part of the player's record.

A pattern earns a point each time it is found without help: in practice, in a drill, or on a board
that is cleared without help. A stumble costs a point. With five points the pattern is mastered.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from owlsweeper.solver.patterns import RUNGS

State = Literal["new", "learning", "mastered"]

MASTERED = 5
"""Points. Fewer could be luck, and more would make practice a chore."""
MOST_STUMBLES = 3
"""No more are remembered, so three boards cleared without help fade any run of them."""
_TROUBLE = 2
"""Stumbles in a row. One is how anybody first meets a pattern."""


@dataclass
class Learning:
    knows_rules: bool = False
    """Learn to play has been finished."""
    points: dict[str, int] = field(default_factory=dict)
    """By pattern. One that has never been met is absent."""
    stumbles: dict[str, int] = field(default_factory=dict)
    """By pattern: hints needed, mines hit and wrong answers since it was last found."""

    def points_of(self, pattern: str) -> int:
        """Merging two windows adds their gains, so the stored count may be out of range."""
        return min(max(self.points.get(pattern, 0), 0), MASTERED)

    def stumbles_on(self, pattern: str) -> int:
        return min(max(self.stumbles.get(pattern, 0), 0), MOST_STUMBLES)

    def state_of(self, pattern: str) -> State:
        if pattern not in self.points:
            return "new"
        return "mastered" if self.points_of(pattern) == MASTERED else "learning"

    def unmastered(self) -> list[str]:
        """The patterns that are not mastered, easiest first."""
        return [pattern for pattern in RUNGS if self.state_of(pattern) != "mastered"]

    def troubles(self) -> list[str]:
        """The patterns that keep stopping the player, easiest first."""
        return [pattern for pattern in self.unmastered() if self.stumbles_on(pattern) >= _TROUBLE]

    def note_find(self, pattern: str) -> None:
        self.points[pattern] = min(self.points_of(pattern) + 1, MASTERED)
        if pattern in self.stumbles:
            self.stumbles[pattern] = 0

    def note_stumble(self, pattern: str | None) -> None:
        if pattern:
            self.points[pattern] = max(self.points_of(pattern) - 1, 0)
            self.stumbles[pattern] = min(self.stumbles_on(pattern) + 1, MOST_STUMBLES)

    def note_unaided_clear(self, patterns: Iterable[str]) -> None:
        """Each pattern that the board needed is found once. Every other loses one stumble."""
        self.stumbles = {name: max(self.stumbles_on(name) - 1, 0) for name in self.stumbles}
        for pattern in patterns:
            self.note_find(pattern)
