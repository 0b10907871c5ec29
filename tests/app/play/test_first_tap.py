"""What the owl says before the first tap is true, whatever has been flagged."""

import pytest

from owlsweeper.formats.code import write_code
from tests.app.seat import Seat
from tests.pictures import board_from


def started_again(place):
    seat = Seat(place).start()
    seat.press("Start this board again")
    return seat


def shared(**options):
    return Seat(f"board/{write_code(board_from('.*... .*... ....S', **options))}")


LAID = {
    "today": lambda: Seat("play/today"),
    "easy again": lambda: started_again("play/easy"),
    "hexagons again": lambda: started_again("play/hex-beginner"),
    "shared": shared,
    "shared crossing": lambda: shared(right_to_left=True),
}


@pytest.mark.parametrize("flagged_first", [True, False])
@pytest.mark.parametrize("board", LAID)
def test_a_flag_on_the_start_is_to_come_off_and_then_the_start_is_ringed(board, flagged_first):
    seat = LAID[board]()
    start = tuple(seat.screen["board"]["start"])
    if not flagged_first:
        seat.press("Hint")
    seat.flag(start)
    assert "anywhere to" not in seat.text
    if flagged_first:
        seat.press("Hint")
    assert (seat.marked("unflag"), seat.marked("safe")) == ([start], [])
    assert seat.note.startswith("A wrong flag: Take off")
    seat.flag(start)
    assert (seat.marked("unflag"), seat.marked("safe")) == ([], [start])
    seat.tap(start)
    assert (seat.cells[start], seat.screen["board"]["marks"]) == ("0", [])


@pytest.mark.parametrize("place", ["play/today", "play/easy"])
def test_no_tap_is_promised_to_open_anything_while_flag_is_on(place):
    seat = Seat(place)
    for press in ("Flag", "Hint"):
        seat.press(press)
        assert "Flag is on" in seat.note
        assert seat.screen["subtitle"] == "Switch Flag off to begin"
    seat.press("Flag")
    assert "Flag is on" not in seat.note
    assert seat.start().status == "playing"
