"""What the owl's answer and the editor have in common: the board, its keypad and its faults."""

from collections.abc import Iterable
from dataclasses import replace

from owlsweeper.app import views
from owlsweeper.app.analysis import position_picture, position_state
from owlsweeper.app.analysis.position_state import EDITOR, BroughtPosition
from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.protocol.commands.analysis import CutEdge
from owlsweeper.app.protocol.screens import Action, BoardScreen, Key, Keypad, Menu, Note
from owlsweeper.app.saves.positions import SavedDraft
from owlsweeper.app.views import button, dialog_button, link, toggle
from owlsweeper.app.words import sentence
from owlsweeper.board.excerpt import EDGES, Edge
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.formats.draft import COVERED, FLAG, NUMBERS
from owlsweeper.owl.faults import Fault

SIZE = dialog_button("Size and total", "position-size")
GIVE_TOTAL: Action = {**SIZE, "label": "Give the total"}

_WORDS = {**views.WORDS, "U": "beyond the cut", "fault": "cannot be", "doubtful": "in doubt"}
_MOST_PLACES = 12
_BEYOND = "That cell is beyond the cut. To take it in, make the board larger in Size and total."


def screen_of(
    brought: BroughtPosition,
    title: str,
    said: OwlNote,
    actions: list[Action],
    bar: list[Menu | Action],
    keypad: Keypad,
) -> BoardScreen:
    """A fault takes the place of what the owl has `said`."""
    excerpt, fault, draft = brought.excerpt, brought.fault, brought.draft
    position = excerpt.position
    place = brought.context.place
    signs = {"U": excerpt.margin_bits}
    # The usual answer knows nothing of the mine that went off, and may even guess there.
    if place == EDITOR or fault or said.goes_on:
        signs["B"] = position_picture.exploded_bits(brought)
    board = views.position_view(position, None if fault else said, **signs)
    if fault:
        board["faults"] = list(fault.numbers)
    note = _fault_note(brought, fault) if fault else views.note_view(said, actions)
    screen = views.board_screen(
        brought.saved, place, title, position, board=board, note=note, bar=bar
    )
    if draft.mines is None:
        screen["counter"]["number"] = "?"
    if caveats := _caveats(draft):
        keypad["doubts"] = caveats
    screen["playable"], screen["keypad"], screen["words"] = True, keypad, _WORDS
    screen["keys"] = dict.fromkeys(("u", "Backspace"), button("Undo", {"do": "undo"}))
    if draft.reading and draft.reading.doubtful:
        board["doubtful"] = [brought.excerpt.shown(cell) for cell in draft.reading.doubtful]
    return screen


def _caveats(draft: SavedDraft) -> str:
    caveats = [draft.doubts] if draft.doubts else []
    if draft.assumes_total and draft.mines is not None:
        caveats.append(f"a total of {draft.mines} mines is assumed from the size")
    return " ".join(map(sentence, caveats))


def keypad(grid: Grid, label: str) -> Keypad:
    keys: list[Key] = [
        {"sign": COVERED, "label": "Covered", "typed": [".", "Delete"]},
        {"sign": FLAG, "label": "Flag", "typed": []},
    ]
    keys += [{"sign": sign, "label": sign, "typed": [sign]} for sign in signs_on(grid)[2:]]
    return {"label": label, "keys": keys}


def signs_on(grid: Grid) -> str:
    return COVERED + FLAG + NUMBERS[: 2 * len(grid.steps) + 1]


def undo_button(brought: BroughtPosition) -> Action:
    return {**button("Undo", {"do": "undo"}), "disabled": not brought.saved.earlier}


def menu(*first: Action) -> Menu:
    others = [dialog_button("Open a board", "open"), dialog_button("Help", "help")]
    return {"label": "Menu", "groups": [list(first), [*others, link("Contents", "")]]}


def cuts(draft: SavedDraft) -> list[Action]:
    return [toggle(cut_button(edge, edge not in draft.cut), edge in draft.cut) for edge in EDGES]


def cut_button(edge: Edge, on: bool = True) -> Action:
    return button(f"{edge.capitalize()} is cut off", {"do": "cut", "edge": edge, "on": on})


