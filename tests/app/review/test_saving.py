"""Save as a replay."""

from base64 import b64decode

import pytest

from owlsweeper.formats.read import read_replay
from tests.app.review.watcher import careless_seat
from tests.app.seat import Seat

_MODE, _BEGAN = slice(8, 10), slice(18, 26)


@pytest.mark.parametrize(
    ("level", "hint", "mode"), [("easy", False, 5), ("beginner", False, 4), ("easy", True, 2)]
)
def test_the_file_holds_the_game_and_how_it_was_played(level, hint, mode):
    seat = Seat(f"play/{level}").start()
    if hint:
        seat.press("Hint")
    mines = seat.win(12_340).mines
    seat.go("review/1")
    download = seat.press("Save as a replay")["download"]
    file = b64decode(download["text"])
    read = read_replay(file)
    assert (read.board.mines, read.result, read.milliseconds) == (mines, "won", 12_340)
    assert (int.from_bytes(file[_BEGAN]), int.from_bytes(file[_MODE])) == (0, mode)
    assert download["name"].startswith("owlsweeper-2026-03-10-9x") and not seat.writes


def test_a_game_that_the_format_cannot_hold_says_why():
    seat = Seat("play/easy").lose()
    seat.press("Take it back")
    seat.win().go("review/1")
    assert "take-back" in seat.attempt(**seat.action("Save as a replay")["command"])["error"]
    seat = careless_seat(1, crossing=True)
    seat.go("review/1/1")
    assert "crossing" in seat.attempt(**seat.action("Save as a replay")["command"])["error"]


def test_mines_that_the_player_chose_not_to_see_are_not_handed_over():
    seat = Seat("play/easy")
    seat.choose("After a mine", "Only that one")
    seat.lose().go("review/1")
    assert "every mine" in seat.attempt("save-replay")["error"]
