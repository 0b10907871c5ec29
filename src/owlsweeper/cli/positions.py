"""A position given to `hint`, `odds` or `inspect`: reading it, and telling what was read."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.excerpt import EDGES
from owlsweeper.board.plurals import typed_count
from owlsweeper.board.position import Position
from owlsweeper.cli.sources import Remark, Source, each_source
from owlsweeper.cli.terminal import Canvas, CellText
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.image_header import is_picture
from owlsweeper.formats.read import read_draft
from owlsweeper.formats.usual_total import usual_totals

if TYPE_CHECKING:
    from owlsweeper.screenshot.screenshot import Screenshot

IF_WHOLE = "if the whole board is there, give --whole"


class Reading(NamedTuple):
    draft: Draft
    """With what --mines, --whole and --cut say of it."""
    screenshot: "Screenshot | None" = None


def answer_each(
    options: Namespace,
    answer: Callable[[Reading], str | dict[str, object]],
    format: str | None = None,
) -> None:
    """Prints the answer to each position. `answer` gives its text, or the members of its JSON.

    An answer in a `format` is printed bare.
    """

    def results(source: Source) -> list[str | Remark]:
        reading = picture_in(source, options)
        if not reading:
            draft = read_draft(source.data, mines=options.mines, signs=dict(options.sign))
            reading = Reading(with_edges(draft, options))
        try:
            found = answer(reading)
        except ImpossiblePositionError as error:
            if not reading.screenshot:
                raise
            advice = "owlsweeper inspect shows what was read"
            raise ImpossiblePositionError(f"{error}; {advice}") from None
        return [str(found) if format else report(source, reading, found), *remarks(reading)]

    each_source(options.files, "Thinking", results, suffixes=[".mine"], format=format)


def picture_in(source: Source, options: Namespace) -> Reading | None:
    if not (isinstance(source.data, bytes) and is_picture(source.data)):
        return None
    from owlsweeper.screenshot.reading import read_picture  # Pillow is slow to load

    screenshot = read_picture(source.data, options.mines)
    return Reading(with_edges(screenshot.draft, options), screenshot)


def with_edges(draft: Draft, options: Namespace) -> Draft:
    """--whole overrules the cut edges that were read, and --cut adds to them."""
    cut = [*(() if options.whole else draft.cut), *options.cut]
    return replace(draft, cut=tuple(edge for edge in EDGES if edge in cut))


def as_read(draft: Draft) -> Position:
    """For drawing only: unchecked, with no margin, and with the cells in doubt as read."""
    return replace(draft, cut=(), doubtful=()).excerpt().position


def total_advice(draft: Draft) -> str:
    """A clause that names the --mines to try."""
    advice = "give the total, flagged mines included, with --mines N"
    usual = " or ".join(f"--mines {total}" for total in usual_totals(draft))
    return f"{advice}; usual for this size: {usual}" if usual else advice


def report(source: Source, reading: Reading, found: str | dict[str, object]) -> str:
    """What was found, as text or as JSON, along with what was read from a picture."""
    draft, screenshot = reading
    if isinstance(found, str):
        read = _picture_text(draft, screenshot) if screenshot else ""
        return source.title + "\n\n".join(filter(None, [read, found]))
    if screenshot:
        verdict = {"verdict": found.pop("verdict")} if "verdict" in found else {}
        found["picture"] = _picture_members(draft, screenshot) | verdict
    return json.dumps(found | source.members)


def remarks(reading: Reading) -> Iterator[Remark]:
    """All that the reader worked out, or is not sure of."""
    draft, screenshot = reading
    if not screenshot:
        yield from map(Remark, draft.doubts)
        return
    if screenshot.draft.cut and draft.cut == screenshot.draft.cut:
        yield Remark(f"{draft.cut_words}, as far as the picture shows; {IF_WHOLE}")
    if cells := [f"{x},{y}" for x, y in draft.doubtful]:
        yield Remark(f"{typed_count(len(cells), 'cell')} in doubt: {' '.join(cells)}")
    if screenshot.doubts:
        yield Remark(f"the reading is in doubt: {'; '.join(screenshot.doubts)}")


def _picture_members(draft: Draft, screenshot: "Screenshot") -> dict[str, object]:
    return {
        "grid": draft.grid.shape,
        "rows": draft.rows,
        "total": draft.mines,
        "cut": draft.cut,
        "doubtful": draft.doubtful,
        "doubts": screenshot.doubts,
        "lost": screenshot.lost,
        "exploded": screenshot.exploded,
    }


def _picture_text(draft: Draft, screenshot: "Screenshot") -> str:
    grid, canvas = draft.grid, Canvas()
    total = "no total" if draft.mines is None else typed_count(draft.mines, "mine")
    facts = [f"Read from the picture: {grid.width} by {grid.height} {grid.cell_word}s, {total}."]
    marks = {}
    if screenshot.lost:
        facts.append("The game was lost, and is shown as it stood before.")
    if screenshot.exploded:
        marks[screenshot.exploded] = CellText("!*!", "bold red")
        facts.append("The mine at {},{} went off.".format(*screenshot.exploded))
    for x, y in draft.doubtful:
        sign = draft.rows[y][x].replace("H", "#").replace("0", ".")
        marks[x, y] = CellText(f"?{sign}?", "reverse")
    return f"{canvas.prose(' '.join(facts))}\n\n{canvas.board(as_read(draft), marks)}"