def _fault_note(brought: BroughtPosition, fault: Fault) -> Note:
    """Offers the likeliest remedies that are no change of a cell."""
    grid = brought.excerpt.position.grid
    xs, ys = {x for x, _ in fault.numbers}, {y for _, y in fault.numbers}
    touched = (0 in ys, grid.height - 1 in ys, 0 in xs, grid.width - 1 in xs)
    actions = [cut_button(edge) for edge, touches in zip(EDGES, touched, strict=True) if touches]
    if not fault.numbers:
        actions = [SIZE, button("Leave the total out", {"do": "no-total"})]
    if brought.context.place != EDITOR:  # which has Undo in its bar
        mend = position_picture.COMPARE if brought.draft.reading else undo_button(brought)
        actions.insert(0, mend)
    places = "; ".join(map(views.place_words, fault.numbers[:_MOST_PLACES]))
    places = places and f"Struck out: {places}."
    return {"title": fault.title, "text": fault.text, "places": places, "actions": actions[:2]}


def write(brought: BroughtPosition, cells: Iterable[Cell], sign: str) -> None:
    """Cells are counted as the page shows them, with the margin."""
    draft, context = brought.draft, brought.context
    if len(sign) != 1 or sign not in signs_on(draft.grid):
        raise BadIntentError(f"a {draft.grid.cell_word} cannot show {sign[:10]!r}")
    indexes = [index for cell in cells if (index := _index(brought, cell)) is not None]
    if not indexes:
        context.answer["message"] = _BEYOND
        return
    signs = list(draft.cells)
    for index in indexes:
        signs[index] = sign
    written, editing = replace(draft, cells="".join(signs)), context.place == EDITOR
    places = [(index % draft.width, index // draft.width) for index in indexes]
    if draft.reading:
        written.reading = position_picture.after_writing(draft, places, sign, editing=editing)
    brought.change(_keeping_counter(draft, written) if editing else written)
    if draft.reading and editing and len(places) == 1 and written != draft:
        brought.saved.corrected = places[0]
    context.answer["say"] = _WORDS[sign]


def _index(brought: BroughtPosition, cell: Cell) -> int | None:
    """A cell's place in the draft's `cells`; None in the margin."""
    excerpt = brought.excerpt
    if excerpt.position.grid.bit(cell) & excerpt.margin_bits:
        return None
    left, top = excerpt.origin
    return (cell[1] - top) * brought.draft.width + cell[0] - left


def _keeping_counter(before: SavedDraft, after: SavedDraft) -> SavedDraft:
    """The other game's counter has taken off the flags that are only now being copied."""
    if not before.by_counter or before.mines is None:
        return after
    return replace(after, mines=before.mines - before.flags + after.flags)


def _write(context: Context) -> None:
    if (brought := position_state.load(context)).may_change():
        write(brought, [context.intent.cell], context.intent.get("sign", str))


def _flag(context: Context) -> None:
    if (brought := position_state.load(context)).may_change():
        index = _index(brought, context.intent.cell)
        sign = COVERED if index is None else brought.draft.cells[index]
        if sign in (COVERED, FLAG):
            write(brought, [context.intent.cell], COVERED if sign == FLAG else FLAG)


def _choose_cell(context: Context) -> None:
    """The page has moved its cursor there, which is all that these gestures do."""


def _undo(context: Context) -> None:
    if (brought := position_state.load(context)).may_change():
        brought.undo()


def _cut(context: Context) -> None:
    command = context.intent.read(CutEdge)
    edge, on = command["edge"], command["on"]
    if (brought := position_state.load(context)).may_change():
        cut = [one for one in EDGES if (on if one == edge else one in brought.draft.cut)]
        brought.change(replace(brought.draft, cut=cut))


def _drop_total(context: Context) -> None:
    if (brought := position_state.load(context)).may_change():
        brought.change(replace(brought.draft, mines=None, assumes_total=False))


COMMANDS = {
    **dict.fromkeys(("tap", "enter", "round"), _choose_cell),
    "flag": _flag,
    "write": _write,
    "undo": _undo,
    "cut": _cut,
    "no-total": _drop_total,
}
