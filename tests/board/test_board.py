from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from owlsweeper.board.bits import bits_of, indexes
from owlsweeper.board.board import Board
from owlsweeper.board.errors import BadBoardError
from owlsweeper.board.grid import grid_of, hexagonal, square
from tests import oracle


@st.composite
def boards(draw, longest=9):
    sides = st.integers(2, longest)
    grid = grid_of(draw(st.sampled_from(["square", "hex"])), draw(sides), draw(sides))
    start, *others = draw(st.permutations(oracle.cells(grid)))
    return Board.from_mines(grid, others[: draw(st.integers(0, grid.area // 3))], start)


@given(boards())
def test_neighbours_are_those_of_the_geometry(board):
    grid = board.grid
    for cell in oracle.cells(grid):
        assert set(grid.neighbours(cell)) == oracle.neighbours(grid, cell)
        assert [grid.cell_at[i] for i in grid.beside[grid.index(cell)]] == grid.neighbours(cell)


def test_a_square_has_eight_neighbours_and_a_hexagon_six():
    assert len(square(3, 3).neighbours((1, 1))) == 8
    assert hexagonal(3, 3).neighbours((1, 1)) == [(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)]


@given(boards())
def test_zeros_spread_and_numbers_count_their_mines(board):
    position = board.position(board.spread(board.grid.bit(board.start)))
    assert oracle.seen(position) == oracle.reveal(board.grid, board.mines, {}, [board.start])
    assert sum(position.numbers) == sum(oracle.seen(position).values()), "a hidden number leaked"
    assert board.three_bv == oracle.three_bv(board.grid, board.mines)


@given(boards(longest=4))
def test_the_oracles_quick_odds_are_those_of_trying_every_layout(board):
    shown = oracle.reveal(board.grid, board.mines, {}, [board.start])
    layouts = list(oracle.layouts(board.grid, shown, board.mine_count))
    assert oracle.odds(board.grid, shown, board.mine_count) == {
        cell: Fraction(sum(cell in layout for layout in layouts), len(layouts))
        for cell in oracle.cells(board.grid)
        if cell not in shown
    }


def test_boards_and_positions_print_as_pictures():
    board = Board.from_mines(square(5, 3), [(1, 0), (3, 0)])
    position = board.position(board.spread(board.grid.bit((0, 2))), board.grid.bit((1, 0)))
    assert str(board) == ".*.*.\n.....\n....."
    assert str(position) == "5x3x2\nHFHHH\n11211\n00000"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: square(256, 5), "sides stop at 255"),
        (lambda: hexagonal(5, 1), "sides start at 2"),
        (lambda: square(5.0, 5), "whole number"),
        (lambda: Board.from_mines(square(3, 3), [(3, 0)]), "3,0 is off"),
        (lambda: Board.from_mines(square(3, 3), [(0, 0)], (0, 0)), "holds a mine"),
        (lambda: Board.from_mines(square(3, 3), [], (0, 0), right_to_left=True), "right edge"),
    ],
)
def test_a_board_that_cannot_be_is_refused(make, cause):
    with pytest.raises(BadBoardError, match=cause):
        make()


@given(st.sets(st.integers(0, 600)), st.booleans())
def test_sparse_sets_and_full_ones_list_their_members_in_order(some, all_but):
    members = set(range(600)) - some if all_but else some
    assert indexes(bits_of(members)) == sorted(members)
