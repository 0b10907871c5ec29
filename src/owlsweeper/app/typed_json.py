"""Checks parsed JSON against a type annotation, and gives it as that type has it.

Saved records and the page's commands are both read this way. An object becomes a dataclass, a
TypedDict or a dict, and an array becomes a list, a tuple or a NamedTuple. A union takes the first
of its members that fits, so a union of dataclasses needs a `Literal` field that tells them apart.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from owlsweeper.board.grid import Grid, grid_of

Check = Callable[[Any], Any]
"""Raises ValueError for a value of another type."""


@cache
def checks_of(kind: Any) -> dict[str, Check]:
    """A check for each field of a dataclass, TypedDict or NamedTuple."""
    return {name: check_for(hint) for name, hint in get_type_hints(kind).items()}


@cache
def check_for(kind: Any) -> Check:
    """The annotation is taken apart once, since that costs more than the check itself."""
    origin, parts = get_origin(kind), get_args(kind)
    inner = [] if origin is Literal else [check_for(part) for part in parts if part is not ...]
    if origin in (UnionType, Union):
        return lambda value: None if value is None and NoneType in parts else _first(inner, value)

    def check(value: Any) -> Any:
        if type(value) is kind or (origin is Literal and value in parts):
            return value
        if type(value) is int and kind is float:
            return value
        if type(value) is list:
            if origin is list or ... in parts:
                return origin(map(inner[0], value))
            if origin is tuple and len(value) == len(parts):
                return tuple(map(call, inner, value))
            if hasattr(kind, "_fields") and len(value) <= len(kind._fields):
                return _instance(kind, dict(zip(kind._fields, value, strict=False)))
        if type(value) is dict:
            if origin is dict:
                return {inner[0](key): inner[1](item) for key, item in value.items()}
            if is_dataclass(kind) or (is_typeddict(kind) and kind.__required_keys__ <= set(value)):
                return _instance(kind, value)
        raise _misfit(value)

    return check


def build(kind: Any, checked: dict[str, Any]) -> Any:
    """Makes an instance from checked fields. A missing field takes its default."""
    try:
        return grid_of(**checked) if kind is Grid else kind(**checked)
    except TypeError:
        raise ValueError("it lacks a field that has no default") from None


def _instance(kind: Any, fields: dict[str, Any]) -> Any:
    checks = checks_of(kind).items()
    return build(kind, {name: check(fields[name]) for name, check in checks if name in fields})


def _first(checks: list[Check], value: Any) -> Any:
    for check in checks:
        with suppress(ValueError):
            return check(value)
    raise _misfit(value)


def _misfit(value: Any) -> ValueError:
    return ValueError(f"it holds {value!r:.30} where another kind of value belongs")
