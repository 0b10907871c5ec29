"""Records to JSON and back, checked against their annotations.

A missing field takes its default. A field of a later release is carried along unread, and written
back where it was found.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, is_dataclass
from dataclasses import fields as declared_fields
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from owlsweeper.app.saves import bounded_json, migrations
from owlsweeper.app.saves.extras import EXTRAS, FIRST_FIELDS, PARTS, join_extras, take_extras
from owlsweeper.app.saves.migrations import Fields
from owlsweeper.app.saves.storage import NewerReleaseError

Record = TypeVar("Record")

_UNKNOWN = "_unknown_fields"
"""The attribute that carries a later release's fields, as JSON text so that it can be hashed."""
_PREFERENCES = {"Player": ("settings", "custom")}

_Check = Callable[[Any], Any]
"""Gives a JSON value as its annotation has it, or raises DamagedError."""


class DamagedError(ValueError):
    """A record is not what any release wrote."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise DamagedError(fault)


class Texts(NamedTuple):
    """A record as it is stored: under its key, and under that key with EXTRAS added."""

    record: str | None = None
    extras: str | None = None


def encode(record: object) -> Texts:
    fields = _fields_of(record)
    extras = take_extras(fields)
    return Texts(_text_of(fields), _text_of(extras) if extras else None)


def _text_of(fields: Fields) -> str:
    return _ENCODER.encode({"format": migrations.FORMAT, **fields})


def _fields_of(record: Any) -> Fields:
    fields = dict(vars(record))
    if _UNKNOWN in fields:
        fields |= json.loads(fields.pop(_UNKNOWN))
    for name, default in _added_fields(record.__class__).items():
        if fields[name] == default:
            del fields[name]
        else:
            fields.setdefault(EXTRAS, []).append(name)
    for name in PARTS:
        if name in fields and is_dataclass(fields[name]):
            fields[name] = _fields_of(fields[name])
    return fields


_ENCODER = json.JSONEncoder(default=_fields_of, separators=(",", ":"))


@cache
def _added_fields(kind: Any) -> Fields:
    """Those that the first release's class of this name lacked, with their defaults."""
    first = FIRST_FIELDS.get(kind.__name__)
    return {
        one.name: one.default if one.default_factory is MISSING else one.default_factory()
        for one in declared_fields(kind)
        if first and one.name not in first
    }


def read_fields(text: str) -> Fields:
    """The JSON of a record, with a `format` that this release can read."""
    try:
        fields = bounded_json.parse(text)
    except ValueError as error:
        raise DamagedError(str(error)) from None
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedError("it has no format version")
    if version > migrations.FORMAT:
        raise NewerReleaseError(f"format {version}")
    return cast(Fields, fields)


def decode(
    kind: type[Record], text: str, extras: Fields | None = None, *, salvage: bool = False
) -> Record:
    """With `salvage`, any field that holds nonsense takes its default."""
    fields = read_fields(text)
    if extras:
        join_extras(fields, extras)
    version = fields.pop("format")
    try:
        fields = migrations.migrate(kind.__name__, fields, version)
        return cast(Record, _record(kind, fields, salvage=salvage))
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedError(str(error)) from None


def _record(kind: Any, fields: Fields, *, salvage: bool = False) -> Any:
    checks, known = _checks_of(kind), {}
    for name, check in checks.items():
        if name not in fields:
            continue
        try:
            value = check(fields[name])
            if salvage:
                kind(**{name: value})
            known[name] = value
        except ValueError:
            if not (salvage or _is_dispensable(kind, name)):
                raise
    try:
        record = kind(**known)
    except TypeError:
        raise DamagedError("it lacks a field that has no default") from None
    if len(known) == len(fields):
        return record
    if unknown := {name: fields[name] for name in fields if name not in checks and name != EXTRAS}:
        with suppress(KeyError):
            unknown[EXTRAS] = [name for name in fields[EXTRAS] if name in unknown]
        vars(record)[_UNKNOWN] = json.dumps(unknown)
    return record


def _is_dispensable(kind: Any, name: str) -> bool:
    """Whether nonsense in a field costs that field alone: a setting, or one of the extras."""
    preference = kind.__name__ == "Settings" or name in _PREFERENCES.get(kind.__name__, ())
    return preference or name in _added_fields(kind)


@cache
def _checks_of(kind: Any) -> dict[str, _Check]:
    return {name: _check_for(hint) for name, hint in get_type_hints(kind).items()}


def _check_for(kind: Any) -> _Check:
    """The annotation is taken apart once, since that costs more than the check itself."""
    origin, parts = get_origin(kind), get_args(kind)
    inner = [] if origin is Literal else [_check_for(part) for part in parts]

    def check(value: Any) -> Any:
        if type(value) is kind or (origin is Literal and value in parts):
            return value
        if origin in (UnionType, Union) and parts[-1] is NoneType:
            return None if value is None else inner[0](value)
        if origin is list and type(value) is list:
            return list(map(inner[0], value))
        if origin is tuple and type(value) is list and len(value) == len(parts):
            return tuple(map(call, inner, value))
        if origin is dict and type(value) is dict:
            return {key: inner[1](item) for key, item in value.items()}
        if is_dataclass(kind) and type(value) is dict:
            return _record(kind, value)
        raise DamagedError(f"it holds {value!r:.30} where another kind of value belongs")

    return check
