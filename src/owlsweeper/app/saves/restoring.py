"""Restore and Undo. Each swaps the saves for others, and keeps a copy of those that it replaces.

The copies are backups, stored under keys that begin with BEFORE_RESTORE. Only the player deletes
one.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from owlsweeper.app.saves.backup import Backup, read_backup, write_backup
from owlsweeper.app.saves.decoding import DamagedError, decode
from owlsweeper.app.saves.games import SavedGame, game_key
from owlsweeper.app.saves.kinds import DERIVED, kind_of
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.rebuild import is_won, rebuild
from owlsweeper.app.saves.saves import Saves
from owlsweeper.app.saves.storage import BEFORE_RESTORE, FINISHED, UNSAVED, changed, digest

EARLIER = BEFORE_RESTORE + "/earlier"
"""The oldest copy. Those after it add a number: `/2`, `/3` and so on."""
_LAST_SWAP = BEFORE_RESTORE + "/last-swap"


@dataclass
class LastSwap:
    intent: str = ""
    """The id of the last Restore or Undo, so that one sent again is done once."""
    restored: str = ""
    """After a Restore, the fingerprint of the saves that it left. While the saves still match it,
    they hold nothing of the player's own, and need no copy."""


def is_repeat(saves: Saves, intent_id: str) -> bool:
    return bool(intent_id) and intent_id == saves.get_or_new(_LAST_SWAP, LastSwap).intent


def restore(saves: Saves, backup: Backup, intent_id: str) -> None:
    everything, last = saves.everything(), saves.get_or_new(_LAST_SWAP, LastSwap)
    here = Backup.of(everything)
    if BEFORE_RESTORE not in everything or last.restored != _fingerprint(here):
        if BEFORE_RESTORE in everything:
            earlier = _numbered(EARLIER, everything)
            key = f"{EARLIER}/{_number(earlier[0]) + 1}" if earlier else EARLIER
            saves.put_text(key, everything[BEFORE_RESTORE])
        saves.put_text(BEFORE_RESTORE, write_backup(here))
    _replace(saves, here, backup)
    if backup.partial:
        rebuild(PLAYER, saves.player, saves.everything())
    last.intent = intent_id
    last.restored = _fingerprint(Backup.of(changed(everything, saves.writes())))


def undo(saves: Saves, key: str, intent_id: str) -> None:
    """What is here takes the place of the copy that comes back, so a second Undo returns to it."""
    everything, last = saves.everything(), saves.get_or_new(_LAST_SWAP, LastSwap)
    here, copy = Backup.of(everything), read_backup(everything[key].encode())
    _replace(saves, here, copy)
    if copy.partial:
        here = Backup({k: text for k, text in here.records.items() if k in copy.records}, True)
    saves.put_text(key, write_backup(here))
    last.intent, last.restored = intent_id, ""


def copies_in(everything: Mapping[str, str]) -> list[str]:
    """The keys of all that Undo can bring back, in the order in which it offers them."""
    latest = [BEFORE_RESTORE] if BEFORE_RESTORE in everything else []
    return latest + _numbered(EARLIER, everything) + _numbered(UNSAVED, everything)


def player_in(backup: Backup) -> Player:
    with suppress(KeyError, DamagedError):
        return decode(Player, backup.records[PLAYER])
    player = Player()
    rebuild(PLAYER, player, backup.records)
    return player


def _numbered(prefix: str, everything: Mapping[str, str]) -> list[str]:
    return sorted((key for key in everything if key.startswith(prefix)), key=_number, reverse=True)


def _number(key: str) -> int:
    last = key.rpartition("/")[2]
    return int(last) if last.isdecimal() else 1


def _replace(saves: Saves, here: Backup, coming: Backup) -> None:
    """A partial backup removes nothing, and replaces no finished game."""
    saves.must_be_stored = True
    keys = coming.records.keys() | here.records.keys()
    if coming.partial:
        keys = {key for key in coming.records if not key.startswith(DERIVED)}
        keys -= {game_key(number) for number in here.games}
    for key in keys:
        saves.put_text(key, coming.records.get(key))


def _fingerprint(saves: Backup) -> str:
    """A digest of the saves. It skips the boards that just opening a level makes or replaces."""
    records = saves.records.items()
    return digest(
        "".join(key + digest(text) for key, text in records if not _is_disposable(key, text))
    )


def _is_disposable(key: str, text: str) -> bool:
    """A board with no move holds nothing, and one that is won is also among the finished games."""
    with suppress(DamagedError):
        if not key.startswith(FINISHED) and kind_of(key) is SavedGame:
            game = decode(SavedGame, text)
            return not game.play.moves or is_won(game)
    return False
