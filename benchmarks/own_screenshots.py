"""Screenshots of our own page, with the truth that its cells declare."""

from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

import owlsweeper as ow
from owlsweeper.board.board import Board
from owlsweeper.board.grid import Cell, Shape, grid_of
from owlsweeper.formats.code import write_code
from tests.browser.hosts import Server
from tests.browser.visits import Visitor, wait_until_ready
from tests.skins.truth import Truth

_SHAPES: tuple[Shape, ...] = ("square", "hex")
_SIZES = {
    # None of these is turned on its side, or opens larger than the screen.
    ("desktop", "light"): (30, 16, 99),
    ("desktop", "dark"): (16, 16, 40),
    ("phone", "light"): (9, 13, 20),
    ("phone", "dark"): (12, 18, 40),
}
_CELLS = """(cells) => {
    const signs = { covered: "H", flag: "F", mine: "M" };
    return cells.map((cell) => {
        const { x, y, state, number } = cell.dataset;
        const box = cell.getBoundingClientRect();
        const hidden = [box.top + box.height / 4, box.bottom - box.height / 4].some(
            (y) => !document.elementFromPoint(box.x + box.width / 2, y)?.closest(".viewport"),
        );
        return [+x, +y, signs[state] ?? number, hidden];
    });
}"""


Case = tuple[str, bytes, Truth | None]
"""A picture's name, its file, and its truth if it has a board."""


def own_screenshots(browser: Browser) -> tuple[list[Case], list[Case]]:
    """Both grids, screens and themes: mid-game; and then lost, with the owl drawing why."""
    clear: list[Case] = []
    drawn_on: list[Case] = []
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for seed, (shape, (screen, theme)) in enumerate(product(_SHAPES, _SIZES)):
            width, height, mines = _SIZES[screen, theme]
            start = (width // 2, height // 2)
            board = ow.deal(grid_of(shape, width, height), mines=mines, start=start, seed=seed)
            page = Visitor(browser).visit(
                server,
                f"board/{write_code(board)}",
                phone=screen == "phone",
                color_scheme=theme,
                device_scale_factor=3 if screen == "phone" else 1,
            )
            unflagged = _play(page, board, start, Random(seed))
            name = f"{shape}-{screen}-{theme}"
            clear.append((name, *_taken(page, board)))
            _click(page, unflagged)
            drawn_on.append((f"{name}-lost", *_taken(page, board, unflagged)))
            page.context.close()
    return clear, drawn_on


def _play(page: Page, board: Board, start: Cell, rng: Random) -> Cell:
    """Open half of the board and flag some mines. Returns a mine that is left beside a number."""
    grid, game = board.grid, ow.Game(board)
    cell, opened = start, 0
    while 2 * opened.bit_count() < grid.area:
        game.open(cell)
        _click(page, cell)
        opened = game.position.open_bits
        frontier = grid.around(opened) & ~opened
        cell = rng.choice(grid.cells(frontier & ~board.mine_bits))
    mines = grid.cells(frontier & board.mine_bits)
    unflagged, *flagged = rng.sample(mines, len(mines) * 2 // 3)
    for mine in flagged:
        _click(page, mine, flag=True)
    return unflagged


def _click(page: Page, cell: Cell, *, flag: bool = False) -> None:
    box = page.locator(f"[data-x='{cell[0]}'][data-y='{cell[1]}']").bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(x, y, button="right" if flag else "left")
    wait_until_ready(page)


def _taken(page: Page, board: Board, exploded: Cell | None = None) -> tuple[bytes, Truth]:
    """On a phone the owl's note may lie over the first or last rows, which cuts them off."""
    page.mouse.move(0, 0)
    file, grid = page.screenshot(), board.grid
    cells = page.locator("[data-x]").evaluate_all(_CELLS)
    signs = {(x, y): sign for x, y, sign, _ in cells}
    rows = tuple("".join(signs[x, y] for x in range(grid.width)) for y in range(grid.height))
    in_view = set(range(grid.height)) - {y for _, y, _, hidden in cells if hidden}
    truth = Truth(grid.shape, rows, board.mine_bits.bit_count(), exploded)
    return file, truth.within(range(grid.width), range(min(in_view), max(in_view) + 1))
