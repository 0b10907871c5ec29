"""Restore and Undo. Each swaps all the saves for others, and keeps those that it replaces."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from owlsweeper.app.saves.backup import Backup, read_backup, write_backup
from owlsweeper.app.saves.decoding import DamagedError, decode
from owlsweeper.app.saves.games import game_key
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.rebuild import rebuild
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.storage import BEFORE_RESTORE

BEFORE_EARLIER_RESTORE = BEFORE_RESTORE + "/earlier"
_LAST_SWAP = BEFORE_RESTORE + "/last-swap"
_MOVES = re.compile(r'"moves": ?"([^"]+)"')


@dataclass
class LastSwap:
    intent: str = ""
    """The id of the last Restore or Undo, so that one sent again is done once."""
    restored_play: str = ""
    """After a Restore, a digest of all the moves that it brought. While the saves still match it,
    they hold nothing of the player's own."""


def restore(saves: Saves, backup: Backup, intent_id: str) -> None:
    everything, last = saves.everything(), saves.get_or_new(_LAST_SWAP, LastSwap)
    if intent_id and intent_id == last.intent:
        return
    here = Backup.of(everything)
    if BEFORE_RESTORE not in everything or last.restored_play != _play_in(here.records):
        if BEFORE_RESTORE in everything:
            saves.put_text(BEFORE_EARLIER_RESTORE, everything[BEFORE_RESTORE])
        saves.put_text(BEFORE_RESTORE, write_backup(here))
    records = outcome_of(backup, here).records
    _replace(saves, here.records, records)
    if backup.partial:
        rebuild(PLAYER, saves.player, records)
    last.intent, last.restored_play = intent_id, _play_in(records)


def outcome_of(backup: Backup, here: Backup) -> Backup:
    """A partial backup removes nothing, and replaces no finished game."""
    if not backup.partial:
        return backup
    games = {game_key(number) for number in here.games}
    taken = {key: text for key, text in backup.records.items() if key not in games}
    return Backup(here.records | taken)


def undo(saves: Saves, slot: str, intent_id: str) -> None:
    """What is here takes the place of what comes back, so a second Undo returns to it."""
    everything, last = saves.everything(), saves.get_or_new(_LAST_SWAP, LastSwap)
    if intent_id and intent_id == last.intent:
        return
    here = Backup.of(everything)
    _replace(saves, here.records, kept_in(slot, everything).records)
    saves.put_text(slot, write_backup(here))
    last.intent, last.restored_play = intent_id, ""


def kept_in(slot: str, everything: Mapping[str, str]) -> Backup:
    return read_backup(everything[slot].encode())


def player_in(backup: Backup) -> Player:
    with suppress(KeyError, DamagedError):
        return decode(Player, backup.records[PLAYER])
    player = Player()
    rebuild(PLAYER, player, backup.records)
    return player


def _replace(saves: Saves, old: Mapping[str, str], new: Mapping[str, str]) -> None:
    saves.must_be_stored = True
    for key in old.keys() | new.keys():
        saves.put_text(key, new.get(key))


def _play_in(records: Mapping[str, str]) -> str:
    """Merely looking at a board changes records, so only the runs of moves count."""
    runs = {found[1] for found in map(_MOVES.search, records.values()) if found}
    return sha256("\n".join(sorted(runs)).encode()).hexdigest()
