"""A screenshot given to `hint`, `odds` or `inspect`: what was read, and what is unsure of it."""

import json
from argparse import Namespace
from collections.abc import Callable

from owlsweeper.board.errors import ImpossiblePositionError, OwlsweeperError
from owlsweeper.board.plurals import typed_count
from owlsweeper.cli.sources import Remark
from owlsweeper.cli.terminal import Canvas, CellText
from owlsweeper.formats.draft import NoTotalError
from owlsweeper.formats.position_text import write_position
from owlsweeper.screenshot.reading import Reading, read_picture


def results_of(
    data: bytes, options: Namespace, result: Callable[[Reading], str]
) -> list[str | Remark]:
    """The result, then remarks. A refusal names the doubt itself, so as to be the one message."""
    reading = read_picture(data, options.mines, vars(options).get("cut", ()))
    try:
        with reading.doubt_in_refusals():
            answer = result(reading)
    except NoTotalError as error:
        raise OwlsweeperError(f"{error}; give --mines N") from None
    except ImpossiblePositionError as error:
        raise OwlsweeperError(f"{error}; owlsweeper inspect shows what was read") from None
    assumption = reading.assumption and f"{reading.assumption}; --mines N gives another"
    remarks = (reading.cut_off, assumption, reading.doubt)
    return [answer, *[Remark(remark) for remark in remarks if remark]]


def inspected(data: bytes, options: Namespace, title: str) -> list[str | Remark]:
    if options.start or options.format not in (None, "mine", "svg"):
        raise OwlsweeperError(
            "a picture shows a position, not a whole board: it has no start, and its formats are "
            "mine and svg"
        )

    def result(reading: Reading) -> str:
        """Unchecked, since a reading that cannot be is the one that needs mending."""
        if options.format == "mine":
            return write_position(reading.draft)
        if options.format == "svg":
            return reading.draft.excerpt().position._repr_svg_()
        if options.json:
            return json.dumps({"picture": for_programs(reading)})
        return title + for_people(reading)

    return results_of(data, options, result)


def for_programs(reading: Reading) -> dict[str, object]:
    draft, screenshot = reading.draft, reading.screenshot
    return {
        "grid": draft.grid.shape,
        "rows": draft.rows,
        "total": draft.mines,
        "assumed": reading.assumed,
        "cut": reading.cut,
        "doubtful": screenshot.doubtful,
        "doubts": screenshot.doubts,
        "lost": screenshot.lost,
        "exploded": screenshot.exploded,
    }


def for_people(reading: Reading) -> str:
    draft, screenshot, canvas = reading.draft, reading.screenshot, Canvas()
    grid = draft.grid
    total = "no total" if draft.mines is None else typed_count(draft.mines, "mine")
    facts = [
        f"Read from the picture: {grid.width} by {grid.height} {grid.cell_word}s, "
        f"{total}{' (assumed)' * reading.assumed}."
    ]
    marks = {}
    if screenshot.lost:
        facts.append("The game was lost, and is shown as it stood before.")
    if screenshot.exploded:
        marks[screenshot.exploded] = CellText("!*!", "bold red")
        facts.append("The mine at {},{} went off.".format(*screenshot.exploded))
    for x, y in screenshot.doubtful:
        marks[x, y] = CellText(
            f"?{draft.rows[y][x].replace('H', '#').replace('0', '.')}?", "reverse"
        )
    return f"{canvas.prose(' '.join(facts))}\n\n{canvas.board(draft.excerpt().position, marks)}"
