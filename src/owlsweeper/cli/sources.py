"""Fetching what the arguments name, and saying which of them a refusal is about."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.formats.position_text import NoTotalError
from owlsweeper.formats.reading import LARGEST_FILE

# A link, a Tatham ID, or a board code with or without its hyphens.
_PASTED = r"(?is)\s*(?:\w+://.*|.*#/board/.*|\d+x\d+\w*[:#].*|(?=.*\d)[a-z\d][a-z\d\s-]{8,})"


def contents(name: str, *, or_code: bool = False) -> bytes | str:
    """One byte past the limit is enough for the reader to refuse a file, however large."""
    try:
        if name == "-":
            if sys.stdin is None:
                raise OwlsweeperError("it is closed")
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        if or_code and re.fullmatch(_PASTED, name) and not isinstance(error, IsADirectoryError):
            return name
        if isinstance(error, FileNotFoundError):
            also = ", and it is not a board code or a Tatham ID" if or_code else ""
            raise OwlsweeperError(f"there is no such file{also}") from None
        raise OwlsweeperError(f"it cannot be read: {str(error.strerror).lower()}") from None


def label(name: str) -> str:
    if name == "-":
        return "standard input"
    return name if len(name) <= 200 else f"{name[:40]}..."


@contextmanager
def about(name: str) -> Iterator[None]:
    try:
        yield
    except NoTotalError as error:
        raise OwlsweeperError(f"{label(name)}: {error}, or give --mines N") from None
    except OwlsweeperError as error:
        raise OwlsweeperError(f"{label(name)}: {error}") from None
