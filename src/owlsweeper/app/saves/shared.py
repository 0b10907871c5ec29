"""Where earlier shared boards are kept.

The latest shared board is the entry `brought`. A half-played one that makes way for another
becomes `brought-2`, `brought-3` and so on, without limit. Those are in the archive, so a tap does
not fetch them, and an index finds the copies of a board without reading each.
"""

from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import Player
from owlsweeper.app.saves.storage import ARCHIVE

BROUGHT = "brought"
SHARED = f"{ARCHIVE}shared/"
"""The key of an earlier shared board is this and its entry."""
SHARED_INDEX = "shared"


@dataclass
class SharedIndex:
    digests: dict[str, str] = field(default_factory=dict)
    """For each earlier shared board's entry, a digest of its mines."""

    def add(self, entry: str, game: SavedGame) -> None:
        self.digests[entry] = _digest(game.play.mines or "")

    def entries_with(self, mines: str) -> list[str]:
        """The entries that very likely hold these mines, which are given as `mines_text`."""
        wanted = _digest(mines)
        return [entry for entry, digest in self.digests.items() if digest == wanted]


def free_shared_entry(player: Player) -> str:
    """The first entry that is unused, or whose board is finished."""
    in_use = set(player.half_played)
    return next(entry for n in count(2) if (entry := f"{BROUGHT}-{n}") not in in_use)


def _digest(mines: str) -> str:
    return sha256(mines.encode(errors="replace")).hexdigest()[:6]
