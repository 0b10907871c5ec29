"""A write-behind buffer with optimistic concurrency control, for a store that may fail.

Writes wait here until the store takes them. Each remembers what it was based on, and before any is
stored that is compared with what the store now holds (compare-and-swap):

    based on    waiting     the store holds
    13 moves    15 moves    13 moves          the write goes in
    13 moves    15 moves    24 other moves    a conflict, which merging.py resolves

Records refer to one another, so all that waits goes in together, in one transaction.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from owlsweeper.app.saves.decoding import DamagedError, decode
from owlsweeper.app.saves.player import PLAYER, Player
from owlsweeper.app.saves.storage import ARCHIVE, BEFORE_RESTORE, UnreachableError, changed, digest
from owlsweeper.app.saves.tallies import Year

_RECENT_KEPT = 64
"""Archived records to remember. Fewer are out of reach sooner; more bloat the journal."""


class Transaction(Protocol):
    """A store, as one transaction sees it. Any read may raise an error of the host's own."""

    current: Mapping[str, str]
    """Every record outside the archive."""

    def archived(self, key: str) -> str | None: ...

    def holds(self, key: str) -> bool: ...

    def archive(self) -> Mapping[str, str]: ...


@dataclass
class WriteBuffer:
    """What waits to be stored. It is plain data, so that a host can keep it as a journal."""

    unsaved: dict[str, str | None] = field(default_factory=dict)
    bases: dict[str, list[str]] = field(default_factory=dict)
    """For each unsaved key, digests of what the store may hold without a conflict: the text first
    read, and each written since. A write that was reported as failed may have gone in."""
    current: dict[str, str] | None = None
    """The records outside the archive as last seen; None if the store has never been read."""
    recent: dict[str, str | None] = field(default_factory=dict)
    """The archived records last seen, the latest last. None is one that is known to be absent."""
    inherited: list["WriteBuffer"] = field(default_factory=list)
    """The journals of closed windows, until they have been merged into this one."""

    def catch_up(self, store: Transaction) -> bool:
        """Bases what waits on the store as it is now. On a conflict it gives False instead.

        It changes nothing until all its reads have succeeded.
        """
        stored = {key: _read(store, key) for key in self.unsaved}
        if any(_digest(text) not in self.bases[key] for key, text in stored.items()):
            return False
        waiting = {key: text for key, text in self.unsaved.items() if text != stored[key]}
        self.unsaved, self.bases, self.current = {}, {}, dict(store.current)
        self.recent |= {key: text for key, text in stored.items() if key.startswith(ARCHIVE)}
        self.add(waiting)
        return True

    def start_afresh(self, salvaged: Mapping[str, str]) -> None:
        """The store is now an empty one, so all that is still known waits to go into it."""
        known = changed(salvaged, self.at_hand())
        self.unsaved, self.bases, self.current, self.recent = {}, {}, {}, {}
        self.add(known)

    def add(self, writes: Mapping[str, str | None]) -> None:
        for key, text in writes.items():
            seen = self.recent if key.startswith(ARCHIVE) else self.current or {}
            self.bases.setdefault(key, [_digest(seen.get(key))]).append(_digest(text))
            self.unsaved[key] = text

    def note_stored(self, writes: Mapping[str, str | None]) -> None:
        """The store has taken these, which include all that was unsaved."""
        outside = {key: text for key, text in writes.items() if not key.startswith(ARCHIVE)}
        self.current = changed(self.current or {}, outside)
        for key, text in writes.items():
            if key not in outside:
                self.remember(key, text)
        self.unsaved, self.bases = {}, {}
        self.recent = dict(list(self.recent.items())[-_RECENT_KEPT:])

    def remember(self, key: str, text: str | None) -> None:
        self.recent.pop(key, None)
        if not key.startswith(BEFORE_RESTORE):  # as large as all the rest together
            self.recent[key] = text

    def last_seen(self) -> dict[str, str]:
        """All that is remembered of the store."""
        return changed(self.current or {}, self.recent)

    def at_hand(self) -> dict[str, str]:
        """`last_seen`, with the unsaved writes applied."""
        return changed(self.last_seen(), self.unsaved)


class BufferedStorage:
    """The store as it would be with the unsaved records in it.

    With no transaction it answers from memory, and raises UnreachableError where that cannot tell.
    A store that was never read is taken for empty, so that the game plays with storage blocked;
    if it was not empty, the two are merged later.
    """

    def __init__(self, buffer: WriteBuffer, store: Transaction | None) -> None:
        self._buffer, self._store = buffer, store

    def get(self, key: str) -> str | None:
        buffer = self._buffer
        if key in buffer.unsaved:
            return buffer.unsaved[key]
        if not key.startswith(ARCHIVE):
            return (buffer.current or {}).get(key)
        if self._store is not None:
            text = self._store.archived(key)
            buffer.remember(key, text)
            return text
        if key not in buffer.recent and self._may_be_stored(key):
            raise UnreachableError
        return buffer.recent.get(key)

    def __contains__(self, key: str) -> bool:
        if self._store is None or key in self._buffer.unsaved:
            return self.get(key) is not None
        return self._store.holds(key)

    def everything(self) -> Mapping[str, str]:
        if self._store is None:
            raise UnreachableError(self._buffer.at_hand())
        return changed({**self._store.archive(), **self._store.current}, self._buffer.unsaved)

    def _may_be_stored(self, key: str) -> bool:
        """Whether the store may hold this archived key, judging by the records at hand."""
        current = self._buffer.current
        if not current:
            return False
        kind, _, name = key.removeprefix(ARCHIVE).partition("/")
        if kind == "early-losses":  # each game's end writes it; the merge mends it afterwards
            return False
        with suppress(DamagedError):
            player = decode(Player, current[PLAYER]) if PLAYER in current else Player()
            if kind == "game":
                return int(name) <= player.finished
            if kind == "shared":
                return name in player.half_played
            if kind == "day":
                year = current.get(f"year/{name[:4]}")
                return name in player.half_played or bool(year and name in decode(Year, year).days)
        return True


def _read(store: Transaction, key: str) -> str | None:
    return store.archived(key) if key.startswith(ARCHIVE) else store.current.get(key)


def _digest(text: str | None) -> str:
    return "" if text is None else digest(text)[:16]
