"""The summaries that Habits keeps, so that it goes over each game only once.

They can all be made again, so a damaged record needs no rebuilding.
"""

from dataclasses import dataclass, field

from owlsweeper.app.saves.decoding import require
from owlsweeper.app.saves.storage import ARCHIVE
from owlsweeper.game.habits import GameSummary
from owlsweeper.owl.patterns import PATTERNS

SUMMARIES = f"{ARCHIVE}summaries/"
REPLAY_SUMMARIES = f"{SUMMARIES}replays-"
"""With the number of a shelf after it, the key of that shelf's summaries."""


@dataclass
class Summaries:
    games: dict[str, GameSummary | None] = field(default_factory=dict)
    """By the game's name in a review's address. None for one that Habits leaves out."""

    def __post_init__(self) -> None:
        named = {stall.pattern for game in self.games.values() if game for stall in game.stalls}
        require(named <= {None, *PATTERNS}, "it names an unknown pattern")
