"""Notices saves of format 1 in a store, a backup or a journal, and has them migrated.

The migration itself is in `format1/`, which is imported only when there is work for it.
"""

from collections.abc import Mapping

from owlsweeper.app.saves.decoding import FORMAT, decode, encode, format_of, read_fields
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.rebuild import rebuild
from owlsweeper.app.saves.storage import ARCHIVE, BEFORE_RESTORE, SET_ASIDE, changes_between
from owlsweeper.app.saves.write_buffer import Transaction, WriteBuffer


def upgraded(records: Mapping[str, str]) -> Mapping[str, str]:
    """The same saves in this release's format. Raises NewerReleaseError."""
    # A copy kept for Undo is a backup, so it is upgraded when it is read.
    keys = (key for key in records if not key.startswith((SET_ASIDE, BEFORE_RESTORE)))
    if not any(format_of(records[key]) == 1 for key in keys):
        return records
    from owlsweeper.app.saves.format1.migration import migrate

    return migrate(records)


def read_journal(text: str) -> WriteBuffer:
    version, fields = read_fields(text)
    if version == FORMAT:
        return decode(WriteBuffer, text)
    from owlsweeper.app.saves.format1.migration import migrate_journal

    return migrate_journal(fields)


class Upgrade:
    """The migration of a store, until the store has taken it.

    `writes` go into the same transaction as the intent's own, so the store is never half migrated.
    While they cannot be stored, each intent is played on a migrated copy in memory.
    """

    def __init__(self) -> None:
        self.writes: dict[str, str | None] = {}
        self._old: Mapping[str, str] = {}
        self._new: Mapping[str, str] = {}

    def view_of(self, store: Transaction) -> Transaction:
        """The `player` record tells the store's format, so a migrated store costs one look."""
        if format_of(store.current.get(PLAYER, "")) == FORMAT:
            self.writes, self._old, self._new = {}, {}, {}
            return store
        # The store is read again each time, since an older release may still be writing to it.
        old = {**store.archive(), **store.current}
        if old != self._old:
            new = upgraded(old)
            if new is not old and PLAYER not in new:
                rebuild(PLAYER, player := Player(), new)
                new = {**new, PLAYER: encode(player)}
            self.writes, self._old, self._new = changes_between(old, new), old, new
        return _InMemory(self._new)


class _InMemory:
    """A Transaction over records that are all at hand."""

    def __init__(self, records: Mapping[str, str]) -> None:
        self._records = records
        self.current: Mapping[str, str] = {
            key: text for key, text in records.items() if not key.startswith(ARCHIVE)
        }

    def archived(self, key: str) -> str | None:
        return self._records.get(key)

    def holds(self, key: str) -> bool:
        return key in self._records

    def archive(self) -> Mapping[str, str]:
        return {key: text for key, text in self._records.items() if key.startswith(ARCHIVE)}
