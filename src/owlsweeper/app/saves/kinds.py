"""The kind of record under a key, for code that goes through records that it did not ask for."""

from owlsweeper.app.saves.drills import DrillHistory
from owlsweeper.app.saves.early_losses import EARLY_LOSSES
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.replays import REPLAY_LIST, SHELVES, ReplayList
from owlsweeper.app.saves.shared import SHARED, SHARED_INDEX, SharedIndex
from owlsweeper.app.saves.storage import FINISHED
from owlsweeper.app.saves.summaries import SUMMARIES
from owlsweeper.app.saves.tallies import (
    TALLY_INDEX,
    BestTimes,
    LatestTimes,
    Tally,
    TallyIndex,
    Year,
)

_KINDS: dict[str | tuple[str, ...], type] = {
    ("board/", "dropped/", "archive/day/", SHARED, FINISHED): SavedGame,
    PLAYER: Player,
    "best/": BestTimes,
    "times/": LatestTimes,
    "tally/": Tally,
    TALLY_INDEX: TallyIndex,
    "year/": Year,
    "drill/history/": DrillHistory,
    (REPLAY_LIST, SHELVES): ReplayList,
    SHARED_INDEX: SharedIndex,
}
DERIVED = (EARLY_LOSSES, SUMMARIES)
"""Prefixes of the indexes that refer to games by number, and can be done without. The games of a
merge or a partial backup may have other numbers, so neither writes to these."""


def kind_of(key: str) -> type | None:
    """The type of a game, or of a record that sums up play. None for the rest, which stay text."""
    return next((kind for prefix, kind in _KINDS.items() if key.startswith(prefix)), None)
