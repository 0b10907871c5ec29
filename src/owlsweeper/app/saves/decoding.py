"""Records to JSON text and back, checked against their annotations.

A missing field takes its default, and an unknown one is ignored.
"""

import json
from contextlib import suppress
from dataclasses import is_dataclass
from typing import Any, TypeVar, cast, get_type_hints

from owlsweeper.app.saves import bounded_json
from owlsweeper.app.saves.storage import NewerReleaseError
from owlsweeper.app.typed_json import build, check_for, checks_of

FORMAT = 2

Record = TypeVar("Record")
Fields = dict[str, Any]
"""A record, or a part of one, as JSON holds it."""

_PREFIX = f'{{"format":{FORMAT},'
_PREFERENCES = frozenset({"settings", "custom", "classic_custom"})
"""Fields of the player's record in which nonsense is not damage: it just takes its default."""


class DamagedError(ValueError):
    """A record is not what any release wrote."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise DamagedError(fault)


def encode(record: object) -> str:
    return write_fields(_fields_of(record))


def write_fields(fields: Fields) -> str:
    return _ENCODER.encode({"format": FORMAT, **fields})


def _fields_of(record: Any) -> Fields:
    return {name: getattr(record, name) for name in checks_of(record.__class__)}


_ENCODER = json.JSONEncoder(default=_fields_of, separators=(",", ":"))


def read_fields(text: str) -> tuple[int, Fields]:
    """A record's format, and its other fields."""
    try:
        fields = bounded_json.parse(text)
    except ValueError as error:
        raise DamagedError(str(error)) from None
    version = fields.pop("format", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedError("it has no format version")
    if version > FORMAT:
        raise NewerReleaseError(f"format {version}")
    return version, fields


def format_of(text: str) -> int | None:
    """None if the text is too damaged to tell. What this release wrote is not even parsed."""
    with suppress(DamagedError):
        return FORMAT if text.startswith(_PREFIX) else read_fields(text)[0]
    return None


def decode(kind: type[Record], text: str) -> Record:
    version, fields = read_fields(text)
    require(version == FORMAT, "it could not be brought up to this format")
    return from_fields(kind, fields)


def from_fields(kind: type[Record], fields: Fields) -> Record:
    try:
        checked = {}
        for name, check in checks_of(cast(Any, kind)).items():
            try:
                if name in fields:
                    checked[name] = check(fields[name])
            except ValueError:
                if name not in _PREFERENCES:
                    raise
                checked |= _sound_fields(kind, {name: fields[name]})
        return cast(Record, build(kind, checked))
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedError(str(error)) from None


def salvage(kind: type[Record], text: str) -> Record:
    """The record with its sound fields alone. Every field of its kind must have a default."""
    with suppress(ValueError):
        return cast(Record, build(kind, _sound_fields(kind, read_fields(text)[1])))
    return kind()


def _sound_fields(kind: Any, fields: Fields) -> Fields:
    """Those that pass their checks. A nested dataclass keeps its own sound fields in turn."""
    sound = {}
    for name, hint in get_type_hints(kind).items():
        with suppress(ValueError, LookupError):
            try:
                value = check_for(hint)(fields[name])
            except ValueError:
                require(is_dataclass(hint) and type(fields[name]) is dict, "it has no parts")
                value = build(hint, _sound_fields(hint, fields[name]))
            build(kind, {name: value})  # the class may have rules of its own for the field
            sound[name] = value
    return sound
