"""A position given to `hint`, `odds` or `inspect`: reading it, and telling what was read."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import Cell
from owlsweeper.board.plurals import typed_count
from owlsweeper.board.position import Position
from owlsweeper.cli.sources import Remark, Source, each_source
from owlsweeper.cli.terminal import Canvas, CellText, Numbering
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.image_header import is_picture
from owlsweeper.formats.read import read_draft
from owlsweeper.formats.usual_total import usual_totals

if TYPE_CHECKING:
    from owlsweeper.screenshot.screenshot import Screenshot

IF_WHOLE = "if the whole board is there, give --whole"
_OPPOSITE: dict[Edge, Edge] = {"left": "right", "right": "left"}


class Reading(NamedTuple):
    draft: Draft
    """With what --mines, --whole and --cut say of it."""
    screenshot: "Screenshot | None" = None

    @property
    def mirrored(self) -> bool:
        """Whether the draft is the picture's mirror image, which is how it fits our hexagons."""
        return bool(self.screenshot and self.screenshot.mirrored)

    def numbering(self, origin: Cell = (0, 0)) -> Numbering:
        """For a position in which the draft's cell 0,0 lies at `origin`."""
        left = origin[0] + (self.draft.grid.width - 1 if self.mirrored else 0)
        return Numbering((left, origin[1]), self.mirrored)

    @property
    def as_pictured(self) -> Draft:
        """The draft with the picture's own left and right. It is for describing, not solving."""
        if not self.mirrored:
            return self.draft
        rows = tuple(row[::-1] for row in self.draft.rows)
        cut = tuple(edge for edge in EDGES if _OPPOSITE.get(edge, edge) in self.draft.cut)
        doubtful = tuple(map(self.numbering().of, self.draft.doubtful))
        return replace(self.draft, rows=rows, cut=cut, doubtful=doubtful)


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
            columns = ", with columns counted from the right" if reading.mirrored else ""
            advice = "owlsweeper inspect shows what was read"
            raise ImpossiblePositionError(f"{error}{columns}; {advice}") from None
        return [str(found) if format else report(source, reading, found), *remarks(reading, format)]

    each_source(options.files, "Thinking", results, suffixes=[".mine"], format=format)


def picture_in(source: Source, options: Namespace) -> Reading | None:
    if not (isinstance(source.data, bytes) and is_picture(source.data)):
        return None
    from owlsweeper.screenshot.reading import read_picture  # Pillow is slow to load

    screenshot = read_picture(source.data, options.mines)
    return Reading(with_edges(screenshot.draft, options, mirrored=screenshot.mirrored), screenshot)


def with_edges(draft: Draft, options: Namespace, *, mirrored: bool = False) -> Draft:
    """--whole overrules the cut edges that were read, and --cut adds to them."""
    given = [_OPPOSITE.get(edge, edge) for edge in options.cut] if mirrored else options.cut
    cut = [*(() if options.whole else draft.cut), *given]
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
    screenshot = reading.screenshot
    if isinstance(found, str):
        read = _picture_text(reading, screenshot) if screenshot else ""
        return source.title + "\n\n".join(filter(None, [read, found]))
    if screenshot:
        verdict = {"verdict": found.pop("verdict")} if "verdict" in found else {}
        found["picture"] = _picture_members(reading, screenshot) | verdict
    return json.dumps(found | source.members)


def remarks(reading: Reading, format: str | None) -> Iterator[Remark]:
    """All that the reader worked out, or is not sure of."""
    draft, screenshot = reading
    if not screenshot:
        yield from map(Remark, draft.doubts)
        return
    if reading.mirrored and format:
        cause = f"the picture's even rows stand to the right, which {format} output cannot show"
        yield Remark(f"{cause}, so its left and right are swapped")
    if screenshot.draft.cut and draft.cut == screenshot.draft.cut:
        yield Remark(f"{reading.as_pictured.cut_words}, as far as the picture shows; {IF_WHOLE}")
    if cells := [f"{x},{y}" for x, y in reading.as_pictured.doubtful]:
        yield Remark(f"{typed_count(len(cells), 'cell')} in doubt: {' '.join(cells)}")
    if screenshot.doubts:
        yield Remark(f"the reading is in doubt: {'; '.join(screenshot.doubts)}")


def _picture_members(reading: Reading, screenshot: "Screenshot") -> dict[str, object]:
    draft = reading.as_pictured
    return {
        "grid": draft.grid.shape,
        "rows": draft.rows,
        "total": draft.mines,
        "cut": draft.cut,
        "doubtful": draft.doubtful,
        "doubts": screenshot.doubts,
        "lost": screenshot.lost,
        "exploded": screenshot.exploded and reading.numbering().of(screenshot.exploded),
        **({"even_rows_right": True} if reading.mirrored else {}),
    }


def _picture_text(reading: Reading, screenshot: "Screenshot") -> str:
    draft, grid, canvas = reading.draft, reading.draft.grid, Canvas(reading.numbering())
    total = "no total" if draft.mines is None else typed_count(draft.mines, "mine")
    facts = [f"Read from the picture: {grid.width} by {grid.height} {grid.cell_word}s, {total}."]
    marks = {}
    if screenshot.lost:
        facts.append("The game was lost, and is shown as it stood before.")
    if screenshot.exploded:
        marks[screenshot.exploded] = CellText("!*!", "bold red")
        facts.append(f"The mine at {canvas.places([screenshot.exploded])} went off.")
    for x, y in draft.doubtful:
        sign = draft.rows[y][x].replace("H", "#").replace("0", ".")
        marks[x, y] = CellText(f"?{sign}?", "reverse")
    return f"{canvas.prose(' '.join(facts))}\n\n{canvas.board(as_read(draft), marks)}"
