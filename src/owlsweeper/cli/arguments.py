"""The command's arguments and their help."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.excerpt import EDGES
from owlsweeper.cli import subcommands
from owlsweeper.cli.output import write_out

_Subcommand = Callable[[argparse.Namespace], None]

FORMATS = ("code", "text", "tatham", "mbf", "mbf-hex", "svg", "mine")
ONE_SVG = "an SVG file holds one picture: ask for one at a time"
LEVEL_NAMES = (
    "easy, medium, hard, today, fiendish, climb-1 to climb-20, beginner, intermediate, expert, "
    "hex-beginner, hex-intermediate, hex-expert, or a size such as 30x16x99 or hex-30x16x99"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OwlsweeperError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version

        write_out(f"owlsweeper {version('owlsweeper')}\n")
        parser.exit()


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options, with the function that carries them out as `run`."""
    parser = _Parser(
        prog="owlsweeper",
        description="Minesweeper on squares and hexagons, with an owl that explains the next "
        "safe move. With no command, serves the game to this computer and opens the browser.",
        allow_abbrev=False,
    )
    parser.set_defaults(run=subcommands.serve)
    parser.add_argument("--port", type=_whole(0, 65535), metavar="N", help="the port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--data-dir", metavar="DIR", help="the folder for saved games")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")

    def command(name: str, run: _Subcommand, summary: str) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        added = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    _add_deal(command("deal", subcommands.deal, "deal boards, no-guess unless --luck"))
    _add_hint(command("hint", subcommands.hint, "show the simplest certain move, and why"))
    _add_positions(
        command("odds", subcommands.odds, "give the exact chance of a mine under each cell")
    )
    _add_inspect(command("inspect", subcommands.inspect, "report on whole boards, or convert them"))
    _add_review(command("review", subcommands.review, "measure replays, and judge their moves"))
    _add_json(command("patterns", subcommands.patterns, "list the patterns that the owl knows"))
    _add_export(command("export", subcommands.export, "write the offline site"))

    options, rest = parser.parse_known_args(
        _joined(sys.argv[1:] if arguments is None else arguments)
    )
    if "files" in options and not any(re.match("-.", word) for word in rest):
        options.files += rest  # argparse takes only the files before the first option
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.command and (options.port is not None or options.no_browser or options.data_dir):
        parser.error(f"--port, --no-browser and --data-dir do not go with {options.command}")
    return options


def _joined(arguments: Sequence[str]) -> list[str]:
    """Ties a cell such as -1,0 to its --start, since argparse would take it for an option."""
    words: list[str] = []
    for word in arguments:
        if words[-1:] == ["--start"] and re.match(r"-\d", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _add_deal(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("level", metavar="LEVEL", help=LEVEL_NAMES)
    add("--start", type=_cell, metavar="X,Y", help="the first cell opened (default: the middle)")
    add("--seed", type=_whole(), metavar="N", help="the same seed deals the same boards")
    add("--count", type=_whole(1), default=1, metavar="N", help="how many boards to deal")
    add("--date", metavar="YYYY-MM-DD", help="the date for today (default: the local date)")
    add("--luck", action="store_true", help="lay mines at random, so a guess may be needed")
    add("--no-opening", action="store_true", help="with --luck, only the first cell is safe")
    add("--right-to-left", action="store_true", help="deal a crossing from the right edge")
    add("--needs", metavar="PATTERN", help="a pattern that the solution must use")
    _add_json_or_format(parser)


def _add_hint(parser: argparse.ArgumentParser) -> None:
    text = "an edge that has more board beyond it: top, bottom, left or right; may be repeated"
    parser.add_argument(
        "--cut", choices=EDGES, action="append", default=[], metavar="EDGE", help=text
    )
    text = "print the proof as an SVG picture, every step with its words"
    _add_positions(parser).add_argument("--svg", action="store_true", help=text)


def _add_positions(parser: argparse.ArgumentParser) -> argparse._ActionsContainer:
    """Returns the group of options that choose the output."""
    sources = "a position, as text or a screenshot; - is standard input"
    parser.add_argument("files", nargs="+", metavar="FILE", help=sources)
    _add_mines(parser)
    _add_signs(parser)
    outputs = parser.add_mutually_exclusive_group()
    _add_json(outputs)
    return outputs


def _add_inspect(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    sources = "a file, a screenshot, a board code, a Tatham ID or a link; - is standard input"
    add("files", nargs="+", metavar="FILE_OR_CODE", help=sources)
    add("--start", type=_cell, metavar="X,Y", help="the start, in place of the board's own")
    _add_json_or_format(parser)
    _add_mines(parser)
    _add_signs(parser)


def _add_review(parser: argparse.ArgumentParser) -> None:
    text = "an AVF, RMV, EVF, MVF or RAWVF file; - is standard input"
    parser.add_argument("files", nargs="+", metavar="FILE", help=text)
    _add_json(parser)


def _add_export(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder to write the site to")
    parser.add_argument("--pyodide", metavar="DIR", help="use this copy of Pyodide, not a download")


def _add_mines(parser: argparse.ArgumentParser) -> None:
    text = "all mines, flagged ones included, for a position that does not say"
    parser.add_argument("--mines", type=_whole(0, 255 * 255), metavar="N", help=text)


def _add_signs(parser: argparse.ArgumentParser) -> None:
    text = "what a sign in a paste means: covered, zero, flag or frame, as in covered=@"
    parser.add_argument(
        "--sign", type=_sign, action="append", default=[], metavar="MEANING=SIGN", help=text
    )


def _add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _add_json_or_format(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    _add_json(either)
    text = f"print only the board, as {', '.join(FORMATS[:-1])}, or mine (its opening position)"
    either.add_argument("--format", choices=FORMATS, type=str.lower, metavar="FORMAT", help=text)


def _whole(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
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
    """The sign, then its meaning. It is typed the other way round, since a sign may be a dash."""
    found = re.fullmatch(r"(?i)(covered|zero|flag|frame)=(.*)", text)
    if not found:
        raise argparse.ArgumentTypeError(
            f"give covered, zero, flag or frame, then = and the sign, not {text[:40]!r}"
        )
    return found[2], found[1].lower()


def _cell(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"a cell is X,Y, such as 4,6, not {text[:40]!r}")
    return int(found[1]), int(found[2])
