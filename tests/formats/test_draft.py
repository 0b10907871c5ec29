import pytest

from owlsweeper.board.errors import ImpossiblePositionError
from owlsweeper.board.grid import square
from owlsweeper.formats.draft import Draft


@pytest.mark.parametrize("cut", [(), ("top",), ("top", "left")])
def test_a_contradiction_is_placed_in_the_rows_that_were_given(cut):
    draft = Draft(square(4, 4), ("HHHH", "H000", "H010", "H000"), None, cut=cut)
    with pytest.raises(ImpossiblePositionError, match="near column 3, row 3"):
        draft.check()
