"""Fetching what the arguments name, and saying which of them a refusal is about."""

import re
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.cli.output import Output, harmless
from owlsweeper.formats.draft import NoTotalError
from owlsweeper.formats.questions import AmbiguousSignError
from owlsweeper.formats.read import LARGEST_FILE

# Anything with a link or a Tatham ID in it, or a board code. A missing file's name is neither.
_PASTED = r"(?is).*(?:://|/board/[a-z\d]{5}-|\dx\d{1,3}\w{0,20}[:#]).*|(?=.*\d)[a-z\d\s-]{11,}"


class Remark(NamedTuple):
    """Among the results of a source, a line for standard error."""

    text: str


def each_source(
    names: list[str],
    doing: str,
    results: Callable[[bytes | str, str], Iterable[str | bytes | Remark]],
    *,
    or_code: bool = False,
    pass_over: Callable[[OwlsweeperError], None] | None = None,
) -> None:
    """Prints the results of each source, which is given its contents and a title to go above.

    A refusal ends the run, unless there is a `pass_over` to take it.
    """
    # Before the progress bar, which would trample on a paste.
    pasted = sys.stdin.buffer.read(LARGEST_FILE + 1) if "-" in names and sys.stdin else b""
    with Output(doing) as output:
        for done, name in enumerate(names):
            label = "standard input" if name == "-" else _shortened(name)
            title = f"{harmless(label)}\n" if len(names) > 1 else ""
            try:
                for result in results(pasted if name == "-" else _contents(name, or_code), title):
                    if isinstance(result, Remark):
                        output.remark(f"owlsweeper: {label}: {result.text}")
                    else:
                        output.write(result)
            except OwlsweeperError as error:
                refusal = OwlsweeperError(f"{label}: {error}{_remedy(error)}")
                if not pass_over:
                    raise refusal from None
                pass_over(refusal)
            output.progress((done + 1) / len(names))


def _remedy(error: OwlsweeperError) -> str:
    if isinstance(error, AmbiguousSignError):
        sign = error.sign.strip() if error.sign.isprintable() else "SIGN"
        flags = [f"--sign {shlex.quote(f'{meaning}={sign}')}" for meaning in error.meanings]
        return f": say which, with {' or '.join(flags)}"
    return ", or give --mines N" if isinstance(error, NoTotalError) else ""


def _contents(name: str, or_code: bool) -> bytes | str:
    """One byte past the limit is enough for the reader to refuse a file, however large."""
    try:
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        if re.fullmatch(_PASTED, name) and not isinstance(
            error, IsADirectoryError | PermissionError
        ):
            if or_code or re.search(r"analysis=|minesweeper\.online", name):
                return name
            raise OwlsweeperError(
                "there is no such file; a code, an ID or a link to a board is a whole board, "
                "not a position, so give it to owlsweeper inspect"
            ) from None
        if isinstance(error, FileNotFoundError):
            also = ", and it is not a board code or a Tatham ID" if or_code else ""
            raise OwlsweeperError(f"there is no such file{also}") from None
        raise OwlsweeperError(f"it cannot be read: {str(error.strerror).lower()}") from None


def _shortened(name: str) -> str:
    return name if len(name) <= 200 else f"{name[:40]}...{name[-40:]}"
