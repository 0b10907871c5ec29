import pytest

from owlsweeper.board.board import Board
from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.grid import square
from owlsweeper.formats.read import read_board
from tests.formats.reading import read

BOARD = Board.from_mines(square(5, 3), [(2, 0), (2, 2)], (0, 1))


def saved(*moves, at=None, size="5x3n2", more=()):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Mines"),
        ("CPARAMS", size),
        ("DESC", "0,1,u2008"),
        *more,
        ("STATEPOS", str(at or len(moves) + 1)),
        *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (saved("F2,0", "C1,0"), "01FHH 022HH 01HHH"),
        (saved("F2,0", "F2,0", "O3,0"), "01H1H 02HHH 01HHH"),
        (saved("F2,0", "O4,0", at=2), "01FHH 02HHH 01HHH"),
        (saved("F4,1", "O4,0"), "01H10 02H2F 01HHH"),
        (saved("O3,0", "O2,0;O2,2"), "01H1H 02HHH 01HHH"),
        (saved("O4,0", ("RESTART", "0,1,u2008"), "F2,2"), "01HHH 02HHH 01FHH"),
        (saved("F2,2", ("SOLVE", "S")), "01HHH 02HHH 01FHH"),
        (saved("F0,0", "O0,1", more=[("PRIVDESC", "u2008")]), "F1HHH 02HHH 01HHH"),
    ],
    ids=["chord", "unflag", "undo", "spared flag", "lost", "restart", "solve", "flag first"],
)
def test_a_save_with_moves_gives_its_position_and_still_holds_its_board(text, rows):
    assert read(text).picture() == rows.split()
    assert read_board(text) == BOARD


def test_only_the_size_is_taken_from_the_parameters():
    assert read(saved(size="5x3n1")) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved("O4,0", at=5), "moves are missing"),
        (saved("Z4,0"), "the move 'z4,0'"),
        (saved().replace("Mines", "Loopy"), "not of Mines"),
        (saved().replace("0,1,u2008", "r2,u,00ff"), "a seed ID holds no mines"),
        (saved()[:80], "cut short"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(text)
