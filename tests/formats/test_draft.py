import pytest

from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.grid import square
from owlsweeper.formats.draft import Draft
from owlsweeper.formats.read import read_draft


@pytest.mark.parametrize("cut", [(), ("top",), ("top", "left")])
def test_a_contradiction_is_placed_in_the_rows_that_were_given(cut):
    draft = Draft(square(4, 4), ("HHHH", "H000", "H010", "H000"), None, cut=cut)
    with pytest.raises(ImpossiblePositionError, match="near column 3, row 3"):
        draft.check()


def test_a_sheet_whose_last_column_could_be_a_separator_reports_its_size():
    draft = read_draft("0,0,1,,,,\n0,0,1,2,,,\n0,0,0,1,,,\n")
    assert "the board was read as 7 by 3, as no size was given" in draft.doubts
