"""Write the page's TypeScript declarations from `app/protocol/`, so that `tsc` checks the page
against the views that Python really sends. `check.py` runs this; the result is not committed."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from owlsweeper.app import protocol

_PACKAGE = Path(__file__).resolve().parent.parent / "src/owlsweeper"
_TARGET = _PACKAGE / "web/static/protocol.d.ts"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def declarations() -> str:
    lines = ["// Written by scripts/page_types.py from app/protocol/, which explains each field."]
    names: dict[str, Any] = {}
    for module in walk_packages(protocol.__path__, f"{protocol.__name__}."):
        names |= vars(import_module(module.name))
    for name, kind in names.items():
        if is_typeddict(kind):
            lines += [f"export interface {name} {{", *_fields(kind), "}"]
        elif get_origin(kind):
            lines.append(f"export type {name} = {_spelt(kind)};")
    return "\n".join(lines) + "\n"


def _fields(kind: Any) -> list[str]:
    lines = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        optional = "?" if name in kind.__optional_keys__ else ""
        plain = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
        lines.append(f"  {name}{optional}: {_spelt(plain)};")
    return lines


def _spelt(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(_spelt, parts))
    if origin is list:
        return f"Array<{_spelt(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_spelt, parts))}]"
    if origin is dict:
        return f"Record<{', '.join(map(_spelt, parts))}>"
    return str(kind.__name__) if is_typeddict(kind) else _PLAIN[kind]


if __name__ == "__main__":
    _TARGET.write_text(declarations(), encoding="utf-8")
