"""The options that several commands share, and the types of their values."""

import argparse
import re
from collections.abc import Callable

FORMATS = ("code", "text", "tatham", "mbf", "mbf-hex", "svg", "mine")


def add_files(parser: argparse.ArgumentParser, what: str, metavar: str = "FILE") -> None:
    text = f"{what}; also a folder, a pattern with * or ?, or - for standard input"
    parser.add_argument("files", nargs="+", metavar=metavar, help=text)


def add_position_options(parser: argparse.ArgumentParser) -> None:
    """What the user can tell of a position that its file does not."""
    add = parser.add_argument
    text = "all mines, flagged ones included, for a position that does not say"
    add("--mines", type=integer(0, 255 * 255), metavar="N", help=text)
    parser.set_defaults(cut=[])
    add("--whole", action="store_true", help="the whole board is there: no edge is cut off")
    text = "what a sign in a paste means: covered, zero, flag or frame, as in covered=@"
    add("--sign", type=_sign, action="append", default=[], metavar="MEANING=SIGN", help=text)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_board_output(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    add_json(either)
    text = f"print only the board, as {', '.join(FORMATS[:-1])}, or mine (its opening position)"
    either.add_argument("--format", choices=FORMATS, type=str.lower, metavar="FORMAT", help=text)
    add_output(parser, "; a name that ends in .mbf, .mine or .svg implies that --format")


def add_output(parser: argparse.ArgumentParser, more_help: str = "") -> None:
    text = f"write to this file, and only if all goes well{more_help}"
    parser.add_argument("--output", type=_file_to_write, metavar="FILE", help=text)


def board_format(options: argparse.Namespace) -> str | None:
    """The --format, or else the one that the name of the --output implies."""
    implied = re.search(r"\.(mbf|mine|svg)$", (options.output or "").lower())
    return options.format or (implied[1] if implied and not options.json else None)


def integer(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"the least is {least}, not {number}")
        if most is not None and number > most:
            raise argparse.ArgumentTypeError(f"the most is {most}, not {number}")
        return number

    return convert


def _sign(text: str) -> tuple[str, str]:
    """(sign, meaning) from MEANING=SIGN. With the sign first, a dash would look like an option."""
    found = re.fullmatch(r"(?i)(covered|zero|flag|frame)=(.*)", text)
    if not found:
        raise argparse.ArgumentTypeError(
            f"give covered, zero, flag or frame, then = and the sign, not {text[:40]!r}"
        )
    return found[2], found[1].lower()


def cell(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"a cell is X,Y, such as 4,6, not {text[:40]!r}")
    return int(found[1]), int(found[2])


def _file_to_write(name: str) -> str | None:
    """Checked before the work, which may be long. None stands for standard output."""
    from pathlib import Path  # only now: it would slow every start

    if name.endswith(("/", "\\")) or Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"give the name of a file, not the folder {name!r}")
    if not (folder := Path(name).parent).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(folder)!r}")
    return None if name == "-" else name
