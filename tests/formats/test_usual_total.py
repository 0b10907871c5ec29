import pytest

from owlsweeper.board.grid import grid_of
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.usual_total import usual_total


def covered(width, height, shape="square", rows=()):
    rows = [*rows, *[""] * (height - len(rows))]
    return Draft(grid_of(shape, width, height), tuple(row.ljust(width, "H") for row in rows), None)


@pytest.mark.parametrize(
    ("size", "total"),
    [
        ((8, 8), 10),
        ((9, 9), 10),
        ((16, 16), 40),
        ((30, 16), 99),
        ((16, 30), 99),
        ((13, 9), 20),
        ((12, 20), 45),
        ((16, 16, "hex"), 40),
        ((12, 20, "hex"), None),
        ((10, 16), None),
        ((30, 15), None),
    ],
)
def test_a_usual_size_has_its_total(size, total):
    assert usual_total(covered(*size), (), None) == total


def test_none_is_assumed_where_anything_tells_against_it():
    assert usual_total(covered(9, 9), ["left"], None) is None
    assert usual_total(covered(9, 9, rows=["F" * 9, "FF"]), (), None) is None
    assert usual_total(covered(9, 9, rows=["", "H8HH8"]), (), None) is None
    all_ten = covered(9, 9, rows=["", "H8HHHH2"])
    assert usual_total(all_ten, (), (0, 0)) == 10
    assert usual_total(all_ten, (), (8, 8)) is None
