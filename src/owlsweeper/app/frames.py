"""The owl's drawing as it is saved, and as the page gets it.

A long proof repeats most of each frame, and a shade may cover most of a large board. So both
forms give only what differs from the frame before, and give cells as runs along a row.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain
from operator import or_
from typing import TypeVar, cast, get_args

from owlsweeper.app.notes import OwlNote, SavedFrame
from owlsweeper.app.protocol.board import FrameView, GroupView, Run
from owlsweeper.board.grid import Cell, Grid
from owlsweeper.board.position import Position
from owlsweeper.owl import labels
from owlsweeper.owl.description import describe_news
from owlsweeper.owl.drawing import Contradiction, ContradictionKind, Frame, Group, Need, Shade

Value = TypeVar("Value")

_LISTS = (
    "numbers",
    "pencil_mines",
    "pencil_safe",
    "supposed",
    "outlined",
    "safe",
    "mines",
    "unflag",
)
_SHADES: tuple[Shade, ...] = get_args(Shade)
_FAULTS: tuple[ContradictionKind, ...] = get_args(ContradictionKind)


def _changes(frames: Iterable[Mapping[str, Value]]) -> list[dict[str, Value]]:
    """Of each frame, the members that differ from the one before. All begin empty."""
    changes = []
    before: Mapping[str, Value] = {}
    for frame in frames:
        changes.append({name: now for name, now in frame.items() if now != before.get(name, [])})
        before = frame
    return changes


def _runs(cells: Iterable[Cell | None]) -> list[Run]:
    runs: list[Run] = []
    for x, y in filter(None, cells):
        if runs and (runs[-1][0] + runs[-1][2], runs[-1][1]) == (x, y):
            runs[-1] = (runs[-1][0], y, runs[-1][2] + 1)
        else:
            runs.append((x, y, 1))
    return runs


def _cell_members(frame: Frame) -> dict[str, list[Run]]:
    members = {name: _runs(getattr(frame, name)) for name in _LISTS}
    return members | {"boxed": _runs([frame.boxed]), "guess": _runs([frame.guess])}


# In a save


def packed(frames: Sequence[Frame]) -> list[SavedFrame]:
    return _changes(map(_packed, frames))


def _packed(frame: Frame) -> SavedFrame:
    saved: SavedFrame = {name: [] for name in (*_SHADES, "broken", "mines_left")}
    saved |= {name: list(chain(*runs)) for name, runs in _cell_members(frame).items()}
    saved["needs"] = list(chain(*frame.needs))
    for group in frame.groups:
        saved[group.shade] = [group.least, group.most, *chain(*_runs(group.cells))]
    if frame.broken:
        saved["broken"] = [_FAULTS.index(frame.broken.fault), *(frame.broken.number or ())]
    if frame.mines_left is not None:
        saved["mines_left"] = [frame.mines_left]
    return saved


def unpacked(said: OwlNote, grid: Grid) -> list[Frame]:
    """A frame for each step; none if the note has no drawing, or a damaged one."""
    if len(said.drawing) != (len(said.steps) or 1):
        return []
    try:
        return [_unpacked(whole, grid) for whole in accumulate(said.drawing, or_)]
    except (ValueError, LookupError):
        return []


def marks_of(said: OwlNote) -> Frame:
    def marked(kind: str) -> tuple[Cell, ...]:
        return tuple([cell for cell, mark in said.marks if mark == kind])

    return Frame(
        marked("number"),
        safe=marked("safe"),
        mines=marked("mine"),
        unflag=marked("unflag"),
        guess=min(marked("guess"), default=None),
    )


def _unpacked(saved: SavedFrame, grid: Grid) -> Frame:
    def threes(figures: list[int]) -> Iterable[tuple[int, int, int]]:
        return zip(figures[::3], figures[1::3], figures[2::3], strict=True)

    def on_board(x: int, y: int) -> Cell:
        return grid.cell_at[grid.index((x, y))]

    def cells(name: str, skip: int = 0) -> tuple[Cell, ...]:
        runs = threes(saved.get(name, [])[skip:])
        return tuple([on_board(x + step, y) for x, y, length in runs for step in range(length)])

    broken = None
    if figures := saved.get("broken"):
        number = on_board(figures[1], figures[2]) if figures[1:] else None
        broken = Contradiction(number, _FAULTS[figures[0]])
    return Frame(
        numbers=cells("numbers"),
        boxed=min(cells("boxed"), default=None),
        needs=tuple(Need(*on_board(x, y), mines) for x, y, mines in threes(saved.get("needs", []))),
        groups=tuple(
            Group(shaded, saved[shade][0], saved[shade][1], shade)
            for shade in _SHADES
            if (shaded := cells(shade, skip=2))
        ),
        pencil_mines=cells("pencil_mines"),
        pencil_safe=cells("pencil_safe"),
        supposed=cells("supposed"),
        outlined=cells("outlined"),
        broken=broken,
        mines_left=min(saved.get("mines_left", []), default=None),
        safe=cells("safe"),
        mines=cells("mines"),
        unflag=cells("unflag"),
        guess=min(cells("guess"), default=None),
    )


# On the page


def drawing_view(said: OwlNote, position: Position) -> list[FrameView]:
    frames = unpacked(said, position.grid)
    earlier = [Frame(), *frames]
    views = [_view(frame, before, position) for frame, before in zip(frames, earlier, strict=False)]
    return cast(list[FrameView], _changes(views))


def _view(frame: Frame, before: Frame, position: Position) -> dict[str, object]:
    left, broken = frame.mines_left, frame.broken
    groups: list[GroupView] = [
        {
            "cells": _runs(group.cells),
            "shade": group.shade,
            "label": group.label,
            "label_between": labels.label_between(frame, group, position),
            "ties": list(labels.ties(group, position.grid)),
        }
        for group in frame.groups
    ]
    counter = {"left": left, "broken": bool(broken and not broken.number)}
    return {
        **_cell_members(frame),
        "needs": list(frame.needs),
        "groups": groups,
        "broken": _runs([broken.number if broken else None]),
        "counter": None if left is None else counter,
        "words": describe_news(frame, before, position),
    }
