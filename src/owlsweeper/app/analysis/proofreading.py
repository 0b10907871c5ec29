"""The editor of a position that was read from a picture: comparing, confirming and correcting."""

from dataclasses import replace

from owlsweeper.app.analysis import board, record
from owlsweeper.app.context import Context
from owlsweeper.app.protocol.blocks import Action, Menu
from owlsweeper.app.protocol.screens import BoardScreen, Note
from owlsweeper.app.saves.analysis import UNIQUE, Picture
from owlsweeper.app.views import button, dialog_button, link, strong, toggle
from owlsweeper.board.grid import Cell
from owlsweeper.board.plurals import counted, plural
from owlsweeper.formats.draft import COVERED, FLAG, Draft
from owlsweeper.owl.english import listed

_OVERLAY = button("Lay the picture over the board", {"do": "overlay"})
_CROP = dialog_button("Mark the grid", "crop")
_SHOWN_AT_ONCE = 12
"""The side of a square of cells that a phone shows legibly. One press settles no doubt outside."""


def add_to(screen: BoardScreen, menu: Menu, context: Context, picture: Picture) -> None:
    """Adds the picture to the editor's screen, and the owl's questions about it."""
    saved = record.load(context)
    draft, excerpt, fault = saved.now.draft, saved.now.excerpt, saved.now.fault
    label = "Lift" if saved.overlaid else "Compare"
    screen["comparison"] = {
        "picture": picture.name,
        "button": {"label": label, "command": {"do": "overlay"}, "on": saved.overlaid},
        "box": picture.box_of(draft.grid, excerpt.position.grid, excerpt.origin),
        "turned": picture.turned,
        "mirrored": picture.mirrored,
    }
    menu["label"] = "Picture"
    menu["groups"].insert(0, [toggle(_OVERLAY, saved.overlaid), _CROP])
    screen["keys"]["p"] = _OVERLAY
    outlined = _look_alikes(picture, draft, saved.corrected) if saved.corrected else []
    if saved.corrected and outlined:
        screen["note"] = _offer(draft, saved.corrected, len(outlined))
        screen["keys"]["a"] = screen["note"]["actions"][0]
    elif fault and fault.numbers:
        screen["note"]["actions"] = [*screen["note"]["actions"][:1], _CROP]
    elif not fault and "brush" not in screen["keypad"]:
        outlined = _doubts_shown(draft)
        screen["note"] = _doubt_note(draft) if outlined else _reading_note(draft, picture)
        # Once a doubt has been settled, the cursor goes on to the next.
        doubted_before = saved.earlier[-1].draft.doubtful if saved.earlier else ()
        settles = context.intent.do in ("write", "confirm", "correct-alike", "leave-alike")
        if outlined and settles and doubted_before != draft.doubtful:
            screen["keypad"]["cursor"] = excerpt.shown(outlined[0])
    if outlined:
        runs = [(*excerpt.shown(cell), 1) for cell in outlined]
        screen["board"]["drawing"] = [{"outlined": runs, "words": ""}]


def _look_alikes(picture: Picture, draft: Draft, cell: Cell) -> list[Cell]:
    """The other cells that look like this one, and are in doubt or have another sign."""
    width, doubtful = draft.grid.width, set(draft.doubtful)
    look, sign = picture.looks[cell[1] * width + cell[0]], draft.rows[cell[1]][cell[0]]
    if look == UNIQUE:
        return []
    alike = [(at % width, at // width) for at, other in enumerate(picture.looks) if other == look]
    return [(x, y) for x, y in alike if draft.rows[y][x] != sign or (x, y) in doubtful]


def _doubts_shown(draft: Draft) -> list[Cell]:
    """The topmost cell in doubt, with those that fit on the screen together with it."""
    cells = sorted(draft.doubtful, key=lambda cell: cell[::-1])
    if not cells:
        return []
    first, top = cells[0]
    left = min(x for x, _ in cells if first - x < _SHOWN_AT_ONCE)
    return [(x, y) for x, y in cells if 0 <= x - left < _SHOWN_AT_ONCE and y - top < _SHOWN_AT_ONCE]


def _note(title: str, text: str, *actions: Action) -> Note:
    return {"title": title, "text": text, "places": "", "actions": list(actions)}


def _doubt_note(draft: Draft) -> Note:
    count, shown = len(draft.doubtful), len(_doubts_shown(draft))
    label = (
        "All is right" if shown == count else f"The outlined {'are' if shown > 1 else 'is'} right"
    )
    return _note(
        f"{counted(count, 'cell')} in doubt",
        f"Press the right sign for {'each' if shown > 1 else 'the'} outlined cell. "
        f"Until then I leave {'them' if count > 1 else 'it'} out.",
        button(label, {"do": "confirm"}),
        _CROP,
    )


def _reading_note(draft: Draft, picture: Picture) -> Note:
    grid, cut = draft.grid, f" It may go on at the {listed(draft.cut)}." if draft.cut else ""
    lost = " The game was lost, so its mines count as covered." if picture.lost else ""
    turned = f" The picture's {picture.orientation.change} here." if picture.turned else ""
    return _note(
        "Is this your board?",
        f"I read {grid.width} by {grid.height} {grid.cell_word}s.{turned}{cut}{lost}",
        link("Yes", record.ANSWER),
        {**_CROP, "label": "No: mark the grid"},
    )


def _offer(draft: Draft, cell: Cell, count: int) -> Note:
    """Offers the sign that was just set to the cells that look the same."""
    sign = draft.rows[cell[1]][cell[0]]
    one, many = {COVERED: ("covered",) * 2, FLAG: ("a flag", "flags"), "0": ("blank",) * 2}.get(
        sign, (f"{'an' if sign == '8' else 'a'} {sign}", f"{sign}s")
    )
    if count == 1:
        text, label = f"The outlined cell looks just like that one. Is it {one} too?", "Yes, it too"
    else:
        text = f"The {count} outlined cells look just like that one. Are they {many} too?"
        label = f"Yes, all {count}"
    yes, no = strong(button(label, {"do": "correct-alike"})), button("No", {"do": "leave-alike"})
    return _note(f"And the {plural(count, 'other')}?", text, yes, no)


def _correct_alike(context: Context) -> None:
    if (saved := record.load_to_change(context)) and (cell := saved.corrected):
        draft, picture = saved.now.draft, saved.now.picture
        if others := picture and _look_alikes(picture, draft, cell):
            board.write(context, saved, others, draft.rows[cell[1]][cell[0]])
        saved.corrected = None


def _leave_alike(context: Context) -> None:
    record.load(context).corrected = None


def _confirm(context: Context) -> None:
    if saved := record.load_to_change(context):
        draft, shown = saved.now.draft, _doubts_shown(saved.now.draft)
        rest = tuple([cell for cell in draft.doubtful if cell not in shown])
        record.change(context, saved, replace(saved.now, draft=replace(draft, doubtful=rest)))


def _switch_overlay(context: Context) -> None:
    saved = record.load(context)
    if not context.is_repeat_on(saved):
        saved.overlaid, saved.last_intent = not saved.overlaid, context.intent.id


COMMANDS = {
    "correct-alike": _correct_alike,
    "leave-alike": _leave_alike,
    "confirm": _confirm,
    "overlay": _switch_overlay,
}
