"""Writes an export into a folder, and touches no file that it did not write itself.

A ledger in the folder lists what exports have written there, with the hashes. A file is ours only
while it is listed and unchanged, but for the line ends that Git for Windows may have given it.
"""

import hashlib
import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from owlsweeper.board.errors import OwlsweeperError

LEDGER = "owlsweeper-export.json"
GIT_ATTRIBUTES = ".gitattributes"
"""The site does not need it, so where the folder has one of its own, that one stays."""

Ledger = dict[str, list[str]]


def replace_export(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes `files` in their order, and then removes what is left of the export before."""
    try:
        _replace(folder.resolve(), files)
    except OSError as error:
        raise OwlsweeperError(f"Cannot export to {folder}: {error.strerror}.") from error


def write_whole(path: Path, content: bytes) -> None:
    """Writes atomically, so that nobody ever sees half the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{secrets.token_hex(8)}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _replace(folder: Path, files: Mapping[str, bytes]) -> None:
    before = _read_ledger(folder)
    after = {name: [_digest(content)] for name, content in files.items()}
    both = {name: sorted({*before.get(name, []), *after.get(name, [])}) for name in before | after}
    for name in files:
        path = folder / name
        if path.resolve() != path or (path.exists() and not _is_ours(path, both[name])):
            if name != GIT_ATTRIBUTES:
                raise _in_the_way(path)
            del after[name], both[name]
    # Listed first, so that an export that is cut short can be run again.
    _write_ledger(folder, both)
    for name in after:
        path = folder / name
        if not path.exists() or path.read_bytes() != files[name]:
            write_whole(path, files[name])
    for name in before.keys() - after.keys():
        _remove(folder, folder / name, before[name])
    _write_ledger(folder, after)


def _remove(folder: Path, path: Path, digests: list[str]) -> None:
    if path.is_relative_to(folder) and path.resolve() == path and _is_ours(path, digests):
        path.unlink()
        with suppress(OSError):
            while (path := path.parent) != folder:
                path.rmdir()


def _read_ledger(folder: Path) -> Ledger:
    path = folder / LEDGER
    if not path.exists():
        return {}
    try:
        files = json.loads(path.read_bytes())["files"]
        return {name: [str(digest) for digest in digests] for name, digests in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise _in_the_way(path) from None


def _write_ledger(folder: Path, ledger: Ledger) -> None:
    text = json.dumps({"version": 1, "files": ledger}, indent=1, sort_keys=True)
    write_whole(folder / LEDGER, f"{text}\n".encode())


def _in_the_way(path: Path) -> OwlsweeperError:
    return OwlsweeperError(
        f"{path} is in the way: no export wrote it, or it has been changed since. "
        "Move it, or export to another folder. Nothing was written."
    )


def _is_ours(path: Path, digests: list[str]) -> bool:
    if not path.is_file():
        return False
    content = path.read_bytes()
    return _digest(content) in digests or _digest(content.replace(b"\r\n", b"\n")) in digests


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
