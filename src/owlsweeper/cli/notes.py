"""The owl's note in a terminal: the marked board, the words, and a key to the marks."""

from collections.abc import Iterator

from owlsweeper.board.excerpt import Excerpt
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.cli.terminal import IN_DOUBT, MINE, SAFE, Canvas, CellText
from owlsweeper.owl.drawing import Frame
from owlsweeper.owl.hint import Hint

_NUMBER = CellText("[n]", "black on bright_yellow")
_UNFLAG = CellText("xFx", "bold magenta")
_GUESS = CellText("{*}", "bold cyan")
_BEYOND = CellText(" ~ ", "dim")
_SHADES = {"hatched": "///", "dotted": ":::"}


def note_text(canvas: Canvas, excerpt: Excerpt, heading: str, hint: Hint) -> str:
    position = excerpt.position
    kinds = (
        (_NUMBER, "Because of", hint.numbers),
        (SAFE, "Open", hint.safe),
        (MINE, "Flag", hint.mines),
        (_UNFLAG, "Take the flag off", hint.unflag),
        (_GUESS, "Best guess", (hint.guess.cell,) if hint.guess else ()),
    )
    title = canvas.paint(hint.title, "bold") + (f" (rung {hint.rung})" if hint.rung else "")
    titles = [title] if heading == hint.title else [canvas.paint(heading, "bold"), title]
    if hint.guess:
        del titles[1:]  # a guess's own title would only repeat the heading
    key = [
        f"{canvas.paint(*mark)} {verb} {canvas.places(cells)}"
        for mark, verb, cells in kinds
        if cells
    ]
    if hint.steps and not hint.guess:
        # The board shows the move, and each step has a small picture of its own.
        whole, reasons = hint.marks, list(_steps(canvas, excerpt, hint))
    else:
        whole, reasons = hint.drawing[0], [canvas.prose(hint.text)]
    marks = _unknown_cells(excerpt) | _marks(position, whole)
    board = canvas.board(position, marks, crop=True)
    return "\n\n".join([board, "\n".join([*titles, *reasons]), "\n".join(key)])


def _steps(canvas: Canvas, excerpt: Excerpt, hint: Hint) -> Iterator[str]:
    marks = [_marks(excerpt.position, frame) for frame in hint.drawing]
    in_the_proof = [cell for drawn in marks for cell in drawn]
    for number, (step, drawn) in enumerate(zip(hint.steps, marks, strict=True), 1):
        yield canvas.prose(step.text, f"{number}. ")
        if drawn:
            shown = _unknown_cells(excerpt) | drawn
            yield canvas.board(excerpt.position, shown, close_up=in_the_proof)


def _unknown_cells(excerpt: Excerpt) -> dict[Cell, CellText]:
    cells = excerpt.position.grid.cells
    beyond = dict.fromkeys(cells(excerpt.margin_bits), _BEYOND)
    return beyond | dict.fromkeys(cells(excerpt.doubt_bits), IN_DOUBT)


def _marks(position: Position, frame: Frame) -> dict[Cell, CellText]:
    """A frame in three signs a cell. The later kinds replace the earlier."""
    marks: dict[Cell, CellText] = {}
    for group in frame.groups:
        for cell in group.cells:
            marks[cell] = CellText("/:/" if cell in marks else _SHADES[group.shade], "cyan")
    marks |= dict.fromkeys(frame.outlined, CellText("[#]", "bold"))
    for cells, sign in ((frame.pencil_mines, "*"), (frame.pencil_safe, "o")):
        for cell in cells:
            signs = (
                f"[{sign}]" if cell in frame.outlined else f" {sign}{' ?'[cell in frame.supposed]}"
            )
            marks[cell] = CellText(signs, "bold")
    for cell in frame.numbers:
        broken = frame.broken and frame.broken.number == cell
        left, right = "!!" if broken else "||" if cell == frame.boxed else "[]"
        marks[cell] = CellText(f"{left}{position.number(cell)}{right}", _NUMBER.style)
    for cells, mark in ((frame.safe, SAFE), (frame.mines, MINE), (frame.unflag, _UNFLAG)):
        marks |= dict.fromkeys(cells, mark)
    return marks | ({frame.guess: _GUESS} if frame.guess else {})
