"""A game as the page plays it back: what each move changes on the board, and when."""

import re
from collections.abc import Generator

from owlsweeper.app import views
from owlsweeper.app.playback_protocol import Patch, Reel, ReelClick, ReelFrame
from owlsweeper.app.review.reviewed import Reviewed
from owlsweeper.app.saves.records import SavedNote
from owlsweeper.game.game import Game
from owlsweeper.game.replay import Replay
from owlsweeper.solver.budget import Slicer

LEAD_IN = 400
"""Milliseconds of the untouched board."""
MINE_SHOWN = 900
"""Milliseconds between a mine and its take-back, while the game's clock rested."""

_CELLS_A_UNIT = 25
_A_FRAME = 40
_DIFFERING = re.compile(rb"[^\0]+")
_NO_NOTE = SavedNote("", "")


def making_reel(reviewed: Reviewed) -> Generator[float, None, Reel]:
    """In slices of work, yielding the progress."""
    game, slicer = reviewed.game.afresh(), Slicer()
    replay = reviewed.replay or Replay.of(reviewed.game, reviewed.saved.clock)
    on_screen: dict[str, str] = {}
    frames = [_frame(reviewed, game, on_screen, 0, 0)]
    ahead = LEAD_IN  # of the game's clock
    for move in replay.moves:
        ahead += MINE_SHOWN if move.kind == "back" else 0
        game.play(move)
        frames.append(_frame(reviewed, game, on_screen, move.at + ahead, move.at))
        if slicer.is_due_after(_A_FRAME + game.board.grid.area // _CELLS_A_UNIT):
            yield len(game.moves) / len(replay.moves)
    clicks: list[ReelClick] = [
        {
            "at": at + LEAD_IN if move is None else frames[move + 1]["at"],
            "cell": cell,
            "kind": kind,
            "wasted": move is None,
        }
        for kind, cell, at, move in replay.clicks
        if cell
    ]
    return {
        "name": reviewed.name,
        "frames": frames,
        "length": max(replay.milliseconds + ahead, frames[-1]["at"]),
        "clock": replay.milliseconds,
        "clicks": clicks,
        "pointer": [(at + LEAD_IN, x, y, held) for at, x, y, held in replay.track],
    }


def _frame(
    reviewed: Reviewed, game: Game, on_screen: dict[str, str], at: int, clock: int
) -> ReelFrame:
    """Made from the view that a stop has, so a reel shows nothing that a stop would hide."""
    shown = views.shown_position(reviewed.saved, game, every_mine=reviewed.every_mine)
    view = views.game_view(game, shown, _NO_NOTE, every_mine=reviewed.every_mine)
    frame: ReelFrame = {
        "at": at,
        "clock": clock,
        "cells": _patches(on_screen.get("cells", ""), view["cells"]),
        "left": shown.mines_left,
        "status": game.status,
    }
    on_screen["cells"] = view["cells"]
    if "reach" in view:
        frame["reach"] = _patches(on_screen.get("reach", ""), view["reach"])
        on_screen["reach"] = view["reach"]
    return frame


def _patches(before: str, after: str) -> list[Patch]:
    """From `HHHH1` to `H23H1` is [(1, "23")]. Exclusive or leaves a zero where two signs agree."""
    differences = int.from_bytes(before.encode()) ^ int.from_bytes(after.encode())
    differing = differences.to_bytes(len(after)).rstrip(b"\0")
    first = len(differing) - len(differing.lstrip(b"\0"))
    runs = _DIFFERING.finditer(differing, first)
    return [(run.start(), after[run.start() : run.end()]) for run in runs]
