"""Plots in the game's own inks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

PAPER, INK, RED, SLATE = "#f4efe3", "#1c1a17", "#b5321f", "#7d786c"

_STYLE = {
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.color": INK,
    "lines.markersize": 5,
}


@contextmanager
def figure(path: Path, *, columns: int, size: tuple[float, float]) -> Iterator[list[Any]]:
    """Panels side by side, saved on leaving."""
    with matplotlib.rc_context(_STYLE):
        whole = Figure(size, layout="constrained")
        yield list(whole.subplots(1, columns))
        whole.savefig(path, dpi=110, metadata={"Software": None})
