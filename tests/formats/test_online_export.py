import json
import random
import textwrap
from base64 import b64encode

import pytest

from owlsweeper.board.errors import UnreadableError
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.read import read_board, read_draft, read_unchecked
from tests.formats.paste.disguises import dealt, stopped


def exported(board, opened=(), flags=(), **changes):
    """As the site writes it: border cells have numbers too, and a mine is its number less 10."""
    width, height = board.grid.width, board.grid.height

    def cell(x, y):
        near = sum(max(abs(x - a), abs(y - b)) == 1 for a, b in board.mines)
        number, state = near - 10 * ((x, y) in board.mines), [(x, y) in opened, (x, y) in flags]
        return [number, *map(int, state), 0] if any(state) else number

    rows = [[cell(x, y) for x in range(-1, width + 1)] for y in range(-1, height + 1)]
    game = {"version": 1, "numRows": height, "numCols": width, "numMines": board.mine_count}
    return b64encode(json.dumps(game | {"gridObj": rows} | changes).encode()).decode()


@pytest.mark.parametrize("seed", range(12))
def test_an_export_gives_its_position_or_its_board(seed):
    chance = random.Random(seed)
    board = dealt(chance)
    position = stopped(chance, board, chance.sample(board.grid.cells(board.safe_bits), 2))
    blown = [min(board.mines)] * (seed % 2) if not position.flags else []
    text = exported(board, [*board.grid.cells(position.open_bits), *blown], position.flags)
    message = "My game:\n" + textwrap.fill(text.rstrip("="), 76) + "\nAny ideas?"
    for pasted in (text, message, text.encode("utf-16")):
        assert read_draft(pasted) == read_unchecked(pasted) == Draft.of(position)
        assert read_board(pasted) == board


def test_an_export_with_nothing_open_is_a_board():
    board = dealt(random.Random(0))
    assert read_unchecked(exported(board)) == board


@pytest.mark.parametrize(
    "changes", [{"numMines": 999}, {"numCols": 20}, {"gridObj": 3}, {"gridObj": [[], ["x"], []]}]
)
def test_a_damaged_export_is_refused(changes):
    board = dealt(random.Random(0))
    for text in (exported(board, **changes), exported(board)[:-9]):
        with pytest.raises(UnreadableError, match="export is cut short or damaged"):
            read_unchecked(text)
