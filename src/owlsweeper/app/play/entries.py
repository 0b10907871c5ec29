"""The entries of the contents page. Each keeps its own board.

An entry is named by its level, or by its date for a board of Today. Shared boards are `brought`,
`brought-2` and so on, as saves/shared.py tells.
"""

import re
from datetime import date

from owlsweeper.app.context import NoSuchPlaceError
from owlsweeper.app.intent import read_date
from owlsweeper.app.saves import shared
from owlsweeper.app.saves.games import Origin, mines_text
from owlsweeper.app.saves.player import CLIMBED, Player, Terms
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.shared import SHARED, SHARED_INDEX, SharedIndex
from owlsweeper.app.saves.storage import ARCHIVE
from owlsweeper.app.words import short_date
from owlsweeper.board.board import Board
from owlsweeper.board.plurals import counted
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.owl.english import time_words

SQUARES = ("today", "easy", "medium", "hard", "fiendish", "climb")
HEXAGON_LEVELS = ("hex-beginner", "hex-intermediate", "hex-expert")
HEXAGONS = (*HEXAGON_LEVELS, "custom")
CLASSIC = ("beginner", "intermediate", "expert")
CLASSIC_GAME = (*CLASSIC, "classic-custom")
CUSTOM = ("custom", "classic-custom")
SKILL_LEVELS = (*HEXAGON_LEVELS, *CLASSIC)
WITH_OPTIONS = (*HEXAGONS, *CLASSIC_GAME)
BROUGHT = shared.BROUGHT
"""The level of every shared board, and the entry of the latest one."""
REPLAY = "replay"
"""The level of a game that was played in another program. It has no entry."""

NAMES = {
    **{level: LEVELS[level].name for level in SQUARES if level in LEVELS},
    "climb": "The Climb",
    **{level: LEVELS[level].name for level in HEXAGON_LEVELS},
    "custom": "Custom",
    **{level: f"Classic {LEVELS[level].name}" for level in CLASSIC},
    "classic-custom": "Classic Custom",
    BROUGHT: "Your board",
}

_LONGEST_UNTURNED = 25
"""In cells, on Squares. Less would turn boards that fit any screen; 30 would not turn Hard."""
_BROUGHT_ENTRY = re.compile(rf"{BROUGHT}(-[0-9]{{1,9}})?")


def is_brought(entry: str) -> bool:
    return bool(_BROUGHT_ENTRY.fullmatch(entry))


def unfinished(player: Player) -> list[str]:
    """The entries of the half-played boards that are not removed, the last played first."""
    removed = set(player.removed)
    return [entry for entry in player.half_played if entry not in removed]


def may_hold(saves: Saves, board: Board) -> list[str]:
    """The shared or half-played entries that could have these mines, found without reading any."""
    copies = saves.get_or_new(SHARED_INDEX, SharedIndex).entries_with(mines_text(board))
    daily = LEVELS["today"]
    fits_a_day = (board.grid, board.mine_count) == (daily.grid, daily.mines)
    others = [entry for entry in saves.player.half_played if not is_brought(entry)]
    return [BROUGHT, *copies, *(entry for entry in others if entry in NAMES or fits_a_day)]


def day_of(entry: str) -> date | None:
    """The date of an entry that is a board of Today."""
    if (entry in NAMES and entry != "today") or is_brought(entry):
        return None
    if not entry[:1].isdecimal():
        raise NoSuchPlaceError("there is no such board")
    return read_date(entry)


def key_of(entry: str) -> str:
    if is_brought(entry) and entry != BROUGHT:
        return SHARED + entry
    return f"{ARCHIVE}day/{entry}" if day_of(entry) else f"board/{entry}"


def dropped_key(entry: str) -> str:
    """Where a half-played board waits to be brought back, once a new one has its entry."""
    return f"dropped/{entry}"


def is_timed(origin: Origin) -> bool:
    """Whether the game is Hexagons, Classic or a replay, whose clocks show plain seconds."""
    return origin.played_as in (*WITH_OPTIONS, REPLAY) or origin.terms.shape == "hex"


def step_to_play(player: Player) -> int:
    """The next step of the Climb, which begins again once it is finished."""
    return 1 if player.climb == CLIMBED else player.climb


def terms_of(board: Board) -> Terms:
    grid = board.grid
    return Terms(grid.shape, grid.width, grid.height, board.mine_count, True, board.right_to_left)


def level_after(origin: Origin) -> str:
    """The level that New board deals."""
    if origin.level not in ("today", BROUGHT):
        return origin.level
    terms = origin.terms
    for level in ("easy", "medium", "hard", "fiendish", *SKILL_LEVELS):
        if LEVELS[level].mines == terms.mines and LEVELS[level].grid == terms.grid:
            return level
    return "hex-intermediate" if terms.shape == "hex" else "medium"


def title_of(origin: Origin, today: date) -> str:
    if origin.step:
        return f"The Climb, step {origin.step}"
    if origin.day and date.fromisoformat(origin.day) != today:
        return f"Today, {day_words(origin.day, today)}"
    return NAMES.get(origin.level, origin.level)


def day_words(day: str, today: date) -> str:
    """A short date, with its year unless that is this one."""
    return short_date(day, year=date.fromisoformat(day).year != today.year)


def win_word(origin: Origin) -> str:
    return "Crossed" if origin.terms.right_to_left else "Cleared"


def size_words(terms: Terms) -> str:
    return f"{terms.width} by {terms.height}"


def board_words(terms: Terms) -> str:
    return f"{size_words(terms)}, {counted(terms.mines, 'mine')}"


def clock_words(origin: Origin, milliseconds: int) -> str:
    return time_words(milliseconds, minutes=not is_timed(origin))


def may_turn(origin: Origin) -> bool:
    """Whether the page may rotate the board to fit. A crossing must run from right to left."""
    terms = origin.terms
    is_long = max(terms.width, terms.height) > _LONGEST_UNTURNED
    return not terms.right_to_left and (is_timed(origin) or is_long)
