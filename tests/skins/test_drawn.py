"""The made-up screenshots are fit to judge a reader by."""

from io import BytesIO

import pytest
from PIL import Image

from owlsweeper.board.grid import grid_of
from tests.skins.drawn import SETTINGS, drawn


@pytest.mark.parametrize(("seed", "setting"), list(enumerate(SETTINGS)))
def test_the_numbers_of_a_lost_game_count_its_mines(seed, setting):
    truth = drawn(seed, setting=setting, lost=True, cell=16).truth
    grid = grid_of(truth.shape, len(truth.rows[0]), len(truth.rows))
    signs = {(x, y): sign for y, row in enumerate(truth.rows) for x, sign in enumerate(row)}
    mines = {cell for cell in signs if signs[cell] in "MF"} - set(truth.wrong_flags)
    judged = grid.all_bits & ~grid.border_bits if truth.cut else grid.all_bits
    for cell in grid.cells(judged):
        if signs[cell].isdigit():
            assert int(signs[cell]) == len(mines.intersection(grid.neighbours(cell)))
    assert bool(truth.cut) == (setting == "cut")
    assert truth.cut or (len(mines) == truth.total and truth.exploded in mines)


@pytest.mark.parametrize("quality", [0, 75])
def test_a_seed_gives_one_picture_and_its_file_holds_it(quality):
    first, again = (drawn(3, setting="window", cell=16, quality=quality) for _ in range(2))
    assert first.pixels == again.pixels
    assert Image.open(BytesIO(first.file)).tobytes() == first.pixels.rgb
