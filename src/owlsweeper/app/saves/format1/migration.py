"""Migrates a whole set of records, as a pure function. Each kind has its Step in a module here.

The second release stored the fields that it had added under `KEY#extras`, since the first took an
unknown field for damage. One `Player` was two texts, which are joined before its step:

    player          {"settings": {"theme": "dark", ...}, "climb": 7, ...}
    player#extras   {"settings": {"sound": true}}

The first release could put another game or note under KEY and leave the extras. So extras repeat
their owner's `name` or `text`, and have lapsed when that differs.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from owlsweeper.app.saves.decoding import (
    FORMAT,
    DamagedError,
    Fields,
    encode,
    format_of,
    from_fields,
    read_fields,
    write_fields,
)
from owlsweeper.app.saves.format1 import analysis, learn, play, records
from owlsweeper.app.saves.format1.shared_boards import rehouse
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.storage import (
    ARCHIVE,
    BEFORE_RESTORE,
    aside_key,
    changed,
    changes_between,
)
from owlsweeper.app.saves.write_buffer import WriteBuffer

_STEPS = [*play.STEPS, *analysis.STEPS, *learn.STEPS, *records.STEPS]
_EXTRAS = "#extras"
_PARTS_WITH_EXTRAS = ("settings", "custom", "terms", "said")
_IDENTITIES = ("name", "text")
_LAST_SWAP = BEFORE_RESTORE + "/last-swap"


def migrate(old: Mapping[str, str]) -> dict[str, str]:
    """Records that are of format 2 already, or of no known kind, stay as they are."""
    new: dict[str, str] = {}
    for key, text in old.items():
        if key.endswith(_EXTRAS) or key == _LAST_SWAP:
            continue
        step = next((step for step in _STEPS if re.fullmatch(step.keys, key)), None)
        new |= _migrated(step, key, text, old.get(key + _EXTRAS)) if step else {key: text}
    return records.index_games(rehouse(new))


def _migrated(step: Step, key: str, text: str, extras: str | None) -> dict[str, str]:
    """The record, and whatever had to be set aside. Damaged extras cost only themselves."""
    aside: dict[str, str] = {}
    for tried in (extras, None) if extras else (None,):
        with suppress(DamagedError):
            return {key: encode(from_fields(step.kind, _converted(step, key, text, tried)))} | aside
        aside = {aside_key(key + _EXTRAS, extras): extras} if extras else {}
    # It stays under its key, so that the player is told when it is met, and its sound fields count.
    with suppress(DamagedError):
        if format_of(text) != FORMAT:
            converted = write_fields(_converted(step, key, text, extras))
            return {key: converted, aside_key(key, text): text} | aside
    return {key: text} | aside


def _converted(step: Step, key: str, text: str, extras: str | None) -> Fields:
    version, fields = read_fields(text)
    if version == FORMAT:
        return fields
    if extras:
        _join(fields, read_fields(extras)[1])
    try:
        return step.convert(key, fields)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise DamagedError(str(error)) from None


def _join(fields: Fields, extras: Fields) -> None:
    if any(extras.get(name) != fields[name] for name in _IDENTITIES if name in fields):
        return
    for name, value in extras.items():
        if name not in fields:
            fields[name] = value
        elif name in _PARTS_WITH_EXTRAS and type(fields[name]) is type(value) is dict:
            _join(fields[name], value)


@dataclass
class _Journal:
    """What the second release left in localStorage while it could not save."""

    unsaved: dict[str, str | None]
    current: dict[str, str] | None
    recent: dict[str, str | None]


def migrate_journal(fields: Fields) -> WriteBuffer:
    """Migrates the store as the journal last saw it, with and without what waited."""
    journal = from_fields(_Journal, fields)
    seen = changed(journal.current or {}, journal.recent)
    before, after = migrate(seen), migrate(changed(seen, journal.unsaved))
    buffer = WriteBuffer()
    if journal.current is not None:
        buffer.current = {key: before[key] for key in before if not key.startswith(ARCHIVE)}
    buffer.recent = {key: before[key] for key in before if key.startswith(ARCHIVE)}
    buffer.add(changes_between(before, after))
    return buffer
