"""The owl's drawing as the page gets it.

A long proof repeats most of each frame, and a shade may cover most of a large board. So a frame's
view gives only what differs from the one before, and gives cells as runs along a row.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from owlsweeper.app.protocol.board import FrameView, GroupView, Run
from owlsweeper.board.grid import Cell
from owlsweeper.board.position import Position
from owlsweeper.owl import labels
from owlsweeper.owl.description import describe_news
from owlsweeper.owl.drawing import Frame


def drawing_view(frames: Sequence[Frame], position: Position) -> list[FrameView]:
    changes = []
    frame_before, view_before = Frame(), FrameView()
    for frame in frames:
        view = _view(frame, frame_before, position)
        changed = {name: now for name, now in view.items() if now != view_before.get(name, [])}
        changes.append(cast(FrameView, changed))
        frame_before, view_before = frame, view
    return changes


def _view(frame: Frame, before: Frame, position: Position) -> FrameView:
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
    counter_broken = bool(broken and not broken.number)
    return {
        "numbers": _runs(frame.numbers),
        "boxed": _runs([frame.boxed]),
        "broken": _runs([broken.number if broken else None]),
        "needs": list(frame.needs),
        "groups": groups,
        "pencil_mines": _runs(frame.pencil_mines),
        "pencil_safe": _runs(frame.pencil_safe),
        "supposed": _runs(frame.supposed),
        "outlined": _runs(frame.outlined),
        "safe": _runs(frame.safe),
        "mines": _runs(frame.mines),
        "unflag": _runs(frame.unflag),
        "guess": _runs([frame.guess]),
        "counter": None if left is None else {"left": left, "broken": counter_broken},
        "words": describe_news(frame, before, position),
    }


def _runs(cells: Iterable[Cell | None]) -> list[Run]:
    """Run-length encoding: (2, 0), (3, 0), (5, 0) become (2, 0, 2), (5, 0, 1)."""
    runs: list[Run] = []
    for x, y in filter(None, cells):
        if runs and (runs[-1][0] + runs[-1][2], runs[-1][1]) == (x, y):
            runs[-1] = (runs[-1][0], y, runs[-1][2] + 1)
        else:
            runs.append((x, y, 1))
    return runs
