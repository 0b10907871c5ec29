"""Size and total: the grid of a position, and how many mines it has."""

import re
from dataclasses import replace

from owlsweeper.app.analysis import position_picture, position_state
from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError, Intent
from owlsweeper.app.protocol.screens import Dialog, Field
from owlsweeper.app.saves.positions import SavedDraft
from owlsweeper.app.views import button, strong
from owlsweeper.board.grid import LONGEST_SIDE, SHORTEST_SIDE, Grid, grid_of
from owlsweeper.formats.draft import COVERED

_HEXAGONS = (
    "Hexagons lie with the second row half a cell to the right of the first. If yours begin the "
    "other way where they are cut off, add a covered row on top."
)


def dialog(context: Context) -> Dialog:
    draft = position_state.load(context).draft
    sides = f"{SHORTEST_SIDE} to {LONGEST_SIDE}"
    fields: list[Field] = [
        *total_fields(typed_fields(draft)["mines"], by_counter=draft.by_counter),
        _radio("shape", "Cells", draft.shape, square="Squares", hex="Hexagons"),
        _number("width", str(draft.width), sides),
        _number("height", str(draft.height), sides),
        _radio("at", "Add or remove at", "end", end="Right and bottom", start="Left and top"),
    ]
    return {
        "name": "position-size",
        "title": "Size and total",
        "blocks": [
            {"type": "form", "fields": fields, "submit": strong(button("Done", {"do": "resize"}))},
            {"type": "aside", "text": _HEXAGONS},
        ],
    }


def total_fields(mines: str, *, by_counter: bool) -> list[Field]:
    chosen = "counter" if by_counter else "all"
    return [
        _number("mines", mines, "may be left empty"),
        _radio("total", "That is", chosen, all="All of them", counter="What the counter shows"),
    ]


def typed_fields(draft: SavedDraft) -> dict[str, str]:
    """What would be typed in `total_fields` to give its total."""
    mines = "" if draft.mines is None else str(draft.mines - draft.flags * draft.by_counter)
    return {"mines": mines, "total": "counter" if draft.by_counter else "all"}


def _number(name: str, value: str, help_: str) -> Field:
    label = name.capitalize()
    return {"name": name, "label": label, "kind": "number", "value": value, "help": help_}


def _radio(name: str, label: str, value: str, **options: str) -> Field:
    listed = list(options.items())
    return {"name": name, "label": label, "kind": "radio", "value": value, "options": listed}


def is_by_counter(intent: Intent) -> bool:
    return intent.field("total") == "counter"


def typed_total(intent: Intent, flags: int = 0) -> int | None:
    """All the mines, from `total_fields`. A counter has had the flags taken off."""
    typed = intent.field("mines").replace("\N{MINUS SIGN}", "-")
    if not typed:
        return None
    if not re.fullmatch(r"-?\d{1,9}", typed):
        raise BadIntentError("mines must be a whole number")
    total = int(typed) + flags * is_by_counter(intent)
    if total < 0:
        raise BadIntentError(f"that would make {total} mines in all, flagged ones included")
    return total


def resize(context: Context) -> None:
    intent, brought = context.intent, position_state.load(context)
    shape = intent.shape_field()
    width, height = intent.number_field("width"), intent.number_field("height")
    grid = grid_of(shape, width, height)
    if brought.may_change():
        before = brought.draft
        draft = _resized(before, grid, at_start=intent.field("at") == "start")
        mines = typed_total(intent, draft.flags)
        # An assumed total that was merely left in its field belongs to the old size.
        assumes = before.assumes_total and mines == before.mines and grid != before.grid
        by_counter = is_by_counter(intent)
        brought.change(replace(draft, mines=mines, by_counter=by_counter, assumes_total=assumes))


def _resized(draft: SavedDraft, grid: Grid, *, at_start: bool) -> SavedDraft:
    """Backwards, the cells are the board turned half round, whose end is its start."""
    way = -1 if at_start else 1
    rows = [row[::way][: grid.width].ljust(grid.width, COVERED) for row in draft.rows[::way]]
    cells = "".join(rows)[: grid.area].ljust(grid.area, COVERED)[::way]
    reading = draft.reading and position_picture.regridded(draft, grid, at_start=at_start)
    return replace(
        draft, shape=grid.shape, width=grid.width, height=grid.height, cells=cells, reading=reading
    )
