"""The `owlsweeper` command. `parser` lists the commands, and `commands` has a module for each."""

import io
import os
import sys
from collections.abc import Sequence

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.cli.output import flush, printing_to, say
from owlsweeper.cli.parser import parse

_FAILED, _BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:  # closed, or started with no console
        sys.stdout = io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            options = parse(arguments)
            with printing_to(options.output):
                options.run(options)
        finally:
            flush()
    except OwlsweeperError as error:
        say(f"owlsweeper: {error}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:
        _drop_output()
        place = f"{error.filename}: " if error.filename else ""
        say(f"owlsweeper: {place}{error.strerror or error}")
        return _FAILED
    return 0


def _drop_output() -> None:
    """Python flushes once more at exit, which would fail again, and loudly."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
