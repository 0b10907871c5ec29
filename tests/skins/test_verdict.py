"""The benchmark's marks are the ones that a reading deserves."""

from dataclasses import replace

import pytest

from owlsweeper.board.grid import hexagonal, square
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.screenshot import Screenshot
from tests.skins.truth import Truth
from tests.skins.verdict import verdict_of, verdict_on

TRUTH = Truth.from_json({"grid": "square", "rows": ["2MQ", "2FH"], "cut_edges": ["right"]})
DRAFT = Draft(square(3, 2), ("2HH", "2FH"), None)
READ = Screenshot(DRAFT, Box(0, 0, 30, 20), (0,) * 6, cut=("right",))


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "right"),
        ({"doubtful": ((0, 0),)}, "right with doubt"),
        ({"draft": replace(DRAFT, rows=("2HH", "2HH"))}, "confidently wrong"),
        ({"draft": replace(DRAFT, grid=hexagonal(3, 2))}, "confidently wrong"),
        ({"cut": ()}, "confidently wrong"),
        ({"cut": (), "doubts": ("the board may go on",)}, "wrong with doubt"),
    ],
)
def test_a_reading_is_marked(changes, verdict):
    assert verdict_of(replace(READ, **changes), TRUTH) == verdict


def test_where_there_is_no_board_only_a_refusal_will_do():
    assert verdict_of(READ, None) == "confidently wrong"
    assert verdict_on(b"no picture", None) == "refused"
