"""`owlsweeper inspect`."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from owlsweeper.board.board import Board
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.cli.arguments import ONE_SVG
from owlsweeper.cli.boards import as_json, for_people
from owlsweeper.cli.output import ONE_MBF
from owlsweeper.cli.sources import Remark, each_source
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.image_header import is_picture
from owlsweeper.formats.position_text import write_position
from owlsweeper.formats.read import read_boards, read_each
from owlsweeper.formats.write import write_board
from owlsweeper.owl.patterns import PATTERNS
from owlsweeper.solver.solution import Solution, best_start, solve


def inspect(options: Namespace) -> None:
    if options.format in ("mbf", "svg") and len(options.files) > 1:
        raise OwlsweeperError(ONE_MBF if options.format == "mbf" else ONE_SVG)

    def results(data: bytes | str, title: str) -> Iterator[str | bytes]:
        # Of these results, only .mine can be had of a position.
        signs = dict(options.sign)
        each: Iterator[Board | Draft]
        if options.format == "mine":
            wanted = Board if options.start else Draft
            each = read_each(data, wanted, mines=options.mines, signs=signs)
        else:
            each = read_boards(data, signs=signs)
        for found in each:
            if isinstance(found, Draft):
                found.check()
            yield write_position(found) if isinstance(found, Draft) else result(found, title)

    def picture(data: bytes | str, _: str) -> Iterator[str | bytes]:
        each = read_each(data, Board, mines=options.mines, signs=dict(options.sign))
        found, *others = islice(each, 2)
        if others:
            raise OwlsweeperError(ONE_SVG)
        yield found.position()._repr_svg_() if isinstance(found, Draft) else result(found, "")

    def result(board: Board, title: str) -> str | bytes:
        if options.start:
            board = replace(board, start=options.start)
        if options.format:
            return write_board(board, options.format)
        if options.json:
            return for_programs(board)
        return "\n".join([title + for_people(board), *_findings(board)])

    on_board = picture if options.format == "svg" else results
    each_source(options.files, "Solving", partial(_on_source, options, on_board), or_code=True)


def _on_source(
    options: Namespace,
    on_board: Callable[[bytes | str, str], Iterable[str | bytes]],
    data: bytes | str,
    title: str,
) -> Iterable[str | bytes | Remark]:
    if isinstance(data, bytes) and is_picture(data):
        from owlsweeper.cli import screenshots  # Pillow is slow to load

        return screenshots.inspected(data, options, title)
    if options.mines is not None and options.format not in ("mine", "svg"):
        raise OwlsweeperError("--mines is for a position, which only --format mine or svg takes")
    return on_board(data, title)


def for_programs(board: Board, **more: object) -> str:
    solution = solve(board) if board.start else None
    findings = {
        "3bv": board.three_bv,
        "no_guess": solution.no_guess if solution else None,
        "patterns": solution.patterns if solution else {},
    }
    return as_json(board, ", " + json.dumps(findings | more)[1:-1])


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
