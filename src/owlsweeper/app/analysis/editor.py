"""The editor: typing a position in, or correcting one that was read."""

from owlsweeper.app.analysis import position_board, position_state, proofreading
from owlsweeper.app.analysis.position_state import ANSWER, EDITOR, BroughtPosition
from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.screens import Action, BoardScreen, Menu
from owlsweeper.app.views import button, link
from owlsweeper.board.grid import square

_START_EMPTY = button("Start empty", {"do": "start-empty"})

_FIRST_GRID = square(9, 9)
_TYPING = OwlNote(
    "Copy the board",
    "Each sign that you press goes in at the cursor, which then moves on. "
    "For a large area, use Paint.",
)
_PAINTING = OwlNote(
    "Paint", "Choose a sign, then tap or drag over its cells. Two fingers move the board."
)


def start_empty(context: Context) -> None:
    """On the grid of the last position, since the next is likely to be from the same game."""
    before = position_state.find(context)
    position_state.begin(
        context, position_state.empty(before.draft.grid if before else _FIRST_GRID)
    )
    context.place = EDITOR


def show(context: Context) -> BoardScreen:
    context.place = EDITOR
    if not position_state.find(context):
        start_empty(context)
    brought = position_state.load(context)
    draft, brush = brought.draft, _brush(brought)
    keypad = position_board.keypad(draft.grid, "")
    keypad["advances"] = True
    for key in keypad["keys"][:2]:
        key["typed"].append(key["sign"].lower())
    if brush:
        keypad["brush"] = brush
    paint: Action = {
        **button("Paint", {"do": "brush", "sign": "" if brush else "0"}),
        "on": bool(brush),
    }
    ask: Action = {**link("Ask the owl", ANSWER), "strong": bool(draft.reading)}
    undo, menu = position_board.undo_button(brought), position_board.menu(_START_EMPTY)
    said = _PAINTING if brush else _TYPING
    screen = position_board.screen_of(brought, "Editor", said, [], [ask, paint, undo, menu], keypad)
    edges: Menu = {"label": "Edges", "groups": [position_board.cuts(draft)]}
    screen["top"] = [position_board.SIZE, edges]
    if draft.reading:
        proofreading.add_to(screen, brought, draft.reading)
    return screen


def _brush(brought: BroughtPosition) -> str:
    """The sign being painted, if any. An 8 lapses when the cells become hexagons."""
    brush = brought.saved.brush
    return brush if brush in tuple(position_board.signs_on(brought.draft.grid)) else ""


def _choose_brush(context: Context) -> None:
    position_state.load(context).saved.brush = context.intent.get("sign", str)[:1]


def _paint(context: Context) -> None:
    """A tap or a stroke. With no brush, a tap only moves the page's cursor."""
    brought, intent = position_state.load(context), context.intent
    if (brush := _brush(brought)) and brought.may_change():
        cells = intent.get("cells", list) if intent.do == "paint" else [intent.cell]
        if not cells:
            raise BadIntentError("there are no cells to paint")
        position_board.write(brought, cells, brush)


COMMANDS = {
    **position_board.COMMANDS,
    **proofreading.COMMANDS,
    **dict.fromkeys(("tap", "enter", "paint"), _paint),
    "brush": _choose_brush,
}
