"""Checks parsed JSON against a type annotation, and gives it as that type has it."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Check = Callable[[Any], Any]
"""Raises ValueError for a value of another type."""


@cache
def checks_of(kind: Any) -> dict[str, Check]:
    """A check for each field of a dataclass or TypedDict."""
    return {name: check_for(hint) for name, hint in get_type_hints(kind).items()}


def check_for(kind: Any) -> Check:
    """The annotation is taken apart once, since that costs more than the check itself."""
    origin, parts = get_origin(kind), get_args(kind)
    inner = [] if origin is Literal else [check_for(part) for part in parts]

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
            return _instance(kind, value)
        raise ValueError(f"it holds {value!r:.30} where another kind of value belongs")

    return check


def _instance(kind: Any, fields: dict[str, Any]) -> Any:
    """A missing field takes its default."""
    known = {name: check(fields[name]) for name, check in checks_of(kind).items() if name in fields}
    try:
        return kind(**known)
    except TypeError:
        raise ValueError("it lacks a field that has no default") from None
