"""The benchmark's marks are the ones that a reading deserves."""

from dataclasses import replace

import pytest

from owlsweeper.board.grid import hexagonal, square
from owlsweeper.formats.draft import Draft
from owlsweeper.screenshot.pixels import Box
from owlsweeper.screenshot.screenshot import Screenshot
from tests.skins.truth import Truth
from tests.skins.verdict import verdict_of, verdict_on

TRUTH = Truth.from_json(
    {"grid": "square", "rows": ["2MQ0", "2FH0", "1110"], "cut_edges": ["right"]}
)
DRAFT = Draft(square(4, 3), ("2HH0", "2FH0", "1110"), None, cut=("right",))
READ = Screenshot(DRAFT, Box(0, 0, 40, 30), (0,) * 12)
MISREAD = ("2HH0", "2FH0", "11H0")
TOP = {"grid": square(4, 2), "rows": DRAFT.rows[:2]}


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "right"),
        ({"doubtful": ((0, 0),)}, "right with doubt"),
        ({"cut": ("left", "right")}, "right with doubt"),
        ({"doubtful": ((0, 0), (1, 0))}, "too much doubt"),
        ({"rows": MISREAD, "doubtful": ((2, 2),)}, "wrong with doubt"),
        ({"rows": MISREAD, "doubtful": ((0, 0),)}, "confidently wrong"),
        ({"rows": ("2FH0", "2FH0", "1110")}, "a wrong flag"),
        ({"grid": hexagonal(4, 3)}, "confidently wrong"),
        ({"cut": ()}, "confidently wrong"),
        (TOP, "confidently wrong"),
        ({**TOP, "cut": ("bottom", "right")}, "wrong with doubt"),
        ({"grid": square(4, 4), "rows": (*DRAFT.rows, "HHHH")}, "confidently wrong"),
    ],
)
def test_a_reading_is_marked(changes, verdict):
    assert verdict_of(replace(READ, draft=replace(DRAFT, **changes)), TRUTH) == verdict


def test_where_there_is_no_board_only_a_refusal_will_do():
    assert verdict_of(READ, None) == "confidently wrong"
    assert verdict_on(b"no picture", None) == "refused"
