import pytest

from owlsweeper.board.board import Board
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.grid import square
from tests.formats.reading import read

EDITOR = "https://llamasweeper.com/#/game/board-editor"
SOLVER = "https://example.org/JSMinesweeper/index.html"


@pytest.mark.parametrize(
    ("text", "size", "mines"),
    [
        (f"{EDITOR}?b=0403&m=g0g", (4, 3), [(0, 0), (2, 2)]),
        (f"Try [this]({SOLVER}?m=G0G&amp;b=43&c=1).", (4, 3), [(0, 0), (2, 2)]),
        (f"{EDITOR}?b=1&m={'0' * 16}g", (9, 9), [(8, 8)]),
        (f"{EDITOR}?b=3&m={'0' * 95}1", (30, 16), [(29, 15)]),
        (f"{EDITOR}?b=02100&m=8{'0' * 39}", (2, 100), [(1, 0)]),
    ],
)
def test_a_link_to_a_board(text, size, mines):
    assert read(text) == Board.from_mines(square(*size), mines)


@pytest.mark.parametrize(
    ("code", "position"),
    [
        ("adacaaabblSblS", "3x2x1 01H 01H"),
        ("acacaaab2d", "2x2x1 F1 11"),  # numbers are stored less the flag
        ("acacaaabOd", "2x2x1 H1 11"),  # and less a known mine
        ("acacaaab9n", "2x2x1 F1 11"),  # but not less this kind of flag
        ("aeadaaadST", "4x3x3 HHHH HHHH HHHH"),
    ],
)
def test_a_link_to_a_position(code, position):
    assert str(read(f"{SOLVER}?analysis={code}")).split() == position.split()


def test_a_link_with_no_board_does_not_hide_the_rows_below_it():
    assert read("https://minesweeper.online/game/12345\n01H\n01H\n", mines=1).mine_count == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://minesweeper.online/game/1234567890", "not its board: bring a screenshot"),
        (f"{EDITOR}?b=0403&m=g0", "3 signs after m=, and this one has 2"),
        (f"{EDITOR}?b=0403&m=g0z", "'z' among its mines"),
        (f"{EDITOR}?b=0403&m=g01", "beyond the last cell"),
        (f"{EDITOR}?b=7&m=0", "which is no size"),
        (f"{EDITOR}?b=300300&m=0", "sides stop at 255"),
        (f"{SOLVER}?analysis=acac", "cut short"),
        (f"{SOLVER}?analysis=aeadaaadSS", "fewer cells"),
        (f"{SOLVER}?analysis=aeadaaad{'S' * 999}", "more cells"),
        (f"{SOLVER}?analysis=adacaaacblSblS", "not 2"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(OwlsweeperError, match=cause):
        read(text)
