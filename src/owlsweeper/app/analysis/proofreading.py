"""The editor of a position that was read from a picture: comparing, confirming and correcting."""

from dataclasses import replace

from owlsweeper.app.analysis import position_board, position_picture, position_state
from owlsweeper.app.analysis.position_state import BroughtPosition
from owlsweeper.app.context import Context
from owlsweeper.app.protocol.screens import Action, BoardScreen, Menu, Note
from owlsweeper.app.saves.positions import SavedDraft, SavedReading
from owlsweeper.app.views import button, dialog_button, link, strong, toggle
from owlsweeper.app.words import sentence
from owlsweeper.board.grid import Cell
from owlsweeper.board.plurals import counted, plural
from owlsweeper.formats.draft import COVERED, FLAG
from owlsweeper.owl.english import listed

_OVERLAY = button("Lay the picture over the board", {"do": "overlay"})
_CROP = dialog_button("Mark the grid", "crop")
_CONFIRM = button("All is right", {"do": "confirm"})


def add_to(screen: BoardScreen, brought: BroughtPosition, reading: SavedReading) -> None:
    saved, draft, excerpt = brought.saved, brought.draft, brought.excerpt
    grid, keypad = excerpt.position.grid, screen["keypad"]
    screen["comparison"] = {
        "picture": reading.picture,
        "box": position_picture.box_of_grid(reading.box, draft.grid, grid, excerpt.origin),
        "overlaid": saved.overlaid,
        "label": _OVERLAY["label"],
        "caption": "Lift" if saved.overlaid else "Compare",
        "command": _OVERLAY["command"],
    }
    confirm: Action = {**_CONFIRM, "disabled": not position_picture.is_in_doubt(draft)}
    groups = [[toggle(_OVERLAY, saved.overlaid)], [confirm, _CROP], position_board.cuts(draft)]
    menu: Menu = {"label": "Picture", "groups": groups}
    screen["top"] = [position_board.SIZE, menu]
    screen["keys"]["p"] = _OVERLAY
    keypad["advances"] = False
    if saved.corrected and (others := position_picture.look_alikes(draft, saved.corrected)):
        runs = [(*brought.excerpt.shown(cell), 1) for cell in others]
        screen["board"]["drawing"] = [{"outlined": runs, "words": ""}]
        screen["note"] = _offer(draft, saved.corrected, len(others))
        screen["keys"]["a"] = screen["note"]["actions"][0]
        return
    if reading.doubtful and _has_settled_a_doubt(brought, reading):
        keypad["cursor"] = brought.excerpt.shown(reading.doubtful[0])
    if brought.fault:
        note = screen["note"]
        note["text"] = " ".join([*_doubts(reading), note["text"]])
        if brought.fault.numbers:
            note["actions"] = [*note["actions"][:1], _CROP]
    elif "brush" not in keypad:
        screen["note"] = _note(draft, reading)


def _has_settled_a_doubt(brought: BroughtPosition, reading: SavedReading) -> bool:
    before = brought.saved.earlier[-1].reading if brought.saved.earlier else None
    is_new = brought.context.intent.do in ("write", "correct-alike", "leave-alike")
    return is_new and before is not None and before.doubtful != reading.doubtful


def _offer(draft: SavedDraft, cell: Cell, count: int) -> Note:
    sign = draft.rows[cell[1]][cell[0]]
    one, many = {COVERED: ("covered",) * 2, FLAG: ("a flag", "flags"), "0": ("blank",) * 2}.get(
        sign, (f"{'an' if sign == '8' else 'a'} {sign}", f"{sign}s")
    )
    if count == 1:
        text, label = f"The outlined cell looks just like that one. Is it {one} too?", "Yes, it too"
    else:
        text = f"The {count} outlined cells look just like that one. Are they {many} too?"
        label = f"Yes, all {count}"
    actions = [strong(button(label, {"do": "correct-alike"})), button("No", {"do": "leave-alike"})]
    return {
        "title": f"And the {plural(count, 'other')}?",
        "text": text,
        "places": "",
        "actions": actions,
    }


def _note(draft: SavedDraft, reading: SavedReading) -> Note:
    cut = f", cut off at the {listed(draft.cut)}" if draft.cut else ""
    size = f"I read {draft.width} by {draft.height} {draft.grid.cell_word}s{cut}."
    lost = ["The game was lost, so its mines count as covered."] * reading.lost
    if position_picture.is_in_doubt(draft):
        count = len(reading.doubtful)
        title = f"{counted(count, 'cell') if count else 'My reading is'} in doubt"
        # A doubt of no one cell is about the size or the edges, so it needs them said.
        told, actions = [size] * (not count) + _doubts(reading) + lost, [_CONFIRM, _CROP]
    else:
        title, told = "Is this your board?", [size, *lost]
        actions = [link("Yes", position_state.ANSWER), {**_CROP, "label": "No: mark the grid"}]
        if draft.mines is None and not draft.cut:
            told.append("Give the total of mines, if you know it.")
            actions.insert(1, position_board.GIVE_TOTAL)
    return {"title": title, "text": " ".join(told), "places": "", "actions": actions}


def _doubts(reading: SavedReading) -> list[str]:
    cells = ["Press the right sign for each cell with a red corner."] if reading.doubtful else []
    return [*cells, sentence(reading.doubts)] if reading.doubts else cells


def _correct_alike(context: Context) -> None:
    brought = position_state.load(context)
    if brought.may_change() and (cell := brought.saved.corrected):
        if others := position_picture.look_alikes(brought.draft, cell):
            sign = brought.draft.rows[cell[1]][cell[0]]
            position_board.write(brought, map(brought.excerpt.shown, others), sign)
        brought.saved.corrected = None


def _leave_alike(context: Context) -> None:
    position_state.load(context).saved.corrected = None


def _confirm(context: Context) -> None:
    brought = position_state.load(context)
    if brought.may_change() and (reading := brought.draft.reading):
        brought.change(replace(brought.draft, reading=replace(reading, doubtful=[], doubts="")))


def _switch_overlay(context: Context) -> None:
    saved = position_state.load(context).saved
    if not context.is_repeat_on(saved):
        saved.overlaid, saved.last_intent = not saved.overlaid, context.intent.id


COMMANDS = {
    "correct-alike": _correct_alike,
    "leave-alike": _leave_alike,
    "confirm": _confirm,
    "overlay": _switch_overlay,
}
