"""Results, messages, and progress for runs that turn out to be long."""

import errno
import sys
from typing import TYPE_CHECKING

from owlsweeper.board.errors import OwlsweeperError

if TYPE_CHECKING:
    from owlsweeper.cli.bar import Bar

ONE_MBF = "an MBF file holds one board: for several, use --format mbf-hex"


def harmless(text: str) -> str:
    """Someone's text with its control signs spelt out, so that it cannot steer a terminal."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        raise _named_truly(error) from None


def write_out(result: str | bytes) -> None:
    """Use this in place of `print`, so that a closed pipe is known for one on every system."""
    try:
        if isinstance(result, str):
            sys.stdout.write(result)
        else:
            sys.stdout.buffer.write(result)
    except OSError as error:
        raise _named_truly(error) from None


def _named_truly(error: OSError) -> OSError:
    """Windows reports a write to a closed pipe as an invalid argument."""
    return BrokenPipeError() if error.errno == errno.EINVAL else error


class Output:
    """Prints results, and keeps a progress bar out of their way. The bar needs a terminal."""

    def __init__(self, doing: str) -> None:
        self._bar: Bar | None = None
        self._written = False
        self._shares_terminal = sys.stdout.isatty()
        if sys.stderr and sys.stderr.isatty():
            from owlsweeper.cli import bar

            self._bar = bar.Bar(doing)

    def __enter__(self) -> "Output":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.close()

    def progress(self, share: float) -> None:
        if self._bar:
            self._bar.share = share

    def remark(self, message: str) -> None:
        if self._bar:
            self._bar.hide()
        flush()  # so that it follows the result that it is about
        say(message)

    def write(self, result: str | bytes) -> None:
        """Text is given its line end, and a result of many lines stands apart from the last."""
        if self._bar and self._shares_terminal:
            self._bar.hide()
        if isinstance(result, str):
            text = result.rstrip("\n")
            write_out(f"\n{text}\n" if self._written and "\n" in text else f"{text}\n")
        elif self._shares_terminal:
            raise OwlsweeperError("mbf is binary: send it to a file with >, or use mbf-hex")
        elif self._written:
            raise OwlsweeperError(ONE_MBF)
        else:
            write_out(result)
        self._written = True
