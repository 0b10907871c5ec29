"""Where the dealer puts mines, beside a uniform draw. See docs/internals/performance.md."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import mean

from benchmarks.dealers import NO_PEER, PEER, ours, theirs
from benchmarks.report import Row
from owlsweeper.board.bits import Bits
from owlsweeper.board.board import Board
from owlsweeper.formats.read import read_unchecked

BOARDS_OF = {"30x16x170": 2000, "hex-30x16x150": 1000, "100x100x2000": 100, "30x16x99": 1000}
CROWDED = "30x16x170"
THEIR_BOARDS = 300


def run() -> Iterator[Row]:
    share = _share(boards(CROWDED, "ours")[:200], boards(CROWDED, "ours")[0].grid.border_bits)
    work = f"`{CROWDED}`, the border mined on 200 boards"
    yield Row(work, f"{share:.1f}%", "35% to 37.2%", 35 <= share <= 37.2)
    for level in BOARDS_OF:
        yield Row(f"`{level}`, no guess", _figures(boards(level, "ours")))
        yield Row(f"`{level}`, uniform", _figures(boards(level, "uniform")))
        if level == CROWDED:
            figures = _figures(boards(level, "theirs")) if PEER else NO_PEER
            yield Row(f"`{level}`, `sgt-mines`", figures)


def draw(path: Path) -> None:
    from benchmarks.plot import figure

    with figure(path, columns=2, size=(10, 3.1)) as panels:
        titles = {"ours": "Repaired, no guess", "uniform": "A uniform draw"}
        for axes, (dealer, title) in zip(panels, titles.items(), strict=True):
            dealt = boards(CROWDED, dealer)
            grid, mined = dealt[0].grid, Counter(cell for board in dealt for cell in board.mines)
            shares = [
                [100 * mined[x, y] / len(dealt) or float("nan") for x in range(grid.width)]
                for y in range(grid.height)
            ]
            image = axes.imshow(shares, cmap="RdGy_r", vmin=16, vmax=56)
            axes.set_title(f"{title}: {CROWDED}", loc="left")
            axes.set_axis_off()
        panels[0].figure.colorbar(
            image, ax=panels, label="% of boards with a mine here", shrink=0.8
        )


@cache
def boards(level: str, dealer: str) -> list[Board]:
    if dealer == "theirs":
        lines = theirs(level, THEIR_BOARDS).lines
    else:
        luck = ["--luck"] if dealer == "uniform" else []
        count = BOARDS_OF[level]
        lines = ours(level, "--count", count, "--seed", 0, "--format", "code", *luck).lines
    return [board for board in map(read_unchecked, lines) if isinstance(board, Board)]


def _figures(dealt: list[Board]) -> str:
    grid = dealt[0].grid
    corners = grid.bits((x, y) for x in (0, grid.width - 1) for y in (0, grid.height - 1))
    return (
        f"3BV {mean(board.three_bv for board in dealt):,.0f}; "
        f"border {_share(dealt, grid.border_bits):.1f}%, corners {_share(dealt, corners):.0f}%; "
        f"runs {_runs(dealt, 1):.0f}% across, {_runs(dealt, grid.stride):.0f}% down"
    )


def _share(dealt: list[Board], cells: Bits) -> float:
    return 100 * mean((board.mine_bits & cells).bit_count() for board in dealt) / cells.bit_count()


def _runs(dealt: list[Board], step: int) -> float:
    """Of the mines with a cell one step on, the percentage with a mine there. Stripes show here."""
    followed = sum((board.mine_bits & board.mine_bits >> step).bit_count() for board in dealt)
    return 100 * followed / sum((b.mine_bits & b.grid.all_bits >> step).bit_count() for b in dealt)
