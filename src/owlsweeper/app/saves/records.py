"""Every kind of record. Their fields are the save format, which docs/saves.md describes."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.storage import ARCHIVE
from owlsweeper.board.excerpt import Edge, Margin
from owlsweeper.board.grid import Cell, Grid, Shape, grid_of
from owlsweeper.dealing.levels import CLIMB

MarkKind = Literal["number", "safe", "mine", "unflag", "guess"]
Help = Literal["hint", "odds", "take-back", "seen"]
SavedFrame = dict[str, list[int]]

CLIMBED = len(CLIMB) + 1
"""The step of a player who has finished the Climb."""

_MOVES = re.compile(r"(?:[orfqpb]\d{1,3},\d{1,3}@\d{1,15} )*")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise DamagedError(fault)


@dataclass
class Terms:
    """What a board is dealt under."""

    shape: Shape
    width: int
    height: int
    mines: int
    luck: bool = False
    right_to_left: bool = False

    def __post_init__(self) -> None:
        _require(0 <= self.mines < self.grid.area, "its mines do not fit its board")

    @property
    def grid(self) -> Grid:
        return grid_of(self.shape, self.width, self.height)


@dataclass
class Settings:
    long_press: Literal["short", "normal", "off"] = "normal"
    tap_opens_round: bool = True
    questions_on_squares: bool = False
    questions_on_hexagons: bool = True
    theme: Literal["device", "light", "dark"] = "device"
    right_to_left: bool = False
    no_guessing: bool = False
    sound: bool = False
    vibration: bool = True
    after_a_mine: Literal["every", "one"] = "every"
    """Which mines a lost board shows."""
    tap_flags_round: bool = False
    questions_on_classic: bool = True
    classic_right_to_left: bool = False
    classic_no_guessing: bool = False


@dataclass
class Player:
    settings: Settings = field(default_factory=Settings)
    custom: Terms = field(default_factory=lambda: Terms("hex", 20, 20, 60))
    climb: int = 1
    half_played: list[str] = field(default_factory=list)
    """Entries, the latest first."""
    cleared: dict[str, int] = field(default_factory=dict)
    """By level."""
    finished: int = 0
    """How many games the archive holds."""
    best_lists: list[str] = field(default_factory=list)
    """The lists that hold a time, the latest first."""
    stumbles: dict[str, int] = field(default_factory=dict)
    """By pattern: hints needed, and mines hit while it was there to find."""
    practised: dict[str, int] = field(default_factory=dict)
    warned_of_eviction: bool = False
    """Has been told that the browser may delete the saves."""
    welcomed_to_app: bool = False
    """Has been told that the home-screen app starts with no saves."""

    def __post_init__(self) -> None:
        _require(1 <= self.climb <= CLIMBED, "its step is not on the Climb")
        _require(self.finished >= 0, "its count of games is below zero")


@dataclass
class SavedNote:
    """The owl's note with its marks, kept so that a reload shows the same."""

    title: str
    text: str
    pattern: str | None = None
    marks: list[tuple[Cell, MarkKind]] = field(default_factory=list)
    letters: list[tuple[Cell, str]] = field(default_factory=list)
    steps: list[tuple[str, list[Cell]]] = field(default_factory=list)
    goes_on: bool = False
    """Hint, pressed again, goes on to a safe cell."""
    figures: list[tuple[str, str]] = field(default_factory=list)
    """A win's figures as they stood then: labels and values."""
    drawing: list[SavedFrame] = field(default_factory=list)
    """A frame for each step, as app/frames.py packs them."""
    followed: bool = False
    """The player has begun on its move."""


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
    said: SavedNote | None = None
    summing_up_due: bool = False
    """The board is won, and the owl has yet to add its summing-up to the note."""
    played_on: str = ""
    """If it was taken up from a review, the level of that game."""

    def __post_init__(self) -> None:
        _require(_MOVES.fullmatch(self.moves), "its moves cannot be read")
        _require((self.mines is None) == (self.start is None), "its mines have no start")
        _require(self.clock >= 0 and self.clicks >= 0, "its clock is below zero")
        _require((self.level == "climb") == (self.step is not None), "its step is out of place")
        _require(self.step is None or 1 <= self.step < CLIMBED, "its step is not on the Climb")
        _require((self.level == "today") == (self.day is not None), "its day is out of place")
        for day in (self.day, self.ended and self.ended[1]):
            if day is not None:
                date.fromisoformat(day)
        for cell, _ in self.said.marks if self.said else ():
            self.terms.grid.index(cell)


