"""The position in a picture file, with all that must be said along with it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from owlsweeper.board.errors import ImpossiblePositionError, OwlsweeperError
from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.jobs import finish
from owlsweeper.board.plurals import plural, typed_count
from owlsweeper.board.position import Position
from owlsweeper.formats.draft import Draft, NoTotalError
from owlsweeper.formats.usual_total import usual_total
from owlsweeper.owl.english import listed
from owlsweeper.screenshot import reader
from owlsweeper.screenshot.decoder import decode
from owlsweeper.screenshot.screenshot import Screenshot


@dataclass(frozen=True)
class Reading:
    screenshot: Screenshot
    draft: Draft
    """With the total that was given or assumed, if any."""
    cut: tuple[Edge, ...]
    assumed: bool

    def position(self) -> Position:
        """Checked, and taken for a whole board."""
        if self.draft.mines is None:
            self.draft.check(self.cut)
            cause = self.cut_off or "no usual total fits its size and its numbers"
            raise NoTotalError(f"the total of mines is missing, and cannot be assumed: {cause}")
        try:
            return self.draft.position()
        except ImpossiblePositionError as error:
            raise ImpossiblePositionError(
                "; ".join(filter(None, [str(error), self.cut_off]))
            ) from None

    @contextmanager
    def doubt_in_refusals(self) -> Iterator[None]:
        """A misread cell is the likeliest cause of a position that cannot be."""
        try:
            yield
        except OwlsweeperError as error:
            error.args = (f"{error}; {self.doubt}",) if self.doubt else error.args
            raise

    @property
    def doubt(self) -> str:
        """Holds the words "in doubt", or is empty."""
        cells, clauses = self.screenshot.doubtful, self.screenshot.doubts
        named = " ".join(f"{x},{y}" for x, y in cells)
        if cells:
            return "; ".join([f"{typed_count(len(cells), 'cell')} in doubt: {named}", *clauses])
        return f"the reading is in doubt: {'; '.join(clauses)}" if clauses else ""

    @property
    def cut_off(self) -> str:
        if not self.cut:
            return ""
        edges = f"{listed(self.cut)} {plural(len(self.cut), 'edge')}"
        return f"the picture cuts off the board's {edges}"

    @property
    def assumption(self) -> str:
        return f"a total of {self.draft.mines} mines is assumed from the size" * self.assumed


def read_picture(data: bytes, mines: int | None = None, cut: Collection[Edge] = ()) -> Reading:
    """`cut` adds to the edges that the reader finds."""
    screenshot = finish(reader.reading(decode(data)))
    edges = tuple(edge for edge in EDGES if edge in cut or edge in screenshot.cut)
    usual = usual_total(screenshot.draft, edges, screenshot.exploded) if mines is None else None
    draft = replace(screenshot.draft, mines=usual or mines, doubts=())
    return Reading(screenshot, draft, edges, assumed=usual is not None)
