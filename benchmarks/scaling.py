"""How dealing grows with the board. The method is in docs/internals/performance.md."""

import tracemalloc
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.dealers import PEER, ours, theirs
from benchmarks.report import Row
from owlsweeper.board.grid import Grid, Shape
from owlsweeper.dealing.dealer import deal
from owlsweeper.dealing.request import Request
from owlsweeper.dealing.solvable import quick_solver

SIDES = (12, 18, 25, 32, 38, 48, 64, 80, 120, 180, 255)
TENFOLD = ((12, 38), (25, 80), (80, 255))
KINDS: tuple[tuple[Shape, int], ...] = (("square", 20), ("hex", 20), ("square", 30))
CELLS_A_RUN = 1_000_000


def run() -> Iterator[Row]:
    for shape, percent in KINDS:
        for small, large in TENFOLD:
            times = [seconds(shape, side, percent) for side in (small, large)]
            peaks = [peak(shape, side, percent) for side in (small, large)]
            slower, larger = times[1] / times[0], peaks[1] / peaks[0]
            yield Row(
                f"`{_level(shape, small, percent)}` to `{_level(shape, large, percent)}`",
                f"{times[0] * 1000:.1f} to {times[1] * 1000:.1f} ms ({slower:.1f} times); "
                f"{peaks[0] / 1000:.0f} to {peaks[1] / 1000:.0f} kB ({larger:.1f} times)",
                "about 10 times, and under 20",
                max(slower, larger) < 20,
            )


def draw(path: Path) -> None:
    from benchmarks.plot import INK, RED, SLATE, figure

    cells = [side**2 for side in SIDES]
    with figure(path, columns=2, size=(10, 4.2)) as (time, memory):
        for (shape, percent), colour, marker in zip(KINDS, (RED, INK, RED), "shs", strict=True):
            style = {"color": colour, "marker": marker, "linestyle": "-" if percent == 20 else "--"}
            label = f"{'hexagons' if shape == 'hex' else 'squares'}, {percent}% mined"
            times = [1000 * seconds(shape, side, percent) for side in SIDES]
            time.loglog(cells, times, label=label, **style)
            memory.loglog(cells, [peak(shape, side, percent) / 1000 for side in SIDES], **style)
        if PEER:
            times = [1000 * _their_seconds(side) for side in SIDES]
            time.loglog(cells, times, "o-", color=SLATE, label="sgt-mines, squares, 20% mined")
        for axes, title, per_cell in (
            (time, "CPU time a board, ms", 1e-4),
            (memory, "Peak memory, kB", 3e-3),
        ):
            guide = [per_cell * many for many in cells]
            axes.loglog(cells, guide, ":", color=SLATE, label="in step with the cells")
            axes.set_title(title, loc="left")
            axes.set_xlabel("cells")
            axes.yaxis.set_major_formatter("{x:,g}")
            axes.xaxis.set_major_formatter("{x:,g}")
        memory.legend(*time.get_legend_handles_labels(), frameon=False, loc="lower right")


@cache
def seconds(shape: Shape, side: int, percent: int) -> float:
    """The command's CPU time for a board, without its start."""
    count = CELLS_A_RUN // side**2
    run = ours(_level(shape, side, percent), "--count", count, "--seed", 0, "--json")
    return (run.cpu - _start()) / count


@cache
def peak(shape: Shape, side: int, percent: int) -> int:
    """The most bytes that a first deal holds at once, the grid's tables included."""
    quick_solver.cache_clear()
    tracemalloc.start()
    try:
        deal(Request(Grid(shape, side, side), side**2 * percent // 100), 0)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@cache
def _start() -> float:
    return median(ours("2x2x0", "--json").cpu for _ in range(7))


def _their_seconds(side: int) -> float:
    count = max(60_000 // side**2, 2)
    return theirs(_level("square", side, 20), count).cpu / count


def _level(shape: Shape, side: int, percent: int) -> str:
    return f"{'hex-' if shape == 'hex' else ''}{side}x{side}x{side**2 * percent // 100}"