@dataclass
class BestTimes:
    title: str = ""
    times: list[tuple[int, str]] = field(default_factory=list)
    """Milliseconds and date, fastest first."""

    def __post_init__(self) -> None:
        for _, day in self.times:
            date.fromisoformat(day)


@dataclass
class LatestTimes:
    times: list[tuple[int, bool]] = field(default_factory=list)
    """Milliseconds and whether the win was helped, oldest first."""
    three_bvs: list[int] = field(default_factory=list)
    """The 3BV opened in the last so many of those wins; older saves kept none."""


@dataclass
class Tally:
    """How the games of one level have ended. docs/playing.md says what counts as a game."""

    title: str = ""
    won: int = 0
    won_with_help: int = 0
    """Of those won."""
    lost: dict[str, int] = field(default_factory=dict)
    """By cause."""
    given_up: int = 0
    run: int = 0
    """Wins in a row, up to now."""
    longest_run: int = 0

    def __post_init__(self) -> None:
        counts = (self.won, self.won_with_help, self.given_up, self.run, *self.lost.values())
        _require(min(counts) >= 0, "a count of its games is below zero")


@dataclass
class TallyIndex:
    names: list[str] = field(default_factory=list)
    """Each has its Tally under `tally/`."""
    since: str | None = None
    """The date on which counting began, if games had been played before it."""

    def __post_init__(self) -> None:
        if self.since is not None:
            date.fromisoformat(self.since)


@dataclass
class Year:
    days: dict[str, Literal["cleared", "late"]] = field(default_factory=dict)
    """By the date of each Today that was cleared."""


@dataclass
class SavedReading:
    """What is known of the picture that a draft was read from. The picture itself is not saved."""

    picture: str
    """The name under which the page may still hold it."""
    box: tuple[int, int, int, int]
    """Where the draft's cells lie in it: left, top, right and bottom."""
    looks: str
    """Row by row, the same letter for cells that look alike, and "." for one like no other."""
    doubtful: list[Cell] = field(default_factory=list)
    doubts: str = ""
    """What else is unsure."""
    lost: bool = False
    exploded: Cell | None = None


@dataclass
class SavedDraft:
    """A position as it was typed or read. It may lack its total, or be impossible."""

    shape: Shape
    width: int
    height: int
    cells: str
    """Row by row: a digit, H or F."""
    mines: int | None = None
    """All of them, flagged ones included."""
    by_counter: bool = False
    """The player gave the total as the other game's counter shows it."""
    cut: list[Edge] = field(default_factory=list)
    doubts: str = ""
    """What was guessed in reading it from a paste."""
    reading: SavedReading | None = None
    assumes_total: bool = False
    """The player has given no total, so `mines` is the usual one for its size, if that fits."""

    def __post_init__(self) -> None:
        _require(len(self.cells) == self.grid.area, "its cells do not fit its board")
        _require(not self.cells.strip("HF0123456789"), "it holds an unknown sign")
        Margin.of(self.grid, self.cut).round(self.grid)  # raises if the margin does not fit
        if reading := self.reading:
            _require(len(reading.looks) == len(self.cells), "its looks do not fit its board")
            self.grid.bits([*reading.doubtful, reading.exploded or (0, 0)])  # raises if outside

    @property
    def grid(self) -> Grid:
        return grid_of(self.shape, self.width, self.height)

    @property
    def rows(self) -> tuple[str, ...]:
        starts = range(0, len(self.cells), self.width)
        return tuple([self.cells[start : start + self.width] for start in starts])

    @property
    def flags(self) -> int:
        return self.cells.count("F")


@dataclass
class SavedPosition:
    """A position with no board behind it: one brought in, or a lesson's."""

    position: str
    name: str
    revision: str
    place: str
    said: SavedNote | None = None
    solved: bool = False
    flagging: bool = False
    odds_shown: bool = False
    played: Cell | None = None
    """In practice, the cell of the player's last answer."""
    answered: str | None = None
    """The position with a right answer played, while that is the one shown."""
    draft: SavedDraft | None = None
    """Where there is one, it stands in for `position`."""
    earlier: list[SavedDraft] = field(default_factory=list)
    """For Undo, the latest last."""
    brush: str = ""
    corrected: Cell | None = None
    """The cell just set, while the editor offers the same for those that look like it."""
    overlaid: bool = False
    """The editor shows the picture in place of the board."""
    last_intent: str = ""


PLAYER = "player"
TALLY_INDEX = "tallies"
SET_ASIDE = ARCHIVE + "damaged/"
BEFORE_RESTORE = ARCHIVE + "before-restore"


def game_key(number: int) -> str:
    return f"{ARCHIVE}game/{number}"
