"""Results, messages, and progress for runs that turn out to be long."""

import sys
from types import TracebackType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from owlsweeper.cli.bar import Bar


def harmless(text: str) -> str:
    """Someone's text with its control signs spelt out, so that it cannot steer a terminal."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


class Output:
    """Prints results, and keeps a progress bar out of their way. The bar needs a terminal."""

    def __init__(self, doing: str) -> None:
        self._bar: Bar | None = None
        self._shares_terminal = sys.stdout.isatty()
        if sys.stderr.isatty():
            from owlsweeper.cli import bar

            self._bar = bar.Bar(doing)

    def __enter__(self) -> "Output":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._bar:
            self._bar.close()

    def progress(self, share: float) -> None:
        if self._bar:
            self._bar.share = share

    def write(self, result: str | bytes) -> None:
        """Text is given its line end; bytes go out as they are."""
        if self._bar and self._shares_terminal:
            self._bar.hide()
        if isinstance(result, str):
            sys.stdout.write(result + "\n")
        else:
            sys.stdout.buffer.write(result)
