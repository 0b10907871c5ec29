"""All that the handling of one intent has to hand."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass, field
from hashlib import shake_128
from typing import Any, Protocol, TypeVar, cast

from owlsweeper.app.intent import BadIntentError, Intent
from owlsweeper.app.protocol.commands import Command
from owlsweeper.app.protocol.screens import Answer
from owlsweeper.app.saves.backup import Backup
from owlsweeper.app.saves.player import Player
from owlsweeper.app.saves.saves import Saves
from owlsweeper.game.game import Game

Result = TypeVar("Result")

_SLICES_AN_INTENT = 2
_JOBS_KEPT = 4


class NoSuchPlaceError(BadIntentError):
    def __init__(self, cause: str = "there is no such page") -> None:
        super().__init__(cause)


class Revised(Protocol):
    """A record that the player makes moves on."""

    name: str
    """Tells this board from all others."""
    revision: str
    """Changes with every move, so that a move made on an older board is not played."""
    last_intent: str
    """The id of the last intent played, so that one sent again is played once."""


@dataclass
class _Job:
    work: Generator[float, None, Any]
    result: object = None


@dataclass
class Cache:
    """Outlives an intent, to save work. Losing it loses nothing."""

    games: dict[Hashable, Game] = field(default_factory=dict)
    jobs: dict[Hashable, _Job] = field(default_factory=dict)
    notes: dict[Hashable, Any] = field(default_factory=dict)
    """The hints and verdicts that are on show beside boards in play."""
    offered_backup: dict[str, Backup] = field(default_factory=dict)
    """The file that Restore last asked about, by the ticket on that dialog's button."""


@dataclass
class Context:
    intent: Intent
    saves: Saves
    cache: Cache
    entropy: bytes
    file: bytes | None
    place: str
    """Where the answer's screen will be; a command may move it."""
    answer: Answer = field(default_factory=Answer)
    keeps_screen: bool = False
    """The answer has no screen, so the page stays as it is, with any dialog open."""

    @property
    def player(self) -> Player:
        return self.saves.player

    @property
    def address(self) -> list[str]:
        """The parts of the place after its first."""
        return self.place.split("/")[1:]

    def token(self) -> str:
        self.entropy = shake_128(self.entropy).digest(32)
        return self.entropy[:6].hex()

    def seed(self) -> int:
        return int(self.token() + self.token(), 16)

    def may_play_on(self, board: Revised) -> bool:
        """Not if the intent was played and only its answer lost, nor if the board has moved on."""
        if self.intent.revision != board.revision and self.is_repeat_on(board):
            return False
        return not self.is_stale(board.revision)

    def note_played_on(self, board: Revised) -> None:
        board.revision, board.last_intent = self.token(), self.intent.id

    def take_time_on(self, board: Revised) -> int:
        """The milliseconds that the page reports: once, and only from a current page."""
        if self.intent.revision != board.revision or self.is_repeat_on(board):
            return 0
        board.last_intent = self.intent.id
        return self.intent.elapsed

    def is_repeat_on(self, board: Revised) -> bool:
        return bool(board.last_intent) and self.intent.id == board.last_intent

    def is_stale(self, revision: str) -> bool:
        """Whether the intent was made on a board that has since moved on; the answer says so."""
        if not self.intent.revision:
            raise BadIntentError("this intent needs 'revision', as text")
        if self.intent.revision != revision:
            self.answer["stale"] = True
            self.answer["message"] = "This board moved on in another window. Here it is now."
        return self.intent.revision != revision

    def slowly(
        self,
        name: Hashable,
        begin: Callable[[], Generator[float, None, Result]],
        text: str,
        carry_on: Command,
        slices: int = _SLICES_AN_INTENT,
    ) -> Result | None:
        """Do a little of a long job. Until it is done, the answer asks the page to call again."""
        jobs = self.cache.jobs
        job = jobs.pop(name, None) or _Job(begin())  # out of `jobs` while it might raise
        if job.result is None:
            try:
                for _ in range(slices):
                    progress = next(job.work)
            except StopIteration as done:
                job.result = done.value
            else:
                self.answer["progress"] = {
                    "text": text,
                    "done": progress,
                    "carry_on": carry_on,
                    "stop": {"label": "Stop", "command": {"do": "stop"}},
                }
        jobs[name] = job
        if len(jobs) > _JOBS_KEPT:
            del jobs[next(iter(jobs))]
        return cast(Result | None, job.result)
