"""A frame in words, for a screen reader or a terminal: what is drawn, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl.drawing import Frame, Group
from owlsweeper.owl.english import spelt, spelt_count

_MOST_PLACES = 12
"""How many cells of one kind are named. A longer list would bury the rest of the frame."""


def column_and_row(cell: Cell) -> str:
    return f"column {cell[0] + 1}, row {cell[1] + 1}"


def describe(frame: Frame, position: Position) -> str:
    """As in "Highlighted: the 3 at column 2, row 4, which needs one more. Hatched, holding..."."""

    def listing(heading: str, items: Sequence[str]) -> str:
        more = [f"and {len(items) - _MOST_PLACES} more"] if len(items) > _MOST_PLACES else []
        return f"{heading}: {'; '.join([*items[:_MOST_PLACES], *more])}." if items else ""

    numbers = [_number(frame, position, cell) for cell in frame.numbers]
    others = [(x, y) for x, y, _ in frame.needs if (x, y) not in frame.numbers]
    reduced = [_number(frame, position, cell) for cell in others]
    parts = [listing("Highlighted", numbers), listing("Reduced", reduced)]
    parts += [listing(heading, [*map(column_and_row, cells)]) for heading, cells in _cells(frame)]
    if frame.mines_left is not None and frame.mines_left >= 0:
        parts.append(f"Mines left: {frame.mines_left}.")
    if broken := frame.broken:
        what = "the counter"
        if broken.number:
            what = f"the {position.number(broken.number)} at {column_and_row(broken.number)}"
        parts.append(f"Broken: {what}, with {broken.fault.replace('-', ' ')}.")
    return " ".join(filter(None, parts))


def describe_news(frame: Frame, before: Frame, position: Position) -> str:
    """Like `describe`, for a listener who has heard `before`: marks that stay are left out."""

    def new(now: tuple[Cell, ...], then: tuple[Cell, ...]) -> tuple[Cell, ...]:
        old = set(then).difference(frame.outlined)
        return tuple([cell for cell in now if cell not in old])

    kept = {*frame.pencil_mines, *frame.pencil_safe}
    rubbed_out = not kept.issuperset((*before.pencil_mines, *before.pencil_safe))
    if rubbed_out:
        return f"Pencil rubbed out. {describe(frame, position)}".strip()
    news = replace(
        frame,
        needs=tuple(n for n in frame.needs if n[:2] in frame.numbers or n not in before.needs),
        pencil_mines=new(frame.pencil_mines, before.pencil_mines),
        pencil_safe=new(frame.pencil_safe, before.pencil_safe),
    )
    return describe(news, position)


def _number(frame: Frame, position: Position, cell: Cell) -> str:
    boxed = "boxed " if cell == frame.boxed else ""
    words = f"the {boxed}{position.number(cell)} at {column_and_row(cell)}"
    need = next((need.mines for need in frame.needs if need[:2] == cell), None)
    if need is None:
        return words
    if need < 0:
        return f"{words}, which has {spelt(-need)} too many"
    return f"{words}, which needs {spelt(need)} more"


def _cells(frame: Frame) -> Iterator[tuple[str, Sequence[Cell]]]:
    for group in frame.groups:
        yield f"{group.shade.capitalize()}, holding {holds(group)}", group.cells
    yield "Supposed a mine", [cell for cell in frame.supposed if cell in frame.pencil_mines]
    yield "Supposed safe", [cell for cell in frame.supposed if cell in frame.pencil_safe]
    told = {*frame.supposed, *frame.safe, *frame.mines, *frame.unflag}
    yield "Pencilled as a mine", [cell for cell in frame.pencil_mines if cell not in told]
    yield "Pencilled as safe", [cell for cell in frame.pencil_safe if cell not in told]
    yield "Outlined", frame.outlined
    yield "Ringed as safe", frame.safe
    yield "Marked as a mine", frame.mines
    yield "Flag crossed out", frame.unflag
    yield "Marked as the guess", [frame.guess] if frame.guess else []


def holds(group: Group) -> str:
    """As in "one mine", "at least two mines"."""
    if group.least == group.most:
        return spelt_count(group.least, "mine")
    if group.least:
        return f"at least {spelt_count(group.least, 'mine')}"
    return f"at most {spelt_count(group.most, 'mine')}"
