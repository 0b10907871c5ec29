from dataclasses import replace

import pytest

from owlsweeper.board.grid import grid_of
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.usual_total import usual_totals


def covered(width, height, shape="square", rows=()):
    rows = [*rows, *[""] * (height - len(rows))]
    return Draft(grid_of(shape, width, height), tuple(row.ljust(width, "H") for row in rows), None)


@pytest.mark.parametrize(
    ("size", "totals"),
    [
        ((8, 8), [10]),
        ((9, 9), [10]),
        ((16, 16), [40]),
        ((30, 16), [98, 99, 100, 101]),
        ((13, 9), [18, 19, 20, 21]),
        ((12, 20), [45, 46, 47, 48, 50]),
        ((10, 8), [10]),
        ((14, 18), [40]),
        ((24, 20), [99]),
        ((16, 16, "hex"), [40]),
        ((12, 20, "hex"), []),
        ((30, 15), []),
    ],
)
def test_a_usual_size_has_its_totals(size, totals):
    assert usual_totals(covered(*size)) == totals


def test_only_totals_that_fit_what_is_known_are_offered():
    assert usual_totals(replace(covered(9, 9), cut=("left",))) == []
    sixteen_at_least = covered(9, 9, rows=["", "H8HH8"])
    assert usual_totals(sixteen_at_least) == []
    assert usual_totals(replace(sixteen_at_least, doubtful=((4, 1),))) == [10]
    assert usual_totals(covered(9, 13, rows=["", "H8HH8HH4"])) == [20, 21]
