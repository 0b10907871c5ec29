"""The page's types say what Python's do, so that `tsc` checks the page against the real views."""

import re
from importlib.resources import files
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from owlsweeper.app import view

DECLARED = (files("owlsweeper.web") / "static/view.d.ts").read_text(encoding="utf-8")
VIEWS = {name: kind for name, kind in vars(view).items() if is_typeddict(kind)}
ALIASES = {getattr(view, name): name for name in ("Cell", "Shape", "Wish", "Block", "Screen")}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def spelt(kind):
    return ALIASES.get(kind) or PLAIN.get(kind) or spelt_out(kind)


def spelt_out(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(spelt, parts))
    if origin is list:
        item = spelt(parts[0])
        return f"({item})[]" if "|" in item and not item.endswith("]") else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(spelt, parts))}]"
    if origin is dict:
        return f"Record<{', '.join(map(spelt, parts))}>"
    return "unknown" if kind is object else kind.__name__


def fields(kind):
    for name, hint in get_type_hints(kind, include_extras=True).items():
        marked = get_origin(hint) is NotRequired
        optional = "?" if marked or not kind.__total__ else ""
        yield f"{name}{optional}: {spelt(get_args(hint)[0] if marked else hint)};"


@pytest.mark.parametrize("name", VIEWS)
def test_a_view_has_the_same_fields_on_both_sides(name):
    (body,) = re.findall(rf"interface {name} {{(.*?)}}", DECLARED, re.DOTALL)
    assert sorted(map(str.strip, body.strip().splitlines())) == sorted(fields(VIEWS[name]))


@pytest.mark.parametrize(("kind", "name"), ALIASES.items(), ids=ALIASES.values())
def test_a_name_means_the_same_on_both_sides(kind, name):
    (meaning,) = re.findall(rf"type {name} =(.*?);", DECLARED, re.DOTALL)
    assert " ".join(meaning.split()).removeprefix("| ") == spelt_out(kind)
