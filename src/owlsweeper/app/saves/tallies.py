"""The records that sum games up: times, counts of wins and losses, and days cleared."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from owlsweeper.app.saves.decoding import require

TALLY_INDEX = "tallies"
BEST_TIMES_KEPT = 10


@dataclass
class BestTimes:
    times: list[tuple[int, str, int | None]] = field(default_factory=list)
    """Milliseconds, date and the game's number in the archive if that is known, fastest first."""

    def __post_init__(self) -> None:
        for _, day, _ in self.times:
            date.fromisoformat(day)


@dataclass
class LatestTimes:
    times: list[tuple[int, bool]] = field(default_factory=list)
    """Milliseconds and whether the win was helped, oldest first."""
    three_bvs: list[int] = field(default_factory=list)
    """The 3BV opened in each win. It lines up with the end of `times`: old saves kept none."""


@dataclass
class Tally:
    """How the games of one level have ended. app/play/tally.py says what counts as a game."""

    won: int = 0
    won_with_help: int = 0
    """These are among `won` too."""
    lost: dict[str, int] = field(default_factory=dict)
    """How many were lost, by cause."""
    given_up: int = 0
    run: int = 0
    """Wins in a row, up to now."""
    longest_run: int = 0
    broken_run: tuple[str, int] | None = None
    """The game last lost and the run that it ended, to restore if a take-back wins that game."""

    def __post_init__(self) -> None:
        counts = (self.won, self.won_with_help, self.given_up, self.run, *self.lost.values())
        require(min(counts) >= 0, "a count of its games is below zero")


@dataclass
class TallyIndex:
    names: list[str] = field(default_factory=list)
    """The names of the lists that have a Tally, each under `tally/`."""
    since: str | None = None
    """The date on which counting began, if games had been played before it."""

    def __post_init__(self) -> None:
        if self.since is not None:
            date.fromisoformat(self.since)


@dataclass
class Year:
    days: dict[str, Literal["cleared", "late"]] = field(default_factory=dict)
    """The boards of Today that were cleared, by date."""
