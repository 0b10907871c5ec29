"""`owlsweeper inspect`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from owlsweeper.board.board import Board
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.position import Position
from owlsweeper.cli.boards import as_json, for_people, in_format, spaced_out
from owlsweeper.cli.output import Output, harmless
from owlsweeper.cli.sources import about, contents, label
from owlsweeper.formats.position_text import write_position
from owlsweeper.formats.reading import read_boards, read_each
from owlsweeper.logic.patterns import PATTERNS
from owlsweeper.logic.solution import Solution, best_start, solve


def inspect(options: Namespace) -> None:
    if options.mines is not None and options.format != "mine":
        raise OwlsweeperError("--mines is for a position, which only --format mine takes")
    first = True
    for done, name in enumerate(options.files):
        with about(name):
            data = contents(name, or_code=True)
            with Output("Solving") as output:
                output.progress(done / len(options.files))
                for found in _found_in(data, options):
                    output.write(_result(found, options, name, first))
                    first = False


def _found_in(data: bytes | str, options: Namespace) -> Iterator[Board | Position]:
    # Writing as .mine is the one thing that `inspect` can do with a position.
    return read_each(data, mines=options.mines) if options.format == "mine" else read_boards(data)


def _result(found: Board | Position, options: Namespace, name: str, first: bool) -> str | bytes:
    if isinstance(found, Position):
        return spaced_out(write_position(found), first)
    board = replace(found, start=options.start) if options.start else found
    if options.format == "mbf" and not first:
        raise OwlsweeperError("an MBF file holds one board: for several, use --format mbf-hex")
    if options.format:
        return in_format(board, options.format, first)
    if options.json:
        return _for_programs(board)
    title = [harmless(label(name))] if len(options.files) > 1 else []
    return spaced_out("\n".join([*title, for_people(board), *_findings(board)]), first)


def _for_programs(board: Board) -> str:
    solution = solve(board) if board.start else None
    findings = {
        "3bv": board.three_bv,
        "no_guess": solution.no_guess if solution else None,
        "patterns": solution.patterns if solution else {},
    }
    return as_json(board, ", " + json.dumps(findings)[1:-1])


def _findings(board: Board) -> Iterator[str]:
    yield f"3BV: {board.three_bv}"
    if board.start is None:
        x, y = best_start(board)
        board = replace(board, start=(x, y))
        yield f"The game would start it at {x},{y}; --start X,Y tries another cell."
    solution = solve(board)
    yield _verdict(board, solution)
    for pattern in PATTERNS.values():
        if times := solution.patterns.get(pattern.id):
            yield f"{times:>6} x {pattern.name} (rung {pattern.rung})"


def _verdict(board: Board, solution: Solution) -> str:
    if solution.no_guess:
        return f"No guess is needed: logic {'crosses' if board.right_to_left else 'clears'} it."
    opened = solution.stuck.open_bits.bit_count() if solution.stuck else 0
    where = f"with {opened} of {board.safe_bits.bit_count()} safe cells open"
    if solution.no_guess is None:
        return f"Whether a guess is needed is not known: {where}, it is too tangled to count."
    return f"A guess is needed: logic runs out {where}."
