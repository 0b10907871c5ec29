"""Moves earlier shared boards into the archive, and finds the boards that format 1 unlisted.

Format 1 listed only the 60 latest half-played boards. The rest stayed in the store, out of reach.
"""

import re
from contextlib import suppress

from owlsweeper.app.saves.decoding import DamagedError, decode, encode
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.rebuild import Evidence, list_half_played, rebuild
from owlsweeper.app.saves.shared import SHARED, SHARED_INDEX, SharedIndex


def rehouse(records: dict[str, str]) -> dict[str, str]:
    """Takes records that are of format 2 already, but under their old keys."""
    new = {re.sub(r"^board/(?=brought-\d+$)", SHARED, key): text for key, text in records.items()}
    if new.keys() != records.keys():
        rebuild(SHARED_INDEX, index := SharedIndex(), new)
        new[SHARED_INDEX] = encode(index)
    with suppress(KeyError, DamagedError):
        player = decode(Player, new[PLAYER])
        list_half_played(player, Evidence(PLAYER, new))
        new[PLAYER] = encode(player)
    return new
