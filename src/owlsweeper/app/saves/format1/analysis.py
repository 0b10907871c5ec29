"""The position that was brought in or typed, from format 1."""

from owlsweeper.app.saves.analysis import SavedAnalysis
from owlsweeper.app.saves.decoding import Fields
from owlsweeper.app.saves.format1.step import Step
from owlsweeper.board.excerpt import EDGES


def _analysis(key: str, fields: Fields) -> Fields:
    drafts = [*fields.get("earlier", []), fields.get("draft") or _from_text(fields["position"])]
    *earlier, now = [_version(draft, drafts[:at]) for at, draft in enumerate(drafts)]
    note = fields.get("said")
    question = "move" if note and not note.get("goes_on") else "loss"
    return fields | {"now": now, "earlier": earlier, "question": question}


def _from_text(text: str) -> Fields:
    """The first release stored only this: a header such as `9x9x10 hex`, and the rows."""
    header, *rows = text.splitlines()
    size, _, shape = header.partition(" ")
    width, height, mines = map(int, size.split("x"))
    grid = {"shape": shape or "square", "width": width, "height": height}
    return grid | {"cells": "".join(rows), "mines": mines}


def _version(old: Fields, earlier: list[Fields]) -> Fields:
    cells, width, reading = old["cells"], old["width"], old.get("reading") or {}
    mines = None if old.get("assumes_total") else old.get("mines")
    counter = mines - cells.count("F") if old.get("by_counter") and mines is not None else None
    if counter is not None and (reading.get("doubtful") or reading.get("lost")):
        mines = None  # until the player has checked the flags
    draft = {
        "grid": {name: old[name] for name in ("shape", "width", "height")},
        "rows": [cells[start : start + width] for start in range(0, len(cells), width)],
        "mines": mines,
        "cut": [edge for edge in EDGES if _is_cut(edge, old, earlier)],
        "doubtful": reading.get("doubtful", []),
    }
    mirrored = "mirrored" in reading.get("doubts", "")
    picture = reading | {"name": reading["picture"], "mirrored": mirrored} if reading else None
    return {"draft": draft, "picture": picture, "counter": counter}


def _is_cut(edge: str, old: Fields, earlier: list[Fields]) -> bool:
    """An edge that was only warned of is now cut, unless the player has taken a cut off it."""
    reading = old.get("reading") or {}
    warning = reading.get("doubts", "")
    was_cut = any(
        edge in one.get("cut", [])
        and (one.get("reading") or {}).get("picture") == reading.get("picture")
        for one in earlier
    )
    is_unsure = f"the {edge}" in warning or "cropped close" in warning
    return edge in old.get("cut", []) or (is_unsure and not was_cut)


STEPS = [Step("study/position", SavedAnalysis, _analysis)]
